"""Keeping its back from enemies that are near enough to strike it."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hexmat.board import Grid
from hexmat.bots.tactical.lines_of_fire import Cells, centres, kernel
from hexmat.bots.tactical.situation import Situation
from hexmat.bots.tactical.wishes import Wish, wish

_NEAR = 2
"""In cells. One further off can choose its side whichever way the figure faces."""
_WORTH_A_TURN = 0.005


class Flankers(NamedTuple):
    cells: Cells
    stakes: NDArray[np.float64]
    """How much more each would do to it from behind."""


def flankers(now: Situation, within: int) -> Flankers | None:
    """The enemies in view, so near, who would gain by being behind it."""
    found = []
    for foe in (foe for foe in now.foes if foe.figure and now.world.steps(now.me, foe.figure) <= within):
        if (stake := now.threats[foe.name].from_behind) > 0:
            found.append((foe.body.cell, stake))
    if not found:
        return None
    cells, stakes = zip(*found, strict=True)
    return Flankers(np.array(cells, np.int32), np.array(stakes))


def exposures(grid: Grid, cells: Cells, enemies: Flankers) -> NDArray[np.float64]:
    """A row for each cell and a column for each facing: the further harm that they would do to a figure standing so."""
    found = np.zeros((len(cells), len(grid.directions)))
    kernel().outflank(centres(grid), _headings(grid), cells, *enemies, found)
    return found


def safest_turn(now: Situation) -> Wish | None:
    """To the facing that shows them least of its back, if that is any better."""
    if now.me.is_large or (enemies := flankers(now, _NEAR)) is None:
        return None
    (harms,) = exposures(now.world.grid, np.array([now.me.cell], np.int32), enemies)
    best = int(harms.argmin())
    return wish("face", facing=best) if harms[best] < harms[now.me.facing] - _WORTH_A_TURN else None


@lru_cache(4)
def _headings(grid: Grid) -> NDArray[np.float64]:
    """A unit vector for each facing, in the measure of `centres`."""
    tile = grid.lattice.tile
    steps = np.array(tile.offsets, np.float64) * np.sqrt(tile.weights)
    return np.asarray(steps / np.hypot(*steps.T)[:, None])
