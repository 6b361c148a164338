"""The tactical bot's best plans for one figure, with their exact chances and their reasons."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import islice
from math import ceil
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from hexmat.bots.seat import Seat
from hexmat.bots.tactical.attacking import preparations
from hexmat.bots.tactical.doors import way_through
from hexmat.bots.tactical.lines_of_fire import BEHIND
from hexmat.bots.tactical.memory import Memory
from hexmat.bots.tactical.opportunities import Opportunities, Opportunity
from hexmat.bots.tactical.planning import Plan, Planner
from hexmat.bots.tactical.shots import Shots
from hexmat.bots.tactical.situation import Situation
from hexmat.bots.tactical.volleys import volleys
from hexmat.bots.tactical.wishes import ATTACK, Wish, attack_with, meant_for, tried
from hexmat.errors import Refusal
from hexmat.fight import Fight
from hexmat.model.attacks import Aim, Odds
from hexmat.parsing.orders import quote
from hexmat.parsing.words import counted
from hexmat.perception.cover import clearest
from hexmat.perception.learning import danger_is_estimated
from hexmat.play.attacks import attack_odds
from hexmat.play.moves import after_route
from hexmat.queries.beliefs import is_estimate
from hexmat.queries.danger import chance_of_being_hit
from hexmat.queries.previews import suppose
from hexmat.queries.threats import Threat
from hexmat.rules.world import World

_PLANS_WEIGHED = 80
_APART = 3
"""Plans that attack alike are told apart only if they end this many cells from each other."""
_GOOD_COVER = 0.25


class Advice(Struct, frozen=True, kw_only=True):
    orders: tuple[str, ...]
    """They carry the plan out as far as it can be now, and do not end the turn."""
    at: str
    path: tuple[str, ...]
    target: str | None
    hit: Fraction | None
    """The chance that its first attack lands."""
    risk: float
    """The chance of being hit at least once, if every enemy in view then attacks it."""
    why: str
    estimated: bool = False
    """Its chances assume ordinary figures, for enemies whose numbers the side has not learnt."""


def advise(fight: Fight, figure: str, count: int = 3) -> list[Advice]:
    """The best plans that differ from each other, best first. They use only what the figure's side knows."""
    side = fight.figure(figure).side
    world, me = suppose(Seat(fight, side).believed(), figure)
    if (question := world.question()) and (question.figure, question.decline) == (me.name, "pass"):
        return list(islice(_reactions(fight, Situation(world, me.name, Memory(0))), count))
    return _plans(Situation(world, me.name, Memory(0), begun=True), count)


def _plans(now: Situation, count: int, done: tuple[Wish, ...] = ()) -> list[Advice]:
    """A deed that leaves time for them is put before each of them."""
    world, name = now.world, now.me.name
    planner, chosen, found = Planner(now), list[Plan](), list[Advice]()
    for rank, plan in enumerate(islice(planner.plans(), _PLANS_WEIGHED)):
        if not (rank or now.is_declaring) and (
            opening := Opportunities(now, planner, done, not plan.shot).instead_of(plan)
        ):
            if opening.is_extra and (after := tried(world, name, opening.deed)) and not after.rolled:
                then = _plans(Situation(after.world, name, now.memory, begun=True), count, (*done, opening.deed))
                first = str(opening.deed.command(world, name))
                return [replace(each, orders=(first, *each.orders)) for each in then]
            with suppress(Refusal):
                found.append(_seizing(now, opening))
        if len(found) >= count:
            break
        with suppress(Refusal):  # With part of its turn spent, a figure may not afford all of a routine.
            if not any(_is_like(world, plan, other) for other in chosen):
                found.append(_advice(now, planner, plan))
                chosen.append(plan)
    return found[:count]


def _reactions(fight: Fight, now: Situation) -> Iterator[Advice]:
    """For a figure that is asked out of its turn: each attack worth making, and then to let the moment go."""
    world, me, foes = now.world, now.me, now.world.known_enemies(now.me)
    risk = chance_of_being_hit([Threat(world, foe) for foe in foes], me)
    staying = partial(Advice, at=world.grid.label(me.cell), path=(), risk=risk, estimated=danger_is_estimated(world))
    for odds in (attack_odds(world, aim) for aim in Shots(now).snap()):
        if fight.accepts(order := str(attack_with(odds.weapon, odds.target).command(world, me.name)), me.side):
            why = f"An attack on {odds.target} for about {odds.mean_damage:.1f} damage."
            yield staying(orders=(order,), target=odds.target, hit=odds.hit, why=why, estimated=_is_guess(now, odds))
    yield staying(orders=(f"{quote(me.name)}: pass",), target=None, hit=None, why="Let the moment go.")


def _seizing(now: Situation, opening: Opportunity) -> Advice:
    world, me, label = now.world, now.me, now.world.grid.label
    route = opening.move.plan(world, me.name).route if opening.move else None
    after = after_route(world, me, route) if route else me
    return Advice(
        orders=tuple(str(each.command(world, me.name)) for each in (opening.move, opening.deed) if each),
        at=label(after.cell),
        path=tuple(map(label, route.cells if route else ())),
        target=None,
        hit=None,
        risk=chance_of_being_hit([Threat(world, foe) for foe in world.known_enemies(me)], after),
        why=f"To {opening.deed.verb} does more now than moving and attacking alone.",
        estimated=danger_is_estimated(world),
    )


