"""Another way to fire than the usual one: against a hard target, or to share an attack among several."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from hexmat.bots.tactical.dry_runs import FAR, Options, worth_of
from hexmat.bots.tactical.shots import Shot
from hexmat.bots.tactical.situation import Situation
from hexmat.bots.tactical.volleys import repeats
from hexmat.bots.tactical.wishes import FOE, Wish, actions_of, fillings, tried
from hexmat.rules.world import World

_BETTER = 1.15
"""How many times more than the usual volley it must promise, since it may take more ammunition."""
_MOST_CHECKED = 2
_HARD = 0.3
"""A target is hard if an attack does less than this share of what it usually does."""


class Salvo(NamedTuple):
    preparation: Wish | None
    attack: Wish
    times: int


def better_salvo(now: Situation, shot: Shot) -> Salvo | None:
    """The best that beats the shot's whole volley, if any does."""
    if not (shot.volley.rounds and (variants := [*_shares(now, shot), *[()] * _is_hard(now, shot)])):
        return None
    best, bar, name = None, _BETTER * shot.score / now.priority[shot.foe.name], now.me.name
    most = now.studies.damage.attacks(now.dummy).most

    def harm(world: World[Any], options: Options) -> float:
        return worth_of(world, shot.aim.but(attacker=world[name], options=dict(options)), now.health)

    ways = [(harm(world, each), world, first, each) for first, world in _prepared(now) for each in variants]
    for once, world, preparation, options in sorted(ways, key=lambda way: -way[0])[:_MOST_CHECKED]:
        if once * most > bar:
            made = repeats(world, name, shot.foe.name, attack := shot.attack.adding(*options), most)
            harms = [harm(each, options) if count else once for count, each in enumerate(made)]
            if sum(harms) > bar:
                best, bar = Salvo(preparation, attack, len(harms)), sum(harms)
    return best


def _is_hard(now: Situation, shot: Shot) -> bool:
    usual = now.studies.dry_runs.usual_harm(now.dummy, shot.volley.unprepared, FAR)
    has_modes = any(not each.names(FOE) for each in now.studies.drills.of(now.dummy).defaults.values())
    return has_modes and shot.once < _HARD * usual


def _shares(now: Situation, shot: Shot) -> Iterator[Options]:
    """With one further target, with two, and so on. Each stands next to the one before."""
    options: Options = ()
    last, others = shot.foe, [each for each in now.foes if each.figure and each is not shot.foe]
    for option in now.studies.flourishes.spreading(now.dummy):
        beside = [each for each in others if now.world.grid.steps(last.body.cell, each.body.cell) == 1]
        if not beside:
            return
        others.remove(last := beside[0])
        yield (options := (*options, (option, last.name)))


def _prepared(now: Situation) -> Iterator[tuple[Wish | None, World[Any]]]:
    """The world as it is, and after each choice of a way to fire."""
    world, actions = now.world, actions_of(now.world.book)
    yield None, world
    for verb in now.studies.drills.of(now.dummy).defaults:
        for each in fillings(world, now.me, actions[verb]):
            if (done := tried(world, now.me.name, each)) and done.world[now.me.name] != now.me:
                yield each, done.world
