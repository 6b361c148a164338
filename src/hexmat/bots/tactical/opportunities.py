"""Opportunities: deeds other than moving and attacking that would do better than the plan, or add to it."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from typing import Any, NamedTuple

from propcache import cached_property

from hexmat.bots.tactical.appraisal import PROGRESS, SLIGHT, Appraisal, Appraised, Outlook
from hexmat.bots.tactical.candidates import MARGIN, Candidate, Candidates
from hexmat.bots.tactical.planning import Plan, Planner
from hexmat.bots.tactical.positions import at_its_turn, move_left
from hexmat.bots.tactical.situation import Situation
from hexmat.bots.tactical.volleys import affordable
from hexmat.bots.tactical.wishes import FOE, FRIEND, Wish, tried
from hexmat.play.attacks import why_defenceless
from hexmat.play.moves import after_route

_GUARD = 0.6
"""A guard only puts harm off, and so counts for this share of the usual caution."""
_RISKED = 0.75
"""What a deed is worth when the figure must go up to another for it, wherever that leaves it."""


class Opportunity(NamedTuple):
    value: float
    """Of the whole turn, with what is left of the plan."""
    move: Wish | None
    deed: Wish
    later: bool = False
    """The move leaves no time for the deed, which must wait for its next turn."""
    is_extra: bool = False
    """The plan's attack can still follow it."""


