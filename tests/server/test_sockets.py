"""The server as a stranger's client meets it."""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from ipaddress import ip_network
from random import Random

import aiohttp
import msgspec
import pytest

from tests.server.frames import bad_frames
from tests.server.helpers import Server, start_game, strangers
from tests.words import en
from zhopa.records.record import Record
from zhopa.records.replay import replay, steps
from zhopa.rules.cards import CARDS, cards_in
from zhopa.server.peers import peer_address


def run(server, scenario):
    async def main():
        async with strangers(server) as connect:
            return await scenario(connect)

    return asyncio.run(main())


def metric(server, name):
    return float(re.search(rf"^{name} (.+)$", server.get("/metrics"), re.M)[1])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "people", "seats"), [("classic", 2, 3), ("blitz", 2, 2), ("team", 4, 4)]
)
def test_a_whole_game_in_which_no_seat_learns_a_hidden_card(server, mode, people, seats):
    async def scenario(connect):
        players = await start_game(connect, people, mode=mode, seats=seats, turn_seconds=60)
        return players, await asyncio.gather(*(player.play() for player in players))

    players, records = run(server, scenario)
    record = msgspec.convert(records[0], Record)
    assert replay(record).finished
    known = {}  # for each number while a round runs, the cards that each seat may know
    for number, game in enumerate(steps(record), 1):
        laid = {event.value for event in game.round.events if event.kind in ("open", "play")}
        if game.round.turn is not None:
            known[number] = [laid | set(cards_in(hand)) for hand in game.round.hands]
    for seat, player in enumerate(players):
        assert [f["number"] for f in player.heard if f["type"] == "state"] == [
            *range(1, number + 1)
        ]
        allowed = set()
        for frame in player.heard[1:]:
            assert frame["type"] != "error"
            if frame["type"] == "state":
                allowed = known[frame["number"]][seat] if frame["number"] in known else None
            text = json.dumps(frame)
            named = {CARDS[card] for card in re.findall(r"\b(?:10|[6-9JQKA])[SHDC]\b", text)}
            assert allowed is None or named <= allowed
            assert not any(other.token in text for other in players)
        assert player.token not in server.log.read_text("utf-8")
    assert metric(server, "zhopa_moves_total") > 0


@pytest.mark.slow
def test_the_client_in_the_manual_plays_a_game(server, request):
    page = (request.config.rootpath / "docs" / "protocol.md").read_text("utf-8")
    script = re.search(r"```python\n(.*?)```", page, re.S)[1]
    command = [sys.executable, "-c", script, f"ws://127.0.0.1:{server.port}/ws"]
    assert subprocess.check_output(command, timeout=120).strip().endswith(b" rounds")


def test_greetings(server):
    async def scenario(connect):
        early = await connect(None)
        assert (await early.ask("list", "rooms"))["code"] == "hello_first"
        refusal = await early.ask("hello", "welcome", protocol=2, name={"first": "Юг"})
        assert refusal["code"] == "wrong_protocol"
        assert (await early.next())["type"] == "closed"
        later = await connect(None)
        assert (await later.ask("hello", "welcome", protocol=1, name="Юг", hat=1))["token"]

    run(server, scenario)
    assert server.get("/healthz") == "ok\n"


def test_a_null_is_a_field_left_out_and_a_token_needs_no_name(server):
    async def scenario(connect):
        one, back = await connect(), await connect(None)
        room = await one.ask("create", "room", turn_seconds=None, private=None)
        assert room["turn_seconds"] == 5
        assert (await one.ask("chat", "chat", text=None))["code"] == "bad_frame"
        assert await back.ask("hello", "room", protocol=1, token=one.token) == room

    run(server, scenario)


def test_what_is_no_client_leaves_nothing_in_the_log(server):
    handshake = (
        b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
        b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
        b"Sec-WebSocket-Protocol: chat\r\n\r\n"
    )
    before = server.log.read_text("utf-8")
    for junk in (b"GET /\x00 HTTP/1.1\r\n\r\n", *[handshake] * 20):
        with socket.create_connection(("127.0.0.1", server.port)) as passer:
            passer.sendall(junk)
    assert server.get("/healthz") == "ok\n"
    assert server.log.read_text("utf-8") == before


