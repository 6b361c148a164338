"""A score for every routine in every cell at once: harm done, less harm suffered, plus what the place leads to.

Scores are in shares of the figure's health.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from propcache import cached_property

from hexmat.board import Footprint
from hexmat.bots.tactical.damage_tables import Scores
from hexmat.bots.tactical.families import Family
from hexmat.bots.tactical.flanks import exposures, flankers
from hexmat.bots.tactical.intent import intent_of
from hexmat.bots.tactical.lines_of_fire import GRADES, Cells, Grades, centres, kernel
from hexmat.bots.tactical.manners import Manner, adopt
from hexmat.bots.tactical.shade import by_light
from hexmat.bots.tactical.situation import Situation
from hexmat.bots.tactical.smoke import haze_near
from hexmat.bots.tactical.wishes import Wish
from hexmat.errors import HexmatError
from hexmat.play.actions.moving import horizon
from hexmat.play.pathfinding import Pathfinder
from hexmat.play.routes import Traveller, route_ahead
from hexmat.play.stakes import perils
from hexmat.rules.world import World

_FATAL = 4.0
"""The most that all the harm of one turn can count for, in shares of health."""
_PASSED_ON = 0.93
"""The share of a threat that is not counted if, by hiding from it, a figure would only pass it on to a friend."""
_PROMISE = 0.22
"""What the attacks of later turns count for."""
ON_ARRIVAL = 0.6
"""What an attack counts for if it must wait for a declared route to be walked, while others act."""
_EFFORT = 0.012
"""What a whole move costs a figure that has an attack to make, so that it keeps a good place."""
_IDLE_EFFORT = 0.0006
"""The same for one that has none, so that nobody moves for nothing."""
_TOGETHER, _STRAYING = 3.0, 0.002
"""How far it may be from the nearest friend, and the harm that each further cell is taken to invite."""
_PRESSED, _TRIFLING = 0.45, 0.08
"""A lower stance is worth a thought if it would suffer more than this share of what it does, and more than this."""
_CELLS_WEIGHED = 200
_IN_THE_WAY, _RULED_OUT = 2, 2
"""A row of the kernel's `lines`, and the value in it that allows no attack."""


class Mover:
    """The figure in one gait and stance, which `setup` takes."""

    def __init__(self, world: World[Any], setup: tuple[Wish, ...], name: str) -> None:
        self.setup, self.traveller = setup, Traveller(world, world[name], world[name].side)
        self.left, self.reach = self.traveller.left, horizon(world, self.traveller)
        """It can reach further than what is left of its move, where routes are declared for longer."""

    @cached_property
    def paths(self) -> Pathfinder[Any]:
        return Pathfinder(self.traveller)


class CellScores(NamedTuple):
    """A row for each routine, and a column for each cell, the figure's own first.

    The cells are those that one mover could get to with the budget of the longest routine, so some prove out of reach.
    """

    family: Family
    manners: Sequence[Manner]
    mover: Mover
    sneaks: bool
    time: float
    """The share of the turn that is left for attacks."""
    cells: Cells
    lines: Grades
    losses: Scores
    """Infinite for whatever has been struck out."""
    spare: Scores
    found: Scores
    """The scores, and the part of each that attacks earn."""
    choices: NDArray[np.int16]

    def strike(self, rows: Any, columns: Any) -> None:
        self.losses[rows, columns], self.found[0, rows, columns] = np.inf, -np.inf

    def rule_out(self, enemy: int, cell: int) -> None:
        self.lines[enemy, _IN_THE_WAY, self.cells == cell] = _RULED_OUT


