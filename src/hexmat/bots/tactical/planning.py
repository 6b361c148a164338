"""Choosing how to spend a turn: the best guesses are checked against the real route and the exact odds."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from hexmat.bots.tactical.cell_scores import ON_ARRIVAL, CellScorer, CellScores, Mover
from hexmat.bots.tactical.manners import Manner
from hexmat.bots.tactical.memory import Foe
from hexmat.bots.tactical.positions import is_wedged
from hexmat.bots.tactical.routines import Routine
from hexmat.bots.tactical.shots import Shot, Shots
from hexmat.bots.tactical.situation import Situation
from hexmat.bots.tactical.volleys import Volley, affordable
from hexmat.bots.tactical.wishes import Wish, wish
from hexmat.errors import HexmatError
from hexmat.model import actions
from hexmat.model.gaits import Route
from hexmat.play.actions.moving import face, travel
from hexmat.play.moves import after_route
from hexmat.rules.world import World

_MOST_CHECKS = 2
_SETBACK = 0.3
"""What a check counts for if it finds that the move or the attack cannot be made."""
_SLACK = 0.4
"""A checked plan is taken when no guess beats it by more than this share of its own attack."""
_SPOILT = 0.5
"""An attack that comes to less than this share of the guess is taken to be spoilt by its place."""
_NEARLY, _BETTER, _MOST_BETTER = 0.9, 1.25, 2.0
"""The shares of the guess within which nothing is corrected, and the most that is believed of other attacks."""
_WORTH_A_STEP = 0.005
"""How much better a place must be, to move there after an attack."""
_AHEAD = 45
"""Within so many degrees of its target, a figure that means to stand still does not turn."""


class Plan(NamedTuple):
    score: float
    gain: float
    """The part of the score that its attacks earn."""
    routine: Routine
    setup: tuple[Wish, ...]
    """They take its gait and stance."""
    move: Wish | None
    route: Route | None
    later: bool
    """The route is only declared, and is walked as the fight goes on."""
    shot: Shot | None
    start: World[Any]
    """With the gait and stance taken."""
    world: World[Any]
    figure: Any
    """As it would stand in that world, after the move."""
    sneaks: bool
    guessed: tuple[CellScores, int]
    """The scores that it came from, and its routine's row."""


class _Guess(NamedTuple):
    score: float
    among: CellScores
    row: int
    column: int


