"""Plans for small orders, and the deeds that need nothing else: leaving, giving up, improvising and rolling."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from hexmat.engine.figure import F, Figure
from hexmat.engine.params import Param
from hexmat.engine.ruleset import Deed, Payment
from hexmat.engine.verbs import Plan, verb
from hexmat.engine.world import World
from hexmat.errors import Refusal
from hexmat.reading import Formula


def paid_deed(world: World[F], me: F, deed: Deed, rule: str, text: str, effect: Callable[[F], object]) -> Plan:
    """Pay for a deed, report it, and pass the figure that has paid to `effect`."""
    paid, costs = world.rules.pay(world, me, deed)

    def act() -> None:
        world.log(costs[0].rule if costs else rule, f"{me.name} {text}.", me, costs=costs)
        effect(world.put(paid))

    return Plan(act, costs)


def announced(world: World[F], payment: Payment[F], rule: str, text: str, secret: bool = False) -> Plan:
    """The plan for an order that changes only its own figure."""
    me, costs = payment

    def act() -> None:
        (world.confide if secret else world.log)(rule, f"{me.name} {text}.", me, costs=costs)
        world.put(me)

    return Plan(act, costs)


@verb("leave", "board.victory")
def leave(world: World[F], me: F) -> Plan:
    """Leave the fight from the edge of the map."""
    if not world.grid.is_edge(me.cell):
        raise Refusal("board.victory", f"{world.grid.label(me.cell)} is not at the edge of the map")
    return paid_deed(
        world, me, Deed("leave", "leave"), "board.victory", "leaves", lambda paid: world.update(paid, out="left")
    )


@verb("surrender", "board.victory")
def surrender(world: World[F], me: F) -> Plan:
    """Give up the fight."""

    def act() -> None:
        world.log("board.victory", f"{me.name} surrenders.", me)
        world.update(me, out="surrendered")

    return Plan(act)


@verb("do", "board.improvise", Param("action", "text"), Param("cost", "number", keyword="cost", least=0))
def improvise(world: World[F], me: F, action: str, cost: int) -> Plan:
    """Do something that no rule covers, at the cost that you name."""
    return paid_deed(world, me, Deed("improvise", action, cost), "board.improvise", f"acts: {action}", lambda _: None)


@verb(
    "roll",
    "board.improvise",
    Param("dice", "text", lambda world, me: ["1d6"]),
    Param("label", "text", keyword="for", optional=True),
)
def roll(world: World[Any], me: Figure | None, dice: str, label: str | None) -> Plan:
    """Roll dice in the open, as in: roll 2d6+1 for luck."""
    formula = Formula.parse(dice)

    def act() -> None:
        result = world.roll(me or "referee", formula, label or "roll", stream="labelled")
        text = f"{me.name if me else 'The referee'} rolls {formula}{f' for {label}' if label else ''}: {result}."
        world.log("board.improvise", text, *([me] if me else []))

    return Plan(act)
