"""Verbs. Checking an order yields a plan or a refusal, so legality is written once for menus, previews and play."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from hexmat.engine.items import Costs
from hexmat.engine.language import Word
from hexmat.engine.params import Param, read_arguments
from hexmat.engine.routes import Route
from hexmat.engine.world import World
from hexmat.errors import BadInput


class Plan(NamedTuple):
    """A legal order, not yet carried out. Making a plan changes nothing; `act` does it."""

    act: Callable[[], object]
    costs: Costs = ()
    """In the units that players use."""
    route: Route | None = None
    later: bool = False
    """The route is only declared now. It is walked as the fight goes on."""


AS_IT_IS = Plan(lambda: None)
"""For an order that asks for what is so already."""


@dataclass(frozen=True, eq=False)
class Verb:
    name: str
    rule: str
    help: str
    params: tuple[Param, ...]
    check: Callable[..., Plan]
    """Takes the world, the figure (None for the referee) and each parameter by name."""
    legal: Callable[[World[Any], Any], Iterable[str]] | None = None
    """The legal values of its first parameter, where there are too many to try one by one."""
    likely: Callable[[World[Any], Any], bool] | None = None
    """Where checking even one order is slow, a quick test that is never false while some order is legal."""

    @property
    def usage(self) -> str:
        return " ".join((self.name, *(param.usage for param in self.params)))

    def plan(self, world: World[Any], actor: Any, words: Sequence[Word]) -> Plan:
        try:
            arguments = read_arguments(world, actor, self.params, words)
        except BadInput as fault:
            raise BadInput(f"{fault.cause} (the order is: {self.usage})") from None
        return self.check(world, actor, **arguments)


def verb(
    name: str,
    rule: str,
    *params: Param,
    legal: Callable[[World[Any], Any], Iterable[str]] | None = None,
    likely: Callable[[World[Any], Any], bool] | None = None,
) -> Callable[[Callable[..., Plan]], Verb]:
    """Make a verb of a checking function. The first line of its docstring is the help that players see."""

    def build(check: Callable[..., Plan]) -> Verb:
        return Verb(name, rule, (check.__doc__ or "").strip().partition("\n")[0], params, check, legal, likely)

    return build
