"""What a referee adds is used where it pays, and left alone where it does not."""

import pytest

from tests.bots.test_tactical import BASE_GURPS, BASE_SHADOWRUN, EXP, GURPS, duel, first_turn


def turn(rules, rule, **changes):
    return " ; ".join(first_turn(duel(rules, new_rules={"club.new": rule}, **changes)))


@pytest.mark.parametrize("rules", [EXP, BASE_GURPS, BASE_SHADOWRUN])
@pytest.mark.parametrize(("victim", "used"), [("target", True), ("figure", False)])
def test_an_action_that_does_harm(rules, victim, used):
    zap = {"target": "enemy", "cost": 1, "do": [f"hurt {victim} 25"]}
    assert ("zap Grub" in turn(rules, {"actions": {"zap": zap}})) == used


@pytest.mark.parametrize(("chance", "used"), [(95, True), (2, False)])
def test_an_action_is_weighed_by_its_chance(chance, used):
    zap = {"target": "enemy", "cost": 1, "chance": chance, "success": ["hurt target 25"]}
    assert ("zap Grub" in turn(BASE_GURPS, {"actions": {"zap": zap}}, Grub={"at": "E9"})) == used


@pytest.mark.parametrize(("worth", "used"), [(-10, True), (2, False)])
def test_an_action_that_gives_a_condition(worth, used):
    jinx = {"target": "enemy", "cost": 0, "do": [f"condition target jinxed worth {worth} on attack for 3"]}
    assert ("jinx Grub" in turn(GURPS, {"actions": {"jinx": jinx}})) == used


@pytest.mark.parametrize(("damage", "used"), [(20, True), (0, False)])
def test_it_goes_up_to_a_wounded_friend_to_heal_it(damage, used):
    mend = {"target": "ally", "range": 1, "cost": 1, "do": ["heal target 20"]}
    friend = {"side": "crew", "at": "B12", "initiative": 1, "hp": 30, "damage": damage}
    assert ("mend Bo" in turn(EXP, {"actions": {"mend": mend}}, Bo=friend)) == used


@pytest.mark.parametrize(("at", "used"), [("E40", True), ("E4", False)])
def test_a_faster_gait_that_forbids_attack(at, used):
    dash = {"like": "walk", "budget": "budget * 3", "forbids": ["attack"]}
    axes = {"Ada": {"at": at, "weapons": ["axe"]}, "Grub": {"weapons": ["axe"]}}
    assert ("gait dash" in turn(EXP, {"gaits": {"dash": dash}}, size=(9, 40), **axes)) == used


@pytest.mark.parametrize(("bonus", "used"), [(4, True), (-4, False)])
def test_a_stance(bonus, used):
    steady = {"on": "attack", "value": bonus, "when": "attacker.stance == 'braced'"}
    rule = {"stances": {"braced": {"like": "stand", "budget": 0}}, "modifiers": [steady]}
    assert ("stance braced" in turn(BASE_SHADOWRUN, rule, Grub={"body": 12})) == used


@pytest.mark.parametrize(("rules", "point"), [(EXP, 50), (BASE_GURPS, 1), (BASE_SHADOWRUN, 1)])
@pytest.mark.parametrize(("bonus", "used"), [(5, True), (-2, False)])
def test_an_option(rules, point, bonus, used):
    rule = {
        "options": {"keen": {}},
        "modifiers": [{"on": "attack", "value": bonus * point, "when": "'keen' in options"}],
    }
    assert (" keen" in turn(rules, rule)) == used


@pytest.mark.parametrize(("damage", "used"), [(5, True), (0, False)])
def test_an_option_that_only_the_real_position_allows(damage, used):
    sure = {"on": "attack", "value": 300, "when": "'finish' in options"}
    rule = {"options": {"finish": {"when": "target.damage > 0"}}, "modifiers": [sure]}
    assert (" finish" in turn(EXP, rule, Grub={"damage": damage})) == used


@pytest.mark.parametrize(("victim", "used"), [("target", True), ("figure", False)])
def test_an_action_that_replaces_one_of_the_ruleset_s_own(victim, used):
    aim = {"target": "enemy", "cost": "simple", "do": [f"hurt {victim} 5"]}
    novice = {"weapons": ["hold-out pistol"], "skills": {"pistols": 1}}
    assert ("aim Grub" in turn(BASE_SHADOWRUN, {"actions": {"aim": aim}}, Ada=novice)) == used


@pytest.mark.parametrize(("damage", "used"), [(20, True), (0, False)])
def test_an_included_rule_that_only_grave_wounds_allow(damage, used):
    assert ("rally" in first_turn(duel(EXP, include=["second-wind"], Ada={"damage": damage}))) == used
