"""The order to attack."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from hexmat.engine.attacks import Aim
from hexmat.engine.figure import F, Figure, Shelter
from hexmat.engine.params import Param, enemy_names
from hexmat.engine.verbs import Plan, verb
from hexmat.engine.world import World
from hexmat.errors import Refusal


def need_known(world: World[F], side: str | None, figure: F) -> F:
    if side is not None and not world.knows(side, figure):
        if (last := world.state.knowledge[side].sightings.get(figure.name)) and not last.fighting:
            raise Refusal("board.hidden", f"{figure.name} was out of the fight when {side} last saw it")
        raise Refusal("board.hidden", f"{side} does not have {figure.name} in view; name a cell instead")
    if not figure.on_map:
        raise Refusal("board.arrivals", f"{figure.name} is not on the map")
    return figure


def aim_at(
    world: World[F], me: F, target: F | int, weapon: str | None, blind: bool, shelter: Shelter | None = None
) -> Aim[F]:
    """Without a weapon named: the one in hand, or else the figure's own body."""
    chosen = me.weapon(weapon) if weapon else me.usual_weapon
    if chosen is None:
        raise Refusal("board.improvise", f"{me.name} has no weapon in hand")
    if isinstance(target, int):
        return Aim(me, chosen, target, None, blind, shelter)
    if target.name == me.name:
        raise Refusal("board.turn", f"{me.name} needs a target other than itself")
    if not target.fighting and world.knows(world.viewer, target):
        raise Refusal("board.victory", f"{target.name} is not in the fight ({target.out})")
    return Aim(me, chosen, target.cell, target, blind, shelter)


def _targets(world: World[Any], me: Figure) -> Iterable[str]:
    """Enemies in view, and the cells in which others were last seen."""
    known = world.state.knowledge[me.side]
    lost = (last.cell for name, last in known.sightings.items() if last.fighting and name not in known.seen)
    return [*enemy_names(world, me), *map(world.grid.label, sorted(set(lost)))]


def weapon_names(world: World[Any], me: Figure) -> Iterable[str]:
    return [weapon.name for weapon in me.weapons]


ATTACK_PARAMS = (
    Param("target", "target", _targets),
    Param("weapon", "word", weapon_names, keyword="with", optional=True),
    Param("blind", "flag", keyword="blind", optional=True),
)


def checked_aim(world: World[F], me: F, target: F | int, weapon: str | None, blind: bool) -> Aim[F]:
    """The aim of an order. A figure can be named only while the attacker's side has it in view."""
    if not isinstance(target, int) and not world.knows(me.side, target):
        if world.viewer is None and target.fighting:  # The referee is told first of any plainer reason, such as a wall.
            world.rules.odds(world, aim_at(world, me, target, weapon, blind))
        need_known(world, me.side, target)
    return aim_at(world, me, target, weapon, blind)


def sighted(world: World[F], me: F, target: F, rule: str) -> Aim[F]:
    """The aim of an order to take aim. It suits weapons that say whether they are `ranged`."""
    if me.held is None or not me.held.ranged or target.name == me.name:
        raise Refusal(rule, f"{me.name} needs a ranged weapon in hand, and another figure to aim at")
    return Aim(me, me.held, need_known(world, me.side, target).cell, target)


@verb("attack", "board.cover", *ATTACK_PARAMS)
def attack(world: World[F], me: F, target: F | int, weapon: str | None, blind: bool) -> Plan:
    """Attack a figure, or a cell."""
    return world.rules.attack(world, checked_aim(world, me, target, weapon, blind))
