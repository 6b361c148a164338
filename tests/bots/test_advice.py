import pytest

from hexmat import Fight
from hexmat.bots import TacticalBot, advise, play
from hexmat.files.scenarios import bundled
from tests.arena import figure, refused
from tests.bots.test_tactical import GUNNERS, RULESETS, duel


@pytest.mark.parametrize("rules", RULESETS)
def test_three_plans_differ_and_each_has_the_odds_that_its_orders_lead_to(rules):
    start = duel(rules, terrain={"C11": {"obstacle": 1.2}})
    plans = advise(start, "ada")
    assert len({plan.orders for plan in plans}) == 3
    assert plans[0].target == "Grub"
    for plan in plans:
        fight, hits = start.copy(), []
        for order in plan.orders:
            if not order.startswith("Ada: attack"):
                fight.order(order)
                while fight.prompt(options=False).is_reaction:
                    fight.order("pass")
            elif not hits:
                hits.append(fight.odds_of(order, "crew").hit)
        assert hits == ([plan.hit] if plan.target else [])
        assert figure(fight, "Ada").at == plan.at == ("E12", *plan.path)[-1]
    assert start.steps == 1


def test_the_risk_is_that_of_the_danger_overlay():
    fight = duel("exp", terrain={"C11": {"obstacle": 1.2}})
    plans = [
        plan for plan in advise(fight, "Ada") if not any("gait" in each or "stance" in each for each in plan.orders)
    ]
    assert [plan.risk for plan in plans] == [pytest.approx(fight.danger("Ada", "crew")[plan.at]) for plan in plans]
    assert any(plan.risk for plan in plans)


@pytest.mark.parametrize("rules", RULESETS)
def test_advice_gives_no_hidden_enemy_away(rules):
    lurker = {"side": "swamp", "at": "D11", "hidden": True, "initiative": 1, **GUNNERS[rules]}
    assert advise(duel(rules, Lurker=lurker), "Ada") == advise(duel(rules), "Ada")


@pytest.mark.parametrize("demo", bundled())
def test_at_any_prompt_of_a_fight_the_first_order_advised_is_legal(demo):
    fight, advised = Fight.load(demo, seed=4), 0
    for _ in play(fight, {side: TacticalBot() for side in fight.sides}, until_round=4):
        if fight.steps % 2 == 0 and (prompt := fight.prompt(options=False)):
            for plan in advise(fight, prompt.figure):
                assert not plan.orders or fight.accepts(plan.orders[0]), (plan, prompt)
                advised += bool(plan.orders)
    assert advised > 20


def test_a_figure_that_is_out_gets_no_advice():
    with refused("board.turn", "not in the fight"):
        advise(duel("exp", Bo={"side": "crew", "at": "A1", "initiative": 1}, do="Ada: surrender"), "Ada")


def test_part_of_a_turn_leaves_only_plans_that_can_be_carried_out_whole():
    start = duel("gurps-convergence", terrain={"C11": {"obstacle": 1.2}}, do="Ada: aim Grub", Grub={"hp": 200})
    for plan in advise(start, "Ada", count=8):
        fight = start.copy()
        fight.order("; ".join(plan.orders))
        assert figure(fight, "Ada").at == plan.at


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("start", ["E8", "E9", "E11", "E13"])
def test_following_it_leads_through_a_shut_door(rules, start):
    rock, door = " ".join(f"{column}7" for column in "ABCDFGHI"), {"between": ["E7", "E8"], "door": "shut"}
    fight = duel(rules, Ada={"at": start}, terrain={rock: "#"}, walls=[door])
    for _ in range(3):
        for order in advise(fight, "Ada")[0].orders:
            fight.order(order)
        if "Ada: open E7" in fight.orders():
            break
        fight.order("Ada: end; Grub: end")
    assert "Grub" in fight.view("crew").figures


@pytest.mark.parametrize("loaded", [0, 10])
def test_it_advises_no_move_that_a_house_rule_forbids(loaded):
    rule = {"forbids": [{"orders": ["go", "reload"], "when": True}]}
    fight = duel("sr4", new_rules={"club.rooted": rule}, Ada={"weapons": [{"name": "smg", "loaded": loaded}]})
    found = advise(fight, "Ada")
    assert found or not loaded
    for each in found:
        assert each.at == "E12"
        fight.copy().order("; ".join(each.orders))
