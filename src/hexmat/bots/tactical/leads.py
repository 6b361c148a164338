"""Leads: which of a figure's other actions might ever pay, and when. Each is appraised once, in dry runs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Any, Literal, NamedTuple

from hexmat.bots.tactical.answers import invitations
from hexmat.bots.tactical.appraisal import LEAN, LUCKY, Appraisal, Outlook
from hexmat.bots.tactical.dry_runs import FAR, NEAR, DryRuns, Pose, is_spent
from hexmat.bots.tactical.positions import led_by
from hexmat.bots.tactical.routines import Routines, ambush
from hexmat.bots.tactical.volleys import ALIKE, Drills, volleys
from hexmat.bots.tactical.wishes import (
    ATTACK,
    FOE,
    FOES_CELL,
    FRIEND,
    SELF,
    Wish,
    attack_with,
    carried_out,
    fillings,
    other_actions,
    planned,
    simple_asides,
    tried,
)
from hexmat.model.actions import ASIDE, Action
from hexmat.play.attacks import why_defenceless
from hexmat.play.effects import Hurt
from hexmat.rules.world import World

_FILLINGS_KEPT = 2
_FAINT = 0.001

_Kind = Literal["crossing", "occasional", "handling", "others", "useless"]


class Lead(NamedTuple):
    """A wish, with the parts of a dry run for its figures."""

    wish: Wish
    near: float | None
    far: float | None
    """Its value against a twin at each distance, or None where it is refused."""
    leaves: float
    """The share of a turn's attacks that can still be made after it."""
    spreads: bool
    """It covers an area."""
    guards: bool
    """It makes the figure harder to hurt."""
    exposes: bool
    """It leaves the figure no defence."""
    rolls: bool


class Ideas(NamedTuple):
    promising: tuple[Lead, ...]
    """Those that pay with an enemy in view."""
    healing: tuple[Wish, ...]
    screens: tuple[Wish, ...]
    """Attacks on a cell that leave smoke there."""
    crossing: tuple[Action, ...]
    """Those that move it."""
    occasional: tuple[Action, ...]
    """Those that a dry run gave no occasion for."""
    handling: tuple[Action, ...]
    """Those that change what it has in hand."""
    others: tuple[Action, ...]
    """They did no good there, but are done to a figure or by a script, and so might elsewhere."""
    following: tuple[Wish, ...]
    """Those that move it when the figure that they name moves."""
    standing: tuple[Wish, ...]
    """Those to give once, so that it is asked what it is better to be asked."""
    cut_in: Wish | None
    """What takes back a turn that it is holding."""
    simple: tuple[Action, ...]
    """Those that take no arguments."""
    attacks: int
    """How many a turn usually holds."""
    lean: float
    """Which way the dice are good for an attack."""

    @property
    def has_free_deeds(self) -> bool:
        """Whether there is anything worth a thought once its turn's time is spent."""
        return bool(self.healing) or any(ASIDE in each.during for each in self.simple)


