"""What all attacks share: the hooks by which rules make one, and its odds."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, NamedTuple

from hexmat.board import Grid
from hexmat.errors import Refusal
from hexmat.model.actions import Plan
from hexmat.model.attacks import Aim, Odds
from hexmat.model.figure import F, Figure
from hexmat.model.modifiers import Part
from hexmat.model.sheets import Weapon
from hexmat.model.tasks import Task
from hexmat.perception.cover import aim_label, exposure, firing_line
from hexmat.rules.checks import HIT, Check, Forecast
from hexmat.rules.hooks import collection, event, first_answer, replaceable, unanswered
from hexmat.rules.world import World

ARCS = ("front", "side", "back")


class Arc(NamedTuple):
    toward: int
    degrees: int

    def covers(self, grid: Grid, origin: int, cell: int) -> bool:
        return 2 * grid.angle_between(origin, self.toward, cell) <= self.degrees


@replaceable
def attack_check(world: World[Any], aim: Aim[Any], /) -> Check[Any]:
    """An attack's first roll, with every line of it, whether or not the attacker has an action left.

    It and the checks that follow mark a `HIT`, and come to the damage. It refuses what cannot be done from here.
    """
    unanswered(world, "attack_check")


@collection
def attack_notes(world: World[Any], aim: Aim[Any], check: Any, /) -> Iterable[str]:
    """Sentences to show beside the odds of that check."""
    return ()


@collection
def attack_chances(world: World[Any], aim: Aim[Any], check: Any, /) -> Iterable[tuple[str, Fraction]]:
    """Named chances to show beside those odds, from rolls that the attack calls for and that do not decide it."""
    return ()


@collection
def further_attacks(world: World[Any], aim: Aim[Any], /) -> Iterable[tuple[World[Any], Aim[Any]]]:
    """Those that its options add to the same order, each in a world in which the ones before it have done no harm."""
    return ()


@replaceable
def plan_attack(world: World[Any], aim: Aim[Any], /) -> Plan:
    """Pay for an attack, and roll it. List its modifiers as the plan acts, since till then secrets are left out."""
    unanswered(world, "plan_attack")


@event
def allow_attack(world: World[Any], attacker: Any, /) -> None:
    """Raise a Refusal if the figure may make no attack at all. Ask this before offering a reaction."""


@first_answer
def why_defenceless(world: World[Any], figure: Any, /) -> Refusal | None:
    """The rule that has taken away the figure's defence, if one has. The ruleset says what that means."""
    return None


@event
def attack_made(world: World[Any], attacker: Any, /) -> None:
    """The figure has given the order to attack in its own turn."""


@event
def attack_landed(world: World[Any], aim: Aim[Any], /) -> None:
    """The ruleset tells of this when an attack has got past any defence. The aim is as it was before the damage."""


@first_answer
def watching(world: World[Any], figure: Any, /) -> Arc | None:
    """The arc that it is plainly covering with a held attack, if any. Whoever sees the figure sees this."""
    return None


@first_answer
def arc_of(world: World[Any], figure: Any, cell: int, /) -> str:
    """Which of the `ARCS` of a figure a cell lies in."""
    angle = 0 if world.fills(figure, cell) else world.angle(figure, cell)
    return "front" if angle < 90 or (angle == 90 and world.grid.is_hex) else "side" if angle <= 150 else "back"


def check_options(world: World[F], aim: Aim[F], on: Part = "attack") -> None:
    for name, option in world.book.options(on).items() if aim.options else ():
        if name in aim.options:
            option.check(world, aim)


def checked_attack(world: World[F], aim: Aim[F]) -> Check[Any]:
    allow_attack(world, aim.attacker)
    return attack_check(world, aim)


def attack_odds(world: World[F], aim: Aim[F]) -> Odds:
    """The exact chances of an attack from where things stand."""
    check = checked_attack(world, aim)
    marks, damage = check.odds()
    return Odds(
        attacker=aim.attacker.name,
        target=aim_label(world, with_occupant(world, aim, world.viewer)),
        weapon=aim.weapon.name,
        hit=marks.get(HIT, Fraction(0)),
        modifiers=check.modifiers,
        damage=dict(damage),
        chances={mark: chance for mark, chance in marks.items() if mark != HIT}
        | dict(attack_chances(world, aim, check)),
        notes=tuple(attack_notes(world, aim, check)),
    )


def attack_forecast(world: World[F], aim: Aim[F]) -> Forecast[float]:
    """The same with no fractions or notes, for bots."""
    return checked_attack(world, aim).forecast()


class _WithOptions(Task, frozen=True, kw_only=True):
    options: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies it.)


class DeclaredAttack(_WithOptions, frozen=True):
    """An attack that has been paid for and not yet rolled, so that others can get in before it."""

    figure: str
    weapon: str
    cell: int
    target: str | None
    blind: bool

    def aim(self, world: World[F]) -> Aim[F] | None:
        """As things stand now. None if the attacker, its weapon or its target has gone in the meantime."""
        me, target = world.active(self.figure), world.active(self.target) if self.target else None
        if me is None or (weapon := me.weapon(self.weapon)) is None or (self.target and target is None):
            return None
        return Aim(me, weapon, target.cell if target else self.cell, target, self.blind, options=self.options)

    def lapse(self, world: World[F], refusal: Refusal) -> None:
        """Whatever got in before it has made it impossible."""
        world.confide(refusal.rule, f"{self.figure}'s attack comes to nothing: {refusal.reason}.", world[self.figure])


def with_occupant(world: World[F], aim: Aim[F], side: str | None) -> Aim[F]:
    """An attack on a cell, turned into a blind attack on whoever `side` knows to be in it."""
    if aim.target:
        return aim
    inside = (other for other in world.known(side) if world.fills(other, aim.cell) and other.name != aim.attacker.name)
    return aim.but(target=next(inside, None), blind=True)


def on_landing(world: World[F], aim: Aim[F]) -> Aim[F] | None:
    """The attack on whoever is really there, known to the attacker or not. None if nobody is, or nothing shows."""
    aim = with_occupant(world, aim, None)
    return aim if aim.target and exposure(world, aim).cover < 1 else None


def in_the_way(world: World[F], aim: Aim[F], weight: Callable[[F], int]) -> list[F]:
    """The figures between attacker and target that the attacker's side knows of, nearest first.

    Where the line runs along an edge, the side that weighs less counts.
    """
    left, right = world.grid.lines(*firing_line(world, aim))
    between, ends = {*left[:-1], *right[:-1]}, (aim.attacker.name, aim.target.name if aim.target else None)
    there = [
        other
        for other in world.state.figures.values()
        if (other.cell in between if other.sheet.footprint == 1 else _lies_across(world, other, between, ends))
    ]
    near = there and [other for other in there if other.fighting and world.knows(aim.attacker.side, other)]
    if not near:
        return []
    lines = [
        list({other.name: other for cell in line[:-1] for other in near if world.fills(other, cell)}.values())
        for line in dict.fromkeys((left, right))
    ]
    return lines[0] if len(lines) == 1 else min(lines, key=lambda line: sum(map(weight, line)))


def _lies_across(world: World[F], large: F, line: set[int], ends: tuple[str | None, ...]) -> bool:
    return large.name not in ends and not line.isdisjoint(world.cells(large))


def need_rounds(figure: Figure, weapon: Weapon, rounds: int, rule: str) -> None:
    if weapon.rounds is not None and weapon.rounds < rounds:
        raise Refusal(rule, f"{figure.name}'s {weapon.name} needs {rounds} in it, has {weapon.rounds}")
