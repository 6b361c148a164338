"""The referee's own orders (board.referee). They may be given at any moment."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from hexmat.engine.figure import Condition, F, Figure, Shelter
from hexmat.engine.items import PARTS, Part
from hexmat.engine.knowledge import learn_hazard, look_around, touch
from hexmat.engine.moves import can_stop, free_cell
from hexmat.engine.muster import changed_weather
from hexmat.engine.newcomers import bring_in, without_standing
from hexmat.engine.orders.deeds import roll
from hexmat.engine.orders.doors import doors_towards, set_doors
from hexmat.engine.params import Param
from hexmat.engine.state import Cloud
from hexmat.engine.survivors import unusual_keys
from hexmat.engine.verbs import Plan, verb
from hexmat.engine.world import World
from hexmat.errors import BadInput, Refusal
from hexmat.reading import convert, fold, match, parse

RULE = "board.referee"
_PERSONAL_KEYS = ("name", "at", "player", "damage", "conditions", "arrives", "initiative")


def _names(world: World[Any], _: None) -> list[str]:
    return list(world.state.figures)


_FIGURE = Param("figure", "figure", _names)
_ANYTHING = Param("target", "target", _names)
_AMOUNT = Param("amount", "number", most=100_000)
_ON = Param("part", "word", lambda world, _: PARTS, keyword="on", optional=True)
_ROUNDS = Param("rounds", "number", keyword="for", optional=True)
_SHARE = Param("percent", "number", least=0, most=100)
_AGAINST = Param("attacker", "figure", _names, keyword="from", optional=True)


def _ruling(world: World[Any], text: str, effect: Callable[[], object], *about: Figure, secret: bool = False) -> Plan:
    def act() -> None:
        world.log(RULE, f"The referee {text}.", *about, sides=() if secret else None)
        effect()

    return Plan(act)


def _reopen(world: World[Any]) -> None:
    """A ruling that brings a figure in may give a finished fight more to decide."""
    world.state.outcome = None


def _until(world: World[Any], rounds: int | None) -> int | None:
    return world.state.round + rounds - 1 if rounds else None


def _on_map(figure: F) -> F:
    if not figure.on_map:
        raise Refusal(RULE, f"{figure.name} is not on the map")
    return figure


@verb("move", RULE, _FIGURE, Param("cell", "cell"), Param("facing", "facing", keyword="facing", optional=True))
def move(world: World[F], _: None, figure: F, cell: int, facing: int | None) -> Plan:
    """Put a figure in a cell."""
    label = world.grid.label(cell)
    if world.board.is_solid(cell):
        raise Refusal("board.blocked", f"{label} is solid")
    if figure.fighting and not can_stop(world, figure, cell):
        raise Refusal("board.occupied", f"there is no room for {figure.name} in {label}")
    placed = figure.but(cell=cell, facing=figure.facing if facing is None else facing, shelter=None)

    def act() -> None:
        world.put(world.rules.arrived(world, placed))
        look_around(world)
        world.log(RULE, f"The referee moves {figure.name} to {label}.", figure)

    return Plan(act)


@verb("hurt", RULE, _FIGURE, _AMOUNT)
def hurt(world: World[F], _: None, figure: F, amount: int) -> Plan:
    """Deal damage that no armour stops."""
    _on_map(figure)
    return _ruling(world, f"hurts {figure.name} by {amount}", lambda: world.rules.hurt(world, figure, amount), figure)


@verb("heal", RULE, _FIGURE, _AMOUNT)
def heal(world: World[F], _: None, figure: F, amount: int) -> Plan:
    """Take damage away. A figure that was put out may fight again."""

    def effect() -> None:
        world.rules.heal(world, figure, amount)
        if figure.out and (healed := world.active(figure.name)):
            world.update(healed, cell=free_cell(world, healed, healed.cell))
            _reopen(world)

    return _ruling(world, f"heals {figure.name} by {amount}", effect, figure)


@verb("stance", RULE, _FIGURE, Param("stance", "word", lambda world, _: world.rules.stances))
def stance(world: World[F], _: None, figure: F, stance: str) -> Plan:
    """Set a figure's stance."""
    if stance not in world.rules.stances_of(figure):
        raise Refusal(RULE, f"{figure.name} has no such stance")
    return _ruling(
        world, f"sets {figure.name}'s stance to {stance}", lambda: world.update(figure, stance=stance), figure
    )


