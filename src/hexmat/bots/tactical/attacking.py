"""Carrying out a volley: what prepares it, its options, and what to do as targets drop."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from hexmat.bots.tactical.asides import help_from_friends
from hexmat.bots.tactical.fire_modes import better_salvo
from hexmat.bots.tactical.orders import Orders
from hexmat.bots.tactical.routines import Routine
from hexmat.bots.tactical.shots import Shot, Shots
from hexmat.bots.tactical.situation import Situation
from hexmat.bots.tactical.wishes import FOE, Wish, tried


def attacks(orders: Orders, routine: Routine, shot: Shot, caution: float) -> Iterator[str]:
    now = orders.now
    for friend, deed in help_from_friends(now, shot, caution):
        yield from orders.if_accepted(deed.command(now.world, friend))
    if salvo := better_salvo(now, shot):
        for each in (salvo.preparation, *[salvo.attack] * salvo.times):
            yield from orders.first_of(each)
        if orders.attacks < salvo.times and (following := orders.shots.best(routine, paid=True)):
            yield from orders.first_of(following.attack)
        return
    is_prepared = orders.memory.prepared.pop(orders.name, None) == (shot.foe.name, now.me.cell)
    for each in () if is_prepared else preparations(now, shot):
        yield from orders.first_of(each)
    flourish = Shots(now).flourish(now.world, shot, orders.seat.believed if orders.is_stale else None)
    for count in range(ceil(shot.attacks * (flourish.times if flourish else 1)) + is_prepared):
        if count and not orders.seat.is_fighting(shot.foe.name):
            if (following := orders.shots.best(routine, paid=True)) is None:
                return
            shot = following
        if (count or is_prepared) and shot.volley.fades and (renewal := orders.shots.renewal(shot)):
            orders.memory.prepared[orders.name] = shot.foe.name, now.me.cell
            yield from orders.first_of(renewal)
        made = orders.attacks
        yield from orders.first_of(flourish and shot.attack.adding(*flourish.options), shot.attack)
        if orders.attacks > made:
            orders.memory.prepared.pop(orders.name, None)
        elif not made:
            orders.refused.add(shot.volley.weapon.name)
            orders.is_stale = True
            return


def preparations(now: Situation, shot: Shot) -> Iterator[Wish]:
    """Those of its volley, after undoing any other that still holds. One that would change nothing is left out."""
    wanted, defaults = shot.volley.preparation, now.studies.drills.of(now.dummy).defaults
    resets = [each for verb, each in defaults.items() if all(verb != other.verb for other in wanted)]
    for each in (*resets, *wanted):
        each = each.cast({FOE: shot.foe.name})
        if each.verb not in defaults or would_change(now, each):
            yield each


def would_change(now: Situation, deed: Wish) -> bool:
    return (done := tried(now.world, now.me.name, deed)) is not None and done.world[now.me.name] != now.me
