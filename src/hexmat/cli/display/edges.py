"""Which edges of cells a wall is drawn on. Text has no other place for one."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hexmat.board import Grid, Wall

Point = tuple[float, float]

_HAIR = 1e-6


class Edge(NamedTuple):
    cell: int
    side: int
    """Counted clockwise, as the grid's corners are."""


def walls_near(walls: Iterable[Wall], grid: Grid, cells: Sequence[int]) -> Iterator[tuple[int, Wall]]:
    """With their indices, those that might be drawn on a block of cells. Most of a large map's are far from it."""
    (left, top), (right, bottom), margin = grid.centre(cells[0]), grid.centre(cells[-1]), 2 * grid.width
    left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
    for index, wall in enumerate(walls):
        (x0, y0), (x1, y1) = wall.start, wall.end
        if max(x0, x1) >= left and min(x0, x1) <= right and max(y0, y1) >= top and min(y0, y1) <= bottom:
            yield index, wall


def edges_of(wall: Wall, grid: Grid, columns: range, rows: range) -> list[Edge]:
    """The edges in this part of the map whose step the wall lies across. A door too short for any gets the nearest."""
    steps = {edge: step for cell in _cells_near(wall, grid, columns, rows) for edge, step in _steps_from(grid, cell)}
    crossed = [edge for edge, step in steps.items() if _crosses(wall, *step)]
    if crossed or not wall.door:
        return crossed
    gaps = {edge: math.dist(_middle(*step), _middle(wall.start, wall.end)) for edge, step in steps.items()}
    return sorted((edge for edge in gaps if gaps[edge] <= grid.width / 2), key=gaps.__getitem__)[:1]


def _cells_near(wall: Wall, grid: Grid, columns: range, rows: range) -> Iterator[int]:
    def near(axis: int, shown: range) -> range:
        pitch = grid.lattice.metres(*grid.lattice.tile.pitch)[axis]
        low, high = sorted((wall.start[axis] / pitch, wall.end[axis] / pitch))
        return range(max(shown.start, math.floor(low) - 1), min(shown.stop, math.floor(high) + 2))

    across = near(0, columns)
    return (row * grid.columns + column for row in near(1, rows) for column in across)


def _steps_from(grid: Grid, cell: int) -> Iterator[tuple[Edge, tuple[Point, Point]]]:
    """Each edge, with the centres on either side of it. The far one may be off the map."""
    x, y = grid.point(cell)
    for side, ((x0, y0), (x1, y1)) in enumerate(grid.lattice.tile.edges):
        yield Edge(cell, side), (grid.centre(cell), grid.lattice.metres(x + x0 + x1, y + y0 + y1))


def _crosses(wall: Wall, a: Point, b: Point) -> bool:
    # A centre on the wall counts as lying to one side, so that a wall through centres is drawn unbroken.
    parted = (_turn(wall.start, wall.end, a) > _HAIR) != (_turn(wall.start, wall.end, b) > _HAIR)
    ends = _turn(a, b, wall.start), _turn(a, b, wall.end)
    return parted and min(ends) <= _HAIR and max(ends) >= -_HAIR


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _middle(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