def _is_like(world: World[Any], one: Plan, other: Plan) -> bool:
    attacks = [
        plan.shot and (plan.shot.foe.name, plan.shot.volley.preparation, plan.shot.attacks) for plan in (one, other)
    ]
    return attacks[0] == attacks[1] and world.grid.steps(one.figure.cell, other.figure.cell) < _APART


def _advice(now: Situation, planner: Planner, plan: Plan) -> Advice:
    world, name, label = now.world, now.me.name, now.world.grid.label
    if plan.move:
        plan.move.plan(plan.start, name)  # The planner checks the route, but a rule may forbid the order itself.
    odds, volley, after = _played_out(now, plan)
    move, volley = [plan.move] if plan.move else [], [] if now.is_declaring else volley
    path = tuple(map(label, plan.route.cells if plan.route else ()))
    if volley and path and not plan.routine.parting and plan.later:
        volley = list(meant_for(world, now.me, "arrival", after.cell))[:1]
    wishes = [*plan.setup, *(volley + move if plan.routine.parting else move + volley)]
    is_free = not (now.is_declaring or plan.shot or (plan.later and plan.route))
    if opened := is_free and way_through(now, plan.world, plan.figure, planner.scorer.way):
        wishes.append(opened[0])
        world = opened[1]
    foes = world.known_enemies(now.me)
    return Advice(
        orders=tuple(str(each.command(world, name)) for each in wishes),
        at=label(after.cell),
        path=path,
        target=odds.target if odds else None,
        hit=odds.hit if odds else None,
        risk=chance_of_being_hit([Threat(world, foe) for foe in foes], after),
        why=_sentence([*_offence(now, plan, odds, planner.scorer.goal), *_safety(world, foes, after)]),
        estimated=_is_guess(now, odds),
    )


def _is_guess(now: Situation, odds: Odds | None) -> bool:
    world, me = now.world, now.me
    aim = odds and Aim(me, me.weapon(odds.weapon), world[odds.target].cell, world[odds.target])
    return danger_is_estimated(world) or bool(aim and is_estimate(world, aim))


def _played_out(now: Situation, plan: Plan) -> tuple[Odds | None, list[Wish], Any]:
    """The exact odds after any aiming, as much of the volley as can be given now, and the figure at the end."""
    if (shot := plan.shot) is None:
        return None, [], plan.figure
    name, foe, start = now.me.name, shot.foe.name, plan.start if plan.routine.parting else plan.world
    flourish = Shots(now).flourish(start, shot)
    options, most = (flourish.options, ceil(shot.attacks * flourish.times)) if flourish else ((), shot.attacks)
    prepared, weapon = tuple(preparations(now, shot)), shot.aim.weapon
    for attack in dict.fromkeys((ATTACK.adding(*options), ATTACK)):
        if found := volleys(start, name, foe, weapon, prepared, attack, most):
            break
    else:
        return attack_odds(start, shot.aim), [], plan.figure
    volley, world = found[-1], start.scratch()
    aim = Aim(world.put(volley.poses[0].figure), weapon, shot.foe.body.cell, shot.foe.figure)
    odds, after = attack_odds(world, aim.but(options=dict(attack.arguments[1:]))), volley.world[name]
    if plan.routine.parting and plan.route and plan.move:
        plan.move.plan(volley.world, name)
        after = after_route(volley.world, after, plan.route)
    order = attack_with(weapon.name, foe).adding(*attack.arguments[1:])
    return odds, [*volley.preparation, *[order] * len(volley.poses)], after


def _offence(now: Situation, plan: Plan, odds: Odds | None, goal: int) -> Iterator[str]:
    grid, cell = now.world.grid, plan.figure.cell
    if odds is None or plan.shot is None:
        nearer = now.world.steps(now.me, goal) - now.world.steps(plan.figure, goal)
        aim = next((foe.name for foe in now.foes if foe.figure and foe.body.cell == goal), grid.label(goal))
        yield f"no attack, but {counted(nearer, 'cell')} nearer {aim}" if nearer > 0 else "no attack"
        return
    attacks, foe = plan.shot.attacks, plan.shot.foe
    wounded = ", who is wounded," if foe.figure and foe.figure.damage else ""
    origin = now.me.cell if plan.routine.parting else cell
    behind = " from behind" if grid.angle(foe.body.cell, foe.facing, origin) > BEHIND else ""
    damage = f"about {odds.mean_damage:.1f} damage{' each' * (attacks > 1)}"
    yield f"{counted(attacks, 'attack')}{behind} on {odds.target}{wounded} for {damage}"
    if risk := odds.chances.get("friendly fire"):
        yield f"a {float(risk):.0%} risk to a friend"


def _safety(world: World[Any], foes: list[Any], me: Any) -> Iterator[str]:
    seen = {foe.name: clearest(world, foe, me, world.shut()).seen for foe in foes}
    hidden = [name for name, exposure in seen.items() if exposure.hidden]
    covered = [name for name, each in seen.items() if not each.hidden and max(each[:2]) >= _GOOD_COVER]
    if hidden:
        yield f"out of sight of {_listed(hidden, len(foes))}"
    if covered:
        yield f"in cover from {_listed(covered, len(foes))}"
    if foes and not (hidden or covered):
        yield "in the open"


def _listed(names: list[str], of: int) -> str:
    if len(names) == of > 1:
        return "every enemy in view"
    return " and ".join(names) if len(names) < 3 else f"{len(names)} enemies"


def _sentence(clauses: list[str]) -> str:
    text = "; ".join(clauses)
    return f"{text[0].upper()}{text[1:]}."
