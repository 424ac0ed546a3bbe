"""Who is in a room, and how to reach them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from zhopa.bots.cast import bot_name
from zhopa.host.refusal import Refused
from zhopa.host.snapshot import SeatSnapshot
from zhopa.host.timing import SEAT_HELD
from zhopa.protocol.notices import Notice, SeatInfo
from zhopa.protocol.requests import NAME_LENGTH
from zhopa.records.record import Player, Record
from zhopa.rules.options import Level
from zhopa.text.names import BOT_KEYS, name_keys
from zhopa.text.plain import clean_name

USUAL_BOT: Level = "normal"


@dataclass(slots=True, eq=False)
class Connection:
    """One connection."""

    lag: float = 0.0  # there and back


Outbox = list[tuple[Connection, Notice]]


@dataclass(slots=True, eq=False)
class Member:
    """A bot, a player, a spectator or the shared table in one room."""

    name: str
    bot: Level | None = None
    key: str | None = None  # a hash of the token; None for a bot and one who has left for good
    connection: Connection | None = None
    away_since: float = 0.0
    stand_in: bool = False
    missed: Record | None = None  # the game whose end this player was away for
    face: str | None = None

    @classmethod
    def restore(cls, seat: SeatSnapshot) -> Self:
        left = not (seat.bot or seat.key)
        return cls(seat.name, seat.bot, seat.key, stand_in=left, missed=seat.missed, face=seat.face)

    def snapshot(self) -> SeatSnapshot:
        return SeatSnapshot(self.name, self.bot, self.key, self.missed, self.face)

    @property
    def has_left(self) -> bool:
        """For good, in the middle of a game."""
        return self.stand_in and self.key is None

    def seat_info(self) -> SeatInfo:
        away = not (self.bot or self.connection)
        return SeatInfo(self.name, self.bot, away, self.stand_in, self.face)


@dataclass(slots=True, eq=False)
class Roster:
    outbox: Outbox
    seats: list[Member | None]
    watchers: list[Member] = field(default_factory=list)
    shared_table: Member | None = None  # a screen that owns the room, and has no seat

    def seat_of(self, member: Member) -> int | None:
        return self.seats.index(member) if member in self.seats else None

    def at(self, seat: int) -> Member | None:
        """For a seat that a client has named."""
        if not 0 <= seat < len(self.seats):
            raise Refused("bad_seat")
        return self.seats[seat]

    def people(self) -> list[Member]:
        """Those who hold a seat, connected or not."""
        return [member for member in self.seats if member and member.key]

    def token_holders(self) -> list[Member]:
        """Those whose place is kept while they are away."""
        return [*self.people(), self.shared_table] if self.shared_table else self.people()

    def attended(self) -> bool:
        """Whether anyone but a spectator is connected."""
        return any(member.connection for member in self.token_holders())

    def present(self) -> list[int]:
        """The seats of the players who are connected."""
        return [seat for seat, member in enumerate(self.seats) if member and member.connection]

    def audience(self) -> list[tuple[Connection, int | None]]:
        seated = [
            (one.connection, seat) for seat, one in enumerate(self.seats) if one and one.connection
        ]
        others = (self.shared_table, *self.watchers)
        return [*seated, *[(one.connection, None) for one in others if one and one.connection]]

    def tell(self, member: Member, notice: Notice) -> None:
        if member.connection:
            self.outbox.append((member.connection, notice))

    def tell_all(self, notice: Notice) -> None:
        self.outbox.extend([(connection, notice) for connection, _ in self.audience()])

    def name(self, member: Member, wanted: str) -> None:
        """Namesakes are numbered. The shared table is none: its owner may play from a phone."""
        others = [one for one in (*self.seats, *self.watchers) if one is not member]
        taken = _keys_of([] if member is self.shared_table else others)
        member.name, count = wanted, 1
        while name_keys(member.name) & taken:
            count += 1
            member.name = f"{clean_name(wanted, NAME_LENGTH - 1 - len(str(count)))} {count}"

    def heir(self) -> Member | None:
        """Who would own the room next."""
        return max(self.people(), key=lambda one: bool(one.connection), default=None)

    def vacancy(self, owner: Member | None, now: float) -> int | None:
        """A free seat, or else that of the guest who has been gone for longest."""
        if None in self.seats:
            return self.seats.index(None)
        gone = [
            (one.away_since, self.seats.index(one))
            for one in self.people()
            if not (one.connection or one is owner) and now - one.away_since > SEAT_HELD
        ]
        return min(gone)[1] if gone else None

    def resize(self, count: int) -> None:
        if count < len(self.people()):
            raise Refused("too_few_seats")
        seats = self.seats
        seats += [None] * (count - len(seats))
        while len(seats) > count:  # the last empty seat goes first, then the last bot
            spare = [(not one, seat) for seat, one in enumerate(seats) if not one or one.bot]
            del seats[max(spare)[1]]

    def seat_bot(self, seat: int, level: Level) -> None:
        self.seats[seat] = None
        self.seats[seat] = Member(free_bot_name(level, self.seats), level)


def free_bot_name(level: Level, others: Iterable[Member | Player | None]) -> str:
    """One that reads like nobody else's, in any language."""
    taken = _keys_of(others)
    return bot_name(level, {name for name in BOT_KEYS if name_keys(name, True) & taken})


def _keys_of(named: Iterable[Member | Player | None]) -> set[str]:
    return {key for one in named if one for key in name_keys(one.name, bool(one.bot))}
