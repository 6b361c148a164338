"""The example layer."""

import pytest

from tests.arena import Arena, by_rule
from tests.bots.test_tactical import first_turn
from tests.examples.installed import LAYER

arena = Arena(
    "exp-vendetta",
    (3, 6),
    Ada={"side": "crew", "at": "B5", "initiative": 20, "hp": 30, "weapons": ["revolver"]},
    Grub={"side": "swamp", "at": "B2", "initiative": 10, "hp": 5, "weapons": ["revolver"]},
)


def test_its_python_rule_keeps_state_of_its_own():
    assert by_rule(arena(Grub={"facing": "S"}).odds("Grub", "Ada"))["vendetta.grudge"] == 0
    assert (
        by_rule(arena(Grub={"facing": "S"}, do="attack Grub", dice=[700, 1, 1]).odds("Grub", "Ada"))["vendetta.grudge"]
        == 100
    )


@pytest.mark.parametrize("offender", ["Grub", "Rat", "Vole"])
def test_the_bot_takes_its_revenge(offender):
    gunner = {"side": "swamp", "facing": "S", "hp": 30, "weapons": ["revolver"]}
    places = {"Grub": "B2", "Rat": "A2", "Vole": "C2"}
    gang = {name: gunner | {"at": at, "initiative": 30 if name == offender else 1} for name, at in places.items()}
    fight = arena(**gang, Ada={"hp": 60}, do="attack Ada; end", dice=[900, 1, 1], open_sheets=True)
    assert f"attack {offender} with revolver" in first_turn(fight)


def test_its_yaml_rule_is_played():
    assert arena(do="attack Grub", dice=[700, 6, 6, 3]).figure("Ada").damage == 3


def test_it_changes_its_bases_defaults():
    behind = {"Ada": {"weapons": ["dagger"]}, "Grub": {"at": "B4", "busy": True}}
    fight = arena(**behind)
    assert (fight.reach("Ada").cells["B6"], by_rule(fight.odds("Ada", "Grub"))["exp.flank"]) == (1, 0)
    assert by_rule(arena(**behind, house_rules={"exp.flank": "on"}).odds("Ada", "Grub"))["exp.flank"] == 90


def test_it_is_as_short_as_the_manual_says():
    files = [*LAYER.glob("vendetta/*.py"), *LAYER.glob("vendetta/*.yaml")]
    assert 20 < sum(file.read_text(encoding="utf-8").count("\n") for file in files) < 50
