"""For the orders that EXP's mutations give, a position in which each is plainly best."""

import pytest

from tests.bots.test_maneuvers import CORNER, HOLD_OUT, MOAT, PEN, across, off
from tests.bots.test_tactical import EXP, duel, first_turn

RATS = {f"Rat {at}": {"side": "swamp", "at": at, "initiative": 1, "weapons": ["axe"]} for at in ("D3", "F3", "E4")}
BO = {"side": "crew", "at": "D12", "initiative": 1, "hp": 30}

SHOT_AT = MOAT
ARMED = MOAT | {"Ada": {"weapons": ["revolver"]}, "Grub": {"hp": 90}}
MOBBED = RATS | {"Ada": {"at": "E3"}, "Grub": {"weapons": ["axe"]}}
OUTGUNNED = PEN | HOLD_OUT | {"Grub": {"weapons": ["lazer pistol"], "dex": 20, "def": 1500}}
HURT = MOAT | {"Ada": {"damage": 20}, "Bo": BO | {"damage": 20}}
CORNERED = CORNER | HOLD_OUT | {"Grub": {"weapons": ["long sword"], "def": 1500, "move": 1}}
CLOSE = {"terrain": across(5, {"obstacle": 0.3})} | off("exp.jump", "exp.climb", "exp.dive")
DARK = PEN | {"weather": {"darkness": "void"}, "Grub": {"weapons": []}}


def after(order, **changes):
    return MOAT | {"do": f"{order}; end; end", **changes}


UNTHREATENED = {"Ada": {"weapons": ["revolver"]}, "Grub": {"weapons": []}}

POSITIONS = [
    ("recuperate", "total-recuperation", HURT),
    ("restore", "restoration", HURT),
    ("drain-battery", "power-drain", HURT),
    ("withdraw", "turtle-shell", OUTGUNNED),
    ("emerge", "turtle-shell", after("withdraw", **UNTHREATENED)),
    ("pressurize", "pressurized-body", MOBBED),
    ("raise-field", "force-field-generation", SHOT_AT),
    ("pyrokinesis", "pyrokinesis", SHOT_AT),
    ("keep-heating", "pyrokinesis", after("pyrokinesis Grub")),
    ("cryokinesis", "cryokinesis", SHOT_AT),
    ("keep-freezing", "cryokinesis", after("cryokinesis Grub")),
    ("gyrokinesis", "gyrokinesis", OUTGUNNED),
    ("seizure-projection", "seizure-projection", OUTGUNNED),
    ("take-sight", "aisthoclasis", SHOT_AT),
    ("neuronegation", "neuronegation", SHOT_AT),
    ("stop-heart", "myokinesis", SHOT_AT),
    ("banish", "alternate-banishment", PEN | {"Ada": {"level": 12, "mnd": 24}}),
    ("disrupt", "molecular-disruption", ARMED | {"Bo": BO}),
    ("transmute", "phasoclasia", SHOT_AT),
    ("condense", "indensification", HURT),
    ("examine", "molecular-examination", PEN | {"Ada": {"awe": 20, "weapons": ["revolver"]}, "Grub": {"def": 850}}),
    ("shove", "telekinesis", CORNERED | {"Ada": {"at": "E3", "wate": 300, "mnd": 24}}),
    ("terrify", "telempathy", SHOT_AT),
    ("grow-dense", "buoyancy", ARMED),
    ("grow-light", "buoyancy", SHOT_AT),
    ("gorge", "disgorgimorphia", SHOT_AT),
    ("shrink", "scalomorphia", SHOT_AT),
    ("enlarge", "scalomorphia", MOBBED),
    ("take-wing", "telekinetic-flight", SHOT_AT),
    ("levitate", "levitation", SHOT_AT),
    ("teleport", "teleport", SHOT_AT),
    ("phase", "phase", SHOT_AT),
    ("turn-solid", "phasemorphia", MOAT | HOLD_OUT),
    ("turn-gas", "phasemorphia", MOAT),
    ("reform", "phasemorphia", after("turn-solid", **UNTHREATENED)),
    ("time-stop", "time-stop", SHOT_AT),
    ("ink-jet", "ink-jet", CLOSE | {"Ada": {"at": "E6", "con": 36}}),
    ("death-gas", "death-gas", MOBBED),
    ("nausea-gas", "nausea-gas", MOBBED),
    ("paralysis-gas", "paralysis-gas", MOBBED),
    ("sleep-gas", "sleep-gas", MOBBED),
    ("scream", "laryngoclasia", MOBBED),
    ("sonoclasia", "sonoclasia", MOBBED),
    ("explode", "self-destruction", MOBBED | {"Bo": BO | {"at": "A40"}, "size": (9, 40)}),
    ("necroprojection", "necroprojection", MOBBED | {"Bo": BO}),
    ("neuroemesis", "neuroemesis", MOBBED),
    ("magnetise", "magnetic-control", SHOT_AT),
    ("repel-lethally", "aunty-personnel", MOBBED),
    ("shine", "light-organ", DARK | {"Ada": {"level": 12, "weapons": ["revolver"]}}),
    ("flash", "light-generation", SHOT_AT),
    ("vanish", "light-wave-manipulation", SHOT_AT),
    ("bend-lazers", "light-wave-manipulation", OUTGUNNED),
    ("blend", "chameleon", SHOT_AT),
    ("smoulder", "kapnogenesis", SHOT_AT),
]


def verbs(trait, position):
    mutant = {"traits": [trait], "mnd": 18, "con": 18, "level": 5, "weapons": [], **position.get("Ada", {})}
    return [order.split()[0] for order in first_turn(duel(EXP, **position | {"Ada": mutant}))]


@pytest.mark.parametrize(("verb", "trait", "position"), POSITIONS, ids=[each[0] for each in POSITIONS])
def test_it_is_used(verb, trait, position):
    assert verb in verbs(trait, position)


def test_the_last_of_a_side_does_not_blow_itself_up():
    assert "explode" not in verbs("self-destruction", MOBBED)


def test_a_mutant_that_has_taken_wing_flies_over_what_barred_its_way():
    mutant = {"traits": ["telekinetic-flight"], "mnd": 18, "weapons": ["axe"]}
    assert "gait fly" in first_turn(duel(EXP, Ada=mutant, **after("take-wing")))
