"""Choosing an attack by its exact odds, which know of wounds, smoke and friends in the way as the tables do not."""

from __future__ import annotations

from collections.abc import Callable, Collection
from math import ceil
from typing import Any, NamedTuple

import numpy as np
from propcache import cached_property

from hexmat.bots.tactical.damage_tables import Scores
from hexmat.bots.tactical.dry_runs import Pose, worth_of
from hexmat.bots.tactical.memory import Foe
from hexmat.bots.tactical.options import Flourish
from hexmat.bots.tactical.positions import at_its_turn
from hexmat.bots.tactical.routines import Routine
from hexmat.bots.tactical.situation import Situation
from hexmat.bots.tactical.volleys import ALIKE, Volley, affordable, repeats
from hexmat.bots.tactical.wishes import FOE, Wish, attack_with, tried
from hexmat.model.attacks import Aim
from hexmat.perception.cover import clearest
from hexmat.perception.knowledge import sees_ground
from hexmat.rules.world import World

_MOST_CHECKED = 3
_LONG_SHOT = 0.005
_RENEW = 2.0
"""A preparation takes an attack's time, and so must make the next worth this many times more."""
_AREA = 0.7
"""What harm counts for to others in a blast, since it may stray."""
_NEARLY = 0.7
"""An attack whose exact odds come to this share of the guess is as good as was hoped."""


class Shot(NamedTuple):
    score: float
    foe: Foe
    volley: Volley
    attacks: int
    aim: Aim[Any]
    once: float
    """What one plain attack is worth."""

    @property
    def attack(self) -> Wish:
        return attack_with(self.volley.weapon.name, self.foe.name)


