"""Grenades and aerosols."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from typing import Any

from hexmat.games.exp.damage import ONCE, Hit
from hexmat.games.exp.kilodie import attack_roll, check_position, guarded, hit_with, is_spared, land, sightless
from hexmat.games.exp.persona import Persona
from hexmat.games.exp.scatter import Burst, Grenade, Marks, rings_round
from hexmat.games.exp.weapons import weapon_range
from hexmat.sdk import (
    HIT,
    Aim,
    Area,
    Body,
    Check,
    Cloud,
    Lines,
    Refusal,
    Rule,
    World,
    aim_label,
    attack_notes,
    believed,
    burst_in,
    heeding,
    modifiers,
    open_exposure,
    reaches,
    release,
    risk_to,
)

AREA = Rule(
    "exp.area",
    """
    title: Grenades and aerosols
    optional: true
    rolls: true
    text: >-
      A grenade is flung at a hex, and scatters on a miss. It hits everyone within its radius whom no wall shields,
      without Force. Grenades and aerosols can leave smoke or tear gas.
    ruling: >-
      An aerosol needs no roll, and fills the front hexes out to its range. A scattering grenade stops at walls, shut
      doors and obstacles. One can be thrown onto an obstacle no taller than its thrower, and bursts on top of it. Tear
      gas blinds the anthros and aliens in it. With this rule off, neither kind of weapon can be used.
    settings:
      defence: {value: 542, about: "The DEF of a hex."}
      scatter:
        about: The lowest attack roll for each kind of miss, how many hexes off it lands, and whether from the thrower.
        value:
          near: {from: 500, hexes: 1d3-1, thrower: false}
          wide: {from: 350, hexes: 1d3, thrower: false}
          wild: {from: 100, hexes: 1d4, thrower: false}
          slipped: {from: 10, hexes: 1d6, thrower: true}
          dropped: {from: 1, hexes: 1d4, thrower: true}
      burst_height: {value: 1.0, min: 0.05, max: 100,
        about: "The height in metres from which a grenade must see its victims."}
      aerosol_range: {value: 2, min: 1, max: 100, about: "The range of an aerosol that gives none."}
      cone: {value: 60, max: 180, about: "Degrees to each side that an aerosol fills."}
      lasts: {value: 5, min: 1, about: "Units that smoke and gas last, unless the weapon says otherwise."}
    """,
)


@AREA.modifies("defence")
def defence_of_a_hex(world: World[Persona], aim: Aim[Persona]) -> Lines:
    return [(world.book["exp.area.defence"], "DEF of a hex")] if aim.weapon.area else ()


@AREA.on(sightless)
@heeding(lambda world, me: None)
def in_tear_gas(world: World[Persona], looker: Persona, cell: int) -> bool | None:
    return bool((cloud := world.state.clouds.get(looker.cell)) and cloud.blinds and looker.sheet.organic) or None


@AREA.on(attack_notes)
def area_notes(world: World[Persona], aim: Aim[Persona], check: Check[Any]) -> list[str]:
    return ["The chance includes near misses that still catch the target."] if isinstance(check, Grenade) else []


@AREA.on(check_position, order=2)
def can_be_reached(world: World[Persona], aim: Aim[Persona]) -> None:
    if aim.weapon.area:
        open_exposure(world, aim)
    if aim.weapon.kind == "grenade":
        _check_landing(world, aim)
    elif aim.weapon.area and not any(_in_cone(world, aim, cell) for cell in world.cells(aim.mark)):
        raise Refusal(AREA.id, f"{aim_label(world, aim)} is outside the front hexes that the {aim.weapon.name} fills")


def area_check(world: World[Persona], aim: Aim[Persona]) -> Grenade | Burst:
    me, at_the_hex = aim.attacker, aim.but(target=None, blind=False)
    if aim.weapon.kind == "aerosol":
        lines = modifiers(world, "damage", at_the_hex)
        caught = _caught(world, aim, {me.cell})[me.cell]
        return Burst(ONCE, (caught,), guarded(world, aim, hit_with(world, aim, lines)), modifiers=lines)
    attack = attack_roll(world, at_the_hex, AREA.id)
    attack = dataclasses.replace(attack, hit=guarded(world, aim, attack.hit))
    both = rings_round(world, aim.cell, from_thrower=False), rings_round(world, me.cell, from_thrower=True)
    by_cell = _caught(world, aim, {cell for rings in both for ring in rings for cell in ring})
    from_mark, from_me = (tuple(tuple(map(by_cell.__getitem__, ring)) for ring in rings) for rings in both)
    return Grenade(attack, from_mark, from_me, is_spared(world.book, aim.target), modifiers=attack.modifiers)


def area_covered(world: World[Persona], aim: Aim[Persona]) -> Area:
    belief, label = believed(world), world.grid.label
    aim = aim.but(attacker=(me := belief[aim.attacker.name]), blind=False)
    is_thrown, others = aim.weapon.kind == "grenade", belief.fighters()
    risks = (risk_to(belief, me, each, area_check(belief, aim.but(target=each))) for each in others)
    return Area(
        tuple(map(label, sorted(_filled(belief, aim, aim.cell if is_thrown else me.cell)))),
        tuple(risk for risk in risks if risk.mean_damage),
        tuple(map(label, sorted(_strays(belief, aim.but(target=None))))),
    )


def _strays(world: World[Persona], aim: Aim[Persona]) -> set[int]:
    """Where it may land by any miss that this thrower can make."""
    check, cells = area_check(world, aim), set[int]()
    for miss in check.ways() if isinstance(check, Grenade) else ():
        if isinstance(miss, str):
            row = world.book["exp.area.scatter"][miss]
            rings = rings_round(world, aim.attacker.cell if row["thrower"] else aim.cell, row["thrower"])
            cells.update(*rings[1 : row["hexes"].most + 1])
    return cells


def _filled(world: World[Persona], aim: Aim[Persona], centre: int) -> list[int]:
    cells = world.grid.within(centre, _extent(world, aim))
    return [cell for cell in cells if _catching(world, aim, [centre], world.body_at(cell))]


def _caught(world: World[Persona], aim: Aim[Persona], centres: set[int]) -> dict[int, Marks]:
    striking = _catching(world, aim, centres, *(world.bodies(aim.target) if aim.target else [world.body_at(aim.cell)]))
    friends = (world.bodies(other) for other in world.fighters() if world.friends(aim.attacker, other))
    risky = {centre for friend in friends for centre in _catching(world, aim, centres, *friend)}
    return {cell: (HIT,) * (cell in striking) + ("friendly fire",) * (cell in risky) for cell in centres}


def _check_landing(world: World[Persona], aim: Aim[Persona]) -> None:
    """A grenade cannot come down in what stands taller than its thrower, and so burst on the far side of it."""
    board, grid, thrower = world.board, world.grid, world.body(aim.attacker)
    lift = thrower.height + max(0, thrower.feet - board.ground(aim.cell))
    shut = world.shut()
    ways_in = ((cell, grid.direction_to(cell, aim.cell)) for cell in grid.neighbours(aim.cell))
    if aim.cell != thrower.cell and all(board.obstruction(*way, shut, lift, cliffs=False) for way in ways_in):
        raise Refusal(AREA.id, f"what stands in {grid.label(aim.cell)} is too tall for the {aim.weapon.name} to clear")


def _extent(world: World[Persona], aim: Aim[Persona]) -> int:
    radius: int = aim.weapon.radius
    if aim.weapon.kind == "grenade":
        return radius
    return weapon_range(world.book, aim.attacker, aim.weapon) or 0


def _in_cone(world: World[Persona], aim: Aim[Persona], cell: int) -> bool:
    me = aim.attacker
    return not world.fills(me, cell) and world.angle(me, cell) <= world.book["exp.area.cone"]


def _catching(world: World[Persona], aim: Aim[Persona], centres: Iterable[int], *bodies: Body) -> set[int]:
    """The centres from which any of these bodies is in the area, with no wall to shield it."""
    extent, weapon = _extent(world, aim), aim.weapon
    if weapon.kind != "grenade":
        nozzle, ahead = world.bodies(aim.attacker), (body for body in bodies if _in_cone(world, aim, body.cell))
        filled = any(reaches(world, source, body, extent, weapon.pierces) for body in ahead for source in nozzle)
        return set(centres) if filled else set()
    steps, height = world.grid.steps, world.book["exp.area.burst_height"]
    near = [(cell, body) for body in bodies for cell in centres if steps(cell, body.cell) <= extent]
    return {cell for cell, body in near if reaches(world, burst_in(world, cell, height), body, extent, weapon.pierces)}


def attack_area(world: World[Persona], aim: Aim[Persona]) -> None:
    me, weapon, check = aim.attacker, aim.weapon, area_check(world, aim)
    centre, hit = _throw(world, aim, check) if isinstance(check, Grenade) else (me.cell, check.hit)
    harm = hit.deal(world, me)
    worth = f", for {harm.full} damage" if harm.full else ""
    if weapon.kind == "grenade":
        world.log(AREA.id, f"A {weapon.name} goes off in {world.grid.label(centre)}{worth}.")
    else:
        world.log(AREA.id, f"{me.name} sprays the {weapon.name}{worth}.", me)
    for victim in [other for other in world if other.on_map and _catching(world, aim, [centre], *world.bodies(other))]:
        land(world, aim, victim, harm)
    if weapon.smoke or weapon.tear_gas:
        until = world.state.round + (weapon.lasts or world.book["exp.area.lasts"]) - 1
        release(world, _filled(world, aim, centre), Cloud(weapon.smoke or "trace", until, weapon.tear_gas))


def _throw(world: World[Persona], aim: Aim[Persona], grenade: Grenade) -> tuple[int, Hit]:
    me, attack, mark = aim.attacker, grenade.attack, world.grid.label(aim.cell)
    natural = world.roll(me, grenade.dice, "attack")
    if isinstance(result := grenade.judge(natural), str):
        scatter, slipped = grenade.scatter(result), world.book["exp.area.scatter"][result]["thrower"]
        hexes = scatter.roll(world, me, "hexes of scatter")
        way = scatter.then(hexes).roll(world, me, "direction of scatter")
        centre = rings_round(world, me.cell if slipped else aim.cell, slipped)[hexes][way - 1]
        hit, verdict = scatter.hit, "a miss"
    else:
        centre, hit, verdict = aim.cell, attack.hit.times(result), "on the mark"
    text = f"{me.name} throws the {aim.weapon.name} at {mark}: {attack.words(natural)}, {verdict}."
    world.log(AREA.id, text, me, modifiers=grenade.modifiers, aim=mark)
    return centre, hit
