"""For each maneuver, a position in which it is plainly best."""

import pytest

from hexmat.games.sr4.called_shots import CALLED
from tests.bots.test_tactical import BASE_GURPS, BASE_SHADOWRUN, EXP, GURPS, SHADOWRUN, duel, first_turn


def across(row, kind):
    return {" ".join(f"{column}{row}" for column in "ABCDEFGHI"): kind}


def ada(**keys):
    return {"Ada": keys}


def melee(weapon, at="E3", foe=None, **keys):
    """Both have only this weapon."""
    return {"Ada": {"at": at, "weapons": [weapon], **keys}, "Grub": {"weapons": [weapon], **(foe or {})}}


def blade(skill, **keys):
    return {"name": "blade", "type": "melee", "skill": skill, "damage": "1d+2 cut", **keys}


def duellists(own, other, foe=None, **keys):
    return {"Ada": {"at": "E3", "weapons": [blade(own)], **keys}, "Grub": {"weapons": [blade(other)], **(foe or {})}}


def off(*rules):
    return {"house_rules": dict.fromkeys(rules, "off")}


def ring(height):
    return {"terrain": {"D11 E11 F11 D12 F12 D13 E13 F13": {"obstacle": height}}}


def dying(at):
    return {"Bo": {"side": "crew", "at": at, "hp": 20, "initiative": 1}, "do": "referee: hurt Bo 27"}


def fence(row):
    return {"walls": [{"from": [-1, row], "to": [30, row], "height": 0.8}]}


