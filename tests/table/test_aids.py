"""Advice, and simulating from where the fight stands."""

import multiprocessing
import threading

from tests.browser.seats import YARD
from tests.table.pages import error
from tests.table.party import party


def forecast(parts):
    return parts["desk"]["forecast"]


def test_advice_can_be_given_as_it_stands(serve):
    crew = serve(YARD).sit("crew")
    plans = crew.ask("advice", figure="Ada")["plans"]
    assert len(plans) == 3
    crew.order("\n".join(plans[0]["orders"]))
    assert crew.figure("Ada")["at"] == plans[0]["at"]


def test_advice_is_only_for_a_seats_own_figures(serve):
    table = serve(party(Lurker={"side": "swamp", "at": "F6", "hidden": True}))
    ann = table.sit("Ann")
    assert [error(ann.ask("advice", figure=name))[0] for name in ("Grub", "Bo")] == ["forbidden"] * 2
    assert ann.ask("advice", figure="Lurker")["text"] == ann.ask("figure", figure="Lurker")["text"]


def test_a_simulation_runs_beside_the_table_and_keeps_its_results_when_stopped(serve):
    table = serve(party())
    referee, crew = table.sit("referee", "crew")
    assert table.http.get(f"{table.link('referee')}report").status_code == 404
    heard = len(crew.catch_up().heard)
    referee.do("simulate", fights=100_000)
    referee.until(lambda parts: forecast(parts)["done"])
    assert len(crew.catch_up().heard) == heard
    crew.order("Ada: forward 1")
    referee.do("simulate", fights=5)
    assert forecast(referee)["running"]

    referee.do("stop")
    referee.until(lambda parts: not forecast(parts)["running"])
    ended = forecast(referee)
    assert (ended["step"], ended["asked"], set(ended["findings"]["figures"])) == (1, 100_000, {"Ada", "Bo", "Grub"})
    report, sides = (table.http.get(table.link(seat) + ended["report"]) for seat in ("referee", "crew"))
    assert (f"Stopped after {ended['done']} of" in report.text, sides.status_code) == (True, 403)


def test_a_simulation_ends_with_the_server(serve):
    table, before = serve(party()), set(multiprocessing.active_children())
    referee = table.sit("referee")
    referee.do("simulate", fights=100_000)
    referee.until(lambda parts: forecast(parts)["done"])
    assert set(multiprocessing.active_children()) > before
    table.stop()
    assert set(multiprocessing.active_children()) <= before
    assert "hexmat-forecast" not in [thread.name for thread in threading.enumerate()]


def test_a_finished_fight_is_not_simulated(serve):
    referee = serve(party()).sit("referee")
    referee.order("referee: remove Grub")
    assert "is over" in error(referee.ask("simulate", fights=5))[1]
    assert forecast(referee) is None
