"""What a figure can do along every grade of line.

Each weapon's odds against an ordinary figure are measured in dry runs at a few distances, in the open and behind cover,
and the grades in between are interpolated. A volley, and a particular target, each scale that by a ratio of their own.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hexmat.board.records import Records, record
from hexmat.bots.tactical.dry_runs import FAR, FARTHEST, NEAR, DryRuns, Pose
from hexmat.bots.tactical.lines_of_fire import DISTANCES, GRADES, Line
from hexmat.bots.tactical.routines import Routine, Routines
from hexmat.bots.tactical.volleys import RANGES, Volley
from hexmat.bots.tactical.wishes import SELF

Scores = NDArray[np.float64]

_MARKS = (NEAR, 2, 4, FAR, 12, 20, 35, FARTHEST)
_REMOTE = 50
_COVER = 70
_MUST_MOVE = 0.88
"""The share of a threat that counts when the enemy must move to make it."""
_LOOMING = 0.15
"""The share that counts of one that it needs more turns to make."""
_UNSEEN = 0.9
_DELAY = 0.5
"""What an attack is still worth when a line must first be found, and for each turn that it takes to get there."""
_TURNS_AHEAD = 4

_ATTACK: Final = record(float64="price past_a_figure")
_LINES: Final = [Line.of(grade) for grade in range(GRADES)]
_DISTANCE, _COVERED, _IS_BEHIND = np.array(_LINES).T
_BAND: Final = np.searchsorted(DISTANCES, _DISTANCE)
_IN_THE_OPEN: Final = [Line(distance, 0).grade for distance in DISTANCES]
_GAPS: Final = np.subtract.outer(DISTANCES, DISTANCES)


def range_of(distance: int) -> int:
    """The place among `RANGES` of the one that stands for a distance."""
    return 0 if distance <= 2 else 1 if distance <= 12 else 2


_RANGE: Final = np.array([range_of(line.distance) for line in _LINES])


class Attacks(NamedTuple):
    """A row for each volley of some routines, and then one for each weapon: the best that it could come to do."""

    volleys: list[tuple[Routine, Volley]]
    weapons: list[str]
    terms: Records
    harms: Scores
    """To an ordinary figure, in shares of the attacker's health, with a column for each grade."""
    slow: list[Any]
    """The weapons that cannot be used in two turns running, loaded or not."""
    most: int
    """The attacks in its longest volley."""
    blasts: dict[str, int]
    """The weapons that cover an area, and how far from the target."""

    def rows_of(self, routine: Routine) -> list[tuple[int, Volley]]:
        """For one of the figure's repertoire."""
        return [(row, volley) for row, (each, volley) in enumerate(self.volleys) if each.number == routine.number]

    def as_far_as(self, row: int, harm: float) -> int:
        """The distance at which a row does so little in the open, which stands in for whatever else hinders it."""
        in_the_open = self.harms[row].take(_IN_THE_OPEN).tolist()
        return max([at for at, usual in zip(DISTANCES, in_the_open, strict=True) if usual >= harm], default=NEAR)

    @property
    def might(self) -> float:
        """The most that it can soon do."""
        return float(self.harms[:, _IN_THE_OPEN[3]].max(initial=0))


class Threats(NamedTuple):
    """The worst that an enemy is likely to do to a figure at rest in its next turn, by grade."""

    by_kind: Scores
    """By a blow, and by a shot."""
    worst: list[float]
    charge: int
    """From how far it can come to blows in one turn, if that is its best attack there. Otherwise 0."""
    from_behind: float
    """How much more it would do from right behind the figure."""


