"""The loop that lets bots play, and holds them to the rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from traceback import extract_tb
from typing import Protocol

from hexmat.bots.seat import Seat
from hexmat.errors import BadInput, HexmatError
from hexmat.fight import Fight
from hexmat.model.events import Event
from hexmat.queries.prompts import Prompt

ROUND_LIMIT = 200
_MOST_ORDERS = 1000
"""A bot that gives one figure this many orders in a round is going round in circles."""


class Bot(Protocol):
    def decide(self, seat: Seat, prompt: Prompt) -> str:
        """One legal order. The prompt comes without its options; `seat.options(prompt.figure)` lists them."""
        ...


class BotFault(BadInput):
    """A bot has raised an error, or has given something other than a legal order."""


def play(
    fight: Fight, bots: Mapping[str, Bot], *, until_round: int = ROUND_LIMIT, viewer: str | None = None
) -> Iterator[list[Event]]:
    """Let each side's bot answer its prompts, and yield what `viewer` learns from each order.

    Before each order of a turn, a bot that has a method `interject(seat)` may give one of its own, or None.
    It stops when the fight is over, when a side without a bot must decide, or once `until_round` has been played.
    """
    seats = {side: Seat(fight, side) for side in bots}
    given: Counter[tuple[str, int]] = Counter()
    while (prompt := fight.prompt(options=False)) and fight.round <= until_round:
        if (found := _next_order(bots, seats, prompt)) is None:
            return
        side, order = found
        done, bot, moment = fight.steps, bots[side], (prompt.figure, fight.round)
        given[moment] += 1
        if given[moment] > _MOST_ORDERS:
            deed = f'gave {_MOST_ORDERS} orders in one round without ending; the last was "{order}"'
            raise _fault(bot, side, prompt, deed)
        try:
            fight.order(order, side)
        except HexmatError as fault:
            raise _fault(bot, side, prompt, f'gave the illegal order "{order}": {fault}') from fault
        yield fight.log(viewer, since=done)


def _next_order(bots: Mapping[str, Bot], seats: Mapping[str, Seat], prompt: Prompt) -> tuple[str, str] | None:
    """The side that gives it, and the order."""
    for side, bot in () if prompt.is_reaction else bots.items():
        interject = getattr(bot, "interject", None)
        if interject and (order := _guarded(bot, side, prompt, interject, seats[side])):
            return side, str(order)
    if (side := prompt.side) not in bots:
        return None
    order = _guarded(bot := bots[side], side, prompt, bot.decide, seats[side], prompt)
    if not isinstance(order, str) or not order.strip():
        raise _fault(bot, side, prompt, f'answered {order!r}; decide must return an order, such as "{prompt.decline}"')
    return side, order


def _guarded(bot: Bot, side: str, prompt: Prompt, method: Callable[..., object], *arguments: object) -> object:
    try:
        return method(*arguments)
    except Exception as fault:
        own = extract_tb(fault.__traceback__)[1:] or extract_tb(fault.__traceback__)
        place = [frame for frame in own if frame.filename == own[0].filename][-1]
        cause = f"raised {type(fault).__name__} at {place.filename}, line {place.lineno}: {fault}"
        raise _fault(bot, side, prompt, cause) from fault


def _fault(bot: Bot, side: str, prompt: Prompt, deed: str) -> BotFault:
    part = f"{prompt.figure} for {side}" if side == prompt.side else side
    return BotFault(f"the bot {type(bot).__name__}, playing {part}, {deed}")
