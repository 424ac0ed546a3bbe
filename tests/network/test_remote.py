import asyncio
import time
from random import Random

import pytest
from aiohttp import WSMsgType

from tests.network.helpers import play_out, start_game, until
from tests.network.relay import Relay
from tests.server.helpers import Server, TurnedClock, serving
from tests.words import ru
from zhopa.client.identity import HeldSeat, SeatMemory, follow, forget, held_seats, last_room
from zhopa.protocol.address import Address
from zhopa.protocol.notices import (
    Error,
    Left,
    Paused,
    Recorded,
    Resumed,
    RoomInfo,
    RoomList,
    Said,
    State,
    Welcome,
)
from zhopa.protocol.requests import (
    Create,
    Join,
    Leave,
    ListRooms,
    MakeMove,
    Pause,
    Resume,
    Say,
    SetProfile,
)
from zhopa.records.replay import replay


@pytest.mark.slow
def test_a_restarted_game_returns_to_its_seat_and_two_copies_stay_apart(
    server, player, monkeypatch
):
    for variable in ("http_proxy", "HTTP_PROXY", "ws_proxy", "all_proxy"):
        monkeypatch.setenv(variable, "http://proxy.invalid")
    one, other = player(server), player(server)
    before = start_game(one, other, name="Кухня")
    one.link.send(Say("ну всё 😈\ud800"))
    assert one.wait_for(Said).text == "ну всё 😈"
    assert last_room() is None, "both seats are in use"

    other.link.close()
    assert (last_room().room_name, last_room().address) == ("Кухня", other.link.address)
    other = player(server)
    assert other.wait_for(State).hand == before[1].hand
    assert other.wait_for(Said).old
    play_out(one, other)
    one.link.close()
    other.link.close()
    assert not list(held_seats())


@pytest.mark.slow
def test_the_invitation_brings_back_one_who_closed_the_window_on_the_results(server, player):
    owner, guest = player(server), player(server, "Юг")
    start_game(owner, guest)
    play_out(owner, guest)
    code = owner.link.room.code
    owner.link.close()
    assert last_room() is None, "the menu does not offer a finished room"
    until(lambda: guest.link.room.players[0].away, guest)

    again = player(server)
    again.link.send(Join(code.lower()))
    room = until(lambda: again.link.room, again)
    assert (room.seat, room.is_owner, room.stage) == (0, True, "finished")
    again.link.close()
    assert last_room() is None

    elsewhere = player(server)
    elsewhere.link.send(Create("Новая"))
    assert until(lambda: elsewhere.link.room, elsewhere).name == "Новая"
    assert elsewhere.last(Welcome).room is None


def test_a_spectator_whose_room_ended_during_a_cut_is_told(server, player):
    with Relay(server.port) as relay:
        owner, watcher = player(server), player(relay)
        start_game(owner)
        watcher.link.send(Join(owner.link.room.code, watch=True))
        watcher.wait_for(State)
        relay.cut()
        until(lambda: not owner.link.room.watchers and owner.all(RoomInfo)[-2].watchers, owner)
        owner.link.send(Leave())
        owner.wait_for(Left)
        assert watcher.wait_for(Left) == Left("expired")


def test_a_seat_that_is_left_or_forgotten_is_not_offered(server, player):
    one, other, third = (player(server) for _ in range(3))
    start_game(one, other, third)
    other.link.send(Leave())
    other.link.close()
    until(lambda: one.link.room.players[1].stand_in, one)
    assert last_room() is None
    third.link.close()
    assert player(server, "").wait_for(Welcome).room is None, "one who only looks takes no seat"
    forget(last_room().address)
    assert last_room() is None


def test_a_home_that_cannot_be_written_only_forgets(server, player, home):
    home.write_text("a file, where a folder should be")
    assert start_game(player(server))


def test_the_list_and_a_spectator_come_back_after_a_cut(server, player):
    with Relay(server.port) as relay:
        owner, browser, watcher = player(server), player(relay), player(relay)
        start_game(owner)
        browser.link.send(ListRooms())
        watcher.link.send(Join(owner.link.room.code, watch=True))
        browser.wait_for(RoomList)
        watcher.wait_for(State)
        relay.cut()
        until(lambda: len(browser.all(Welcome)) == 2, browser)
        player(server).link.send(Create("После обрыва"))
        until(lambda: "После обрыва" in [one.name for one in browser.last(RoomList).rooms], browser)
        until(lambda: sum(state.log is not None for state in watcher.all(State)) == 2, watcher)


@pytest.mark.parametrize("seed", [0, *(pytest.param(s, marks=pytest.mark.slow) for s in (1, 2, 3))])
def test_cuts_at_random_moments(server, player, seed):
    random = Random(seed)
    with Relay(server.port, delay=0.001) as relay:
        players = [player(relay), player(relay)]
        start_game(*players, seats=3)
        for one in players:
            one.play()
        for _ in range(15 if seed else 3):
            goal = len(players[0].heard) + random.randrange(5, 14)
            until(
                lambda goal=goal: len(players[0].heard) > goal or players[0].last(Recorded),
                *players,
            )
            relay.cut()
        until(lambda: all(one.last(Recorded) for one in players), *players)
    assert len(players[0].all(Welcome)) > 2
    assert replay(players[0].last(Recorded).record).finished


