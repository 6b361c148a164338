"""`hexmat run`, away from a terminal."""

from pathlib import Path

import pytest

from hexmat.fight import Fight
from tests.cli.terminal import ADA, GRUB


def test_the_log_gives_each_cost_modifier_and_roll_its_own_line(hexmat):
    lines = hexmat("run", "duel.yaml", "--do", "forward 2; attack Grub", "--dice", "6,5").lines
    assert lines[1:4] == ["Ada moves to B4, facing S. tiny.move", "by B3 B4", "2 step tiny.move"]
    assert lines[4:7] == ["Ada hits. tiny.shoot", "+0 attack cover board.cover", "attack (1d6): rolled 6"]
    assert lines[-1] == "The fight is over: crew wins."


@pytest.mark.parametrize(
    "arguments", ["duel.yaml --bots", "--bots duel.yaml", "--bots tactical duel.yaml", "duel.yaml --bots=tactical"]
)
def test_bare_bots_means_tactical_wherever_it_stands(hexmat, arguments):
    state = hexmat("run", *arguments.split(), "--seed", "4", "--json").json
    each = hexmat("run", "duel.yaml", "--bots", "crew=tactical,swamp=tactical", "--seed", "4", "--json").json
    assert state == each
    assert state["winner"] in ("crew", "swamp")
    assert state["waiting"] is None


def test_a_bot_for_one_side_outranks_the_bot_for_all(hexmat, scenario):
    scenario({**ADA, "weapons": []}, {**GRUB, "weapons": []})

    def fought(*bots):
        flags = [word for bot in bots for word in ("--bots", bot)]
        return hexmat("run", "duel.yaml", *flags, "--seed", "4", "--rounds", "3", "--json").json

    assert fought("swamp=random", "simple") == fought("crew=simple", "swamp=random") != fought("simple")


def test_it_says_when_the_round_limit_stops_the_bots(hexmat, scenario):
    scenario({**ADA, "weapons": []}, {**GRUB, "weapons": []})
    outcome = hexmat("run", "duel.yaml", "--bots", "--rounds", "2", "--json")
    assert (outcome.status, outcome.json["round"], outcome.json["winner"]) == (0, 3, None)
    assert "after round 2, with no winner" in outcome.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("flags", [[], ["--orders", "-"]])
def test_piped_orders_are_played_until_they_run_out(hexmat, encoding, flags):
    orders = "\nAda: forward 1  # Zoë's idea\n\nend\n".encode(encoding)
    state = hexmat("run", "duel.yaml", *flags, "--json", stdin=orders).json
    assert (state["figures"]["Ada"]["at"], state["waiting"]["figure"]) == ("B3", "Grub")


def test_a_bot_answers_between_piped_orders(hexmat):
    outcome = hexmat("run", "duel.yaml", "--bots", "swamp=simple", "--dice", "1,1", "--json", stdin=b"end\nend\n")
    assert (outcome.json["round"], outcome.json["waiting"]["figure"]) == (3, "Ada")


def test_piped_orders_are_given_as_the_side_that_is_playing(hexmat):
    status, _, err = hexmat("run", "duel.yaml", "--as", "crew", stdin=b"end\nGrub: end\n")
    assert status == 1
    assert "standard input, line 2: Grub: end: Grub does not belong to crew" in err


def test_orders_before_a_refusal_are_told_and_saved(hexmat):
    outcome = hexmat("run", "duel.yaml", "--save", "duel.hexmat", "--do", "forward 1; Grub: end; Ada: end")
    assert outcome.status == 1
    assert "Ada moves to B3" in outcome.out
    assert Fight.load("duel.hexmat").orders() == ["Ada: forward 1"]


def test_a_saved_fight_goes_on_in_the_middle_of_a_move(hexmat, scenario):
    scenario(ADA, {**GRUB, "traits": ["guard"]})
    paused = hexmat("run", "duel.yaml", "--save", "duel.hexmat", "--do", "go F2", "--json").json
    assert paused["waiting"]["rule"] == "tiny.guard"
    hexmat("run", "duel.hexmat", "--do", "Grub: attack Ada", "--dice", "1")
    assert Fight.load("duel.hexmat").view().figures["Ada"].at == "F2"


@pytest.mark.parametrize("command", ["show", "reach Ada", "odds Ada Grub", "run --save other.hexmat"])
def test_only_running_a_save_in_place_writes_to_it(hexmat, command):
    hexmat("run", "duel.yaml", "--save", "duel.hexmat")
    before = Path("duel.hexmat").read_bytes()
    name, *rest = command.split()
    assert hexmat(name, "duel.hexmat", *rest, "--do", "forward 1").status == 0
    assert Path("duel.hexmat").read_bytes() == before


def test_a_save_never_replaces_another_file(hexmat):
    before = Path("duel.yaml").read_bytes()
    assert hexmat("run", "duel.yaml", "--save", "duel.yaml").status == 2
    assert Path("duel.yaml").read_bytes() == before


def test_a_fight_between_bots_asks_and_saves_nothing_even_at_a_terminal(hexmat, data_folder):
    assert hexmat("run", "duel.yaml", "--bots", "--seed", "4", terminal=True).lines[-1].endswith(" wins.")
    assert not data_folder.exists()


def test_a_side_is_never_told_the_seed(hexmat):
    assert "271828" in hexmat("run", "duel.yaml", "--seed", "271828").out
    assert "271828" not in hexmat("run", "duel.yaml", "--seed", "271828", "--as", "crew").out


def test_the_demo_that_bots_play_to_a_winner_can_be_played_by_typing(hexmat):
    by_bots = hexmat("run", "exp-demo", "--bots", "simple", "--seed", "1", "--save", "demo.hexmat", "--json").json
    orders = "\n".join(Fight.load("demo.hexmat").orders()).encode()
    assert by_bots["winner"]
    assert hexmat("run", "exp-demo", "--seed", "1", stdin=orders).lines[-1].endswith(f" {by_bots['winner']} wins.")
