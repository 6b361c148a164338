import json
import os
import subprocess
import sys

import pytest

from hexmat import BadInput
from hexmat.bots import make
from tests.engine.tiny import arena


def test_a_bot_in_a_file_plays_in_run_and_in_sim(hexmat):
    assert hexmat("run duel.yaml --bots crew=mine.py:Coward,swamp=simple --json").json["winner"] == "swamp"
    assert hexmat("run --bots mine.py:Coward duel.yaml --json").json["winner"] == "swamp"
    results = hexmat("sim duel.yaml -n 4 --jobs 1 --bots crew=mine.py:Idler --bots swamp=mine.py:Coward --json").json
    assert results["wins"] == {"crew": 4, "swamp": 0}


def test_an_installed_bot_is_known_by_its_name_and_a_modules_by_its_class(tmp_path):
    (info := tmp_path / "mine-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: mine\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[hexmat.bots]\ncoward = mine:Coward\n")
    flags = ["-n", "2", "--jobs", "2", "--bots", "crew=coward,raiders=mine:Idler", "--json"]
    command = [sys.executable, "-m", "hexmat", "sim", "exp-demo", *flags]
    output = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path)}, capture_output=True, check=True)
    assert json.loads(output.stdout)["wins"] == {"crew": 0, "raiders": 2}


def test_the_tactical_bot_plays_every_side_that_is_given_no_other(hexmat):
    assert hexmat("sim duel.yaml -n 1 --rounds 1 --bots swamp=random --json").json["bots"] == {
        "crew": "tactical",
        "swamp": "random",
    }


@pytest.mark.parametrize("name", ["trap.py:Bot", "trap:Bot"])
def test_a_name_from_a_stranger_loads_no_code(tmp_path, monkeypatch, name):
    (tmp_path / "trap.py").write_text("open('sprung', 'w').close()")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(BadInput, match="unknown bot"):
        make(name, arena(), "crew")
    assert not (tmp_path / "sprung").exists()


@pytest.mark.parametrize(
    ("bot", "saying"),
    [
        ("Cheat", 'gave the illegal order "referee: hurt Ada 5": only the referee'),
        ("Cheat --jobs 2", 'gave the illegal order "referee: hurt Ada 5": only the referee'),
        ("Clumsy", "mine.py, line 25: division by zero"),
        ("Mute", "answered None"),
        ("Fidget", "1000 orders in one round"),
    ],
)
def test_a_bot_that_misbehaves_is_named_with_the_fight_and_what_it_did(hexmat, bot, saying):
    outcome = hexmat(f"sim duel.yaml --seed 3 --bots crew=mine.py:{bot}")
    assert outcome.status == 2
    assert f"fight 1 (--seed 3): the bot {bot.split()[0]}, playing Ada for crew, " in outcome.err
    assert saying in outcome.err


@pytest.mark.parametrize(
    ("bots", "saying"),
    [
        ("tacticle", 'did you mean "tactical"'),
        ("crew=simple,swmp=simple", 'did you mean "swamp"'),
        ("mine.py", "name the class too"),
        ("mine.py:Cowrd", 'did you mean "Coward"'),
        ("lost.py:Coward", "cannot be loaded (FileNotFoundError"),
        ("lost:Coward", "write FILE.py:Class"),
        ("fractions:Fraction", "give it a method decide"),
    ],
)
@pytest.mark.parametrize("command", ["run", "sim"])
def test_a_bot_that_cannot_be_found_is_refused(hexmat, command, bots, saying):
    outcome = hexmat(f"{command} duel.yaml --bots {bots}")
    assert (outcome.status, saying in outcome.err) == (2, True), outcome.err
