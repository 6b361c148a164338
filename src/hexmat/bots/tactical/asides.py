"""What a figure may do while the fight waits for another: take back a turn that it holds, or help a friend's attack."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from hexmat.bots.tactical.appraisal import PROGRESS, SLIGHT, UNGUARDED
from hexmat.bots.tactical.dry_runs import worth_of
from hexmat.bots.tactical.shots import Shot
from hexmat.bots.tactical.situation import Situation
from hexmat.bots.tactical.wishes import ATTACK, FOE, Wish, simple_asides, tried
from hexmat.model.attacks import Aim
from hexmat.play.attacks import in_the_way, why_defenceless
from hexmat.play.routes import route_ahead
from hexmat.rules.world import World


def is_time_to_cut_in(now: Situation) -> bool:
    """For a figure that holds its turn: whether the nearest enemy has come where it can attack without moving."""
    world, me = now.world, now.me
    foe = min(world.known_enemies(me), key=lambda each: world.steps(me, each), default=None)
    if foe is None or not ATTACK.cast({FOE: foe.name}).allowed(world, me.name):
        return False
    return worth_of(world, Aim(me, me.usual_weapon, foe.cell, foe), now.health) > SLIGHT


def help_from_friends(now: Situation, shot: Shot, caution: float) -> Iterator[tuple[str, Wish]]:
    """Each friend in the line of fire who can do something for the attack that is worth what it gives up, and what."""
    world, actions = now.world, simple_asides(now.world.book)
    for friend in in_the_way(world, shot.aim.but(attacker=now.me), lambda _: 1) if actions else ():
        for deed in (Wish(action.name) for action in actions if friend.name in now.memory.played):
            if (done := tried(world, friend.name, deed)) and not done.rolled:
                gain = shot.attacks * (_worth(now, done.world, shot) - _worth(now, world, shot))
                if gain * now.priority[shot.foe.name] > SLIGHT + _sacrifice(now, done.world, friend, caution):
                    yield friend.name, deed


def _worth(now: Situation, world: World[Any], shot: Shot) -> float:
    return worth_of(world, shot.aim.but(attacker=world[now.me.name], target=world[shot.foe.name]), now.health)


def _sacrifice(now: Situation, after: World[Any], friend: Any, caution: float) -> float:
    peril = sum(now.threat_to_friends(foe)[0] for foe in now.foes)
    exposed = UNGUARDED * caution * peril * bool(why_defenceless(after, after[friend.name]))
    return exposed + PROGRESS * bool(route_ahead(now.world, friend))
