"""What a second core does for a simulation, against what it does for pure arithmetic."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.timing import Ratio, seconds, side_by_side
from hexmat.sim import Results, Simulation

_SECONDS = 60
"""How long fights are played on one core. The whole benchmark takes about twice that."""
_CONTROL_STEPS = 10**7
_CONTROL_ROUNDS = 7


def _churn(steps: int) -> int:
    value = 1
    for _ in range(steps):
        value = (value * 48271 + 11) % 2147483647
    return value


def _control_speed_up() -> float:
    """With its workers already started, it is the most that this computer's second core can give."""
    halves = [_CONTROL_STEPS] * 2
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        list(pool.map(_churn, halves))
        alone, paired = side_by_side(
            lambda: pool.submit(_churn, sum(halves)).result(),
            lambda: list(pool.map(_churn, halves)),
            rounds=_CONTROL_ROUNDS,
        )
    return alone / paired


def _simulation() -> Simulation:
    """Each run begins with empty caches, as the command does."""
    return Simulation("exp-demo", seed=1)


def _on_one_core(length: float) -> tuple[Results, float]:
    """As many fights as end within about this many seconds, and the time that they took."""
    began, ends = time.perf_counter(), [0.0]
    results = _simulation().run(
        sys.maxsize,
        jobs=1,
        progress=lambda _: ends.append(time.perf_counter() - began),
        cancelled=lambda: ends[-1] >= length,
    )
    return results, ends[-1]


def measure(length: float = _SECONDS) -> Iterator[Ratio]:
    """The two figures of its ratio are speed-ups, not seconds. The start of the simulation's workers is timed too."""
    _simulation().run(1, jobs=1)  # Compiles the kernels.
    results, alone = _on_one_core(length)
    again: list[Results] = []
    paired = seconds(lambda: again.append(_simulation().run(results.fights, jobs=2)))
    assert again[0].variants == results.variants
    work = f"the speed-up of sim on 2 cores, {results.fights} fights of exp-demo"
    yield Ratio(work, alone / paired, _control_speed_up(), 0.85, "at least")
