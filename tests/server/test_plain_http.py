"""Frames over plain HTTP, and the bound on connections that are not WebSockets."""

import asyncio
import json
from asyncio import FIRST_COMPLETED
from collections import Counter
from urllib.parse import urlsplit

import aiohttp
import pytest

from tests.server.helpers import Poller, Server, TurnedClock, serving, strangers
from zhopa.host import lobby
from zhopa.host.limits import Rate
from zhopa.server import driver, entrance, http_limit, pacing, polling

pytestmark = pytest.mark.slow


@pytest.fixture
def run(tmp_path):
    def run(scenario, **options):
        async def main():
            async with asyncio.timeout(60), serving(tmp_path, **options) as (session, url):
                await scenario(session, url)

        asyncio.run(main())

    return run


async def get(session, url, **headers):
    async with session.get(url, headers=headers) as answer:
        await answer.read()
        return answer.status


def raw(url):
    return asyncio.open_connection("127.0.0.1", urlsplit(url).port)


async def dropped(reader):
    try:
        return await reader.read() == b""
    except ConnectionError:
        return True


def test_a_game_beside_a_websocket_and_through_a_restart(tmp_path):
    async def main(server):
        url = f"http://127.0.0.1:{server.port}"
        async with aiohttp.ClientSession() as session, strangers(server) as connect:
            phone, window = await Poller(session, url).open("Север"), await connect("Юг")
            room = await phone.ask("create", "room", seats=2, letters=3)
            await window.ask("join", "room", code=room["code"])
            dealt = await phone.ask("start", "state")
            server.kill()
            await asyncio.to_thread(server.start)
            assert await phone.post("receive") == 410
            phone = await Poller(session, url).open("Север", token=phone.token, language="ru")
            window = await connect(token=window.token)
            ours, theirs = await asyncio.gather(phone.play(), window.play())
            assert ours["rounds"] == theirs["rounds"]
            states = [frame for frame in phone.heard if frame["type"] == "state"]
            assert states[0]["hand"] == dealt["hand"]
            assert [state["number"] for state in states] == [*range(1, len(states) + 1)]
            assert states[-1]["words"]["verdict"]

    with Server(tmp_path) as server:
        asyncio.run(main(server))


def test_the_last_frames_are_fetched_before_the_connection_is_gone(run):
    async def scenario(session, url):
        first = await Poller(session, url).open("Север")
        await first.ask("create", "room")
        await Poller(session, url).open("Север", token=first.token)
        await first.send("list")
        assert (await first.next("left"))["why"] == "replaced"
        for verb in ("receive", "send", "close"):
            assert await first.post(verb) == await Poller(session, url).post(verb) == 410

    run(scenario)


def test_bad_frames(run):
    async def scenario(session, url):
        phone = await Poller(session, url).open("Север")
        for body in (b"", b"\xff\xfe", b"[]", b'{"type": "chat", "text": "\xff"}'):
            assert await phone.post("send", body) == {}
            assert (await phone.next())["code"] == "bad_frame"
        assert await phone.post("send", b" " * 9000) == 413
        assert (await phone.next())["type"] == "closed"

    run(scenario)


def test_the_limits_are_a_websockets_and_those_refused_take_no_place(run, monkeypatch):
    async def scenario(session, url):
        def poller(address):
            return Poller(session, url, {"X-Forwarded-For": address})

        phone = await poller("192.0.2.1").open("Север")
        refused = [await poller("192.0.2.1").open() for _ in range(5)]
        await poller("192.0.2.2").open("Юг")
        assert {(await one.next())["code"] for one in refused} == {"too_many_connections"}
        ws = await session.ws_connect(f"{url}/ws")
        assert (await (await poller("192.0.2.3").open()).next())["code"] == "server_full"
        await ws.close()
        for _ in range(10):
            await phone.post("send", json.dumps({"type": "ping"}))
        assert (await phone.next())["code"] == "too_fast"

    # A slow machine may never reach the real rate.
    monkeypatch.setattr(lobby, "MESSAGES", Rate(burst=5, each_second=0.001))
    run(scenario, connections=3, connections_per_address=1)


@pytest.mark.parametrize("how", ["closes", "stops polling"])
def test_one_who_has_gone_is_away(run, monkeypatch, how):
    async def scenario(session, url):
        owner, guest = [await Poller(session, url).open(name) for name in ("Север", "Юг")]
        await guest.ask("join", "room", code=(await owner.ask("create", "room"))["code"])
        await owner.next("room")
        if how == "closes":
            assert await guest.post("close") == {}
        else:
            monkeypatch.setattr(polling, "SILENCE", 1)
        assert (await owner.next("room"))["players"][1]["away"]
        assert await guest.post("receive") == 410

    monkeypatch.setattr(polling, "LONG_POLL", 0.05)
    monkeypatch.setattr(entrance, "SWEEP", 0.05)
    run(scenario)


def test_one_who_never_says_hello_is_dismissed(run, monkeypatch):
    async def scenario(session, url):
        silent = await Poller(session, url).open()
        assert (await silent.next())["code"] == "hello_first"
        assert (await silent.next())["type"] == "closed"

    monkeypatch.setattr(driver, "GREETING", 0)
    monkeypatch.setattr(entrance, "SWEEP", 0.05)
    run(scenario)


