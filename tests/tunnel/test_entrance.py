"""What one who comes through the tunnel can reach, and cannot spoil."""

import asyncio
import json
from urllib.parse import urlsplit

import pytest

from tests.server.helpers import Poller
from tests.tunnel.helpers import run
from zhopa.host.limits import WRONG_CODES
from zhopa.server import outside, polling

pytestmark = pytest.mark.slow
AS_IF_AT_HOME = {"X-Forwarded-For": "127.0.0.1", "Host": "localhost", "Origin": "http://localhost"}


def test_a_windows_tunnel_leads_to_its_room_and_nowhere_else(tmp_path, service):
    async def scenario(laptop):
        (owner, code), (neighbour, other) = await laptop.room(), await laptop.room()
        link = (await laptop.open(service("sish"), room=code)).link
        assert await laptop.status(f"{link}metrics", **AS_IF_AT_HOME) == 404
        by_http = await Poller(laptop.session, link[:-1], AS_IF_AT_HOME).open("Юг")
        for guest in (await laptop.guest(link, headers=AS_IF_AT_HOME), by_http):
            assert guest.welcome["links"] == [link]
            for request in ("list", "create"):
                assert (await guest.ask(request, "error"))["code"] == "by_invitation"
            for request in ("look", "join"):
                assert (await guest.ask(request, "error", code=other))["code"] == "no_such_room"
        assert "room" not in (await laptop.guest(link, token=neighbour.token)).welcome
        await by_http.ask("join", "room", code=code)
        assert [one.get("outside") for one in (await owner.next("room"))["players"]] == [None, True]

    run(tmp_path, scenario, at_home=True, hosts=["192.168.1.5"])


def test_a_servers_tunnel_leads_to_all_but_the_metrics(tmp_path, service):
    async def scenario(laptop):
        _, code = await laptop.room()
        link = (await laptop.open(service("sish"))).link
        assert await laptop.status(f"{link}metrics") == 404
        guests = [
            await laptop.guest(link, headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in (1, 2)
        ]
        assert [one["code"] for one in (await guests[0].ask("list", "rooms"))["rooms"]] == [code]
        assert (await guests[0].ask("create", "room"))["type"] == "room"
        assert (await guests[1].ask("create", "room"))["code"] == "too_many_rooms"
        assert (await laptop.room())[1]

    run(tmp_path, scenario, rooms_per_address=1)


def test_a_guesser_locks_out_nobody_at_home_and_nobody_who_is_seated(tmp_path, service):
    async def scenario(laptop):
        _, code = await laptop.room(seats=4)
        link = (await laptop.open(service("sish"), room=code)).link
        seated, guesser = await laptop.guest(link), await laptop.guest(link)
        await seated.ask("join", "room", code=code)
        for _ in range(2 * int(WRONG_CODES.burst)):
            await guesser.send("look", code="K7QM2X")
        await guesser.send("join", code=code)
        answers = [await guesser.next("room") for _ in range(2 * int(WRONG_CODES.burst) + 1)]
        assert answers[-1]["code"] == "too_many_codes"
        back = await laptop.guest(link, token=seated.token)
        assert (await back.next("room"))["seat"] == 1
        assert (await (await laptop.guest()).ask("join", "room", code=code))["seat"] == 2

    run(tmp_path, scenario)


def test_a_crowd_of_strangers_gives_way(tmp_path, service, monkeypatch):
    async def scenario(laptop):
        _, code = await laptop.room(seats=4)
        link = (await laptop.open(service("sish"), room=code)).link
        seated, phone = await laptop.guest(link), await Poller(laptop.session, link[:-1]).open("Юг")
        for one in (seated, phone):
            await one.ask("join", "room", code=code)
        await phone.ask("ping", "pong")
        poll = asyncio.create_task(phone.post("receive"))

        crowd = [await laptop.guest(link) for _ in range(15)]
        stuck = [await asyncio.open_connection("127.0.0.1", urlsplit(link).port) for _ in range(15)]
        for _, writer in stuck:
            writer.write(b"POST /qr HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n")
        assert {(await one.next())["code"] for one in crowd[:10]} == {"server_full"}
        assert [await reader.read() for reader, _ in stuck[:5]] == [b""] * 5

        await seated.send("chat", text="Я тут")
        assert "Я тут" in json.dumps(await poll, ensure_ascii=False)
        assert (await laptop.guest(link, token=seated.token)).welcome["room"] == code
        assert await laptop.status(link) == 200
        assert (await (await laptop.guest()).ask("join", "room", code=code))["seat"] == 3
        for _, writer in stuck:
            writer.close()

    monkeypatch.setattr(outside, "STRANGERS", 5)
    monkeypatch.setattr(polling, "LONG_POLL", 60)
    run(tmp_path, scenario, connections=2, connections_per_address=1)


def test_the_proof_does_not_wait_behind_strangers(tmp_path, service, monkeypatch):
    async def scenario(laptop):
        link = (await laptop.open(service("sish"))).link
        assert link
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(laptop.status(link, **{outside.OWN: "a guess"}), 0.3)

    monkeypatch.setattr(outside, "GAP", 3600)
    run(tmp_path, scenario)


def test_a_burst_of_frames_leaves_turns_to_the_others(tmp_path, service):
    async def scenario(laptop):
        link, refusals = (await laptop.open(service("sish"))).link, laptop.driver.refusals
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(link).port)
        writer.write(
            b"GET /ws HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
            b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %b==\r\n\r\n" % (b"A" * 22)
        )
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"\x81\x81\0\0\0\0?" * 150)
        seen = set()
        while refusals["bad_frame"] < 150:
            seen.add(refusals["bad_frame"])
            await asyncio.sleep(0)
        assert len(seen) > 30
        writer.close()

    run(tmp_path, scenario)


def test_nonsense_ends_only_its_own_connection(tmp_path, service):
    async def scenario(laptop):
        link = (await laptop.open(service("sish"))).link
        guest = await laptop.guest(link)
        for junk in (b"\x16\x03\x01\xff" * 99, b"GET http://[ HTTP/1.1\r\n\r\n", b"G" * 99_999):
            reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(link).port)
            writer.write(junk)
            await asyncio.gather(reader.read(), return_exceptions=True)
            writer.close()
        assert (await guest.ask("ping", "pong"))["type"] == "pong"

    run(tmp_path, scenario)
