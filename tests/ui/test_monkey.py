import pytest

from tests.ui.monkey import Monkey, fenced
from zhopa.client.destination import Destination
from zhopa.protocol.requests import Create
from zhopa.ui.screens.room.screen import RoomScreen
from zhopa.ui.screens.room.waiting import WaitingRoom


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing_and_always_finds_the_menu(start, tmp_path, seed):
    visited = Monkey(start(), seed, tmp_path).run(3300)
    assert {"SoloTable", "LessonScreen", "FriendsScreen", "HistoryScreen"} <= set(visited)


EVENING = {
    "people",
    "autoplay",
    "take-back",
    "break",
    "stand",
    "sit",
    "locked",
    "remove",
    "arrange",
}


@pytest.mark.slow
def test_a_monkey_spends_an_evening_with_friends(party, tmp_path):
    game = party.window()
    monkey, met = Monkey(game, 1, tmp_path), set()
    with fenced():
        for done in range(20_000):
            if done % 500 == 0:
                monkey.find_the_menu()
                create = Create(seats=2, letters=3)
                game.app.open(RoomScreen(game.app, Destination(create, party.address)))
                party.shows(WaitingRoom)
            monkey.act()
            met.update(game.ids)
            if done >= 3000 and met >= EVENING:
                break
        monkey.find_the_menu()
    monkey.company.close()
    assert met >= EVENING
