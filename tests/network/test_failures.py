"""Each failure is told, and a host that sends nonsense breaks nothing."""

import errno
import json
import re
import socket
import struct
import sys
import threading
from base64 import b64encode
from contextlib import contextmanager, suppress
from hashlib import sha1
from pathlib import Path
from random import Random

import msgspec
import pytest

import zhopa.host
from tests.host.helpers import World
from tests.network.helpers import until
from tests.server.frames import mutated
from zhopa.client import connector
from zhopa.protocol.address import Address
from zhopa.protocol.notices import Error, RoomInfo, State
from zhopa.protocol.requests import Join, Pause, React, Resume, Say
from zhopa.protocol.validation import NoticeReader, ProtocolError
from zhopa.rules.cards import CARDS
from zhopa.system import desktop
from zhopa.text.catalogue import LANGUAGES, Translator
from zhopa.wording.failures import ERRORS, PARTINGS, error_text, left_text

WELCOME = json.dumps({"type": "welcome", "token": "t", "can": [*connector.NEEDS]})


@contextmanager
def impostor(answer):
    """Answers one connection with `answer(request)`, and holds it open."""
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def serve():
            with suppress(OSError), listener.accept()[0] as connection:
                connection.sendall(answer(connection.recv(4096)))
                while connection.recv(4096):
                    pass

        threading.Thread(target=serve, daemon=True).start()
        yield Address("127.0.0.1", listener.getsockname()[1])