def test_entering_and_leaving_are_not_lost_in_a_cut(server, player):
    with Relay(server.port) as relay:
        one = player(relay)
        one.wait_for(Welcome)
        relay.delay = 60
        one.link.send(Create())
        time.sleep(0.1)
        relay.delay = 0
        relay.cut()
        until(lambda: one.link.room, one)
        relay.cut()
        until(lambda: one.link.problem or len(one.all(Welcome)) > 2, one)
        one.link.send(Leave())
        assert one.wait_for(Left) == Left("left")
        one.link.send(ListRooms())
        one.wait_for(RoomList)
        assert not one.all(Error)


@pytest.mark.slow
@pytest.mark.parametrize("unnoticed", [0, 0.02, 0.3])
def test_a_move_that_is_made_in_a_cut_arrives_once(server, player, unnoticed):
    with Relay(server.port) as relay:
        players = [player(relay), player(relay)]
        states = start_game(*players)
        mover, state = players[states[0].turn], states[states[0].turn]
        relay.cut()
        time.sleep(unnoticed)
        mover.link.send(MakeMove(state.number, state.legal[0]))
        until(lambda: mover.last(State).number == state.number + 1, mover)
        mover.link.send(Say("это всё"))
        mover.wait_for(Said)
        assert not mover.all(Error)


@pytest.mark.slow
def test_a_connection_that_goes_silent_is_noticed(server, player):
    with Relay(server.port) as relay:
        one = player(relay)
        start_game(one)
        relay.swallow()
        until(lambda: len(one.all(Welcome)) == 2, one)
        assert play_out(one)


@pytest.mark.slow
def test_everyone_catches_up_with_a_restarted_server_or_hears_that_the_room_is_gone(
    tmp_path, player
):
    with Server(tmp_path) as server:
        one, other = player(server), player(server)
        start_game(one, other)
        one.link.send(Pause())
        other.wait_for(Paused)
        server.kill()
        until(lambda: other.link.status == "reconnecting", other)
        assert ru(other.link.problem)
        server.start()
        until(lambda: len(other.all(Paused)) == 2, other)  # the pause outlasts the restart
        other.link.send(Resume())
        until(lambda: len(other.all(Resumed)) == 2, other)
        play_out(one, other)

        server.kill()
        server.data = tmp_path / "other"
        server.start()
        assert one.wait_for(Left) == Left("expired")
        assert (one.link.status, one.link.room) == ("online", None)


def test_the_server_measures_a_blitz_players_lag(tmp_path):
    """What the host makes of it is tested with the host. The test turns the server's clock."""

    clock = TurnedClock()

    async def answer_a_ping_late():
        async with serving(tmp_path, clock=clock) as (session, url):
            ws = await session.ws_connect(f"{url}/ws", autoping=False)
            await ws.send_json({"type": "hello", "protocol": 1})
            await ws.send_json({"type": "create", "mode": "blitz"})
            ping = await anext(one async for one in ws if one.type is WSMsgType.PING)
            clock.ahead += 0.25
            await ws.pong(ping.data)
            await ws.ping()
            await anext(one async for one in ws if one.type is WSMsgType.PONG)
            ((_, member),) = clock.driver.lobby.rooms.places.values()
            return member.connection.lag

    assert asyncio.run(answer_a_ping_late()) == 0.25


@pytest.mark.parametrize(
    ("old", "new", "followed"),
    [
        ("192.168.1.5", "10.8.0.1", True),
        ("192.168.1.5", "example.org", False),
        ("example.org", "192.168.1.5", False),
        ("127.0.0.1", "192.168.1.5", False),
    ],
)
def test_a_seat_follows_its_room_only_within_home_networks(old, new, followed):
    identity = SeatMemory(Address(old))
    identity.keep(HeldSeat(Address(old), "token", "K7QM2X", "Кухня"))
    identity.release()
    follow("222222", Address(new))
    assert last_room().address.host == old
    follow("K7QM2X", Address(new))
    assert [seat.address.host for seat in held_seats()] == [new if followed else old]


@pytest.mark.slow
def test_a_long_name_is_cut_whole_and_a_face_outlives_a_restart(tmp_path, player):
    with Server(tmp_path) as server:
        one = player(server, "Я" * 19 + "🇷🇺")
        one.link.send(Create())
        assert until(lambda: one.link.room, one).players[0].name == "Я" * 19
        one.link.send(SetProfile("Юг", "rita"))
        one.link.send(Leave())
        one.wait_for(Left)
        server.kill()
        server.start()
        until(lambda: len(one.all(Welcome)) == 2, one)
        one.link.send(Create())
        seat = until(lambda: one.link.room, one).players[0]
        assert (seat.name, seat.face) == ("Юг", "rita")
