"""Steps the host's loop from asyncio, and hands its notices to the clients as frames."""

import asyncio
import logging
import time
from collections import Counter
from random import SystemRandom
from typing import cast

import msgspec

from zhopa.host.context import HostContext
from zhopa.host.limits import Limits
from zhopa.host.lobby import Client, Lobby
from zhopa.host.loop import AwakeClock, HostLoop
from zhopa.host.match import Randomness
from zhopa.host.roster import Outbox
from zhopa.protocol.notices import Error
from zhopa.protocol.requests import Hello
from zhopa.server.clients import RemoteClient, read_request
from zhopa.server.store import SqliteStore
from zhopa.web.serving import Page

GREETING = 30.0  # seconds for saying `hello`
READING = 0.002  # seconds before a commit, for reading what has come since the last

log = logging.getLogger(__name__)


class Driver:
    def __init__(
        self, store: SqliteStore, limits: Limits, pace: float, clock: AwakeClock | None = None
    ) -> None:
        random, clock = SystemRandom(), clock or AwakeClock(time.monotonic, time.time)
        self.store, self.now = store, clock.now
        self.lobby = Lobby(HostContext(Randomness(random, random), pace=pace), limits)
        self.loop = HostLoop(self.lobby, store, clock, self._send)
        self.page = Page()
        self.stopping = False
        self.refusals: Counter[str] = Counter()
        self._wanted = asyncio.Event()

    def connect(self, client: RemoteClient) -> None:
        self.lobby.connect(client)
        self.nudge()

    def disconnect(self, client: RemoteClient) -> None:
        client.dismissed = True  # a frame of it may still be on its way
        if not self.stopping:  # or the room would be stored as deserted
            self.lobby.disconnect(client, self.now())
            self.nudge()

    async def hear(self, client: RemoteClient, frame: str | bytes) -> None:
        request = read_request(frame)
        # A page is welcomed with its build. That is slow to make, and windows never need it.
        if isinstance(request, Hello) and request.language and not self.lobby.build:
            self.lobby.build = (await self.page.files()).build
        if not self.stopping:
            self.lobby.receive(client, request, self.now())
            self.nudge()

    def await_hello(self, client: RemoteClient) -> None:
        if self.now() - client.heard > GREETING:
            self.lobby.dismiss(client, Error("hello_first"))
            self.nudge()

    async def prepare_page(self) -> None:
        """Ahead of the first phone. Windows can play without it, so a fault stops nothing."""
        try:
            await self.page.files()
        except Exception:
            log.exception("the page cannot be made")

    def nudge(self) -> None:
        """Follows each input to the lobby."""
        if not self.loop.holding:
            self._wanted.set()

    async def run(self) -> None:
        call_later = asyncio.get_running_loop().call_later
        while True:
            self._wanted.clear()
            due = self.loop.step()
            if self.loop.holding:
                # Blocks on purpose. Nothing may be sent before the commit anyway, and frames that
                # are read in one batch cost far less than one wake-up each.
                time.sleep(max(0, due - self.now() - READING))
            timer = call_later(max(0, due - self.now()), self._wanted.set)
            await self._wanted.wait()
            timer.cancel()

    def finish(self) -> None:
        """Stores and sends what is left, once `run` has been cancelled."""
        self.stopping = True
        self.loop.flush()

    def _send(self, outbox: Outbox, dismissed: list[Client]) -> None:
        last, frame, encode = None, b"", msgspec.json.encode
        for connection, notice in outbox:
            if notice is not last:
                last, frame = notice, encode(notice)
            if isinstance(notice, Error):
                self.refusals[notice.code] += 1
            client = cast(RemoteClient, connection)
            client.send(client.with_words(notice, frame) if client.language else frame)
        for one in dismissed:
            cast(RemoteClient, one).close()
