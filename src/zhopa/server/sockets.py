"""Carries frames over WebSockets."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass
from struct import pack

from aiohttp import WSCloseCode, WSMsgType, web

from zhopa.server.clients import FRAME, MOST_UNSENT, RemoteClient
from zhopa.server.driver import Driver
from zhopa.server.peers import Peers

SHARES = 5  # each sweep looks at one of them, to stay smooth
PING = 25.0  # seconds of silence until a ping; in a blitz, every look measures the lag
SILENCE = 70.0  # until the connection is dropped


@dataclass(slots=True, eq=False, kw_only=True)
class SocketClient(RemoteClient):
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    pinged: float = 0.0
    ping: bytes | None = None  # the payload of the one that is unanswered
    closing: asyncio.Task[None] | None = None

    def send(self, frame: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        """Straight to the transport: aiohttp's way is three coroutines for each frame."""
        if self.transport.is_closing() or self.socket.closed:
            return
        if self.transport.get_write_buffer_size() > MOST_UNSENT:
            self.transport.abort()
        else:
            self.transport.write(_header(kind, len(frame)) + frame)

    def probe(self, now: float) -> None:
        self.pinged, self.ping = now, secrets.token_bytes(4)
        self.send(self.ping, WSMsgType.PING)

    def close(self) -> None:
        self.closing = asyncio.create_task(self.close_with(WSCloseCode.POLICY_VIOLATION))

    async def close_with(self, code: int) -> None:
        with suppress(OSError, TimeoutError):
            await asyncio.wait_for(self.socket.close(code=code, drain=False), 2)
        self.transport.abort()


def _header(kind: WSMsgType, size: int) -> bytes:
    """Of a whole message with no mask: RFC 6455, section 5.2."""
    if size < 126:
        return pack("!BB", 0x80 | kind, size)
    if size < 1 << 16:
        return pack("!BBH", 0x80 | kind, 126, size)
    return pack("!BBQ", 0x80 | kind, 127, size)


class Sockets:
    def __init__(self, driver: Driver, peers: Peers) -> None:
        self.driver = driver
        self.peers = peers
        self.clients: set[SocketClient] = set()
        self._shares: list[list[SocketClient]] = []

    async def talk(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(autoping=False, compress=False, max_msg_size=FRAME)
        transport, driver, links = request.transport, self.driver, await self.peers.links(request)
        if transport is None or driver.stopping:
            raise web.HTTPServiceUnavailable
        await socket.prepare(request)
        socket.headers.clear()  # they are sent, and would take memory all evening
        client = SocketClient(
            address=self.peers.address(request),
            links=links,
            outside=self.peers.outside,
            only_room=self.peers.only_room,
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

    def sweep(self, now: float) -> None:
        """Measures the lag, and drops what has gone silent."""
        self._shares = self._shares or [list(self.clients)[at::SHARES] for at in range(SHARES)]
        for client in self._shares.pop():
            if now - client.heard > SILENCE:
                client.transport.abort()
            elif client.key is None:
                self.driver.await_hello(client)
            elif now - max(client.heard, client.pinged) > PING or self._in_blitz(client):
                client.probe(now)

    async def close(self) -> None:
        await asyncio.gather(*(one.close_with(WSCloseCode.SERVICE_RESTART) for one in self.clients))

    def _in_blitz(self, client: SocketClient) -> bool:
        place = self.driver.lobby.place_of(client)
        return place is not None and place[0].options.mode == "blitz"

    async def _listen(self, client: SocketClient) -> None:
        driver, lobby = self.driver, self.driver.lobby
        while not driver.stopping:
            message = await client.socket.receive()
            kind, now = message.type, driver.now()
            if kind is WSMsgType.TEXT:
                await driver.hear(client, message.data)
                if not client.pinged and self._in_blitz(client):
                    client.probe(now)
            elif kind is WSMsgType.BINARY:
                lobby.receive(client, None, now)
            elif kind is WSMsgType.PONG and message.data == client.ping:
                client.note_lag(now - client.pinged)
                client.ping = None
            elif kind in (WSMsgType.PING, WSMsgType.PONG):
                if lobby.charge(client, now) and kind is WSMsgType.PING:
                    client.send(bytes(message.data), WSMsgType.PONG)
            else:
                return
            if client.key:
                client.heard = now
            driver.nudge()
            if client.outside:  # or a hundred strangers' bursts would all come before one move
                await asyncio.sleep(0)