def test_a_second_poll_sends_the_first_back_empty(run, monkeypatch):
    async def scenario(session, url):
        phone = await Poller(session, url).open("Север")
        polls = [asyncio.create_task(phone.post("receive")) for _ in range(2)]
        [first], [second] = await asyncio.wait(polls, return_when=FIRST_COMPLETED)
        await phone.send("ping")
        assert (first.result(), await second) == ([], [{"type": "pong"}])

    monkeypatch.setattr(polling, "LONG_POLL", 60)
    run(scenario)


def test_idle_connections_give_way_and_busy_ones_do_not(run, monkeypatch):
    async def scenario(session, url):
        ws = await session.ws_connect(f"{url}/ws")
        phones = [await Poller(session, url).open("Север") for _ in range(2)]
        polls = [asyncio.create_task(phone.post("receive")) for phone in phones]
        while await get(session, f"{url}/nothing") != 503:
            pass
        idle = [await raw(url) for _ in range(http_limit.SPARE + 5)]
        assert all([await dropped(reader) for reader, _ in idle[:5]])
        async with aiohttp.ClientSession() as monitor:
            assert await get(monitor, f"{url}/healthz") == 200
            await monitor.ws_connect(f"{url}/ws")
        await ws.send_json({"type": "hello", "protocol": 1})
        assert (await ws.receive_json())["type"] == "welcome"
        assert not any(poll.done() for poll in polls)
        for poll in polls:
            poll.cancel()
        for _, writer in idle:
            writer.close()

    monkeypatch.setattr(polling, "LONG_POLL", 60)
    monkeypatch.setattr(polling, "SILENCE", 60)
    run(scenario, requests=2)


def test_one_address_cannot_take_every_request(run):
    async def scenario(session, url):
        phone = await Poller(session, url).open("Север")
        head = f"POST /http/send HTTP/1.1\r\nHost: x\r\nZhopa-Connection: {phone.secret}\r\n"
        stuck = [await raw(url) for _ in range(2)]
        for _, writer in stuck:
            writer.write(f"{head}X-Forwarded-For: 192.0.2.1\r\nContent-Length: 9\r\n\r\n".encode())
        while await get(session, f"{url}/nothing", **{"X-Forwarded-For": "192.0.2.1"}) != 503:
            pass
        assert await get(session, f"{url}/nothing", **{"X-Forwarded-For": "192.0.2.2"}) == 404
        for _, writer in stuck:
            writer.close()

    run(scenario, connections_per_address=1)


@pytest.mark.parametrize("path", ["rules/differences?language=ru", "metrics", "qr"])
def test_costly_requests_have_a_rate_for_each_address(run, path):
    async def scenario(session, url):
        async def ask(address):
            method, headers = "POST" if path == "qr" else "GET", {"X-Forwarded-For": address}
            async with session.request(method, f"{url}/{path}", data="x", headers=headers) as got:
                return got.status

        burst = pacing.COSTLY_RATE.burst
        statuses = await asyncio.gather(*(ask("192.0.2.1") for _ in range(burst + 20)))
        assert Counter(statuses) == {200: burst, 429: 20}
        assert await ask("192.0.2.2") == 200
        clock.ahead += 1
        assert await ask("192.0.2.1") == 200

    run(scenario, clock=(clock := TurnedClock()))


def test_a_player_is_answered_between_costly_requests(run):
    async def scenario(session, url):
        ws = await session.ws_connect(f"{url}/ws")
        await ws.send_json({"type": "hello", "protocol": 1})
        await ws.receive_json()
        books = [get(session, f"{url}/rules/book?language=ru") for _ in range(50)]
        _, waiting = await asyncio.wait(
            map(asyncio.create_task, books), return_when=FIRST_COMPLETED
        )
        await ws.send_json({"type": "ping"})
        assert await ws.receive_json() == {"type": "pong"}
        assert sum(not one.done() for one in waiting) > 25
        assert set(await asyncio.gather(*waiting)) == {200}

    run(scenario)


def test_a_connection_in_use_outlives_an_idle_one_and_one_that_has_stuck(run, monkeypatch):
    async def scenario(session, url):
        (reader, writer), idle, stuck = [await raw(url) for _ in range(3)]
        ws = await session.ws_connect(f"{url}/ws")
        stuck[1].write(b"POST /qr HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n")
        gone = asyncio.gather(dropped(idle[0]), dropped(stuck[0]))
        while not gone.done():
            writer.write(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
            await reader.readuntil(b"ok\n")
        assert gone.result() == [True, True]
        writer.write(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
        await reader.readuntil(b"ok\n")
        await ws.send_json({"type": "hello", "protocol": 1})
        assert (await ws.receive_json())["type"] == "welcome"
        for one in (writer, idle[1], stuck[1]):
            one.close()

    monkeypatch.setattr(http_limit, "IDLE", 1)
    monkeypatch.setattr(entrance, "SWEEP", 0.05)
    run(scenario)
