"""Giving one figure's orders through a seat, and keeping up with what they change."""

from __future__ import annotations

from collections.abc import Iterator

from hexmat.bots.seat import Seat
from hexmat.bots.tactical.memory import Memory
from hexmat.bots.tactical.shots import Shots
from hexmat.bots.tactical.situation import Situation
from hexmat.bots.tactical.wishes import ATTACK, Wish


class Orders:
    """For one turn. Whatever is yielded has been accepted, and is taken to be carried out before the next step."""

    def __init__(self, seat: Seat, name: str, memory: Memory) -> None:
        self.seat, self.name, self.memory = seat, name, memory
        self.first = self._latest = Situation(seat.believed(), name, memory)
        self.is_stale, self.attacks = False, 0
        self.refused: set[str] = set()
        """The weapons that it has found that it cannot use."""

    @property
    def now(self) -> Situation:
        if self.is_stale:
            self._latest, self.is_stale = Situation(self.seat.believed(), self.name, self.memory, begun=True), False
        return self._latest

    @property
    def shots(self) -> Shots:
        return Shots(self.now, self.refused)

    def first_of(self, *wishes: Wish | None) -> Iterator[str]:
        """The first that is accepted, if any."""
        for each in filter(None, wishes):
            if self.seat.accepts(order := each.command(self._latest.world, self.name)):
                self.is_stale, self.attacks = True, self.attacks + (each.verb == ATTACK.verb)
                yield order
                return

    def if_accepted(self, order: str) -> Iterator[str]:
        if self.seat.accepts(order):
            self.is_stale = True
            yield order
