"""The compiled heart of reach: the same search as for routes, made lean by keeping costs alone.

A cost within a window has a bucket, which is a stack of entries, and dearer entries wait in one more. A node whose
cost falls is simply entered again, and its old entry is passed over when its turn comes.
"""

import numpy as np
from numpy.typing import NDArray

from hexmat.board.jit import inner, kernel, unsigned
from hexmat.board.lattice import Ints
from hexmat.board.records import Records
from hexmat.board.workspace import BAD_CLASS, OUT_OF_NODES, OUT_OF_SLOTS, UNREACHED, WINDOW, Table

BARRED = 2**32 - 1


@kernel
def spread(
    exits: Table,
    classes: NDArray[np.int16],
    options: Records,
    first_option: Table,
    kinds: int,
    start: int,
    state: int,
    barred: Ints,
    budget: int,
    blocks: NDArray[np.uint32],
    costs: Table,
    entries: Records,
    heads: NDArray[np.uint32],
    found: Table,
) -> int:
    """Put each cell in budget, and its least cost, in `found`. Returns how many, or which memory ran out."""
    size, directions = exits.shape
    states = len(first_option) - 1
    for index in range(len(barred)):
        blocks[barred[index]] = BARRED
    used = _open(blocks, costs, found, start, states, 1, 0)
    costs[blocks[start] + 1 + state] = 0
    entries[1].cell, entries[1].state, entries[1].cost, entries[1].below = start, state, 0, 0
    for bucket in range(WINDOW + 1):
        heads[bucket] = 0
    heads[0] = 1
    met, fresh, spare, base, bucket, fault = 1, 2, unsigned(0), 0, 0, 0

    while not fault:
        number = heads[unsigned(bucket)]
        if not number:
            bucket += 1
            if bucket == WINDOW:
                base, bucket = _move_window(entries, heads), 0
            if base + bucket > budget:
                break
            continue
        entry = entries[number]
        cell, gait, now = entry.cell, entry.state, entry.cost
        heads[unsigned(bucket)], entry.below, spare = entry.below, spare, number
        own = blocks[cell]
        if costs[unsigned(own + 1 + gait)] != now:
            continue
        costs[own] = min(costs[own], now)

        for choice in range(first_option[gait], first_option[unsigned(gait + 1)]):
            index = choice * kinds
            way = options[unsigned(index)].way
            target = cell if way == directions else unsigned(exits[cell, way])
            if target >= size:
                continue
            kind = unsigned(classes[cell, way])
            if kind >= kinds:
                fault = BAD_CLASS
                break
            option = options[unsigned(index + kind)]
            cost, block = now + option.cost, blocks[target]
            if cost > budget or block == BARRED:
                continue
            if not block:
                if used + states >= len(costs):
                    fault = OUT_OF_SLOTS
                    break
                block, used, met = unsigned(used), _open(blocks, costs, found, target, states, used, met), met + 1
            slot = unsigned(block + 1 + option.state)
            if cost >= costs[slot]:
                continue
            costs[slot] = cost
            if spare:
                number, spare = spare, entries[spare].below
            elif fresh < len(entries):
                number, fresh = unsigned(fresh), fresh + 1
            else:
                fault = OUT_OF_NODES
                break
            later, place = entries[number], unsigned(min(cost - base, WINDOW))
            later.cell, later.state, later.cost, later.below = target, option.state, cost, heads[place]
            heads[place] = number

    for index in range(met):
        cell = unsigned(found[0, index])
        found[1, index], blocks[cell] = costs[blocks[cell]], 0
    for index in range(len(barred)):
        blocks[barred[index]] = 0
    if fault == BAD_CLASS:
        raise ValueError("a terrain class is not one of the automaton's")
    return fault if fault else met


@inner
def _open(blocks: NDArray[np.uint32], costs: Table, found: Table, cell: int, states: int, used: int, met: int) -> int:
    """Give a cell its block: its least cost, and then a cost for each state. Returns how much is then in use."""
    blocks[cell], found[0, met] = used, cell
    for index in range(used, used + states + 1):
        costs[unsigned(index)] = UNREACHED
    return used + states + 1


@inner
def _move_window(entries: Records, heads: NDArray[np.uint32]) -> int:
    """Start the window at the cheapest waiting entry, or past any budget if there is none, and fill its buckets."""
    base, number = UNREACHED, heads[WINDOW]
    while number:
        base, number = min(base, entries[number].cost), entries[number].below
    number, heads[WINDOW] = heads[WINDOW], 0
    while number:
        entry, place = entries[number], unsigned(min(entries[number].cost - base, WINDOW))
        following, entry.below, heads[place] = entry.below, heads[place], number
        number = following
    return base
