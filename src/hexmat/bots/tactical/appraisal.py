"""What a deed is worth: it is carried out in a scratch world, with good dice and with bad, and the outcome is judged.

A position is judged by wounds, by the odds that each figure would have in its next turn, by how ready the doer is to
fight and how near its goal, and by what it has left in reserve. Values are in shares of the doer's health.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from hexmat.bots.tactical.positions import (
    air,
    alike,
    arming,
    at_its_turn,
    bearing,
    freedom,
    led_by,
    load_of,
    offence,
    pace,
    reach,
)
from hexmat.bots.tactical.volleys import price
from hexmat.bots.tactical.wishes import UNKNOWABLE, Tried, Wish, carried_out, tried
from hexmat.play.attacks import why_defenceless
from hexmat.play.stakes import extra_turns, risks_of_death
from hexmat.rules.world import World

SLIGHT = 0.012
"""Less than this is not worth doing."""
PROGRESS = 0.1
"""What a whole move towards the goal is worth."""

LEAN, LUCKY = 0.35, 0.7
"""How far good dice lean, and very good ones."""
_REMOTE = 0.02
"""A chance so small that even good dice show what comes of failure."""
_MOST_REPEATS = 4
_MOST_SAVED = 3
_PRESENCE = 0.4
"""What it is worth to be in the fight at all, beside what health is left."""
_LIFE = 0.5
"""What it is worth that a fallen friend should live."""
_NEXT, _A_WHILE, _LASTING = 0.85, 1.4, 2.5
"""The turns for which a change in the odds counts."""
_ARMED, _SPARE = 0.3, 0.05
"""What it is worth to have a weapon, or to have it ready, and to carry one more."""
_LASTING_CAUTION = 0.5
UNGUARDED = 0.7
"""How much more harm a figure takes with no defence."""
_UPRIGHT = 0.6
"""What it is worth to be on its feet and free to move, to a figure that is hindered."""


class Outlook(NamedTuple):
    """What the doer cares about."""

    health: int
    attacks: int
    """How many a turn usually holds."""
    caution: float = 0.3
    weight: Callable[[Any], float] = lambda figure: 1.0
    """What harm to each figure counts for."""
    way: Callable[[int], float] = lambda cell: 0.0
    """How many whole moves a cell is from the goal."""
    hindered: bool = False
    idle: bool = False
    """It has no attack to make."""
    gain: float = 0.0
    """What its attacks would do now. The sooner they would end a duel, the less its later turns matter."""
    might: float = 0.0
    """What they could do, once loaded."""
    lean: float = LEAN
    """Which way the dice are likely to be good."""
    peril: float = 0.0
    """What the harm that it now expects counts for."""
    barred: bool = False
    """It has a place to reach, and no move takes it nearer."""
    gaits: tuple[str, ...] = ()
    """Those that are of no use to it as a rule, and that a deed might give it."""


class Appraised(NamedTuple):
    value: float
    world: World[Any]
    """After it has been done once, with the better dice."""


class Appraisal:
    def __init__(self, world: World[Any], name: str, outlook: Outlook) -> None:
        self._world, self._me, self._outlook = world, world[name], outlook
        self._offences: list[tuple[tuple[Any, ...], float]] = []
        self._paces: dict[tuple[str, object], int] = {}

    def of(self, deed: Wish, thorough: bool = True, least: float = 0.0, guarded: bool = False) -> Appraised | None:
        """None if it is refused, or would leave no defence to a doer that must stay `guarded`.

        Unless `thorough`, a deed that touches nobody else is judged without any odds. A value below `least` may be
        too high.
        """
        try:
            return self._appraised(deed, thorough, least, guarded)
        except UNKNOWABLE:
            return None

    def once_followed(self, deed: Wish, leader: Any, goal: int) -> Appraised | None:
        """For a deed that moves the doer along with another figure, which is supposed to make for a cell."""
        world, me = self._world, self._me
        if (first := tried(world, me.name, deed)) is None:
            return None
        left, followed = (led_by(each, leader.name, goal) for each in (world, first.world))
        if left is None or followed is None or followed[me.name].cell == me.cell:
            return None
        if world.friends(me, leader):
            value = PROGRESS * (self._outlook.way(me.cell) - self._outlook.way(followed[me.name].cell))
        else:
            health, attacks, caution = self._outlook[:3]
            own = self._offence(followed, me.name, leader.name) - self._offence(left, me.name, leader.name)
            other = offence(left, leader.name, me.name, health) - offence(followed, leader.name, me.name, health)
            value = attacks * (_NEXT * own + max(caution, _LASTING_CAUTION) * other)
        return Appraised(value, first.world)

    def _appraised(self, deed: Wish, thorough: bool, least: float, guarded: bool) -> Appraised | None:
        name, world = self._me.name, self._world.scratch()
        if (plan := deed.allowed(world, name)) is None:
            return None
        if plan.area and (risks := plan.area().risks):
            plan.act()
            value = -sum(self._stake(self._world[risk.figure]) * risk.mean_damage for risk in risks)
            exposed = UNGUARDED * self._outlook.peril * bool(why_defenceless(world, world[name]))
            return Appraised(value / self._outlook.health - exposed - price(self._world, world, name), world)
        first = carried_out(world, name, plan, self._outlook.lean)
        if guarded and why_defenceless(first.world, first.world[name]):
            return None
        found = self._either_way(self._world, deed, first, thorough, least)
        if found.value >= SLIGHT or not (self._outlook.idle or self._outlook.hindered):
            return found
        if not first.rolled:
            return self._kept_up(deed, first, thorough) or found
        return (first.plan.route and self._clambered(deed, first)) or found

    def _either_way(self, start: World[Any], deed: Wish, first: Tried, thorough: bool, least: float = 0) -> Appraised:
        one = Appraised(self._value(first.world, deed, thorough), first.world)
        if not first.rolled:
            return one
        chance = float(first.plan.prospect().chance) if first.plan.prospect else 0.5
        if (chance >= _REMOTE and 0 < chance * one.value < least) or not (
            second := tried(start, self._me.name, deed, -self._outlook.lean)
        ):
            return one._replace(value=chance * one.value)
        other = Appraised(self._value(second.world, deed, thorough), second.world)
        bad, good = (other, one) if other.value < one.value else (one, other)
        if bad.value == good.value <= 0 < chance < 1 and (first.plan.prospect or not first.plan.area):  # It needs luck.
            luck = (tried(start, self._me.name, deed, lean) for lean in (LUCKY, -LUCKY))
            outcomes = (Appraised(self._value(each.world, deed, thorough), each.world) for each in luck if each)
            good = max(good, *outcomes, key=lambda each: each.value)
        failure = bad.value if bad.value < good.value or chance < _REMOTE else min(bad.value, 0)
        return Appraised(chance * good.value + (1 - chance) * failure, good.world)

    def _kept_up(self, deed: Wish, first: Tried, thorough: bool) -> Appraised | None:
        """For a deed that bears fruit only after some turns of it, the worth of each."""
        name, last, start, turns = self._me.name, first, first.world, 1
        while turns <= _MOST_REPEATS and not last.rolled and last.world[name].fighting:
            later = at_its_turn(last.world, name)
            if (again := tried(later, name, deed, self._outlook.lean)) is None or alike(
                again.world[name], last.world[name]
            ):
                break
            last, start, turns = again, later, turns + 1
        return (
            Appraised(self._either_way(start, deed, last, thorough).value / turns, first.world) if turns > 1 else None
        )

    def _clambered(self, deed: Wish, first: Tried) -> Appraised | None:
        """The same for a way across that calls for a roll in each turn."""
        name = self._me.name
        chance = float(first.plan.prospect().chance) if first.plan.prospect else 0.5
        for lean in (LUCKY, -LUCKY):
            world = self._world
            for turns in range(1, 3 * _MOST_REPEATS):
                if (done := tried(world, name, deed, lean, _MOST_REPEATS)) is None:
                    break
                if done.world[name].cell != self._me.cell:
                    return Appraised(
                        self._value(done.world, deed, False) * chance / min(turns, _MOST_REPEATS), first.world
                    )
                world = at_its_turn(done.world, name)
        return None

    def _stake(self, figure: Any) -> float:
        return self._outlook.weight(figure) * (-1 if self._world.enemies(self._me, figure) else 1)

    def _value(self, after: World[Any], deed: Wish, thorough: bool) -> float:
        before, me = self._world, self._me
        pairs = ((was, after.state.figures.get(name, was)) for name, was in before.state.figures.items())
        changed = [(was, now) for was, now in pairs if was is not now and was != now]
        if not changed and air(after) == air(before):
            return 0.0
        value = sum(self._stake(was) * (self._vigour(now, was) - self._vigour(was, was)) for was, now in changed)
        value += sum(self._life_saved(after, was, now) for was, now in changed if not was.fighting)
        if not (mine := after[me.name]).fighting:
            return value if any(after.friends(me, each) for each in after.fighters()) else min(value, -1.0)
        value += self._readiness(after, mine) - price(before, after, me.name)
        value += PROGRESS * self._shortcut(mine)
        turns = sum(self._turns_gained(after, *pair) for pair in changed)
        value += PROGRESS * self._way_opened(after) + turns
        others = [was for was, now in changed if was.name != me.name and was.fighting and now.fighting]
        is_reload = mine.weapons != me.weapons and mine.in_hand == me.in_hand and not deed.arguments
        is_felt = (
            (thorough and turns <= 0)
            or bearing(mine) != bearing(me)
            or (mine.weapons != me.weapons and bool(deed.arguments))
        )
        if (is_felt and not is_reload) or others or air(after) != air(before):
            odds = sum(self._change_in_odds(after, *pair) for pair in dict.fromkeys(self._duels(deed, others)))
            is_poorer = len(mine.weapons) < len(me.weapons) and not others  # Nothing is gained by having less.
            value += 0.0 if is_poorer and odds > 0 else odds / (1 + self._outlook.gain)
        return value

    def _shortcut(self, now: Any) -> float:
        """The moves that it has saved. Less than one is not worth the trouble, nor is arriving the worse for it."""
        saved = self._outlook.way(self._me.cell) - self._outlook.way(now.cell)
        if saved > 0:
            saved = min(saved, _MOST_SAVED) - _A_WHILE * (bearing(now) != bearing(self._me))
        return saved if saved >= 1 or saved < 0 or self._outlook.barred else 0.0

    def _way_opened(self, after: World[Any]) -> float:
        """The moves that its next turn would save, with a barrier gone or with a gait that it lacked."""
        before, was, now, outlook = self._world, self._me, after[self._me.name], self._outlook
        is_changed = bool(outlook.gaits) and (was.conditions, was.altitude) != (now.conditions, now.altitude)
        if not (outlook.idle and was.cell == now.cell and (is_changed or after.state.doors != before.state.doors)):
            return 0.0
        old, new = (min(map(outlook.way, reach(world, was.name, outlook.gaits))) for world in (before, after))
        return min(_MOST_SAVED, old - new) if old - new >= 1 else 0.0

    def _turns_gained(self, after: World[Any], was: Any, now: Any) -> float:
        """The worth of the turns that a figure has won or lost. A friend's are taken to be like the doer's."""
        before, me = self._world, self._me
        if not (now.fighting and (gained := sum(extra_turns(after, now)) - sum(extra_turns(before, was)))):
            return 0.0
        turns, outlook = max(-_LASTING, min(_LASTING, gained)), self._outlook
        if before.enemies(me, was):
            return -turns * min(1, self._offence(before, was.name, me.name) * outlook.attacks)
        return turns * min(1, max(outlook.gain, outlook.might / 2)) * bool(before.known_enemies(me))

    def _life_saved(self, after: World[Any], was: Any, now: Any) -> float:
        saved = sum(risks_of_death(self._world, was)) - sum(risks_of_death(after, now))
        return _LIFE * saved if self._world.friends(self._me, was) else 0.0

    def _vigour(self, figure: Any, before: Any) -> float:
        """One that is put out has no more to lose, however hard it was hit."""
        lost = figure.damage if figure.fighting else max(self._world.ruleset.health(before), before.damage)
        return float(-lost / self._outlook.health - _PRESENCE * (not figure.fighting))

    def _readiness(self, after: World[Any], now: Any) -> float:
        """The change in what it has to fight with."""
        was, value = self._me, 0.0
        if now.weapons != was.weapons or now.in_hand != was.in_hand or self._outlook.hindered:
            loads = (load_of(now.weapon(each.name)) - load_of(each) for each in was.weapons if now.weapon(each.name))
            value += sum(load if load > 0 else load * _SPARE for load in loads)
            if was.held and was.held.rounds == 0 and (filled := now.weapon(was.in_hand)) and filled.rounds:
                value += _NEXT * min(1, self._outlook.might)
            value += _ARMED * (arming(now) - arming(was)) + _SPARE * (len(now.weapons) - len(was.weapons))
        if self._outlook.hindered and self._outlook.idle and (now.stance, now.kept) != (was.stance, was.kept):
            value += _UPRIGHT * (freedom(after, now) - freedom(self._world, was))
        return value

    def _duels(self, deed: Wish, others: list[Any]) -> Iterator[tuple[str, str]]:
        """Each attacker and target whose odds may have changed."""
        world, me = self._world, self._me
        foes = world.known_enemies(me)
        for each in (me, *others):
            if world.enemies(me, each):
                yield from ((me.name, each.name), (each.name, me.name))
            elif foes:
                foe = min(foes, key=lambda foe: (not deed.names(foe.name), world.steps(each, foe)))
                yield from ((each.name, foe.name), (foe.name, each.name))

    def _change_in_odds(self, after: World[Any], attacker: str, target: str) -> float:
        before, outlook = self._world, self._outlook
        if not (after[attacker].fighting and after[target].fighting):
            return 0.0
        was, now = self._offence(before, attacker, target), self._offence(after, attacker, target)
        if now and after[attacker].conditions != before[attacker].conditions:
            now *= self._pace(after, attacker, target) / self._pace(before, attacker, target)
        was, now = min(1, was * outlook.attacks), min(1, now * outlook.attacks)
        if now == was:
            return 0.0
        turns = max(self._turns(before[name], after[name]) for name in (attacker, target))
        if before.friends(self._me, before[attacker]):
            return (now - was) * turns * outlook.weight(before[target])
        if target == self._me.name and turns == _NEXT:  # A guard may outlast the doer's next turn.
            then = [self._offence(at_its_turn(world, target), attacker, target) for world in (before, after)]
            turns = _LASTING if then[0] != then[1] else turns
        caution = outlook.caution if turns == _NEXT else max(outlook.caution, _LASTING_CAUTION)
        return (was - now) * turns * caution * min(1, outlook.weight(before[target]))

    def _pace(self, world: World[Any], attacker: str, target: str) -> int:
        if (key := (attacker, world[attacker].conditions)) not in self._paces:
            self._paces[key] = pace(world, attacker, target)
        return self._paces[key]

    def _turns(self, was: Any, now: Any) -> float:
        """How long the change in a figure is likely to last."""
        if differences := set(was.conditions) ^ set(now.conditions):
            this_round = self._world.state.round
            spans = (
                1 if each.once else _LASTING if each.until is None else each.until - this_round for each in differences
            )
            return min(_LASTING, max(_NEXT, *spans))
        if was.name != self._me.name:
            return _NEXT if was == now else _A_WHILE
        if any(each.held and each.held.rounds == 1 for each in (was, now)):
            return _NEXT
        is_freed = self._outlook.hindered and freedom(self._world, was) < 1
        return _LASTING if is_freed or (was.in_hand, was.weapons) != (now.in_hand, now.weapons) else _NEXT

    def _offence(self, world: World[Any], attacker: str, target: str) -> float:
        world = at_its_turn(world, attacker)
        key = replace(world[attacker], journey=0), world[target], air(world)
        if (found := next((value for known, value in self._offences if known == key), None)) is None:
            self._offences.append((key, found := offence(world, attacker, target, self._outlook.health)))
        return found
