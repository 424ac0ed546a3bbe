"""More sockets than Windows' `select` takes."""

import asyncio
import select
import socket
import sys
from contextlib import ExitStack
from selectors import EVENT_READ, EVENT_WRITE

import pytest

from tests.server.helpers import PATIENCE, Poller, serving
from zhopa.server import http_limit
from zhopa.server import serving as starting
from zhopa.server.serving import event_loop


def narrow_select(monkeypatch, most):
    """Some builds for Windows, such as conda's, take more than python.org's 512."""

    def narrow(*lists, whole=select.select):
        if max(map(len, lists[:3])) > most:
            raise ValueError("too many file descriptors in select()")
        return whole(*lists)

    monkeypatch.setattr(select, "select", narrow)


def test_every_socket_is_watched_and_select_never_gets_too_many(monkeypatch):
    narrow_select(monkeypatch, 4)
    monkeypatch.setattr(starting, "BATCH", 4)
    with ExitStack() as stack, starting.BatchingSelector() as watcher:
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


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows' server uses select")
def test_the_server_answers_through_a_crowd_of_sockets(tmp_path, monkeypatch):
    narrow_select(monkeypatch, 512)
    monkeypatch.setattr(http_limit, "IDLE", 600)

    async def crowd():
        async with serving(tmp_path, requests=1000) as (session, url):
            port = int(url.rpartition(":")[2])
            # Both ends of each are in this loop, which makes 600 sockets.
            connecting = [asyncio.open_connection("127.0.0.1", port) for _ in range(300)]
            silent = []
            for batch in range(0, 300, 50):
                silent += await asyncio.gather(*connecting[batch : batch + 50])
            assert (await Poller(session, url).open("Север")).token
            for reader, writer in (silent[0], silent[-1]):
                writer.write(b"GET /healthz HTTP/1.0\r\n\r\n")
                assert (await reader.read()).endswith(b"ok\n")
            for _, writer in silent:
                writer.close()

    with asyncio.Runner(loop_factory=event_loop) as runner:
        runner.run(asyncio.wait_for(crowd(), 2 * PATIENCE))
