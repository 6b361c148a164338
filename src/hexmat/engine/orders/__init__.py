"""The verbs that all rulesets share. A ruleset picks the ones that each of its questions takes."""

from hexmat.engine.orders.deeds import improvise, leave, roll, surrender
from hexmat.engine.orders.doors import breach, open_, shut
from hexmat.engine.orders.fighting import attack
from hexmat.engine.orders.moving import face, forward, go, left, right, toward
from hexmat.engine.orders.referee import REFEREE_VERBS
from hexmat.engine.orders.things import drop, ready, reload, take
from hexmat.engine.orders.turns import decline, end

MOVING = (go, toward, forward, left, right, face)
DEEDS = (open_, shut, breach, ready, reload, drop, take, leave, surrender)
ANY_TIME = (roll,)

__all__ = ["ANY_TIME", "DEEDS", "MOVING", "REFEREE_VERBS", "attack", "decline", "end", "face", "go", "improvise"]
