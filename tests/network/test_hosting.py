import multiprocessing
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from tests.network.helpers import play_out, start_game, until
from tests.words import ru
from zhopa.client.discovery import Search, own_addresses
from zhopa.client.hosting import Hosting, can_reopen
from zhopa.client.identity import last_room
from zhopa.protocol.notices import State


@pytest.fixture
def hosting(monkeypatch):
    made = []

    def make(**options):
        made.append(one := Hosting(pace=0, **options))
        until(lambda: one.status != "starting", one)
        return one

    yield make
    for one in made:
        one.close()


def refuses(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def test_a_room_is_found_closed_reopened_and_played_out(hosting, player):
    assert not can_reopen()
    room = hosting()
    host, guest = player(room.address), player(room.address, "Юг")
    before = start_game(host, guest, name="Кухня")

    search, code = Search(), host.link.room.code
    found = until(lambda: [one for one in search.poll(0.002) if one.room.code == code])
    search.close()
    assert [(one.address, one.room.name) for one in found] == [(room.address, "Кухня")]
    assert [adapter.host for adapter in own_addresses()] == ["127.0.0.1"]

    assert not can_reopen(), "it is open"
    host.link.close()
    room.close()
    until(lambda: guest.link.status == "reconnecting", guest)
    assert can_reopen()
    assert last_room().code == code

    again = hosting(reopen=True)
    assert (again.status, again.address) == ("running", room.address)
    host = player(again.address)
    assert host.wait_for(State).hand == before[0].hand
    assert [record.local_seat for record in play_out(host, guest)] == [0, 1]
    host.link.close()
    again.close()
    assert not can_reopen(), "it is finished"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot hold a signal back")
def test_ctrl_c_is_left_to_the_window_even_while_the_room_starts():
    before = set(multiprocessing.active_children())
    with closing(Hosting()) as room:
        [child] = set(multiprocessing.active_children()) - before
        os.kill(child.pid, signal.SIGINT)
        until(lambda: room.status != "starting", room)
        assert room.status == "running"


@pytest.mark.slow
def test_two_copies_host_side_by_side_and_a_taken_port_is_told_of(hosting, player):
    one, other = hosting(), hosting()
    assert (one.status, other.status) == ("running", "running")
    assert one.address != other.address
    start_game(host := player(one.address))
    host.link.close()
    one.close()
    until(lambda: refuses(one.address.port))
    with socket.create_server(("127.0.0.1", one.address.port)):
        assert str(one.address.port) in ru(hosting(reopen=True).problem)
    assert can_reopen()


def test_there_may_be_nothing_to_reopen(hosting):
    assert hosting(reopen=True).problem.key == "server-nothing-to-reopen"


@pytest.mark.slow
def test_the_room_ends_with_a_game_that_is_killed():
    script = """
import time
from zhopa.client.hosting import Hosting
hosting = Hosting()
while hosting.status == "starting":
    hosting.poll()
    time.sleep(0.01)
print(hosting.address.port, flush=True)
time.sleep(100)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as game:
        port = int(game.stdout.readline())
        assert not refuses(port)
        game.kill()
    until(lambda: refuses(port))


def test_the_menu_asks_without_importing_the_network():
    script = """
import sys
from zhopa.client import hosting, identity, remote
assert not hosting.can_reopen() and not identity.last_room()
assert not {"aiohttp", "asyncio", "sqlite3", "filelock"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
