"""What a side's bot remembers: the enemies that it has met, where it has looked, and how long nothing has happened."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from hexmat.board import Body
from hexmat.bots.tactical.dry_runs import Pose, dummy_of, is_spent
from hexmat.bots.tactical.shade import as_lit, usual_weather
from hexmat.model.state import Lesson
from hexmat.perception.cover import clearest
from hexmat.perception.learning import is_on_attacks, lessons_on, reads_sheet
from hexmat.queries.beliefs import taught
from hexmat.rules.world import World

_FRESH = 3
"""For this many rounds a lost enemy is taken to be where it was last seen."""
_CLOSE = 3
_PATIENCE = 12
"""A place that has not been reached in this many rounds is given up."""
_PLACES_DRAWN = 12


class Foe(NamedTuple):
    name: str
    attacker: Pose
    target: Pose
    """Its dummy in each part. Each has only the lessons that bear on it, so that few are ever measured."""
    body: Body
    facing: int
    figure: Any | None
    """None when it is out of view, and the rest is as it was last seen."""
    limbs: tuple[Body, ...] = ()
    """The rest of a large figure, beside its `body`."""


class _Known(NamedTuple):
    signs: tuple[Any, ...]
    lessons: dict[str, Lesson]
    attacker: Pose
    target: Pose


class Memory:
    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)
        self._dummies: dict[str, tuple[tuple[Any, ...], Pose]] = {}
        self._foes: dict[str, _Known] = {}
        self.prices: dict[tuple[str, str, float], float] = {}
        self.played: set[str] = set()
        """Those for which it has been asked. People may be playing the rest of its side."""
        self.instructed: set[str] = set()
        """Those of its own that have been given their standing orders."""
        self.sneaks: set[str] = set()
        """Those of its own that last moved so as to pass unnoticed."""
        self.prepared: dict[str, tuple[str, int]] = {}
        """Those of its own that ended a turn by preparing an attack: on whom, and from which cell."""
        self._checked: set[tuple[str, int]] = set()
        self._visited: list[int] = []
        self._place: tuple[int, int] | None = None
        self._wounds: dict[str, int] = {}
        self._last_blood = 1
        self._given_up: dict[object, int] = {}

    def give_up(self, world: World[Any], idea: object) -> None:
        """For this round and the next few."""
        self._given_up[idea] = world.state.round + _FRESH

    def has_given_up(self, world: World[Any], idea: object) -> bool:
        return world.state.round < self._given_up.get(idea, 0)

    def dummy(self, world: World[Any], figure: Any) -> Pose:
        """Of one whose sheet it can read. It keeps the first, since wounds can change a sheet and each is measured."""
        signs, known = _signs(world, figure), self._dummies.get(figure.name)
        if known is None or known[0] != signs:
            first = figure.but(sheet=known[1].figure.sheet) if known else figure
            known = self._dummies[figure.name] = signs, _dummy(world, first)
        return known[1]

    def _parts(self, world: World[Any], enemy: Any) -> tuple[Pose, Pose]:
        """An enemy's dummies as attacker and as target."""
        if reads_sheet(world, enemy):
            dummy = self.dummy(world, enemy)
            self._foes[enemy.name] = _Known((), {}, dummy, dummy)
            return dummy, dummy
        lessons, signs, known = lessons_on(world, enemy), _signs(world, enemy), self._foes.get(enemy.name)
        if known and known.signs == signs and known.lessons == lessons:
            return known.attacker, known.target
        known, unhurt = known if known and known.signs == signs else None, enemy.but(damage=0)
        (offence, defence), before = _by_part(lessons), _by_part(known.lessons if known else {})
        plain = known.attacker.plain if known else _dummy(world, taught(world, unhurt, {}))
        attacker, target = (known.attacker, known.target) if known else (plain, plain)
        if offence != before[0]:
            attacker = _dummy(world, taught(world, unhurt, offence), plain)
        if defence != before[1]:
            target = _dummy(world, taught(world, unhurt, defence))
        self._foes[enemy.name] = _Known(signs, lessons, attacker, target)
        return attacker, target

    def quiet(self, world: World[Any]) -> int:
        """The rounds since it last saw anyone hurt."""
        for figure in world.state.figures.values():
            if figure.damage > self._wounds.get(figure.name, 0):
                self._wounds[figure.name], self._last_blood = figure.damage, world.state.round
        return max(0, world.state.round - self._last_blood)

    def foes(self, world: World[Any], me: Any, most: int) -> list[Foe]:
        """The nearest enemies: those in view, and then those only just lost."""
        seen = sorted(world.known_enemies(me), key=lambda enemy: world.steps(me, enemy))[:most]
        foes = []
        for each in seen:
            attacker, target = self._parts(world, each)
            bodies, target = world.bodies(each), as_lit(world, target, world.nearest(me, each)[1])
            foes.append(Foe(each.name, attacker, target, bodies[0], each.facing, each, bodies[1:]))
        for name, cell, age in self._trails(world, me):
            if len(foes) < most and age <= _FRESH:  # One that this bot has never weighed is taken to be like itself.
                attacker, target = self._foes[name][2:] if name in self._foes else (self.dummy(world, me),) * 2
                facing = world.state.knowledge[me.side].sightings[name].facing
                foes.append(Foe(name, attacker, as_lit(world, target, cell), world.body_at(cell), facing, None))
        return foes

    def place_to_search(self, world: World[Any], me: Any) -> int:
        """Where an enemy was last seen, until somebody has looked there; then wherever the side has been least."""
        if trail := min(self._trails(world, me), key=lambda trail: trail[2], default=None):
            return trail[1]
        now = world.state.round
        if self._place is None or now - self._place[1] > _PATIENCE or _has_looked(world, me, self._place[0]):
            self._visited += [self._place[0] if self._place else me.cell]
            self._place = self._new_place(world), now
        return self._place[0]

    def _trails(self, world: World[Any], me: Any) -> Iterator[tuple[str, int, int]]:
        """The name, cell and age of each last sighting that nobody has followed up."""
        known, now = world.state.knowledge[me.side], world.state.round
        for name, last in known.sightings.items():
            if name in world.state.figures or not last.fighting or (name, last.round) in self._checked:
                continue
            if now - last.round > _PATIENCE or _has_looked(world, me, last.cell):
                self._checked.add((name, last.round))
            else:
                yield name, last.cell, now - last.round

    def _new_place(self, world: World[Any]) -> int:
        grid, recent = world.grid, self._visited[-8:]
        drawn = (int(self._chance.random() * grid.size) for _ in range(_PLACES_DRAWN))
        mirrored = grid.size - 1 - recent[0]
        places = [cell for cell in drawn if not world.board.is_solid(cell)]
        if len(self._visited) == 1 and not world.board.is_solid(mirrored):
            return mirrored
        return max(places, key=lambda cell: min(grid.steps(cell, been) for been in recent), default=mirrored)


def _by_part(lessons: dict[str, Lesson]) -> tuple[dict[str, Lesson], dict[str, Lesson]]:
    """Those on a figure's attacks, and the rest."""
    offence = {topic: each for topic, each in lessons.items() if is_on_attacks(topic)}
    return offence, {topic: each for topic, each in lessons.items() if topic not in offence}


def _signs(world: World[Any], figure: Any) -> tuple[Any, ...]:
    """When one of these changes, the figure needs a new dummy."""
    weapons = [weapon.name for weapon in figure.weapons if not is_spent(weapon)]
    return weapons, figure.in_hand, usual_weather(world)


def _dummy(world: World[Any], figure: Any, plain: Pose | None = None) -> Pose:
    return dummy_of(figure, world.ruleset.gaits[0], usual_weather(world), plain)


def _has_looked(world: World[Any], me: Any, cell: int) -> bool:
    near = world.steps(me, cell) <= _CLOSE
    return near and not clearest(world, me, cell, world.shut()).seen.hidden
