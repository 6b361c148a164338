"""A tiny ruleset, to try the engine apart from any real game: take turns, step, shoot, and guard against movers."""

from fractions import Fraction

from hexmat.engine import orders
from hexmat.engine.attacks import Odds, open_exposure
from hexmat.engine.chances import mixture
from hexmat.engine.events import Wound
from hexmat.engine.figure import Condition
from hexmat.engine.gaits import Advance, Gait, Mobility
from hexmat.engine.items import Cost, Measure, Modifier, total
from hexmat.engine.knowledge import reveal
from hexmat.engine.noticing import sees
from hexmat.engine.registry import register
from hexmat.engine.rounds import begin_round
from hexmat.engine.ruleset import Payment, Ruleset
from hexmat.engine.tasks import Question, Task
from hexmat.engine.verbs import Plan
from hexmat.errors import Refusal
from hexmat.reading import Formula

RULES = """
tiny.move:
  title: Moving
  text: A figure takes a few steps a turn.
  settings:
    steps: {value: 6, about: Steps a turn.}
tiny.shoot:
  title: Shooting
  text: A d6 and its modifiers must reach 4.
tiny.guard:
  title: Guarding
  text: A figure with the trait `guard` may shoot once a round at an enemy that steps within three cells of it.
"""


class Stroll(Gait, frozen=True):
    def step(self, memory, direction, footing):
        return Advance((), (Cost("tiny.move", 1, "step"),))


class Clock(Task, frozen=True, tag="clock"):
    def run(self, world):
        if begin_round(world):
            for figure in world:
                world.put(figure.rested().without_condition("has shot"))
            world.push(*(Turn(figure.name) for figure in world), self)


class Turn(Task, frozen=True, tag="turn"):
    figure: str

    def question(self, world):
        return world.active(self.figure) and Question(self.figure, "board.turn", "Your turn.", Skirmish.verbs[1:])


class Guard(Task, frozen=True, tag="guard"):
    figure: str
    mover: str

    def question(self, world):
        me = world.active(self.figure)
        if me and world.active(self.mover) and not me.has_condition("has shot"):
            return Question(self.figure, "tiny.guard", "Shoot?", (orders.attack, orders.decline), "pass")
        return None


class Skirmish(Ruleset):
    name = title = "tiny"
    shape = "square"
    cell_width = 1
    measure = Measure("step", "steps")
    task_types = (Clock, Turn, Guard)
    verbs = (orders.decline, *orders.MOVING, *orders.DEEDS, orders.improvise, orders.attack, orders.end)

    @classmethod
    def rules_text(cls):
        return RULES

    def begin(self, world):
        world.push(Clock())

    def turn_order(self, world):
        return list(world.state.figures)

    def pretend_turn(self, world, figure):
        world.put(figure.rested())
        world.push(Turn(figure.name))

    def health(self, figure):
        return 5

    def pay(self, world, figure, deed):
        return Payment(figure)

    def mobility(self, world, figure):
        return Mobility(Stroll(), self.book["tiny.move.steps"], "tiny.move", "tiny.move")

    def after_step(self, world, mover, origin, move):
        guards = [other for other in world.fighters() if other.has_trait("guard") and world.enemies(other, mover)]
        near = [guard for guard in guards if world.grid.steps(guard.cell, mover.cell) <= 3]
        world.push(*(Guard(guard.name, mover.name) for guard in near if sees(world, guard, mover)))

    def odds(self, world, aim):
        if aim.target is None:
            raise Refusal("tiny.shoot", "name a figure")
        cover = Modifier("board.cover", "attack", -round(2 * open_exposure(world, aim).cover), "cover")
        modifiers = (cover, *aim.attacker.condition_modifiers("attack"))
        hit = Fraction(sum(face + total(modifiers, "attack") >= 4 for face in range(1, 7)), 6)
        damage = mixture([(hit, Formula.parse(aim.weapon.damage).distribution())])
        names = {"attacker": aim.attacker.name, "target": aim.target.name, "weapon": aim.weapon.name}
        return Odds(**names, hit=hit, modifiers=modifiers, damage=damage)

    def attack(self, world, aim):
        modifiers = self.odds(world, aim).modifiers
        if aim.attacker.has_condition("has shot"):
            raise Refusal("tiny.shoot", "one shot a round")

        def act():
            me = reveal(world, aim.attacker)
            world.put(me.after_rolling("attack").with_condition(Condition("has shot")))
            hit = world.roll(me, "1d6", "attack") + total(modifiers, "attack") >= 4
            world.log("tiny.shoot", f"{me.name} {'hits' if hit else 'misses'}.", me, aim.target, modifiers=modifiers)
            if hit:
                self.hurt(world, aim.target, world.roll(me, aim.weapon.damage, "damage"), me.name)

        return Plan(act)

    def hurt(self, world, figure, amount, by=None):
        damage = world[figure.name].damage + amount
        world.log("tiny.shoot", f"{figure.name} takes {amount}.", figure, wound=Wound(amount, by))
        world.update(figure, damage=damage, out="down" if damage >= self.health(figure) else None)


register(Skirmish)
