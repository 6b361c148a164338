"""Grenades and aerosols: exp.area. Jo needs a natural 392 against the DEF of a hex, 542."""

from collections import Counter

import pytest

from tests.arena import refused
from tests.exp.table import (
    NEXT_UNIT,
    arena,
    told,
    wounds,
)

BOMB = {"name": "bomb", "type": "grenade", "damage": "1d4", "radius": 1}


def throw(*dice, target="H2", **changes):
    return arena(Jo={"weapons": [BOMB], "force": 9}, dice=dice, do=f"attack {target}", **changes)


def bystander(cell):
    return {"side": "blue", "at": cell, "initiative": 1, "hp": 20}


def test_a_grenade_hits_everyone_in_its_radius_without_force():
    fight = throw(392, 3, Near=bystander("H3"), Far=bystander("H4"))
    assert [wounds(fight, name) for name in ("Mog", "Near", "Far")] == [3, 3, 0]


def test_a_throw_is_previewed_with_its_cells_and_the_risk_to_each_figure():
    fight = arena(Jo={"weapons": [BOMB]}, Near=bystander("H3"), Far=bystander("A15"))
    area = fight.preview("attack H2").area
    assert sorted(area.cells) == ["G2", "G3", "H1", "H2", "H3", "I2", "I3"]
    assert {risk.figure for risk in area.risks} >= {"Mog", "Near"}
    assert next(risk.chance for risk in area.risks if risk.figure == "Mog") == fight.odds("Jo", "Mog").hit
    assert "H6" in area.scatter


@pytest.mark.parametrize(("weather", "may_slip"), [({}, False), ({"hail": "heavy"}, True)])
def test_the_preview_shows_scatter_from_the_thrower_only_if_it_can_miss_so_badly(weather, may_slip):
    area = arena(Jo={"weapons": [BOMB]}, weather=weather).preview("attack H2").area
    assert ("H10" in area.scatter) == may_slip


def test_the_preview_of_a_throw_gives_no_hidden_figure_away():
    fight = arena(Jo={"weapons": [BOMB]}, Near=bystander("H3") | {"side": "red", "hidden": True})
    at_risk = [[risk.figure for risk in fight.preview("attack H2", side).area.risks] for side in ("blue", None)]
    assert ["Near" in names for names in at_risk] == [False, True]


def test_a_wall_shields_from_the_blast():
    assert wounds(throw(392, 3, target="H3", walls=[{"between": ["H2", "H3"]}])) == 0


@pytest.mark.parametrize(("natural", "face", "cell"), [(391, 3, "H4"), (349, 3, "H5"), (199, 4, "H6"), (42, 1, "H3")])
def test_a_worse_miss_scatters_further(natural, face, cell):
    south = 4
    assert told(throw(natural, face, south, 1), f"goes off in {cell}")


def test_a_fumbled_grenade_scatters_from_the_thrower():
    assert told(throw(100, 2, 1, 1, weather={"hail": "heavy"}), "goes off in H10")


def test_a_grenade_stops_at_the_edge_of_the_map():
    assert told(throw(100, 4, 1, 1), "goes off in H1,")


def test_a_critical_grenade_is_an_ordinary_one_to_a_spared_side():
    fight = throw(1000, 2, Near=bystander("H3"), house_rules={"exp.critical.spared": ["blue"]})
    assert (wounds(fight), wounds(fight, "Near")) == (8, 2)


def test_an_aerosol_fills_the_front_hexes_without_a_roll():
    others = {"Side": bystander("I12"), "Behind": bystander("I13"), "Far": bystander("H9")}
    fight = arena(Jo={"weapons": ["acid spray"]}, Mog={"at": "H10"}, dice=[5], do="attack Mog", **others)
    assert [wounds(fight, name) for name in ("Mog", *others, "Jo")] == [5, 5, 0, 0, 0]


def test_a_smoke_grenade_fills_its_radius_for_five_units():
    fight = arena(Jo={"weapons": ["smoke grenade"]}, dice=[900], do="attack H7;" + f"{NEXT_UNIT};" * 4)
    assert Counter(fight.view().clouds.values()) == {"opaque": 19}
    fight.order(NEXT_UNIT)
    assert not fight.view().clouds


def test_no_modifier_makes_smoke_hurt():
    fight = arena(Jo={"weapons": ["smoke grenade"]}, dice=[900], do="referee: modifier Jo 5 on damage")
    assert fight.odds("Jo", "Mog").damage == {0: 1}
    fight.order("attack Mog")
    assert wounds(fight) == 0


def test_tear_gas_blinds_the_living_but_not_a_robot():
    for family, sees in (("anthro", False), ("robot", True)):
        fight = arena(Jo={"weapons": ["tear gas spray"]}, Mog={"at": "H10", "family": family}, do="attack Mog")
        assert ("Jo" in fight.view("red").figures) == sees


@pytest.mark.parametrize(("elevation", "cell"), [(-6, "I3"), (6, "H2")])
def test_a_grenade_rolls_off_a_cliff_but_not_up_one(elevation, cell):
    south_east = 3
    assert told(throw(391, 2, south_east, 1, terrain={"I3": {"elevation": elevation}}), f"goes off in {cell}")


THROUGH_H3 = {"from": [11, 6], "to": [16, 6]}
BARRIERS = [
    {"terrain": {"H3": {"obstacle": 2.5}}},
    {"terrain": {"H3": "#"}},
    {"walls": [THROUGH_H3]},
    {"walls": [{**THROUGH_H3, "door": "shut"}]},
]


@pytest.mark.parametrize("barrier", BARRIERS)
@pytest.mark.parametrize("cell", ["H3", "H2"])
def test_a_grenade_goes_neither_into_nor_through_what_is_too_tall_for_it(barrier, cell):
    fight = arena(Jo={"weapons": [BOMB]}, **barrier)
    rule = "exp.area" if cell == "H3" and barrier is not BARRIERS[1] else "board.cover"
    with refused(rule):
        fight.odds("Jo", cell)
    with refused(rule):
        fight.order(f"attack {cell}")


@pytest.mark.parametrize("barrier", BARRIERS)
def test_a_scattering_grenade_stops_at_what_stands_in_its_way(barrier):
    north = 1
    assert told(throw(199, 4, north, 1, target="H5", **barrier), "goes off in H4")


def test_a_grenade_bursts_on_top_of_a_low_obstacle():
    assert wounds(throw(392, 3, target="H3", terrain={"H3": {"obstacle": 1}})) == 3


def test_the_odds_of_a_grenade_at_a_hex_are_for_whoever_is_in_it():
    fight = arena(Jo={"weapons": ["frag grenade"]}, Mog={"at": "H4", "fly": 5, "altitude": 20})
    assert fight.odds("Jo", "H4").target == "Mog"
    assert fight.odds("Jo", "H4").hit == 0 < fight.odds("Jo", "H5").hit
