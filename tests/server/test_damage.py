"""A damaged file is set aside, the rooms that can be read are kept, and the server goes on."""

import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing
from random import Random

import pytest

from tests.host.helpers import World
from tests.server.helpers import Server, start_game, strangers
from zhopa.host.limits import Limits
from zhopa.server.driver import Driver
from zhopa.server.store import FILE, PAGE, SqliteStore, connect

ROOMS = 12
TABLE_ROOTS = (1, 3)  # counted from 0: each is the only way to its table's rows


def rooms_in(store):
    return {snapshot.options.code: (snapshot, rounds) for snapshot, rounds in store.load()}


def fill(store):
    world = World(1, store)
    games = [world.game() for _ in range(ROOMS)]
    for index, players in enumerate(games):
        world.play(players, lambda state, goal=10 * index: state.number > goal or state.finished)
    return world, games


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A file's bytes, and its rooms."""
    folder = tmp_path_factory.mktemp("sound")
    with closing(SqliteStore(folder)) as store:
        fill(store)
        rooms = rooms_in(store)
    return (folder / FILE).read_bytes(), rooms


def zeroed(data, page):
    return data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


def overwrite(path, data):
    with path.open("r+b") as file:
        file.write(data)


def recover(folder, data):
    """Starts on these bytes, makes a room, and starts again. Returns the old rooms and repairs."""
    folder.mkdir(exist_ok=True)
    (folder / FILE).write_bytes(data)
    repairs = []
    with closing(SqliteStore(folder, repairs.append)) as store:
        Driver(store, Limits(), 0)
        kept, told = rooms_in(store), list(repairs)
        new = World(99, store).game()[0].room.code
    with closing(SqliteStore(folder, repairs.append)) as store:
        assert rooms_in(store).keys() == {*kept, new}
    assert repairs == told
    return kept, repairs


@pytest.mark.slow
def test_each_page_zeroed_in_turn(sound, tmp_path):
    data, rooms = sound
    assert len(data) > 20 * PAGE
    for page in range(len(data) // PAGE):
        damaged = zeroed(data, page)
        kept, repairs = recover(tmp_path / str(page), damaged)
        assert kept == {code: rooms[code] for code in kept}, page
        # A room is lost only with a page that holds one of its rows, or the way to them.
        on_page = {code for code in rooms if code.encode() in data[page * PAGE :][:PAGE]}
        if page == 0 or data[page * PAGE] in (2, 10):  # the schema, or a page of an index
            assert kept == rooms, page
        elif page not in TABLE_ROOTS:
            assert len(rooms.keys() - kept.keys() - on_page) <= (not on_page), page
        if kept != rooms:
            [repair] = repairs
            assert repair.rooms == len(kept)
            assert repair.damaged.read_bytes()[PAGE:] == damaged[PAGE:]


@pytest.mark.parametrize("size", [1, 100, PAGE, 5 * PAGE + 7, -PAGE])
def test_a_file_that_is_cut_short(sound, tmp_path, size):
    data, rooms = sound
    kept, repairs = recover(tmp_path, data[:size] if size != 1 else b"nonsense" * 200)
    assert len(repairs) == 1
    assert kept == {code: rooms[code] for code in kept}
    assert size > 0 or len(kept) >= ROOMS - 4


@pytest.mark.slow
def test_flipped_bits(sound, tmp_path):
    random = Random(1)
    for attempt in range(300):
        data = bytearray(sound[0])
        data[random.randrange(100, len(data))] ^= 1 << random.randrange(8)
        kept, repairs = recover(tmp_path / str(attempt), data)
        assert repairs or len(kept) == ROOMS


@pytest.mark.parametrize("place", [0, 16, 18, 19, 20, 21, 28, 47, 59, 60, 62])
def test_a_flipped_bit_in_the_header_loses_no_room(sound, tmp_path, place):
    data = bytearray(sound[0])
    data[place] ^= 4
    assert recover(tmp_path, data)[0] == sound[1]


def test_the_moves_of_a_killed_server_outlive_a_zeroed_first_page(tmp_path):
    with closing(SqliteStore(tmp_path / "live")) as store:
        fill(store)
        rooms = rooms_in(store)
        killed = shutil.copytree(tmp_path / "live", tmp_path / "killed")
    assert recover(killed, zeroed((killed / FILE).read_bytes(), 0))[0] == rooms


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE rooms SET room = '{' WHERE code = ?",
        "UPDATE rounds SET round = replace(round, 'moves\":\"', 'moves\":\"pass ') WHERE code = ?",
        "DELETE FROM rounds WHERE code = ? AND place = 0",
    ],
)
def test_a_room_that_makes_no_sense_stays_in_the_file_that_is_set_aside(sound, tmp_path, harm):
    data, rooms = sound
    code = list(rooms)[-1]
    (tmp_path / FILE).write_bytes(data)
    with closing(sqlite3.connect(tmp_path / FILE)) as db, db:
        db.execute(harm, (code,))
    kept, [repair] = recover(tmp_path, (tmp_path / FILE).read_bytes())
    assert rooms.keys() - kept.keys() == {code}
    with closing(sqlite3.connect(repair.damaged)) as db:
        assert db.execute("SELECT count(*) FROM rooms").fetchone() == (ROOMS,)