class CellScorer:
    def __init__(self, now: Situation, factors: Scores) -> None:
        """`factors` are for each enemy and each row of the attacks. Exact odds may correct them, before `rescore`."""
        world, me, foes = now.world, now.me, now.foes
        self._now, self.factors = now, factors
        self.repertoire, self.attacks = now.studies.routines.of(now.dummy), now.studies.damage.attacks(now.dummy)
        self.stride = max(1, self.repertoire.usual.stride)
        self.goal, self.caution, self._pull, self._patience = intent_of(now, self.stride)
        self._movers: dict[Manner, Mover | None] = {}
        self.usual = self.mover(self.repertoire.usual.manner)
        walker = self.usual.traveller if self.usual and not me.altitude else Traveller(world, me, me.side)
        bulk = world.footprint(me) if me.is_large and not world.footprint(me).swings else None
        self.way = now.surveys.path_costs.to(self.goal, me.cell, walker.mobility, walker.hazards, bulk)
        self._perils: dict[int, float] = {}
        for cell, share in perils(world, me) if world.state.zones else ():
            self._perils[cell] = self._perils.get(cell, 0) + share
        bound = (route[-1] for each in now.friends if (route := route_ahead(world, each)))
        places = (*walker.crowd, *bound), (each.cell for each in now.friends), (foe.body.cell for foe in foes)
        self._others, self._friends, self._enemies = (np.fromiter(each, np.int32) for each in places)
        self._haze = haze_near(world, now.studies.dry_runs, now.dummy, me.cell) if foes else None
        self._effort = _EFFORT if self._has_a_shot() else _IDLE_EFFORT
        near = flankers(now, self.stride + 2)
        self.may_be_flanked = near is not None
        self._flankers = near if near and len(near.cells) > 1 else None
        self.is_rooted = False
        """It has been found that a move would cost it its attack."""
        self._priorities = np.array([now.priority[foe.name] for foe in foes], np.float64)
        targets, self._shades = by_light(world, me, now.dummy)
        threats = (now.threats if each is now.target else now.threats_to(each) for each in targets)
        tables = [threat.by_kind for each in threats for threat in each.values()]
        self._threats = np.array(tables, np.float64).reshape(len(targets), len(foes), 2, GRADES)
        self._stake, passed_on = max(1e-9, self.caution * now.stakes[0]), self.caution * _PASSED_ON
        weights = [(self._stake, harm, passed_on * stake) for harm, stake in map(now.threat_to_friends, foes)]
        self._weights = np.array(weights, np.float64, ndmin=2)

    def _has_a_shot(self) -> bool:
        """Whether it has an attack from where it stands that is worth more than the effort of a move."""
        now, rows = self._now, len(self.attacks.volleys)
        seen = ((foe, factors) for foe, factors in zip(now.foes, self.factors, strict=True) if foe.figure)
        harms = (self.attacks.harms[:rows, now.lines[foe.name][0]] * factors[:rows] for foe, factors in seen)
        return any(each.max(initial=0) > _EFFORT for each in harms)

    def moves_to_go(self, cell: int) -> float:
        return self.way.item(cell) / self.stride if self._pull else 0.0

    def mover(self, manner: Manner) -> Mover | None:
        """None if it cannot take that gait and stance."""
        if manner not in self._movers:
            try:
                self._movers[manner] = Mover(*adopt(self._now.world, self._now.me.name, manner), self._now.me.name)
            except HexmatError:
                self._movers[manner] = None
        return self._movers[manner]

    def guesses(self) -> Iterator[CellScores]:
        """First those for its usual height, and then for whatever else is worth a thought."""
        now, is_pressed, is_idle = self._now, False, False
        plain, upright, others = now.studies.families(now.dummy)
        if self.usual:
            yield (guess := self._guess(upright, self.usual))
            row, column = divmod(int(guess.found[0].argmax()), len(guess.cells))
            threat = guess.losses.item(row, column) - self._pull * self.way.item(guess.cells.item(column))
            is_pressed = threat > max(_PRESSED * guess.found.item(1, row, column), _TRIFLING)
            is_idle = guess.choices.item(row, column) < 0
        for family in others:
            is_apt = is_pressed and (is_idle or any(each.volleys for each in family.routines))
            mover = self.mover(family.leader.manner) if family.leader.airborne else self.usual if is_apt else None
            if mover:
                yield self._guess(family, mover)
        if (self.usual is None or now.is_down or now.me.altitude) and (mover := self.mover(Manner())):
            yield self._guess(plain, mover, Manner(), self._exposure(now.me.stance))
        for stance in now.world.ruleset.all_stances if is_pressed and now.holds_out else ():
            if stance != now.me.stance and (mover := self.mover(low := Manner(stance=stance))):
                yield self._guess(plain, mover, low, self._exposure(stance), time=0.0)
        for gait in self._other_gaits(is_idle):
            if mover := self.mover(Manner(gait)):
                yield self._guess(plain, mover, Manner(gait), time=float(gait in self.repertoire.untried))
        faster = now.surveys.rough_ground.faster(self.repertoire, now.me.cell) if is_idle else None
        if faster and (mover := self.mover(faster)):
            yield self._guess(plain, mover, faster, time=0.0)
        if now.me.hidden and self.usual:
            yield self._guess(upright, self.usual, risk=0.0, sneaks=True)
        elif is_idle and any(unaware := now.unaware()):
            for manner, chance in now.studies.sneaks(now.target):
                if mover := self.mover(manner):
                    yield self._guess(plain, mover, manner, 1 - chance * np.array(unaware)[:, None, None], sneaks=True)

    def _exposure(self, stance: str) -> Any:
        now = self._now
        return np.array(now.studies.dry_runs.exposure_in(now.dummy, stance))[:, None] if now.foes else 1.0

    def _other_gaits(self, is_idle: bool) -> Sequence[str]:
        """Those that the ground or a condition may give a use. In a race, it thinks of every one."""
        now = self._now
        if is_idle and now.objective and now.objective.reach:
            known = {each.manner.gait for each in self.repertoire.routines}
            return [gait for gait in now.world.ruleset.all_gaits if gait not in known]
        is_changed = now.world.board.terrain(now.me.cell).water or (is_idle and now.me.conditions)
        return self.repertoire.untried if is_changed else ()

    def rescore(self, guess: CellScores) -> None:
        family, attacks, mover = guess.family, self.attacks, guess.mover
        places = family.places if self._now.can_act and not guess.sneaks else family.unarmed
        factors = self.factors * np.where(places < len(family.terms), guess.time, 1) if guess.time < 1 else self.factors
        patience = 0.0 if guess.sneaks else self._patience / attacks.most
        on_arrival = 0.0 if self.is_rooted else ON_ARRIVAL if mover.reach > mover.left else 1.0
        kernel().score(
            *(family.terms, attacks.terms, places, attacks.harms, factors, self._priorities),
            *(guess.lines, guess.losses, guess.spare, guess.found, guess.choices),
            *(self.repertoire.turning, on_arrival, patience, _PROMISE),
        )

    def _guess(
        self,
        family: Family,
        mover: Mover,
        manner: Manner | None = None,
        risk: Any = None,
        sneaks: bool = False,
        time: float = 1.0,
    ) -> CellScores:
        """A `manner` stands in for those of the routines. `risk` is what to multiply the threats by."""
        now, ticks = self._now, self._now.world.ruleset.measure.ticks
        share = mover.left / max(1, family.leader.budget)
        further = mover.reach / mover.left if mover.reach > mover.left > 0 else 1.0
        cells, costs = self._places(mover, int(max(family.longest * share, ticks) * further + 0.5))
        lines, shape = self._lines(family, mover, cells), (len(family.routines), len(cells))
        losses, spare = self._losses(family, cells, costs, lines, risk), np.empty(shape)
        terms = share, float(ticks), further, self._pull, self._effort / ticks / self.stride
        kernel().travel(family.terms, cells, costs, self._others, self.way, losses, spare, *terms)
        time = now.studies.routines.after_rising(now.dummy, now.me.stance) if now.is_down and manner is None else time
        if now.begun or time < 1:  # It would have no time left to move in.
            losses[family.terms["parting"]] = np.inf
        manners = [manner or each.manner for each in family.routines]
        found, choices = np.empty((2, *shape)), np.empty(shape, np.int16)
        guess = CellScores(family, manners, mover, sneaks, time, cells, lines, losses, spare, found, choices)
        self.rescore(guess)
        return guess

    def _places(self, mover: Mover, budget: int) -> tuple[Cells, Cells]:
        """Where it might stop, and what each costs. Of too many: the nearest, the foremost, and some of the rest."""
        cells, costs = mover.paths.spread(budget)
        if len(cells) > _CELLS_WEIGHED:
            kept = np.zeros(len(cells), np.bool_)
            kept[costs.argsort(kind="stable")[: _CELLS_WEIGHED // 2]] = True
            kept[self.way[cells].argsort(kind="stable")[: _CELLS_WEIGHED // 8]] = True
            kept[:: 2 * len(cells) // _CELLS_WEIGHED] = True
            cells, costs = cells[kept], costs[kept]
        return cells, costs

    def _lines(self, family: Family, mover: Mover, cells: Cells) -> Grades:
        now, world, me, shut = self._now, mover.traveller.world, mover.traveller.figure, mover.traveller.shut
        body, own, surveyed = world.body(me), family.routines[0].height, now.surveys.lines
        lift = body.feet - world.board.ground(me.cell)
        height = body.height if own == family.leader.height else round(1000 * own)
        lines = np.empty((len(now.foes), kernel().ROWS, len(cells)), np.uint8)
        for place, foe in enumerate(now.foes):
            if me.is_large or foe.limbs:
                enemy, places = (foe.body, *foe.limbs), _filled(world.footprint(me), cells)
                lines[place, :2] = surveyed.best_grades(enemy, foe.facing, places, lift, height, shut)
            else:
                surveyed.grade_all(foe.body, foe.facing, cells, lift, height, shut, lines[place])
        kernel().obstruct(centres(world.grid), cells, self._enemies, self._others, lines)
        if self._haze:
            kernel().obscure(centres(world.grid), cells, self._enemies, *self._haze, lines)
        return lines

    def _losses(self, family: Family, cells: Cells, costs: Cells, lines: Grades, risk: Any) -> Scores:
        losses = np.zeros((len(family.routines), len(cells)))
        threats = self._threats if risk is None else self._threats * risk
        places = self._shades, cells, costs
        kernel().suffer(family.terms, threats, self._weights, lines, *places, losses, _FATAL * self._stake)
        kernel().stray(centres(self._now.world.grid), cells, self._friends, _TOGETHER, _STRAYING * self.caution, losses)
        if self._flankers:
            losses += self._stake * exposures(self._now.world.grid, cells, self._flankers).min(axis=1)
        if self._perils:
            losses += [self._perils.get(cell, 0.0) for cell in cells.tolist()]
        return losses


def _filled(footprint: Footprint, heads: Cells) -> Cells:
    """A row of cells for each place. A line is judged by its head, since which way it will lie is not yet known."""
    return heads[:, None] if footprint.swings or footprint.count == 1 else footprint.table[heads]
