"""Making an attack: where from, at what price, and by which roll."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from hexmat.games.exp.actions import after_chore
from hexmat.games.exp.areas import AREA, area_check, area_covered, attack_area
from hexmat.games.exp.attack_table import attack_row
from hexmat.games.exp.blind import BlindShot, attack_blind, blind_check
from hexmat.games.exp.defence import defence, defence_topic
from hexmat.games.exp.harm import scale
from hexmat.games.exp.kilodie import (
    AttackRoll,
    after_attacking,
    attack_roll,
    check_position,
    diverted,
    land,
    sighted,
    sightless,
)
from hexmat.games.exp.persona import ExpWeapon, Persona, Stats
from hexmat.games.exp.weapons import out_of_reach, weapon_range
from hexmat.sdk import (
    Aim,
    Check,
    Lesson,
    Lines,
    Plan,
    Refusal,
    Rule,
    World,
    aim_label,
    attack_check,
    attack_notes,
    heeded,
    heeding,
    need_rounds,
    notices,
    personal,
    plan_attack,
    reveal,
    show,
    show_attack,
    show_damage,
    stats,
    status,
    with_occupant,
)

ATTACK_ROLL = Rule(
    "exp.attack",
    """
    title: The attack roll
    personal: [arc]
    rolls: true
    text: >-
      The kilodie, less penalties, plus Skilled (or Raw) and the weapon's accuracy, is capped at Max. Bonuses are added
      after that, and the result is at least 1. Adjustments change neither DEF nor the attack table. Each `attack` is
      one of the weapon's rolls for the unit. A hit with full auto (type F) lands several rounds, or none.
    ruling: >-
      Equalling DEF hits. The target must be in the attacker's front half. A Strike needs it adjacent, or two hexes away
      for a reach weapon, and no more than a hex above or below for each hex of reach. A vehicle uses the anthro table.
    settings:
      penalties: {value: roll, choices: [roll, defence],
        about: "Whether penalties come off the roll or are added to DEF."}
      ties_hit: {value: true, about: "Whether equalling DEF hits."}
      arc: {value: 90, max: 180, about: "Degrees to each side of its facing in which a persona can attack."}
      reach_adjacent: {value: false, about: "Whether a reach weapon can also strike an adjacent hex."}
      vertical_reach: {value: 1/1, max: 100,
        about: "Hexes above or below that a Strike reaches, for each hex of reach."}
      rolls: {value: {d: 2, e: 3, f: 5}, min: 1, about: "Rolls a unit for types D, E and F."}
      auto_hits: {value: 1d4-1, about: "Rounds landed by a hit with full auto."}
      auto_rounds: {value: 3, about: "Rounds used by each roll of full auto."}
      anthro:
        about: >-
          An anthro's Skilled for each point of an attribute, the base of its Max, and its Force for each point of STR.
        value:
          strike: {awe: 1.5, dex: 2.0, int: 1.5, str: 5.0, max: 625, force: 0.5}
          fling: {awe: 1.0, dex: 4.0, int: 1.0, str: 2.0, max: 650, force: 0.25}
          shoot: {awe: 1.0, dex: 9.0, int: 1.0, str: 1.0, max: 675, force: 0.0}
      vocations:
        about: Skilled for each level, and Raw as a percentage of Skilled.
        open: true
        value:
          mercenary: {level: 50, strike: 100, fling: 100, shoot: 100}
          knite: {level: 30, strike: 25, fling: 20, shoot: 30}
          nomad: {level: 30, strike: 25, fling: 25, shoot: 25}
          spie: {level: 30, strike: 25, fling: 25, shoot: 25}
          biologist: {level: 20, strike: 10, fling: 10, shoot: 25}
          mechanic: {level: 20, strike: 10, fling: 10, shoot: 25}
          veterinarian: {level: 20, strike: 10, fling: 10, shoot: 25}
          nothing: {level: 20, strike: 0, fling: 0, shoot: 0}
      alien:
        about: >-
          An alien's Raw is STR, DEX or INT plus level. Its Skilled is Raw times `skilled`, its Max starts from `max`,
          and its Force is `force` for each level.
        value:
          strike: {skilled: 10, max: 700, force: 1}
          fling: {skilled: 10, max: 750, force: 1}
          shoot: {skilled: 10, max: 800, force: 1}
      robot:
        about: >-
          A robot's Skilled for each point of an attribute, on top of (prime + level) times STR, DEX or INT. It has no
          Raw and no Max.
        value:
          strike: {awe: 0.0, dex: 5.0, int: 5.0, str: 0.0, force: 1.0}
          fling: {awe: 5.0, dex: 0.0, int: 0.0, str: 5.0, force: 0.5}
          shoot: {awe: 5.0, dex: 5.0, int: 0.0, str: 0.0, force: 0.0}
    """,
)
LAST_ATTACK = ATTACK_ROLL.keeps("unit", int)
"""The unit in which it last used a weapon that needs a rest."""
ATTACK_ROLL.on(status)(lambda world, me: [("attacks made", me.unit.attacks)])


@ATTACK_ROLL.on(notices)
@heeding(lambda world, me: heeded(world, sightless, me))
def lost_in_the_murk(world: World[Persona], looker: Persona, target: Persona) -> bool | None:
    for cell in world.cells(target):
        if not sightless(world, looker, cell):
            return None
    return False


@ATTACK_ROLL.on(stats)
def table_stats(world: World[Persona], me: Persona) -> Stats:
    table = {column: attack_row(world, me, column)._asdict() for column in ("strike", "fling", "shoot")}
    return *table[me.held.column if me.held else "strike"].items(), ("attack_table", table)


@ATTACK_ROLL.modifies("attack", order=-1)
def skill_and_accuracy(world: World[Persona], aim: Aim[Persona]) -> Lines:
    row = attack_row(world, aim.attacker, aim.weapon.column)
    return (row.skilled, "Skilled") if aim.weapon.skilled else (row.raw, "Raw"), (aim.weapon.accuracy, "accuracy")


@ATTACK_ROLL.on(check_position, order=1)
def within_reach_and_arc(world: World[Persona], aim: Aim[Persona]) -> None:
    book, me, weapon = world.book, aim.attacker, aim.weapon
    if weapon.area and not book.in_force(AREA.id):
        raise Refusal("exp.attack", f"the {weapon.name} cannot be used while {AREA.id} is off")
    if weapon.kind == "strike":
        _check_reach(world, aim, world.steps(me, aim.mark), max(1, weapon_range(book, me, weapon) or 1))
    if world.angle(me, aim.mark) > personal(world, "exp.attack.arc", me):
        bearing = world.grid.directions[world.direction_to(me, aim.mark)]
        raise Refusal("exp.attack", f"{aim_label(world, aim)} is not in front of {me.name}; turn towards {bearing}")


def _check_reach(world: World[Persona], aim: Aim[Persona], hexes: int, reach: int) -> None:
    name, weapon = aim_label(world, aim), aim.weapon.name
    nearest = 1 if world.book["exp.attack.reach_adjacent"] else min(reach, 2)
    if not nearest <= hexes <= reach:
        raise Refusal(
            "exp.attack", f"{name} is {world.ruleset.measure.words(hexes)} away, and the {weapon} strikes at {reach}"
        )
    if gap := out_of_reach(world, aim):
        raise Refusal("exp.attack", f"{name} is {gap:g} m above or below, out of the {weapon}'s reach")


def _positioned(world: World[Persona], aim: Aim[Persona], side: str | None) -> Aim[Persona]:
    """An attack on a hex is on whoever that side knows to be in it. A projectile aimed so is fired blind."""
    if aim.target is None and not aim.weapon.area:
        occupant = with_occupant(world, aim, side).target
        unseen = occupant is None or occupant.hidden
        aim = aim.but(target=occupant, blind=aim.blind or unseen or aim.weapon.projectile)
    check_position(world, aim)
    return aim


def _first_roll(world: World[Persona], aim: Aim[Persona]) -> AttackRoll | BlindShot:
    return blind_check(world, aim) if aim.blind else attack_roll(world, aim)


@ATTACK_ROLL.on(attack_check)
def check_of(world: World[Persona], aim: Aim[Persona]) -> Check[Any]:
    aim = _positioned(world, aim, world.viewer)
    if aim.weapon.area:
        return area_check(world, with_occupant(world, aim, world.viewer))
    return _first_roll(world, sighted(world, aim))


@ATTACK_ROLL.on(attack_notes)
def note_the_cap(world: World[Persona], aim: Aim[Persona], check: Check[Any]) -> Iterator[str]:
    roll = check.attack if isinstance(check, BlindShot) else check
    if isinstance(roll, AttackRoll) and roll.cap is not None:
        yield f"Before bonuses, the roll is capped at Max {roll.cap}."


@ATTACK_ROLL.on(plan_attack)
def plan(world: World[Persona], aim: Aim[Persona]) -> Plan:
    aim = _positioned(world, aim, aim.attacker.side)
    paid = _after_paying(world, aim)
    if not aim.weapon.area:
        _first_roll(world, aim := sighted(world, aim))

    def act() -> None:
        reveal(world, world.put(after_attacking(world, paid, aim).after_rolling("attack", "damage")))
        if aim.weapon.area:
            attack_area(world, aim)
        elif aim.target and isinstance(roll := _first_roll(world, aim), AttackRoll):
            if (turned := diverted(world, aim)) is not aim:
                roll = attack_roll(world, turned)
            _attack_aimed(world, turned, turned.target or aim.target, roll)
        else:
            attack_blind(world, aim)

    return Plan(act, area=partial(area_covered, world, aim) if aim.weapon.area else None)


def rolls_a_unit(world: World[Persona], me: Persona, weapon: ExpWeapon) -> int:
    rolls: int = weapon.rolls or world.book["exp.attack.rolls"].get(weapon.type, 1)
    return rolls if weapon.every > 1 else max(1, int(rolls * scale(world, "exp.body.attacks", me)))


def _after_paying(world: World[Persona], aim: Aim[Persona]) -> Persona:
    """The attacker with one of its rolls used, its weapon drawn and its ammunition spent."""
    book, me, weapon, now = world.book, aim.attacker, aim.weapon, world.state.round
    unit, rolls = me.unit, rolls_a_unit(world, me, weapon)
    if unit.attacks and (unit.weapon != weapon.name or unit.attacks >= rolls):
        raise Refusal("exp.attack", f"{me.name} has made its attack for this unit, with the {unit.weapon}")
    if not unit.attacks and (last := LAST_ATTACK.of(me)) is not None and now - last < weapon.every:
        raise Refusal("exp.attack", f"the {weapon.name} attacks only once in {weapon.every} units")
    if not me.has_ready(weapon):
        me = after_chore(me, "changing weapon").but(in_hand=weapon.name)
    if me.unit.chore and me.moves:
        raise Refusal("exp.action", f"{me.unit.chore} leaves {me.name} the move or the attack, and it has moved")
    rounds = book["exp.attack.auto_rounds"] if weapon.type == "f" else 1
    need_rounds(me, weapon, rounds, "exp.attack")
    me = me.after_firing(weapon, rounds).did(attacks=unit.attacks + 1, weapon=weapon.name)
    return LAST_ATTACK.put(me, now) if weapon.every > 1 else me


def _attack_aimed(world: World[Persona], aim: Aim[Persona], target: Persona, roll: AttackRoll) -> None:
    me = aim.attacker
    natural = world.roll(me, roll.dice, "attack")
    multiplier = roll.judge(natural)
    critical = multiplier and natural >= roll.critical
    verdict = "a critical hit" if critical else "a hit" if multiplier else "a miss"
    text = f"{me.name} attacks {target.name} with the {aim.weapon.name}: {roll.words(natural)}, {verdict}."
    rule = "exp.critical" if critical else "exp.attack"
    world.log(rule, text, me, target, modifiers=roll.modifiers, aim=world.grid.label(aim.cell))
    world.put(world[target.name].after_rolling("defence"))
    _show_numbers(world, aim, target)
    if multiplier:
        show_damage(world, me, aim.weapon, target, aim.weapon.damage)
        land(world, aim, target, roll.hit.times(multiplier).deal(world, me))


def _show_numbers(world: World[Persona], aim: Aim[Persona], target: Persona) -> None:
    me, weapon = aim.attacker, aim.weapon
    show_attack(world, me, weapon, target)
    key, row = "skilled" if weapon.skilled else "raw", attack_row(world, me, weapon.column)
    show(world, me, f"{weapon.column} table", Lesson({key: getattr(row, key), "force": row.force}), target)
    show(world, target, defence_topic(weapon), Lesson({"def": defence(world, target, weapon.column)}), me)