@pytest.mark.parametrize("count", [600, pytest.param(20_000, marks=pytest.mark.slow)])
def test_each_bad_frame_is_answered_and_harms_nobody(server, count):
    async def scenario(connect):
        frames = bad_frames(Random(count))
        for batch in range(count // 100):
            one = (await start_game(connect, 1, seats=4))[0] if batch % 2 else await connect()
            for _ in range(100):
                frame = next(frames)
                await (one.ws.send_bytes if isinstance(frame, bytes) else one.ws.send_str)(frame)
                assert (await one.ws.receive(30)).type is aiohttp.WSMsgType.TEXT, frame
            await one.ws.close()

    run(server, scenario)
    assert metric(server, "zhopa_broken_rooms_total") == 0
    assert "Traceback" not in server.log.read_text("utf-8")


def test_a_frame_that_is_too_long_or_not_text_closes_its_connection(server):
    async def scenario(connect):
        for frame in (b" " * 9000, b"\xff\xfe"):
            one = await connect()
            await one.ws.send_frame(frame, aiohttp.WSMsgType.TEXT)
            assert (await one.next())["type"] == "closed"
        (one,) = await start_game(connect, 1, seats=2)
        assert (await one.ask("chat", "chat", text="😈" * 300))["text"] == "😈" * 300

    run(server, scenario)


@pytest.mark.slow
def test_a_reader_that_stalls_is_dropped_and_holds_up_nobody(tmp_path):
    async def scenario(connect):
        stalled, other = await start_game(connect)
        stalled.ws._conn.transport.pause_reading()
        makers = await asyncio.gather(*(connect() for _ in range(500)))
        await asyncio.gather(*(one.ask("create", "room", name="Я" * 40) for one in makers))
        with suppress(ConnectionError):
            for _ in range(190):
                await stalled.send("list")
        while not (await other.next("room"))["players"][0].get("away"):
            pass
        stalled.ws._conn.transport.abort()
        players = await start_game(connect)
        assert all(await asyncio.gather(*(player.play() for player in players)))

    with Server(tmp_path) as server:
        run(server, scenario)


@pytest.mark.slow
def test_limits_by_address_behind_a_trusted_proxy(tmp_path, monkeypatch):
    async def scenario(connect):
        assert (await connect(forwarded="192.0.2.1")).token
        refused = await connect(None, forwarded="192.0.2.7, 192.0.2.1")
        assert (await refused.next())["code"] == "too_many_connections"
        assert (await refused.next())["type"] == "closed"
        assert (await connect(forwarded="192.0.2.2")).token

    monkeypatch.setenv("ZHOPA_TRUSTED_PROXY", "127.0.0.1 ::1")
    with Server(tmp_path, "--max-connections-per-address", "1") as server:
        run(server, scenario)


@pytest.mark.parametrize(
    ("remote", "forwarded", "address"),
    [
        ("::ffff:127.0.0.1", ["192.0.2.1"], None),
        ("192.0.2.9", ["127.0.0.1"], "192.0.2.9"),
        ("10.0.0.1", ["127.0.0.1", "192.0.2.1, 10.0.0.2"], "192.0.2.1"),
        ("10.0.0.1", ["nonsense"], "unknown"),
        ("2001:db8::5", [], "2001:db8::/64"),
    ],
)
def test_only_a_trusted_proxy_is_believed(remote, forwarded, address):
    assert peer_address(remote, forwarded, [ip_network("10.0.0.0/8")]) == address


@pytest.mark.slow
def test_a_port_in_use_is_told_of_and_no_pygame_is_imported(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-X", "importtime", "-m", "zhopa", "server", "--port", port]
        env = os.environ | {"LANGUAGE": "en"}
        ended = subprocess.run(command, env=env, capture_output=True, text=True, errors="replace")
    assert ended.returncode == 1
    # Not always last: under Wine the times of the imports come through a buffer of their own.
    assert en("server-port-in-use", port=port) in ended.stderr
    assert "aiohttp" in ended.stderr
    assert "pygame" not in ended.stderr
    assert "Traceback" not in ended.stderr
