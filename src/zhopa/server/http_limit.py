"""Bounds the connections that are not WebSockets, which the lobby never sees."""

import asyncio
from collections import Counter
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler

from zhopa.server.peers import Peers

IDLE = 30.0  # seconds in which a connection neither began a request nor got on with an answer
SPARE = 32  # connections beyond the limit, so that /healthz and a new WebSocket always get in


class HttpLimit:
    """At most `most` requests are answered at once. Idle connections give way to new ones."""

    def __init__(self, most: int, per_address: int, peers: Peers, now: Callable[[], float]) -> None:
        self._most, self._per_address, self._peers, self._now = most, per_address, peers, now
        self._idle: dict[web.RequestHandler, float] = {}  # since when, the longest first
        self._busy: dict[web.RequestHandler, float] = {}
        self._busy_from: Counter[str | None] = Counter()
        self._unsent: dict[web.RequestHandler, int] = {}  # bytes, at the last sweep

    def admit(self, connection: web.RequestHandler) -> None:
        while self._idle and len(self._idle) + len(self._busy) >= self._most + SPARE:
            self._drop(next(iter(self._idle)))
        self._idle[connection] = self._now()

    def forget(self, connection: web.RequestHandler) -> None:
        self._idle.pop(connection, None)
        self._busy.pop(connection, None)

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        connection = request.protocol
        self.forget(connection)
        try:
            spared = request.path in ("/ws", "/healthz")
            return await (handler(request) if spared else self._answer(request, handler))
        finally:
            self.forget(connection)
            if connection.transport:
                self._idle[connection] = self._now()

    def sweep(self, now: float) -> None:
        """Drops what is idle, and what only looks busy: a request or a download that has stuck."""
        before, self._unsent, self._busy_from = self._unsent, {}, +self._busy_from
        for group in (self._idle, self._busy):
            for connection, since in list(group.items()):
                transport = connection.transport
                self._unsent[connection] = transport.get_write_buffer_size() if transport else 0
                if self._unsent[connection] != before.get(connection, 0):
                    del group[connection]
                    group[connection] = now
                elif now - since > IDLE:
                    self._drop(connection)

    async def _answer(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        address = self._peers.address(request)
        crowding = address is not None and self._busy_from[address] >= self._per_address
        if crowding or len(self._busy) >= self._most:
            refusal = web.Response(status=503, text="too many requests\n")
            refusal.force_close()
            return refusal
        self._busy[request.protocol] = self._now()
        self._busy_from[address] += 1
        try:
            response = await handler(request)
            await response.prepare(request)
            await response.write_eof()  # a slow download is busy, not idle
        finally:
            self._busy_from[address] -= 1
        return response

    def _drop(self, connection: web.RequestHandler) -> None:
        self.forget(connection)
        if connection.transport:
            connection.transport.abort()


class LimitedConnection(web.RequestHandler):
    """aiohttp has no other way to tell of a connection before its first request."""

    __slots__ = ("_limit",)

    def __init__(self, server: web.Server, limit: HttpLimit) -> None:
        loop = asyncio.get_running_loop()
        super().__init__(
            server,
            loop=loop,
            access_log=None,  # type: ignore[arg-type]
            auto_decompress=False,
        )
        self._limit = limit

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._limit.admit(self)

    def connection_lost(self, exc: BaseException | None) -> None:
        self._limit.forget(self)
        super().connection_lost(exc)
