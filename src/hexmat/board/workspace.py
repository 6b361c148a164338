"""The memory that a search works in. It is reused, and a search touches only as much of it as it explores."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hexmat.board.records import Records, record

Table = NDArray[np.int32]

# The rows of a finished search's table, which has a column for each node.
CELL, STATE, COST, PARENT, MOVE, LENGTH, BENDS, FIRST = range(8)
ROWS: Final = FIRST + 1

# What a kernel answers in place of a count.
OUT_OF_SLOTS, OUT_OF_NODES, BAD_CLASS = -1, -2, -3

UNREACHED: Final = 2**31 - 1

WINDOW: Final = 512
"""How many costs at a time have a bucket of their own."""

# Indices are unsigned, which spares each look-up the test for counting from the end.
_CELL: Final = record(uint32="block", bool="barred settled")
_SLOT: Final = record(uint32="node", int32="cost")
_NODE: Final = record(
    uint32="cell state before after", int32="cost parent length bends rank", int16="move", int8="heading", bool="first"
)


class Workspace(NamedTuple):
    cells: Records
    """All zero between searches."""
    slots: Records
    """A block for each cell met so far, with a slot for each state. Most moves are turned down on its cost alone."""
    nodes: Records
    order: NDArray[np.uint32]
    """The nodes in the order that they were settled."""

    @staticmethod
    def sized(cells: int, slots: int, nodes: int) -> "Workspace":
        return Workspace(
            np.zeros(cells, _CELL), np.empty(slots, _SLOT), np.empty(nodes, _NODE), np.empty(nodes, np.uint32)
        )

    def grown(self, shortage: int) -> "Workspace":
        slots, nodes = len(self.slots), len(self.nodes)
        if shortage == OUT_OF_SLOTS:
            return Workspace.sized(len(self.cells), 4 * slots, nodes)
        return Workspace.sized(len(self.cells), slots, 4 * nodes)


_ENTRY: Final = record(uint32="cell state below", int32="cost")


class LeanWorkspace(NamedTuple):
    """For a search that keeps no routes."""

    blocks: NDArray[np.uint32]
    """Where each cell's costs begin. All zero between searches."""
    costs: Table
    entries: Records
    heads: NDArray[np.uint32]
    found: Table

    @staticmethod
    def sized(cells: int, slots: int, entries: int) -> "LeanWorkspace":
        blocks, costs, found = np.zeros(cells, np.uint32), np.empty(slots, np.int32), np.empty((2, cells), np.int32)
        return LeanWorkspace(blocks, costs, np.empty(entries, _ENTRY), np.empty(WINDOW + 1, np.uint32), found)

    def grown(self, shortage: int) -> "LeanWorkspace":
        if shortage == OUT_OF_SLOTS:
            return self._replace(costs=np.empty(4 * len(self.costs), np.int32))
        return self._replace(entries=np.empty(4 * len(self.entries), _ENTRY))
