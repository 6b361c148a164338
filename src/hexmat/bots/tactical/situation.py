"""One figure's position, as its side understands it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from propcache import cached_property

from hexmat.board import Body
from hexmat.bots.tactical.caches import Studies, Surveys
from hexmat.bots.tactical.damage_tables import Threats, range_of
from hexmat.bots.tactical.dry_runs import Pose, is_declaring, is_spent
from hexmat.bots.tactical.lines_of_fire import Line
from hexmat.bots.tactical.memory import Foe, Memory
from hexmat.bots.tactical.shade import as_lit
from hexmat.bots.tactical.wishes import ATTACK, FOE
from hexmat.errors import Refusal
from hexmat.model.tasks import Question
from hexmat.parsing import fold
from hexmat.perception.noticing import sees
from hexmat.play.payments import Deed, pay
from hexmat.play.routes import mobility
from hexmat.play.turns import pretend_turn
from hexmat.queries.stats import name_of
from hexmat.rules.world import World

_FOES_WEIGHED = 4
_FRIENDS_WEIGHED = 3
_WOUNDED, _FRAIL = 0.7, 0.1
"""The powers of the health that is left by which harm is weighed: to an enemy, and to one of its own side."""
_LAST_LEGS = 0.45
"""However hurt a figure is, it is taken to stand this share more of its health, or of what it has stood so far."""
_IMMINENT = 0.45
"""The share of an enemy's danger that is judged from where it is now."""
_DANGEROUS = 0.55
"""The power of an enemy's danger, against the average, by which harm to it is weighed."""
_LOST = 0.7
"""What harm counts for to an enemy that is only supposed to be where it was."""
_WANTED = 2.0
_IN_THE_OPEN = Line(4, 0).grade