PEN = ring(0.3)
"""It keeps Ada where she is."""
MOAT = {
    "terrain": across(11, {"obstacle": 0.3}),
    "house_rules": {"exp.jump": "off", "exp.dive": "off", "exp.climb": "off"},
}
CORNER = {"terrain": {"D2 D3 E4 F2 F3 D4 F4": "#"}}
LONG = {"size": (9, 40)}
TOUGH = {"body": 12}
HOLD_OUT = {"sides": {"crew": {"objective": {"last": 5}}}}
SURPRISED = {"sides": {"swamp": {"surprised": True}}}
MAGE = {"magic": 5, "skills": {"spellcasting": 6}, "weapons": []}
RACE = {"sides": {"crew": {"objective": {"reach": ["E1"]}}}, "Grub": {"at": "I1", "hidden": True}}
ARMOURED = {"Grub": {"armour": "full body", "body": 6}}
STOCK = {"regular": 30, "apds": 30}
CROWD = {
    f"Rat {at}": {"side": "swamp", "at": at, "initiative": 1} for at in ("D3", "E3", "F3", "D4", "E4", "F4", "E5", "E6")
}
HOLDING = {
    "Ada": {"at": "E3", "weapons": [], "st": 16, "dx": 18, "hp": 9, "skills": {"wrestling": 20}},
    "Grub": {"weapons": ["knife"], "skills": {"knife": 22}, "st": 14, "armour": "plate", "ht": 30},
    "do": "grapple Grub; end; end",
    "dice": [3, 3, 3, 6, 6, 5],
}
SLIDE = {
    "Ada": {"at": "E29", "weapons": ["pistol"], "skills": {"guns": 8}},
    "Grub": {"skills": {"guns": 20}, "move": 0, "height": 6},
    "terrain": {"D17 E17 F17": {"obstacle": 1.5}},
    **HOLD_OUT,
    **LONG,
}
UNSEEN = {
    "terrain": {"A11 B11 C11": "#"},
    "Bo": {"side": "crew", "at": "I1", "hidden": True, "initiative": 1},
    "sides": {"crew": {"objective": {"reach": ["I12"]}}},
}
"""Bo keeps watch on Grub, who cannot see Ada yet."""
FILE = {
    "terrain": {" ".join(f"{column}{row}" for column in "ABCDFGHI" for row in range(1, 41)): "#", "E2": "#"},
    "Ada": {"at": "E40", "weapons": ["axe"], "move": 5},
    "Bo": {"side": "crew", "at": "E34", "initiative": 10, "weapons": ["axe"]},
    "Grub": {"at": "E1"},
    "sides": {"crew": {"objective": {"reach": ["E3"]}}},
    **off("gurps.quick", "gurps.all-out", "gurps.slide"),
    **LONG,
}
KITING = {
    "Ada": {"at": "E13", "weapons": [{"name": "pistol", "loaded": 1, "reloads": 0}], "move": 6},
    "do": "forward 6; attack Grub",
    **off("gurps.quick", "gurps.all-out", "gurps.slide"),
    "Grub": {"weapons": [blade(16)], "hp": 60},
    **LONG,
}
DOOR = {
    "Ada": {"at": "E8"},
    "terrain": {" ".join(f"{column}7" for column in "ABCDFGHI"): "#"},
    "walls": [{"between": ["E7", "E8"], "door": "shut"}],
}
RUBBLE = {"terrain": {" ".join(f"{column}{row}" for column in "ABCDEFGHI" for row in range(2, 41)): {"rough": True}}}
BLOCKED = {
    "terrain": {" ".join(f"{column}{row}" for column in "ABCDFGHI" for row in range(1, 14)): "#"},
    "Ada": {"at": "E5", "weapons": [], "dx": 18, "st": 6},
    "Grub": {"at": "E4", "weapons": [], "dx": 6, "armour": "plate", "hp": 40},
    "sides": {"crew": {"objective": {"reach": ["E2"]}}},
}
HELD = {
    "Ada": {"at": "E3", "weapons": [blade(16)], "st": 18},
    "Grub": {"weapons": [], "dx": 14},
    "do": "end; grapple Ada; end",
    "dice": [3, 3, 3, 6, 6, 5],
}
CAMOUFLAGED = {"Grub": {"traits": ["camouflage"]}, "do": "end; stance stealth; forward 1; end"}
GRENADIER = {"skills": {"heavy-weapons": 4}, "weapons": ["grenade launcher"]}
REVOLVERS = [{"name": name, "modes": ["ss"]} for name in ("heavy pistol", "light pistol")]
GUNSLINGER = {"agility": 9, "skills": {"pistols": 7}, "traits": ["ambidextrous"], "weapons": REVOLVERS}
RIFLEMAN = {"agility": 9, "body": 12, "armour": "jacket", "weapons": [{"name": "assault rifle", "rc": 9}]}
SLOW = {"side": "swamp", "initiative": 1, "body": 6, "reaction": 1}
GLASS = {"walls": [{"from": [-1, 7], "to": [30, 7], "material": "glass"}]}
VETERINARIAN = {"vocation": "veterinarian", "int": 18, "weapons": ["axe"]}
FLIER = {"family": "alien", "body": ["sheep", "wasp", "duck", "none"], "weapons": None, "at": "E8"}
SLOPE = {"terrain": {k: v for row in range(26, 41) for k, v in across(row, {"elevation": 2 * row - 50}).items()}}
MATES = ("Bo", "D8"), ("Cy", "F8"), ("Di", "E9")

