"""Units: initiative, each persona's turn, holding and ambush."""

from __future__ import annotations

from collections import Counter
from typing import Any

from hexmat.games.exp.persona import BUSY, HELPLESS, RECOVERING, SURPRISED, Persona
from hexmat.games.exp.rolls import attribute_prospect, attribute_roll
from hexmat.sdk import (
    ASIDE,
    SECRET,
    TURN,
    Condition,
    Plan,
    Prospect,
    Question,
    Refusal,
    Rule,
    Task,
    World,
    begin,
    begin_round,
    created,
    event,
    extra_turns,
    fold,
    modifiers,
    pretend_turn,
    refreshed,
    status,
    total,
    turn_ended,
    turn_order,
    turn_started,
)

INITIATIVE = Rule(
    "exp.initiative",
    """
    title: Initiative, holding and ambush
    rolls: true
    text: >-
      Each unit, everyone rolls d20 + DEX + level, adjusted for load, and d10s break ties. A persona may `hold` what is
      left of its unit until the others have gone, but if others hold, the last to act cannot. It can `cut-in` earlier
      on an AWE roll. An ambushed side loses up to three units: each persona escapes on an AWE roll in the first, on AWE
      and DEX in the second, and on either in the third.
    ruling: Holders go again from the lowest up. Each may hold once a unit, and try once to cut in.
    settings:
      die: {value: 1d20, about: "The initiative die."}
      tie_die: {value: 1d10, about: "The die that breaks a tie."}
      grade: {value: normal, choices: [trivial, easy, normal, hard, tough, impossible, bizarre],
        about: "The grade of the rolls to cut in and to escape an ambush."}
      ambush: {value: 3, max: 100, about: "The most units that an ambush can cost."}
      escapes:
        about: For each unit of an ambush, the attributes rolled, and how many of the rolls must be made to escape it.
        choices: [awe, con, dex, int, str]
        value:
          first: {rolls: [awe], needed: 1}
          second: {rolls: [awe, dex], needed: 2}
          later: {rolls: [awe, dex], needed: 1}
    """,
)
HELD = INITIATIVE.keeps("held", bool)
TRIED_TO_CUT_IN = INITIATIVE.keeps("tried_to_cut_in", bool)
INITIATIVE.on(refreshed)(lambda world, me: HELD.put(TRIED_TO_CUT_IN.put(me, None), None))
INITIATIVE.on(begin)(lambda world: world.push(Clock()))
INITIATIVE.on(turn_order)(lambda world: world.clock.order)
INITIATIVE.on(status, order=1)(lambda world, me: [("holding", me.name in world.clock.holding)])


@event
def unit_passed(world: World[Persona], me: Persona, /) -> None:
    """Told of every persona, fighting or not, before initiative is rolled."""


@event
def unit_begun(world: World[Persona], me: Persona, /) -> None:
    """The persona has its turn, really or in pretence."""


@INITIATIVE.task
class Clock(Task, frozen=True, tag="unit"):
    order: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    holding: tuple[str, ...] = ()

    def as_known(self, believed: World[Any]) -> Clock:
        known = believed.state.figures.__contains__
        return Clock(*(tuple(filter(known, names)) for names in (self.order, self.waiting, self.holding)))

    def run(self, world: World[Any]) -> None:
        if self.waiting:
            world.push(self.but(waiting=self.waiting[1:]))
            if me := world.active(self.waiting[0]):
                _give_unit(world, me)
        elif self.holding:
            world.push(Turn(self.holding[-1], held=True), self.but(holding=self.holding[:-1]))
        elif begin_round(world):
            for persona in world:
                unit_passed(world, persona)
            order = _roll_initiative(world)
            world.push(Clock(order, order))
        else:
            world.push(self)


@INITIATIVE.task
class Turn(Task, frozen=True, tag="turn"):
    figure: str
    held: bool = False

    @property
    def whose_turn(self) -> str:
        return self.figure

    @property
    def is_resumed(self) -> bool:
        return self.held

    def question(self, world: World[Any]) -> Question | None:
        if world.active(self.figure) is None:
            return None
        return Question(self.figure, "board.turn", f"{self.figure}'s turn.", world.book.actions(TURN))

    def run(self, world: World[Any]) -> None:
        if me := world.active(self.figure):
            turn_ended(world, world.update(me, speed=len(me.trail)))


@INITIATIVE.on(pretend_turn)
def begin_turn(world: World[Persona], me: Persona) -> None:
    world.push(Turn(me.name))
    unit_begun(world, world.put(refreshed(world, me)))


def _give_unit(world: World[Persona], me: Persona) -> None:
    if me.has_condition(SURPRISED) and _escapes_ambush(world, me):
        me = world.put(me.without_condition(SURPRISED))
    # Only a condition that runs out costs units. Otherwise a fight might never ask for an order again.
    timed = {fold(each.name) for each in me.conditions if each.until is not None}
    if lost := next((name for name in _COSTS_THE_UNIT if name in timed), None):
        me = world.put(refreshed(world, me).but(speed=0))
        world.log(_COSTS_THE_UNIT[lost], f"{me.name} is {lost}, and loses this unit.", me)
    else:
        begin_turn(world, me)
    turn_started(world, world[me.name])
    if lost and world.active(me.name):
        turn_ended(world, world[me.name])


