"""What a figure is after in this turn: where it is bound, and how much it cares to get there unhurt."""

from __future__ import annotations

from typing import NamedTuple

from hexmat.bots.tactical.memory import Foe
from hexmat.bots.tactical.situation import Situation

_CAUTION = 0.55
"""What harm suffered counts for, against harm done."""
_NERVE = 0.75
"""What is left of that caution after each round in which nobody is hurt, so that no stand-off lasts."""
_AMBUSH, _WAITING = 0.5, 0.2
"""What a held attack counts for: when the enemy has only just gone out of sight, and when it may charge."""
_PULL = 0.0004
"""What a cell nearer the goal counts for. It grows with the square of the quiet rounds."""
_HOLDING_OUT, _RACING = 2.2, 0.008
"""The caution of a side that has only to last, and the pull on one that has a place to reach."""


class Intent(NamedTuple):
    goal: int
    caution: float
    pull: float
    patience: float
    """The share of its next attack that it is worth to lie in wait."""


def intent_of(now: Situation, stride: int) -> Intent:
    world, me, objective = now.world, now.me, now.objective
    quiet, nearest = now.memory.quiet(world), next((foe for foe in now.foes if foe.figure), None)
    nerve, pull = _NERVE**quiet, _PULL * (1 + quiet) ** 2
    caution, pull = (_HOLDING_OUT, 0.0) if now.holds_out else (_CAUTION * nerve, pull)
    if objective and objective.reach:
        goal = min(map(world.grid.cell, objective.reach), key=lambda cell: world.grid.steps(me.cell, cell))
        pull = _RACING * (1 + quiet)
    else:
        goal = nearest.body.cell if nearest else now.memory.place_to_search(world, me)
    patience = _WAITING * (now.may_charge(nearest, stride) and not _is_busy(now, nearest)) if nearest else _AMBUSH
    return Intent(goal, caution, pull, 0.0 if now.is_disarmed else patience * nerve)


def _is_busy(now: Situation, foe: Foe) -> bool:
    """One that has a friend of the figure beside it is not going to charge."""
    return any(now.world.steps(friend, foe.figure or foe.body.cell) <= 1 for friend in now.friends)