def _with_model(world: World[Any], record: object) -> object:
    """A record that says `like` takes the keys that it lacks from the sheet that figure began with."""
    given = {fold(str(key)): (key, value) for key, value in record.items()} if isinstance(record, Mapping) else {}
    if "like" not in given:
        return record
    model = world[match(str(given.pop("like")[1]), world.state.figures, "figure", "like")]
    keys = {**unusual_keys(model.sheet), "side": model.side}
    inherited = {key: value for key, value in keys.items() if key not in _PERSONAL_KEYS and fold(key) not in given}
    return {**inherited, **dict(given.values())}


@verb("add", RULE, Param("record", "text"))
def add(world: World[F], _: None, record: str) -> Plan:
    """Add a figure, as in a scenario or like another: add {name: Rat, side: swamp, at: C4, like: Grub}."""
    keys, standing = without_standing(_with_model(world, parse(record).data))
    sheet = convert(keys, world.rules.sheet_type)
    bring_in(world.scratch(), sheet, standing)

    def act() -> None:
        for figure in bring_in(world, sheet, standing):
            world.confide(RULE, f"The referee adds {figure.name} at {world.grid.label(figure.cell)}.", figure)
        _reopen(world)

    return Plan(act)


@verb("remove", RULE, _FIGURE)
def remove(world: World[F], _: None, figure: F) -> Plan:
    """Take a figure out of the fight altogether."""

    def effect() -> None:
        del world.state.figures[figure.name]
        for side, known in world.state.knowledge.items():
            sightings = {name: last for name, last in known.sightings.items() if name != figure.name}
            world.state.knowledge[side] = replace(known, sightings=sightings)

    return _ruling(world, f"removes {figure.name}", effect, figure)


def _hazard_at(world: World[Any], cell: int) -> str:
    if cell not in world.board.hazards:
        raise Refusal(RULE, f"there is no hazard in {world.grid.label(cell)}")
    return f"the {world.board.hazards[cell].kind} in {world.grid.label(cell)}"


@verb("hide", RULE, _ANYTHING)
def hide(world: World[F], _: None, target: F | int) -> Plan:
    """Hide a figure, or the hazard in a cell."""
    if not isinstance(target, int):
        return _ruling(world, f"hides {target.name}", lambda: world.update(target, hidden=True), target, secret=True)

    def effect() -> None:
        world.state.hidden_hazards |= {target}
        for side, known in world.state.knowledge.items():
            world.state.knowledge[side] = replace(known, hazards=known.hazards - {target})

    return _ruling(world, f"hides {_hazard_at(world, target)}", effect, secret=True)


@verb("reveal", RULE, _ANYTHING)
def reveal(world: World[F], _: None, target: F | int) -> Plan:
    """Make a figure, or the hazard in a cell, known to every side."""

    def effect() -> None:
        for side in world.sides.names:
            if isinstance(target, int):
                world.state.hidden_hazards -= {target}
                learn_hazard(world, side, target)
            elif not world.sides.friendly(side, target.side):
                touch(world, side, target)

    return _ruling(
        world, f"reveals {_hazard_at(world, target) if isinstance(target, int) else _on_map(target).name}", effect
    )


def _afflict(world: World[F], figure: F, condition: Condition) -> Plan:
    worth = f" ({condition.value:+} on {'the next ' * condition.once}{condition.on})" if condition.value else ""
    text = f"gives {figure.name}: {condition.name}{worth}"
    return _ruling(world, text, lambda: world.put(figure.with_condition(condition)), figure)


@verb("modifier", RULE, _FIGURE, Param("value", "number", least=-1000), Param("name", "text", optional=True), _ON)
def modifier(world: World[F], _: None, figure: F, value: int, name: str | None, part: Part | None) -> Plan:
    """Add a named modifier to a figure's next attack, defence or damage."""
    return _afflict(world, figure, Condition(name or "referee's modifier", value, part or "attack", once=True))


@verb(
    "condition",
    "board.improvise",
    _FIGURE,
    Param("name", "text", lambda world, _: ["blinded", "invisible"]),
    Param("value", "number", keyword="worth", optional=True, least=-1000),
    _ON,
    _ROUNDS,
)
def condition(
    world: World[F], _: None, figure: F, name: str, value: int | None, part: Part | None, rounds: int | None
) -> Plan:
    """Give a figure a condition, as in: condition Ada dazzled worth -50 on attack for 3."""
    return _afflict(world, figure, Condition(name, value or 0, part or "attack", _until(world, rounds)))


