"""Keeps requests that take long to answer from holding up the games."""

import asyncio
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler

from zhopa.host.limits import Bucket, Rate
from zhopa.server.peers import Peers

COSTLY = ("/rules/", "/qr", "/metrics")  # an answer takes milliseconds, in which no game moves
COSTLY_RATE = Rate(60, 10)  # for an address
COSTLY_GAP = 0.005  # seconds that are left to the games before each of them


class Turns:
    """Lets requests on one at a time."""

    def __init__(self) -> None:
        self._turn, self._delay = asyncio.Lock(), 0.0

    async def wait(self, request: web.Request, gap: float) -> None:
        await request.read()  # first, or slow senders could all finish at once
        async with self._turn:
            if request.transport is None:
                raise ConnectionResetError
            delay, self._delay = self._delay, 0.0
            await asyncio.sleep(gap + delay)

    def delay(self, seconds: float) -> None:
        """The next request."""
        self._delay += seconds


class CostlyRequests:
    def __init__(self, peers: Peers, now: Callable[[], float]) -> None:
        self._peers, self._now, self._turns = peers, now, Turns()
        self._rates: dict[str, Bucket] = {}

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path.startswith(COSTLY):
            if (address := self._peers.address(request)) and not self._allows(address):
                raise web.HTTPTooManyRequests(headers={"Retry-After": "1"})
            await self._turns.wait(request, COSTLY_GAP)
        return await handler(request)

    def _allows(self, address: str) -> bool:
        now = self._now()
        if address not in self._rates:
            self._rates = {who: rate for who, rate in self._rates.items() if not rate.full(now)}
        return self._rates.setdefault(address, Bucket(COSTLY_RATE)).take(now)