@pytest.mark.slow
def test_damage_while_it_runs_loses_nothing(sound, tmp_path):
    data, rooms = sound
    for page in range(len(data) // PAGE):
        folder = tmp_path / str(page)
        folder.mkdir()
        (folder / FILE).write_bytes(data)
        with closing(SqliteStore(folder)) as store:
            world = World(99, store)
            with closing(sqlite3.connect(folder / FILE)) as other:  # as a backup would
                other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            overwrite(folder / FILE, zeroed((folder / FILE).read_bytes(), page))
            world.play(world.game(), lambda state: state.number > 5)
            before = rooms_in(store)
            store.verify()
        assert before.keys() > rooms.keys()
        with closing(SqliteStore(folder)) as store:
            assert (rooms_in(store), store.repairs) == (before, 0), page


def test_a_repair_that_was_cut_short_is_finished(sound, tmp_path):
    (tmp_path / f"{FILE}.new").write_bytes(sound[0])
    with closing(SqliteStore(tmp_path)) as store:
        assert rooms_in(store) == sound[1]


def test_a_locked_file_is_not_taken_for_a_damaged_one(tmp_path):
    with (
        closing(SqliteStore(tmp_path)) as store,
        closing(connect(tmp_path / FILE)) as other,
    ):
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(OSError, match="locked"):
            store.write([], ["K7QM2X"])
        assert store.repairs == 0


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows locks parts of an open file")
def test_the_command_says_so_and_a_game_in_progress_goes_on(sound, tmp_path):
    async def main(server):
        async with strangers(server) as connect:
            players = await start_game(connect)
            first = [await player.next("state") for player in players]
            with closing(sqlite3.connect(server.data / FILE)) as other:
                other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            overwrite(server.data / FILE, zeroed(zeroed((server.data / FILE).read_bytes(), 3), 4))
            for player, state in zip(players, first, strict=True):
                await player.answer(state)
            assert (await players[0].next("state"))["number"] == 2
            assert "zhopa_storage_repairs_total 2.0\n" in server.get("/metrics")
            server.kill()
            server.start()
            assert (await (await connect(token=players[0].token)).next("state"))["number"] == 2

    (tmp_path / "данные сервера").mkdir()
    (tmp_path / "данные сервера" / FILE).write_bytes(zeroed(sound[0], 0))
    with Server(tmp_path) as server:
        asyncio.run(main(server))
    log = server.log.read_text("utf-8")
    assert f"{FILE}.damaged. Сервер продолжает работу" in log
    assert f"Сохранено комнат: {ROOMS}." in log
    assert f"Сохранено комнат: {ROOMS + 1}." in log