class Leads:
    """A cache."""

    def __init__(self, dry_runs: DryRuns, drills: Drills, routines: Routines) -> None:
        self._dry_runs, self._drills, self._routines = dry_runs, drills, routines
        self.of = lru_cache(256)(self._ideas)
        self.against = lru_cache(4096)(self._against)

    def _against(self, dummy: Pose, enemy: Pose, lead: Lead, distance: int) -> float:
        """A lead's value with this enemy in the twin's place."""
        world, ideas = self._dry_runs.sparring(dummy, distance), self.of(dummy)
        twin = world[FOE]
        world.put(enemy.figure.but(name=FOE, side=FOE, cell=twin.cell, facing=twin.facing))
        outlook = Outlook(
            self._dry_runs.health(dummy), ideas.attacks, idle=True, might=self._might(dummy), lean=ideas.lean
        )
        found = Appraisal(world, SELF, outlook).of(lead.wish.cast({FOES_CELL: twin.cell}))
        return found.value if found else 0.0

    def _might(self, dummy: Pose) -> float:
        found = (each for routine in self._routines.of(dummy).routines for each in routine.volleys)
        return max((self._drills.harm(dummy, each, FAR) for each in found), default=0.0)

    def _ideas(self, dummy: Pose) -> Ideas:
        at_hand = [each.weapon.name for routine in self._routines.of(dummy).routines for each in routine.volleys]
        sparring = _Sparring(self._dry_runs, dummy, self._drills.weapon_of(dummy), at_hand, self._might(dummy))
        promising: list[Lead] = []
        healing: list[Wish] = []
        following: list[Wish] = []
        kinds: dict[_Kind, list[Action]] = defaultdict(list)
        for action in other_actions(sparring.near, sparring.near[SELF]):
            is_free_text = any(each.kind == "text" for each in action.params) and any(_wishes(sparring.near, action))
            if not (is_free_text or action.name in self._drills.of(dummy).verbs):
                (kind, leads), heals = sparring.weigh(action), sparring.heals(action)
                leads = [lead for lead in leads if lead.wish not in self._drills.of(dummy).dear]
                promising += sorted(leads, key=lambda lead: -max(lead.near or 0, lead.far or 0))[:_FILLINGS_KEPT]
                healing += heals
                follows = sparring.follows(action) if kind == "others" and not leads else []
                following += follows
                kinds[kind] += [] if heals or follows else [action]
        aimed = (each for each in kinds["others"] if each.perform or any(it.kind == "figure" for it in each.params))
        aside = (each for each in kinds["others"] if ASIDE in each.during)
        return Ideas(
            promising=tuple(promising),
            healing=tuple(healing),
            screens=tuple(_screens(sparring.far)),
            crossing=tuple(kinds["crossing"]),
            occasional=tuple(kinds["occasional"]),
            handling=tuple(kinds["handling"]),
            others=tuple(aimed),
            following=tuple(following),
            standing=tuple(
                invitations(sparring.near, (each for action in aside for each in _wishes(sparring.near, action)))
            ),
            cut_in=sparring.cut_in(),
            simple=tuple(each for each in (*kinds["occasional"], *kinds["others"]) if not each.params),
            attacks=sparring.attacks,
            lean=sparring.lean(),
        )


