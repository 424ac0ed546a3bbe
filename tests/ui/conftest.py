import pytest

from tests.server.helpers import Server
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
