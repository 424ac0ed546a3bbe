"""Who is in a room, and how to reach them."""

from dataclasses import dataclass, field
from typing import Self

from zhopa.bots.cast import bot_name
from zhopa.host.snapshot import SeatSnapshot
from zhopa.protocol.notices import Notice, SeatInfo
from zhopa.protocol.requests import NAME_LENGTH
from zhopa.records.record import Record
from zhopa.rules.options import Level

USUAL_BOT: Level = "normal"


@dataclass(slots=True, eq=False)
class Connection:
    """One connection."""

    lag: float = 0.0  # there and back


Outbox = list[tuple[Connection, Notice]]


@dataclass(slots=True, eq=False)
class Member:
    """A bot, a player or a spectator in one room."""

    name: str
    bot: Level | None = None
    key: str | None = None  # a hash of the token; None for a bot and one who has left for good
    connection: Connection | None = None
    away_since: float = 0.0
    stand_in: bool = False
    missed: Record | None = None  # the game whose end this player was away for

    @classmethod
    def restore(cls, seat: SeatSnapshot) -> Self:
        left = not (seat.bot or seat.key)
        return cls(seat.name, seat.bot, seat.key, stand_in=left, missed=seat.missed)

    def snapshot(self) -> SeatSnapshot:
        return SeatSnapshot(self.name, self.bot, self.key, self.missed)

    @property
    def has_left(self) -> bool:
        """For good, in the middle of a game."""
        return self.stand_in and self.key is None

    def seat_info(self) -> SeatInfo:
        return SeatInfo(self.name, self.bot, not (self.bot or self.connection), self.stand_in)


@dataclass(slots=True, eq=False)
class Roster:
    outbox: Outbox
    seats: list[Member | None]
    watchers: list[Member] = field(default_factory=list)

    def seat_of(self, member: Member) -> int | None:
        return self.seats.index(member) if member in self.seats else None

    def people(self) -> list[Member]:
        """Those who hold a seat, connected or not."""
        return [member for member in self.seats if member and member.key]

    def present(self) -> list[int]:
        """The seats of the players who are connected."""
        return [seat for seat, member in enumerate(self.seats) if member and member.connection]

    def audience(self) -> list[tuple[Connection, int | None]]:
        seated = [
            (one.connection, seat) for seat, one in enumerate(self.seats) if one and one.connection
        ]
        return [*seated, *[(one.connection, None) for one in self.watchers if one.connection]]

    def tell(self, member: Member, notice: Notice) -> None:
        if member.connection:
            self.outbox.append((member.connection, notice))

    def tell_all(self, notice: Notice) -> None:
        self.outbox.extend([(connection, notice) for connection, _ in self.audience()])

    def free_name(self, wanted: str) -> str:
        """Namesakes are numbered."""
        taken, name, count = self._names(), wanted, 1
        while name in taken:
            count += 1
            name = f"{wanted[: NAME_LENGTH - 1 - len(str(count))]} {count}"
        return name

    def seat_bot(self, seat: int, level: Level) -> None:
        self.seats[seat] = None
        self.seats[seat] = Member(bot_name(level, self._names(self.seats)), level)

    def _names(self, among: list[Member | None] | None = None) -> set[str]:
        return {member.name for member in among or (*self.seats, *self.watchers) if member}
