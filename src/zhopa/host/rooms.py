"""All the rooms of a host: who is in which, when each wakes, and what of them is to be stored."""

import heapq
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import asdict, replace

from zhopa.host import timing
from zhopa.host.context import HostContext
from zhopa.host.journal import Journal
from zhopa.host.limits import LISTED_ROOMS, Limits, Refused
from zhopa.host.room import Room
from zhopa.host.roster import Member, Outbox
from zhopa.host.snapshot import RoomChange, RoomSnapshot
from zhopa.protocol import notices
from zhopa.protocol.notices import Absentee, Listing, Preview, Stage
from zhopa.records.record import RoundRecord
from zhopa.rules.options import Mode

log = logging.getLogger(__name__)

_STAGES = ("waiting", "playing", "finished")
_OF_THE_GAME = (
    notices.State
    | notices.Recorded
    | notices.Waiting
    | notices.Paused
    | notices.Countdown
    | notices.RoomInfo
)


def listing(room: Room) -> Listing:
    options, seats = room.options, room.roster.seats
    free = seats.count(None) or int(room.vacancy() is not None)
    taken = len(seats) - free
    return Listing(
        options.code, options.name, options.mode, len(seats), taken, room.stage, options.rules
    )


def preview(room: Room, now: float) -> Preview:
    roster, locked = room.roster, room.switches.locked
    bots_faces = roster.bots_faces() if room.stage == "playing" else []  # later they make way
    return Preview(
        **asdict(listing(room)),
        word=room.options.word,
        free=room.vacancy() is not None and not locked,
        owner=roster.in_charge.name if roster.in_charge and not roster.shared_table else None,
        locked=locked,
        faces=(*[one.face for one in roster.everyone() if one.face], *bots_faces),
        first_out=room.options.first_out,
        away=tuple(
            Absentee(one.id or 0, seat, one.name, one.face)
            for seat, one in enumerate(roster.seats)
            if one and one.key and one.is_away(now)
        ),
    )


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
            len(roster.players()),
            len(roster.present()),
            len(roster.spectators),
            options.private,
            room.switches.locked,
            room.active,
        )


@dataclass(slots=True)
class _Entry:
    journal: Journal
    address: str | None  # of the room's maker
    reported: tuple[Stage, int] | None  # the stage and the game as last logged; None if new
    keys: tuple[str, ...] = ()  # of its members, as `places` has them
    wake_up: float = timing.NEVER  # the earliest that the agenda holds for it


