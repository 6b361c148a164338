"""Answers to a question that comes out of a figure's turn."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from hexmat.bots.tactical.answers import ranked
from hexmat.bots.tactical.memory import Memory
from hexmat.bots.tactical.shots import Shots
from hexmat.bots.tactical.situation import Situation
from hexmat.bots.tactical.wishes import ATTACK, attack_with
from hexmat.queries.prompts import Prompt
from hexmat.rules.world import World


def reactions(world: World[Any], prompt: Prompt, memory: Memory) -> Iterator[str]:
    """Best first: the best roll on offer, what it does by habit, a held attack on the best target, and other help."""
    name, may_attack = prompt.figure, ATTACK.verb in prompt.verbs
    answers = ranked(world, world[name], memory.prices)
    yield from (each.command(world, name) for value, each in answers if value > 0 and not may_attack)
    if prompt.usual:
        yield prompt.usual
    for aim in Shots(Situation(world, name, memory, begun=True)).snap() if may_attack else ():
        if aim.target:
            yield attack_with(aim.weapon.name, aim.target.name).command(world, name)
    yield from (each.command(world, name) for _, each in answers)