class _Sparring:
    """A figure with a friend, and its twin near and far. It needs no order to use a weapon that is `at_hand`."""

    def __init__(self, runs: DryRuns, dummy: Pose, weapon: Any, at_hand: list[str], might: float) -> None:
        self._runs, self._dummy, self._weapon, self._at_hand = runs, dummy, weapon, at_hand
        self.near, self.far = self._worlds = runs.sparring(dummy, NEAR), runs.sparring(dummy, FAR)
        self.attacks = max(
            1, self._count(self.far if weapon and runs.distance_for(dummy, weapon) == FAR else self.near)
        )
        outlook = Outlook(runs.health(dummy), self.attacks, idle=True, might=might)
        self._appraisals, self._hurt = [Appraisal(each, SELF, outlook) for each in self._worlds], _wounded(self.far)

    def weigh(self, action: Action) -> tuple[_Kind, list[Lead]]:
        kind: _Kind = "crossing" if any(each.kind == "facing" for each in action.params) else "occasional"
        me, leads = self.near[SELF], []
        for each in dict.fromkeys((*_wishes(self.near, action), *_wishes(self.far, action))):
            deeds = [each.cast({FOES_CELL: world[FOE].cell}) for world in self._worlds]
            plans = [
                plan for deed, world in zip(deeds, self._worlds, strict=True) if (plan := deed.allowed(world, SELF))
            ]
            if not each.names(FOE) and any(plan.route for plan in plans):
                return "crossing", []
            near, far = (how.of(deed) for how, deed in zip(self._appraisals, deeds, strict=True))
            if (best := max(filter(None, (near, far)), key=lambda it: it.value, default=None)) is None:
                continue
            after = best.world[SELF]
            is_loss = not (after.fighting or any(plan.area for plan in plans)) or len(after.weapons) < len(me.weapons)
            kind = "useless" if is_loss else "handling" if after.in_hand != me.in_hand else "others"
            if best.value > _FAINT and not (kind == "handling" and each.names(*self._at_hand)):
                values = near.value if near else None, far.value if far else None
                leaves, spreads = self._count(best.world) / self.attacks, any(plan.area for plan in plans)
                guards = min(self._runs.exposure(self._dummy, after.but(damage=0))) < 1 - ALIKE
                exposes, rolls = bool(why_defenceless(best.world, after)), any(plan.prospect for plan in plans)
                leads.append(Lead(each, *values, leaves, spreads, guards, exposes, rolls))
        is_plain_refused = all(each.optional for each in action.params) and not Wish(action.name).allowed(
            self.far, SELF
        )
        return "occasional" if kind == "others" and is_plain_refused else kind, leads

    def heals(self, action: Action) -> list[Wish]:
        """The first way in which it heals the figure, and the first in which it heals its friend."""
        found = [each for each in _wishes(self._hurt, action) if _heals(self._hurt, each)]
        return list({each.names(FRIEND): each for each in reversed(found)}.values())

    def follows(self, action: Action) -> list[Wish]:
        """The ways in which it keeps the figure in step with another, the fullest first."""
        me, friend, found = self.far[SELF], self.far[FRIEND], []
        for each in _wishes(self.far, action):
            leader, goal = (FOE, me.cell) if each.names(FOE) else (FRIEND, 3 * friend.cell - 2 * me.cell)
            world = self.far.without(friend) if leader == FOE else self.far
            done = tried(world, SELF, each) if each.names(leader) else None
            if done and not done.rolled and done.world[SELF].cell == me.cell and done.world[SELF].kept != me.kept:
                if (led := led_by(done.world, leader, goal)) is None or led[SELF].cell == me.cell:
                    break
                found.append(each)
        return found[::-1]

    def cut_in(self) -> Wish | None:
        hold = ambush(self.far, SELF, self.far[FOE].cell)
        if (held := hold and tried(self.far, SELF, hold)) and not _has_the_turn(held.world):
            for action, lean in product(simple_asides(held.world.book), (1, -1)):
                plan = planned(world := held.world.scratch(), world[SELF], action, deed := Wish(action.name))
                if plan and _has_the_turn(carried_out(world, SELF, plan, lean * LUCKY, until=SELF).world):
                    return deed
        return None

    def lean(self) -> float:
        both = tried(self.near, SELF, ATTACK, -LEAN), tried(self.near, SELF, ATTACK, LEAN)
        harms = [each.world[FOE].damage if each else 0 for each in both]
        return -LEAN if harms[0] > harms[1] else LEAN

    def _count(self, world: World[Any]) -> int:
        return len(volleys(world, SELF, FOE, self._weapon, ())) if self._weapon else 0


def _wishes(world: World[Any], action: Action) -> Iterator[Wish]:
    """Those that could be carried over to a real fight: of cells, they name only the foe's."""
    places = {param.name for param in action.params if param.kind in ("cell", "target")}
    for each in fillings(world, world[SELF], action):
        if each.names(FOE) and each.names(*(weapon.name for weapon in world[SELF].arms if not is_spent(weapon))):
            continue  # It is an attack by another name.
        cells = {key for key, value in each.arguments if key in places and isinstance(value, int)}
        if all(value == world[FOE].cell for key, value in each.arguments if key in cells):
            yield Wish(each.verb, tuple((key, FOES_CELL if key in cells else value) for key, value in each.arguments))


def _has_the_turn(world: World[Any]) -> bool:
    return any(task.whose_turn == SELF for task in world.state.tasks)


def _screens(world: World[Any]) -> Iterator[Wish]:
    for weapon in world[SELF].weapons:
        throw = attack_with(weapon.name, FOES_CELL)
        done = not weapon.innate and tried(world, SELF, throw.cast({FOES_CELL: world[FOE].cell}))
        if done and done.world.state.clouds:
            yield throw


def _wounded(world: World[Any]) -> World[Any]:
    """With a few light wounds on the figure and its friend."""
    world = world.scratch()
    for name in (SELF, FRIEND) * 2:
        Hurt(world[name], max(1, world.ruleset.health(world[name]) // 8)).change(world)
    world.wounds.clear()
    return world


def _heals(world: World[Any], deed: Wish) -> bool:
    if deed.names(FOE, FOES_CELL):
        return False
    for lean in (LEAN, -LEAN):
        if (done := tried(world, SELF, deed, lean)) is None:
            return False
        if any(done.world[name].damage < world[name].damage for name in (SELF, FRIEND)):
            return True
        if not done.rolled:
            break
    return False
