"""What the server answers over HTTP."""

import asyncio
import logging
import socket

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.log import server_logger, ws_logger
from aiohttp.typedefs import Middleware

from zhopa.server.clients import FRAME
from zhopa.server.driver import Driver
from zhopa.server.http_limit import HttpLimit, LimitedConnection
from zhopa.server.metrics import Metrics
from zhopa.server.pacing import CostlyRequests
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
    """All that is answered to everyone: the page, and frames by either way."""

    def __init__(
        self, driver: Driver, peers: Peers, requests: int, per_address: int, *checks: Middleware
    ) -> None:
        self.driver = driver
        self.sockets, self.polling = Sockets(driver, peers), Polling(driver, peers)
        self._limit = HttpLimit(requests, per_address, peers, driver.now)
        self._server: asyncio.Server | None = None
        server_logger.addFilter(_own_fault)
        ws_logger.setLevel(logging.ERROR)  # it warns of each subprotocol that a client offers

        middlewares = [self._limit.middleware, *checks]
        self.app = app = web.Application(middlewares=middlewares, client_max_size=FRAME)
        app.router.add_get("/ws", self.sockets.talk, allow_head=False)
        app.router.add_get("/healthz", self._health)
        self.polling.add_routes(app)
        driver.page.add_routes(app)
        self._runner = web.AppRunner(app, shutdown_timeout=1)

    async def start(self, listener: socket.socket | None = None) -> None:
        await self._runner.setup()
        if listener:
            loop = asyncio.get_running_loop()
            self._server = await loop.create_server(self.connection, sock=listener, backlog=BACKLOG)

    def connection(self) -> asyncio.Protocol:
        assert self._runner.server
        return LimitedConnection(self._runner.server, self._limit)

    async def watch(self) -> None:
        """To be run for as long as it is open."""
        while True:
            await asyncio.sleep(SWEEP)
            for part in (self.sockets, self.polling, self._limit):
                part.sweep(self.driver.now())

    async def close(self, last_poll: float = LAST_POLL) -> None:
        """The players stay in their rooms, and come back when it opens again."""
        await self.polling.close(last_poll)  # first, since that poll may need a new connection
        if self._server:
            self._server.close()
        await self.sockets.close()
        await self._runner.cleanup()

    async def _health(self, _: web.Request) -> web.Response:
        if self.driver.lobby.context.stalled:
            return web.Response(status=503, text="storage is failing\n")
        return web.Response(text="ok\n")


def own_entrance(driver: Driver, peers: Peers, requests: int, *, at_home: bool) -> Entrance:
    """For the server's own port."""
    # A client over plain HTTP has a poll and a frame on their way at once.
    per_address = 2 * driver.lobby.limits.connections_per_address
    checks = [*[home_only] * at_home, CostlyRequests(peers, driver.now).middleware]
    entrance = Entrance(driver, peers, requests, per_address, *checks)
    entrance.app.router.add_get("/metrics", Metrics(driver).answer)
    return entrance