class Opportunities:
    """None of those that are `done` is tried again. An `idle` figure has no attack to make in this turn."""

    def __init__(self, now: Situation, planner: Planner, done: Container[Wish], idle: bool) -> None:
        self._now, self._planner, self._done, self._idle = now, planner, done, idle
        self._candidates, self._ideas = Candidates(now, planner, idle), now.studies.leads.of(now.dummy)
        self._gain, self._is_barred = 0.0, False

    def instead_of(self, plan: Plan | None) -> Opportunity | None:
        """The best that is worth doing before the plan, or in its place."""
        now, target = self._now, plan.shot.foe if plan and plan.shot else None
        gain, moving = (plan.gain, self._worth_of_move(plan)) if plan else (0.0, 0.0)
        best, bar, self._gain = None, gain + moving + SLIGHT, gain
        self._is_barred = bool(now.objective and now.objective.reach and self._idle and not moving)
        for candidate in self._fresh(self._candidates.instead_of(gain, moving, target)):
            deed, beside, move, found = candidate.deed, candidate.beside, None, self._appraised(candidate)
            later = False
            if found is None and beside and (way := self._planner.approach(beside)):
                move, found = way[0], Appraisal(way[1], now.me.name, self._outlook).of(deed, least=bar)
                if later := found is None and not beside.fighting:  # It will still be there.
                    found = Appraisal(at_its_turn(way[1], now.me.name), now.me.name, self._outlook).of(deed)
            if found is None:
                continue
            value, left = _RISKED * found.value / (1 + later) if move else found.value, 0.0
            if plan and not move and value > SLIGHT and value + gain + moving > bar:
                left = self._left_of(plan, moving, found)
            if (value := value + left - MARGIN / 2 * max(0, gain - left)) > bar:
                best = Opportunity(value, move, deed, later, is_extra=left >= gain / 2 > 0)
                bar = self._candidates.best = value
            elif best is None:
                now.memory.give_up(now.world, self._occasion(deed))
        return best

    def with_time_left(self) -> Wish | None:
        """The best that can be done with what remains of a turn, and leaves it a defence."""
        me, best, bar = self._now.me, None, SLIGHT
        for candidate in self._fresh(self._candidates.with_time_left()):
            deed, found = candidate.deed, self._appraised(candidate, guarded=True)
            if found and candidate.thorough and found.value < SLIGHT:
                self._now.memory.give_up(self._now.world, self._occasion(deed))
            if found and found.value > bar and not why_defenceless(found.world, found.world[me.name]):
                best, bar = deed, found.value
        return best or next(self._following(), None)

    def haste(self) -> Wish | None:
        """What would take it further, once it has spent its whole move and has no attack to make."""
        world, me = self._now.world, self._now.me
        if not (self._idle and me.trail and (left := move_left(world, me.name)) < 1):
            return None
        outcomes = ((deed, tried(world, me.name, deed)) for deed, *_ in self._fresh(self._candidates.simple()))
        return next((deed for deed, done in outcomes if done and move_left(done.world, me.name) >= left + 1), None)

    def _following(self) -> Iterator[Wish]:
        now = self._now
        for part, leader, goal in self._leaders() if self._ideas.following else ():
            deeds = (each.cast({part: leader.name}) for each in self._ideas.following if each.names(part))
            deed = next((each for each in deeds if each.allowed(now.world, now.me.name)), None)
            if deed and not now.memory.has_given_up(now.world, self._occasion(deed)):
                if (worth := self._appraisal.once_followed(deed, leader, goal)) and worth.value > SLIGHT:
                    yield deed
                now.memory.give_up(now.world, self._occasion(deed))

    def _leaders(self) -> Iterator[tuple[str, Any, int]]:
        """An enemy that would close, and a friend just ahead. Each comes with its part, and where it is bound."""
        now, way = self._now, self._planner.scorer.way
        before = self._planner.now
        if (foe := before.menace(now.me.cell)) and before.may_charge(foe) and (figure := now.world.active(foe.name)):
            yield FOE, figure, now.me.cell
        for friend in now.friends if self._idle else ():
            if now.world.steps(now.me, friend) == 1 and way[friend.cell] < way[now.me.cell]:
                yield FRIEND, friend, self._planner.scorer.goal

    def _appraised(self, candidate: Candidate, guarded: bool = False) -> Appraised | None:
        now, (deed, thorough, _, least, value) = self._now, candidate
        if value is None:
            return self._appraisal.of(deed, thorough, least, guarded)
        now.memory.give_up(now.world, self._occasion(deed))
        done = tried(now.world, now.me.name, deed)
        return done and Appraised(value * (done.world[now.me.name] != now.me), done.world)

    def _fresh(self, candidates: Iterable[Candidate]) -> Iterator[Candidate]:
        now, met = self._now, set()
        for each in candidates:
            is_new = each.deed not in met and each.deed not in self._done
            if is_new and not now.memory.has_given_up(now.world, self._occasion(each.deed)):
                met.add(each.deed)
                yield each

    def _occasion(self, deed: Wish) -> tuple[object, ...]:
        """A deed that has proved not to pay is left for a few rounds, unless one of these changes."""
        now, held = self._now, self._now.me.held and self._now.me.held.rounds
        return now.me.name, deed, self._idle, now.is_engaged, now.hindered, now.is_disarmed, held == 1

    @cached_property
    def _outlook(self) -> Outlook:
        now, scorer = self._now, self._planner.scorer

        def weight(figure: Any) -> float:
            return now.stakes[0] if figure.name == now.me.name else now.priority.get(figure.name, 1.0)

        return Outlook(
            *(now.health, self._ideas.attacks, _GUARD * scorer.caution, weight, scorer.moves_to_go),
            barred=self._is_barred,
            gaits=scorer.repertoire.untried,
            hindered=now.hindered,
            idle=self._idle,
            gain=self._gain,
            might=now.studies.damage.might(now.dummy) / now.health,
            lean=self._ideas.lean,
            peril=scorer.caution * now.peril,
        )

    @cached_property
    def _appraisal(self) -> Appraisal:
        return Appraisal(self._now.world, self._now.me.name, self._outlook)

    def _worth_of_move(self, plan: Plan) -> float:
        scorer, here = self._planner.scorer, self._now.me.cell
        if plan.figure.cell == here:
            return 0.0
        nearer = 0 if plan.shot else PROGRESS * (scorer.moves_to_go(here) - scorer.moves_to_go(plan.figure.cell))
        return max(0, nearer, plan.score - plan.gain - self._planner.staying)

    def _left_of(self, plan: Plan, moving: float, found: Appraised) -> float:
        """What of the plan's worth could still be had after the deed."""
        world, me = found.world.scratch(), found.world[self._now.me.name]
        if me.cell != self._now.me.cell or not me.fighting:
            return 0.0
        could, can = (move_left(each, me.name) for each in (self._now.world, world))
        if plan.route and plan.route.cells and not (plan.later or plan.routine.parting):
            if can < could:  # It may fall short, and so is sure only of an attack that needs no move.
                is_sure = plan.shot and plan.shot.attack.allowed(world, me.name)
                return (moving + plan.gain * bool(is_sure)) * can / could
            world.put(after_route(world, me, plan.route))
        if (shot := plan.shot) is None or not world[shot.foe.name].fighting:
            return moving + plan.gain * bool(shot)
        attacks = affordable(world, me.name, shot.foe.name, shot.volley, shot.attacks, prepared=False)
        return moving * (can >= could) + plan.gain * attacks / shot.attacks
