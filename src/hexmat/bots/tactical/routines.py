"""Routines: the few ways to spend a turn on moving and attacking that are worth a figure's while.

Every gait and stance is sketched in a dry run, with one attack. The best sketches are then played out with each volley,
before and after the move, and the best of those are kept.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from hexmat.bots.tactical.dry_runs import FAR, NEAR, DryRuns, Pose
from hexmat.bots.tactical.manners import Manner, adopt
from hexmat.bots.tactical.shortlists import Measures, shortlist
from hexmat.bots.tactical.volleys import ALIKE, Drills, Preparation, Volley, affordable, volleys
from hexmat.bots.tactical.wishes import FOE, SELF, Wish, attack_with, meant_for, tried
from hexmat.errors import HexmatError
from hexmat.model.costs import price
from hexmat.model.gaits import RIGHT, Gait
from hexmat.play.attacks import why_defenceless
from hexmat.play.payments import Deed, pay
from hexmat.play.routes import Traveller, mobility
from hexmat.play.turns import pretend_turn
from hexmat.queries.stats import name_of
from hexmat.rules.world import World


@dataclass(frozen=True, eq=False)
class Routine:
    dummy: Pose
    manner: Manner
    budget: int
    """What it spends on moving, at most."""
    stride: int
    """How many cells it can cross before attacking."""
    volleys: tuple[Volley, ...]
    """The best of these is used. With none, the turn is all movement."""
    after: Pose
    """The figure once its turn is over."""
    height: float
    airborne: bool
    parting: bool = False
    """It attacks first, and moves afterwards."""
    waits: bool = False
    """With nobody to attack, it leaves time to lie in wait."""
    lingers: bool = False
    """Its stance is a low one that lasts into the next turn."""
    bold: bool = False
    """It prepares its attack by dropping its guard."""
    saves: bool = False
    """It makes one attack fewer, to keep its defence."""
    exhausts: bool = False
    """With its whole volley, it leaves no time for so much as a reload."""
    resumes: bool = False
    """What it has not spent of its move before attacking, it may spend afterwards."""
    number: int = -1
    """Its place in its repertoire. Caches know it by this, since each may hold a copy that was made at another time."""


class Repertoire(NamedTuple):
    routines: tuple[Routine, ...]
    usual: Routine
    """A whole move in its usual gait and stance."""
    untried: tuple[str, ...]
    """Gaits that are of no use on open ground."""
    turning: float
    """What it usually costs to turn a sixth of a circle after a step."""
    paces: tuple[tuple[Manner, Gait, int], ...]
    """Every gait and stance that moves it, with its budget."""


class _Sketch(NamedTuple):
    manner: Manner
    budget: int
    ready: World[Any]
    """With the gait and stance taken."""
    moved: World[Any]
    harm: tuple[float, ...]
    """Of one attack after the move."""


class Routines:
    """A cache."""

    def __init__(self, dry_runs: DryRuns, drills: Drills) -> None:
        self._dry_runs, self._drills = dry_runs, drills
        self.of = lru_cache(256)(self._repertoire)
        self.typical = lru_cache(1024)(self._typical)
        self.after_rising = lru_cache(1024)(self._after_rising)
        self._sketches = lru_cache(256)(self._survey)

    def _after_rising(self, dummy: Pose, stance: str) -> float:
        """The share of a turn's attacks that is left after getting up from a stance."""
        runs, weapon = self._dry_runs, self._drills.weapon_of(dummy)
        start = runs.with_foe_at(runs.turn_of(dummy), runs.distance_for(dummy, weapon) if weapon else NEAR)
        (down := start.scratch()).update(start[SELF], stance=stance)
        with suppress(HexmatError):
            risen = adopt(down, SELF, Manner(stance=dummy.figure.stance))[0]
            if weapon and (usual := volleys(start, SELF, FOE, weapon, ())):
                return affordable(risen, SELF, FOE, usual[-1], len(usual)) / len(usual)
        return 1.0

    def _typical(self, dummy: Pose) -> list[Routine]:
        """What it is expected to do: its best attack from where it stands, after a step, and after a whole move."""
        sketches, found = self._sketches(dummy.plain), []
        top = max(max(each.harm) for each in sketches) or 1
        leaders: dict[tuple[Manner, int], None] = {}
        for least in sorted({0, 1, sketches[0].budget}):
            rivals = [each for each in sketches if each.budget >= least] or sketches
            best = max(rivals, key=lambda each: (round(max(each.harm) / top / ALIKE), any(each.harm) and each.budget))
            leaders[best.manner, best.budget] = None
        for manner, budget in leaders:
            sketch = self._sketch(dummy, manner, budget)
            if sketch and (tries := self._tries(dummy, sketch.moved, self._drills.of(dummy.plain).careful)):
                found.append(self._routine(dummy, sketch, [each[-1] for each in tries]))
        return found

    def _repertoire(self, dummy: Pose) -> Repertoire:
        runs, sketches = self._dry_runs, self._sketches(dummy)
        usual, height = sketches[0], sketches[0].moved.ruleset.height

        def measures(budget: int, harm: tuple[float, ...], figure: Any) -> Measures:
            return Measures(budget, harm, runs.exposure(dummy, figure), height(figure))

        chosen = shortlist(sketches, [measures(each.budget, each.harm, each.moved[SELF]) for each in sketches])
        chosen += [each for each in sketches if each.manner == usual.manner and all(each is not it for it in chosen)]
        chosen += [each for each in sketches if _is_airborne(each) and all(each is not it for it in chosen)]
        played = [routine for sketch in chosen for routine in self._played_out(dummy, sketch)]
        found = [measures(each.budget, self._harms(each), each.after.figure) for each in played]
        kept = []
        for kind in ((False, False), (True, False), (False, True)):
            alike = [place for place, each in enumerate(played) if (each.parting, each.saves) == kind]
            kept += shortlist([played[place] for place in alike], [found[place] for place in alike], found[0])
        waiting = [each for each in played if each.waits and each.manner.stance == usual.manner.stance]
        flying = [each for each in played if each.airborne]
        blasting = [each for each in played if any(runs.blast(dummy, it.weapon.name) for it in each.volleys)]
        for wanted in (waiting, flying, blasting):
            kept += [] if set(wanted) & set(kept) else sorted(wanted, key=lambda each: -each.budget)[:1]
        tested = {each.manner.gait for each in sketches if each.budget}
        untried = tuple(gait for gait in usual.moved.ruleset.all_gaits if gait not in tested)
        paces = tuple((each.manner, mobility(each.ready, each.ready[SELF]).gait, each.budget) for each in sketches)
        numbered = tuple(replace(each, number=number) for number, each in enumerate(kept))
        return Repertoire(numbered, played[0], untried, _turning(runs.with_foe_at(usual.ready, FAR)), paces)

    def _harms(self, routine: Routine) -> tuple[float, ...]:
        harm, dummy = self._drills.harm, routine.dummy
        return tuple(max([harm(dummy, each, at) for each in routine.volleys], default=0.0) for at in (NEAR, FAR))

    def _survey(self, dummy: Pose) -> list[_Sketch]:
        """Each gait and each stance, the usual ones first, and the fastest gait in each stance."""
        world = self._dry_runs.turn_of(dummy)
        rules, gait, stance = world.ruleset, dummy.figure.gait, dummy.figure.stance
        still = self._sketch(dummy, Manner(gait, stance), 0) or _Sketch(Manner(), 0, world, world, (0, 0))
        found: list[_Sketch] = []

        def add(manner: Manner, shorter: int) -> None:
            """Where the whole move spoils the attack, a shorter one is tried too."""
            if whole := self._sketch(dummy, manner):
                found.append(whole)
                if whole.budget > shorter and max(whole.harm) < max(still.harm) * (1 - ALIKE):
                    found.extend(filter(None, [self._sketch(dummy, manner, shorter)]))

        for each in dict.fromkeys((gait, *rules.all_gaits)):
            add(Manner(each, stance), rules.measure.ticks)
        found.append(still)
        fastest = max(found, key=lambda sketch: sketch.budget).manner.gait
        for each in (each for each in rules.all_stances if each != stance):
            add(Manner(gait, each), 0)
            if fastest != gait:
                found.extend(filter(None, [self._sketch(dummy, Manner(fastest, each))]))
        return found

    def _sketch(self, dummy: Pose, manner: Manner, most: int | None = None) -> _Sketch | None:
        """None if the dummy cannot move like that."""
        runs, weapon = self._dry_runs, self._drills.weapon_of(dummy)
        try:
            ready = adopt(runs.turn_of(dummy), SELF, manner)[0]
            left, moved = _left(ready), ready.scratch()
            runs.advance(moved, (budget := left if most is None else min(left, most)) // ready.ruleset.measure.ticks)
        except HexmatError:
            return None
        harm: tuple[float, ...] = (0.0, 0.0)
        if weapon and (distance := runs.distance_for(dummy, weapon)):
            staged = runs.with_foe_at(moved, distance)
            if attack_with(weapon.name).allowed(staged, SELF):
                value = runs.harm(Pose(moved[SELF], dummy.weather, weapon, moved), dummy, runs.health(dummy), distance)
                harm = (value, value * (distance == FAR))
        return _Sketch(manner, budget, ready, moved, harm)

    def _tries(self, dummy: Pose, world: World[Any], preparations: Sequence[Preparation]) -> list[list[Volley]]:
        """Each weapon with each preparation, where that makes a difference. Only a ready weapon is prepared."""
        runs, me = self._dry_runs, world[SELF]
        distinct: dict[tuple[Pose, ...], list[Volley]] = {}
        for weapon in me.arms:
            start = runs.with_foe_at(world, runs.distance_for(dummy, weapon))
            for preparation in preparations if me.carried(weapon) is me.usual_weapon else [()]:
                if found := volleys(start, SELF, FOE, weapon, preparation):
                    distinct.setdefault(found[-1].poses, found)
        return list(distinct.values())

    def _played_out(self, dummy: Pose, sketch: _Sketch) -> Iterator[Routine]:
        drill = self._drills.of(dummy)
        tries = self._tries(dummy, sketch.moved, (*drill.careful, *drill.bold))
        yield from self._by_risk(dummy, sketch, tries, parting=False)
        if drill.saves or not tries:
            yield self._routine(dummy, sketch, [])
        if sketch.budget and any(sketch.harm) and sketch.manner.stance == dummy.figure.stance:
            ticks = sketch.ready.ruleset.measure.ticks
            first = self._tries(dummy, sketch.ready, drill.careful)
            first = [[each for each in found if _left(each.world) >= ticks] for found in first]
            yield from self._by_risk(dummy, sketch, list(filter(None, first)), parting=True)

    def _by_risk(self, dummy: Pose, sketch: _Sketch, tries: list[list[Volley]], parting: bool) -> Iterator[Routine]:
        """A routine for the volleys that leave it about as open as each other."""
        drill = self._drills.of(dummy)
        for bold in (False, True):
            if group := [found[-1] for found in tries if (found[-1].preparation in drill.bold) == bold]:
                yield self._routine(dummy, sketch, group, parting)
        if drill.saves and not parting and (group := [found[-2] for found in tries if len(found) > 1]):
            yield replace(self._routine(dummy, sketch, group), saves=True)

    def _routine(self, dummy: Pose, sketch: _Sketch, found: Sequence[Volley], parting: bool = False) -> Routine:
        runs, kept = self._dry_runs, self._drills.best(dummy, found)
        end, budget, me = (kept[0].world if kept else sketch.moved).scratch(), sketch.budget, sketch.moved[SELF]
        ticks, height = end.ruleset.measure.ticks, end.ruleset.height(me)
        if parting:
            budget = min(budget, _left(end))
            with suppress(HexmatError):
                runs.advance(end, budget // ticks)
        later, is_bold = sketch.moved.scratch(), bool(kept) and kept[0].preparation in self._drills.of(dummy.plain).bold
        pretend_turn(later, me)
        return Routine(
            *(dummy, sketch.manner, budget, 0 if parting else budget // ticks, kept),
            Pose(end[SELF], dummy.weather),
            height,
            _is_airborne(sketch),
            parting,
            waits=not (parting or is_bold) and ambush(sketch.moved, SELF, sketch.moved[FOE].cell) is not None,
            lingers=name_of(later, later[SELF], "stance") != dummy.figure.stance,
            exhausts=bool(kept) and not any(_can_reload(each.world) for each in kept),
            bold=is_bold,
            resumes=bool(kept and budget and not parting) and self._resumes(dummy, sketch, kept[0]),
        )

    def _resumes(self, dummy: Pose, sketch: _Sketch, volley: Volley) -> bool:
        runs, world = self._dry_runs, sketch.ready.scratch()
        with suppress(HexmatError):
            runs.advance(world, 1)
        start = runs.with_foe_at(world, runs.distance_for(dummy, volley.weapon))
        found = volleys(start, SELF, FOE, volley.weapon, volley.preparation)
        return bool(found) and _left(found[-1].world) >= world.ruleset.measure.ticks


def ambush(world: World[Any], name: str, cell: int) -> Wish | None:
    """The wish that holds an attack for an enemy who is expected from that cell, and leaves a defence."""
    for each in meant_for(world, world[name], "ambush", cell):
        if (done := tried(world, name, each)) and not why_defenceless(done.world, done.world[name]):
            return each
    return None


def _can_reload(world: World[Any]) -> bool:
    with suppress(HexmatError):
        return bool(pay(world, world[SELF], Deed("reload", "reload")))
    return False


def _turning(world: World[Any]) -> float:
    traveller, ahead, about = Traveller(world, world[SELF], None), world[SELF].facing, len(world.grid.directions) // 2
    with suppress(HexmatError):
        straight, turned = (traveller.follow((ahead, *[RIGHT] * turns), stopping=False) for turns in (0, about))
        return (price(turned.costs) - price(straight.costs)) / 3
    return 0.0


def _is_airborne(sketch: _Sketch) -> bool:
    return Traveller(sketch.ready, sketch.ready[SELF], None).mobility.airborne


def _left(world: World[Any]) -> int:
    return Traveller(world, world[SELF], None).left
