"""A room whose owner is a screen with no seat."""

import pytest

from tests.host.helpers import World, mover_first, names
from zhopa.host import timing
from zhopa.protocol.notices import Left, Paused, Recorded, Resumed, State, Welcome
from zhopa.protocol.requests import (
    Create,
    Join,
    Kick,
    Leave,
    ListRooms,
    Look,
    MakeMove,
    Pause,
    Ready,
    Rematch,
    Resume,
    SeatBot,
    Setup,
    StartGame,
    Swap,
)


def back(world, visitor):
    return world.visit(token=visitor.last(Welcome).token)


def test_it_owns_an_empty_room_that_is_listed():
    world = World()
    (table,), guest = world.shared_table(0), world.visit("Стол")
    room = table.room
    assert (room.seat, room.owner, room.yours, room.watchers) == (None, None, True, 0)
    assert [one.code for one in guest.send(ListRooms())[0].rooms] == [room.code]
    assert guest.send(Look(room.code))[0].owner is None
    guest.send(Join(room.code))
    assert (names(table), guest.room.owner, guest.room.yours) == (["Стол", None], None, False)
    assert guest.refusal(StartGame()) == "not_owner"
    assert not world.visit().send(Join(room.code, watch=True))[0].yours
    guest.send(Leave())
    assert table.send(Join(room.code))[0].yours, "it takes no seat, and the room is still there"


def test_it_arranges_the_room_and_needs_a_person_to_start():
    world = World()
    table, first, second = world.shared_table()
    table.send(Setup(seats=3))
    table.send(SeatBot(2, "expert"))
    table.send(Swap(0, 2))
    table.send(Kick(1))
    assert (names(first), second.heard[-1]) == (["Михалыч", None, "Игрок 0"], Left("kicked"))
    first.send(Leave())
    assert table.refusal(StartGame()) == "not_now"
    world.visit("Игрок 1").send(Join(table.room.code))
    table.send(StartGame())
    assert (table.room.stage, names(table)) == ("playing", ["Михалыч", "Игрок 1", "Лёва"])


def test_it_watches_a_game_and_starts_the_next():
    world = World()
    table, *players = world.shared_table(letters=3)
    table.send(StartGame())
    assert table.refusal(MakeMove(1, "draw")) == table.refusal(Ready()) == "not_seated"
    world.play(players)
    assert not any(state.hand or state.legal for state in table.all(State))
    assert table.last(Recorded).record.local_seat is None
    assert table.refusal(Rematch()) == "not_now"
    table.send(StartGame())
    assert not players[0].state.finished


def test_it_pauses_and_resumes():
    table, *players = World().shared_table()
    table.send(StartGame())
    mover, other = mover_first(players)
    other.send(Pause())
    assert table.send(Resume()) == [Resumed()]
    for _ in range(timing.PAUSES):
        table.send(Pause())
        assert mover.heard[-1] == Paused("Стол", timing.PAUSE)
        table.world.wait(timing.PAUSE_SPOILED)
        mover.send(Resume())
    assert table.refusal(Pause()) == "no_pauses_left"


@pytest.mark.parametrize("people", [0, 2])
def test_it_comes_back_by_its_token_after_a_cut_and_a_restart(boot, people):
    world = boot()
    table, *players = world.shared_table(people)
    if players:
        table.send(StartGame())
    table.drop()
    world.wait(3601)
    for again in (table.come_back(), back(boot(now=world.now), table)):
        assert again.last(Welcome).room == table.room.code
        assert (again.room.yours, again.room.owner) == (True, None)
        assert again.room.stage == ("playing" if players else "waiting")


def test_a_game_stands_still_with_only_the_table_there():
    world = World()
    table, *players = world.shared_table(mode="blitz")
    table.send(StartGame())
    for player in players:
        player.drop()
    world.wait(600)
    assert table.come_back().state.number == 1


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("leave", [Leave(), Create()])
def test_a_player_inherits_the_room(started, leave):
    table, away, here = World().shared_table()
    if started:
        table.send(StartGame())
    away.drop()
    table.send(leave)
    assert here.room.owner == 1


def test_an_empty_room_goes_with_its_table():
    world = World()
    (leaving,), (dropping,) = world.shared_table(0), world.shared_table(0)
    leaving.send(Leave())
    dropping.drop()
    assert list(world.lobby.rooms.by_code) == [dropping.room.code]
    world.wait(timing.SEAT_EXPIRY)
    assert (world.lobby.rooms.by_code, world.lobby.rooms.places) == ({}, {})


@pytest.mark.parametrize("restart", [False, True])
def test_the_room_waits_again_when_every_player_has_left(boot, restart):
    world = boot()
    table, *players = world.shared_table(seats=3)
    table.send(StartGame())
    world.play(players, lambda state: state.number > 5)
    for player in players:
        player.send(Leave())
    last = table.state.number
    if restart:
        table = back(world := boot(), table)
    assert (table.room.stage, names(table)) == ("waiting", [None] * 3)
    table.send(Setup(seats=2))
    guest = world.visit()
    guest.send(Join(table.room.code))
    world.disk_works = False
    table.send(StartGame())
    assert table.room.stage == "waiting", "and not the game that was left"
    world.disk_works = True
    world.wait(1)
    table.send(StartGame())
    assert guest.state.number == last + 1
    assert back(boot(), guest).state.hand == guest.state.hand
