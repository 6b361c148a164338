"""Moving unnoticed: from behind, once lost, and under camouflage."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from hexmat.games.gurps import numbers
from hexmat.games.gurps.clock import for_one_turn
from hexmat.games.gurps.defences import arc
from hexmat.games.gurps.encumbrance import burden
from hexmat.games.gurps.hooks import attack_declared, floored, is_hiding
from hexmat.games.gurps.rolls import SuccessRoll, hindrance, roll_for
from hexmat.games.gurps_convergence.actions import spend
from hexmat.games.gurps_convergence.actor import Actor
from hexmat.sdk import (
    SECRET,
    Aim,
    Move,
    Param,
    Plan,
    Refusal,
    Rule,
    World,
    after_step,
    announced,
    as_own,
    before_step,
    heeding,
    is_uncertain,
    lines_to,
    look_around,
    notices,
    personal,
    react,
    status,
    turn_ended,
)

STEALTH = Rule(
    "gurps.stealth",
    """
    title: Stealth
    optional: true
    rolls: true
    traits: [camouflage]
    text: >-
      The figure rolls Stealth as it sets off. An enemy that faces away from it, or whose side had lost track of it,
      notices it only by doing as well on Perception. With the trait `camouflage`, an enemy sees it only by spending a
      mental Action to `track` it.
    ruling: >-
      Each enemy rolls once a turn, in secret, when it first has a line of sight. Encumbrance comes off Stealth.
      Tracking needs no roll, and lasts until the tracker's next turn. The figure stays unnoticed until it attacks, or
      moves or ends a turn without the Stance.
    settings:
      cost: {value: 1/3, max: 1, about: "The share of Move that it costs. With 2/3, a third of Move is left."}
      untrained: {value: -5, about: "On DX, for a figure without the skill."}
      ties: {value: noticed, choices: [noticed, unnoticed], about: "What equal margins mean."}
    """,
)
STEALTH.explains("stance", {"stealth": "Roll Stealth on setting off, to pass unnoticed, for {cost} of Move."})


class Sneak(Struct, frozen=True):
    margin: int
    lost: tuple[str, ...]
    """The sides that did not have it in view as it set off."""
    noticed_by: dict[str, bool] = {}


SNEAK = STEALTH.keeps("sneak", Sneak)
TRIED = for_one_turn(STEALTH, "tried", bool)


@STEALTH.on(before_step, order=-10)
def set_off(world: World[Actor], me: Actor, there: int, move: Move) -> None:
    """The first step of a turn in stealth rolls for it, and any other kind of step gives it up."""
    if me.stance != "stealth":
        world.put(SNEAK.put(me, None))
    elif not TRIED.of(me):
        book, sheet = world.book, me.sheet
        skill = sheet.skill("stealth") or sheet.dx + book["gurps.stealth.untrained"]
        check = roll_for(world, me, skill - burden(book, sheet) + hindrance(world, me), STEALTH)
        result = check.roll(world, me, "Stealth")
        text = f"{me.name} rolls Stealth, against {check.target}: {result}."
        world.confide(STEALTH.id, text, me, modifiers=check.modifiers)
        sneak = Sneak(result.margin, tuple(side for side in world.sides.names if not world.knows(side, me)))
        _listen_for(world, [world.put(SNEAK.put(TRIED.put(me, True), sneak))])


@STEALTH.on(turn_ended)
def give_up(world: World[Actor], me: Actor) -> None:
    """Being unnoticed outlasts the Stance until now, so that a sneak can take it again or strike."""
    if me.stance != "stealth":
        world.put(SNEAK.put(world[me.name], None))


@STEALTH.on(attack_declared, order=-10)
def break_cover(world: World[Actor], aim: Aim[Actor]) -> None:
    world.put(SNEAK.put(TRIED.put(world[aim.attacker.name], True), None))


STEALTH.on(floored)(lambda world, me: SNEAK.put(me, None))
STEALTH.on(is_hiding)(lambda world, me: SNEAK.of(me) is not None or None)
STEALTH.on(is_uncertain)(lambda world, aim: SNEAK.of(aim.attacker) is not None or None)
STEALTH.on(as_own)(lambda world, me: SNEAK.put(me, Sneak(sneak.margin, ())) if (sneak := SNEAK.of(me)) else me)
STEALTH.on(status, order=1)(lambda world, me: [("tracking", me.now.tracking)])


def _might_miss(world: World[Actor], looker: Actor, me: Actor, sneak: Sneak) -> bool:
    return looker.side in sneak.lost or arc(world, looker, me) != "front"


def _wariness(world: World[Actor], me: Actor) -> object:
    return SNEAK.of(me), me.now.tracking, personal(world, "gurps.defence.wider_view", me)


@STEALTH.on(notices)
@heeding(_wariness)
def is_noticed(world: World[Actor], looker: Actor, me: Actor) -> bool | None:
    if (sneak := SNEAK.of(me)) is None or not me.fighting or looker.now.tracking == me.name:
        return None
    if me.has_trait("camouflage"):
        return False
    return sneak.noticed_by.get(looker.name) or not _might_miss(world, looker, me, sneak)


@STEALTH.on(after_step)
@STEALTH.on(react, order=-1)
def listen(world: World[Actor], *step: object) -> None:
    if (sneaks := world.keeping(SNEAK)) and _listen_for(world, sneaks):
        look_around(world)


def _listen_for(world: World[Actor], sneaks: list[Actor]) -> bool:
    """Each enemy that has come to have a line to a sneak tries once to notice it. True if anything has changed."""
    is_news = False
    for me, lookers in lines_to(world, [me for me in sneaks if not me.has_trait("camouflage")]):
        if sneak := SNEAK.of(me):
            is_news |= _try_to_notice(world, lookers, me, sneak)
    return is_news


def _try_to_notice(world: World[Actor], lookers: list[Actor], me: Actor, sneak: Sneak) -> bool:
    noticed_by = dict(sneak.noticed_by)
    for looker in lookers:
        if not _might_miss(world, looker, me, sneak):
            noticed_by[looker.name] = True
        elif looker.name not in noticed_by:
            target = numbers.perception(looker.sheet) + looker.shock
            result = SuccessRoll(world.book, target).roll(world, looker, "Perception", stream=SECRET + me.name)
            noticed_by[looker.name] = result.margin + (world.book["gurps.stealth.ties"] == "noticed") > sneak.margin
            verdict = "notices" if noticed_by[looker.name] else "misses"
            text = f"{looker.name} rolls Perception, against {target}: {result}, and {verdict} {me.name}."
            world.log(STEALTH.id, text, looker, sides=())
    world.put(SNEAK.put(world[me.name], replace(sneak, noticed_by=noticed_by)))
    return noticed_by != sneak.noticed_by


def _lost_enemies(world: World[Actor], me: Actor) -> list[str]:
    known = world.state.knowledge[me.side]
    met = (world[name] for name, last in known.sightings.items() if last.fighting)
    return [
        other.name for other in met if world.enemies(me, other) and (other.name not in known.seen or SNEAK.of(other))
    ]


@STEALTH.action("track", Param("enemy", "figure", _lost_enemies), purpose="search")
def track(world: World[Actor], me: Actor, enemy: Actor) -> Plan:
    """Spend the mental Action to keep a stealthy or camouflaged enemy in view until the next turn."""
    if not world.enemies(me, enemy) or enemy.name not in world.state.knowledge[me.side].sightings:
        raise Refusal(STEALTH.id, f"{me.name} can track only an enemy that its side has seen")
    payment = spend(me.did(tracking=enemy.name), 1, "tracking", STEALTH.id, mental=True)
    return announced(world, payment, STEALTH.id, f"tracks {enemy.name}", secret=True)
