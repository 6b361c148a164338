"""A turn by the tactical bot, against the same at the first release, which is unpacked from git and run beside it."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from benchmarks.timing import Ratio

RELEASE = "46c97649cdc729e513234028d3c6d9ecb4cd881e"
_ROOT = Path(__file__).parent.parent
_WARM_UP, _TIMED = 15, 15

_PLAYER = """
import json, sys, time
from hexmat import Fight
from hexmat.bots import TacticalBot, play

opening = Fight.load(sys.argv[1])
sides = {name: figure.side for name, figure in opening.view().figures.items()}
for seed, orders in map(json.loads, sys.stdin):
    fight, start = opening.restarted(seed), time.process_time()
    if orders is None:
        for _ in play(fight, {side: TacticalBot(seed) for side in fight.sides}):
            pass
    for order in orders or ():
        fight.prompt(options=False)
        fight.order(order, sides[order.partition(":")[0]])
    print(json.dumps([time.process_time() - start, fight.orders()]), flush=True)
"""


def _unpack(folder: Path) -> None:
    """With a record of its entry points, which is found before that of the installed hexmat."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE, "src", "pyproject.toml"], cwd=_ROOT)
    ZipFile(BytesIO(archive)).extractall(folder)
    points = tomllib.loads((folder / "pyproject.toml").read_text())["project"]["entry-points"]["hexmat.rulesets"]
    (record := folder / "src/hexmat-0.dist-info").mkdir()
    (record / "METADATA").write_text("Name: hexmat\nVersion: 0\n")
    lines = ["[hexmat.rulesets]", *(f"{name} = {value}" for name, value in points.items())]
    (record / "entry_points.txt").write_text("\n".join(lines))


def _player(root: Path, demo: Path) -> subprocess.Popen[str]:
    words, environment = [sys.executable, "-c", _PLAYER, str(demo)], {**os.environ, "PYTHONPATH": str(root / "src")}
    return subprocess.Popen(words, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


class _Played(NamedTuple):
    seconds: float
    orders: list[str]


def _fight(player: subprocess.Popen[str], seed: int, orders: list[str] | None = None) -> _Played:
    """With no orders, the bot gives them."""
    assert player.stdin and player.stdout
    print(json.dumps([seed, orders]), file=player.stdin, flush=True)
    return _Played(*json.loads(player.stdout.readline()))


def _a_turn(fights: list[tuple[_Played, _Played]]) -> tuple[float, float]:
    """The CPU seconds of one, now and then."""
    now, then = (
        sum(each.seconds for each in column) / sum(order.endswith(": end") for each in column for order in each.orders)
        for column in zip(*fights, strict=True)
    )
    return now, then


def measure() -> Iterator[Ratio]:
    with TemporaryDirectory() as name:
        _unpack(folder := Path(name))
        for demo in sorted((folder / "src/hexmat/scenarios").glob("*.yaml")):
            with _player(_ROOT, demo) as ours, _player(folder, demo) as theirs:
                fights = [(_fight(ours, seed), _fight(theirs, seed)) for seed in range(_WARM_UP + _TIMED)]
                replays = [
                    (_fight(ours, seed, new.orders), _fight(theirs, seed, old.orders))
                    for seed, (new, old) in list(enumerate(fights))[_WARM_UP:]
                ]
            turn = _a_turn(fights[_WARM_UP:])
            yield Ratio(f"{demo.stem}: a turn, against the first release", *turn, 0.25, "at most")
            yield Ratio(f"{demo.stem}: the engine alone, replaying those fights", *_a_turn(replays), 1, "at most")
