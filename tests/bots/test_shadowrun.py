"""The bundled bots, under Shadowrun as published."""

import pytest

from hexmat.bots import Seat, SimpleBot, TacticalBot
from hexmat.bots.tactical.positions import move_left
from tests.bots.test_tactical import first_turn
from tests.shadowrun.street import at, friend, hits, published

THROWER = {
    "strength": 6,
    "skills": {"throwing": 4},
    "weapons": ["hold-out pistol", "frag grenade"],
}


@pytest.mark.parametrize("bot", [SimpleBot, TacticalBot])
def test_both_bots_intercept_though_they_hold_a_gun(bot):
    fight = published(Grub={"at": "I19"}, do="go H16")
    assert bot().decide(Seat(fight, "guards"), fight.prompt(options=False)) == "Grub: attack Ada"


def test_it_breaks_free_before_anything_else():
    fight = published(Grub={"at": "H19"}, do="subdue Grub; end", dice=hits(2, of=2) + hits(0, of=3))
    assert first_turn(fight, "Grub")[0] == "break-free"


def test_it_throws_a_grenade_at_a_distant_foe_and_not_at_one_beside_it():
    far, near = (first_turn(published(open_sheets=True, Ada=THROWER, Grub={"at": cell})) for cell in ("H2", "H19"))
    assert "attack Grub with frag grenade" in [order.replace('"', "") for order in far]
    assert not any("grenade" in order for order in near[:1])


def test_it_runs_from_a_live_grenade():
    fight = published(Ada=THROWER, Grub={"at": "H6"}, do="attack H6 with frag grenade; end", dice=[5] * 9)
    first_turn(fight, "Grub")
    grid = fight.board.grid
    assert grid.distance(grid.cell(at(fight, "Grub")), grid.cell("H6")) >= 8


@pytest.mark.parametrize(("cell", "casts"), [("A1", True), ("I10", False)])
def test_it_casts_an_area_spell_only_clear_of_its_friends(cell, casts):
    mage = {"magic": 5, "skills": {"spellcasting": 5}, "spells": ["fireball"], "drain": 16, "weapons": []}
    orders = first_turn(published(open_sheets=True, Ada=mage, Bo=friend(cell)))
    assert any("fireball" in order for order in orders) == casts


def test_its_side_knows_how_far_it_may_go_once_an_enemy_has_bought_a_pass():
    fight = published(Ada={"passes": 3, "edge": 2}, do="edge pass; end")
    belief = Seat(fight, "guards").believed()
    assert move_left(belief, "Grub") == fight.reach("Grub").budget == 2.5