class Situation:
    """`world` is a believed one. With `begun`, some of the figure's turn may have been spent."""

    def __init__(self, world: World[Any], name: str, memory: Memory, begun: bool = False) -> None:
        self.world, self.me, self.memory = world, world[name], memory
        self._shut, self.begun = world.shut(), begun
        self.studies, self.surveys = world.stage.mapless_cache(Studies), world.stage.shared_cache(Surveys)
        self.dummy = memory.dummy(world, self.me)
        self.target = as_lit(world, self.dummy, self.me.cell)
        self.health = self.studies.dry_runs.health(self.dummy)
        self._to_friends: dict[str, tuple[float, float]] = {}
        self.objective = world.sides[self.me.side].objective

    @cached_property
    def foes(self) -> list[Foe]:
        return self.memory.foes(self.world, self.me, _FOES_WEIGHED)

    @property
    def holds_out(self) -> bool:
        """Whether its side has only to last."""
        return bool(self.objective and self.objective.last)

    @cached_property
    def is_down(self) -> bool:
        """Whether it is in any stance but the usual one."""
        rules = self.world.ruleset
        return name_of(self.world, self.me, "stance") != rules.stances[0]

    @cached_property
    def is_disarmed(self) -> bool:
        """Whether it has a weapon to load, to ready or to pick up before it can use it."""
        me, held = self.me, self.me.held
        if held and not held.innate:
            return bool(held.rounds == 0 or not me.has_ready(held))
        lying = any(self.world.fills(me, thing.cell) for thing in self.world.state.ground)
        return lying or any(not (each.innate or is_spent(each)) for each in me.weapons)

    @cached_property
    def is_engaged(self) -> bool:
        return any(self.world.steps(self.me, foe) <= 1 for foe in self.world.known_enemies(self.me))

    @cached_property
    def is_afflicted(self) -> bool:
        """Whether it has a condition, or began its turn unable to move."""
        return bool(self.me.conditions) or (not self.begun and mobility(self.world, self.me).halted is not None)

    @cached_property
    def can_act(self) -> bool:
        """False in a turn that is only for moving: the rule that would refuse it any deed refuses an attack too."""
        world, foe = self.world, next((foe for foe in self.foes if foe.figure), None)
        if foe is None:
            return True
        if self.is_declaring:
            pretend_turn(world := world.scratch(), self.me)
        try:
            pay(world, world[self.me.name], Deed("open", "acting"))
        except Refusal as busy:
            try:
                ATTACK.cast({FOE: foe.name}).plan(world, self.me.name)
            except Refusal as refusal:
                return refusal.rule != busy.rule
        return True

    @cached_property
    def question(self) -> Question | None:
        return self.world.question()

    @property
    def is_declaring(self) -> bool:
        return is_declaring(self.question)

    @cached_property
    def hindered(self) -> bool:
        """Whether it may be able to do less than in a dry run."""
        return self.is_disarmed or self.is_afflicted or self.is_down

    @cached_property
    def lines(self) -> dict[str, tuple[int, int]]:
        """The grade of its line to each foe, and of the line back."""
        bodies = self.world.bodies(self.me)
        return {foe.name: self._grades(foe, bodies) for foe in self.foes}

    @cached_property
    def ranges(self) -> dict[str, int]:
        return {foe.name: range_of(self.world.grid.steps(self.me.cell, foe.body.cell)) for foe in self.foes}

    @cached_property
    def threats(self) -> dict[str, Threats]:
        return self.threats_to(self.target)

    def threats_to(self, target: Pose) -> dict[str, Threats]:
        threats, ranges = self.studies.damage.threats, self.ranges
        return {foe.name: threats(foe.attacker, target, ranges[foe.name], self.health) for foe in self.foes}

    @cached_property
    def priority(self) -> dict[str, float]:
        """What harm to each foe counts for: more if it is dangerous, and more if it is nearly done for.

        One that is out of view may still be where it was, unless that place can be seen.
        """
        seen, lost = [foe for foe in self.foes if foe.figure], (foe for foe in self.foes if not foe.figure)
        priority = {foe.name: 0.0 if self.showing(foe) else _LOST for foe in lost}
        weights = self._weights([(foe.figure, self._danger(foe)) for foe in seen], _WOUNDED)
        wanted = self.objective and self.objective.put_out and fold(self.objective.put_out)
        for foe, weight in zip(seen, weights, strict=True):
            priority[foe.name] = weight * (_WANTED if wanted and wanted == fold(foe.name) else 1)
        return priority

    def _danger(self, foe: Foe) -> float:
        """Of what it could do from nearby, and what it can do from where it is."""
        now = max(self.threats[foe.name].worst[self.lines[foe.name][1]], self.threat_to_friends(foe)[0])
        return _IMMINENT * now + (1 - _IMMINENT) * self.threats[foe.name].worst[_IN_THE_OPEN] + 0.01

    @property
    def peril(self) -> float:
        """What all its foes could do to it where it stands."""
        return sum(self.threats[foe.name].worst[self.lines[foe.name][1]] for foe in self.foes)

    def showing(self, foe: Foe) -> float:
        """The share of the foe that shows from where the figure stands."""
        return 1 - Line.of(self.lines[foe.name][0]).cover / 100

    def heat(self, foe: Foe) -> float:
        """The share that it can do to the figure now, of what it could from nearby."""
        worst = self.threats[foe.name].worst
        return min(1, worst[self.lines[foe.name][1]] / (worst[_IN_THE_OPEN] or 1))

    def may_charge(self, foe: Foe, nearer: int = 0) -> bool:
        """Whether it is likely to come up and strike in its next turn, if the figure were so much nearer."""
        charge = self.threats[foe.name].charge
        return charge > 1 and 1 < self.world.steps(self.me, foe.figure or foe.body.cell) <= charge + nearer

    def menace(self, cell: int) -> Foe | None:
        """The foe to face from a cell: the nearest, of those in view if there are any."""
        steps = self.world.grid.steps
        return min(self.foes, key=lambda foe: (not foe.figure, steps(cell, foe.body.cell)), default=None)

    def unaware(self) -> list[bool]:
        """For each foe, whether it has yet to notice the figure."""
        world, me, is_sneaking = self.world, self.me, self.me.name in self.memory.sneaks
        return [
            Line.of(self.lines[foe.name][1]).cover == 100
            or bool(is_sneaking and foe.figure and not sees(world, foe.figure, me))
            for foe in self.foes
        ]

    def threat_to_friends(self, foe: Foe) -> tuple[float, float]:
        """The worst that the enemy could do to another of this side where it stands, and that one's stake.

        Each is taken to be as easily hurt as this figure.
        """
        if foe.name not in self._to_friends:
            worst = self.threats[foe.name].worst
            harms = [worst[self._grades(foe, self.world.bodies(friend))[1]] for friend in self.friends]
            self._to_friends[foe.name] = max(zip(harms, self.stakes[1:], strict=True), default=(0.0, 0.0))
        return self._to_friends[foe.name]

    @cached_property
    def stakes(self) -> list[float]:
        """What harm counts for, by the same measure as `priority`: to this figure, and then to each friend."""
        world, team, might = self.world, [self.me, *self.friends], self.studies.damage.might
        return self._weights(
            [(each, might(self.memory.dummy(world, each)) / self.health + 0.01) for each in team], _FRAIL
        )

    @cached_property
    def friends(self) -> list[Any]:
        world, me = self.world, self.me
        friends = [other for other in world.fighters() if other.side == me.side and other is not me]
        if len(friends) > _FRIENDS_WEIGHED:
            friends = sorted(friends, key=lambda other: world.steps(me, other))[:_FRIENDS_WEIGHED]
        return friends

    def _grades(self, foe: Foe, bodies: Sequence[Body]) -> tuple[int, int]:
        lines, head = self.surveys.lines, bodies[0]
        if len(bodies) == 1 and not foe.limbs:
            return lines.grade(foe.body, foe.facing, head, self._shut)
        place = np.array([[body.cell for body in bodies]], np.int32)
        lift = head.feet - self.world.board.ground(head.cell)
        (out,), (back,) = lines.best_grades((foe.body, *foe.limbs), foe.facing, place, lift, head.height, self._shut)
        return int(out), int(back)

    def _weights(self, dangers: list[tuple[Any, float]], frailty: float) -> list[float]:
        """For figures, each with its danger: more for the dangerous, and more for those with little left to lose."""
        wholes = [max(1, self.world.ruleset.health(figure)) for figure, _ in dangers]
        usual, whole = (sum(each) / max(1, len(each)) for each in ([danger for _, danger in dangers], wholes))
        weights = []
        for (figure, danger), health in zip(dangers, wholes, strict=True):
            left = max(health - figure.damage, _LAST_LEGS * max(health, figure.damage))
            weights.append((danger / usual) ** _DANGEROUS * (whole / left) ** frailty)
        return weights
