"""Measures of one figure's position, by which deeds are appraised."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from hexmat.bots.tactical.dry_runs import is_spent, worth
from hexmat.bots.tactical.manners import Manner, adopt
from hexmat.bots.tactical.volleys import volleys
from hexmat.bots.tactical.wishes import SELF, tried, wish
from hexmat.errors import HexmatError
from hexmat.model.attacks import Aim
from hexmat.play.attacks import attack_forecast
from hexmat.play.pathfinding import Pathfinder
from hexmat.play.routes import Traveller
from hexmat.play.turns import pretend_turn
from hexmat.rules.world import World

_DELAY = 0.5
"""What an attack is still worth for having to close first, and for each turn that this takes."""
_LOADED, _FULL = 0.25, 0.05
"""What it is worth to have a round in a weapon, and to have them all."""
_ARMS_TRIED = 3


def offence(world: World[Any], attacker: str, target: str, health: int) -> float:
    """The best attack that it could make with a ready weapon from where it is, or else after closing."""
    me, foe, grid = world[attacker], world[target], world.grid
    if foe.hidden and not world.friends(me, foe) and foe.side == (world.viewer or SELF):
        return 0.0
    if here := _best_attack(world, me, foe, health):
        return here
    stride = move_left(world, attacker)
    places = (cell for cell in grid.neighbours(foe.cell) if not (world.board.is_solid(cell) or world.occupants(cell)))
    place = min(places, key=lambda cell: grid.distance(me.cell, cell), default=None)
    if not stride or place is None or world.steps(me, foe) == 1:
        return 0.0
    steps = grid.steps(me.cell, place)
    share: float = _DELAY ** (steps / stride + 0.5 * (steps > 1))
    return share * _best_attack(world, me.but(cell=place), foe, health)


def _best_attack(world: World[Any], me: Any, foe: Any, health: int) -> float:
    me = world.put(me.but(facing=world.direction_to(me, foe)) if world.steps(me, foe) and not me.is_large else me)
    ready = [each for each in me.arms if me.has_ready(me.carried(each)) and me.carried(each).rounds != 0]
    best = 0.0
    for weapon in sorted(ready, key=lambda weapon: me.carried(weapon).name != me.in_hand)[:_ARMS_TRIED]:
        if best and me.carried(weapon).name != me.in_hand:
            break
        with suppress(HexmatError):
            best = max(best, worth(attack_forecast(world, Aim(me, weapon, foe.cell, foe)), health))
    return best


def pace(world: World[Any], attacker: str, target: str) -> int:
    """How many attacks it could make in its next turn."""
    world = at_its_turn(world, attacker)
    world.viewer = None
    weapon = world[attacker].usual_weapon
    return max(1, len(volleys(world, attacker, target, weapon, ()))) if weapon else 1


def at_its_turn(world: World[Any], name: str) -> World[Any]:
    world = world.scratch()
    pretend_turn(world, world[name])
    return world


def move_left(world: World[Any], name: str) -> float:
    """In cells of open ground."""
    return Traveller(world, world[name], world[name].side).left / world.ruleset.measure.ticks


def reach(world: World[Any], name: str, gaits: tuple[str, ...]) -> list[int]:
    """The cells that it could get to in its next turn, as it goes now or in one of these gaits."""
    later, cells = at_its_turn(world, name), [world[name].cell]
    for gait in (None, *gaits):
        with suppress(HexmatError):
            ready = adopt(later, name, Manner(gait))[0]
            traveller = Traveller(ready, ready[name], ready[name].side)
            cells += Pathfinder(traveller).spread(traveller.left)[0].tolist()
    return cells


def is_wedged(world: World[Any], figure: Any) -> bool:
    """Whether it could never move again, as a long figure may not with its head in a corner."""
    alone = world.scratch()
    alone.state.figures = {figure.name: figure}
    return world.footprint(figure).swings and set(reach(alone, figure.name, ())) == {figure.cell}


def led_by(world: World[Any], leader: str, goal: int) -> World[Any] | None:
    """After that figure, in its next turn, has made for a cell. None if it can get no nearer."""
    world = at_its_turn(world, leader)
    world.viewer = None
    return done.world if (done := tried(world, leader, wish("toward", target=goal))) else None


def alike(one: Any, other: Any) -> bool:
    return bool(one.but(journey=0) == other.but(journey=0))


def bearing(figure: Any) -> tuple[Any, ...]:
    return figure.conditions, figure.stance, figure.in_hand, figure.hidden


def air(world: World[Any]) -> tuple[Any, ...]:
    """What can change who sees whom, beside where they stand."""
    state = world.state
    return state.clouds, state.lights, state.lamps, state.doors


def load_of(weapon: Any) -> float:
    """What the rounds in it are worth."""
    return _LOADED + _FULL * (1 - (1 - weapon.rounds / weapon.magazine) ** 3) if weapon.rounds else 0.0


def arming(figure: Any) -> int:
    """Once for carrying a weapon that is of any use, and again for having it ready."""
    carried = [weapon for weapon in figure.weapons if not (weapon.innate or is_spent(weapon))]
    return bool(carried) + (any(map(figure.has_ready, carried)) or bool(figure.held and figure.held.rounds))


def freedom(world: World[Any], figure: Any) -> float:
    """From 0 to 1: half for being able to move in its next turn, and half for standing at its full height."""
    later, rules = at_its_turn(world, figure.name), world.ruleset
    me = later[figure.name]
    standing = rules.height(me) / rules.height(me.but(stance=rules.stances[0]))
    return (bool(move_left(later, me.name)) + standing) / 2