def websocket(*frames):
    def answer(request):
        key = re.search(rb"(?i)sec-websocket-key: (\S+)", request)[1]
        accept = b64encode(sha1(key + b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11").digest())
        head = b"HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
        body = b"".join(bytes([0x81, len(frame)]) + frame.encode() for frame in frames)
        return head + b"Sec-WebSocket-Accept: " + accept + b"\r\n\r\n" + body

    return answer


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "key"),
    [
        (lambda _: b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n", "error-not-a-server"),
        (lambda _: b"SSH-2.0-OpenSSH\r\n\r\n", "error-not-a-server"),
        (lambda _: b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n", "error-refused"),
        (websocket('{"type": "error", "code": "wrong_protocol"}'), "error-wrong-protocol"),
        (websocket('{"type": "error", "code": "server_full"}'), "error-server-full"),
        (websocket('{"type": "welcome", "token": "t"}'), "error-host-must-update"),
        (websocket(WELCOME, '{"type": "state"}'), "error-nonsense"),
    ],
)
def test_what_answers_is_told(player, answer, key):
    with impostor(answer) as address:
        assert (one := player(address)).failure() == key
    assert all(Translator(language)(one.link.problem) for language in LANGUAGES)


def test_silence_is_told(player, monkeypatch):
    monkeypatch.setattr(connector, "PATIENCE", 0.2)
    with impostor(lambda _: b"") as address:
        assert player(address).failure() == "error-no-route"


def test_a_closed_port_is_told(player):
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        assert player(Address(*bound.getsockname())).failure() in (
            "error-refused",
            "error-no-route",
        )


@pytest.mark.parametrize(
    ("system", "host", "number", "key"),
    [
        ("macos", "192.168.1.5", errno.EHOSTUNREACH, "error-local-network"),
        ("macos", "192.168.1.5", errno.ENETUNREACH, "error-no-route"),
        ("macos", "127.0.0.1", errno.EHOSTUNREACH, "error-no-route"),
        ("linux", "192.168.1.5", errno.EHOSTUNREACH, "error-no-route"),
    ],
)
def test_a_denial_by_macos_is_not_blamed_on_the_host(
    player, monkeypatch, system, host, number, key
):
    def refuse(*_):
        raise OSError(number, "unreachable")

    monkeypatch.setattr(desktop, "SYSTEM", system)
    monkeypatch.setattr("asyncio.SelectorEventLoop.sock_connect", refuse)  # so nothing is sent
    assert player(Address(host)).failure() == key


def test_a_reset_connection_prints_no_traceback(player, caplog, monkeypatch):
    def reset(*_):
        raise ConnectionResetError

    monkeypatch.setattr(socket.socket, "shutdown", reset)  # as Windows does, and Wine doesn't
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        before = set(threading.enumerate())
        (one := player(Address(*listener.getsockname()))).poll()
        (link,) = [new for new in set(threading.enumerate()) - before if new.name == "link"]
        with listener.accept()[0] as connection:
            connection.sendall(websocket()(connection.recv(4096)))
            connection.recv(4096)
            abruptly = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abruptly)
        assert one.failure() == "error-hung-up"
    link.join(60)
    assert caplog.text == ""


def test_a_port_that_hangs_up_is_not_blamed_on_the_network(player):
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def hang_up():
            with suppress(OSError):
                while True:
                    listener.accept()[0].close()

        threading.Thread(target=hang_up, daemon=True).start()
        assert player(Address(*listener.getsockname())).failure() == "error-hung-up"


@pytest.mark.parametrize(
    ("host", "key"), [("k7qm2x", "error-code-alone"), ("host.invalid", "error-no-such-host")]
)
def test_a_code_that_is_typed_for_an_address_is_told_from_a_typo(player, monkeypatch, host, key):
    def not_found(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "not found")

    monkeypatch.setattr(socket, "getaddrinfo", not_found)
    assert player(Address(host)).failure() == key


@pytest.mark.slow
def test_a_server_without_tls_is_told(server, player):
    assert player(Address("127.0.0.1", server.port, secure=True)).failure() == "error-no-tls"


def test_what_is_unknown_or_unreadable_is_passed_over(player):
    frames = (WELCOME, "[", '{"type": "weather"}', '{"type": "error", "code": "{$x}"}')
    with impostor(websocket(*frames)) as address:
        one = player(address)
        until(lambda: len(one.heard) == 2, one)
    assert (one.link.status, one.heard[1]) == ("online", Error("unknown"))


def test_every_code_that_the_host_sends_is_worded_and_documented():
    source = "".join(path.read_text("utf-8") for path in Path(zhopa.host.__path__[0]).glob("*.py"))
    assert set(re.findall(r'(?:Refused|Error)\("(\w+)"', source)) == set(ERRORS)
    page = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text("utf-8")
    assert all(f"`{code}`" in page for code in (*ERRORS, *PARTINGS))
    for language in LANGUAGES:
        texts = [*map(error_text, (*ERRORS, "new")), *map(left_text, PARTINGS)]
        assert len(set(map(Translator(language), texts))) == len(texts)


def conversation(seed, mode):
    world = World(seed)
    players = world.game(2, mode=mode, seats=4, letters=3)
    watcher = world.visit()
    watcher.send(Join(players[0].room.code, watch=True))
    for request in (Say("ну"), React("👍"), Pause(), Resume()):
        players[1].send(request)
    world.wait(30)
    world.play(players)
    return [[msgspec.json.encode(n).decode() for n in one.heard] for one in (players[0], watcher)]


@pytest.mark.parametrize("mode", ["classic", "blitz", "team"])
def test_all_that_our_own_host_says_is_believed(mode):
    for frames in conversation(1, mode):
        reader = NoticeReader()
        for frame in frames:
            assert json.loads(msgspec.json.encode(reader.read(frame))) == json.loads(frame)


@pytest.mark.parametrize("tries", [5, pytest.param(100, marks=pytest.mark.slow)])
def test_what_passes_of_spoiled_frames_can_be_drawn(tries):
    random, passed = Random(tries), 0
    frames = conversation(2, "blitz")[0]
    first_room = next(frame for frame in frames if '"playing"' in frame)
    for frame in frames * tries:
        reader = NoticeReader()
        seats = len(reader.read(first_room).players)
        with suppress(ProtocolError):
            notice = reader.read(json.dumps(mutated(json.loads(frame), random)))
            if isinstance(notice, State):
                passed += 1
                assert len(notice.counts) == len(notice.scores) == len(notice.letters) == seats
                assert {notice.top, *notice.hand, *notice.under} <= set(CARDS)
                assert {notice.dealer, *(e.seat for e in notice.events)} <= set(range(seats))
            elif isinstance(notice, RoomInfo):
                assert all(
                    len(one.name) <= 20 and "\0" not in one.name for one in notice.players if one
                )
    assert passed
