"""Keeps a WebSocket to a host open. It runs in a link's thread, and only there is it imported."""

import asyncio
import errno
import random
import socket
import ssl
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import msgspec
from msgspec.structs import replace

from zhopa.client.discovery import may_be_denied
from zhopa.client.link import Failure, UnsentChat
from zhopa.protocol.address import Address
from zhopa.protocol.codes import read_code
from zhopa.protocol.notices import Error, Left, Notice, Welcome
from zhopa.protocol.requests import Hello, MakeMove, Ready, Request, SetProfile
from zhopa.protocol.validation import NewerRules, NoticeReader, ProtocolError
from zhopa.text.catalogue import Problem
from zhopa.wording.failures import error_text

PATIENCE = 8.0  # seconds for connecting and being welcomed
HEARTBEAT = 4.0  # of silence until a ping; half as much again, and the connection counts as cut
FIRST_RETRY, LAST_RETRY = 0.1, 2.0
FRAME = 1 << 20
UNREAD = 500  # notices that may wait for the window; then the host has to wait
NEEDS = frozenset({"claim", "end"})  # in `welcome.can`: the latest of what the window uses
REPLACED = "error-left-replaced"
_FINAL = ("error-wrong-protocol", "error-host-must-update", REPLACED)
_TURNED_AWAY = ("wrong_protocol", "server_full", "too_many_connections")


class Connector:
    """`inbox` gets the notices and the failures in their order. `outbox` is sent once welcomed."""

    def __init__(
        self,
        address: Address,
        hello: Hello,
        inbox: deque[Notice | Failure],
        outbox: deque[Request | UnsentChat],
        closed: Callable[[], bool],
    ) -> None:
        self._address = address
        self._hello = hello
        self._inbox = inbox
        self._outbox = outbox
        self._closed = closed
        self._welcome: Welcome | None = None
        self._retry = FIRST_RETRY
        self.wakeup = asyncio.Event()  # there is something to send, or the link is closed

    async def run(self) -> None:
        tls: ssl.SSLContext | bool = True
        if self._address.secure:
            import truststore

            tls = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        # The session ignores the environment's proxies, which rarely let a WebSocket through.
        tcp = aiohttp.TCPConnector(ssl=tls, use_dns_cache=False)
        async with aiohttp.ClientSession(connector=tcp) as session:
            while not self._closed():
                try:
                    await self._talk(session)
                    problem = Problem("error-cut", address=str(self._address))
                except NewerRules:
                    problem = Problem("error-wrong-protocol")
                except ProtocolError:
                    self._inbox.append(Failure(Problem("error-nonsense"), final=True))
                    return
                except Problem as refusal:
                    problem = refusal
                except (aiohttp.ClientError, OSError, ValueError) as error:
                    problem = Problem(self._explain(error), address=str(self._address))
                final = not self._welcome or problem.key in _FINAL
                self._inbox.append(Failure(problem, final))
                if final:
                    return
                await asyncio.sleep(self._retry * random.uniform(0.5, 1))
                self._retry = min(LAST_RETRY, self._retry * 2)

    def _explain(self, error: Exception) -> str:
        """The key of what a player is told."""
        key = _cause(error)
        if key == "error-no-such-host" and read_code(self._address.host):
            return "error-code-alone"
        nearby = self._address.is_home or self._address.host.endswith(".local")
        if nearby and isinstance(error, OSError) and may_be_denied(error):
            return "error-local-network"
        if key == "error-cut" and not (self._welcome or self._address.secure):
            return "error-hung-up"  # as a port does that speaks only TLS
        return key

    async def _talk(self, session: aiohttp.ClientSession) -> None:
        reader = NoticeReader()
        async with asyncio.timeout(PATIENCE) as patience:
            timeout = aiohttp.ClientWSTimeout(ws_close=1)
            async with session.ws_connect(
                self._address.url, heartbeat=HEARTBEAT, max_msg_size=FRAME, timeout=timeout
            ) as ws:
                await _send(ws, self._hello)
                await self._be_welcomed(ws, reader)
                patience.reschedule(None)
                writer = asyncio.create_task(self._write(ws))
                try:
                    await self._read(ws, reader)
                finally:
                    writer.cancel()

    async def _be_welcomed(self, ws: aiohttp.ClientWebSocketResponse, reader: NoticeReader) -> None:
        async for message in ws:
            notice = reader.read(message.data) if isinstance(message.data, str) else None
            if isinstance(notice, Error) and notice.code in _TURNED_AWAY:
                raise Problem(error_text(notice.code).key)
            if isinstance(notice, Welcome):
                if not NEEDS.issubset(notice.can):
                    raise Problem("error-host-must-update")
                self._hello = replace(self._hello, token=notice.token)
                self._welcome, self._retry = notice, FIRST_RETRY
                self._inbox.append(notice)
                return
            if isinstance(notice, Error):
                raise Problem("error-not-a-server", address=str(self._address))
        raise aiohttp.ServerDisconnectedError

    async def _read(self, ws: aiohttp.ClientWebSocketResponse, reader: NoticeReader) -> None:
        async for message in ws:
            notice = reader.read(message.data) if isinstance(message.data, str) else None
            if notice is None or isinstance(notice, Welcome):
                continue
            self._inbox.append(notice)
            if notice == Left("replaced"):  # coming back would only push the other one out
                raise Problem(REPLACED)
            while len(self._inbox) > UNREAD and not self._closed():
                await asyncio.sleep(0.05)

    async def _write(self, ws: aiohttp.ClientWebSocketResponse) -> None:
        answer = None
        with suppress(aiohttp.ClientError, OSError):
            while True:
                self.wakeup.clear()
                closed = self._closed()  # read first, so that all that was sent before it goes
                while self._outbox:
                    request = self._outbox.popleft()
                    if isinstance(request, UnsentChat):
                        if request.welcome is self._welcome:
                            await _send(ws, request.say)
                        continue
                    # The link repeats a move after a cut, though it may have waited here all along.
                    if request is not answer:
                        await _send(ws, request)
                    if isinstance(request, MakeMove | Ready):
                        answer = request
                    elif isinstance(request, SetProfile):
                        self._hello = replace(self._hello, name=request.name, face=request.face)
                if closed:
                    await ws.close()
                    return
                await self.wakeup.wait()


async def _send(ws: aiohttp.ClientWebSocketResponse, request: Request) -> None:
    await ws.send_frame(msgspec.json.encode(request), aiohttp.WSMsgType.TEXT)


def _cause(error: Exception) -> str:
    cause = getattr(error, "os_error", error)
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return "error-certificate"
    if isinstance(error, aiohttp.ClientSSLError):
        return "error-no-tls"
    if isinstance(error, aiohttp.ClientConnectorDNSError) or isinstance(cause, socket.gaierror):
        return "error-no-such-host"
    if isinstance(error, aiohttp.ClientConnectorError):
        refused = isinstance(cause, ConnectionRefusedError) or error.errno == errno.ECONNREFUSED
        return "error-refused" if refused else "error-no-route"
    if isinstance(error, TimeoutError):
        return "error-no-route"
    if isinstance(error, aiohttp.WSServerHandshakeError) and error.status in (502, 503, 504):
        return "error-refused"  # a proxy whose server is down
    if isinstance(error, aiohttp.ServerDisconnectedError | OSError):
        return "error-cut"
    return "error-not-a-server"