@verb("cure", "board.improvise", _FIGURE, Param("name", "text"))
def cure(world: World[F], _: None, figure: F, name: str) -> Plan:
    """End a condition."""
    name = match(name, (each.name for each in figure.conditions), "condition")
    return _ruling(world, f"ends {name} for {figure.name}", lambda: world.put(figure.without_condition(name)), figure)


def _shelter(world: World[F], figure: F, share: str, percent: int, attacker: F | None) -> Plan:
    against = attacker.name if attacker else None
    before = figure.shelter if figure.shelter and figure.shelter.against == against else Shelter(against=against)
    shelter = replace(before, **{share: percent})
    text = f"gives {figure.name} {percent}% {share}{f' from {against}' if against else ''}"
    return _ruling(world, text, lambda: world.update(figure, shelter=shelter), figure, *filter(None, [attacker]))


@verb("cover", "board.cover", _FIGURE, _SHARE, _AGAINST)
def cover(world: World[F], _: None, figure: F, percent: int, attacker: F | None) -> Plan:
    """Set a figure's cover until it moves."""
    return _shelter(world, figure, "cover", percent, attacker)


@verb("concealment", "board.cover", _FIGURE, _SHARE, _AGAINST)
def concealment(world: World[F], _: None, figure: F, percent: int, attacker: F | None) -> Plan:
    """Set a figure's concealment until it moves."""
    return _shelter(world, figure, "concealment", percent, attacker)


@verb("measure", "board.cover", _FIGURE)
def measure(world: World[F], _: None, figure: F) -> Plan:
    """Go back to measuring a figure's cover and concealment from the map."""
    text = f"has {figure.name}'s cover measured again"
    return _ruling(world, text, lambda: world.update(figure, shelter=None), figure)


def _grades(world: World[Any], _: None) -> list[str]:
    return [*dict.fromkeys(grade for grades in world.rules.weather_grades().values() for grade in grades), "none"]


@verb(
    "weather",
    RULE,
    Param("kind", "word", lambda world, _: world.rules.weather_grades()),
    Param("grade", "text", _grades),
)
def weather(world: World[Any], _: None, kind: str, grade: str) -> Plan:
    """Change the weather. The grade "none" ends it."""
    changed = changed_weather(world, kind, grade)
    text = f"sets {kind} to {changed.get(kind, 'none')}"
    return _ruling(world, text, lambda: setattr(world.state, "weather", changed))


@verb(
    "smoke",
    RULE,
    Param("grade", "word", lambda world, _: (*world.rules.weather_grades()["smoke"], "none")),
    Param("cells", "cells"),
    _ROUNDS,
)
def smoke(world: World[Any], _: None, grade: str, cells: tuple[int, ...], rounds: int | None) -> Plan:
    """Put smoke in some cells. The grade "none" clears what the fight has put there."""
    clouds = {**world.state.clouds, **dict.fromkeys(cells, Cloud(grade, _until(world, rounds)))}
    clouds = {cell: cloud for cell, cloud in clouds.items() if cloud.smoke != "none"}
    text = f"sets the smoke in {', '.join(map(world.grid.label, cells))} to {grade}"
    return _ruling(world, text, lambda: setattr(world.state, "clouds", clouds))


@verb("door", RULE, Param("position", "word", lambda world, _: ("open", "shut", "breached")), Param("cells", "cells"))
def door(world: World[Any], _: None, position: str, cells: tuple[int, ...]) -> Plan:
    """Set the door between two cells."""
    if len(cells) != 2:
        raise BadInput("name the two cells that the door lies between")
    one, other = cells
    between = f"between {world.grid.label(one)} and {world.grid.label(other)}"
    doors = doors_towards(world, one, other) or doors_towards(world, other, one)
    if not doors:
        raise Refusal("board.door", f"there is no door {between}")
    return _ruling(
        world, f"sets the door {between} to {position}", lambda: set_doors(world, doors, position), secret=True
    )


@verb("pass", RULE)
def skip(world: World[Any], _: None) -> Plan:
    """End the turn, or decline the reaction, that the fight is waiting on."""
    question = world.question()
    if question is None:
        raise Refusal("board.victory", "the fight is over")
    figure = world[question.figure]
    declining = next(each for each in question.verbs if each.name == question.decline).plan(world, figure, ())
    return _ruling(world, f"passes for {figure.name}", declining.act, figure, secret=True)


REFEREE_VERBS = (
    *(move, hurt, heal, stance, add, remove, hide, reveal, modifier, condition, cure),
    *(cover, concealment, measure, weather, smoke, door, roll, skip),
)
