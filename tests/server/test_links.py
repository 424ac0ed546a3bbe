"""Who is told which link to the page, and which browsers a room at home lets in."""

import asyncio
import os
import subprocess
import sys

import aiohttp
import click
import pytest

from tests.server.helpers import Poller, Server, serving
from zhopa.art.qr import qr_code
from zhopa.cli.server import server as command

HOSTS = ("192.0.2.5", "198.51.100.7")  # only ever written into links
PUBLIC = "https://cards.example.org/zhopa/"


def headers_of(host, origin):
    return {"Host": host} | ({"Origin": origin} if origin else {})


@pytest.mark.parametrize(
    ("headers", "told"),
    [
        ({}, True),
        (headers_of("localhost:7", "http://localhost:7"), True),
        ({"X-Forwarded-For": "192.0.2.9"}, False),
        ({"X-Forwarded-For": "127.0.0.1"}, False),
        ({"Forwarded": "for=192.0.2.9"}, False),
        ({"Origin": "https://cards.example.org"}, False),
        (headers_of("site.example.org", "http://site.example.org"), False),
    ],
)
@pytest.mark.parametrize("public", [None, PUBLIC])
def test_only_one_who_sits_at_the_machine_learns_its_addresses(tmp_path, headers, told, public):
    async def main():
        async with serving(tmp_path, hosts=HOSTS, public=public) as (session, url):
            own = [url.replace("127.0.0.1", host) + "/" for host in HOSTS if told]
            phone = await Poller(session, url, headers).open("Север")
            ws = await session.ws_connect(f"{url}/ws", headers=headers)
            await ws.send_json({"type": "hello", "protocol": 1})
            for welcome in (phone.welcome, await ws.receive_json()):
                assert welcome.get("links", []) == ([public] if public else own)

    asyncio.run(main())


@pytest.mark.parametrize(
    ("host", "origin", "page", "socket"),
    [
        ("192.168.1.5:10101", "http://192.168.1.5:10101", True, True),
        ("[fd00::1]:10101", "http://[fd00::1]:10101", True, True),
        ("Papa-PC:10101", "http://papa-pc:10101", True, True),
        ("papa.local.:10101", "http://papa.local.:10101", True, True),
        ("home.example.org:10101", None, False, True),  # a window, by a dynamic name
        ("site.example.org:10101", "http://site.example.org:10101", False, False),
        ("1.2.3.4.example.org", "http://1.2.3.4.example.org", False, False),
        ("192.168.1.5:10101", "https://site.example.org", False, False),
        ("192.168.1.5:10101", "http://192.168.1.5:8080", False, False),
        ("192.168.1.5:10101", "null", False, False),
    ],
)
def test_a_room_at_home_takes_a_browser_only_from_its_own_page(
    tmp_path, host, origin, page, socket
):
    async def main():
        headers = headers_of(host, origin)
        async with serving(tmp_path, at_home=True) as (session, url):
            assert (await Poller(session, url, headers).post("open") != 403) == page
            async with session.get(f"{url}/metrics", headers=headers) as answer:
                assert answer.status == (200 if page else 403)
            if socket:
                await session.ws_connect(f"{url}/ws", headers=headers)
            else:
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await session.ws_connect(f"{url}/ws", headers=headers)

    asyncio.run(main())


def public_url(text):
    return command.make_context("server", ["--public-url", text]).params["public_url"]


def test_a_public_url_ends_in_one_slash():
    assert public_url(PUBLIC) == public_url(PUBLIC[:-1]) == PUBLIC
    assert public_url("HTTP://[fd00::1]:8080") == "http://[fd00::1]:8080/"


@pytest.mark.parametrize(
    "text",
    [
        *("", "example.org", "wss://example.org", "https://", "https://[", "https://a b"),
        *(PUBLIC + tail for tail in ("#K7QM2X", "?a=1", "ws", "a" * 200, "\n", "<b>")),
        *("https://me:secret@example.org", "https://example.org:0", "https://example.org,"),
    ],
)
def test_what_is_no_public_url(text):
    with pytest.raises(click.BadParameter):
        public_url(text)


def test_the_link_is_the_second_line_and_a_pipe_gets_no_picture(tmp_path):
    with Server(tmp_path) as server:
        server.process.terminate()
        [line] = server.process.stdout.read().decode(errors="replace").splitlines()
    assert line.endswith(f" http://127.0.0.1:{server.port}/")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such terminals")
def test_a_terminal_gets_the_link_as_a_qr_code(tmp_path):
    expected = [list(row) for row in qr_code(PUBLIC).matrix_iter(border=4)]
    ours, theirs = os.openpty()
    flags = ["--host", "127.0.0.1", "--port", "0", "--data", tmp_path, "--public-url", PUBLIC]
    run = [sys.executable, "-X", "utf8", "-m", "zhopa", "server", *flags]
    with subprocess.Popen(run, stdout=theirs) as process, open(ours, encoding="utf-8") as screen:
        os.close(theirs)
        try:
            lines = [screen.readline() for _ in range(2 + (len(expected) + 1) // 2)]
        finally:
            process.kill()
    assert lines[1].endswith(f" {PUBLIC}\n")
    rows = [click.unstyle(line).rstrip("\n") for line in lines[2:]]
    dark = [[cell in half for cell in row] for row in rows for half in (" ▄", " ▀")]
    assert dark[: len(expected)] == expected
