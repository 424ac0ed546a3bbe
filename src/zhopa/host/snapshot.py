"""A room that outlives its process: what is stored of it, and how it comes back."""

from typing import NamedTuple, Self

from msgspec import Struct, field
from msgspec.structs import replace

from zhopa.host import timing
from zhopa.host.options import RoomOptions
from zhopa.host.room import Room
from zhopa.host.roster import Member, Outbox, Roster
from zhopa.host.table import HostContext, Table
from zhopa.records.record import Record, RoundRecord
from zhopa.rules.options import Level


class SeatSnapshot(Struct, omit_defaults=True):
    name: str
    bot: Level | None = None
    key: str | None = None
    missed: Record | None = None


class RoomSnapshot(Struct, omit_defaults=True):
    options: RoomOptions = field(name="terms")
    seats: list[SeatSnapshot | None]
    owner: int | None
    heading: Record | None = None  # its rounds are stored one by one
    before: int = 0
    deserted: float | None = None  # since when nobody has been connected


class RoomChange(NamedTuple):
    code: str
    room: RoomSnapshot | None  # None if it is as it was
    rounds: list[tuple[int, RoundRecord]]  # each with its place in the record
    afresh: bool  # the rounds that are stored belong to an earlier game


class Mark(NamedTuple):
    """How far a game had got."""

    table: Table
    number: int
    place: int
    round: RoundRecord


class KeptRoom(Room):
    address: str | None = None  # of its maker
    scheduled = timing.NEVER  # the earliest wake-up that the lobby holds for it
    _stored: Mark | None = None
    _offered: Mark | None = None

    @classmethod
    def restore(
        cls,
        saved: RoomSnapshot,
        rounds: list[RoundRecord],
        outbox: Outbox,
        context: HostContext,
        now: float,
    ) -> Self:
        seats = [
            Member(one.name, one.bot, one.key, missed=one.missed) if one else None
            for one in saved.seats
        ]
        for member in filter(None, seats):
            member.stand_in = not (member.bot or member.key)
        room = cls(saved.options, Roster(outbox, seats), context, saved.deserted or now)
        room.owner = None if saved.owner is None else seats[saved.owner]
        if saved.heading:
            table = room.open_table(replace(saved.heading, rounds=tuple(rounds)), saved.before)
            room._stored = Mark(table, table.match.number, len(rounds) - 1, rounds[-1])
        room.changed = saved.deserted is None
        room.restart_waits(now)
        return room

    @property
    def played(self) -> bool:
        """Whether there is a deal or a move that is not stored."""
        stored = self._stored.number if self._stored else 0
        return self.table is not None and self.table.match.number != stored

    @property
    def owing(self) -> bool:
        """Whether some player has yet to see the end of the game."""
        table, seats = self.table, self.roster.seats
        if table is None or not table.finished:
            return table is not None
        return any(one and one.key and s not in table.recorded for s, one in enumerate(seats))

    def change(self) -> RoomChange:
        """What is to be stored. `stored` or `rewind` follows."""
        table, stored = self.table, self._stored
        self._offered = stored
        rounds, afresh = [], False
        if table and self.played:
            afresh = stored is None or stored.table is not table
            match, first = table.match, 0 if afresh or not stored else stored.place
            rounds = [(i, match.written(i)) for i in range(first, match.game.round_number)]
            self._offered = Mark(table, match.number, *rounds[-1])
        return RoomChange(
            self.options.code, self._saved() if self.changed else None, rounds, afresh
        )

    def stored(self) -> None:
        self._stored, self.changed = self._offered, False

    def rewind(self) -> None:
        """Takes back the deals and moves that could not be stored."""
        if not self.played:
            return
        self.changed, mark = True, self._stored
        if mark is None:
            self.table = None
            self.roster.seats[:] = [
                one if one and (one.bot or one.key) else None for one in self.roster.seats
            ]
            return
        record = mark.table.match.record()
        record = replace(record, rounds=(*record.rounds[: mark.place], mark.round))
        self._stored = mark._replace(table=self.open_table(record, mark.table.match.before))

    def _saved(self) -> RoomSnapshot:
        roster = self.roster
        return RoomSnapshot(
            self.options,
            [
                SeatSnapshot(one.name, one.bot, one.key, one.missed) if one else None
                for one in roster.seats
            ],
            roster.seat_of(self.owner) if self.owner else None,
            self.table.match.heading if self.table else None,
            self.table.match.before if self.table else 0,
            None if roster.present() else self.active,
        )
