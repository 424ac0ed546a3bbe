import asyncio
import multiprocessing
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import aiohttp
import pytest

from tests.network.helpers import play_out, start_game, until
from tests.released.programs import V1, V2
from tests.server.helpers import Poller
from tests.words import ru
from zhopa.client.discovery import Search, own_addresses
from zhopa.client.hosting import Hosting, can_reopen
from zhopa.client.identity import held_seats, last_room
from zhopa.protocol.address import Address
from zhopa.protocol.notices import Closing, State, Welcome
from zhopa.server.polling import LAST_POLL
from zhopa.server.store import FILE, PAGE

pytestmark = pytest.mark.slow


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


def test_guests_are_told_before_the_room_closes(hosting, player, monkeypatch):
    async def close_under_a_page(code):
        async with aiohttp.ClientSession() as session:
            page = await Poller(session, f"http://127.0.0.1:{room.address.port}").open("Запад")
            await page.ask("join", "state", code=code, watch=True)
            closed = asyncio.create_task(asyncio.to_thread(room.close))
            await asyncio.to_thread(guest.wait_for, Closing)
            await asyncio.sleep(2 * LAST_POLL)  # the page is late with its next poll
            assert await page.next("closing") == {"type": "closing"}
            await closed

    process = multiprocessing.get_context("spawn").Process
    monkeypatch.setattr(process, "terminate", process.kill)  # as it is on Windows
    monkeypatch.setattr("zhopa.client.hosting.FAREWELL", 60)
    room = hosting()
    host, guest = player(room.address), player(room.address, "Юг")
    start_game(host, guest)
    asyncio.run(close_under_a_page(host.link.room.code))
    assert refuses(room.address.port)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot hold a signal back")
def test_ctrl_c_is_left_to_the_window_even_while_the_room_starts():
    before = set(multiprocessing.active_children())
    with closing(Hosting()) as room:
        [child] = set(multiprocessing.active_children()) - before
        os.kill(child.pid, signal.SIGINT)
        until(lambda: room.status != "starting", room)
        assert room.status == "running"


def test_a_room_that_dies_as_it_starts_is_a_failure():
    before = set(multiprocessing.active_children())
    with closing(Hosting()) as room:
        [child] = set(multiprocessing.active_children()) - before
        child.kill()
        until(lambda: room.status == "failed", room)
        assert room.problem.key == "server-ended"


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


@pytest.fixture
def released_room(home):
    """The released sample of a hosted room, and its seats. Only the port is made a free one."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    for name in ("hosted", "seats"):
        shutil.copytree(V1 / name, home / name)
    for path in (home / "hosted/1/port.json", home / "seats/1.json"):
        path.write_bytes(path.read_bytes().replace(b"38091", b"%d" % port))
    return home / "hosted/1" / FILE


def test_the_released_seats_are_read_whole(home):
    shutil.copytree(V1 / "seats", home / "seats")
    assert [(one.address, one.token, one.code, one.room_name) for one in held_seats()] == [
        (
            Address("127.0.0.1", 38091),
            "83853950c175699c5582fa73b55d4c943ce05f45f7033457",
            "Z3XJ4K",
            "Кухня",
        ),
        (Address("example.org", 443, True, "/zhopa"), "0123456789abcdef" * 3, "K7QM2X", "Дача"),
    ]


def test_a_house_room_that_1_1_0_hosted_is_reopened_with_its_hidden_chat(home, hosting, player):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    for name in ("hosted", "seats"):
        shutil.copytree(V2 / name, home / name)
    for path in (home / "hosted/1/port.json", home / "seats/1.json"):
        path.write_bytes(path.read_bytes().replace(b"43167", b"%d" % port))
    host = player(hosting(reopen=True).address)
    assert host.wait_for(State).counts == [5, 5]
    assert (host.link.room.code, host.link.room.word) == ("H8UMBX", "ОСЁЛ")
    assert host.link.muted == {2: "Юг"}


def test_the_released_hosted_room_is_reopened_whole(released_room, hosting, player):
    assert can_reopen()
    address = last_room().address
    room = hosting(reopen=True)
    assert (room.address, room.warning) == (address, None)
    host = player(room.address)
    state = host.wait_for(State)
    assert [one.name for one in host.link.room.players] == ["Север", "Лёва", "Зина"]
    assert (state.number, list(state.hand)) == (15, ["8S", "JS", "9C"])
    assert (list(state.scores), list(state.letters)) == ([23, 14, 0], [2, 2, 2])
    assert play_out(host)[0].local_seat == 0
    host.link.close()
    assert [one.code for one in held_seats()] == ["K7QM2X"]


@pytest.mark.parametrize(
    ("page", "whole"),
    [(0, True), (1, False)]
    + [pytest.param(page, page != 3, marks=pytest.mark.slow) for page in (2, 3, 4)],
)
def test_a_damaged_room_is_told_of_and_opens(released_room, hosting, player, page, whole):
    with released_room.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(bytes(PAGE))
    room = hosting(reopen=True)
    assert room.status == "running"
    assert ("Партия цела" if whole else "восстановить партию не удалось") in ru(room.warning)
    assert released_room.with_name(f"{FILE}.damaged").exists()
    host = player(room.address)
    assert host.wait_for(Welcome).room == ("Z3XJ4K" if whole else None)
    state = host.wait_for(State) if whole else start_game(host)[0]
    assert (list(state.scores) == [23, 14, 0]) == whole


def test_a_new_room_leaves_the_files_that_were_set_aside(released_room, hosting, player):
    names = [f"{FILE}.damaged", f"{FILE}.damaged-wal", f"{FILE}-2.damaged"]
    for name in names:
        released_room.with_name(name).write_text(name)
    assert player(hosting().address).wait_for(Welcome).room is None
    assert [released_room.with_name(name).read_text() for name in names] == names


def test_the_room_serves_the_page_but_not_to_another_site(hosting):
    def status(**headers):
        with closing(HTTPConnection("127.0.0.1", room.address.port, timeout=60)) as connection:
            connection.request("GET", "/", headers=headers)
            return connection.getresponse().status

    room = hosting()
    assert (status(), status(Host="site.example.org")) == (200, 403)