POSITIONS = [
    (EXP, "jump", {**melee("axe", "E8", str=18), "terrain": across(7, {"obstacle": 0.6})}),
    (
        EXP,
        "climb",
        {
            **melee("axe", "E8", dex=20, awe=20, str=20),
            "terrain": {k: v for r in range(1, 8) for k, v in across(r, {"elevation": 5}).items()},
            "sides": {"crew": {"objective": {"reach": ["E5"]}}},
        },
    ),
    (
        EXP,
        "gait swim",
        {
            **melee("axe", "E11", traits=["swimmer"]),
            "terrain": {k: v for r in range(6, 13) for k, v in across(r, {"water": "deep"}).items()},
        },
    ),
    (
        EXP,
        "gait fly",
        {
            "Ada": FLIER,
            "terrain": across(7, {"obstacle": 1}),
        },
    ),
    (EXP, "frag grenade", ada(at="E9", weapons=["dagger", "frag grenade"]) | {"terrain": across(7, {"water": "deep"})}),
    (EXP, "take revolver", {"do": "Ada: drop revolver; Ada: end; Grub: end"}),
    (EXP, "stance stand", melee("axe", "E12", stance="prone")),
    (EXP, "haste", ada(traits=["haste"])),
    (EXP, "regenerate", ada(traits=["regeneration"], damage=20)),
    (
        BASE_GURPS,
        "feint Grub",
        duellists(20, 12, {"shield": 3, "dx": 16, "ht": 16, "skills": {"shield": 12}}) | off("gurps.deceptive"),
    ),
    (
        BASE_GURPS,
        "evaluate Grub",
        duellists(9, 3, {"at": "E10"}, at="E12") | PEN | off("gurps.all-out-attack"),
    ),
    (BASE_GURPS, " deceptive ", duellists(18, 22, {"hp": 30}) | off("gurps.feint")),
    (
        BASE_GURPS,
        " rapid",
        duellists(24, 3, {"hp": 60, "dx": 6, "ht": 6})
        | {"house_rules": {"gurps.all-out-attack": "off", "gurps.deceptive": "off"}},
    ),
    (BASE_GURPS, " mighty", duellists(14, 14, {"armour": "mail", "hp": 30})),
    (BASE_GURPS, " at ", ada(skills={"guns": 22}) | PEN | {"Grub": {"armour": "ballistic vest"}}),
    (
        BASE_GURPS,
        "all-out-defence",
        {
            "Ada": {"at": "E3", "weapons": [blade(9, damage="1d-5 cr")], "dx": 14},
            "Grub": {"weapons": [blade(18)], "armour": "mail"},
            "house_rules": {"gurps.grapple": "off"},
            **CORNER,
            **HOLD_OUT,
        },
    ),
    (
        BASE_GURPS,
        "grapple Grub",
        {
            "Ada": {"at": "E3", "weapons": [], "st": 9, "dx": 16, "skills": {"wrestling": 18}},
            "Grub": {"weapons": [blade(12)], "armour": "mail", "dx": 8},
            **CORNER,
        },
    ),
    (
        BASE_GURPS,
        "ready knife",
        {
            "Ada": {
                "at": "E3",
                "skills": {"knife": 16},
                "st": 14,
                "weapons": [{"name": "pistol", "loaded": 0, "reloads": 0}, "knife"],
            }
        },
    ),
    (BASE_GURPS, "vault", {**duellists(12, 12, at="E8"), **fence(6.6)}),
    (GURPS, "track Grub", CAMOUFLAGED),
    (BASE_GURPS, "wait", {"terrain": {"A4 B4 C4 D4": "#"}, "do": "referee: move Grub B3"}),
    (GURPS, "stance charge", {**melee("axe", "E7", skills={"axe": 14}), **SURPRISED}),
    (GURPS, "aim Grub", ada(weapons=["rifle"], skills={"guns": 10}) | PEN),
    (GURPS, "gait step", melee("axe", "E4", skills={"axe": 14}, move=1) | off("gurps.charge")),
    (
        GURPS,
        "stance serpentine",
        {"Ada": {"at": "E20", "weapons": ["axe"], "dx": 14, "ht": 14}, "Grub": {"skills": {"guns": 17}}, **LONG},
    ),
    (BASE_SHADOWRUN, "mode burst", ada(agility=9, body=8, armour="jacket") | PEN | {"Grub": TOUGH}),
    (
        BASE_SHADOWRUN,
        "aim Grub",
        ada(weapons=["hold-out pistol"], skills={"pistols": 1}) | PEN | off("sr.subdue"),
    ),
    (BASE_SHADOWRUN, " edge", ada(edge=6) | {"Grub": TOUGH}),
    (BASE_SHADOWRUN, " called ", ada(agility=9, skills={"automatics": 7}) | PEN | {"Grub": {**TOUGH, "weapons": []}}),
    (BASE_SHADOWRUN, "stunbolt", ada(**MAGE, spells=["stunbolt"])),
    (
        BASE_SHADOWRUN,
        "cast heal",
        {
            "Ada": {**MAGE, "spells": ["heal"], "drain": 14},
            "Bo": {"side": "crew", "at": "D12", "initiative": 1, "damage": 5},
        },
    ),
    (BASE_SHADOWRUN, "full-defence", ada(weapons=[], skills={"dodge": 6}) | PEN),
    (
        BASE_SHADOWRUN,
        "subdue Grub",
        {
            "Ada": {"at": "E3", "weapons": [], "strength": 2, "agility": 7, "skills": {"unarmed": 7}},
            "Grub": {"armour": "full body", "body": 1, "strength": 1},
        },
    ),
    (BASE_SHADOWRUN, "vault", {**melee("club", "E8"), **fence(7)}),
    (
        SHADOWRUN,
        "duck",
        {"terrain": across(11, {"obstacle": 1.1}), "house_rules": {CALLED.id: "off"}, "Grub": TOUGH},
    ),
    (
        EXP,
        "smoke grenade",
        ada(weapons=["axe", "smoke grenade"]) | MOAT | {"Grub": {"dex": 20, "weapons": ["lazer pistol"]}},
    ),
    (EXP, "attack E2", MOAT | {"do": "referee: smoke dense E2; referee: hide Grub"}),
    (BASE_GURPS, "attack E2", PEN | ada(skills={"guns": 22}) | {"do": "referee: smoke thick E2; referee: hide Grub"}),
    (
        BASE_GURPS,
        "choke",
        {
            "Ada": {"at": "E3", "weapons": [], "st": 20, "dx": 16},
            "Grub": {"armour": "plate"},
            "do": "grapple Grub; end; end",
            "dice": [3, 3, 3, 6, 6, 5],
        },
    ),
    (
        BASE_GURPS,
        "light",
        PEN
        | ada(light=12)
        | off("gurps.all-out-attack")
        | {"weather": {"darkness": "partial"}, "do": "douse; end; end", "Grub": {"weapons": ["axe"]}},
    ),
    (BASE_SHADOWRUN, " force ", ada(**MAGE, spells=["stunbolt"], drain=20) | PEN),
    (BASE_SHADOWRUN, "stance stand", melee("club", "E12", stance="prone")),
    (EXP, "hold", melee("axe", "E12")),
    (EXP, "stance crouch", ada(move=2) | {"terrain": across(11, {"obstacle": 1.0})} | HOLD_OUT),
    (EXP, "dive", melee("axe", "E8", str=18) | fence(11.3) | off("exp.jump", "exp.climb") | RACE),
    (BASE_GURPS, "all-out-attack", duellists(9, 3, {"weapons": [], "st": 4})),
    (
        BASE_GURPS,
        "slam Grub",
        {"Ada": {"at": "E6", "weapons": [], "st": 9, "hp": 60, "dx": 15}, "Grub": {"hp": 8}, "do": "go E3"}
        | off("gurps.grapple"),
    ),
    (BASE_GURPS, "takedown", HOLDING | {"Ada": HOLDING["Ada"] | {"st": 8}} | off("gurps.all-out-defence")),
    (BASE_GURPS, "pin", HOLDING | {"do": "grapple Grub; referee: stance Grub prone; end; end"}),
    (
        BASE_GURPS,
        "suppress",
        ada(weapons=[{"name": "smg", "accuracy": 0}], skills={"guns": 8}) | PEN | CROWD | {"Grub": {"weapons": []}},
    ),
    (GURPS, "stance crouch", PEN | HOLD_OUT),
    (GURPS, "gait quick", ada(at="E11", weapons=["axe"], skills={"axe": 14}) | off("gurps.serpentine")),
    (GURPS, "gait slide", SLIDE | off("gurps.serpentine")),
    (GURPS, "stance stealth", UNSEEN | ada(at="B12", weapons=["knife"], skills={"stealth": 18, "knife": 16})),
    (GURPS, "mirror Grub", KITING),
    (GURPS, "stack Bo", FILE),
    (BASE_SHADOWRUN, "sprint", melee("club", "E40", skills={"running": 6}, strength=6) | LONG | RACE),
    (BASE_SHADOWRUN, "suppress", ada(weapons=["assault rifle"]) | PEN | CROWD | off("sr.targets")),
    (BASE_SHADOWRUN, "reload with apds", ada(weapons=[{"name": "smg", "loaded": 0, "stock": STOCK}]) | ARMOURED),
    (BASE_SHADOWRUN, "edge defence", ada(edge=6, weapons=[]) | PEN | HOLD_OUT),
    (SHADOWRUN, "gait sprint", melee("club", "E40", skills={"running": 6}, strength=6) | LONG | RACE),
    (SHADOWRUN, "infiltrate", UNSEEN | ada(at="B12", weapons=["knife"], skills={"infiltration": 9, "blades": 6})),
    (SHADOWRUN, "breach E7", DOOR | {name: {"side": "crew", "at": at, "initiative": 1} for name, at in MATES}),
    (SHADOWRUN, "open E7", DOOR),
    (
        GURPS,
        "stance high-step",
        melee("axe", "E40") | RUBBLE | LONG | RACE | {"house_rules": {"gurps.high-step.cost": "1/5"}},
    ),
    (
        GURPS,
        "stance low",
        ada(at="E20", weapons=["axe"])
        | {"Grub": {"skills": {"guns": 17}}}
        | off("gurps.serpentine", "gurps.slide")
        | LONG,
    ),
    (BASE_GURPS, "evade Grub", BLOCKED),
    (BASE_GURPS, "break-free", HELD),
    (BASE_GURPS, "all-out-attack double", duellists(16, 3, {"weapons": [], "st": 4, "hp": 40})),
    (SHADOWRUN, "delay", melee("club", "E6") | {"house_rules": {"sr.phase.mode": "timed"}, "do": "end; end"}),
    (SHADOWRUN, "overwatch", {"terrain": {"A4 B4 C4 D4": "#"}, "do": "referee: move Grub B3"}),
    (BASE_SHADOWRUN, " airburst", ada(**GRENADIER, at="E32") | LONG),
    (BASE_SHADOWRUN, " pair ", ada(**GUNSLINGER) | PEN | off(CALLED.id) | {"Grub": {"reaction": 1, "weapons": []}}),
    (
        BASE_SHADOWRUN,
        " also Rat",
        ada(**RIFLEMAN, skills={"automatics": 7})
        | PEN
        | {"Grub": {"body": 6, "reaction": 1}, "Rat": SLOW | {"at": "F2"}, "Vole": SLOW | {"at": "G2"}}
        | off("sr.suppress"),
    ),
    (BASE_SHADOWRUN, "break E7", melee("club", "E8", strength=12, skills={"clubs": 6}) | GLASS | RACE),
    (BASE_SHADOWRUN, "edge pass", ada(edge=3) | PEN),
    (EXP, "stabilise Bo", ada(**VETERINARIAN) | MOAT | dying("D12")),
    (EXP, "go C1", ada(**VETERINARIAN) | MOAT | dying("B12")),
    (EXP, "struggle", melee("axe", "E8", str=18, move=2) | MOAT | {"terrain": across(7, {"water": "waist"})} | RACE),
    (
        EXP,
        "shut E7",
        DOOR | {"walls": [{"between": ["E7", "E8"], "door": "open"}]} | ada(at="E8", weapons=[]) | HOLD_OUT,
    ),
    (EXP, "douse", PEN | ada(light=4, weapons=[]) | {"weather": {"darkness": "void"}} | HOLD_OUT),
    (EXP, "gait bolt", ada(at="E40", weapons=[]) | LONG | RACE),
    (EXP, "gait downhill", ada(at="E40", weapons=["axe"]) | LONG | RACE | SLOPE),
    (EXP, "stance roll", ada(weapons=[]) | PEN | HOLD_OUT),
    (EXP, "stance crawl", PEN | HOLD_OUT),
    (EXP, "altitude", ada(**FLIER, altitude=2) | MOAT | {"terrain": across(7, {"obstacle": 3})} | RACE),
    (
        BASE_GURPS,
        " flurry",
        duellists(16, 3, {"hp": 60, "dx": 6, "ht": 6}) | off("gurps.all-out-attack", "gurps.deceptive"),
    ),
    (BASE_GURPS, "stance crouch", ada(weapons=[]) | PEN | HOLD_OUT),
    (BASE_GURPS, "stance sit", ada(weapons=[]) | ring(0.6) | HOLD_OUT),
    (BASE_GURPS, "stance crawl", ada(weapons=[], stance="kneel") | ring(0.45) | HOLD_OUT),
]


@pytest.mark.parametrize(
    ("rules", "order", "position"), POSITIONS, ids=[f"{each[0]}:{each[1].strip()}" for each in POSITIONS]
)
def test_it_is_taken(rules, order, position):
    assert order in " ; ".join(first_turn(duel(rules, **position)))
