"""Drives the lobby: wakes it, stores what it has changed, and only then sends what it has said."""

import asyncio
import logging
import time
from collections import Counter
from random import SystemRandom
from typing import cast

import msgspec
from aiohttp import WSCloseCode

from zhopa.host.context import HostContext
from zhopa.host.limits import Limits
from zhopa.host.lobby import Lobby
from zhopa.host.match import Randomness
from zhopa.host.rooms import RoomEvent
from zhopa.protocol.notices import Error
from zhopa.protocol.requests import Hello, Request
from zhopa.server.clients import RemoteClient
from zhopa.server.store import WRITE_FAULTS, Store
from zhopa.web.serving import Page

GROUP = 0.02  # seconds between a busy server's commits: one sync then serves many moves
READING = 0.002  # of that, for reading what has come meanwhile
BUSY = 400  # connections; with fewer, the wait shrinks to nothing
RETRY = 1.0  # seconds between tries of a disk that has failed

log = logging.getLogger(__name__)


def _log_room(event: RoomEvent) -> None:
    room, why = event.room, "by the operator" if event.why == "closed" else event.why
    what = f"{event.kind} ({why})" if why else event.kind
    line = "room %s %s: mode=%s seats=%d people=%d spectators=%d"
    log.info(line, room.code, what, room.mode, room.seats, room.people, room.watchers)


class Driver:
    def __init__(self, store: Store, limits: Limits, pace: float) -> None:
        self.store = store
        random = SystemRandom()
        # `now` stands still while a laptop sleeps, and a record's date must not.
        context = HostContext(
            Randomness(random, random), pace=pace, unix_time=lambda _: time.time()
        )
        self.lobby = Lobby(context, limits)
        self.lobby.can |= {"page", "words"}
        self.lobby.rooms.on_event = _log_room
        self.page = Page()
        self.stopping = False
        self.commits = self.storage_failures = self.broken_rooms = 0
        self.refusals: Counter[str] = Counter()
        self.commit_seconds = 0.0
        # Steady while the server runs, and comparable with the times that it has stored.
        self._epoch = time.time() - time.monotonic()
        self._wanted = asyncio.Event()
        self._holding = False
        self._next_commit = 0.0
        self._closing: set[asyncio.Task[None]] = set()
        senseless = set()
        for saved, rounds in store.load():
            try:
                self.lobby.rooms.restore(saved, rounds, self.now())
            except Exception:
                log.exception("room %s cannot be restored", saved.options.code)
                senseless.add(saved.options.code)
        if senseless:
            store.discard(senseless)

    def now(self) -> float:
        return self._epoch + time.monotonic()

    def connect(self, client: RemoteClient) -> None:
        self.lobby.connect(client)
        self.nudge()

    async def prepare_for(self, request: Request | None) -> None:
        """A page is welcomed with its build. That is slow to make, and windows never need it."""
        if isinstance(request, Hello) and request.language and not self.lobby.build:
            self.lobby.build = (await self.page.files()).build

    async def prepare_page(self) -> None:
        """Ahead of the first phone. Windows can play without it, so a fault stops nothing."""
        try:
            await self.page.files()
        except Exception:
            log.exception("the page cannot be made")

    def disconnect(self, client: RemoteClient) -> None:
        if not self.stopping:  # or the room would be stored as deserted
            self.lobby.disconnect(client, self.now())
            self.nudge()

    def close_room(self, code: str) -> None:
        """For good: it is off the disk on return, unless the disk is failing."""
        self.lobby.rooms.close(code)
        self._commit()
        self._wanted.set()

    def nudge(self) -> None:
        """Follows each input to the lobby."""
        if not self._holding:
            self._wanted.set()

    async def run(self) -> None:
        lobby, loop = self.lobby, asyncio.get_running_loop()
        while True:
            self._wanted.clear()
            lobby.wake(self.now())
            if self.now() >= self._next_commit:
                self._commit()
            while lobby.rooms.faults:
                code, fault = lobby.rooms.faults.pop()
                self.broken_rooms += 1
                log.error("room %s is broken", code, exc_info=fault)
            self._holding = lobby.rooms.holding
            if self._holding:
                due = self._next_commit
                # Blocks on purpose. Nothing may be sent before the commit anyway, and frames that
                # are read in one batch cost far less than one wake-up each.
                time.sleep(max(0, due - self.now() - READING))
            else:
                await self._deliver()
                due = min(lobby.due, self._next_commit) if lobby.rooms.unstored else lobby.due
            timer = loop.call_later(min(60, max(0, due - self.now())), self._wanted.set)
            await self._wanted.wait()
            timer.cancel()

    async def finish(self) -> None:
        """Stores and sends what is left, once `run` has been cancelled."""
        self.stopping = True
        self._commit()
        if not self.lobby.rooms.holding:
            await self._deliver()

    def _commit(self) -> None:
        """In the loop itself: the outbox has to wait for the disk anyway."""
        lobby, began = self.lobby, self.now()
        if not lobby.rooms.unstored:
            return
        try:
            self.store.write(*lobby.rooms.changes())
        except WRITE_FAULTS as error:
            if not lobby.context.stalled:
                log.error("cannot store, so moves are refused: %s", error)
            self.storage_failures += 1
            lobby.not_stored(self.now())
            self._next_commit = self.now() + RETRY
        else:
            if lobby.context.stalled:
                log.warning("storage works again")
            self.commits += 1
            self.commit_seconds += self.now() - began
            lobby.stored(self.now())
            self._next_commit = began + GROUP * min(1, lobby.connections / BUSY)

    async def _deliver(self) -> None:
        lobby, encode = self.lobby, msgspec.json.encode
        outbox, dismissed = lobby.outbox.copy(), lobby.dismissed.copy()
        lobby.outbox.clear()
        lobby.dismissed.clear()
        last, frame = None, b""
        for connection, notice in outbox:
            if notice is not last:
                last, frame = notice, encode(notice)
            if isinstance(notice, Error):
                self.refusals[notice.code] += 1
            client = cast(RemoteClient, connection)
            await client.send(client.with_words(notice, frame) if client.language else frame)
        for one in dismissed:
            task = asyncio.create_task(cast(RemoteClient, one).close(WSCloseCode.POLICY_VIOLATION))
            self._closing.add(task)
            task.add_done_callback(self._closing.discard)
