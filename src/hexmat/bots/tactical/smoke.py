"""Smoke on the map, and what it leaves of a shot that passes through it."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hexmat.board import Board
from hexmat.bots.tactical.dry_runs import DryRuns, Pose
from hexmat.bots.tactical.lines_of_fire import Cells
from hexmat.rules.world import World

_MOST_CELLS = 128


class Haze(NamedTuple):
    cells: Cells
    shares: NDArray[np.float64]
    """What each leaves of a shot."""
    adds_up: bool
    """Otherwise only the thickest on a line counts."""


def haze_near(world: World[Any], runs: DryRuns, dummy: Pose, cell: int) -> Haze | None:
    """The smoke nearest to a cell, if there is any."""
    clouds = world.state.clouds
    if not (clouds or world.board.has_smoke):
        return None
    cells = np.union1d(_smoky(world.board), list(clouds)).astype(np.int32) if clouds else _smoky(world.board)
    if len(cells) > _MOST_CELLS:
        cells = cells[world.grid.distances(cell, cells.astype(np.int64)).argsort(kind="stable")[:_MOST_CELLS]]
    grades = list(map(world.smoke, cells.tolist()))
    measured = {grade: runs.through_smoke(dummy, grade) for grade in set(grades)}
    shares = np.array([measured[grade][0] for grade in grades], np.float64)
    return Haze(cells, shares, any(twice < once for once, twice in measured.values()))


@lru_cache(8)
def _smoky(board: Board) -> Cells:
    is_smoky = np.array([terrain.smoke is not None for terrain in board.palette])
    return np.flatnonzero(is_smoky[board.kinds]).astype(np.int32)
