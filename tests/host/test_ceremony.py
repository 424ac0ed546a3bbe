import pytest
from msgspec.structs import replace

from tests.host.helpers import World
from zhopa.wording.narrator import Narrator


@pytest.fixture(scope="module")
def player():
    world = World()
    players = world.game(4, letters=3)
    world.play(players)
    return players[1]


@pytest.mark.parametrize(
    ("places", "seats", "text"),
    [
        ([1, 2, 3, 4], [3], "Итак, ЖОПА этой партии… Игрок 3! Слово собрали также: Вы и Игрок 2"),
        (
            [2, 3, 1, 3],
            [1, 3],
            "Итак, звание «ЖОПА» делят… Вы и Игрок 3! Слово собрали также: Игрок 0",
        ),
        ([2, 1, 2, 1], [0, 2], "Итак, звание «ЖОПА» делят… Игрок 0 и Игрок 2!"),
        ([2, 2, 1, 2], [1, 0, 3], "Итак, звание «ЖОПА» делят… Вы, Игрок 0 и Игрок 3!"),
    ],
)
def test_whoever_spelled_the_word_first_is_announced(player, places, seats, text):
    state = replace(player.state, places=places, letters=[3 + (place > 1) for place in places])
    told = Narrator("ru", player.room).state(state).ceremony
    assert (told.seats, " ".join(filter(None, (told.lead, told.who, told.also)))) == (seats, text)


def test_there_is_no_ceremony_before_the_end(player):
    unfinished = replace(player.state, finished=False, places=None)
    assert Narrator("en", player.room).state(unfinished).ceremony is None


def test_the_word_is_the_games_own(player):
    told = Narrator("ru", replace(player.room, word="ОСЁЛ")).state(player.state).ceremony
    assert told.lead == "Итак, ОСЁЛ этой партии…"
