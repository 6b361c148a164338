"""The options that an attack should carry. They are sifted in dry runs, and the best are put to the exact odds."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from hexmat.bots.tactical.dry_runs import FAR, NEAR, DryRuns, Options, Pose
from hexmat.bots.tactical.volleys import ALIKE, volleys
from hexmat.bots.tactical.wishes import ATTACK, FOE, SELF, choices
from hexmat.queries.best_attacks import attacks_in_all

_SHORTLIST = 3
_CLEAR = 16
"""In cells: beyond most blasts."""
_TOUGH = 0.7
"""Against a target that takes this share of what the figure's own twin would, every option is tried afresh."""


class Flourish(NamedTuple):
    options: Options
    times: float
    """How many attacks it makes of each."""
    price: float


class Flourishes:
    """A cache."""

    def __init__(self, dry_runs: DryRuns) -> None:
        self._dry_runs = dry_runs
        self._likely = lru_cache(1 << 14)(self._combine)
        self._singles = lru_cache(4096)(self._sift)
        self.spreading = lru_cache(1024)(self._naming_enemies)
        self._flourish = lru_cache(1 << 14)(self._cost)

    def worth_trying(self, dummy: Pose, weapon: str, target: Pose, distance: int) -> list[Flourish]:
        """A weapon with a blast is tried from about as far as it is to be used, since that may catch its user."""
        far = max(FAR, min(_CLEAR, distance)) if self._dry_runs.blast(dummy, weapon) else FAR
        return self._likely(dummy, self._dry_runs.at_rest(dummy, weapon), target, NEAR if distance <= 2 else far)

    def _naming_enemies(self, dummy: Pose) -> list[str]:
        """The options that name a further target."""
        world = self._dry_runs.turn_of(dummy)
        options = world.book.options("attack").items()
        return [name for name, option in options if FOE in choices(world, world[SELF], option.param)]

    def _combine(self, dummy: Pose, pose: Pose, target: Pose, distance: int) -> list[Flourish]:
        """The best set, the best single one, and the lone words that the dry run can say nothing about."""
        harm, health = self._dry_runs.harm, self._dry_runs.health(dummy)
        is_tough = harm(pose, target, health, distance) < _TOUGH * harm(pose, dummy, health, distance)
        singles, doubtful = self._singles(pose, target if is_tough else dummy, health, distance)
        plain = best = Flourish((), 1, 0)

        def value(each: Flourish | None) -> float:
            return self._value(pose, target, health, distance, each)

        ranked = sorted((each for each in singles if value(each) > value(plain) * (1 + ALIKE)), key=value, reverse=True)
        for single in ranked:
            if dict(best.options).keys().isdisjoint(dict(single.options)):
                both = self._flourish(pose, distance, best.options + single.options)
                best = both if both and value(both) > value(best) * (1 + ALIKE) else best
        return [*(each for each in dict.fromkeys([best, *ranked[:1]]) if each.options), *doubtful]

    def _sift(self, pose: Pose, target: Pose, health: int, distance: int) -> tuple[list[Flourish], list[Flourish]]:
        world, aim = self._dry_runs.staged(pose, target, distance)
        usual, doubtful, dull = self._dry_runs.harm(pose, target, health, distance), [], []
        better: list[tuple[float, Options]] = []
        for param in (option.param for option in world.book.options("attack").values()):
            for value in choices(world, aim.attacker, param) if param.kind not in ("figure", "target", "cell") else ():
                options = ((param.name, value),)
                hoped = Flourish(options, self._times(pose, distance, options), 0)
                if (harm := self._value(pose, target, health, distance, hoped)) > usual * (1 + ALIKE):
                    better.append((harm, options))
                elif param.kind == "flag" and harm in (0, usual):
                    doubtful.append(hoped)
                elif param.kind == "flag":
                    dull.append(options)
        for first, second in combinations([each.options for each in doubtful] + dull, 2):
            hoped = Flourish(both := first + second, self._times(pose, distance, both), 0)
            if (harm := self._value(pose, target, health, distance, hoped)) > usual * (1 + ALIKE):
                better.append((harm, both))
        priced = (self._flourish(pose, distance, each) for _, each in sorted(better, key=lambda each: -each[0]))
        legal = sorted(filter(None, priced), key=lambda each: -self._value(pose, target, health, distance, each))
        return legal[:_SHORTLIST], doubtful

    def _value(self, pose: Pose, target: Pose, health: int, distance: int, each: Flourish | None) -> float:
        if each is None:
            return 0.0
        line = (distance, 0, False, each.options) if each.options else (distance,)
        return self._dry_runs.harm(pose, target, health, *line) * each.times - each.price

    def _times(self, pose: Pose, distance: int, options: Options) -> float:
        counts = (self._dry_runs.staged(pose, pose, distance, options=each) for each in (options, ()))
        with_them, without = (attacks_in_all(world, 1, aim) for world, aim in counts)
        return with_them / without

    def _cost(self, pose: Pose, distance: int, options: Options) -> Flourish | None:
        """None if they cannot be paid for."""
        world = self._dry_runs.staged(pose, pose, distance)[0]
        found = [volleys(world, SELF, FOE, pose.weapon, (), ATTACK.adding(*each), 1) for each in (options, ())]
        if not all(found):
            return None
        return Flourish(options, self._times(pose, distance, options), found[0][0].price - found[1][0].price)
