"""What the operator has: `zhopa admin`, `--no-list` and the log."""

import asyncio
import json
import re
import socket
import sqlite3
import sys
import urllib.error
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.network.helpers import until
from tests.server.helpers import PATIENCE, Server, start_game, strangers
from zhopa.cli import zhopa
from zhopa.client.discovery import Search
from zhopa.server import store
from zhopa.server.admin import CALLERS, FILE

pytestmark = pytest.mark.slow


def admin(folder, *arguments, language="en"):
    command = ["admin", *arguments, "--data", str(folder)]
    result = CliRunner().invoke(zhopa, command, env={"LANGUAGE": language}, catch_exceptions=False)
    return result.exit_code, result.output


def table(folder, **how):
    status, output = admin(folder, "rooms", **how)
    assert status == 0
    return [re.split("  +", line) for line in output.splitlines()]


def code_of(player):
    return next(frame["code"] for frame in player.heard if frame["type"] == "room")


def test_rooms_are_listed_and_one_is_closed_for_good(tmp_path):
    async def main(server):
        assert admin(server.data, "rooms") == (0, "There are no rooms.\n")
        async with strangers(server) as connect:
            players = await start_game(connect, seats=3, private=True)
            await players[1].next("state")
            code, name = code_of(players[0]), "\x1b]0;x\x07\r\n\u202e\x9b{ $code }"
            other = (await (await connect()).ask("create", "room", name=name))["code"]
            assert table(server.data)[1:] == [
                [code, "playing", "Classic", "2/3", "2", "0", "0", "private", "Кухня"],
                [other, "waiting", "Classic", "1/4", "1", "0", "0", "public", "]0;x { $code }"],
            ]
            assert table(server.data, language="ru")[1][1::6] == ["играют", "по коду"]

            closed = admin(server.data, "close", code.lower())
            assert closed == (0, f"Room {code} is closed: Кухня\n")
            for player in players:
                assert await player.next("left") == {"type": "left", "why": "closed"}
            server.kill()
            server.start()
            assert [row[0] for row in table(server.data)[1:]] == [other]

    with Server(tmp_path) as server:
        asyncio.run(main(server))
    assert admin(server.data, "rooms")[1].startswith("Error: No server is running"), "it was killed"


@pytest.mark.parametrize("code", ["AAAAAA", "", "нет", "\x1b[2J", "\udcff"])
def test_a_wrong_code(server, code):
    status, output = admin(server.data, "close", code)
    assert (status, "There is no room with the code" in output) == (1, True)
    assert output.rstrip("\n").isprintable()


@pytest.mark.parametrize("content", [None, b"", b"\xff", b'{"port": 70000, "secret": ""}'])
def test_no_server(tmp_path, content):
    if content is not None:
        (tmp_path / FILE).write_bytes(content)
    status, output = admin(tmp_path, "rooms")
    assert (status, f"No server is running with the folder {tmp_path}." in output) == (1, True)


def test_a_server_that_does_not_answer(tmp_path, monkeypatch):
    monkeypatch.setattr("zhopa.server.admin.PATIENCE", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        (tmp_path / FILE).write_text(json.dumps({"port": mute.getsockname()[1], "secret": "x"}))
        status, output = admin(tmp_path, "rooms")
    assert (status, "does not answer" in output) == (1, True)


def test_no_permission(server, monkeypatch):
    def refuse(path):  # the tests may run as root, whom no mode stops
        raise PermissionError(13, "Permission denied", path)

    if sys.platform != "win32":
        assert (server.data / FILE).stat().st_mode & 0o777 == 0o600
    monkeypatch.setattr(Path, "read_bytes", refuse)
    status, output = admin(server.data, "rooms")
    assert (status, "You may not read" in output) == (1, True)


def test_nothing_is_done_or_told_without_the_secret(server):
    access = json.loads((server.data / FILE).read_bytes())
    address = "127.0.0.1", access["port"]

    async def main():
        async with strangers(server) as connect:
            code = (await (await connect()).ask("create", "room"))["code"]
            wrong = ("", "я", None, access["secret"][:-1])
            lines = [json.dumps({"secret": one, "close": code}).encode() for one in wrong]
            for line in (*lines, b"GET / HTTP/1.1", b"\xff", b"[" * 100_000):
                with socket.create_connection(address, PATIENCE) as link, suppress(ConnectionError):
                    link.sendall(line + b"\n")
                    assert link.recv(1) == b""
            with ExitStack() as idle:
                for _ in range(2 * CALLERS):
                    idle.enter_context(socket.create_connection(address))
                assert code in [row[0] for row in table(server.data)]

    asyncio.run(main())
    with pytest.raises(urllib.error.HTTPError, match="404") as refusal:
        server.get(f"/{FILE}")
    refusal.value.close()
    assert "Traceback" not in server.log.read_text("utf-8")


def test_a_close_that_cannot_be_stored_says_so(server):
    async def main():
        async with strangers(server) as connect:
            owner = await connect()
            code = (await owner.ask("create", "room"))["code"]
            with closing(sqlite3.connect(server.data / store.FILE)) as db:
                db.execute("BEGIN IMMEDIATE")
                status, output = admin(server.data, "close", code)
            assert (status, "cannot write to its disk" in output) == (1, True)
            assert (await owner.next("left"))["why"] == "closed"

    asyncio.run(main())


def test_no_list_hides_new_and_restored_rooms_from_the_list_and_the_search(tmp_path):
    def found(server):
        with closing(Search()) as search:
            rooms = [one for _ in range(10) for one in search.poll(0.1)]
        return {one.room.code for one in rooms if one.address.port == server.port}

    async def main(server):
        async with strangers(server) as connect:
            owner = await connect()
            code = (await owner.ask("create", "room"))["code"]
            assert until(lambda: found(server)) == {code}
            server.kill()
            server.flags += ("--no-list",)
            server.start()
            assert (await (await connect(token=owner.token)).next("room"))["private"]
            assert (await (await connect()).ask("create", "room", private=False))["private"]
            guest = await connect()
            assert (await guest.ask("list", "rooms"))["rooms"] == []
            assert found(server) == set()
            assert (await guest.ask("join", "room", code=code))["seat"] == 1

    with Server(tmp_path, "--announce") as server:
        asyncio.run(main(server))


def test_the_log_follows_a_room_and_holds_nothing_of_its_people(tmp_path):
    async def main(server):
        async with strangers(server) as connect:
            players = await start_game(connect, seats=3)
            await players[0].send("chat", text="привет")
            await asyncio.gather(*(player.play() for player in players))
            admin(server.data, "close", code := code_of(players[0]))
            return code

    with Server(tmp_path) as server:
        code = asyncio.run(main(server))
    assert [line.split(" INFO ")[1] for line in server.log.read_text("utf-8").splitlines()] == [
        f"listening on port {server.port}; rooms restored: 0",
        f"room {code} made: mode=classic seats=3 people=1 spectators=0",
        f"room {code} started: mode=classic seats=3 people=2 spectators=0",
        f"room {code} finished: mode=classic seats=3 people=2 spectators=0",
        f"room {code} closed (by the operator): mode=classic seats=3 people=2 spectators=0",
    ]