_COSTS_THE_UNIT = {SURPRISED: INITIATIVE.id, RECOVERING: "exp.dive", BUSY: "exp.action", HELPLESS: "exp.fate"}


@INITIATIVE.on(extra_turns)
def units_lost(world: World[Persona], me: Persona) -> list[float]:
    ends = [each.until for each in me.conditions if each.until is not None and fold(each.name) in _COSTS_THE_UNIT]
    return [world.state.round - max(ends)] if ends else []


@INITIATIVE.on(created)
def ambushed(world: World[Persona], me: Persona) -> Persona:
    surprised = world.sides[me.side].surprised and me.fighting and not world.state.round
    return me.with_condition(Condition(SURPRISED, until=world.book["exp.initiative.ambush"])) if surprised else me


def _escapes_ambush(world: World[Persona], me: Persona) -> bool:
    grade, escapes = world.book["exp.initiative.grade"], list(world.book["exp.initiative.escapes"].values())
    escape = escapes[min(world.state.round, len(escapes)) - 1]
    made = sum(attribute_roll(world, me, attribute, grade, INITIATIVE.id) for attribute in escape["rolls"])
    return bool(made >= escape["needed"])


def _roll_initiative(world: World[Persona]) -> tuple[str, ...]:
    fighters = world.fighters()
    scores = {me.name: _initiative(world, me) for me in fighters}
    ties = Counter(scores.values())
    tenths = dict.fromkeys(scores, 0)
    for me in fighters:
        # That there was a tie at all could give a hidden figure away, so only the referee hears of it.
        if ties[scores[me.name]] > 1 and me.sheet.initiative is None:
            tenths[me.name] = world.roll(
                me, world.book["exp.initiative.tie_die"], "initiative tie", stream=SECRET + "tie"
            )
            world.log(INITIATIVE.id, f"{me.name} breaks a tie with {tenths[me.name]}.", me, sides=())
    return tuple(sorted(scores, key=lambda name: (-scores[name], -tenths[name])))


def _initiative(world: World[Persona], me: Persona) -> int:
    sheet, lines = me.sheet, modifiers(world, "initiative", me)
    if sheet.initiative is not None:
        return sheet.initiative + total(lines, "initiative")
    die = world.book["exp.initiative.die"]
    score = world.roll(me, die, "initiative") + sheet.dex + sheet.level + total(lines, "initiative")
    load = sum(line.value for line in lines if line.rule == "exp.load")
    others = tuple(line for line in lines if line.rule != "exp.load")
    text = f"{me.name} has initiative {score} (DEX {sheet.dex}, level {sheet.level}, load {load:+})."
    world.log(INITIATIVE.id, text, me, modifiers=others)
    return score


@INITIATIVE.action("hold", purpose="ambush")
def hold(world: World[Persona], me: Persona) -> Plan:
    """Keep what is left of this unit until the others have gone."""
    now: Clock = world.clock
    known = {other.name for other in world.known(me.side)}
    if HELD.of(me):
        raise Refusal(INITIATIVE.id, f"{me.name} has held once in this unit")
    if known.isdisjoint(now.waiting) and not known.isdisjoint(now.holding):
        raise Refusal(INITIATIVE.id, f"the others are holding, so {me.name}, the lowest, must act")

    def act() -> None:
        world.pop()
        world.state.tasks[0] = now.but(holding=(*now.holding, me.name))
        world.log(INITIATIVE.id, f"{me.name} holds.", world.put(HELD.put(me, True)))

    return Plan(act)


@INITIATIVE.action("cut-in", during=(ASIDE,))
def cut_in(world: World[Persona], me: Persona) -> Plan:
    """While holding, take the turn now, on an AWE roll."""
    now: Clock = world.clock
    if me.name not in now.holding:
        raise Refusal("board.turn", f"{me.name} is not holding, and must wait for its turn")
    if TRIED_TO_CUT_IN.of(me):
        raise Refusal(INITIATIVE.id, f"{me.name} has tried to cut in once in this unit")

    def act() -> None:
        world.put(TRIED_TO_CUT_IN.put(me, True))
        if attribute_roll(world, me, "awe", world.book["exp.initiative.grade"], INITIATIVE.id):
            world.state.tasks[0] = now.but(holding=tuple(name for name in now.holding if name != me.name))
            world.push(Turn(me.name, held=True))

    def prospect() -> Prospect:
        grade, outcomes = (
            world.book["exp.initiative.grade"],
            ("it acts now", "it goes on holding, and cannot try again"),
        )
        return attribute_prospect(world, me, ["awe"], grade, INITIATIVE.id, *outcomes)

    return Plan(act, prospect=prospect)
