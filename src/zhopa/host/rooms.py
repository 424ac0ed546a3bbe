"""All the rooms of a host: who is in which, when each wakes, and what of them is to be stored."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec.structs import replace

from zhopa.host import door, keeping, timing, upkeep
from zhopa.host.context import HostContext
from zhopa.host.journal import Journal
from zhopa.host.limits import LISTED_ROOMS, Limits
from zhopa.host.refusal import Refused
from zhopa.host.room import Room
from zhopa.host.roster import Member, Outbox
from zhopa.host.snapshot import RoomChange, RoomSnapshot
from zhopa.protocol import notices
from zhopa.protocol.notices import (
    Closing,
    Countdown,
    Left,
    Listing,
    Paused,
    Recorded,
    Stage,
    State,
    Waiting,
)
from zhopa.records.record import RoundRecord
from zhopa.rules.options import Mode

_STAGES = ("waiting", "playing", "finished")


class RoomSummary(NamedTuple):
    """For the server's operator. It has no names."""

    code: str
    mode: Mode
    stage: Stage
    seats: int
    people: int  # who hold seats
    connected: int  # of those
    watchers: int
    private: bool
    locked: bool
    active: float  # when a player last did something

    @classmethod
    def of(cls, room: Room) -> "RoomSummary":
        options, roster = room.options, room.roster
        return cls(
            options.code,
            options.mode,
            room.stage,
            len(roster.seats),
            len(roster.people()),
            len(roster.present()),
            len(roster.watchers),
            options.private,
            room.switches.locked,
            room.active,
        )


class RoomEvent(NamedTuple):
    kind: Literal["made", "started", "finished", "closed"]
    room: RoomSummary
    why: str | None = (
        None  # it was closed: "expired", "empty", "broken", or "closed" by the operator
    )


@dataclass(slots=True)
class _Entry:
    journal: Journal
    address: str | None  # of the room's maker
    reported: tuple[Stage, int] | None  # the stage and the game of the last event; None if new
    wake_up: float = timing.NEVER  # the earliest that the agenda holds for it