class DamageTables:
    """A cache, for every fight on one stage."""

    def __init__(self, dry_runs: DryRuns, routines: Routines) -> None:
        self._runs = dry_runs
        self.attacks = lru_cache(256)(lambda me: self._tabulate(me, routines.of(me).routines))
        self.might = lru_cache(256)(lambda me: self.attacks(me).might * dry_runs.health(me))
        self.factors = lru_cache(4096)(lambda me, *target: self._ratios(me, self.attacks(me), *target))
        """For a figure, a target, a range and a health, what to multiply each row of its attacks by."""
        self.threats = lru_cache(4096)(self._threats)
        self._expected = lru_cache(1024)(lambda enemy: self._tabulate(enemy, routines.typical(enemy)))
        self._profile = lru_cache(1024)(self._measure)

    def boost(self, dummy: Pose, volley: Volley, against: Pose, distance: int) -> float:
        """How many times more the volley does than one plain attack by a figure in that pose."""
        harm = self._runs.usual_harm
        for at in (*[_REMOTE] * (distance > _REMOTE * 0.7), *RANGES[range_of(distance) :: -1]):
            if once := harm(dummy, against, at):
                return volley.thrift * sum([harm(dummy, pose, at) for pose in volley.poses]) / once
        return volley.thrift * len(volley.poses)

    def _tabulate(self, dummy: Pose, routines: Sequence[Routine]) -> Attacks:
        volleys = [(routine, volley) for routine in routines for volley in routine.volleys]
        weapons = [volley.weapon.name for _, volley in volleys]
        later = list(dict.fromkeys(weapons))
        harms, terms = np.zeros((len(volleys) + len(later), GRADES)), np.zeros(len(volleys) + len(later), _ATTACK)
        stride = max([1, *(routine.stride for routine, _ in volleys)])
        for row, (routine, volley) in enumerate(volleys):
            rest = self._runs.at_rest(dummy, volley.weapon.name)
            profile, past_a_figure = self._profile(dummy, rest)
            ranges = RANGES[: _RANGE[profile > 0].max(initial=0) + 1]
            boosts = np.array([self.boost(dummy, volley, rest, at) for at in ranges])
            harms[row], terms[row] = profile * boosts.take(_RANGE, mode="clip"), (volley.price, past_a_figure)
            if not (routine.bold or routine.lingers):
                best = harms[len(volleys) + later.index(volley.weapon.name)]
                np.maximum(best, _to_come(harms[row] - volley.price, routine.stride, stride), out=best)
        used = {each.weapon.name: each for _, each in volleys if not each.rounds}.values()
        slow = [each.weapon for each in used if not self._is_soon_ready(dummy, each)]
        most = max([1, *(len(each.poses) for _, each in volleys)])
        blasts = {weapon: radius for weapon in later if (radius := self._runs.blast(dummy, weapon))}
        return Attacks(volleys, weapons + later, terms, harms, slow, most, blasts)

    def _is_soon_ready(self, dummy: Pose, volley: Volley) -> bool:
        return self._runs.can_attack(dummy, volley.world[SELF], volley.weapon, volley.world.state.round + 1)

    def _measure(self, dummy: Pose, rest: Pose) -> tuple[Scores, float]:
        """One plain attack along each grade, and the share that is left of it with a friend in the way."""
        target, health = self._runs.ordinary(dummy), self._runs.health(dummy)

        def harm(*line: object) -> float:
            return self._runs.harm(rest, target, health, *line)

        marks: list[float] = []
        for mark in _MARKS:
            marks.append(0.0 if marks and not marks[-1] and mark > FAR else harm(mark))
        shares, past_a_figure = np.ones((2, 2)), 1.0
        for place, at in enumerate((NEAR, FAR)):
            if plain := harm(at):
                shares[:, place:] = [[harm(at, _COVER) / plain], [harm(at, 0, True) / plain]]
        if plain := harm(FAR):
            past_a_figure = harm(FAR, 0, False, (), True) / plain
        covered, behind = shares.take(_RANGE, axis=1, mode="clip")
        profile = np.interp(_DISTANCE, _MARKS, marks) * np.where(_IS_BEHIND, behind, 1)
        return profile * np.maximum(0, 1 - (1 - covered) * _COVERED / _COVER) * (_COVERED < 100), past_a_figure

    def _ratios(self, dummy: Pose, attacks: Attacks, target: Pose, range_: int, health: int) -> Scores:
        runs = self._runs

        def ratio(weapon: str) -> float:
            rest = runs.at_rest(dummy, weapon)
            for at in (*RANGES[range_::-1], FAR):
                if usual := runs.harm(rest, runs.ordinary(dummy), runs.health(dummy), at):
                    return runs.harm(rest, target, health, at) / usual
            return 0.0

        ratios = {weapon: ratio(weapon) for weapon in set(attacks.weapons)}
        return np.array([ratios[weapon] for weapon in attacks.weapons], np.float64)

    def _threats(self, enemy: Pose, me: Pose, range_: int, health: int) -> Threats:
        attacks = self._expected(enemy)
        harms = attacks.harms * self._ratios(enemy, attacks, me, range_, health)[:, None]
        by_kind, looming = np.zeros((2, GRADES)), np.zeros(GRADES)
        for row, (harm, weapon) in enumerate(zip(harms, attacks.weapons, strict=True)):
            is_shot = attacks.harms[attacks.weapons.index(weapon), _IN_THE_OPEN[3]] > 0
            if row < len(attacks.volleys):
                stride, kind = attacks.volleys[row][0].stride, by_kind[int(is_shot)]
                harm = (harm[_approached(stride)] - attacks.terms["price"][row]) * (_MUST_MOVE if stride else 1)
                np.maximum(kind, harm, out=kind)
            elif not is_shot:
                np.maximum(looming, _LOOMING * harm, out=looming)
        charge = int(_DISTANCE[(by_kind[0] > by_kind[1]) & (_COVERED == 0)].max(initial=0))
        np.maximum(by_kind[0], looming, out=by_kind[0])
        ahead, behind = (harms[:, Line(1, 0, behind).grade].max(initial=0) for behind in (False, True))
        return Threats(by_kind, by_kind.max(axis=0).tolist(), charge, float(behind - ahead))


def _to_come(harm: Scores, stride: int, longest: int) -> Scores:
    """From each grade, the best of the attacks that it could close to make. Each counts for less the later it is."""
    turns = np.maximum(0, _GAPS - stride) / longest
    delayed = harm[_IN_THE_OPEN] * _DELAY**turns * ((_GAPS >= 0) & (turns <= _TURNS_AHEAD))
    return np.asarray(delayed.max(axis=1)[_BAND] * np.where(_COVERED == 100, _UNSEEN, 1))


@cache
def _approached(stride: int) -> NDArray[np.int64]:
    """Each grade after a move along the line. The nearer that the mover comes, the more cover it can get round."""

    def after(line: Line) -> Line:
        left = max(1, line.distance - stride)
        return Line(left, min(line.cover, 0 if left == 1 else 50 if left <= stride else _COVER))

    return np.array([(after(line) if stride else line).grade for line in _LINES])
