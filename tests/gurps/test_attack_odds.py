"""The odds shown equal icepool's, and every roll pushed through the real resolver."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from tests.arena import refused
from tests.endings import every_ending
from tests.gurps.sparring import FENCER, arena, blade, gun, injury, odds


@pytest.mark.parametrize(
    ("weapon", "level", "dodge", "dr", "wound"),
    [
        ({"damage": "2d+2 pi"}, 14, 8, 4, lambda d6: 2 @ d6 - 2),
        (
            {"damage": "3d(2) cut", "rof": 10, "recoil": 2},
            16,
            9,
            15,
            lambda d6: (3 @ d6 - 7).map(lambda n: max(0, n) * 3 // 2),
        ),
        ({"damage": "5d pi", "rof": 4, "skill": 6}, 6, 13, 0, lambda d6: 5 @ d6),
    ],
    ids=["one shot", "a long burst", "a poor shot"],
)
def test_the_whole_attack_agrees_with_icepool(weapon, level, dodge, dr, wound):
    def landed(attack, guard):
        if attack > max(4, min(level, 16)):
            return 0
        hits = min(weapon.get("rof", 1), 1 + max(0, level - attack) // weapon.get("recoil", 1))
        if attack <= max(4, min(6, level - 10)) or guard > dodge:
            return hits
        return 0 if guard <= 4 else max(0, hits - 1 - (dodge - guard))

    hits = icepool.map(landed, 3 @ icepool.d6, 3 @ icepool.d6)
    total = hits @ wound(icepool.d6)
    shown = odds(Ada=gun(**weapon), Grub={"dodge": dodge, "dr": dr})
    assert shown.hit == (hits > 0).probability(True)
    assert shown.damage == {amount: total.probability(amount) for amount in total.outcomes()}


def totals(throw):
    """One throw for each total, with the chance of that total."""
    every = list(product(*(range(1, each + 1) for each in throw.sides)))
    ways = Counter(map(sum, every))
    return [(faces, Fraction(ways[total], len(every))) for total, faces in {sum(f): f for f in every}.items()]


def endings(do="", **changes):
    """The fight after Ada's attack, with its chance, for every total of every roll."""
    return every_ending(arena.scenario(**changes), do, "attack Grub", totals)


STURDY = {"hp": 100, "dr": 1}


@pytest.mark.parametrize(
    "scene",
    [
        {"Ada": gun(damage="1d+1 pi+", range="1/9", skill=11), "Grub": STURDY},
        {"Ada": gun(damage="1d2 imp", rof=3, recoil=2, skill=9), "Grub": STURDY},
        {"do": "stance charge; go H12", "Ada": {"at": "H14", **blade(skill=15)}, "Grub": {**STURDY, **FENCER}},
        {"Ada": {"hidden": True, **gun(damage="3 pi")}, "Grub": STURDY, "Bo": {"side": "squad", "at": "H11"}},
    ],
    ids=["one shot at long range", "a burst", "a charge", "from hiding, past a friend"],
)
def test_the_odds_count_every_roll_of_the_real_attack(scene):
    shown = odds(**scene)
    damage, hit, friendly_fire = Counter(), 0, 0
    for fight, chance in endings(**scene):
        texts = [event.text for event in fight.log()]
        damage[injury(fight)] += chance
        hit += chance * any(text.startswith("Grub takes") for text in texts)
        friendly_fire += chance * any(text.startswith("Bo takes") for text in texts)
    assert (shown.damage, shown.hit, shown.chances.get("friendly fire", 0)) == (damage, hit, friendly_fire)
    assert 0 < hit < 1


def test_a_hundred_shots_from_a_machine_gun_have_exact_odds():
    shown = odds(Ada=gun(damage="7d pi", rof=100, skill=18))
    assert (sum(shown.damage.values()), max(shown.damage)) == (1, 23 * 42)


@pytest.mark.parametrize(("damage", "dr"), [("200d pi", 0), ("20d1000 cut", 0), ("200d pi", 1199)])
def test_odds_beyond_counting_are_refused_but_one_shot_is_counted_and_the_attack_is_made(damage, dr):
    fight = arena(Ada=gun(damage=damage, rof=100, skill=100), Grub={"dr": dr}, dice=[1, 1, 1])
    with refused("gurps.attack", "too many for exact odds"):
        fight.odds("Ada", "Grub")
    single = fight.copy()
    single.order("shots 1")
    assert 0.5 < single.odds("Ada", "Grub").hit < 1
    assert any("100 of 100 shots" in event.text for event in fight.order("attack Grub"))
