from importlib.util import find_spec

import pytest

from tests.needs import lacking
from tests.network.helpers import Player
from tests.server.helpers import Server
from tests.web.phones import Phone, chromium


@pytest.fixture(scope="module")  # while Playwright lives, no other test can run an event loop
def browser():
    if not find_spec("playwright"):
        lacking("playwright")
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    """Makes phones. A script's error or a breach of the page's policy fails the test."""
    made = []

    def make(*args, **options):
        made.append(Phone(browser, *args, **options))
        return made[-1]

    yield make
    for one in made:
        one.context.close()
    assert [fault for one in made for fault in one.faults] == []


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server


@pytest.fixture
def owner(server):
    player = Player(server, "Север")
    yield player
    player.link.close()
