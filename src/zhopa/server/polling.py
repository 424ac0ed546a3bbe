"""Carries the same frames over plain HTTP, for a browser in which a WebSocket won't open."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from zhopa.server.clients import MOST_UNSENT, RemoteClient
from zhopa.server.driver import Driver
from zhopa.server.peers import Peers

HEADER = "Zhopa-Connection"  # not in the URL, which proxies log
LONG_POLL = 2.5  # seconds; the page takes 3 of silence for a sign of trouble
SILENCE = 10.0  # without a poll, until the connection is dropped
LAST_POLL = 0.5  # seconds for which a stopping server usually waits for frames to be fetched
FAREWELLS = 1000  # closed connections whose last frames may wait to be fetched


@dataclass(slots=True, eq=False, kw_only=True)
class PollingClient(RemoteClient):
    polling: "Polling"
    secret: str
    polled: float
    answered: float | None = None  # when a poll was, if no other has come since
    frames: list[bytes] = field(default_factory=list)
    behind: int = 0  # bytes
    wakeup: asyncio.Event = field(default_factory=asyncio.Event)  # of the latest poll

    def send(self, frame: bytes) -> None:
        if self.behind > MOST_UNSENT:
            self.frames.clear()
            self.polling.end(self)
            return
        self.frames.append(frame)
        self.behind += len(frame)
        self.wakeup.set()

    def probe(self, now: float) -> None:
        """The poll that is waiting goes back, and the next one is the sign."""
        self.wakeup.set()

    def close(self) -> None:
        self.polling.end(self)


def _json(body: bytes) -> web.Response:
    return web.Response(
        body=body, content_type="application/json", headers={"Cache-Control": "no-store"}
    )


class Polling:
    def __init__(self, driver: Driver, peers: Peers) -> None:
        self._driver = driver
        self._peers = peers
        self.clients: dict[str, PollingClient] = {}
        self._ended: dict[str, PollingClient] = {}  # no longer in the lobby

    def add_routes(self, app: web.Application) -> None:
        app.router.add_post("/http/open", self._open)
        app.router.add_post("/http/send", self._send)
        app.router.add_post("/http/receive", self._receive)
        app.router.add_post("/http/close", self._close)

    def sweep(self, now: float) -> None:
        for client in list(self.clients.values()):
            if now - client.polled > SILENCE:
                self.end(client)
            elif client.key is None:
                self._driver.await_hello(client)
        ended = self._ended.items()
        self._ended = {secret: one for secret, one in ended if now - one.polled <= SILENCE}

    def end(self, client: PollingClient) -> None:
        if self.clients.pop(client.secret, None):
            self._driver.disconnect(client)
            client.wakeup.set()
            if client.frames:
                self._ended[client.secret] = client
            if len(self._ended) > FAREWELLS:
                del self._ended[next(iter(self._ended))]

    async def close(self, patience: float) -> None:
        for client in list(self.clients.values()):
            self.end(client)
        deadline = self._driver.now() + patience
        while self._ended and self._driver.now() < deadline:  # some are between two polls
            await asyncio.sleep(LAST_POLL / 50)

    def client_of(self, request: web.Request) -> PollingClient | None:
        secret = request.headers.get(HEADER, "")
        return self.clients.get(secret) or self._ended.get(secret)

    def _find(self, request: web.Request) -> PollingClient:
        if client := self.client_of(request):
            return client
        raise web.HTTPGone

    async def _open(self, request: web.Request) -> web.Response:
        driver, links = self._driver, await self._peers.links(request)
        if driver.stopping:
            raise web.HTTPServiceUnavailable
        client = PollingClient(
            address=self._peers.address(request),
            links=links,
            outside=self._peers.outside,
            only_room=self._peers.only_room,
            polling=self,
            secret=secrets.token_hex(24),
            heard=driver.now(),
            polled=driver.now(),
        )
        self.clients[client.secret] = client
        driver.connect(client)
        return _json(b'{"connection":"%b"}' % client.secret.encode())

    async def _send(self, request: web.Request) -> web.Response:
        client = self._find(request)
        try:
            await self._driver.hear(client, await request.read())
        except web.HTTPRequestEntityTooLarge:
            self.end(client)
            raise
        return _json(b"{}")

    async def _receive(self, request: web.Request) -> web.Response:
        client, driver = self._find(request), self._driver
        client.polled = driver.now()
        if client.key:
            client.heard = client.polled
        if client.answered is not None:  # the next poll follows an answer as a pong does a ping
            client.note_lag(client.polled - client.answered)
            client.answered = None
        client.wakeup.set()  # one poll at a time: an earlier one goes back empty
        client.wakeup = wakeup = asyncio.Event()
        if not client.frames:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONG_POLL):
                    await wakeup.wait()
        if client.wakeup is not wakeup:
            if client.secret in self.clients:
                driver.lobby.charge(client, driver.now())
                driver.nudge()
            return _json(b"[]")
        frames, client.frames, client.behind = client.frames, [], 0
        client.answered = driver.now()
        if client.secret not in self.clients:
            self._ended.pop(client.secret, None)
            if not frames:
                raise web.HTTPGone
        return _json(b"[%b]" % b",".join(frames))

    async def _close(self, request: web.Request) -> web.Response:
        client = self._find(request)
        self.end(client)
        self._ended.pop(client.secret, None)
        return _json(b"{}")
