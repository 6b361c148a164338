"""Every way that the dice can fall, pushed through the real resolver."""

import json
from fractions import Fraction

from hexmat import Fight


class _UnchosenError(Exception):
    """The order has come to dice whose faces are not chosen yet."""


def every_ending(scenario, do, order, throws):
    """The fight after the order, with its chance. `throws` lists the faces to try for a `Throw`, with their chances."""
    script = []

    def ask(throw):
        if not script:
            raise _UnchosenError(throw)
        return script.pop(0)

    start = Fight.from_text(json.dumps(scenario), seed=1, ask=ask)
    start.order(do)
    pending = [((), Fraction(1))]
    while pending:
        chosen, chance = pending.pop()
        script[:] = chosen
        fight = start.copy()
        try:
            fight.order(order)
        except _UnchosenError as stop:
            pending += [((*chosen, faces), chance * share) for faces, share in throws(*stop.args)]
        else:
            yield fight, chance
