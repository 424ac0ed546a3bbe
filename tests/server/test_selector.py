"""More sockets than Windows' `select` takes."""

import asyncio
import select
import socket
import sys
from contextlib import ExitStack
from selectors import EVENT_READ, EVENT_WRITE

import pytest

from tests.server.helpers import PATIENCE, Server, start_game, strangers
from zhopa.server import selector


def test_every_socket_is_watched_and_select_never_gets_too_many(monkeypatch):
    def narrow(*lists, whole=select.select):
        assert max(map(len, lists[:3])) <= 4
        return whole(*lists)

    monkeypatch.setattr(selector, "BATCH", 4)
    monkeypatch.setattr(select, "select", narrow)
    with ExitStack() as stack, selector.BatchingSelector() as watcher:
        pairs = [list(map(stack.enter_context, socket.socketpair())) for _ in range(9)]
        for number, (near, _) in enumerate(pairs):
            watcher.register(near, EVENT_READ, number)
        assert watcher.select(None) == []

        for number in (0, 4, 8):
            pairs[number][1].send(b"x")
            assert select.select([pairs[number][0]], [], [], PATIENCE)[0]
        for number in (3, 8):
            watcher.modify(pairs[number][0], EVENT_READ | EVENT_WRITE, number)
        ready = {key.data: events for key, events in watcher.select(0)}
        assert ready == {0: EVENT_READ, 3: EVENT_WRITE, 4: EVENT_READ, 8: EVENT_READ | EVENT_WRITE}


UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows' server uses select")
def test_a_game_goes_on_through_a_crowd_of_sockets(tmp_path):
    async def play(server, stack):
        def come(request):
            address = "127.0.0.1", server.port
            one = stack.enter_context(socket.create_connection(address, PATIENCE))
            one.sendall(request)
            return one

        async with strangers(server) as connect:
            (player,) = await start_game(connect, people=1, seats=2)
            # Those beyond the limit are told so, and their sockets stay while they don't answer.
            for one in [come(UPGRADE) for _ in range(390)]:
                assert b" 101 " in one.recv(4096)
            for request in (UPGRADE, b"", b"GET / HT", UPGRADE) * 150:
                come(request)
            assert server.get("/healthz") == "ok\n"
            moves = 0
            while moves < 3:
                state = await player.next("state")
                moves += bool(state["legal"])
                await player.answer(state)

    with Server(tmp_path) as server, ExitStack() as stack:
        asyncio.run(play(server, stack))
        assert server.process.poll() is None
    assert b"Traceback" not in server.log.read_bytes()
