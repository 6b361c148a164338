"""One figure's turn: planning, seizing opportunities, and turning each plan into orders."""

from __future__ import annotations

from collections.abc import Iterator

from hexmat.bots.seat import Seat
from hexmat.bots.tactical.asides import is_time_to_cut_in
from hexmat.bots.tactical.attacking import attacks, would_change
from hexmat.bots.tactical.doors import way_through
from hexmat.bots.tactical.flanks import safest_turn
from hexmat.bots.tactical.memory import Foe, Memory
from hexmat.bots.tactical.opportunities import Opportunities
from hexmat.bots.tactical.orders import Orders
from hexmat.bots.tactical.planning import Plan, Planner
from hexmat.bots.tactical.routines import ambush
from hexmat.bots.tactical.situation import Situation
from hexmat.bots.tactical.wishes import Wish, actions_of, fillings, meant_for
from hexmat.parsing.orders import quote
from hexmat.perception.knowledge import sees_ground
from hexmat.queries.prompts import Prompt

_ROUNDS_AT_POST = 6
_MOST_PLANS = 4
_BEARS_ON_ODDS = ("cell", "facing", "stance", "gait", "damage", "conditions", "weapons")

Declared = tuple[object, Planner, Plan]
"""A plan made ahead of a figure's turn, after the round and the enemies in view for which it was made."""


