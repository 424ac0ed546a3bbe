"""A network that goes silent, with no word to either end, while the server's clock is turned."""

import pytest

from tests.network.relay import Relay
from zhopa.protocol.address import Address
from zhopa.protocol.notices import Countdown, Pong, State
from zhopa.protocol.requests import Create, Join, Ping, StartGame
from zhopa.ui.screens.room.joining import Joining

pytestmark = pytest.mark.slow


@pytest.fixture
def relay(hurried_server, party):
    party.server = hurried_server
    with Relay(hurried_server.port) as relay:
        yield relay


def my_turn(party, relay, mode, owner_address=None):
    owner = party.friend("Юг", owner_address)
    owner.link.send(Create(seats=2, mode=mode))
    party.until(lambda: owner.link.room)
    game = party.visit(owner, relay.port)
    table = party.begin(owner)
    return game, table, owner, party.my_turn(owner, table)


def pass_time(party, seconds, audible):
    """That player's pings wake the server."""
    for _ in range(seconds):
        party.server.ahead += 1
        pongs = len(audible.all(Pong))
        audible.link.send(Ping())
        party.until(lambda pongs=pongs: len(audible.all(Pong)) > pongs)


def made_for_others(player):
    return [event for state in player.all(State) for event in state.events if event.by]


@pytest.mark.parametrize(("mode", "most_seats"), [("classic", 0), ("blitz", 1)])
def test_while_nobody_can_be_heard_the_game_stands_still(party, relay, mode, most_seats):
    _, table, owner, state = my_turn(party, relay, mode, Address("127.0.0.1", relay.port))
    relay.silence()
    pass_time(party, 66, party.friend("Прохожий"))
    relay.restore()
    pass_time(party, 1, owner)
    party.until(lambda: table.latest.number == owner.last(State).number and table.turn.offer)
    lost = made_for_others(owner)
    assert len({event.seat for event in lost}) <= most_seats
    assert table.latest.number - state.number <= 3 * most_seats  # a draw, a queen and a suit
    owner.play()
    party.my_turn(owner, table)
    number = table.latest.number
    party.game.press("enter")
    party.until(lambda: owner.last(State).number > number)


@pytest.mark.parametrize(
    ("mode", "seconds", "words", "line"),
    [
        ("classic", 62, "За вас сходил бот", "Бот за вас"),
        ("blitz", 8, "сходил таймер", "Таймер за вас"),
    ],
)
def test_one_who_was_silent_is_told_who_moved_until_it_is_seen(
    party, relay, mode, seconds, words, line
):
    game, table, owner, _ = my_turn(party, relay, mode)
    relay.silence()
    pass_time(party, seconds, owner)
    party.until(lambda: made_for_others(owner))
    relay.restore()
    party.says(line)
    game.wait(30, 1)
    assert words in game.words()
    party.until(lambda: table.latest.number == owner.last(State).number)
    game.click("seen")
    assert words not in game.words()


def test_one_who_types_is_not_played_for(party, relay):
    game, table, owner, state = my_turn(party, relay, "classic")
    game.press("t")
    game.tick()
    for _ in range(8):
        game.type("а")
        game.wait(6, 1)
        pass_time(party, 10, owner)
    assert not made_for_others(owner) and not owner.all(Countdown)
    assert table.latest.number == state.number
    assert game.ui.focus == "chat" and "а" * 8 in game.words()


def test_the_seat_of_a_phone_that_has_gone_silent_is_offered_in_seconds(party, relay):
    owner, phone = party.owner(), party.friend("Север", Address("127.0.0.1", relay.port))
    phone.link.send(Join(owner.link.room.code))
    party.until(lambda: phone.link.room)
    owner.link.send(StartGame())
    party.until(lambda: phone.last(State))
    relay.silence()
    game = party.knock(owner)
    party.shows(Joining)
    party.until(lambda: "claim:1" in game.ids)
    assert "claim:0" not in game.ids and not owner.link.room.players[1].away
    game.click("claim:1")
    party.until(lambda: owner.link.room.claims)
    relay.restore()
    party.until(lambda: not (owner.link.room.claims or owner.link.room.players[1].away))
    assert phone.link.room.seat == 1