class Planner:
    def __init__(self, now: Situation, refused: Collection[str] = ()) -> None:
        self.now, self._shots = now, Shots(now, refused)
        self.scorer = CellScorer(now, self._shots.factors())
        self._guessed = list(self.scorer.guesses())
        self._is_calibrated = self._is_spoilt = False
        self.form = 1.0
        """The share of their usual worth that its deeds seem to have, by the first attack that was checked."""
        self._searched: set[Manner] = set()
        stays = (score - gain for each in self._guessed[:1] for score, gain in each.found[:, :, 0].T.tolist())
        self.staying = max(stays, default=0.0)
        """The score of staying where it is, and making no attack."""

    def plans(self) -> Iterator[Plan]:
        """The best plan first, and then others, each with another routine or cell."""
        checked: list[Plan] = []
        tries = 0.0
        while (guess := self._best_guess()) or checked:
            best = max(checked, key=lambda plan: plan.score, default=None)
            if best and (guess is None or tries >= _MOST_CHECKS or self._stands(best, guess)):
                checked, tries = [plan for plan in checked if plan is not best], 0
                yield best
            elif guess and (mover := self._able(guess)):
                plan = self._check(guess, mover, is_last=tries + 1 >= _MOST_CHECKS)
                checked += filter(None, [plan])
                tries += 1 if plan and (plan.shot or guess.among.choices[guess.row, guess.column] < 0) else _SETBACK

    def approach(self, other: Any) -> tuple[Wish, World[Any]] | None:
        """The shortest move that ends beside a figure, and the world after it."""
        world, me = self.now.world, self.now.me
        if world.steps(me, other) <= 1 or (mover := self.scorer.mover(Manner())) is None:
            return None
        costs = mover.paths.reach()
        beside = (cell for own in world.cells(other) for cell in world.grid.neighbours(own) if cell in costs)
        if (cell := min(beside, key=costs.__getitem__, default=None)) is None:
            return None
        move, checked = _move(mover, cell, world.nearest(cell, other)[1])
        if not (move and checked and checked.route) or checked.later:
            return None
        world = world.scratch()
        world.put(after_route(world, me, checked.route))
        return move, world

    def step_back(self, plan: Plan, now: Situation) -> Wish | None:
        """After the plan's attack, a move with what is left to a better place in which to end the turn."""
        among, row = plan.guessed
        worths = among.found[0, row] - among.found[1, row]
        if not (better := np.flatnonzero(worths > plan.score - plan.gain + _WORTH_A_STEP)).size:
            return None
        mover = Mover(now.world, (), now.me.name)
        within = better[np.isin(among.cells[better], mover.paths.spread(mover.left)[0])]
        if not within.size:
            return None
        cell = among.cells.item(within[worths[within].argmax()])
        return _move(mover, cell, faced.body.cell if (faced := now.menace(cell)) else cell)[0]

    def _stands(self, plan: Plan, guess: _Guess) -> bool:
        """Whether a guess is too little better to be worth a check. One at the same foe is likely to fall as short."""
        enemy = guess.among.choices.item(guess.row, guess.column) // (len(self.scorer.attacks.weapons) or 1)
        is_alike = plan.shot and enemy >= 0 and self.now.foes[enemy] is plan.shot.foe and not self._is_spoilt
        return plan.score + (_SLACK + bool(is_alike)) * plan.gain >= guess.score

    def _best_guess(self) -> _Guess | None:
        most, best = -np.inf, None
        for each in self._guessed:
            if (score := each.found.item(place := int(each.found[0].argmax()))) > most:
                most, best = score, _Guess(score, each, *divmod(place, len(each.cells)))
        return best

    def _able(self, guess: _Guess) -> Mover | None:
        """When another gait or stance first comes up, this strikes out what it cannot reach."""
        mover = self.scorer.mover(manner := guess.among.manners[guess.row])
        if mover and (mover is guess.among.mover or manner in self._searched or not guess.column):
            return mover
        self._searched.add(manner)
        missed = np.ones(self.now.world.grid.size, np.bool_)
        if mover:
            missed[mover.paths.spread(mover.reach)[0]] = False
        for each in self._guessed:
            for row in [row for row, other in enumerate(each.manners) if other == manner]:
                each.strike(row, missed.take(each.cells))
        return None if missed[guess.among.cells.item(guess.column)] else mover

    def _check(self, guess: _Guess, mover: Mover, is_last: bool) -> Plan | None:
        now, (score, among, row, column) = self.now, guess
        routine, cell, hoped = among.family.routines[row], among.cells.item(column), among.found.item(1, row, column)
        start, me, attacks = mover.traveller.world, mover.traveller.figure, self.scorer.attacks
        enemy, attack = divmod(among.choices.item(row, column), len(attacks.weapons) or 1)
        among.strike(row, column)
        foe = now.foes[enemy] if enemy >= 0 else None
        faced = now.menace(cell) if foe is None or routine.parting else foe
        mark = start.nearest(cell, faced.figure or faced.body.cell)[1] if faced else cell
        is_set = foe and not routine.budget and start.angle(me, mark) <= _AHEAD  # Even to turn may count as a move.
        move, checked = _move(mover, cell, cell if is_set else mark)
        route, later = (checked.route, checked.later) if checked else (None, False)
        if cell != me.cell and route is None:
            return None
        world, shot, gain = start.scratch(), None, hoped
        after = world.put(after_route(world, me, route)) if route else me
        if route and me.is_large and is_wedged(world, after):
            return None
        if foe and foe.figure:
            volley = attacks.volleys[attack][1]
            shot = self._shots.checked(*((start, me) if routine.parting else (world, after)), routine, volley, foe)
            if shot is None and route and self._forfeits(start, world, foe, volley):
                return None
            gain = shot.score * (ON_ARRIVAL if later and not routine.parting else 1) if shot else 0.0
            share = gain / hoped
            if shot and shot.attacks < len(shot.volley.poses):
                share *= (shortfall := among.time * len(shot.volley.poses) / shot.attacks)
                if shortfall > _BETTER:
                    self._is_spoilt = True
                    among.strike(row, slice(None))
            if not (_NEARLY <= share <= _BETTER or (shot and is_last)):
                self._correct(enemy, attack, me.cell if routine.parting else cell, share, shot)
            if shot and (better := self._shots.or_one_marked(start if routine.parting else world, routine, shot)):
                shot, gain = better, gain * better.score / shot.score
        if hoped and not gain and (routine.lingers or routine.parting):
            return None
        course = mover.setup, move, route, later
        return Plan(score - hoped + gain, gain, routine, *course, shot, start, world, after, among.sneaks, (among, row))

    def _forfeits(self, start: World[Any], moved: World[Any], foe: Foe, volley: Volley) -> bool:
        """Whether it is the move that has cost it the attack, as it may after a reload. If so, any move would."""
        now, scorer = self.now, self.scorer
        if now.begun and [affordable(each, now.me.name, foe.name, volley, 1) for each in (start, moved)] == [1, 0]:
            scorer.is_rooted = True
            for each in self._guessed:
                scorer.rescore(each)
        return scorer.is_rooted

    def _correct(self, enemy: int, attack: int, cell: int, share: float, shot: Shot | None) -> None:
        """An attack has come to this share of the guess. Others like it are taken to be as far out."""
        scorer = self.scorer
        weapons, factors = scorer.attacks.weapons, scorer.factors
        self._is_spoilt |= share < _SPOILT**2
        if share < _SPOILT:
            for each in self._guessed:
                each.rule_out(enemy, cell)
        if shot and not self._is_calibrated:
            self.form = min(1, share)
        share = min(max(share, _SPOILT), _MOST_BETTER) if shot else _NEARLY
        rows = [row for row, weapon in enumerate(weapons) if weapon == weapons[attack]]
        if shot and not self._is_calibrated:  # The cause may well be in the attacker, such as a wound.
            self._is_calibrated, share = True, share**0.5
            factors *= share
        factors[enemy, rows] *= share
        for each in self._guessed:
            scorer.rescore(each)


def _move(mover: Mover, cell: int, faced: int) -> tuple[Wish | None, actions.Plan | None]:
    """The wish that goes to a cell, and there faces another if it can."""
    traveller = mover.traveller
    world, me = traveller.world, traveller.figure
    facings: list[int | None] = [] if faced == cell else [facing := world.grid.direction_to(cell, faced)]
    if facings and me.is_large:  # It may have no room to lie just so.
        facings += [(facing + turn) % len(world.grid.directions) for turn in (1, -1)]
    for each in (*facings, None):
        with suppress(HexmatError):
            if cell == me.cell:
                return (None, None) if each in (None, me.facing) else _faced(world, me, each)
            if mover.reach > mover.left or mover.paths.moves_through((cell,), each, mover.left) is not None:
                return wish("go", cells=cell, facing=each), travel(world, traveller, mover.paths.through((cell,), each))
    return None, None


def _faced(world: World[Any], me: Any, facing: int | None) -> tuple[Wish, actions.Plan]:
    return wish("face", facing=facing), face.check(world, me, facing=facing)
