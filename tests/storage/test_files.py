"""Files that another program holds, and writes that must reach the drive."""

import os
import sys
import threading
from contextlib import closing, contextmanager
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from tests.network.helpers import until
from tests.records.helpers import game
from tests.stores import saves_folder
from zhopa.client.identity import HeldSeat, SeatMemory, last_room
from zhopa.protocol.address import Address
from zhopa.rules.ruleset import Rules
from zhopa.server.store import connect
from zhopa.solo.rule_sets import RuleSets
from zhopa.solo.saves import Autosave
from zhopa.storage.disk import read_record
from zhopa.storage.store import DiskStore, user_store
from zhopa.system import files
from zhopa.text.catalogue import Problem

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")


@pytest.fixture
def hold(monkeypatch):
    """`with hold(path)` keeps it open, as an antivirus does. Gives the threads that it refused."""
    monkeypatch.setattr("zhopa.storage.write_queue.HELD_SECONDS", 600)
    monkeypatch.setattr(files, "HELD_PAUSE", 0.002)
    held, refused, rename = set(), [], os.replace

    def as_windows_does(draft, path):
        try:
            if path in held and sys.platform != "win32":
                error = PermissionError(13, "Access is denied")
                error.winerror = 5
                raise error
            rename(draft, path)
        except PermissionError:
            refused.append(threading.current_thread())
            raise

    @contextmanager
    def holding(path):
        held.add(path)
        try:
            with path.open("rb"):
                yield refused
        finally:
            held.clear()

    monkeypatch.setattr(os, "replace", as_windows_does)
    return holding


def test_a_write_outwaits_whoever_holds_the_file_but_not_for_ever(tmp_path, hold):
    (path := tmp_path / "a").write_bytes(b"old")
    writing = threading.Thread(
        target=files.write_atomically, args=(path, b"new"), kwargs={"wait": 600}
    )
    with hold(path) as refused:
        writing.start()
        until(lambda: len(refused) > 20)
    writing.join()
    assert path.read_bytes() == b"new"

    with hold(path), pytest.raises(PermissionError):
        files.write_atomically(path, b"newer", wait=0.01)
    assert [one.read_bytes() for one in tmp_path.iterdir()] == [b"new"]


def test_moves_do_not_wait_for_a_held_save_and_the_last_is_kept(hold):
    writer, queue = Autosave(store := DiskStore()), store.writer
    first, second, third = (replace(game(1, moves=count), id="a") for count in (1, 2, 3))
    writer.store(first, False)
    (path,) = saves_folder().glob("*.json")
    with hold(path) as refused:
        writer.store(second, False)
        until(lambda: len(refused) > 2)  # the queue is waiting now
        writer.store(third, False)
        writer.close()
        assert refused.count(threading.current_thread()) == 1
    queue.flush()
    assert read_record(path) == third
    assert queue.news() == []


def test_a_seat_is_remembered_through_a_held_file_without_waiting(hold, home):
    identity = SeatMemory(address := Address("127.0.0.1"))
    identity.keep(HeldSeat(address, "first", "K7QM2X", ""))
    user_store().writer.flush()
    with hold(home / "seats" / "1.json") as refused:
        for token in ("second", "third"):
            identity.keep(HeldSeat(address, token, "K7QM2X", ""))
        identity.release()
        until(lambda: refused)
        assert threading.current_thread() not in refused and last_room().token == "third"
    user_store().writer.flush()
    assert b"third" in (home / "seats" / "1.json").read_bytes()
    assert user_store().writer.news() == []


def test_a_click_waits_only_briefly_for_a_held_file(hold, home, monkeypatch):
    monkeypatch.setattr("zhopa.storage.store.CLICK_SECONDS", 0.01)
    (sets := RuleSets(user_store())).keep("Дача", Rules())
    with hold(home / "rules.json"), pytest.raises(Problem):
        sets.remove("Дача")
    assert list(sets.load()) == ["Дача"]


@pytest.fixture
def synced(monkeypatch):
    """For each sync, the number of the file or folder."""
    synced = []
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))
    return synced


@posix
def test_the_folder_is_synced_after_the_file_unless_nothing_is(tmp_path, synced):
    files.write_atomically(tmp_path / "a", b"", sync=False)
    files.write_atomically(tmp_path / "b", b"")
    assert synced == [(tmp_path / "b").stat().st_ino, tmp_path.stat().st_ino]


@posix
def test_a_save_and_its_name_are_on_the_drive_before_its_spare_goes(synced):
    writer = Autosave(DiskStore())
    writer.store(game(1, moves=1), False)
    folder = saves_folder()
    until(lambda: folder.stat().st_ino in synced)
    writer.close()
    assert synced[2:] == [next(folder.glob("*.json")).stat().st_ino, folder.stat().st_ino]


@pytest.mark.parametrize("refusal", [None, OSError])
def test_macos_is_asked_to_empty_the_drives_cache(monkeypatch, synced, tmp_path, refusal):
    fcntl = SimpleNamespace(fcntl=Mock(side_effect=refusal), F_FULLFSYNC=51)
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(sys, "platform", "darwin")
    with open(tmp_path / "a", "wb") as file:
        files.sync_file(file.fileno())
        fcntl.fcntl.assert_called_once_with(file.fileno(), 51)
    assert len(synced) == (1 if refusal else 0)


def test_the_servers_database_asks_the_same(tmp_path):
    with closing(connect(tmp_path / "rooms")) as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)
