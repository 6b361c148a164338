"""Which deeds are worth appraising in the real position. An appraisal is slow, so few are."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from hexmat.bots.tactical.appraisal import SLIGHT, UNGUARDED
from hexmat.bots.tactical.dry_runs import FAR, NEAR
from hexmat.bots.tactical.leads import Lead
from hexmat.bots.tactical.memory import Foe
from hexmat.bots.tactical.planning import Planner
from hexmat.bots.tactical.situation import Situation
from hexmat.bots.tactical.wishes import FOE, FOES_CELL, FRIEND, SELF, Wish, actions_of, allowed_ways, fillings, taking
from hexmat.model.actions import Action
from hexmat.play.stakes import risks_of_death

MARGIN = 0.4
"""The share of its attacks by which a deed must promise to do better. It is taken for half as much."""

_MOST_LEADS = 3
_MOST_TRIED = 8
_HOPE = 1.25
"""A lead is followed up if this many times its value in the dry run would beat the plan."""
_HURT = 0.2
"""The share of health that a figure must have lost to be worth healing."""
_GRAVE = 0.2
"""The risk of death at which a friend is worth tending."""
_FAR_TO_GO = 2
"""In whole moves."""
_FEEBLE = 0.02
"""When its attack is worth less, it tries whatever else can be done to an enemy beside it."""
_RELIEF = 0.25
"""With a deed in hand that is worth so much, such as to reload, it does not look for another weapon."""
_SHELTERING = ("shut", "douse")
"""The board's own actions that may take a figure out of an enemy's sight."""
_LEAP, _NEARBY = 4, 3
"""In cells: how far ahead it looks for a short cut, and how near its target an area may catch another."""


class Candidate(NamedTuple):
    deed: Wish
    thorough: bool
    beside: Any = None
    """A figure that it may have to go up to first."""
    least: float = SLIGHT
    """What it must be worth to be of any use."""
    value: float | None = None
    """For a free guard that rolls nothing, what the dry run says is taken on trust."""


class Candidates:
    """An `idle` figure has no attack to make in this turn."""

    def __init__(self, now: Situation, planner: Planner, idle: bool) -> None:
        self._now, self._planner, self._idle = now, planner, idle
        self._ideas = now.studies.leads.of(now.dummy)
        self.best = 0.0
        """The worth of the best so far, which whoever appraises them keeps up to date."""

    def instead_of(self, gain: float, moving: float, target: Foe | None) -> Iterator[Candidate]:
        """For a plan whose attacks on that target, and whose move, are worth so much."""
        yield from self._healing()
        yield from self._first_aid()
        yield from self._promising(gain, moving, target)
        yield from self._shortcuts()
        yield from self._ways_to(each for each in self._ideas.occasional if each.perform)
        yield from self._remedies(gain)

    def with_time_left(self) -> Iterator[Candidate]:
        occasional = self._ideas.occasional
        yield from self._healing()
        if self._idle:
            yield from self._promising(0, 0, None, is_spare=True)
            yield from self._shortcuts()
            yield from self._ways_to(occasional)
        else:
            yield from self._ways_to((each for each in occasional if all(it.optional for it in each.params)), True)

    def simple(self) -> Iterator[Candidate]:
        return self._ways_to(self._ideas.simple)

    def _healing(self) -> Iterator[Candidate]:
        world, me = self._now.world, self._now.me
        friends = (each for each in world if world.friends(me, each) and each.on_map) if self._ideas.healing else ()
        hurt = [each for each in friends if each.damage >= _HURT * world.ruleset.health(each)]
        friend = min((each for each in hurt if each is not me), key=lambda each: world.steps(me, each), default=None)
        for each in self._ideas.healing if hurt else ():
            if not each.names(FRIEND):
                yield Candidate(each.cast({SELF: me.name}), False)
            elif friend:
                yield Candidate(each.cast({FRIEND: friend.name}), False, friend)

    def _first_aid(self) -> Iterator[Candidate]:
        """Whatever can be done to a fallen friend who is close to death."""
        world, me = self._now.world, self._now.me
        for friend in (each for each in world if not each.fighting and each.on_map and world.friends(me, each)):
            if _GRAVE < sum(risks_of_death(world, friend)) < 1:
                aimed = (each for each in self._ideas.occasional if [it.kind for it in each.params] == ["figure"])
                ways = (each for action in aimed for each in fillings(world, me, action))
                yield from (Candidate(each, False, friend) for each in ways if each.names(friend.name))

    def _promising(self, gain: float, moving: float, target: Foe | None, is_spare: bool = False) -> Iterator[Candidate]:
        """Of each action with a lead, the likeliest way. An area is tried at the furthest enemy too."""
        now, seen = self._now, [foe for foe in self._now.foes if foe.figure]
        if not (seen and self._ideas.promising):
            return
        foe = target if target and not now.is_engaged else seen[0]
        is_desperate = gain + moving < _FEEBLE and self._planner.form == 1 and not (is_spare or now.is_disarmed)
        hopes = sorted(self._hopes(foe, gain, moving), key=lambda each: -each[0])
        best: dict[str, tuple[Lead, Candidate]] = {}
        for _, lead, each in (each for each in hopes if each[0] > 0 or is_desperate):
            is_fresh = len(best) < _MOST_LEADS and each.deed.verb not in best
            if is_fresh and (each.beside or each.deed.allowed(now.world, now.me.name)):
                best[each.deed.verb] = lead, each
        for lead, each in best.values():
            yield each
            if lead.spreads and self._caught(foe) > 1:
                yield each._replace(deed=lead.wish.cast(self._parts(seen[-1])))

    def _hopes(self, foe: Foe, gain: float, moving: float) -> Iterator[tuple[float, Lead, Candidate]]:
        """Each lead that is within reach, with how far it promises to beat the plan."""
        now, parts, scorer = self._now, self._parts(foe), self._planner.scorer
        is_near = now.world.steps(now.me, foe.figure or foe.body.cell) <= 1 + scorer.stride
        for lead in self._ideas.promising:
            if (lead.far is None and not is_near) or (lead.wish.names(FRIEND) and FRIEND not in parts):
                continue
            value, forgone = self._expected(lead, foe, is_near), (1 - lead.leaves) * gain
            hope = _HOPE * value - forgone - (1 - lead.leaves) * moving * (lead.far is not None)
            hope -= UNGUARDED * scorer.caution * now.peril if lead.exposes else 0
            beside = foe.figure if lead.far is None else None
            trusted = value if lead.guards and lead.leaves == 1 and not lead.rolls else None
            candidate = Candidate(lead.wish.cast(parts), True, beside, SLIGHT + forgone, trusted)
            yield hope - SLIGHT - MARGIN * (gain + forgone) / 2, lead, candidate

    def _expected(self, lead: Lead, foe: Foe, is_near: bool) -> float:
        """Its value against that enemy in a dry run, as far as that holds here."""
        now = self._now
        distance = NEAR if lead.far is None or (is_near and (lead.near or 0) > lead.far) else FAR
        value = now.studies.leads.against(now.dummy, foe.attacker.plain, lead, distance) * now.priority[foe.name]
        if lead.spreads:
            return value * self._caught(foe) * now.showing(foe) ** 2
        return value * (self._planner.form if lead.wish.names(FOE) else now.heat(foe) if lead.guards else 1)

    def _caught(self, foe: Foe) -> int:
        steps, cell = self._now.world.grid.steps, foe.body.cell
        return sum(steps(cell, each.body.cell) <= _NEARBY for each in self._now.foes if each.figure)

    def _parts(self, foe: Foe) -> dict[str, Any]:
        now = self._now
        parts = {SELF: now.me.name, FOE: foe.name, FOES_CELL: foe.body.cell}
        friend = min(now.friends, key=lambda friend: now.world.steps(now.me, friend), default=None)
        return parts | {FRIEND: friend.name} if friend else parts

    def _shortcuts(self) -> Iterator[Candidate]:
        """If some cell next to it, or a little way ahead, is a whole move nearer the goal; or to leap there."""
        me, grid, scorer = self._now.me, self._now.world.grid, self._planner.scorer
        if not self._idle:
            return
        cells, ahead, to_go = list(grid.neighbours(me.cell)), me.cell, scorer.moves_to_go
        for _ in range(_LEAP):
            cells.append(ahead := grid.neighbour(ahead, me.facing) or ahead)
        here = to_go(me.cell)
        if nearer := [it for it in cells if here - to_go(it) >= max(1, 2 * grid.steps(me.cell, it) / scorer.stride)]:
            yield from self._ways_to((*self._ideas.occasional, *self._ideas.crossing), moving=True)
        for action in self._ideas.others if here > _FAR_TO_GO else ():
            if action.perform and [each.kind for each in action.params] in (["cell"], ["target"]):
                beside = (cell for cell in grid.neighbours(scorer.goal) if not self._now.world.occupants(cell))
                places = min(beside, key=to_go, default=scorer.goal), *sorted(nearer, key=to_go)[:1]
                yield from (Candidate(Wish(action.name, ((action.params[0].name, it),)), False) for it in places)

    def _remedies(self, gain: float) -> Iterator[Candidate]:
        """For a figure that is at close quarters, or in some trouble."""
        now, ideas, me, usual = self._now, self._ideas, self._now.me, self._planner.scorer.usual
        lamp = now.world.state.lamps.get(me.name)
        if now.is_engaged or now.is_disarmed or now.is_afflicted or (lamp and not lamp.lit):
            yield from self._ways_to(ideas.occasional, thorough=now.is_engaged and self._idle)
        if self._planner.scorer.caution * now.peril > gain:
            yield from self._ways_to(filter(None, map(actions_of(now.world.book).get, _SHELTERING)), thorough=True)
        if now.is_disarmed and self.best < _RELIEF:
            yield from self._ways_to(ideas.handling)
        is_feeble = max(gain, self.best) < _FEEBLE * self._planner.form
        yield from self._ways_to(ideas.others if is_feeble and now.is_engaged else (), thorough=True)
        yield from self._ways_to(each for each in ideas.others if each.perform)
        for foe in now.foes[:1] if is_feeble else ():
            yield from (Candidate(each.cast({FOES_CELL: foe.body.cell}), True) for each in ideas.screens if foe.figure)
        is_stuck = now.is_down and not (usual and usual.left) and (self._idle or now.is_engaged)
        if is_stuck and not now.holds_out and "stance" in actions_of(now.world.book):
            higher = (each for each in now.world.ruleset.stances if _height(now, each) > _height(now, me.stance))
            yield from (Candidate(taking(now.world, "stance", each), True) for each in higher)

    def _ways_to(self, actions: Iterable[Action], thorough: bool = False, moving: bool = False) -> Iterator[Candidate]:
        world, me = self._now.world, self._now.me
        for action in actions:
            for each, plan in islice(allowed_ways(world, me, action), _MOST_TRIED):
                if moving or not plan.route:
                    yield Candidate(each, thorough)


def _height(now: Situation, stance: str) -> float:
    return now.world.ruleset.height(now.me.but(stance=stance))
