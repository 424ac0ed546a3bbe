"""Bounds the connections that are not WebSockets, which the lobby never sees."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass

from aiohttp import web
from aiohttp.typedefs import Handler

from zhopa.server.peers import Peers

IDLE = 30.0  # seconds in which a connection neither began a request nor got on with an answer
SWEEP = 5.0
SPARE = 32  # connections beyond the limit, so that /healthz and a new WebSocket always get in


@dataclass(slots=True)
class _Activity:
    since: float
    busy: bool = False
    unsent: int = 0


class HttpLimit:
    """At most `most` requests are answered at once. Idle connections give way to new ones."""

    def __init__(self, most: int, per_address: int, peers: Peers) -> None:
        self._most, self._per_address, self._peers = most, per_address, peers
        self._connections: dict[web.RequestHandler, _Activity] = {}  # the longest idle first
        self._busy: Counter[str | None] = Counter()

    def admit(self, connection: web.RequestHandler) -> web.RequestHandler:
        """For each connection as it is accepted."""
        if len(self._connections) >= self._most + SPARE:
            self._make_room()
        self._connections[connection] = _Activity(time.monotonic())
        return connection

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        connection = request.protocol
        self._connections.pop(connection, None)
        try:
            if request.path in ("/ws", "/healthz"):
                return await handler(request)
            self._connections[connection] = _Activity(time.monotonic(), busy=True)
            return await self._answer(request, handler)
        finally:
            self._connections.pop(connection, None)
            if connection.transport:
                self._connections[connection] = _Activity(time.monotonic())

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(SWEEP)
            now = time.monotonic()
            for connection, activity in list(self._connections.items()):
                transport = connection.transport
                if transport and (unsent := transport.get_write_buffer_size()) != activity.unsent:
                    activity.since, activity.unsent = now, unsent
                if now - activity.since > (IDLE if transport else SWEEP):
                    self._drop(connection)

    async def _answer(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        address = self._peers.address(request)
        crowding = address is not None and self._busy[address] >= self._per_address
        if crowding or self._busy.total() >= self._most:
            refusal = web.Response(status=503, text="too many requests\n")
            refusal.force_close()
            return refusal
        self._busy[address] += 1
        try:
            response = await handler(request)
            await response.prepare(request)
            await response.write_eof()  # a slow download is busy, not idle
        finally:
            self._busy[address] -= 1
            if not self._busy[address]:
                del self._busy[address]
        return response

    def _make_room(self) -> None:
        """One that has closed already, or else the longest idle."""
        idle = [one for one, activity in self._connections.items() if not activity.busy]
        for connection in [one for one in idle if not one.transport] or idle[:1]:
            self._drop(connection)

    def _drop(self, connection: web.RequestHandler) -> None:
        del self._connections[connection]
        if connection.transport:
            connection.transport.abort()
