"""Stopping a dying anthro's bleeding."""

from __future__ import annotations

from hexmat.games.exp.persona import STABLE, Persona
from hexmat.games.exp.wounds import injure, is_dying
from hexmat.sdk import (
    Condition,
    Deed,
    Param,
    Plan,
    Prospect,
    Refusal,
    Rule,
    World,
    chance_of_success,
    modified_test,
    need_known,
    pay,
    risks_of_death,
)

FIRST_AID = Rule(
    "exp.first-aid",
    """
    title: First aid
    optional: true
    rolls: true
    traits: [first-aid]
    text: >-
      A healer can `stabilise` a dying anthro, who then bleeds no more. Each failure costs the patient a hit point, and
      the healer may try again. Nothing but a mutation gives hit points back in a fight.
    ruling: >-
      A healer is a veterinarian, or has the trait `first-aid`. It must be beside a friend, spends its whole rate, and
      makes a Normal INT roll. A fresh wound starts the bleeding again.
    settings:
      slip: {value: 1, about: "The hit points that a failure costs."}
    """,
)


def _is_healer(me: Persona) -> bool:
    return me.sheet.vocation == "veterinarian" or me.has_trait("first-aid")


def _patients(world: World[Persona], me: Persona) -> list[str]:
    return [each.name for each in world if is_dying(each) and world.friends(me, each)] if _is_healer(me) else []


@FIRST_AID.on(risks_of_death)
def nearness_to_death(world: World[Persona], me: Persona) -> list[float]:
    left = me.hp * (1 + world.book["exp.damage.dead_at"]) - me.damage
    return [1.0] if me.out == "dead" else [float(3 / (3 + left))] * is_dying(me)


@FIRST_AID.action("stabilise", Param("patient", "figure", _patients))
def stabilise(world: World[Persona], me: Persona, patient: Persona) -> Plan:
    """Stop a dying friend's bleeding, on an INT roll."""
    need_known(world, me.side, patient)
    if not _is_healer(me):
        raise Refusal(FIRST_AID.id, f"{me.name} is no veterinarian, and lacks the trait first-aid")
    if patient.name not in _patients(world, me):
        raise Refusal(FIRST_AID.id, f"{patient.name} is not a friend who is bleeding to death")
    if world.steps(me, patient) > 1:
        raise Refusal(FIRST_AID.id, f"{me.name} is not beside {patient.name}")
    paid, costs = pay(world, me, Deed("improvise", "stabilise", world.ruleset.costs["all"], FIRST_AID.id))
    test, slip = modified_test(world, me, FIRST_AID.id, me.sheet.int_, "INT"), world.book["exp.first-aid.slip"]

    def act() -> None:
        verdict = test.roll(world, world.put(paid), "first aid")
        text = f"{me.name} tends {patient.name}: {verdict}."
        world.log(FIRST_AID.id, text, me, patient, costs=costs, modifiers=test.modifiers)
        if verdict.success:
            world.put(patient.with_condition(Condition(STABLE)))
        elif slip:
            injure(world, patient, slip)

    outcomes = (f"{patient.name} stops bleeding",), (f"{patient.name} loses {slip}",)
    return Plan(act, costs, prospect=lambda: Prospect(chance_of_success(test), test.modifiers, *outcomes))
