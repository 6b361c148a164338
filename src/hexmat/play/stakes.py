"""What a rule can tell bots that no odds show."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from hexmat.model.attacks import Aim
from hexmat.rules.hooks import collection
from hexmat.rules.world import World


@collection
def reserves_spent(world: World[Any], figure: Any, /) -> Iterable[float]:
    """For each thing of which it has only so much in a fight, such as fatigue, the share that is gone."""
    return ()


@collection
def perils(world: World[Any], figure: Any, /) -> Iterable[tuple[int, float]]:
    """Cells in which not to end a turn, each with roughly the share of its health that the figure would lose."""
    return ()


@collection
def timeliness(world: World[Any], aim: Aim[Any], /) -> Iterable[float]:
    """How many times more an attack is worth for an option that leaves its target no time to get away."""
    return ()


@collection
def extra_turns(world: World[Any], figure: Any, /) -> Iterable[float]:
    """The turns that it is to have beyond its usual ones, or as a negative number, those that it is to miss."""
    return ()


@collection
def risks_of_death(world: World[Any], figure: Any, /) -> Iterable[float]:
    """For one that is out of the fight, roughly how likely it is to die if it is left so. It is 1 for the dead."""
    return ()


@collection
def advantages(world: World[Any], figure: Any, /) -> Iterable[float]:
    """What its side stands to gain by the doors about it as they now are, roughly, in shares of its health."""
    return ()
