import pytest

from hexmat import Fight
from hexmat.bots import Seat, TacticalBot, play
from hexmat.bots.tactical.caches import Studies
from hexmat.fight import world_of
from hexmat.files.scenarios import bundled
from hexmat.queries.commands import Command
from tests.arena import Arena, figure
from tests.engine.tiny import arena as tiny
from tests.engine.tiny import partition

RULESETS = "exp", "sr4-nighthawks", "sr4", "gurps-convergence", "gurps"
EXP, SHADOWRUN, BASE_SHADOWRUN, GURPS, BASE_GURPS = RULESETS
GUNNERS = {
    EXP: {"dex": 14, "hp": 30, "weapons": ["revolver"]},
    SHADOWRUN: {"agility": 5, "skills": {"automatics": 4}, "weapons": ["smg"]},
    BASE_SHADOWRUN: {"agility": 5, "skills": {"automatics": 4}, "weapons": ["smg"]},
    GURPS: {"dx": 12, "skills": {"guns": 14}, "weapons": ["pistol"]},
    BASE_GURPS: {"dx": 12, "skills": {"guns": 14}, "weapons": ["pistol"]},
}


class Idle:
    def decide(self, seat, prompt):
        return prompt.decline


def duel(rules, **changes):
    ada = {"side": "crew", "at": "E12", "initiative": 20, **GUNNERS[rules]}
    grub = {"side": "swamp", "at": "E2", "facing": "S", "initiative": 5, **GUNNERS[rules]}
    return Arena(rules, (9, 13), {"sr.phase.mode": "at_once"} if rules == SHADOWRUN else {}, Ada=ada, Grub=grub)(
        open_sheets=True, **changes
    )


def played(fight, bots=None, **limits):
    for _ in play(fight, bots or {side: TacticalBot(fight.seed) for side in fight.sides}, **limits):
        pass
    return fight


def first_turn(fight, name="Ada"):
    """Its orders up to the end of its turn, but for standing ones."""
    bot, seat, done = TacticalBot(), Seat(fight, fight.figure(name).side), len(fight.orders())
    while (prompt := fight.prompt(options=False)) and (prompt.figure == name or prompt.is_reaction):
        if (order := bot.decide(seat, prompt)) == f"{name}: end":
            break
        fight.order(order)
    return [order.partition(": ")[2] for order in fight.orders()[done:] if ": standing " not in order]


@pytest.mark.parametrize("demo", bundled())
def test_it_plays_each_demo_to_a_winner_and_what_it_has_learnt_changes_no_decision(demo):
    used = Fight.load(demo, seed=1)
    assert played(used).winner in used.sides
    assert played(used.restarted(2), until_round=2).orders() == played(Fight.load(demo, seed=2), until_round=2).orders()


def test_it_plays_the_tiny_ruleset_and_opens_a_door_to_find_its_enemy():
    fight = played(tiny(walls=partition("shut")))
    assert fight.winner
    assert any(": open " in order for order in fight.orders())


@pytest.mark.parametrize("rules", [EXP, SHADOWRUN, GURPS])  # With one maneuver, cover this far off costs the shot.
def test_it_attacks_and_ends_its_turn_in_cover(rules):
    hardy = {EXP: {"hp": 90}, SHADOWRUN: {"body": 12}, GURPS: {"hp": 90, "armour": "flak jacket", "move": 0}}
    fight = duel(rules, terrain={"C11": {"obstacle": 1.2}, "F11": "#"}, Grub=hardy[rules])
    assert any(order.startswith("attack Grub") for order in first_turn(fight))
    assert fight.sighting("Grub", figure(fight, "Ada").at)[1].cover > 0


@pytest.mark.parametrize("rules", [SHADOWRUN, GURPS])
def test_it_steps_aside_rather_than_fire_through_a_friend(rules):
    fight = duel(rules, Bo={"side": "crew", "at": "E10", "initiative": 1}, Grub={"at": "E8", "weapons": []})
    assert fight.odds("Ada", "Grub").chances["friendly fire"] > 0
    first_turn(fight)
    cited = {rule for event in fight.log() for rule in event.cited}
    assert {"sr.attack", "gurps.attack"} & cited
    assert not {"sr.through", "gurps.through"} & cited


