"""The bundled bots, with one maneuver a turn."""

import pytest

from hexmat.bots import Seat, SimpleBot, TacticalBot, play
from tests.arena import figure
from tests.bots.test_tactical import first_turn
from tests.gurps.drill import RIFLE, SWORD
from tests.gurps.yard import FAR, yard

ARCHER = {"weapons": [{**RIFLE, "skill": 13, "accuracy": 5, "magazine": 1}]}
PLAIN_BLOWS = dict.fromkeys(("gurps.all-out-attack", "gurps.all-out-defence", "gurps.grapple", "gurps.slam"), "off")


def turn(do="", **changes):
    return first_turn(yard(do, open_sheets=True, **changes))


def test_it_closes_in_and_strikes_facing_its_foe():
    assert turn(Grub=FAR)[0].startswith("go ")
    fight = yard(open_sheets=True, Ada={"facing": "S"})
    assert any(order.startswith("attack Grub") for order in first_turn(fight))
    assert not any("gurps.wild-swing" in event.cited for event in fight.log())


def test_it_aims_a_long_shot_and_then_shoots_and_reloads():
    fight, verbs = yard(open_sheets=True, Ada=ARCHER, Grub={**FAR, "hp": 200}), []
    for _ in range(3):
        verbs += [verb for order in first_turn(fight) if (verb := order.split()[0]) in ("aim", "attack", "reload")]
        fight.order("end")
        while fight.prompt(options=False).figure != "Ada":
            fight.order("end")
    assert verbs == ["aim", "attack", "reload"]


def test_it_goes_all_out_only_against_the_helpless():
    assert not any(order.startswith("all-out") for order in turn())
    assert any(order.startswith("all-out-attack") for order in turn(Grub={"weapons": [], "st": 4}))


@pytest.mark.parametrize(("stance", "order"), [("prone", "stance kneel"), ("kneel", "stance stand")])
def test_both_bots_get_up_a_posture_at_a_time(stance, order):
    assert turn(Ada={"stance": stance}, Grub=FAR)[0] == order
    fight = yard(Ada={"stance": stance}, Grub=FAR)
    next(play(fight, {side: SimpleBot() for side in fight.sides}))
    assert fight.orders() == [f"Ada: {order}"]


def test_a_mage_casts_a_missile_and_then_throws_it():
    mage = {"skills": {"innate attack": 18}, "spells": [{"name": "fireball", "skill": 18, "class": "missile"}]}
    fight = yard(open_sheets=True, Ada=mage, Grub={"at": "K7"})
    assert first_turn(fight)[0] == "cast fireball"
    fight.order("end; end")
    assert "attack Grub with fireball" in first_turn(fight)


def struck_at(**ada):
    """The bot's answer, after a turn of its own, to a blow that is about to land."""
    fight = yard(open_sheets=True, Ada=ada, Grub={"hp": 200, "armour": "plate"}, house_rules=PLAIN_BLOWS)
    first_turn(fight)
    fight.order("Ada: end; Grub: attack Ada", ask=lambda throw: (3,) * len(throw.sides))
    return fight, TacticalBot().decide(Seat(fight, fight.figure("Ada").side), fight.prompt(options=False))


def test_it_asks_to_choose_its_defences_and_gives_ground_and_effort():
    fight, answer = struck_at()
    assert answer.endswith(" retreat feverish")
    assert fight.accepts(str(answer))


def test_it_spends_no_effort_that_would_leave_it_tired():
    assert struck_at(fp=1)[1].endswith(" retreat")


def test_between_two_foes_it_ends_its_turn_with_both_in_front():
    rat = {"side": "raiders", "at": "L15", "facing": "NW", "initiative": 1, "weapons": [SWORD]}
    rocks = {"J14 J15 K16 L14": {"obstacle": 0.3}}
    fight = yard(open_sheets=True, house_rules=PLAIN_BLOWS, terrain=rocks, Grub={"hp": 200}, Rat=rat | {"hp": 200})
    assert any(order.startswith("attack") for order in first_turn(fight))
    assert (figure(fight, "Ada").at, figure(fight, "Ada").facing) == ("K15", "NE")
