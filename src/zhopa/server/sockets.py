"""Carries frames over WebSockets."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import WSCloseCode, WSMsgType, web

from zhopa.host.timing import LAG_CREDIT
from zhopa.protocol.notices import Error
from zhopa.server.clients import BACKLOG, FRAME, GREETING, RemoteClient, read_request
from zhopa.server.driver import Driver
from zhopa.server.peers import Peers

ROUNDS = 1.0  # seconds between looks at a share of the connections
SHARES = 5
PING = 25.0  # seconds of silence until a ping; in a blitz, every look measures the lag
SILENCE = 70.0  # until the connection is dropped


@dataclass(slots=True, eq=False, kw_only=True)
class SocketClient(RemoteClient):
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    pinged: float = 0.0
    ping: bytes | None = None  # the payload of the one that is unanswered

    async def send(self, frame: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if self.transport.is_closing() or self.socket.closed:
            return
        if self.transport.get_write_buffer_size() > BACKLOG:
            self.transport.abort()
            return
        try:  # noqa: SIM105 - this runs for every frame, and `suppress` costs more
            await self.socket.send_frame(frame, kind)
        except OSError:
            pass

    async def close(self, code: int) -> None:
        with suppress(OSError, TimeoutError):
            await asyncio.wait_for(self.socket.close(code=code, drain=False), 2)
        self.transport.abort()


class Sockets:
    def __init__(self, driver: Driver, peers: Peers) -> None:
        self.driver = driver
        self.peers = peers
        self.clients: set[SocketClient] = set()

    async def talk(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(autoping=False, compress=False, max_msg_size=FRAME)
        transport, driver, links = request.transport, self.driver, await self.peers.links(request)
        if transport is None or driver.stopping:
            raise web.HTTPServiceUnavailable
        await socket.prepare(request)
        socket.headers.clear()  # they are sent, and would take memory all evening
        transport.set_write_buffer_limits(high=8 * BACKLOG)  # so that a send never waits
        client = SocketClient(
            address=self.peers.address(request),
            links=links,
            socket=socket,
            transport=transport,
            heard=driver.now(),
        )
        self.clients.add(client)
        driver.connect(client)
        try:
            await self._listen(client)
        finally:
            self.clients.remove(client)
            driver.disconnect(client)
        return socket

    async def watch(self) -> None:
        """Measures the lag, and drops what has gone silent. A share at a time, to stay smooth."""
        while True:
            everyone = list(self.clients)
            for share in range(SHARES):
                await asyncio.sleep(ROUNDS)
                for client in everyone[share::SHARES]:
                    await self._look_at(client, self.driver.now())

    async def close(self) -> None:
        await asyncio.gather(*(one.close(WSCloseCode.SERVICE_RESTART) for one in self.clients))

    async def _look_at(self, client: SocketClient, now: float) -> None:
        silent, lobby = now - client.heard, self.driver.lobby
        if silent > SILENCE:
            client.transport.abort()
        elif client.key is None:
            if silent > GREETING:
                lobby.dismiss(client, Error("hello_first"))
                self.driver.nudge()
        elif now - max(client.heard, client.pinged) > PING or self._in_blitz(client):
            await self._ping(client, now)

    def _in_blitz(self, client: SocketClient) -> bool:
        place = self.driver.lobby.place_of(client)
        return place is not None and place[0].options.mode == "blitz"

    async def _ping(self, client: SocketClient, now: float) -> None:
        client.pinged, client.ping = now, secrets.token_bytes(4)
        await client.send(client.ping, WSMsgType.PING)

    async def _listen(self, client: SocketClient) -> None:
        driver, lobby = self.driver, self.driver.lobby
        while not driver.stopping:
            message = await client.socket.receive()
            kind, now = message.type, driver.now()
            if kind is WSMsgType.TEXT:
                request = read_request(message.data)
                if not client.key:
                    await driver.prepare_for(request)
                    now = driver.now()
                lobby.receive(client, request, now)
                if not client.pinged and self._in_blitz(client):
                    await self._ping(client, now)
            elif kind is WSMsgType.BINARY:
                lobby.receive(client, None, now)
            elif kind is WSMsgType.PONG and message.data == client.ping:
                # A bad moment counts at once, and is forgotten slowly.
                lag, client.ping = min(now - client.pinged, LAG_CREDIT), None
                client.lag = max(lag, (client.lag + lag) / 2)
            elif kind in (WSMsgType.PING, WSMsgType.PONG):
                if lobby.charge(client, now) and kind is WSMsgType.PING:
                    await client.send(bytes(message.data), WSMsgType.PONG)
            else:
                return
            if client.key:
                client.heard = now
            driver.nudge()