class Rooms:
    def __init__(self, outbox: Outbox, context: HostContext, limits: Limits) -> None:
        self.outbox = outbox
        self.context = context
        self.keep = limits.keep_hours * 3600  # seconds, for a game that has been abandoned
        self.all_private = limits.all_private
        self.on_event: Callable[[RoomEvent], object] = lambda _: None  # for the server's log
        self.by_code: dict[str, Room] = {}
        self.places: dict[str, tuple[Room, Member]] = {}  # by the member's key
        self.made_from: Counter[str | None] = Counter()
        self.list_changed = False
        self.faults: list[tuple[str, Exception]] = []  # for the server to log
        self._listings: dict[bool, list[Listing]] = {}  # with house rules, and without
        self._agenda: list[tuple[float, str]] = []
        self._entries: dict[str, _Entry] = {}
        self._dirty: dict[str, Room] = {}
        self._closed: set[str] = set()

    @property
    def due(self) -> float:
        return self._agenda[0][0] if self._agenda else timing.NEVER

    @property
    def unstored(self) -> bool:
        """True throughout a stall, because only a write can end one."""
        return bool(self._dirty or self._closed) or self.context.stalled

    @property
    def holding(self) -> bool:
        """Whether the outbox may tell of a move that is not stored, and so has to wait."""
        return self.unstored and not self.context.stalled

    def listings(self, house_rules: bool = True) -> list[Listing]:
        """The public rooms that somebody is in: first those that can be joined, and the newest."""
        if house_rules not in self._listings:
            shown = [
                door.listing(room)
                for room in reversed(self.by_code.values())
                if not (room.options.private or room.switches.locked)
                and room.roster.attended()
                and (house_rules or room.is_standard)
            ]
            shown.sort(key=lambda one: (_STAGES.index(one.stage), one.taken == one.seats))
            self._listings[house_rules] = shown[:LISTED_ROOMS]
        return self._listings[house_rules]

    def close(self, code: str) -> bool:
        """For good, by the operator. Returns whether there was such a room."""
        if room := self.by_code.get(code):
            self._close(room, "closed")
            self._closed.add(code)
        return room is not None

    def tell_closing(self) -> None:
        """Before a server at home stops. Nothing changes, so that it can be opened again."""
        for room in self.by_code.values():
            room.roster.tell_all(Closing())

    def remembers(self, key: str) -> bool:
        """Whether somebody who is in no room is known to one."""
        return any(room.guests.has_met(key) for room in self.by_code.values())

    def add(self, room: Room, address: str | None = None, restored: bool = False) -> None:
        if self.all_private:
            room.options = replace(room.options, private=True)
        self.by_code[room.options.code] = room
        self._entries[room.options.code] = _Entry(
            Journal(room), address, _progress(room) if restored else None
        )
        self.made_from[address] += 1

    def has_unstored_moves(self, room: Room) -> bool:
        entry = self._entries.get(room.options.code)
        return entry is not None and entry.journal.behind

    def restore(self, snapshot: RoomSnapshot, rounds: list[RoundRecord], now: float) -> None:
        """In the order in which they were last stored."""
        room = keeping.restore(snapshot, rounds, self.outbox, self.context, now)
        places = {one.key: (room, one) for one in room.roster.everyone() if one.key}
        for key in places:
            if key in self.places:  # that room broke, and the player has gone on to this one
                earlier, member = self.places[key]
                with self.changing(earlier, now):
                    door.remove(earlier, member, "left", now)
        self.add(room, restored=True)
        self.places |= places
        self.advance(room, now)

    def wake(self, now: float) -> None:
        """Each room gets one turn, so that a table of fast bots cannot starve the rest."""
        woken = []
        while self.due <= now:
            when, code = heapq.heappop(self._agenda)
            if (entry := self._entries.get(code)) and entry.wake_up == when:
                entry.wake_up = timing.NEVER
                woken.append(self.by_code[code])
        for room in woken:
            self.advance(room, now)

    def advance(self, room: Room, now: float) -> None:
        with self.changing(room, now):
            pass

    @contextmanager
    def changing(self, room: Room, now: float) -> Iterator[None]:
        """Surrounds everything that is done to a room, so that a fault in it harms no other."""
        try:
            yield
            due = upkeep.advance(room, now)
        except Refused:
            raise
        except Exception as fault:
            self.break_up(room, fault)
            return
        self._release(room)
        code = room.options.code
        entry = self._entries[code]
        if room.table is None:
            entry.journal.forget()
        expiry = room.active + self._patience(room)
        if expiry <= now or room.roster.owner is None:
            self._close(room, "expired")
            self._closed.add(code)
            return
        if room.changed or entry.journal.behind:
            self._dirty[code] = room
            if room.changed or room.stage == "finished":
                self.list_changed, self._listings = True, {}
                self._report(room, entry)
        due = min(due, expiry)
        if due < entry.wake_up:
            entry.wake_up = due
            heapq.heappush(self._agenda, (due, code))

    def break_up(self, room: Room, fault: Exception) -> None:
        """What is stored of the room stays, so that a restart brings its game back."""
        self.faults.append((room.options.code, fault))
        self._withdraw({connection for connection, _ in room.roster.audience()})
        self._close(room, "broken")

    def changes(self) -> tuple[list[RoomChange], set[str]]:
        """What to write and which rooms to delete. `stored` or `not_stored` follows."""
        changes = []
        for code, room in list(self._dirty.items()):
            try:
                changes.append(self._entries[code].journal.change())
            except Exception as fault:
                self.break_up(room, fault)
        return changes, self._closed

    def stored(self, now: float) -> None:
        for code in self._dirty:
            self._entries[code].journal.stored()
        self._dirty, self._closed = {}, set()
        if self.context.stalled:
            self._set_stalled(False, now)

    def not_stored(self, now: float) -> None:
        if not self.context.stalled:
            self._withdraw({connection for connection, _ in self.outbox})
            self._set_stalled(True, now)
            # A client ignores a record that comes before its room, which has just been said anew.
            self.outbox.sort(key=lambda sent: isinstance(sent[1], notices.Missed))

    def _report(self, room: Room, entry: _Entry) -> None:
        last, entry.reported = entry.reported, _progress(room)
        if last is None:
            self.on_event(RoomEvent("made", RoomSummary.of(room)))
        elif last != entry.reported and room.table:
            self.on_event(
                RoomEvent("finished" if room.table.finished else "started", RoomSummary.of(room))
            )

    def _patience(self, room: Room) -> float:
        if room.on_break:
            return timing.NEVER if room.roster.attended() else max(self.keep, timing.BREAK_KEPT)
        if not room.end_unseen:
            return timing.IDLE_ROOM
        if self.keep < timing.IDLE_ROOM and room.roster.attended():
            return timing.IDLE_ROOM  # a short `keep` is not to end a game under its players
        return self.keep

    def _set_stalled(self, stalled: bool, now: float) -> None:
        self.context.stalled = stalled
        for code, room in list(self.by_code.items()):
            with self.changing(room, now):
                self._entries[code].journal.rewind()  # nothing, at the end of a stall
                room.restart_waits(now)
                room.describe()
                if room.table:
                    for connection, seat in room.roster.audience():
                        room.table.catch_up(connection, seat, now)

    def _withdraw(self, connections: set[object]) -> None:
        """Withdraws all that could tell these connections of a move that is not stored."""
        telling = (State, Recorded, Waiting, Paused, Countdown, notices.RoomInfo)
        self.outbox[:] = [
            (connection, notice)
            for connection, notice in self.outbox
            if not (connection in connections and isinstance(notice, telling))
        ]

    def _release(self, room: Room) -> None:
        while room.gone:
            del self.places[room.gone.pop()]

    def _close(self, room: Room, why: str) -> None:
        roster = room.roster
        roster.tell_all(Left(why))
        self.on_event(RoomEvent("closed", RoomSummary.of(room), why if roster.owner else "empty"))
        room.gone += [one.key for one in roster.everyone() if one.key]
        self._release(room)
        del self.by_code[room.options.code]
        self._dirty.pop(room.options.code, None)
        address = self._entries.pop(room.options.code).address
        self.made_from[address] -= 1
        if not self.made_from[address]:
            del self.made_from[address]
        self.list_changed, self._listings = True, {}


def _progress(room: Room) -> tuple[Stage, int]:
    return room.stage, room.table.match.before if room.table else 0
