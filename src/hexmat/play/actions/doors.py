"""Opening, shutting and breaching doors (board.door). The ruleset sets the price of each."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal

from msgspec.structs import replace

from hexmat.errors import Refusal
from hexmat.model.actions import Param, Plan
from hexmat.model.figure import F, Figure
from hexmat.perception.knowledge import touch
from hexmat.play.footprints import astride
from hexmat.play.payments import Deed, paid_deed
from hexmat.rules.rule import Rule
from hexmat.rules.stage import Stage
from hexmat.rules.world import World

DOOR = Rule(
    "board.door",
    """
    title: Doors
    text: A figure can `open`, `shut` or `breach` a door beside it, at its ruleset's cost. A breached door is gone.
    ruling: >-
      Breaching takes a whole turn's actions and no roll. The order names the cell straight across the door. A square
      that touches the door only at a corner is not beside it, unless the door slants across that corner.
    """,
)


_Work = Literal["open", "shut", "breach"]


def doors_towards(world: World[Any], here: int, there: int) -> list[int]:
    """The doors that can be worked from `here` by naming `there`.

    A door also stops the diagonal steps that cut its corner, but those do not reach it. A diagonal names only a door
    beside the figure that lies across none of its straight steps, as one in a slanted wall may.
    """
    board, grid = world.board, world.grid
    doors = [door for door in board.doors_between(here, there) if here in board.door_cells(door)]
    if not doors or not grid.is_diagonal(grid.direction_to(here, there)):
        return doors
    straight = (cell for cell in grid.neighbours(here) if not grid.is_diagonal(grid.direction_to(here, cell)))
    squarely_faced = {door for cell in straight for door in board.doors_between(here, cell)}
    return [door for door in doors if door not in squarely_faced]


def _beside_doors(stage: Stage[Any]) -> frozenset[int]:
    return frozenset(cell for door in stage.board.doors for cell in stage.board.door_cells(door))


def _doorways(world: World[Any], me: Figure) -> Iterable[str]:
    """One cell for each door, though a long door can be worked towards several."""
    if world.stage.cache(_beside_doors).isdisjoint(world.cells(me)):
        return []
    beside = dict.fromkeys(cell for own in world.cells(me) for cell in world.grid.neighbours(own))
    towards: dict[frozenset[int], int] = {}
    for cell in sorted(beside, key=lambda cell: world.grid.angle(me.cell, me.facing, cell)):
        towards.setdefault(frozenset(_doors_at_hand(world, me, cell)), cell)
    return [world.grid.label(cell) for doors, cell in towards.items() if doors]


def _doors_at_hand(world: World[Any], me: Figure, there: int) -> list[int]:
    return list(dict.fromkeys(door for here in world.cells(me) for door in doors_towards(world, here, there)))


def in_doorway(world: World[F], doors: Iterable[int], side: str | None) -> F | None:
    """A large figure that the side knows of, on which these doors cannot be shut."""
    return next((other for door in doors for other in world.known(side) if astride(world, other, door)), None)


def set_doors(world: World[Any], doors: Iterable[int], position: str) -> None:
    world.state.doors = {**world.state.doors, **dict.fromkeys(doors, position)}


def _work_door(world: World[F], me: F, cell: int, kind: _Work, before: tuple[str, ...], after: str, does: str) -> Plan:
    label = world.grid.label(cell)
    doors = _doors_at_hand(world, me, cell)
    if not doors:
        raise Refusal("board.door", f"there is no door between {world.grid.label(me.cell)} and {label}")
    believed = world.doors(me.side)
    worked = [door for door in doors if believed[door] in before]
    if not worked:
        raise Refusal("board.door", f"the door to {label} is {believed[doors[0]]}")
    if kind == "shut" and (large := in_doorway(world, worked, me.side)):
        raise Refusal("board.footprint", f"{large.name} is in the doorway")
    deed = Deed("pull" if kind == "open" and world.board.walls[worked[0]].pull else kind, f"{kind} door")

    lasting = list(map(world.board.lasting, worked))

    def effect(_: F) -> None:
        worked = list(map(world.board.local, lasting))  # A rehearsal acts on the chart itself.
        if kind == "shut" and (unseen := in_doorway(world, worked, None)):
            touch(world, me.side, unseen)
            world.log("board.footprint", f"The door swings back, since {unseen.name} is in the doorway.", unseen)
            return
        known = world.state.knowledge[me.side]
        set_doors(world, (door for door in worked if world.state.doors[door] != "breached"), after)
        felt = {door: world.state.doors[door] for door in worked}
        world.state.knowledge[me.side] = replace(known, doors={**known.doors, **felt})

    return paid_deed(world, me, deed, "board.door", f"{does} the door to {label}", effect)


@DOOR.action("open", Param("cell", "cell", _doorways))
def open_(world: World[F], me: F, cell: int) -> Plan:
    """Open the door towards a neighbouring cell."""
    return _work_door(world, me, cell, "open", ("shut",), "open", "opens")


@DOOR.action("shut", Param("cell", "cell", _doorways))
def shut(world: World[F], me: F, cell: int) -> Plan:
    """Shut the door towards a neighbouring cell."""
    return _work_door(world, me, cell, "shut", ("open",), "shut", "shuts")


@DOOR.action("breach", Param("cell", "cell", _doorways))
def breach(world: World[F], me: F, cell: int) -> Plan:
    """Destroy the door towards a neighbouring cell."""
    return _work_door(world, me, cell, "breach", ("shut", "open"), "breached", "breaches")
