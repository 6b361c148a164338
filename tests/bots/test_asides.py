"""Orders for a figure whose turn it is not."""

from hexmat.bots import Seat, SimpleBot, TacticalBot, play
from tests.bots.test_maneuvers import melee
from tests.bots.test_tactical import EXP, SHADOWRUN, duel, played

CORRIDOR = {" ".join(f"{column}{row}" for column in "ABCDFGHI" for row in range(1, 14)): "#"}


def test_a_holder_cuts_in_between_an_enemy_s_charge_and_its_blow():
    fight = duel(EXP, **melee("axe", "E7", {"move": 8}, awe=30, move=1))
    orders = played(fight, {"crew": TacticalBot(), "swamp": SimpleBot()}, until_round=1).orders()
    verbs = [order.split(" ")[:2] for order in orders]
    assert verbs.index(["Grub:", "toward"]) < verbs.index(["Ada:", "cut-in"]) < verbs.index(["Grub:", "attack"])
    assert verbs.index(["Ada:", "attack"]) < verbs.index(["Grub:", "attack"])


def test_it_cuts_in_on_a_person_too_and_only_with_somebody_to_attack():
    fight, bots = duel(EXP, **melee("axe", "E9", {"move": 12}, awe=30, move=1)), {"crew": TacticalBot()}
    for move, cuts_in in (("forward 1", False), ("toward Ada", True)):
        list(play(fight, bots))
        fight.order(move)
        list(play(fight, bots))
        assert ("Ada: cut-in" in fight.orders()) == cuts_in


def behind_a_friend(enemy_weapons):
    friend = {"side": "crew", "at": "E10", "initiative": 30, "weapons": []}
    terrain = CORRIDOR | {"E9 E11": {"obstacle": 0.3}}
    return duel(SHADOWRUN, terrain=terrain, Bo=friend, Grub={"weapons": enemy_weapons}, house_rules={"sr.vault": "off"})


def test_a_friend_in_the_line_of_fire_holds_still():
    assert "Bo: hold-still" in played(behind_a_friend([]), until_round=1).orders()


def test_it_gives_no_order_for_a_friend_that_a_person_plays():
    fight, bot = behind_a_friend([]), TacticalBot()
    while not any(order.startswith("Ada: attack") for order in fight.orders()):
        prompt = fight.prompt(options=False)
        fight.order(bot.decide(Seat(fight, "crew"), prompt) if prompt.figure == "Ada" else prompt.decline)
    assert "Bo: hold-still" not in fight.orders()
