"""The order `edge`: holding a point for a test, acting first, buying a pass, and whether to be asked."""

from __future__ import annotations

from typing import Any

from hexmat.games.sr4.actions import ANY_MOMENT, COMPLEX, DEFENDING, standing
from hexmat.games.sr4.character import Character
from hexmat.games.sr4.clock import start_phase
from hexmat.games.sr4.edge.after import ANSWERS
from hexmat.games.sr4.edge.points import EDGE, HELD_FOR, less_a_point, need_edge
from hexmat.games.sr4.hooks import passes_in_turn
from hexmat.games.sr4.initiative import EXTRA_PASSES, in_order, passes
from hexmat.sdk import Param, Payment, Plan, Refusal, Task, World, announced, extra_turns, turn_ended, turn_started

FIRST = EDGE.keeps("first", bool)
BOUGHT = EDGE.keeps("bought", int)
"""The combat turn in which it last bought a pass."""
_USES = {
    "defence": "Hold a point for its next defence.",
    "resistance": "Hold a point for its next damage resistance.",
    "drain": "Hold a point for its next drain.",
    "initiative": "Hold a point for its next initiative test.",
    "test": "Hold a point for its next test of any other kind.",
    "keep": "Take back the point that is held.",
    "first": "Spend a point to act ahead of all who are still to act.",
    "pass": "Spend a point on one more pass in this combat turn.",
    "ask": "Be offered Edge after each of its rolls.",
    "never": "Not be asked after rolls.",
}


@EDGE.action("edge", Param("use", "word", lambda world, me: _USES, meanings=_USES), during=(*ANY_MOMENT, DEFENDING))
def use_edge(world: World[Character], me: Character, use: str) -> Plan:
    """Spend Edge on its next test of a kind, to act first or on a pass; or choose whether to be asked after rolls."""
    if use in ANSWERS:
        return standing.check(world, me, matter="edge", answer=use)
    if use == "keep":
        if not HELD_FOR.of(me):
            raise Refusal(EDGE.id, f"{me.name} holds no point of Edge for a test")
        return announced(world, Payment(HELD_FOR.put(me, None)), EDGE.id, "keeps its Edge", secret=True)
    need_edge(world, me)
    if use == "first":
        return _act_first(world, me)
    if use == "pass":
        return _buy_pass(world, me)
    return announced(world, Payment(HELD_FOR.put(me, use)), EDGE.id, f"will spend Edge on its next {use}", secret=True)


def _buy_pass(world: World[Character], me: Character) -> Plan:
    if BOUGHT.of(me) == world.state.round:
        raise Refusal(EDGE.id, f"{me.name} has already bought a pass in this combat turn")
    after = world.scratch()
    paid = BOUGHT.put(less_a_point(me), world.state.round)
    faster = after.put(EXTRA_PASSES.put(paid, (EXTRA_PASSES.of(me) or 0) + 1))
    if passes(faster) > min(world.book["sr.edge.most_passes"], passes_in_turn(after)):
        raise Refusal(EDGE.id, f"{me.name} has as many passes as anyone can buy")
    if world.clock.number >= passes(faster):
        raise Refusal(EDGE.id, f"pass {passes(faster)}, which {me.name} would buy, has already begun")
    return announced(world, Payment(faster), EDGE.id, "spends Edge on one more pass")


EDGE.on(extra_turns)(lambda world, me: [1] * (BOUGHT.of(me) == world.state.round))


def _act_first(world: World[Character], me: Character) -> Plan:
    if FIRST.of(me):
        raise Refusal(EDGE.id, f"{me.name} has already spent Edge to act first")
    if world.has_turn(me):
        raise Refusal(EDGE.id, f"{me.name} is acting now; once its phase is over, it can go first in the next pass")
    plan = announced(world, Payment(FIRST.put(less_a_point(me), True)), EDGE.id, "spends Edge to act first")

    def act() -> None:
        plan.act()
        if (other := world.active(world.task.whose_turn or "")) and _has_done_nothing(other):
            cut_in(world, other)

    return plan._replace(act=act)


def _has_done_nothing(me: Character) -> bool:
    return me.now.free and me.now.simple == COMPLEX * me.now.has_action and not me.trail


def _is_due(me: Character) -> bool:
    return bool(FIRST.of(me)) and me.now.has_action and not me.now.acted


@EDGE.on(turn_started)
def cut_in(world: World[Character], other: Character) -> None:
    """Ahead of a phase that has just begun. Those who have all spent Edge keep their order."""
    if not FIRST.of(other) and (due := list(filter(_is_due, world.fighters()))):
        world.push(*(CuttingIn(me.name) for me in in_order(world, due)))


@EDGE.on(turn_ended)
def has_gone_first(world: World[Character], me: Character) -> None:
    if FIRST.of(me) and me.now.has_action:
        world.put(FIRST.put(world[me.name], None))


@EDGE.task
class CuttingIn(Task, frozen=True, tag="edge-first"):
    figure: str

    def run(self, world: World[Any]) -> None:
        if (me := world.active(self.figure)) and _is_due(me):
            start_phase(world, me)
