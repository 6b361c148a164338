"""A referee for tactical combat in tabletop role-playing games."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from hexmat.errors import BadInput, HexmatError, Refusal

if TYPE_CHECKING:
    from hexmat.engine.attacks import Odds
    from hexmat.engine.dice import Roll, Rolled, Throw
    from hexmat.engine.events import Event
    from hexmat.engine.foresight import LineOfFire, Target
    from hexmat.engine.items import Cost, Modifier
    from hexmat.engine.previews import Intent, Preview, Reach
    from hexmat.engine.prompts import Option, Prompt
    from hexmat.engine.views import View
    from hexmat.fight import Fight
    from hexmat.reference import roll, rulebook, rulesets
    from hexmat.sim import Simulation, simulate

__all__ = [
    "BadInput", "Cost", "Event", "Fight", "HexmatError", "Intent", "LineOfFire", "Modifier", "Odds", "Option",
    "Preview", "Prompt", "Reach", "Refusal", "Roll", "Rolled", "Simulation", "Target", "Throw", "View",
    "roll", "rulebook", "rulesets", "simulate",
]  # fmt: skip

_HOMES = {
    "engine.attacks": ("Odds",),
    "engine.dice": ("Roll", "Rolled", "Throw"),
    "engine.events": ("Event",),
    "engine.foresight": ("LineOfFire", "Target"),
    "engine.items": ("Cost", "Modifier"),
    "engine.previews": ("Intent", "Preview", "Reach"),
    "engine.prompts": ("Option", "Prompt"),
    "engine.views": ("View",),
    "fight": ("Fight",),
    "reference": ("roll", "rulebook", "rulesets"),
    "sim": ("Simulation", "simulate"),
}


def __getattr__(name: str) -> object:
    """Load the engine on first use, so that `hexmat --help` need not wait for it."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"hexmat.{module}"), name)
    raise AttributeError(f"module 'hexmat' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
