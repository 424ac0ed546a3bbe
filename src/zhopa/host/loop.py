"""Runs a lobby: wakes it, stores what it has changed, and only then sends what it has said."""

import logging
from collections.abc import Callable, Collection, Iterable
from typing import Protocol

from zhopa.host.lobby import Client, Lobby
from zhopa.host.roster import Outbox
from zhopa.host.snapshot import RoomChange, RoomSnapshot
from zhopa.records.record import RoundRecord

TICK = 1.0  # seconds between steps, at most
ASLEEP = 3.0  # a clock that nobody has read for so long was on a machine that slept
DRIFT = 60.0  # by which the stored dates may be out, before they are stored again
RETRY = 1.0  # between tries of a disk that has failed
GROUP = 0.02  # between a busy host's commits: one sync then serves many moves
BUSY = 4000  # connections; with fewer, the wait shrinks to nothing

log = logging.getLogger(__name__)


class AwakeClock:
    """Counts the seconds for which the host has been awake, from the date at which it started.

    In a sleep, `steady` stops on Linux and macOS, and runs on under Windows or a frozen process.
    """

    def __init__(self, steady: Callable[[], float], date: Callable[[], float]) -> None:
        self._steady, self._date = steady, date
        self._read = steady()
        self._origin = date() - self._read

    def now(self) -> float:
        last, self._read = self._read, self._steady()
        if self._read - last > ASLEEP:
            self._origin -= self._read - last
        return self._origin + self._read

    def unix_time(self, moment: float) -> float:
        """Today's date, less the time awake since that moment."""
        return self._date() - (self.now() - moment)


class RoomStore(Protocol):
    def load(self) -> Iterable[tuple[RoomSnapshot, list[RoundRecord]]]:
        """In the order in which they were last stored."""

    def discard(self, codes: Collection[str]) -> None:
        """Rooms that cannot be restored."""

    def write(self, changes: list[RoomChange], closed: Collection[str]) -> None:
        """All of it is stored afterwards, or none, with an `OSError`."""


class HostLoop:
    """`step` is to be called after each input to the lobby, and at the time that it returns.

    `send` is given the notices that may go out, and the clients to close after them.
    """

    def __init__(
        self,
        lobby: Lobby,
        store: RoomStore,
        clock: AwakeClock,
        send: Callable[[Outbox, list[Client]], object],
    ) -> None:
        self._lobby, self._store, self._clock, self._send = lobby, store, clock, send
        self.holding = False  # all waits for the next commit, so an input needs no step
        self.commits = self.storage_failures = self.broken_rooms = 0
        self.commit_seconds = 0.0
        self._next_commit = 0.0
        self._slept = 0.0  # how far the stored dates are ahead of the clock
        lobby.context.unix_time = clock.unix_time
        self._restore()

    def step(self) -> float:
        lobby, now = self._lobby, self._clock.now()
        lobby.wake(now)
        self._redate(now)
        if now >= self._next_commit:
            self._commit()
        self._tell()
        if self.holding:
            return self._next_commit
        due = min(lobby.due, now + TICK)
        return min(due, self._next_commit) if lobby.rooms.unstored else due

    def flush(self) -> None:
        """Stores and sends at once, without waiting for more moves to join the commit."""
        self._redate(self._clock.now())
        self._commit()
        self._tell()

    def _restore(self) -> None:
        senseless = set()
        for saved, rounds in self._store.load():
            try:
                self._lobby.rooms.restore(saved, rounds, self._clock.now())
            except Exception:
                log.exception("room %s cannot be restored", saved.options.code)
                senseless.add(saved.options.code)
        if senseless:
            self._store.discard(senseless)

    def _redate(self, now: float) -> None:
        """Or the next run would count a sleep against the rooms that were deserted before it."""
        slept = self._clock.unix_time(now) - now
        if abs(slept - self._slept) > DRIFT:
            self._slept = slept
            self._lobby.rooms.store_again()

    def _commit(self) -> None:
        lobby, now = self._lobby, self._clock.now
        if not lobby.rooms.unstored:
            return
        began = now()
        try:
            self._store.write(*lobby.rooms.changes())
        except OSError as error:
            if not lobby.context.stalled:
                log.error("cannot store, so moves are refused: %s", error)
            self.storage_failures += 1
            lobby.not_stored(now())
            self._next_commit = now() + RETRY
        else:
            if lobby.context.stalled:
                log.warning("storage works again")
            self.commits += 1
            self.commit_seconds += now() - began
            lobby.stored(now())
            self._next_commit = began + GROUP * min(1, lobby.connections / BUSY)

    def _tell(self) -> None:
        lobby = self._lobby
        while lobby.rooms.faults:
            code, fault = lobby.rooms.faults.pop()
            self.broken_rooms += 1
            log.error("room %s is broken", code, exc_info=fault)
        self.holding = lobby.rooms.holding
        if not self.holding and lobby.outbox:
            outbox, dismissed = lobby.outbox.copy(), lobby.dismissed.copy()
            lobby.outbox.clear()
            lobby.dismissed.clear()
            self._send(outbox, dismissed)
