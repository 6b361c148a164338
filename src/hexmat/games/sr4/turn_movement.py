"""Movement over a combat turn, as published: its share in each pass, running, and sprinting."""

from __future__ import annotations

from hexmat.games.sr4 import numbers
from hexmat.games.sr4.actions import SIMPLE, spend
from hexmat.games.sr4.character import Character
from hexmat.games.sr4.hooks import in_gait, new_turn, passes_in_turn, phases_of, running_bonus
from hexmat.games.sr4.initiative import EXTRA_PASSES, passes
from hexmat.games.sr4.movement import RATE, is_running
from hexmat.games.sr4.pools import pool_for
from hexmat.sdk import Mobility, Plan, Refusal, Rule, World, refreshed, revised_mobility, turn_started

MOVEMENT = Rule(
    "sr.movement",
    """
    title: Movement in a combat turn
    rolls: true
    text: >-
      A combat turn has as many passes as the character with most `passes`. In each, everyone has one phase, highest
      score first, in which it moves whether or not it has an action. Its rate is divided evenly among the passes.
      `gait run` is a Free action, and holds for the turn. `sprint` is a Simple action while running, and each hit on
      Strength + Running adds to the rate.
    ruling: >-
      So that the number gives nobody away, a character counts only the enemies that its side has seen, and the friends
      that are not `hidden`, as the turn begins. It has no phase in any further pass, unless one is bought. It keeps its
      phases though the fastest falls. It may break into a run after it has walked, but not after it has attacked. A
      sprint's gain is divided as the rate is, and lasts for the turn.
    settings:
      sprint: {value: 2, max: 100, about: "Metres a combat turn for each hit."}
    """,
)
PASSES = MOVEMENT.keeps("passes", int)
"""Its phases in this combat turn."""
SPRINT_HITS = MOVEMENT.keeps("hits", int)
MOVEMENT.on(refreshed)(lambda world, me: PASSES.put(me, phases_of(world, me)))
MOVEMENT.on(running_bonus)(lambda world, me: [(SPRINT_HITS.of(me) or 0) * world.book["sr.movement.sprint"]])


@MOVEMENT.on(turn_started)
def count_gained_passes(world: World[Character], me: Character) -> None:
    """Its side knows how far it may now go, though not how many passes an enemy had before gaining one."""
    if (phases := phases_of(world, me)) != PASSES.of(me):
        world.put(PASSES.put(world[me.name], phases))


@MOVEMENT.on(passes_in_turn)
def of_the_fastest(world: World[Character]) -> int:
    return max((max(passes(me), PASSES.of(me) or 1) for me in world.fighters()), default=1)


@MOVEMENT.on(phases_of)
def of_the_fastest_known(world: World[Character], me: Character) -> int:
    """Once the turn has begun, only a pass that has been gained can add to them."""
    if phases := PASSES.of(me):
        others = world.keeping(EXTRA_PASSES)
    elif world.viewer and not world.sides.friendly(world.viewer, me.side):
        return passes_in_turn(world)  # A side supposes that its enemies know all that it does.
    else:
        others = list(world)
    return max([phases or 1, passes(me), *(passes(each) for each in others if _is_counted(world, each, me.side))])


def _is_counted(world: World[Character], other: Character, side: str) -> bool:
    if world.sides.friendly(side, other.side):
        return other.fighting and not other.hidden
    last = world.state.knowledge[side].sightings.get(other.name)
    return last is not None and last.fighting


@MOVEMENT.on(new_turn)
def slow_to_a_walk(world: World[Character], me: Character) -> Character:
    """A gait that a scenario gives holds for the first turn."""
    if me.gait == "run" and PASSES.of(me):
        me = me.but(gait="walk")
    return PASSES.put(SPRINT_HITS.put(me, None), None)


@MOVEMENT.on(in_gait)
def run_on(world: World[Character], me: Character, gait: str) -> Character:
    """It may think better of a run that it has not begun."""
    unbegun = me.now.changed_gait and not (me.trail or SPRINT_HITS.of(me))
    if world[me.name].gait == "run" and gait != "run" and not unbegun:
        raise Refusal(MOVEMENT.id, f"{me.name} is running, which holds for the combat turn")
    return me


@MOVEMENT.action("sprint")
def sprint(world: World[Character], me: Character) -> Plan:
    """Run faster for the rest of this combat turn, by the hits on Strength + Running."""
    if not is_running(world, me):
        raise Refusal(MOVEMENT.id, f"{me.name} must be running to sprint; say: gait run")
    paid, costs = spend(world, me, SIMPLE, "sprinting", MOVEMENT.id)
    dice = numbers.skilled(world.book, me.sheet.strength, me.sheet.skill("running", "athletics"))
    pool, metres = pool_for(world, me, MOVEMENT.id, dice, "sprint"), world.book["sr.movement.sprint"]
    if not pool.size:
        raise Refusal(MOVEMENT.id, f"{me.name} has no dice for Strength + Running")

    def act() -> None:
        world.put(paid)
        hits = pool.roll(world, paid, "sprint").hits
        world.put(SPRINT_HITS.put(world[me.name], (SPRINT_HITS.of(me) or 0) + hits))
        world.confide(MOVEMENT.id, f"{me.name} sprints, and runs {hits * metres} m a turn faster.", me, costs=costs)

    return Plan(act, costs, prospect=lambda: pool.prospect(1, f"each hit adds {metres} m to {me.name}'s rate"))


@MOVEMENT.on(revised_mobility, order=-100)
def by_its_share(world: World[Character], usual: Mobility, me: Character) -> Mobility:
    """It is this rule that says how far a phase goes."""
    budget_rule = MOVEMENT.id if usual.budget_rule == RATE.id else usual.budget_rule
    return usual._replace(budget_rule=budget_rule, gait_rule=MOVEMENT.id)
