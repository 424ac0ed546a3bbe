import pytest

from tests.network.helpers import Player
from tests.server.helpers import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def player():
    made = []

    def make(*arguments):
        made.append(Player(*arguments))
        return made[-1]

    yield make
    for one in made:
        one.link.close()
