import gc
import re
import tracemalloc
from collections import Counter

import pytest

from hexmat import BadInput, Fight, Simulation, simulate
from hexmat.bots import SimpleBot, play
from tests.engine.tiny import arena, partition
from tests.sim.duels import GUNS, SIMPLE, gunfight, write


def test_the_results_are_the_sum_of_the_fights_played_again_one_by_one(duel):
    simulation = Simulation(duel, bots="simple", seed=7)
    results = simulation.run(30, jobs=1)
    [variant], fights = results.variants, [simulation.fight(number) for number in range(1, 31)]
    assert results.wins == Counter(fight.winner for fight in fights)
    assert min(results.wins.values()) > 0
    assert variant.lengths == Counter(fight.round for fight in fights)
    assert variant.figures["Ada"].survival.value == sum(fight.figure("Ada").fighting for fight in fights) / 30
    assert variant.falls["swamp"] == Counter(fight.figure("Grub").at for fight in fights if fight.winner == "crew")
    assert variant.rules["tiny.shoot"] == sum(event.rule == "tiny.shoot" for fight in fights for event in fight.log())
    assert fights[variant.examples["longest"] - 1].round == max(variant.lengths)
    assert fights[variant.examples["won by swamp"] - 1].winner == "swamp"


def test_a_fight_is_the_one_that_its_seed_gives_on_a_stage_of_its_own(duel):
    simulation = Simulation(duel, bots="simple", seed=7)
    simulation.run(5, jobs=1)
    numbered = simulation.fight(4)
    alone = Fight.load(duel, seed=numbered.seed)
    list(play(alone, {side: SimpleBot(alone.seed + place) for place, side in enumerate(alone.sides)}))
    assert alone.log() == numbered.log()


def test_each_cell_entered_is_counted_for_the_movers_side(duel):
    write(duel, walls=partition("shut"))
    simulation = Simulation(duel, bots="simple", seed=7)
    paths = [cell for event in simulation.fight(1).log() if event.figure == "Ada" for cell in event.path]
    assert simulation.run(1).variants[0].moves["crew"] == Counter(paths) != {}


@pytest.mark.parametrize("rules", GUNS)
def test_damage_taken_by_one_duellist_was_dealt_by_the_other(duel, rules):
    simulation = Simulation(write(duel, gunfight(rules)), bots="simple", seed=7)
    figures = simulation.run(6, jobs=1).variants[0].figures
    for one, other in (("Ada", "Grub"), ("Grub", "Ada")):
        suffered = sum(simulation.fight(number).figure(other).damage for number in range(1, 7)) / 6
        assert figures[one].dealt.value == figures[other].taken.value == suffered > 0


def test_a_hazards_damage_is_taken_and_nobody_has_dealt_it(duel):
    mines = {" ".join(f"B{row}" for row in range(1, 7)): {"hazard": {"kind": "mine", "damage": "2", "hidden": True}}}
    write(duel, terrain=mines, Ada={"weapons": []})
    figures = simulate(duel, 1, bots="simple,swamp=mine.py:Idler", rounds=1).variants[0].figures
    assert (figures["Ada"].taken.value, figures["Grub"].dealt.value) == (2, 0)


@pytest.mark.parametrize("rules", GUNS)
def test_fights_that_reach_the_limit_are_draws_with_a_turn_a_figure_a_round(duel, rules):
    results = simulate(write(duel, gunfight(rules)), 2, bots="mine.py:Idler", rounds=3, jobs=1)
    [variant] = results.variants
    assert (results.draws, variant.at_limit, variant.lengths, results.turns) == (2, 2, {3: 2}, 2 * 2 * 3)


def test_a_turn_counts_once_however_many_orders_it_takes_and_though_it_is_held(duel, tmp_path):
    (tmp_path / "holder.py").write_text(
        "class Holder:\n"
        "    def decide(self, seat, prompt):\n"
        "        return next(filter(seat.accepts, ['hold', 'right 1', 'end']))\n"
    )
    simulation = Simulation(write(duel, gunfight("exp")), bots="holder.py:Holder", rounds=2)
    assert {"hold", "right 1"} <= {order.partition(": ")[2] for order in simulation.fight(1).orders()}
    assert simulation.run(1).turns == 4


def test_a_fight_under_way_goes_on_from_where_it_stands_and_is_left_alone(tmp_path):
    fight = arena(do="referee: hurt Grub 4; Ada: end; Grub: end")
    with fight:
        fight.save(tmp_path / "saved.hexmat")
    results = simulate(fight, 40, **SIMPLE)
    assert results == simulate("saved.hexmat", 40, **SIMPLE)
    assert (results.from_round, fight.steps) == (2, 4)
    assert results.wins["crew"] > simulate("duel.yaml", 40, **SIMPLE).wins["crew"]
    figures = results.variants[0].figures
    assert figures["Grub"].taken == figures["Ada"].dealt
    assert Simulation(fight, bots="simple").fight(1).orders()[:3] == fight.orders()


@pytest.mark.parametrize(
    ("orders", "saying"), [("referee: hurt Grub 5", "this fight is over"), ("end; end", "in round 2, past the limit")]
)
def test_a_fight_that_cannot_go_on_is_refused(orders, saying):
    with pytest.raises(BadInput, match=re.escape(saying)):
        Simulation(arena(do=orders), rounds=1)


def test_cancelling_keeps_exactly_the_fights_so_far(duel):
    seen = []
    watching = {"progress": lambda progress: seen.append(progress.results()), "cancelled": lambda: len(seen) == 9}
    results = simulate(duel, 10**9, **SIMPLE, **watching)
    assert [each.fights for each in seen] == list(range(1, 10))
    assert (results, results.asked) == (seen[-1], 10**9)
    assert results.variants == simulate(duel, 9, **SIMPLE).variants


def test_cancelling_before_any_fight_gives_empty_results(duel):
    results = simulate(duel, **SIMPLE, cancelled=lambda: True)
    assert (results.fights, results.wins, results.variants) == (0, {"crew": 0, "swamp": 0}, ())


def test_memory_does_not_grow_with_the_number_of_fights(duel):
    simulation, held = Simulation(duel, bots="mine.py:Coward"), {}

    def weigh(progress):
        if progress.done in (100, 300):
            gc.collect()
            held[progress.done] = tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        simulation.run(300, jobs=1, progress=weigh)
    finally:
        tracemalloc.stop()
    assert held[300] - held[100] < 200 * 400  # One fight's record is over 1,000 bytes.
