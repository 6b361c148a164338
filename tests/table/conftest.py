"""A real server on loopback, in a thread of the tests' own process."""

import json
from contextlib import ExitStack
from functools import cached_property
from itertools import count
from threading import Thread

import httpx
import pytest

from hexmat.table.server import Server

pytest.register_assert_rewrite("tests.table.pages")

from tests.table.pages import PATIENCE, Page, socket_of  # noqa: E402


class Table:
    """`table.sit("crew")` opens a page at the seat of that name."""

    def __init__(self, stack, server, room):
        self._stack, self.server, self.room = stack, server, room
        self._thread = Thread(target=server.run, daemon=True)
        self._thread.start()
        stack.callback(server.stop)

    @cached_property
    def http(self):
        """It speaks only plain HTTP, and loading certificates would take longer than most tests do."""
        client = httpx.Client(base_url=self.server.site.local, trust_env=False, timeout=PATIENCE, verify=False)
        return self._stack.enter_context(client)

    def stop(self):
        self.server.stop()
        self._thread.join()

    def link(self, name):
        [token] = [seat.token for seat in self.room.seating.seats if seat.name == name]
        return self.server.site.link(token, local=True)

    def sit(self, *names, **options):
        pages = [self.follow(self.link(name), **options) for name in names]
        return pages if len(pages) > 1 else pages[0]

    def follow(self, link, **options):
        return Page(self._stack.enter_context(socket_of(link)), **options)


@pytest.fixture(scope="module")
def winding_down():
    """A server takes a fifth of a second to stop, and does so while the next tests run."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(tmp_path, monkeypatch, caplog, winding_down):
    """`serve(scenario)` takes a scenario's data, or its name. A failure that the server logs fails the test."""
    monkeypatch.chdir(tmp_path)  # The start page lists the fights in the working folder.
    numbers = count()

    def serve_(source=None, seed=1, **options):
        if isinstance(source, dict):
            (file := tmp_path / f"scenario-{next(numbers)}.json").write_text(json.dumps(source), encoding="utf-8")
            source = file
        server = winding_down.enter_context(Server(0, data=tmp_path / "data", **options))
        table = Table(stack, server, source and server.lobby.open(str(source), seed=seed))
        winding_down.callback(table.stop)
        return table

    with ExitStack() as stack:
        yield serve_
    assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []
