"""What the server answers on its port: the WebSocket, its health and its metrics."""

import asyncio
import logging
import secrets
from collections.abc import Sequence

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.http import HttpProcessingError
from aiohttp.log import server_logger, ws_logger

from zhopa.host.timing import LAG_CREDIT
from zhopa.protocol.notices import Error
from zhopa.protocol.requests import PROTOCOL, Hello, Request
from zhopa.server.driver import BACKLOG, Driver, SocketClient
from zhopa.server.metrics import Metrics
from zhopa.server.peers import AddressRange, peer_address

FRAME = 8192  # bytes; the longest line of chat fits even with every character escaped
ROUNDS = 1.0  # seconds between looks at a share of the connections
SHARES = 5
PING = 25.0  # seconds of silence until a ping; in a blitz, every look measures the lag
SILENCE = 70.0  # until the connection is dropped
GREETING = 30.0  # for the handshake, and then for `hello`

_UNREADABLE = (ValueError, RecursionError, msgspec.MsgspecError)
_decoder: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


def read_request(frame: str) -> Request | None:
    try:
        return _decoder.decode(frame)
    except _UNREADABLE:
        pass
    try:
        fields = msgspec.json.decode(frame, type=dict[str, object])
        match fields:
            case {"type": "hello", "protocol": int(version)} if version != PROTOCOL:
                return Hello(version)  # its other fields may have any form
        # Many JSON libraries write null for a field that is not set.
        given = {name: value for name, value in fields.items() if value is not None}
        request: Request = msgspec.convert(given, Request)
    except _UNREADABLE:
        return None
    return request


def _own_fault(entry: logging.LogRecord) -> bool:
    """Any port scanner can cause the other errors, and they quote what it sent."""
    return not (
        entry.exc_info and isinstance(entry.exc_info[1], HttpProcessingError | ConnectionError)
    )


class Routes:
    def __init__(self, driver: Driver, proxies: Sequence[AddressRange]) -> None:
        self.driver = driver
        self.proxies = proxies
        self.stopping = False
        self.connections: dict[asyncio.Transport, SocketClient] = {}
        server_logger.addFilter(_own_fault)
        ws_logger.setLevel(logging.ERROR)  # it warns of each subprotocol that a client offers
        self.app = web.Application()
        self.app.router.add_get("/ws", self._talk, allow_head=False)
        self.app.router.add_get("/healthz", self._health)
        self.app.router.add_get("/metrics", Metrics(driver).answer)

    async def watch(self, server: web.Server) -> None:
        """Measures the lag, and drops what has gone silent. A share at a time, to stay smooth."""
        unopened: dict[asyncio.Transport, float] = {}
        while True:
            now = self.driver.now()
            transports = [handler.transport for handler in server.connections]
            unopened = {
                one: unopened.get(one, now)
                for one in transports
                if one and one not in self.connections
            }
            for transport, since in unopened.items():
                if now - since > GREETING:
                    transport.abort()
            everyone = list(self.connections.values())
            for share in range(SHARES):
                await asyncio.sleep(ROUNDS)
                for connection in everyone[share::SHARES]:
                    await self._look_at(connection, self.driver.now())

    async def close(self) -> None:
        """The players stay in their rooms, and come back when the server does."""
        self.stopping = True
        everyone = self.connections.values()
        await asyncio.gather(*(one.close(WSCloseCode.SERVICE_RESTART) for one in everyone))

    async def _look_at(self, connection: SocketClient, now: float) -> None:
        silent, lobby = now - connection.heard, self.driver.lobby
        if silent > SILENCE:
            connection.transport.abort()
        elif connection.key is None:
            if silent > GREETING:
                lobby.dismiss(connection, Error("hello_first"))
                self.driver.nudge()
        elif now - max(connection.heard, connection.pinged) > PING or self._in_blitz(connection):
            await self._ping(connection, now)

    def _in_blitz(self, connection: SocketClient) -> bool:
        place = self.driver.lobby.place_of(connection)
        return place is not None and place[0].options.mode == "blitz"

    async def _ping(self, connection: SocketClient, now: float) -> None:
        connection.pinged, connection.ping = now, secrets.token_bytes(4)
        await connection.send(WSMsgType.PING, connection.ping)

    async def _talk(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(autoping=False, compress=False, max_msg_size=FRAME)
        transport, driver, lobby = request.transport, self.driver, self.driver.lobby
        if transport is None or self.stopping:
            raise web.HTTPServiceUnavailable
        await socket.prepare(request)
        transport.set_write_buffer_limits(high=8 * BACKLOG)  # so that a send never waits
        forwarded = request.headers.getall("X-Forwarded-For", ())
        address = peer_address(request.remote or "", forwarded, self.proxies)
        connection = SocketClient(
            address=address, socket=socket, transport=transport, heard=driver.now()
        )
        self.connections[transport] = connection
        lobby.connect(connection)
        driver.nudge()
        try:
            await self._listen(connection)
        finally:
            del self.connections[transport]
            if not self.stopping:
                lobby.disconnect(connection, driver.now())
                driver.nudge()
        return socket

    async def _listen(self, connection: SocketClient) -> None:
        driver, lobby = self.driver, self.driver.lobby
        while not self.stopping:
            message = await connection.socket.receive()
            kind, now = message.type, driver.now()
            if kind is WSMsgType.TEXT:
                lobby.receive(connection, read_request(message.data), now)
                if not connection.pinged and self._in_blitz(connection):
                    await self._ping(connection, now)
            elif kind is WSMsgType.BINARY:
                lobby.receive(connection, None, now)
            elif kind is WSMsgType.PONG and message.data == connection.ping:
                # A bad moment counts at once, and is forgotten slowly.
                lag, connection.ping = min(now - connection.pinged, LAG_CREDIT), None
                connection.lag = max(lag, (connection.lag + lag) / 2)
            elif kind in (WSMsgType.PING, WSMsgType.PONG):
                if lobby.charge(connection, now) and kind is WSMsgType.PING:
                    await connection.send(WSMsgType.PONG, bytes(message.data))
            else:
                return
            if connection.key:
                connection.heard = now
            driver.nudge()

    async def _health(self, _: web.Request) -> web.Response:
        if self.driver.lobby.context.stalled:
            return web.Response(status=503, text="storage is failing\n")
        return web.Response(text="ok\n")