def test_it_goes_round_an_enemy_that_is_busy_with_a_friend():
    friend = {"side": "crew", "at": "E4", "initiative": 1}
    fight = duel(EXP, Ada={"at": "F4", "weapons": ["axe"]}, Bo=friend, Grub={"at": "E3", "def": 750})
    first_turn(fight)
    assert any("exp.flank" in event.cited for event in fight.log())


@pytest.mark.parametrize(("rules", "gait"), [(EXP, "gait run"), (SHADOWRUN, "gait run"), (GURPS, "gait all-out")])
def test_it_runs_when_its_enemy_is_out_of_reach(rules, gait):
    blade = {EXP: "axe", SHADOWRUN: "club", GURPS: "axe"}[rules]
    assert gait in first_turn(
        duel(rules, size=(9, 30), Ada={"at": "E30", "weapons": [blade]}, Grub={"weapons": [blade]})
    )


@pytest.mark.parametrize(
    ("rules", "verb", "held"), [(SHADOWRUN, "overwatch", "sr.overwatch"), (GURPS, "wait", "gurps.wait")]
)
def test_it_holds_an_attack_for_an_enemy_that_it_cannot_see_and_makes_it(rules, verb, held):
    pen = {"D11 E11 F11 D12 F12 D13 E13 F13": {"obstacle": 0.3}}
    fight, bot = duel(rules, terrain={"A4 B4 C4 D4": "#", **pen}, Grub={"at": "D2"}), TacticalBot()
    fight.order("referee: move Grub B3")
    assert first_turn(fight)[-1].startswith(verb)
    fight.order("Ada: end; referee: move Grub F3")
    assert (prompt := fight.prompt(options=False)).rule == held
    assert bot.decide(Seat(fight, "crew"), prompt).startswith("Ada: attack Grub")


@pytest.mark.parametrize("rules", RULESETS)
def test_it_hunts_down_an_enemy_that_it_has_lost(rules):
    fight = duel(rules, terrain={"A4 B4 C4 D4 C3 C2": "#"}, do="referee: move Grub A3")
    assert "Grub" in fight.view("crew").last_seen
    assert played(fight, {"crew": TacticalBot(), "swamp": Idle()}, until_round=40).winner == "crew"


@pytest.mark.parametrize("rules", RULESETS)
def test_an_enemy_that_it_has_not_noticed_changes_nothing_that_it_does(rules):
    lurker = {"side": "swamp", "at": "A1", "hidden": True, "initiative": 1, **GUNNERS[rules]}
    sturdy = {"body": 12} if rules in (SHADOWRUN, BASE_SHADOWRUN) else {}
    alone = duel(rules, Grub=sturdy)
    assert first_turn(duel(rules, Grub=sturdy, Lurker=lurker)) == first_turn(alone) != []
    assert not alone.winner


def test_it_shoots_the_one_enemy_that_stands_before_three_that_lie():
    lying = {"side": "swamp", "facing": "S", "initiative": 1, "stance": "prone", **GUNNERS[BASE_GURPS]}
    fight = duel(BASE_GURPS, **{f"Lurker{at}": {**lying, "at": at} for at in ("C3", "G3", "B4")})
    assert "Grub" in " ".join(first_turn(fight))


def test_it_does_not_throw_its_only_weapon_at_poor_odds():
    fight = duel(BASE_GURPS, Ada={"at": "E11", "st": 12, "skills": {"spear": 14, "thrown": 11}, "weapons": ["spear"]})
    first_turn(fight)
    assert figure(fight, "Ada").in_hand == "spear"


def test_it_does_not_wait_for_the_charge_of_an_enemy_that_a_friend_has_engaged():
    axe = {"skills": {"axe": 14}, "weapons": ["axe"], "st": 12}
    fight = duel(BASE_GURPS, Ada={"at": "E9", **axe}, Grub=axe, Bo={"side": "crew", "at": "E3", "initiative": 1, **axe})
    first_turn(fight)
    assert int(figure(fight, "Ada").at[1:]) <= 5


def test_it_makes_for_its_objective():
    sides = {"crew": {"objective": {"reach": ["A1"]}}}
    fight = played(tiny(walls=partition(), Ada={"at": "C6"}, sides=sides), until_round=3)
    assert (fight.winner, figure(fight, "Ada").at) == ("crew", "A1")


