"""What a figure might do, as an action's name and its arguments, and trying that out in a scratch world."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import islice, product
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from hexmat.errors import HexmatError, Refusal
from hexmat.model.actions import ASIDE, TURN, Action, Param, Plan, Purpose
from hexmat.model.dice import Dice, Throw
from hexmat.play.actions.moving import GRID
from hexmat.play.turns import mend
from hexmat.play.wounds import tell_of_wounds
from hexmat.queries.commands import Command, open_action, plan_of
from hexmat.rules.rulebook import Rulebook
from hexmat.rules.world import World

SELF: Final = "(self)"
FOE: Final = "(foe)"
FRIEND: Final = "(friend)"
"""The figures of a dry run. In a wish, each stands for whoever has that part."""
FOES_CELL: Final = "(the foe's cell)"

UNKNOWABLE: Final = (HexmatError, KeyError)
"""What trying a deed may raise. Its rule may look up a figure that the side cannot see, and so a belief lacks."""

_PLANNED = ("attack", "gait", "stance", "end")
"""With the moves, these make up routines, and so are not tried on their own."""
_MOST_FILLINGS = 32
_MOST_TASKS = 200
_OTHERS_THROWS = 8


class Wish(NamedTuple):
    verb: str
    arguments: tuple[tuple[str, Any], ...] = ()

    def names(self, *parts: Any) -> bool:
        return any(value in parts for _, value in self.arguments)

    def cast(self, parts: Mapping[Any, Any]) -> Wish:
        """With these in place of the arguments that they stand for."""
        return Wish(self.verb, tuple([(key, parts.get(value, value)) for key, value in self.arguments]))

    def adding(self, *arguments: tuple[str, Any]) -> Wish:
        return Wish(self.verb, (*self.arguments, *arguments))

    def plan(self, world: World[Any], name: str) -> Plan:
        """As if it were the figure's turn."""
        return plan_of(world, world[name], self._action(world, name), dict(self.arguments))

    def allowed(self, world: World[Any], name: str) -> Plan | None:
        try:
            return self.plan(world, name)
        except UNKNOWABLE:
            return None

    def command(self, world: World[Any], name: str) -> Command:
        return Command(world, name, self._action(world, name), dict(self.arguments))

    def _action(self, world: World[Any], name: str) -> Action:
        if action := actions_of(world.book).get(self.verb) or open_action(world, world[name], self.verb):
            return action
        raise Refusal("board.turn", f"there is no order {self.verb}")


ATTACK: Final = Wish("attack", (("target", FOE),))


def wish(verb: str, **arguments: Any) -> Wish:
    return Wish(verb, tuple(arguments.items()))


def attack_with(weapon: str, target: str | int = FOE) -> Wish:
    return wish(ATTACK.verb, target=target, weapon=weapon)


def taking(world: World[Any], key: str, name: str) -> Wish:
    """To take a "gait" or a "stance"."""
    action = actions_of(world.book).get(key)
    return Wish(key, ((action.params[0].name if action else key, name),))


@lru_cache(64)
def actions_of(book: Rulebook) -> dict[str, Action]:
    return {action.name: book.with_options(action) for action in book.actions(TURN)}


@lru_cache(64)
def simple_asides(book: Rulebook) -> list[Action]:
    """Those with no arguments that a figure can take while the fight waits for another."""
    return [action for action in book.actions(ASIDE) if not action.params]


def meant_for(world: World[Any], me: Any, purpose: Purpose, cell: int, enemy: str | None = None) -> Iterator[Wish]:
    """Each action with that purpose, directed at the cell or the enemy if it takes one."""
    marks = {"cell": cell, "target": cell, "figure": enemy}
    for action in actions_of(world.book).values():
        if action.purpose == purpose and action.is_for(me):
            places = [(param.name, marks[param.kind]) for param in action.params if marks.get(param.kind) is not None]
            yield Wish(action.name, tuple(places[:1]))


def other_actions(world: World[Any], me: Any) -> list[Action]:
    """All that the figure has besides moving and attacking."""
    return [
        action
        for action in actions_of(world.book).values()
        if action.is_for(me) and not (action.purpose or action.rule == GRID.id or action.name in _PLANNED)
    ]


