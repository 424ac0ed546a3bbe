import asyncio
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from threading import Event
from urllib.parse import urlsplit

import pytest

from tests.server.helpers import PATIENCE, Server, TurnedClock, serving
from tests.ui.driver import Driver
from tests.ui.rooms import Party


@pytest.fixture
def start():
    """Starts the game: `start(opening, size, **settings)`. It is closed after the test."""
    started = []

    def start(*args, **settings):
        while started:
            started.pop().close()
        started.append(Driver(*args, **settings))
        return started[0]

    yield start
    for driver in started:
        driver.close()


@pytest.fixture(scope="session")
def room_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def party(room_server, start, monkeypatch, tmp_path):
    party = Party(room_server, start, monkeypatch, tmp_path)
    yield party
    party.close()


@pytest.fixture
def hurried_server(tmp_path):
    """It runs in this process, and its clock is `ahead` of the real one."""
    urls, done, server = SimpleQueue(), Event(), TurnedClock(running=True)

    async def serve():
        async with serving(tmp_path / "server", clock=server) as (_, url):
            urls.put(url)
            await asyncio.to_thread(done.wait)

    with ThreadPoolExecutor() as pool:
        running = pool.submit(asyncio.run, serve())
        server.port = urlsplit(urls.get(timeout=PATIENCE)).port
        yield server
        done.set()
        running.result()
