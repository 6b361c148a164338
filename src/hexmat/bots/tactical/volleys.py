"""Volleys: the attacks of one turn, and whatever prepares for them. They are found by trying every action."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple

from hexmat.bots.tactical.dry_runs import FAR, NEAR, DryRuns, Pose
from hexmat.bots.tactical.wishes import ATTACK, FOE, SELF, Wish, attack_with, fillings, other_actions, tried
from hexmat.play.stakes import reserves_spent
from hexmat.queries.best_attacks import attacks_in_all
from hexmat.rules.world import World

MOST_ATTACKS: Final = 8
ALIKE: Final = 0.04
"""Measures that differ by less than this share count as the same."""
_RESERVE = 0.3
"""What the whole of a reserve, such as Edge, is worth, in shares of health."""
_RELOADING = 0.6
"""The turns that it takes, roughly."""
_THROWN_AWAY = 0.12
"""What it costs to be left without the weapon that was in hand, if that has another use."""
_FEEBLE = 0.5
RANGES: Final = (NEAR, FAR, 20)

Preparation = tuple[Wish, ...]


class Volley(NamedTuple):
    """One that proved legal."""

    weapon: Any
    preparation: Preparation
    unprepared: Pose
    poses: tuple[Pose, ...]
    """The attacker just before each attack."""
    world: World[Any]
    """As it is afterwards."""
    rounds: int
    thrift: float
    """The share of its harm that is left after counting the time to replace its ammunition."""
    price: float

    @property
    def fades(self) -> bool:
        """Whether it has attacks after the first, for which the preparation may no longer hold."""
        return bool(self.preparation) and len(self.poses) > 1


def price(before: World[Any], after: World[Any], name: str) -> float:
    """Of the reserves that a figure has spent in between."""
    return _RESERVE * (sum(reserves_spent(after, after[name])) - sum(reserves_spent(before, before[name])))


def volleys(
    start: World[Any],
    attacker: str,
    target: str,
    weapon: Any,
    preparation: Preparation,
    attack: Wish = ATTACK,
    most: int = MOST_ATTACKS,
) -> list[Volley]:
    """With one attack, with two, and so on while the rules allow. The target is made whole again after each."""
    world, whole, me, parts = start, start[target], start[attacker], {FOE: target}
    made: list[Wish] = []
    for each in preparation:
        if done := tried(world, attacker, each.cast(parts)):
            world = done.world
            made.append(each)
    attack, weather = attack.cast(parts).adding(("weapon", weapon.name)), world.state.weather
    poses: tuple[Pose, ...] = ()
    found: list[Volley] = []
    while len(poses) < most and world[attacker].fighting and (done := tried(world, attacker, attack)):
        poses, world = (*poses, Pose(world[attacker], weather, weapon, start)), done.world
        world.put(whole)
        wounds = (world[attacker].damage - me.damage) / max(1, world.ruleset.health(me))
        cost = price(start, world, attacker) + max(0, wounds)
        cost += _THROWN_AWAY * _is_thrown_away(me, world[attacker], weapon)
        unprepared = found[0].unprepared if found else Pose(me, weather, weapon, start) if made else poses[0]
        found.append(Volley(weapon, tuple(made), unprepared, poses, world, *_fired(me, world[attacker], weapon), cost))
    return found


def affordable(start: World[Any], attacker: str, target: str, volley: Volley, most: int, prepared: bool = True) -> int:
    """How many of a volley's attacks it could pay for."""
    world, parts = start.scratch(), {FOE: target}
    for each in volley.preparation if prepared else ():
        if plan := each.cast(parts).allowed(world, attacker):
            plan.act()
    attack = attack_with(volley.weapon.name, target)
    return sum(1 for _ in repeats(world, attacker, target, attack, most))


def repeats(
    start: World[Any], attacker: str, target: str, attack: Wish, most: int, then: Wish | None = None
) -> Iterator[World[Any]]:
    """The world before each attack that it could make, falling back on `then`. What those set off is left out."""
    world, whole, depth = start.scratch(), start[target], len(start.state.tasks)
    for count in range(most):
        if (plan := attack.allowed(world, attacker) or (then and then.allowed(world, attacker))) is None:
            return
        yield world
        if count + 1 < most:
            plan.act()
            world.put(whole)
            del world.state.tasks[depth:]


def _is_thrown_away(before: Any, after: Any, use: Any) -> bool:
    name = before.carried(use).name
    return bool(name == before.in_hand != use.name and after.weapon(name) is None)


def _fired(before: Any, after: Any, weapon: Any) -> tuple[int, float]:
    """The rounds, and the volley's `thrift`."""
    was, now = before.carried(weapon), after.weapon(before.carried(weapon).name)
    if not (now and was.rounds and was.magazine):
        return 0, 1.0
    rounds = was.rounds - now.rounds
    return rounds, 1 / (1 + _RELOADING * rounds / was.magazine * (was.reloads != 0))


class Drill(NamedTuple):
    """What a figure can do with the weapon that it has ready, standing still."""

    careful: tuple[Preparation, ...]
    """The preparations worth making that leave it no more open. None at all is always one."""
    bold: tuple[Preparation, ...]
    defaults: dict[str, Wish]
    """For each action that prepares, the way to give it that changes nothing in a fresh figure, if there is one."""
    verbs: frozenset[str]
    dear: frozenset[Wish]
    """Preparations that cost some reserve. That is spent by an option instead."""
    saves: bool
    """Whether it is safer for making one attack fewer."""


class Drills:
    """A cache."""

    def __init__(self, dry_runs: DryRuns) -> None:
        self._dry_runs = dry_runs
        self.of = lru_cache(256)(self._drill)

    def harm(self, dummy: Pose, volley: Volley, distance: int) -> float:
        harm = sum([self._dry_runs.usual_harm(dummy, pose, distance) for pose in volley.poses])
        return max(0.0, harm * volley.thrift - volley.price)

    def best(self, dummy: Pose, found: Sequence[Volley]) -> tuple[Volley, ...]:
        """For each weapon, those that do most at some distance. A feeble weapon is left out."""
        kept: list[Volley] = []
        for name in dict.fromkeys(volley.weapon.name for volley in found):
            rivals = [volley for volley in found if volley.weapon.name == name]
            places = {0} if len(rivals) == 1 else {self._leader(dummy, rivals, distance) for distance in RANGES}
            kept += [rivals[place] for place in sorted(places - {-1} or {0})]
        tops = {at: max([self.harm(dummy, each, at) for each in kept], default=0) for at in RANGES}

        def is_of_use(volley: Volley) -> bool:
            least = _FEEBLE / 2 if self._dry_runs.blast(dummy, volley.weapon.name) else _FEEBLE  # It may catch several.
            return any(self.harm(dummy, volley, at) > least * top for at, top in tops.items())

        return tuple(filter(is_of_use, kept)) or tuple(kept)

    def _leader(self, dummy: Pose, rivals: Sequence[Volley], distance: int) -> int:
        harms = [self.harm(dummy, volley, distance) for volley in rivals]
        return next((place for place, harm in enumerate(harms) if harm > max(harms) * (1 - ALIKE)), -1)

    def weapon_of(self, dummy: Pose) -> Any:
        """The use of its ready weapon that does most, or None."""
        runs, me = self._dry_runs, self._dry_runs.turn_of(dummy)[SELF]
        ready = [arm for arm in me.arms if me.usual_weapon and me.carried(arm).name == me.usual_weapon.name]

        def harm(arm: Any) -> float:
            return runs.harm(runs.at_rest(dummy, arm.name), dummy, runs.health(dummy), runs.distance_for(dummy, arm))

        return max(ready or me.arms, key=harm, default=None)

    def _drill(self, dummy: Pose) -> Drill:
        runs, weapon = self._dry_runs, self.weapon_of(dummy)
        start = runs.with_foe_at(runs.turn_of(dummy), runs.distance_for(dummy, weapon) if weapon else NEAR)
        if not (weapon and (plain := volleys(start, SELF, FOE, weapon, ()))):
            return Drill(((),), (), {}, frozenset(), frozenset(), False)
        wishes = [each for action in other_actions(start, start[SELF]) for each in fillings(start, start[SELF], action)]
        found, defaults = [plain[-1]], dict[str, Wish]()
        firsts = list(self._improvements(dummy, start, weapon, wishes, defaults))
        for first, _ in firsts:
            found += volleys(start, SELF, FOE, weapon, (first,))[-1:]
        dear = frozenset(volley.preparation[0] for volley in found if volley.price > found[0].price)
        found = [volley for volley in found if volley.price <= found[0].price]
        verbs = frozenset(volley.preparation[0].verb for volley in found[1:])
        legal = [volley.preparation[0] for volley in found[1:]]
        for leader in self.best(dummy, found):
            for world in (world for first, world in firsts if (first,) == leader.preparation):
                for second, _ in self._improvements(dummy, world, weapon, legal, {}):
                    if second == leader.preparation[0] or second.verb != leader.preparation[0].verb:
                        found += volleys(start, SELF, FOE, weapon, (*leader.preparation, second))[-1:]
        usual = runs.exposure(dummy, plain[-1].world[SELF])
        leaders = self.best(dummy, found)
        bold = [each for each in leaders if is_worse(runs.exposure(dummy, each.world[SELF]), usual)]
        if bold:
            found = [each for each in found if not is_worse(runs.exposure(dummy, each.world[SELF]), usual)]
        careful = tuple(dict.fromkeys([(), *(each.preparation for each in self.best(dummy, found))]))
        saves = is_worse(usual, runs.exposure(dummy, plain[-1].poses[-1].figure))
        defaults = {verb: each for verb, each in defaults.items() if verb in verbs}
        return Drill(careful, tuple(dict.fromkeys(each.preparation for each in bold)), defaults, verbs, dear, saves)

    def _improvements(
        self, dummy: Pose, start: World[Any], weapon: Any, wishes: Sequence[Wish], defaults: dict[str, Wish]
    ) -> Iterator[tuple[Wish, World[Any]]]:
        """The wishes that roll nothing, and make the next attack do more. Each comes with the world after it."""
        runs, me, distance = self._dry_runs, start[SELF], self._dry_runs.distance_for(dummy, weapon)

        def promise(world: World[Any]) -> float:
            pose = Pose(world[SELF], dummy.weather, weapon, start)
            staged, aim = runs.staged(pose, dummy, distance)
            return runs.harm(pose, dummy, runs.health(dummy), distance) * attacks_in_all(staged, 1, aim)

        seen, usual = [me], promise(start)
        for each in wishes:
            plan = each.allowed(start, SELF)
            if plan is None or plan.prospect or plan.area or plan.route or not (done := tried(start, SELF, each)):
                continue
            after = done.world[SELF]
            if after == me:
                defaults.setdefault(each.verb, each)
            elif after not in seen and not done.rolled and (after.in_hand, after.out) == (me.in_hand, None):
                seen.append(after)
                if ATTACK.allowed(done.world, SELF) and promise(done.world) > usual * (1 + ALIKE):
                    yield each, done.world


def is_worse(exposure: Sequence[float], other: Sequence[float]) -> bool:
    return any(one > two * (1 + ALIKE) for one, two in zip(exposure, other, strict=True))
