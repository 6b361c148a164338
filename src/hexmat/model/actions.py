"""Actions. Checking an order yields a plan or a refusal, so legality is written once for menus, previews and play."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Any, Final, Literal, NamedTuple

from msgspec import Meta, Struct

from hexmat.model.costs import Costs
from hexmat.model.gaits import Route
from hexmat.model.modifiers import Modifiers, Part
from hexmat.model.sheets import trait_levels

Kind = Literal["cell", "cells", "figure", "target", "facing", "number", "word", "text", "flag"]
Choices = Callable[[Any, Any], Iterable[str | int]]
"""Given the world and the figure, the values to offer."""
Purpose = Literal["ambush", "arrival", "search", "formality"]

TURN: Final = "turn"
"""The moment of a figure's own turn. A ruleset may name other moments, and ask for their actions."""
ROUTE: Final = "route"
"""When a figure is asked only where it will go."""
ASIDE: Final = "aside"
"""While the fight waits for somebody else."""
ALWAYS: Final = "always"
RULING: Final = "ruling"
"""The referee's own orders, which may be given at any time."""


@dataclass(frozen=True)
class Param:
    """What an action takes. One description serves the parser, the help, completion and any front end's controls.

    A "target" is a figure or a cell. A "word" must be one of its `choices`; to other kinds they only suggest.
    """

    name: str
    kind: Kind
    choices: Choices | None = None
    keyword: str | None = None
    """The word that introduces it, as in `with revolver`. A flag is its keyword alone."""
    optional: bool = False
    least: int = 1
    most: int = 1000
    rule: str | None = None
    """For an option, the rule that offers it."""
    help: str = ""
    bare: bool = False
    """Its keyword may stand alone, and then gives True."""
    numbered: bool = False
    """Any number is read as one of its words, so that its rule can refuse one that is too high."""
    implied: bool = False
    """Its keyword may be left out, when its value follows those that have none."""
    meanings: Mapping[str, str] = field(default_factory=dict, compare=False)
    """A line on what each of its values does."""
    on_body: bool = False
    """Its values are places on the target's body, which a front end may draw."""
    pinned: bool = False
    """An option that is so often wanted that a front end keeps it beside the button that gives the order."""
    worth_trying: Choices | None = None
    """For an optional word, the values that a bot should try. Otherwise it leaves the word out."""

    @property
    def usage(self) -> str:
        value = {"flag": "", "cells": "CELL ..."}.get(self.kind, "PLACE" if self.on_body else self.name.upper())
        value = f"[{self.kind.upper()}]" if self.bare else value
        text = f"{self.keyword or ''} {value}".strip()
        return f"[{text}]" if self.optional else text


class Prospect(Struct, frozen=True):
    """The roll that an order calls for, and what hangs on it."""

    chance: Annotated[Fraction, Meta(extra_json_schema={"type": "string"})]
    modifiers: Modifiers = ()
    success: tuple[str, ...] = ()
    failure: tuple[str, ...] = ()
    estimated: bool = False
    chances: dict[str, Annotated[Fraction, Meta(extra_json_schema={"type": "string"})]] = {}
    """Other chances worth knowing, by name."""
    notes: tuple[str, ...] = ()


class Risk(Struct, frozen=True):
    """What an order that covers an area may do to one figure."""

    figure: str
    chance: Annotated[Fraction, Meta(extra_json_schema={"type": "string"})]
    """That it is hit."""
    mean_damage: float
    friend: bool = False
    estimated: bool = False


class Breakage(Struct, frozen=True):
    """A wall or door, by its index among the board's walls, or else the obstacle in a cell."""

    name: str
    wall: int | None = None
    cell: str | None = None


class Area(Struct, frozen=True):
    """The cells that an order covers if it goes as meant, and the odds for each known figure that it may harm."""

    cells: tuple[str, ...]
    risks: tuple[Risk, ...] = ()
    scatter: tuple[str, ...] = ()
    """The cells in which it may land, if it can stray."""
    breaks: tuple[Breakage, ...] = ()
    """What it would break, if it goes as meant."""


class Plan(NamedTuple):
    """A legal order, not yet carried out. Making a plan changes nothing; `act` does it."""

    act: Callable[[], object]
    costs: Costs = ()
    """In the units that players use."""
    route: Route | None = None
    later: bool = False
    """The route is only declared now. It is walked as the fight goes on."""
    prospect: Callable[[], Prospect] | None = None
    effect: Any = None
    """The `Effect` that is all that it does, if there is one."""
    area: Callable[[], Area] | None = None
    toll: str = ""
    """In a word or two, what it may take out of its doer besides its costs."""
    note: Callable[[], str] | None = None
    """A line on what it would change, for an order that rolls nothing."""


AS_IT_IS = Plan(lambda: None)
"""For an order that asks for what is so already."""


@dataclass(frozen=True, eq=False)
class Action:
    name: str
    rule: str
    help: str
    params: tuple[Param, ...]
    check: Callable[..., Plan]
    """Takes the world, the figure (None for the referee) and each parameter by name."""
    during: tuple[str, ...] = (TURN,)
    """The moments at which it is offered. With none, only a question that lists it takes it."""
    carries: Part | None = None
    """The options of this part of an attack may follow it. `check` then takes `options` too."""
    legal: Callable[[Any, Any], Iterable[str]] | None = None
    """The legal values of its first parameter, where there are too many to try one by one."""
    likely: Callable[[Any, Any], bool] | None = None
    """Where checking even one order is slow, a quick test that is never false while some order is legal."""
    perform: Callable[[Any, Any, Any], object] | None = None
    """Given the world, the figure and any target, brings about what it does, for a rule that has its own price."""
    traits: frozenset[str] = frozenset()
    """Without these, folded, a figure can never use it."""
    purpose: Purpose | None = None
    """For bots, where trying it out would not show: it holds an attack for an enemy to come (`ambush`) or until a
    declared route ends (`arrival`), it may bring a lost enemy into view (`search`), or it is of use only to people
    (`formality`)."""

    def is_for(self, figure: Any) -> bool:
        """Whether it belongs in the figure's menus at all."""
        return not self.traits or self.suits(figure.sheet.traits)

    def suits(self, traits: tuple[str, ...]) -> bool:
        """The same for any figure with these traits."""
        return self.traits <= trait_levels(traits).keys()

    @property
    def usage(self) -> str:
        return " ".join((self.name, *(param.usage for param in self.params)))


class OrderOption(NamedTuple):
    """Words that an attack or a defence can carry."""

    param: Param
    on: Part
    check: Callable[[Any, Any], object]
    """Given the world and the aim, raises a Refusal if the option cannot be used."""


class Meaning(NamedTuple):
    """A rule's line on one word that a parameter takes, such as a gait."""

    param: str
    word: str
    rule: str
    line: str
