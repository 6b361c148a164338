"""Dry runs: a figure and its twin on open ground, under the fight's own rules.

What is learnt there depends on nothing that has happened in a fight, so it can be kept from one fight to the next.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from math import log2, prod
from typing import Any, Final, Self

from msgspec import msgpack, structs
from msgspec.structs import replace

from hexmat.board import MapSpec
from hexmat.bots.tactical.wishes import FOE, FRIEND, SELF, attack_with
from hexmat.errors import HexmatError
from hexmat.model.attacks import Aim
from hexmat.model.figure import Figure, Shelter
from hexmat.model.sides import Sides
from hexmat.model.state import Cloud, Knowledge, State
from hexmat.model.tasks import Question
from hexmat.parsing.orders import split_orders
from hexmat.play.attacks import attack_forecast, check_options, further_attacks
from hexmat.play.moves import after_route
from hexmat.play.orders import carry_out, check, settle
from hexmat.play.routes import Traveller
from hexmat.play.stakes import timeliness
from hexmat.play.turns import begin, pretend_turn
from hexmat.play.weapons import arm
from hexmat.queries.beliefs import taught
from hexmat.rules.checks import HIT, Forecast
from hexmat.rules.stage import Stage
from hexmat.rules.world import World

FARTHEST: Final = 100
NEAR: Final = 1
FAR: Final = 7
"""The distances at which most things are tried."""
_WIDTH, _RUN_UP = 9, 4
_NORTH = 0
_MOST_PROMPTS = 50

Options = tuple[tuple[str, Any], ...]


class Pose(bytes):
    """A figure at one moment, perhaps about to attack with a weapon in some world.

    It is its own encoding, so alike poses are equal, and quick to look up.
    """

    figure: Any
    weather: dict[str, str]
    weapon: Any
    world: World[Any] | None
    plain: Pose
    """For an enemy's dummy, the same with nothing learnt about it. Its habits are taken to be that one's."""

    def __new__(
        cls,
        figure: Any,
        weather: dict[str, str],
        weapon: Any = None,
        world: World[Any] | None = None,
        plain: Pose | None = None,
    ) -> Self:
        encoded = msgpack.encode((figure, weather, weapon and weapon.name), enc_hook=str)
        pose = super().__new__(cls, encoded if plain in (None, encoded) else encoded + (plain or b""))
        pose.figure, pose.weather, pose.weapon, pose.world, pose.plain = figure, weather, weapon, world, plain or pose
        return pose


def dummy_of(figure: Figure, gait: str, weather: dict[str, str], plain: Pose | None = None) -> Pose:
    """A figure at rest and unhurt, with only its sheet and its weapons. It fills one cell: the nearest."""
    fields = {name: getattr(figure, name) for name in _required(type(figure))}
    sheet = replace(figure.sheet, name=SELF, side=SELF, at="A1", facing=None, player=None, footprint=1)
    fields.update(name=SELF, side=SELF, sheet=sheet, cell=0, facing=_NORTH, gait=gait)
    weapons = tuple(weapon if is_spent(weapon) else replace(weapon, loaded=None) for weapon in figure.weapons)
    in_hand = figure.in_hand if figure.held and not is_spent(figure.held) else None
    return Pose(type(figure)(**fields, weapons=weapons, in_hand=in_hand), weather, plain=plain)


def is_spent(weapon: Any) -> bool:
    return bool(weapon.rounds == 0 and weapon.reloads == 0)


def is_declaring(question: Question | None) -> bool:
    """Whether it asks only for a route, ahead of the turn in which the figure can attack."""
    return question is not None and all(action.name != "attack" for action in question.actions)


def worth(odds: Forecast[float], health: int) -> float:
    """The damage to expect, as a share of `health`, less the risk to friends. Damage past `health` is wasted."""
    harm = sum([min(amount, health) * chance for amount, chance in odds.amounts.items()])
    if harm and (risk := odds.marks.get("friendly fire")):
        harm -= risk * harm / odds.marks[HIT]
    return harm / health


def worth_of(world: World[Any], aim: Aim[Any], health: int) -> float:
    """The same for an attack with its options, and for any that follow in that order. Nothing, if it is refused."""
    try:
        check_options(world, aim)
        harm = worth(attack_forecast(world, aim), health)
        if aim.options:
            harm += sum([worth(attack_forecast(*each), health) for each in further_attacks(world, aim)])
            harm *= prod(timeliness(world, aim))
    except HexmatError:
        return 0.0
    return max(0.0, harm)


@cache
def _required(kind: type[Figure]) -> tuple[str, ...]:
    return tuple(field.name for field in structs.fields(kind) if field.required)


class DryRuns:
    """A cache, for every fight on one stage."""

    def __init__(self, stage: Stage[Any]) -> None:
        ground = MapSpec(size=(_WIDTH, FARTHEST + 4 * _RUN_UP))
        self._stage: Stage[Any] = Stage(replace(stage.scenario, map=ground, figures=(), sides={}), stage.ruleset)
        self._stage.sides = Sides((SELF, FOE), {})
        self._south = len(self._stage.board.grid.directions) // 2
        self._mark = (FARTHEST + 2 * _RUN_UP) * _WIDTH + _WIDTH // 2
        self.turn_of = lru_cache(256)(self._begin_turn)
        self.health = lru_cache(256)(self._health)
        self.at_rest = lru_cache(1024)(self._at_rest)
        self.ordinary = lru_cache(256)(self._ordinary)
        self.usual_harm = lru_cache(1 << 14)(self._usual_harm)
        self.harm = lru_cache(1 << 16)(self._harm)
        self.exposure_in = lru_cache(1024)(lambda dummy, stance: self.exposure(dummy, dummy.figure.but(stance=stance)))
        self.through_smoke = lru_cache(1024)(self._through_smoke)
        self.blast = lru_cache(1024)(self._blast)
        self._assailants = lru_cache(256)(self._ordinary_rivals)
        self._rivals = lru_cache(256)(self._find_rivals)

    def distance_for(self, dummy: Pose, weapon: Any) -> int:
        """Where to try a weapon out: from afar, if it reaches."""
        return FAR if self.harm(self.at_rest(dummy, weapon.name), dummy, self.health(dummy), FAR) else NEAR

    def with_foe_at(self, start: World[Any], distance: int) -> World[Any]:
        world = start.scratch()
        world.update(world[FOE], cell=self._mark - distance * _WIDTH)
        return world

    def sparring(self, dummy: Pose, distance: int) -> World[Any]:
        """Its twin is `NEAR` or `FAR`, and armed to match. A second twin, of its own side, stands behind it."""
        world = self.with_foe_at(self.turn_of(dummy), distance)
        world.put(world[FOE].but(name=FRIEND, side=SELF, cell=self._mark + _WIDTH, facing=_NORTH))
        if (rival := self._rivals(dummy)[distance == FAR]) and not world[FOE].weapon(rival.weapon.name):
            world.update(world[FOE], weapons=rival.figure.weapons, in_hand=rival.figure.in_hand)
        return world

    def advance(self, world: World[Any], cells: int) -> None:
        """Leave the figure where it is, as if it had come so far from the south."""
        if steps := min(cells, _RUN_UP):
            me = world.update(world[SELF], cell=world[SELF].cell + steps * _WIDTH)
            world.put(after_route(world, me, Traveller(world, me, None).follow((_NORTH,) * steps)))

    def can_attack(self, dummy: Pose, figure: Any, weapon: Any, round_: int) -> bool:
        """Whether the figure, as it is in that round, could use the weapon if its target were well placed."""
        world = self.with_foe_at(self.turn_of(dummy), self.distance_for(dummy, weapon))
        world.state.round, place = round_, world[SELF]
        world.put(figure.rested().but(name=SELF, side=SELF, cell=place.cell, facing=place.facing, altitude=0))
        pretend_turn(world, world[SELF])
        return attack_with(weapon.name).allowed(world, SELF) is not None

    def exposure(self, dummy: Pose, figure: Any) -> tuple[float, ...]:
        """How many times more harm it takes like this than at rest: from a blow, and from a shot."""
        pose, health = Pose(figure, dummy.weather), self.health(dummy)
        return tuple(
            self.harm(rival, pose, health, distance) / self.harm(rival, dummy, health, distance) if rival else 1.0
            for rival, distance in zip(self._assailants(dummy), (NEAR, FAR), strict=True)
        )

    def _through_smoke(self, dummy: Pose, grade: str) -> tuple[float, float]:
        """The share of a shot at it that is left by one cell of that smoke, and by two."""
        if (rival := self._assailants(dummy)[1]) is None:
            return 1.0, 1.0
        harms = []
        for cells in range(3):
            world, aim = self.staged(rival, dummy, FAR)
            world.state.clouds = {aim.cell + _WIDTH * each: Cloud(grade) for each in range(cells)}
            harms.append(worth_of(world, aim, self.health(dummy)))
        return harms[1] / harms[0], harms[2] / harms[0]

    def _blast(self, dummy: Pose, weapon: str) -> int:
        """How many cells from its target an attack with the weapon may catch another."""
        world = self.with_foe_at(self.turn_of(dummy), FAR)
        plan = attack_with(weapon).allowed(world, SELF)
        cells = plan.area().cells if plan and plan.area else ()
        return max([world.steps(world[FOE], world.grid.cell(each)) for each in cells], default=0)

    def staged(
        self,
        pose: Pose,
        target: Pose,
        distance: int,
        cover: int = 0,
        behind: bool = False,
        options: Options = (),
        past_a_friend: bool = False,
    ) -> tuple[World[Any], Aim[Any]]:
        """An attack on a figure that has come straight at the attacker."""
        assert pose.world
        world, cell, steps = pose.world.scratch(), self._mark - distance * _WIDTH, len(target.figure.trail)
        world.state.weather = target.weather  # It is the light on the target that counts.
        victim = target.figure.but(
            name=FOE,
            side=FOE,
            cell=cell,
            facing=_NORTH if behind else self._south,
            trail=tuple(cell - _WIDTH * back for back in range(steps, 0, -1)),
            moves=(self._south,) * steps,
            shelter=Shelter(cover, 0),
        )
        if behind:  # Nobody gets behind a figure unless it is busy with someone else.
            world.put(pose.figure.but(name=FRIEND, cell=cell - _WIDTH, facing=self._south))
        if past_a_friend:
            world.put(pose.figure.but(name=FRIEND, cell=self._mark - distance // 2 * _WIDTH))
        return world, Aim(world.put(pose.figure), pose.weapon, cell, world.put(victim), options=dict(options))

    def _harm(self, pose: Pose, target: Pose, health: int, *line: Any) -> float:
        """What that attack is worth. `line` is as for `staged`."""
        return worth_of(*self.staged(pose, target, *line), health)

    def _usual_harm(self, dummy: Pose, pose: Pose, distance: int) -> float:
        """The mean of what it does to its twin and to an ordinary figure, since either may be soft or proof."""
        health = self.health(dummy)
        return (self.harm(pose, dummy, health, distance) + self.harm(pose, self.ordinary(dummy), health, distance)) / 2

    def _health(self, dummy: Pose) -> int:
        """The measure of harm. It is rounded, so that figures of about the same health can share their tables."""
        return 1 << round(log2(max(1, self._stage.ruleset.health(dummy.figure))))

    def _ordinary(self, dummy: Pose) -> Pose:
        """An ordinary figure of its kind, with nothing in hand."""
        plain = taught(self.turn_of(dummy), dummy.figure.but(in_hand=None), {})
        return dummy_of(plain, dummy.figure.gait, dummy.weather)

    def _at_rest(self, dummy: Pose, weapon: str) -> Pose:
        world = self.turn_of(dummy)
        return Pose(world[SELF], dummy.weather, world[SELF].weapon(weapon), world)

    def _find_rivals(self, dummy: Pose) -> tuple[Pose | None, Pose | None]:
        """Its twin about to strike it, and about to shoot it, with its own weapons or else with the catalogue's."""
        found: dict[int, Pose] = {}
        for pose in self._armed(dummy):
            distance = next((at for at in (FAR, NEAR) if self.harm(pose, dummy, self.health(dummy), at)), None)
            if distance and found.setdefault(distance, pose) and len(found) == 2:
                break
        return found.get(NEAR), found.get(FAR)

    def _ordinary_rivals(self, dummy: Pose) -> list[Pose | None]:
        """The same for ordinary figures with those weapons, if they can hurt it."""
        found = list(self._rivals(dummy))
        for place, (rival, distance) in enumerate(zip(found, (NEAR, FAR), strict=True)):
            if rival and rival.world:
                plain = taught(rival.world, rival.figure.holding(rival.weapon), {})
                pose = Pose(plain, dummy.weather, plain.weapon(rival.weapon.name) or plain.usual_weapon, rival.world)
                found[place] = pose if pose.weapon and self.harm(pose, dummy, self.health(dummy), distance) else rival
        return found

    def _armed(self, dummy: Pose) -> Iterator[Pose]:
        world = self.turn_of(dummy)
        yield from (self.at_rest(dummy, weapon.name) for weapon in world[SELF].arms)
        for name in world.ruleset.catalogue():
            with suppress(HexmatError):
                weapon = arm(world.ruleset, name)
                yield Pose(world[SELF].but(weapons=(weapon,), in_hand=name), dummy.weather, weapon, world)

    def _begin_turn(self, dummy: Pose) -> World[Any]:
        """A fight between the dummy and its twin, at the start of the dummy's turn."""
        me = dummy.figure.but(cell=self._mark)
        twin = me.but(name=FOE, side=FOE, cell=self._mark - _WIDTH, facing=self._south)
        known = {side: Knowledge(frozenset({SELF, FOE, FRIEND})) for side in (SELF, FOE)}
        world = World(self._stage, State(figures={SELF: me, FOE: twin}, knowledge=known, weather=dummy.weather))
        begin(world)
        settle(world)
        for _ in range(_MOST_PROMPTS):
            question = world.question()
            if question is None or (question.figure == SELF and not is_declaring(question)):
                break
            carry_out(world, check(world, split_orders(question.decline)[0]))
        world.state.knowledge.update(
            {side: replace(world.state.knowledge[side], seen=known[side].seen) for side in known}
        )
        return world