@pytest.mark.parametrize("rules", RULESETS)
def test_it_reloads_an_empty_gun(rules):
    empty = {"name": GUNNERS[rules]["weapons"][0], "loaded": 0}
    assert first_turn(duel(rules, Ada={"weapons": [empty]}))[0] == "reload"


def test_its_orders_are_not_parsed_and_their_record_replays_the_fight():
    fight = duel(GURPS)
    order = TacticalBot().decide(Seat(fight, "crew"), fight.prompt(options=False))
    assert isinstance(order, Command)
    assert not fight.accepts(order, "swamp")
    twin = fight.copy()
    twin.order("\n".join(played(fight).orders()))
    assert twin.log() == fight.log()


@pytest.mark.parametrize("other", ["attacks", "families"])
def test_a_cache_that_has_dropped_an_entry_changes_no_decision(other):
    fight = duel(SHADOWRUN, Grub={"at": "E8"})
    usual, studies = first_turn(fight.copy()), world_of(fight, "crew").stage.mapless_cache(Studies)
    studies.routines.of.cache_clear()
    (studies.families if other == "families" else studies.damage.attacks).cache_clear()
    assert first_turn(fight) == usual
    assert any(order.startswith("attack") for order in usual)


def test_it_does_not_move_after_a_reload_if_that_would_cost_its_attack():
    empty = {"name": "revolver", "loaded": 0}
    orders = first_turn(duel(EXP, Ada={"weapons": [empty]}, weather={"rain": "heavy", "darkness": "twilight"}))
    assert (orders[0], orders[-1]) == ("reload", "attack Grub with revolver")


def test_it_shoots_from_the_edge_of_smoke():
    fight = duel(EXP, terrain={"D11": {"smoke": "dense"}})
    assert "attack Grub" in " ".join(first_turn(fight))
    assert figure(fight, "Ada").at == "D11"


def test_it_throws_a_grenade_at_a_crowd_and_shoots_at_one_alone():
    armed = {"at": "E9", "str": 16, "weapons": ["lazer rifle", "frag grenade"]}
    crowd = {f"Rat {at}": {"side": "swamp", "at": at, "initiative": 1} for at in ("D2", "F2", "E1")}
    river = {" ".join(f"{column}7" for column in "ABCDEFGHI"): {"water": "deep"}}
    turns = [" ".join(first_turn(duel(EXP, Ada=armed, terrain=river, **others))) for others in (crowd, {})]
    assert ["grenade" in turn for turn in turns] == [True, False]


def test_it_aims_again_in_place_of_a_wild_shot_and_fires_first_in_its_next_turn():
    pen = {"D29 E29 F29 D30 F30 D31 E31 F31": {"obstacle": 0.3}}
    sniper = {"at": "E30", "weapons": ["rifle"], "skills": {"guns": 14}}
    fight = duel(GURPS, size=(9, 32), terrain=pen, Ada=sniper, Grub={"hp": 200, "weapons": []})
    orders = played(fight, {"crew": TacticalBot(), "swamp": Idle()}, until_round=2).orders()
    verbs = [verb for order in orders if (verb := order.split()[1]) in ("aim", "attack")]
    assert verbs == ["aim", "attack"] * 3


def test_it_makes_the_further_attacks_that_a_condition_gives_it():
    orders = first_turn(duel(EXP, Ada={"traits": ["haste"]}, Grub={"hp": 200}))
    assert orders.count("attack Grub with revolver") == 2


@pytest.mark.parametrize(("footprint", "enters"), [(3, False), (1, True)])
def test_a_long_figure_keeps_out_of_a_passage_in_which_it_could_never_turn(footprint, enters):
    passage = {"D1 D2 D3 D4 D5 F1 F2 F3 F4 F5 E2": "#"}
    ada = {"at": "E8", "footprint": footprint, "weapons": ["axe"], "move": 6}
    sides = {"crew": {"objective": {"reach": ["E1"]}}}
    fight = duel(EXP, terrain=passage, Ada=ada, Grub={"at": "I1", "hidden": True}, sides=sides)
    first_turn(fight)
    assert (figure(fight, "Ada").at == "E3") == enters