class Shots:
    """Those open to a figure. `refused` names the weapons that it has found that it cannot use in this turn."""

    def __init__(self, now: Situation, refused: Collection[str] = ()) -> None:
        self._now, self._damage, self._refused = now, now.studies.damage, refused
        self._worths: dict[tuple[int, str, str], tuple[Any, float]] = {}

    def factors(self) -> Scores:
        """For each foe, what to multiply each row of the figure's attacks by."""
        now, me = self._now, self._now.me
        attacks = self._damage.attacks(now.dummy)
        factors = np.array([self._against(now.dummy, foe) for foe in now.foes])
        factors = factors.reshape(len(now.foes), len(attacks.weapons))
        if self._unusable or any(each.loaded is not None for each in me.weapons):
            for row, (_, volley) in enumerate(attacks.volleys):
                if (share := self._loaded_for(volley)) < 1:
                    factors[:, row] *= share
                    if (weapon := me.weapon(volley.weapon.name)) and me.carried(weapon).reloads == 0:
                        factors[:, attacks.weapons.index(weapon.name, len(attacks.volleys))] *= share
        return factors

    def best(self, routine: Routine, paid: bool = False) -> Shot | None:
        """Of a routine's volleys from where it stands: the best of the few that look best.

        With `paid`, the figure is known to be able to pay for the volley, or is left to find out.
        """
        now, attacks, guessed = self._now, self._damage.attacks(routine.dummy), []
        rows = attacks.rows_of(routine)
        for foe in [foe for foe in now.foes if foe.figure] if rows and now.can_act else ():
            for row, volley in rows:
                harm = attacks.harms.item(row, now.lines[foe.name][0]) * self._against(routine.dummy, foe).item(row)
                if (gain := harm * self._loaded_for(volley) - volley.price) > 0:
                    guessed.append((gain * now.priority[foe.name], volley, foe))
        best = None
        for guess, volley, foe in sorted(guessed, key=lambda each: -each[0])[:_MOST_CHECKED]:
            if best and best.score >= _NEARLY * guess:
                break
            shot = self.checked(now.world, now.me, routine, volley, foe, paid)
            best = shot if shot and shot.score > (best.score if best else 0) else best
        return best

    def checked(
        self, world: World[Any], me: Any, routine: Routine, like: Volley, foe: Foe, paid: bool = False
    ) -> Shot | None:
        """The routine's best volley with the same weapon as this one, for the figure in that world, if any pays."""
        now, aim = self._now, Aim(me, me.weapon(like.weapon.name), foe.body.cell, foe.figure)
        if not (aim.weapon and self._loaded_for(like)) or (once := self._remembered(world, aim, foe)) <= 0:
            return None
        distance = world.steps(me, aim.mark)
        if len(rivals := [each for each in routine.volleys if each.weapon.name == like.weapon.name]) > 1:
            distance = max(distance, self._effective_range(routine, like, foe, once, distance))
        harms = [(once * self._damage.boost(routine.dummy, each, each.unprepared, distance), each) for each in rivals]
        harm, volley = max(harms, key=lambda pair: pair[0] * self._loaded_for(pair[1]) - pair[1].price)
        attacks = ceil(len(volley.poses) * self._loaded_for(volley))
        if me.conditions and not (routine.saves or routine.parting):  # It may be quicker than usual, or slower.
            attacks = affordable(world, me.name, foe.name, volley, 2 * attacks)
        elif not paid and self._is_in_doubt(me, routine, volley):
            attacks = affordable(world, me.name, foe.name, volley, attacks)
        harm *= self._crowding(volley.weapon.name, foe)
        score = (harm * attacks / len(volley.poses) - volley.price) * now.priority[foe.name]
        return Shot(score, foe, volley, attacks, aim, once) if score > 0 else None

    def or_one_marked(self, world: World[Any], routine: Routine, shot: Shot) -> Shot:
        """The best of this, and the same at any foe whom a rule has noted on the attacker, as no table would know."""
        me, noted = shot.aim.attacker, repr(shot.aim.attacker.kept)
        marked = (foe for foe in self._now.foes if foe.figure and foe is not shot.foe and repr(foe.name) in noted)
        others = (self.checked(world, me, routine, shot.volley, foe) for foe in marked)
        return max((shot, *filter(None, others)), key=lambda each: each.score)

    def flourish(self, world: World[Any], shot: Shot, later: Callable[[], World[Any]] | None = None) -> Flourish | None:
        """The options that would do most for the attack in that world, or in a later one, if any would."""
        now, foe = self._now, shot.foe
        if not world.book.options("attack"):
            return None
        distance = world.steps(world[now.me.name], shot.aim.mark)
        if not (likely := now.studies.flourishes.worth_trying(now.dummy, shot.aim.weapon.name, foe.target, distance)):
            return None
        aim = shot.aim.but(attacker=(world := later() if later else world)[now.me.name])
        values = [(self._worth(world, aim.but(options=dict(it.options))) * it.times - it.price, it) for it in likely]
        value, best = max(values, key=lambda each: each[0])
        if value <= shot.once * (1 + ALIKE) or value <= (once := self._worth(world, aim) if later else shot.once):
            return None
        if best.times == 1 and value < shot.attacks * once:  # It may cost the time of an attack.
            made = repeats(world, now.me.name, foe.name, shot.attack.adding(*best.options), shot.attacks, shot.attack)
            return best if len(list(made)) == shot.attacks else None
        return best

    def renewal(self, shot: Shot) -> Wish | None:
        """A preparation to make again in place of an attack, if the next would make up for it, even a turn later."""
        now, name = self._now, self._now.me.name

        def harm(world: World[Any]) -> float:
            foe = world.active(shot.foe.name)
            return self._worth(world, shot.aim.but(attacker=world[name], target=foe)) if foe else 0.0

        for each in (each.cast({FOE: shot.foe.name}) for each in shot.volley.preparation if each.names(FOE)):
            if (done := tried(now.world, name, each)) and harm(at_its_turn(done.world, name)) > _RENEW * harm(
                now.world
            ):
                return each
        return None

    def blind(self) -> Wish | None:
        """An attack on the cell where an enemy was lost, if it could be there unseen and the odds are worth a round."""
        world, me, weapon = self._now.world, self._now.me, self._now.me.usual_weapon
        for cell in [foe.body.cell for foe in self._now.foes if not foe.figure and weapon and weapon.rounds != 1]:
            is_veiled = world.smoke(cell) or not sees_ground(world, me.side, [cell])[0]
            is_open = is_veiled and clearest(world, me, cell, world.shut()).seen.cover < 1
            if is_open and self._worth(world, Aim(me, weapon, cell, None, blind=True)) > _LONG_SHOT:
                return attack_with(weapon.name, cell)
        return None

    def snap(self) -> list[Aim[Any]]:
        """The attacks worth making as things stand, with the weapon that is ready, best first."""
        now, weapon = self._now, self._now.me.usual_weapon
        aims = {foe.name: Aim(now.me, weapon, foe.body.cell, foe.figure) for foe in now.foes if foe.figure and weapon}
        scores = {name: self._worth(now.world, aim) * now.priority[name] for name, aim in aims.items()}
        return [aims[name] for name in sorted(scores, key=lambda name: -scores[name]) if scores[name] > 0]

    def _is_in_doubt(self, me: Any, routine: Routine, volley: Volley) -> bool:
        """Whether the figure, standing so, may have less time than in a dry run. Even a turn may count as a move."""
        now = self._now
        has_risen, has_turned = now.is_down and me.stance != now.me.stance, me.facing != now.me.facing
        must_draw = not (routine.budget or me.has_ready(me.carried(volley.weapon)))
        return now.begun or now.is_afflicted or has_risen or (has_turned and must_draw)

    def _worth(self, world: World[Any], aim: Aim[Any]) -> float:
        return worth_of(world, aim, self._now.health)

    def _remembered(self, world: World[Any], aim: Aim[Any], foe: Foe) -> float:
        if (key := (id(aim.attacker), aim.weapon.name, foe.name)) not in self._worths:
            self._worths[key] = aim.attacker, self._worth(world, aim)  # Keeping the figure keeps its id its own.
        return self._worths[key][1]

    def _against(self, dummy: Pose, foe: Foe) -> Scores:
        now, range_ = self._now, self._now.ranges[foe.name]
        factors, attacks = self._damage.factors(dummy, foe.target, range_, now.health), self._damage.attacks(dummy)
        if attacks.blasts:
            crowding = {weapon: self._crowding(weapon, foe) for weapon in attacks.blasts}
            factors = factors * [crowding.get(weapon, 1.0) for weapon in attacks.weapons]
        if foe.figure is None or foe.figure.stance == foe.target.figure.stance:
            return factors
        return factors * now.studies.dry_runs.exposure_in(dummy, foe.figure.stance)[range_ > 0]

    def _crowding(self, weapon: str, foe: Foe) -> float:
        """How many times more an attack on the foe is worth for the others that it may catch."""
        now = self._now
        if not (radius := self._damage.attacks(now.dummy).blasts.get(weapon)):
            return 1.0
        near = ((each, now.world.grid.steps(foe.body.cell, each.body.cell)) for each in now.foes if each is not foe)
        caught = sum(
            now.priority[each.name] * (1 - steps / (radius + 1) / 2) for each, steps in near if steps <= radius
        )
        return 1 + _AREA * caught / (now.priority[foe.name] or 1)

    def _effective_range(self, routine: Routine, volley: Volley, foe: Foe, once: float, distance: int) -> int:
        attacks = self._damage.attacks(routine.dummy)
        way = volley.weapon.name, volley.preparation
        row = next(row for row, each in attacks.rows_of(routine) if (each.weapon.name, each.preparation) == way)
        harm = once * self._damage.boost(routine.dummy, volley, volley.unprepared, distance)
        harm *= self._crowding(volley.weapon.name, foe)
        return attacks.as_far_as(row, harm / (self._against(routine.dummy, foe).item(row) or 1))

    @cached_property
    def _unusable(self) -> set[str]:
        now, slow = self._now, self._damage.attacks(self._now.dummy).slow
        can_attack, round_ = now.studies.dry_runs.can_attack, now.world.state.round
        return {*self._refused, *(each.name for each in slow if not can_attack(now.dummy, now.me, each, round_))}

    def _loaded_for(self, volley: Volley) -> float:
        """The share of a volley for which it has the rounds."""
        me = self._now.me
        if volley.weapon.name in self._unusable or (weapon := me.weapon(volley.weapon.name)) is None:
            return 0.0
        rounds = me.carried(weapon).rounds
        return 1.0 if rounds is None or rounds >= volley.rounds else float(rounds / volley.rounds)
