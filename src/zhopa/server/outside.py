"""The tunnel's entrance. Its guests have no addresses, so the limits go by who is in a room."""

import asyncio
import secrets
from typing import Self

from aiohttp import web
from aiohttp.typedefs import Handler

from zhopa.protocol.notices import Error
from zhopa.server.driver import Driver
from zhopa.server.entrance import Entrance
from zhopa.server.pacing import COSTLY, COSTLY_GAP, Turns
from zhopa.server.peers import OutsidePeers

STRANGERS = 100  # requests, and as many clients, of those who are in no room
REQUESTS = 1000  # in all
GAP = 0.002  # seconds that are left to the games before each request of a stranger
BYTES_A_SECOND = 1 << 20  # of files: they share one line with the moves
OWN = "Zhopa-Proof"


class OutsideEntrance(Entrance):
    """Strangers wait their turn, and the earliest gives way. So a flood can't keep a place."""

    def __init__(self, driver: Driver, room: str | None) -> None:
        self.peers = OutsidePeers(room)
        super().__init__(driver, self.peers, REQUESTS, REQUESTS, self._pace)
        self._asking: dict[web.RequestHandler, None] = {}  # the earliest first
        self._frames, self._files = Turns(), Turns()
        # Of our own tries of the link. Or after a cut a flood could fail them, and keep all out.
        self.own_headers = {OWN: secrets.token_hex(16)}

    async def __aenter__(self) -> Self:
        await self.start()
        self._watching = asyncio.create_task(self.watch())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._watching.cancel()
        await self.close()

    @property
    def in_use(self) -> bool:
        return bool(self.sockets.clients or self.polling.clients)

    @web.middleware
    async def _pace(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if self._is_seated(request) or request.headers.get(OWN) == self.own_headers[OWN]:
            return await handler(request)
        path, asking = request.path, self._asking
        if len(asking) >= STRANGERS:
            del asking[earliest := next(iter(asking))]
            if earliest.transport:
                earliest.transport.abort()
        asking[request.protocol] = None
        try:
            if not path.startswith(("/ws", "/http/")):
                await self._files.wait(request, COSTLY_GAP if path.startswith(COSTLY) else GAP)
                response = await handler(request)
                self._files.delay((response.content_length or 0) / BYTES_A_SECOND)
                return response
            await self._frames.wait(request, GAP)
            if path in ("/ws", "/http/open"):
                asking.pop(request.protocol, None)
                self._make_way()
            return await handler(request)
        finally:
            asking.pop(request.protocol, None)

    def _is_seated(self, request: web.Request) -> bool:
        """Only of a request that has come whole, and so cannot be made to hang."""
        client = self.polling.client_of(request)
        whole = request.path.startswith("/http/") and request.content.is_eof()
        return bool(whole and client and self.driver.lobby.place_of(client))

    def _make_way(self) -> None:
        """One who has not said hello yet may be coming back to a seat, and so goes last."""
        lobby, clients = self.driver.lobby, (*self.sockets.clients, *self.polling.clients.values())
        strangers = [one for one in clients if not (one.dismissed or lobby.place_of(one))]
        strangers.sort(key=lambda one: (one.key is None, one.heard), reverse=True)
        for one in strangers[STRANGERS - 1 :]:
            lobby.dismiss(one, Error("server_full"))