class Rooms:
    def __init__(self, outbox: Outbox, context: HostContext, limits: Limits) -> None:
        self.outbox = outbox
        self.context = context
        self._abandoned_for = limits.keep_hours * 3600  # seconds, until such a game expires
        self._all_private = limits.all_private
        self.by_code: dict[str, Room] = {}
        self.places: dict[str, tuple[Room, Member]] = {}  # by the member's key
        self.made_from: Counter[str | None] = Counter()
        self.list_changed = False
        self.faults: list[tuple[str, Exception]] = []  # for the server to log
        self._listings: list[Listing] | None = None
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

    def listings(self) -> list[Listing]:
        """The public rooms that somebody is in: first those that can be joined, and the newest."""
        if self._listings is None:
            shown = [
                listing(room)
                for room in reversed(self.by_code.values())
                if not (room.options.private or room.switches.locked) and room.roster.attended()
            ]
            shown.sort(key=lambda one: (_STAGES.index(one.stage), one.taken == one.seats))
            self._listings = shown[:LISTED_ROOMS]
        return self._listings

    def close(self, code: str) -> bool:
        """For good, by the operator. Returns whether there was such a room."""
        if room := self.by_code.get(code):
            self._close(room, "closed")
            self._closed.add(code)
        return room is not None

    def tell_closing(self) -> None:
        """Before a server at home stops. Nothing changes, so that it can be opened again."""
        for room in self.by_code.values():
            room.roster.tell_all(notices.Closing())

    def remembers(self, key: str) -> bool:
        """Whether somebody who is in no room is known to one."""
        return any(room.guests.has_met(key) for room in self.by_code.values())

    def add(self, room: Room, address: str | None = None, restored: bool = False) -> None:
        self.by_code[room.options.code] = room
        self._entries[room.options.code] = _Entry(
            Journal(room), address, _progress(room) if restored else None
        )
        self.made_from[address] += 1

    def has_unstored_moves(self, room: Room) -> bool:
        entry = self._entries.get(room.options.code)
        return entry is not None and entry.journal.moves_unstored

    def restore(self, snapshot: RoomSnapshot, rounds: list[RoundRecord], now: float) -> None:
        """In the order in which they were last stored."""
        if self._all_private:
            snapshot.options = replace(snapshot.options, private=True)
        room = Room.restore(snapshot, rounds, self.outbox, self.context, now)
        for one in (*room.roster.everyone(), *room.roster.at_door):
            if place := self.places.get(one.key or ""):  # that room broke, and they went on to this
                with self.changing(place[0], now):
                    place[0].remove(place[1], "left", now)
        self.add(room, restored=True)
        self._index(room, self._entries[room.options.code])
        self.advance(room, now)

    def store_again(self) -> None:
        """The rooms whose snapshots hold a date."""
        for code, room in self.by_code.items():
            if not room.roster.attended():
                room.note_change()
                self._dirty[code] = room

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
        revision = room.revision
        try:
            yield
            due = room.advance(now)
        except Refused:
            if room.revision != revision:  # it has still shown that an idle owner is back
                self.advance(room, now)
            raise
        except Exception as fault:
            self.break_up(room, fault)
            return
        code = room.options.code
        entry = self._entries[code]
        changed = entry.journal.room_unstored
        if changed:
            self._index(room, entry)
        if room.table is None:
            entry.journal.forget()
        expiry = room.active + self._lifetime(room)
        if expiry <= now or room.roster.owner is None:
            self._close(room, "expired")
            self._closed.add(code)
            return
        if changed or entry.journal.moves_unstored:
            self._dirty[code] = room
            if changed or room.stage == "finished":
                self.list_changed, self._listings = True, None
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
            _log(room, "made")
        elif last != entry.reported and room.table:
            _log(room, "finished" if room.table.finished else "started")

    def _lifetime(self, room: Room) -> float:
        """From when it was last active."""
        if room.on_break:
            return (
                timing.NEVER
                if room.roster.attended()
                else max(self._abandoned_for, timing.BREAK_EXPIRY)
            )
        if room.table is None or (room.table.finished and not room.table.yet_to_see_end()):
            return timing.IDLE_ROOM
        if self._abandoned_for < timing.IDLE_ROOM and room.roster.attended():
            return timing.IDLE_ROOM  # a short expiry is not to end a game under its players
        return self._abandoned_for

    def _set_stalled(self, stalled: bool, now: float) -> None:
        self.context.stalled = stalled
        for code, room in list(self.by_code.items()):
            with self.changing(room, now):
                self._entries[code].journal.rewind()  # nothing, at the end of a stall
                room.restart_waits(now)
                room.repeat(now)

    def _withdraw(self, connections: set[object]) -> None:
        """Withdraws all that could tell these connections of a move that is not stored."""
        self.outbox[:] = [
            (connection, notice)
            for connection, notice in self.outbox
            if not (connection in connections and isinstance(notice, _OF_THE_GAME))
        ]

    def _index(self, room: Room, entry: _Entry) -> None:
        for key in entry.keys:
            del self.places[key]
        people = (*room.roster.everyone(), *room.roster.at_door)
        places = {one.key: (room, one) for one in people if one.key}
        entry.keys = tuple(places)
        self.places |= places

    def _close(self, room: Room, why: str) -> None:
        roster = room.roster
        for one in (*roster.everyone(), *roster.at_door):
            roster.tell(one, notices.Left(why))
        reason = "by the operator" if why == "closed" else why if roster.owner else "empty"
        _log(room, f"closed ({reason})")
        del self.by_code[room.options.code]
        self._dirty.pop(room.options.code, None)
        entry = self._entries.pop(room.options.code)
        for key in entry.keys:
            del self.places[key]
        self.made_from[entry.address] -= 1
        if not self.made_from[entry.address]:
            del self.made_from[entry.address]
        self.list_changed, self._listings = True, None


def _log(room: Room, what: str) -> None:
    one, line = RoomSummary.of(room), "room %s %s: mode=%s seats=%d people=%d spectators=%d"
    log.info(line, one.code, what, one.mode, one.seats, one.people, one.watchers)


def _progress(room: Room) -> tuple[Stage, int]:
    return room.stage, room.table.match.before if room.table else 0
