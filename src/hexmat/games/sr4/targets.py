"""Shooting at several targets in a phase: one after another, with a split burst, or with two guns."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from hexmat.games.sr4 import numbers
from hexmat.games.sr4.attack.checks import size_up
from hexmat.games.sr4.attack.fire_modes import fire_mode, having_fired, need_rate_of_fire
from hexmat.games.sr4.attack.lines import AIMING
from hexmat.games.sr4.attack.orders import declare
from hexmat.games.sr4.character import Character, SrWeapon
from hexmat.games.sr4.hooks import attack_resolved, fired_as, paid_for_options
from hexmat.sdk import (
    HIT,
    Aim,
    Deed,
    Lines,
    Param,
    Payment,
    Refusal,
    Rule,
    World,
    aim_label,
    attack_notes,
    enemy_names,
    further_attacks,
    need_rounds,
    pay,
    sacrifices,
)

TARGETS = Rule(
    "sr.targets",
    """
    title: Several targets
    optional: true
    traits: [ambidextrous]
    text: >-
      Each further target in a phase costs dice, by the setting `sr.attack.shooter.extra-target`. A long or full burst
      can be split among targets within a metre of each other, as in `attack Grub also Rat lastly Snag`. Two one-handed
      guns fire for one Simple action, as in `attack Grub pair light pistol`, at one target or `also` at another. They
      split the pool, and lose their sights.
    ruling: >-
      Neighbouring squares are within a metre. A long burst splits into two short ones, and a full burst into a long and
      a short, or three short. Each is an attack of its own, with the recoil of those before it, and the odds list them
      in turn. Two guns fire single shots or short bursts. They split the smaller of their pools before modifiers, with
      any odd die to the first. The second is drawn like any weapon, and is in the off hand, which costs nothing with
      the trait `ambidextrous`.
    settings:
      one_handed:
        value: 150
        about: A gun is one-handed if it carries at most these metres, unless it is heavy or its skill is `longarms`.
    """,
)
OFF_HAND = TARGETS.keeps("off-hand", str)
"""The second gun that it has drawn."""
_SPLITS = {("long", 2): ("burst", "burst"), ("full", 2): ("long", "burst"), ("full", 3): ("burst",) * 3}
_FIRST_GUN = "sr.targets.first"
"""Among the options of a second gun's attack, the name of the first. A later share of a burst has the rule's id."""


@TARGETS.modifies("attack", order=-30)
def further_targets(world: World[Character], aim: Aim[Character]) -> Lines:
    if aim.weapon.ranged and (before := aim.attacker.firing.targets):
        others = len(set(before) - {aim_label(world, aim)})
        yield others * world.book["sr.attack.shooter.extra-target"], "another target in this phase"


# A split burst


def _later_targets(aim: Aim[Character]) -> list[str]:
    return [aim.options[key] for key in ("also", "lastly") if key in aim.options]


@TARGETS.option(Param("also", "word", enemy_names, keyword="also"))
def second_target(world: World[Character], aim: Aim[Character]) -> None:
    """A second target, for a long or full burst or a second gun."""
    if "pair" in aim.options and "lastly" not in aim.options:
        return
    later, mode = _later_targets(aim), fire_mode(aim.attacker, aim.weapon)
    if aim.target is None or (mode, 1 + len(later)) not in _SPLITS:
        raise Refusal(TARGETS.id, "a long burst can be split between two characters, and a full one among three")
    if len({aim.target.name, *later}) <= len(later):
        raise Refusal(TARGETS.id, "each share of a burst needs a target of its own")
    for one, other in pairwise([aim.target, *(world[name] for name in later)]):
        if world.steps(one, other) > 1:
            raise Refusal(TARGETS.id, f"{other.name} is more than a metre from {one.name}")
    need_rounds(aim.attacker, aim.weapon, world.book["sr.attack.bursts"][mode], TARGETS.id)


@TARGETS.option(Param("lastly", "word", enemy_names, keyword="lastly"))
def third_target(world: World[Character], aim: Aim[Character]) -> None:
    """A third target, for a full burst."""
    if "also" not in aim.options:
        raise Refusal(TARGETS.id, "a third target needs a second, named with: also")


def _shares(aim: Aim[Character]) -> tuple[str, ...]:
    return _SPLITS.get((fire_mode(aim.attacker, aim.weapon), 1 + len(_later_targets(aim))), ())


@TARGETS.on(fired_as)
def own_share(world: World[Character], aim: Aim[Character]) -> str | None:
    return next(iter(_shares(aim)), None) if "also" in aim.options else aim.options.get(TARGETS.id)


# Two guns


def _is_one_handed(world: World[Character], weapon: SrWeapon) -> bool:
    unwieldy = weapon.thrown or weapon.heavy or weapon.area or weapon.innate or weapon.skill == "longarms"
    return weapon.ranged and not unwieldy and weapon.ranges[-1] <= world.book["sr.targets.one_handed"]


def _handguns(world: World[Character], me: Character) -> list[str]:
    guns = [weapon.name for weapon in me.weapons if _is_one_handed(world, weapon)]
    return guns if len(guns) > 1 else []


@TARGETS.option(Param("pair", "word", _handguns, keyword="pair"))
def second_gun(world: World[Character], aim: Aim[Character]) -> None:
    """Fire this gun too, in the same action. The two split the pool."""
    me, guns = aim.attacker, _handguns(world, aim.attacker)
    if aim.weapon.name not in guns or aim.weapon.name == aim.options["pair"]:
        raise Refusal(TARGETS.id, f"{me.name} needs two different one-handed guns")
    if any(fire_mode(me, gun) not in ("single", "burst") for gun in _both_guns(aim)):
        raise Refusal(TARGETS.id, "two guns fire only single shots or short bursts")


def _both_guns(aim: Aim[Character]) -> list[SrWeapon]:
    other = aim.options.get("pair") or aim.options.get(_FIRST_GUN)
    gun = aim.attacker.weapon(other) if other else None
    return [aim.weapon, gun] if gun else []


@TARGETS.modifies("attack", order=-95)
def split_pool(world: World[Character], aim: Aim[Character]) -> Lines:
    if not (aim.options and (guns := _both_guns(aim))):
        return
    book, me, weapon, is_first = world.book, aim.attacker, aim.weapon, "pair" in aim.options
    pools = [numbers.attack_pool(book, me.sheet, gun) for gun in guns]
    yield (min(pools) + is_first) // 2 - pools[0], "the pool is split between two guns"
    if weapon.sight:
        yield -book["sr.attack.sights"][weapon.sight], f"no {weapon.sight} with two guns"
    if not (is_first or weapon.off_hand or me.has_trait("ambidextrous")):
        yield book["sr.attack.shooter.off-hand"], "off hand"


# The attacks that follow the first


def _following(world: World[Character], aim: Aim[Character]) -> Iterator[Aim[Character]]:
    """Each keeps what other rules have noted about the first, by their ids."""
    me, later = world[aim.attacker.name], _later_targets(aim)
    noted = {key: value for key, value in aim.options.items() if "." in key}
    if "pair" in aim.options:
        name = later[0] if later else aim.target and aim.target.name
        target, gun = world.active(name) if name else None, me.weapon(aim.options["pair"])
        if gun and (target or not name):
            options = {**noted, _FIRST_GUN: aim.weapon.name}
            yield Aim(me, gun, target.cell if target else aim.cell, target, aim.blind, options=options)
        return
    for name, share in zip(later, _shares(aim)[1:], strict=False):
        if target := world.active(name):
            yield Aim(me, aim.weapon, target.cell, target, aim.blind, options={**noted, TARGETS.id: share})


def _has_more(aim: Aim[Character]) -> bool:
    return "also" in aim.options or "pair" in aim.options


@TARGETS.on(paid_for_options)
def pay_for_the_rest(world: World[Character], payment: Payment[Character], aim: Aim[Character]) -> Payment[Character]:
    for later in _following(world, aim) if _has_more(aim) else ():
        need_rate_of_fire(later.attacker, later.weapon)
        size_up(world, later)
    if (gun := aim.options.get("pair")) in (None, OFF_HAND.of(payment.figure)):
        return payment
    me, costs = pay(world, OFF_HAND.put(payment.figure, gun), Deed("ready", f"readying the {gun}"))
    return Payment(me, (*costs, *payment.costs))


@TARGETS.on(attack_resolved)
def fire_the_rest(world: World[Character], aim: Aim[Character]) -> None:
    if _has_more(aim):
        attacks = [declare(world, later, world[aim.attacker.name]) for later in _following(world, aim)]
        world.push(*(task for attack in attacks for task in attack.with_defence(world)))


@TARGETS.on(further_attacks)
def as_they_would_follow(
    world: World[Character], aim: Aim[Character]
) -> Iterator[tuple[World[Character], Aim[Character]]]:
    after, last = world, aim
    for later in _following(world, aim) if _has_more(aim) else ():
        after = after.scratch()
        me = after.put(AIMING.put(having_fired(after, last), None))
        if last.target:
            after.update(last.target, defences=last.target.defences + 1)
        last = later.but(attacker=me, target=later.target and after[later.target.name])
        yield after, last


@TARGETS.on(attack_notes)
def what_follows(world: World[Character], aim: Aim[Character], check: object) -> Iterator[str]:
    for after, later in as_they_would_follow(world, aim):
        with suppress(Refusal):
            marks, boxes = size_up(after, later).odds()
            mean = float(sum(amount * chance for amount, chance in boxes.items()))
            unhurt = ", if still unhurt" * (aim_label(world, later) == aim_label(world, aim))
            odds = f"{float(marks.get(HIT, 0)):.1%} to hit, for {mean:.1f} on average{unhurt}"
            yield f"Then {aim_label(world, later)} is attacked with the {later.weapon.name}: {odds}."


TARGETS.on(sacrifices)(lambda world, aim: ["the second gun's rounds"] * ("pair" in aim.options))