class Turn:
    """Each of its `steps` is an order, thought of once those before it have been carried out."""

    def __init__(self, seat: Seat, prompt: Prompt, memory: Memory, declared: dict[str, Declared]) -> None:
        self._seat, self._name, self._memory, self._declared = seat, prompt.figure, memory, declared
        self._orders = Orders(seat, self._name, memory)
        self._acting, self._has_opened = not self._orders.first.is_declaring, False
        self._done: set[Wish] = set()
        self._cut_in: Wish | None = None
        """While it holds its turn, and has yet to try to take it back."""
        self.round = seat.round
        self.steps = self._at_post(prompt) if _keeps_post(self._orders.first, prompt) else self._play()

    def last_word(self, prompt: Prompt) -> str:
        """The order that ends the turn."""
        world, question = self._orders.first.world, self._orders.first.question
        is_same = question and (question.figure, question.rule) == (prompt.figure, prompt.rule)
        return Wish(question.decline).command(world, self._name) if question and is_same else prompt.decline

    def cut_in(self, seat: Seat) -> str | None:
        if self._cut_in is None or self.round != seat.round or not seat.is_fighting(self._name):
            return None
        if not is_time_to_cut_in(Situation(seat.believed(), self._name, self._memory, begun=True)):
            return None
        order, self._cut_in = f"{quote(self._name)}: {self._cut_in.verb}", None
        return order if seat.accepts(order) else None

    def _at_post(self, prompt: Prompt) -> Iterator[str]:
        if prompt.usual and prompt.usual != prompt.decline:
            yield from self._orders.if_accepted(prompt.usual)

    def _play(self) -> Iterator[str]:
        orders = self._orders
        if self._acting:
            yield from self._chores()
            yield from self._search()
        for _ in range(_MOST_PLANS):
            planner, plan = self._plan(now := orders.now)
            opportunities = Opportunities(now, planner, self._done, idle=not (plan and plan.shot))
            if self._acting and now.can_act and (opening := opportunities.instead_of(plan)):
                self._done.add(opening.deed)
                yield from orders.first_of(opening.move)
                if opening.later:
                    return
                yield from orders.first_of(opening.deed)
                continue
            refusals = len(orders.refused)
            if plan:
                yield from self._carry_out(planner, plan)
            if len(orders.refused) > refusals:
                continue
            if (plan and plan.shot) or not (self._acting and now.world.shut()):
                break
            door = way_through(orders.now, orders.now.world, orders.now.me, planner.scorer.way)
            yield from orders.first_of(door and door[0])
            if not orders.is_stale:
                break
            self._has_opened = True
        is_under_way = self._acting and plan and plan.later and orders.now.me.cell != plan.figure.cell
        if self._acting and plan and not (is_under_way or self._is_used_up(plan)):
            yield from self._close(planner, plan)
        if self._acting and plan and planner.scorer.may_be_flanked:
            yield from orders.first_of(safest_turn(orders.now))

    def _chores(self) -> Iterator[str]:
        """What takes no thought: its standing orders, once, and loading an empty gun if it has no other choice."""
        now = self._orders.now
        if self._name not in self._memory.instructed:
            self._memory.instructed.add(self._name)
            for each in now.studies.leads.of(now.dummy).standing:
                if would_change(now, each) and self._seat.accepts(order := each.command(now.world, self._name)):
                    yield order
        if now.me.held and now.me.held.rounds == 0 and not (now.is_engaged or now.is_afflicted):
            reload = actions_of(now.world.book).get("reload")
            ways = list(fillings(now.world, now.me, reload)) if reload else []
            if len(ways) == 1 == sum(each.rounds is not None for each in now.me.weapons):
                yield from self._orders.first_of(ways[0])

    def _search(self) -> Iterator[str]:
        """With no enemy in view, for one that has vanished in the open. If that fails, it gives up for a while."""
        now, memory = self._orders.now, self._memory
        for foe in () if any(each.figure for each in now.foes) else now.foes:
            for deed in meant_for(now.world, now.me, "search", foe.body.cell, foe.name):
                if _is_in_the_open(now, foe) and not memory.has_given_up(now.world, (self._name, deed)):
                    text = str(deed.command(now.world, self._name))  # Only text may name one that is out of view.
                    yield from self._orders.if_accepted(text)
                    if not self._seat.is_fighting(foe.name):
                        memory.give_up(now.world, (self._name, deed))
                    return

    def _is_used_up(self, plan: Plan) -> bool:
        """Whether the turn has gone as in a dry run, where it left no time, and the figure has nothing that is free."""
        shot, routine, now = plan.shot, plan.routine, self._orders.first
        is_whole = shot and self._orders.attacks >= len(shot.volley.poses) and (plan.route or not routine.budget)
        return bool(is_whole and routine.exhausts) and not now.studies.leads.of(now.dummy).has_free_deeds

    def _plan(self, now: Situation) -> tuple[Planner, Plan | None]:
        """A plan declared ahead of the figure's turn still stands when it comes, unless other enemies are in view."""
        outlook = now.world.state.round, {foe.name for foe in now.foes if foe.figure}
        declared = self._declared.pop(self._name, None)
        if self._acting and declared and declared[0] == outlook:
            _, planner, plan = declared
            is_there = plan.figure.cell == now.me.cell
            is_due = is_there or plan.routine.parting or not plan.shot
            shot = self._orders.shots.best(plan.routine) if is_due else plan.shot
            if shot and is_there:
                return planner, plan._replace(setup=(), move=None, shot=shot, world=now.world, figure=now.me)
            if shot or not plan.shot:
                return planner, plan._replace(setup=(), move=None, shot=shot)
        planner = Planner(now, self._orders.refused)
        if (best := next(planner.plans(), None)) and not self._acting:
            self._declared[self._name] = outlook, planner, best
        return planner, best

    def _carry_out(self, planner: Planner, plan: Plan) -> Iterator[str]:
        orders, shot, routine, sneaks = self._orders, plan.shot, plan.routine, self._memory.sneaks
        (sneaks.add if plan.sneaks else sneaks.discard)(self._name)
        for each in plan.setup:
            yield from orders.first_of(each)
        if routine.parting and shot and self._acting:
            yield from attacks(orders, routine, shot, planner.scorer.caution)
            if shot.volley.weapon.name in orders.refused:
                return
        yield from orders.first_of(plan.move, plan.move and Wish(plan.move.verb, plan.move.arguments[:1]))
        if not self._acting or not routine.volleys or plan.sneaks or (routine.parting and shot):
            return
        now = orders.now
        if plan.later and now.me.cell != plan.figure.cell and shot and not routine.parting:
            held = list(meant_for(now.world, now.me, "arrival", plan.figure.cell))
            yield from orders.first_of(*held)
            if held:
                return
        if shot := shot if _went_to_plan(now, plan) else orders.shots.best(routine, paid=True):
            yield from attacks(orders, routine, shot, planner.scorer.caution)
            if routine.resumes and orders.attacks and not plan.later:
                yield from orders.first_of(planner.step_back(plan, orders.now))

    def _close(self, planner: Planner, plan: Plan) -> Iterator[str]:
        """What is left of the turn goes to anything that helps, or else to lying in wait."""
        orders = self._orders
        has_struck = bool(orders.attacks) or any(each.names(*orders.first.ranges) for each in self._done)
        opportunities = Opportunities(orders.now, planner, self._done, not has_struck)
        if haste := opportunities.haste():
            self._done.add(haste)
            yield from orders.first_of(haste)
            yield from self._play()
            return
        if not self._has_opened:  # It might well find it safer to shut the door again.
            yield from orders.first_of(opportunities.with_time_left())
        if has_struck or plan.sneaks or not plan.routine.volleys:
            return
        if (goal := planner.scorer.goal) != (now := orders.now).me.cell:
            self._cut_in = now.studies.leads.of(now.dummy).cut_in
            yield from orders.first_of(orders.shots.blind(), ambush(now.world, self._name, goal))
            self._cut_in = None
            if orders.is_stale and orders.now.world.task.is_resumed:
                yield from self._play()


def _is_in_the_open(now: Situation, foe: Foe) -> bool:
    """Whether the place where it was lost is in plain view, and so is every cell beside that."""
    around = list(now.world.grid.neighbours(foe.body.cell))
    return now.showing(foe) > 0 and all(sees_ground(now.world, now.me.side, around))


def _went_to_plan(now: Situation, plan: Plan) -> bool:
    """Whether it stands as it meant to, and nobody else has changed, so that the odds that it checked still hold."""
    me, meant, state, foreseen = now.me, plan.figure, now.world.state, plan.world.state
    as_meant = all(getattr(me, key) == getattr(meant, key) for key in _BEARS_ON_ODDS)
    return as_meant and state.clouds == foreseen.clouds and state.figures | {me.name: meant} == foreseen.figures


def _keeps_post(now: Situation, prompt: Prompt) -> bool:
    """A figure that was given something to do keeps at it for a while, unless its side has met an enemy."""
    world = now.world
    met = world.state.knowledge[now.me.side].sightings
    return bool(prompt.usual) and not met and world.state.round <= _ROUNDS_AT_POST
