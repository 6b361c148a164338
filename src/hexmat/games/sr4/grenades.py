"""A grenade from the throw to the end of its fuse. It goes off in blasts.py."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace as changed
from functools import cache
from typing import Any

from msgspec import convert, json
from msgspec.structs import replace

from hexmat.games.sr4.attack.checks import AttackRoll, size_up
from hexmat.games.sr4.blasts import Blast, Burst
from hexmat.games.sr4.character import Character, SrWeapon
from hexmat.games.sr4.hooks import (
    after_count,
    diverted,
    is_at_the_ground,
    passes_in_turn,
    revised_aim,
    revised_attack,
    revised_plan,
)
from hexmat.games.sr4.initiative import count_of
from hexmat.games.sr4.pools import Test
from hexmat.games.sr4.scatter import bearing, rolled
from hexmat.games.sr4.throws import Direction, Spot, Throw
from hexmat.sdk import (
    Aim,
    Area,
    Param,
    Plan,
    Refusal,
    Rule,
    World,
    Zone,
    add_zone,
    arm,
    attack_notes,
    believed,
    blast_cells,
    burst_in,
    created,
    is_uncertain,
    match,
    perils,
    remove_zone,
    risk_to,
    timeliness,
    turn_started,
    zones_of,
)

GRENADE = Rule(
    "sr.grenade",
    """
    title: Grenades
    optional: true
    text: >-
      A weapon with `scatter` is aimed at a square, as in `attack C4 with frag grenade`, and one in sight is not blind
      fire. It always scatters: a direction on 1d6, and then some dice of metres, less for each hit. A wall stops it. It
      bursts on the same count of the next pass or at the turn's end, and at once if the order or the weapon says
      `airburst`. Hits add no damage.
      A launcher's `grenade` names the one in the catalogue that it is loaded with.
    ruling: >-
      An attack on a character is one on its square. A 1 scatters onward, and the rest clockwise by 60 degrees each, to
      the nearest square. It bursts as its count begins, before anyone acts on it. A glitch does nothing more. No source
      was found for the distances of scatter.
    settings:
      dice: {value: {standard: 1, aerodynamic: 2, launched: 3}, min: 1, max: 6, about: "The d6 of metres scattered."}
      per_hit: {value: {standard: 1, aerodynamic: 2, launched: 2}, min: 0, about: "The metres that a hit takes off."}
    """,
)
_MEANT_FOR = "meant for"
"""The option of an attack on a square, with the name of the figure whose odds are wanted, if any."""
_CLEAR = 10
"""In metres. Other sides see where a grenade lies, and not how far it reaches."""
_PAYLOAD = ("damage", "ap", "falloff", "radius", "smoke")


@GRENADE.on(created)
def with_launchers_loaded(world: World[Character], me: Character) -> Character:
    def loaded(weapon: SrWeapon) -> SrWeapon:
        if weapon.grenade is None:
            return weapon
        grenades = (name for name, row in world.ruleset.catalogue().items() if row.get("scatter"))
        load = arm(world.ruleset, match(weapon.grenade, grenades, "grenade", "weapons"))
        return replace(weapon, **{key: getattr(load, key) for key in _PAYLOAD})

    return me.but(weapons=tuple(map(loaded, me.weapons)))


@GRENADE.on(revised_aim)
def at_the_square(world: World[Character], aim: Aim[Character]) -> Aim[Character]:
    if not aim.weapon.scatter:
        return aim
    options = {_MEANT_FOR: aim.target.name if aim.target else "", **aim.options}
    return aim.but(target=None, blind=False, options=options)


@GRENADE.option(Param("airburst", "flag", keyword="airburst"))
def airburst(world: World[Character], aim: Aim[Character]) -> None:
    """Have the grenade burst as it arrives."""
    if not aim.weapon.scatter:
        raise Refusal(GRENADE.id, f"only a grenade can burst in the air, and the {aim.weapon.name} is not one")


def _bursts_at_once(aim: Aim[Character]) -> bool:
    return aim.weapon.airburst or "airburst" in aim.options


GRENADE.on(is_at_the_ground)(lambda world, aim: bool(aim.weapon.scatter) or None)
GRENADE.on(is_uncertain)(lambda world, aim: bool(aim.weapon.scatter) or None)


@GRENADE.on(timeliness)
def no_time_to_run(world: World[Character], aim: Aim[Character]) -> list[float]:
    """A player may ask it for any grenade. Bots do so only for a launcher, which is what can have an airburst link."""
    return [1.5] * ("airburst" in aim.options and aim.weapon.scatter == "launched" and not aim.weapon.airburst)


def _rays(world: World[Character], aim: Aim[Character]) -> list[list[int]]:
    """For each roll of the direction, the square that it lands in for each metre of scatter."""
    onward = bearing(world.grid, *world.nearest(aim.attacker, aim.cell))
    most = 6 * world.book["sr.grenade.dice"][aim.weapon.scatter]
    return [rolled(world, aim.cell, onward + 60 * turn, most) for turn in range(6)]


def _scatter(
    world: World[Character],
    aim: Aim[Character],
    rays: list[list[int]],
    victim: Character | None,
    friends: Sequence[Character] = (),
) -> Direction:
    """With no victim, or nothing but smoke, a hit is landing on the square."""
    harms = Blast(world, aim.attacker, aim.weapon, aim.cell).value_at(0) > 0

    @cache
    def spot(cell: int) -> Spot:
        blast = Blast(world, aim.attacker, aim.weapon, cell)
        resistance = blast.resistance(victim) if victim and blast.catches(victim) else None
        hit = resistance is not None if victim and harms else cell == aim.cell
        return Spot(hit, resistance, any(map(blast.catches, friends)), cell == aim.cell)

    return Direction(world.book["sr.grenade.dice"][aim.weapon.scatter], 0, tuple(tuple(map(spot, ray)) for ray in rays))


@GRENADE.on(revised_attack, order=50)
def throw(world: World[Character], check: AttackRoll, aim: Aim[Character]) -> AttackRoll:
    if not aim.weapon.scatter:
        return check
    friends = [each for each in world.fighters() if world.friends(aim.attacker, each)]
    scatter = _scatter(world, aim, _rays(world, aim), world.active(aim.options[_MEANT_FOR]), friends)
    per_hit = world.book["sr.grenade.per_hit"][aim.weapon.scatter]
    return Throw(check.pool, check.defence, check.resistance, False, scatter, per_hit, modifiers=check.modifiers)


@GRENADE.on(attack_notes)
def explain(world: World[Character], aim: Aim[Character], check: AttackRoll) -> Iterator[str]:
    if isinstance(check, Throw):
        yield f"{check.pool}. It scatters {check.scatter.count}d6 m, less {check.per_hit} m for each hit."
        if not _bursts_at_once(aim):
            yield "It bursts in the next pass, or as the turn ends. The odds suppose that nobody moves."


@GRENADE.on(revised_plan)
def with_its_area(world: World[Character], plan: Plan, aim: Aim[Character]) -> Plan:
    def area() -> Area:
        belief = believed(world)
        me, label = belief[aim.attacker.name], world.grid.label
        at_it = aim.but(attacker=me, target=None)
        check, rays, blast = size_up(belief, at_it), _rays(belief, at_it), Blast(belief, me, aim.weapon, aim.cell)
        assert isinstance(check, Throw)
        risks = (
            risk_to(belief, me, each, changed(check, scatter=_scatter(belief, at_it, rays, each)))
            for each in belief.fighters()
            if blast.value_at(0)
        )
        strays = tuple(map(label, sorted({cell for ray in rays for cell in ray})))
        return Area(tuple(map(label, blast.cells())), tuple(risk for risk in risks if risk.chance), strays)

    return plan._replace(area=area) if aim.weapon.scatter else plan


@GRENADE.on(diverted)
def land(world: World[Character], aim: Aim[Character], check: AttackRoll, result: Test) -> bool | None:
    if not isinstance(check, Throw):
        return None
    me, weapon, direction = aim.attacker, aim.weapon, check.scatter_after(result)
    turn = direction.roll(world, me, "direction of scatter")
    metres = direction.then(turn).roll(world, me, "metres of scatter")
    cell = _rays(world, aim)[turn][metres]
    name = weapon.grenade or ("grenade" if weapon.scatter == "launched" else weapon.name)
    way = f"scatters {metres} m, and lands" if metres else "lands"
    world.log(GRENADE.id, f"The {name} {way} in {world.grid.label(cell)}.", me)
    burst = Burst(me.name, weapon, cell, name)
    if _bursts_at_once(aim):
        world.push(burst)
    else:
        record = {"burst": json.decode(json.encode(burst)), "pass": world.clock.number, "count": count_of(world, me)}
        cells = tuple(Blast(world, me, weapon, cell).cells())
        add_zone(world, Zone(GRENADE.id, f"live {name}", cells, cell, me.side, record))
    return True


@GRENADE.on(perils)
def keep_clear(world: World[Character], me: Character) -> Iterator[tuple[int, float]]:
    for zone in zones_of(world, GRENADE.id):
        if zone.source is not None and "smoke" not in zone.name:
            for cell in blast_cells(world, burst_in(world, zone.source, 1), _CLEAR):
                yield cell, max(0, 1 - world.grid.distance(zone.source, cell) / _CLEAR)


def _due(world: World[Any], count: int, pass_ends: bool = False) -> Burst | None:
    """Take up the first grenade whose time has come."""
    now = world.clock.number
    for zone in zones_of(world, GRENADE.id):
        if not (record := zone.record):
            continue
        is_late = record["pass"] != now and (pass_ends or record["count"] >= count)
        if is_late or (pass_ends and now >= passes_in_turn(world)):
            remove_zone(world, zone)
            return convert(record["burst"], Burst)
    return None


GRENADE.on(after_count, order=10)(lambda world, count, pass_ends: _due(world, count, pass_ends))


@GRENADE.on(turn_started)
def before_the_first_phase(world: World[Character], me: Character) -> None:
    """Nothing is asked before the highest count of a pass."""
    world.push(*iter(lambda: _due(world, count_of(world, me)), None))
