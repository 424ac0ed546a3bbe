import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.host.helpers import World, mover_first
from tests.words import ru
from zhopa.host import timing
from zhopa.protocol.notices import Error, Left, Missed, Paused, Recorded, State, Welcome
from zhopa.protocol.requests import Create, MakeMove, Pause, Rematch, StartGame
from zhopa.server import store as storing
from zhopa.server.store import FILE, SqliteStore
from zhopa.text.catalogue import Problem

DAY = 24 * 3600


def back(world, players):
    return [world.visit(token=player.last(Welcome).token) for player in players]


def position(player):
    state = player.state
    return state.number, state.hand, state.legal, state.top, state.scores, state.stock


def rows(folder):
    with closing(sqlite3.connect(folder / FILE)) as db:
        return [db.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in ("rooms", "rounds")]


def test_a_game_and_its_rematch_go_on_after_each_restart(boot, tmp_path):
    world = boot()
    players = world.room(2, mode="blitz", seats=3, letters=3)
    players = back(world := boot(), players)
    players[0].send(StartGame())
    for rematch in (True, False):
        while not players[0].state.finished:
            number = players[0].state.number + 25
            world.play(players, lambda state, goal=number: state.number > goal or state.finished)
            before = list(map(position, players))
            players = back(world := boot(), players)
            assert list(map(position, players)) == before
        assert len(players[1].last(Recorded).record.rounds) == rows(tmp_path)[1]
        for player in players if rematch else ():
            player.send(Rematch())
    stored = b"".join(path.read_bytes() for path in tmp_path.glob(f"{FILE}*"))
    assert players[0].last(Welcome).token.encode() not in stored


def test_a_game_missed_for_a_rematch_is_handed_over_after_a_restart(boot):
    world = boot()
    stays, away = world.game(2, letters=3)
    away.drop()
    world.play([stays])
    first = stays.last(Recorded).record
    stays.send(Rematch())
    world.wait(1)
    [away] = back(boot(), [away])
    assert away.last(Missed).record.rounds == first.rounds


def test_a_failed_write_takes_the_move_back(boot):
    world = boot()
    players = mover_first(world.game(mode="blitz"))
    mover, before = players[0], list(map(position, players))
    world.disk_works = False
    assert mover.move()[0] == Error("storage")
    assert mover.refusal(MakeMove(mover.state.number, mover.state.legal[0])) == "storage"
    assert world.visit().refusal(Create()) == "storage"
    world.wait(600)
    assert mover.room.stalled
    assert {state.number for player in players for state in player.all(State)} == {1}

    world.disk_works = True
    world.wait(1)
    assert (mover.room.stalled, list(map(position, players))) == (False, before)
    mover.move()
    assert list(map(position, back(boot(), players))) == list(map(position, players))


@pytest.mark.parametrize("rematch", [False, True])
def test_a_failed_write_takes_the_start_back(boot, rematch):
    world = boot()
    players = world.room(letters=3)
    if rematch:
        players[0].send(StartGame())
        world.play(players)
    stage = "finished" if rematch else "waiting"
    world.disk_works = False
    assert players[0].send(StartGame())[0] == Error("storage")
    world.disk_works = True
    world.wait(1)
    assert players[1].room.stage == stage
    players[0].send(StartGame())
    assert list(map(position, back(boot(), players))) == list(map(position, players))


def test_a_pause_outlasts_the_move_before_it_that_is_taken_back():
    world = World()
    mover, other = mover_first(world.game())
    world.disk_works = False
    world.lobby.receive(mover.client, MakeMove(1, mover.state.legal[0]), world.now)
    other.send(Pause())
    assert (mover.state.number, mover.heard[-1]) == (
        1,
        Paused(other.room.players[other.room.seat].name, timing.PAUSE),
    )


def test_a_stall_ends_even_if_its_room_has_broken():
    world = World()
    mover, _ = mover_first(world.game())
    world.disk_works = False
    mover.move()
    world.lobby.rooms.break_up(world.lobby.rooms.by_code[mover.room.code], Exception())
    world.disk_works = True
    world.wait(1)
    assert world.room(1)[0].room


def test_a_broken_room_comes_back_without_those_who_have_gone_on(boot):
    world = boot()
    stayed, gone = players = world.game()
    broken = stayed.room.code
    world.lobby.rooms.break_up(world.lobby.rooms.by_code[broken], Exception())
    gone.send(Create())
    again = back(world := boot(), players)
    assert [one.room.code for one in again] == [broken, gone.room.code]
    assert position(again[0]) == position(stayed)
    assert again[0].room.players[1].stand_in
    world.wait(2 * DAY)
    assert not world.lobby.rooms.places


def test_rooms_expire_from_memory_and_disk_even_across_restarts(boot, tmp_path):
    world = boot()
    finished, abandoned = world.game(letters=3), world.game()
    world.play(finished)
    for player in abandoned:
        player.drop()
    world.wait(timing.IDLE_ROOM + 1)
    assert finished[0].heard[-1] == Left("expired")
    assert rows(tmp_path) == [1, 1]
    world = boot(now=world.now + DAY / 2)
    assert world.lobby.rooms.by_code
    world.wait(DAY / 2)
    assert (world.lobby.rooms.by_code, world.lobby.rooms.places) == ({}, {})
    assert rows(tmp_path) == [0, 0]


def test_a_long_outage_does_not_expire_a_running_game(boot):
    players = boot().game()
    again = back(boot(now=30 * DAY), players)
    assert position(again[0]) == position(players[0])


def test_the_first_version_of_the_file_still_opens(boot, tmp_path):
    shutil.copy(Path(__file__).with_name("rooms-1.sqlite3"), tmp_path / FILE)
    (room,) = boot().lobby.rooms.by_code.values()
    assert (room.options.name, room.table.match.number) == ("Кухня", 60)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_their_owner_can_read_the_decks(boot, tmp_path):
    boot().game()
    assert {path.stat().st_mode & 0o077 for path in tmp_path.glob(f"{FILE}*")} == {0}


def test_a_folder_that_cannot_be_used_is_told_of(tmp_path, monkeypatch):
    def problem():
        with pytest.raises(Problem) as raised:
            SqliteStore(tmp_path)
        assert str(tmp_path) in ru(raised.value)
        return raised.value.key

    monkeypatch.setattr(storing, "LOCK_WAIT", 0)
    with closing(SqliteStore(tmp_path)):
        assert problem() == "server-data-in-use"
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.execute("PRAGMA user_version = 3")
    assert problem() == "server-data-newer"
    (tmp_path / FILE).unlink()
    (tmp_path / FILE).mkdir()
    assert problem() == "server-data-bad"
