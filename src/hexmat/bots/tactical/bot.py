"""The tactical bot, which answers one prompt at a time."""

from __future__ import annotations

from hexmat.bots.seat import Seat
from hexmat.bots.tactical.memory import Memory
from hexmat.bots.tactical.reactions import reactions
from hexmat.bots.tactical.turns import Declared, Turn
from hexmat.queries.prompts import Prompt


class TacticalBot:
    """It knows no ruleset. The rulebook tells it what it can do, and the engine's odds what each thing is worth."""

    def __init__(self, seed: int = 0) -> None:
        self._memory = Memory(seed)
        self._declared: dict[str, Declared] = {}
        self._turns: dict[str, Turn] = {}

    def decide(self, seat: Seat, prompt: Prompt) -> str:
        self._memory.played.add(prompt.figure)
        if prompt.is_reaction:
            return next(filter(seat.accepts, reactions(seat.believed(), prompt, self._memory)), prompt.decline)
        turn = self._turns.get(prompt.figure)
        if turn is None or turn.round != seat.round:
            turn = self._turns[prompt.figure] = Turn(seat, prompt, self._memory, self._declared)
        if order := next(turn.steps, None):
            return order
        del self._turns[prompt.figure]
        return turn.last_word(prompt)

    def interject(self, seat: Seat) -> str | None:
        """A figure that holds its turn takes it as soon as it has somebody to attack."""
        return next(filter(None, (turn.cut_in(seat) for turn in self._turns.values())), None)
