"""What the server answers on its port."""

import asyncio
import logging
import socket
from functools import partial

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.log import server_logger, ws_logger

from zhopa.server.clients import FRAME
from zhopa.server.driver import Driver
from zhopa.server.http_limit import HttpLimit, LimitedConnection
from zhopa.server.metrics import Metrics
from zhopa.server.peers import Peers, home_only
from zhopa.server.polling import LAST_POLL, Polling
from zhopa.server.sockets import Sockets

BACKLOG = 1024  # after a restart, everyone connects at once
SWEEP = 1.0  # seconds between looks for connections that have gone silent


def _own_fault(entry: logging.LogRecord) -> bool:
    """Any port scanner can cause the other errors, and they quote what it sent."""
    theirs = HttpProcessingError | ConnectionError | web.RequestPayloadError
    return not (entry.exc_info and isinstance(entry.exc_info[1], theirs))


class Entrance:
    def __init__(self, driver: Driver, peers: Peers, most_requests: int, *, at_home: bool) -> None:
        self._driver = driver
        self._sockets, self._polling = Sockets(driver, peers), Polling(driver, peers)
        # A client over plain HTTP has a poll and a frame on their way at once.
        per_address = 2 * driver.lobby.limits.connections_per_address
        self._limit = HttpLimit(most_requests, per_address, peers, driver.now)
        server_logger.addFilter(_own_fault)
        ws_logger.setLevel(logging.ERROR)  # it warns of each subprotocol that a client offers

        app = web.Application(
            middlewares=[self._limit.middleware, *[home_only] * at_home], client_max_size=FRAME
        )
        app.router.add_get("/ws", self._sockets.talk, allow_head=False)
        app.router.add_get("/healthz", self._health)
        app.router.add_get("/metrics", Metrics(driver).answer)
        self._polling.add_routes(app)
        driver.page.add_routes(app)
        self._runner = web.AppRunner(app, shutdown_timeout=1)

    async def start(self, listener: socket.socket) -> None:
        await self._runner.setup()
        assert self._runner.server
        connection = partial(LimitedConnection, self._runner.server, self._limit)
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(connection, sock=listener, backlog=BACKLOG)

    async def watch(self) -> None:
        """To be run for as long as the server does."""
        while True:
            await asyncio.sleep(SWEEP)
            for part in (self._sockets, self._polling, self._limit):
                part.sweep(self._driver.now())

    async def close(self, last_poll: float = LAST_POLL) -> None:
        """The players stay in their rooms, and come back when the server does."""
        await self._polling.close(last_poll)  # first, since that poll may need a new connection
        self._server.close()
        await self._sockets.close()
        await self._runner.cleanup()

    async def _health(self, _: web.Request) -> web.Response:
        if self._driver.lobby.context.stalled:
            return web.Response(status=503, text="storage is failing\n")
        return web.Response(text="ok\n")
