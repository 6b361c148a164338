"""The odds shown equal every roll pushed through the real resolver."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from hexmat import Fight
from tests.endings import every_ending
from tests.exp.table import (
    CARBINE,
    CUDGEL,
    arena,
    from_natural,
    odds,
)


def every_face(throw):
    chance = Fraction(1, prod(throw.sides))
    return [(faces, chance) for faces in product(*(range(1, count + 1) for count in throw.sides))]


def outcomes(order, **changes):
    """The chance of each amount of damage to Mog, from playing the order with every face of every die."""
    found = Counter()
    for fight, chance in every_ending(arena.scenario(**changes), "", order, every_face):
        found[fight.view(stats=False).figures["Mog"].damage] += chance
    return dict(found)


STING = {**CARBINE, "damage": 1}
FROM_BEHIND = {
    "Jo": {"max": 700, "weapons": [{**CUDGEL, "damage": 1}]},
    "Mog": {"at": "H11", "facing": "N", "busy": True, "def": 770},
}
PENALTIES_ON_DEF = {
    "Jo": {"weapons": [STING]},
    "weather": {"rain": "heavy"},
    "house_rules": {"exp.attack.penalties": "defence"},
}


@pytest.mark.parametrize(
    ("scene", "lowest"),
    [({"Jo": {"weapons": [STING]}}, 500), (FROM_BEHIND, 530), (PENALTIES_ON_DEF, 650)],
    ids=["plain", "capped with a bonus", "penalties on DEF"],
)
def test_the_odds_of_an_aimed_attack_count_all_1000_faces(scene, lowest):
    shown, played = odds(**scene), outcomes("attack Mog", **scene)
    assert shown.damage == played
    assert shown.hit == 1 - played[0] == from_natural(lowest)


def test_the_odds_of_a_blind_shot_count_all_1000_faces_and_all_100_of_luck():
    scene = {"Jo": {"weapons": [STING]}, "terrain": {"H3": {"screen": 3}}}
    faces = []
    start = Fight.from_text(
        json.dumps(arena.scenario(**scene)), seed=1, ask=lambda _: [faces.pop(0)] if faces else None
    )

    def hits(luck, natural):
        faces[:] = luck, natural
        fight = start.copy()
        fight.order("attack H2")
        return fight.view(stats=False).figures["Mog"].damage > 0

    allowed = Fraction(sum(hits(luck, 900) for luck in range(1, 101)), 100)
    landed = Fraction(sum(hits(1, natural) for natural in range(1, 1001)), 1000)
    assert odds(**scene).hit == allowed * landed == Fraction(8, 100) * from_natural(500)


@pytest.mark.parametrize(
    "weapon", [{"damage": "1d4-2"}, {"damage": "1d2", "type": "f"}], ids=["dice below zero", "full auto"]
)
def test_the_spread_of_damage_counts_every_die(weapon):
    scene = {"Jo": {"weapons": [{**CARBINE, **weapon}], "force": 2, "max": 2000}, "Mog": {"def": 1130}}
    assert odds(**scene).damage == outcomes("attack Mog", **scene)


def test_the_odds_of_a_grenade_count_every_scatter():
    bomb = {"name": "bomb", "type": "grenade", "damage": 1, "radius": 1}
    scene = {"Jo": {"weapons": [bomb], "skilled": 480, "max": 2000}, "walls": [{"between": ["H2", "H1"]}]}
    shown, played = odds(**scene), outcomes("attack Mog", **scene)
    assert shown.damage == played
    assert from_natural(62) < shown.hit == 1 - played[0] < 1