def choices(world: World[Any], me: Any, param: Param) -> list[Any]:
    """The values that a parameter offers, as arguments."""
    if param.kind == "flag":
        return [True]
    words: list[str | int] = []
    with suppress(*UNKNOWABLE):
        words += param.choices(world, me) if param.choices else ()
    if param.kind == "facing":
        return [world.grid.direction(str(word)) for word in words]
    if param.kind in ("cell", "target"):
        return [word if word in world.state.figures else world.grid.cell(str(word)) for word in words]
    return [int(word) if param.kind == "number" else str(word) for word in words]


def fillings(world: World[Any], me: Any, action: Action) -> Iterator[Wish]:
    """The ways to give an action, with no options. Some will be refused."""
    columns = []
    for param in _own_params(action):
        offered = choices(world, me, param) if param.kind != "word" or not param.optional else []
        offered += param.worth_trying(world, me) if param.worth_trying else ()
        columns.append([()] * param.optional + [((param.name, value),) for value in offered])
    for values in islice(product(*columns), _MOST_FILLINGS):
        yield Wish(action.name, sum(values, ()))


@lru_cache(1024)
def _own_params(action: Action) -> list[Param]:
    return [param for param in action.params if not param.rule]


def allowed_ways(world: World[Any], me: Any, action: Action) -> Iterator[tuple[Wish, Plan]]:
    if action.likely and not action.likely(world, me):
        return
    for each in fillings(world, me, action) if action.params else (Wish(action.name),):
        if plan := planned(world, me, action, each):
            yield each, plan


def planned(world: World[Any], me: Any, action: Action, deed: Wish) -> Plan | None:
    try:
        return plan_of(world, me, action, dict(deed.arguments)) if action.params else action.check(world, me)
    except UNKNOWABLE:
        return None


class LeaningDice(Dice):
    """Dice that are spread evenly over their faces, but for those that decide a deed.

    The doer's first throws lean by a share of the way from the lowest face to the highest, and others' the other way.
    """

    def __init__(self, doer: str, lean: float, throws: int) -> None:
        super().__init__(0)
        self._doer, self._lean = doer, lean
        self._left = {True: throws, False: _OTHERS_THROWS}
        self.thrown = False

    def seeded(self, throw: Throw, key: str) -> tuple[int, ...]:
        is_doers, count, self.thrown = throw.roller == self._doer, len(throw.sides), True
        self._left[is_doers] -= 1
        lean = 0 if self._left[is_doers] < 0 else self._lean if is_doers else -self._lean
        shares = (min(1, max(0, (place + 0.5) / count + lean)) for place in range(count))
        return tuple(1 + round((sides - 1) * share) for sides, share in zip(throw.sides, shares, strict=True))


class Tried(NamedTuple):
    plan: Plan
    world: World[Any]
    """Once all that it set off is over, with every question declined."""
    rolled: bool


def tried(
    start: World[Any], name: str, deed: Wish, lean: float = 0, throws: int = 1, until: str | None = None
) -> Tried | None:
    """None if it is refused. It goes no further than a question for the figure named by `until`."""
    world = start.scratch()
    return (plan := deed.allowed(world, name)) and carried_out(world, name, plan, lean, throws, until)


def carried_out(
    world: World[Any], name: str, plan: Plan, lean: float, throws: int = 1, until: str | None = None
) -> Tried:
    """In the scratch world in which it was planned."""
    tasks, depth, lights = world.state.tasks, len(world.state.tasks), world.state.lights
    world.dice = dice = LeaningDice(name, lean, throws)
    plan.act()
    for _ in range(_MOST_TASKS):
        if world.wounds or world.fallen:
            tell_of_wounds(world)
        world.push(*world.queued)
        world.queued.clear()
        if len(tasks) <= depth or (until and (question := world.question()) and question.figure == until):
            break
        mend(world)
        world.pop().run(world)
    if world.viewer and world.state.lights is not lights:  # It sees what it has done to them.
        known = world.state.knowledge[world.viewer]
        world.state.knowledge[world.viewer] = replace(known, lights=world.state.lights)
    return Tried(plan, world, dice.thrown)
