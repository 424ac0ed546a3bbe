"""Who is in a room, and how to reach them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from msgspec.structs import asdict

from zhopa.bots.cast import bot_name
from zhopa.host.refusal import Refused
from zhopa.host.snapshot import SeatSnapshot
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
    knows_rules: bool = True  # it can show house rules, and more than four seats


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
    id: int | None = None  # a person's
    seated: int = 0  # rises with each person who sits down
    queued: bool = False
    autoplay: bool = False
    knows_rules: bool = False  # as the latest connection said
    overdue: bool = False  # away for so long, between games, that another may have the seat
    refs: tuple[str, ...] = ()  # of the last lines of chat

    @classmethod
    def restore(cls, saved: SeatSnapshot) -> Self:
        return cls(**asdict(saved), stand_in=not (saved.bot or saved.key))

    def snapshot(self) -> SeatSnapshot:
        return SeatSnapshot(*[getattr(self, name) for name in SeatSnapshot.__struct_fields__])

    @property
    def has_left(self) -> bool:
        """Only the name remains, on a seat that was given up in a game."""
        return self.stand_in and self.key is None

    def seat_info(self) -> SeatInfo:
        away, left = not (self.bot or self.connection), self.has_left
        stand_in, id = self.stand_in or self.autoplay, None if left else self.id
        outdated = bool(self.key) and not self.knows_rules
        return SeatInfo(
            self.name, self.bot, away, stand_in, self.face, id, self.autoplay, left, outdated
        )


@dataclass(slots=True, eq=False)
class Roster:
    outbox: Outbox
    seats: list[Member | None]
    owner: Member | None
    watchers: list[Member] = field(default_factory=list)  # those in the queue are in its order
    shared_table: Member | None = None  # a screen that owns the room, and has no seat
    absent_owner: Member | None = None  # away or idle, and the owner again on coming back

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

    def everyone(self) -> list[Member]:
        """All who have a token."""
        screens = [self.shared_table] if self.shared_table else []
        return [*self.people(), *screens, *self.watchers]

    def queue(self) -> list[Member]:
        return [one for one in self.watchers if one.queued]

    def only_watches(self, member: Member) -> bool:
        """No place is kept for such a one."""
        return member in self.watchers and not (member.queued or self.owns(member))

    def owns(self, member: Member) -> bool:
        """Also true of an owner whose part another has taken for a while."""
        return member is self.owner or member is self.absent_owner

    def followers(self) -> list[Member]:
        """The spectators for whom a game goes on: they have a place, or have got up from it."""
        return [
            one
            for one in self.watchers
            if not self.only_watches(one) or self.seat_left_by(one) is not None
        ]

    def deserted(self) -> bool:
        """Whether a game stands still. It waits for players, as long as any holds a seat."""
        if self.present():
            return False
        others = (self.shared_table, *self.followers())
        return bool(self.people()) or not any(one and one.connection for one in others)

    def attended(self) -> bool:
        """Whether a player or the owner is connected."""
        return bool(self.present() or (self.owner and self.owner.connection))

    def seat_left_by(self, member: Member) -> int | None:
        """The seat of this game that still bears a spectator's name."""
        return next((s for s, one in enumerate(self.seats) if one and one.id == member.id), None)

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
        others = [one for one in (*self.seats, *self.watchers) if one and one.id != member.id]
        taken = _keys_of([] if member is self.shared_table else others)
        member.name = free_name(wanted, taken)

    def heir(self) -> Member | None:
        """Who would own the room next."""
        heirs = self.people() or self.followers()
        return max(heirs, key=lambda one: bool(one.connection), default=None)

    def sit(self, member: Member, seat: int) -> None:
        if member in self.watchers:
            self.watchers.remove(member)
        member.seated = 1 + max((one.seated for one in self.people()), default=0)
        self.seats[seat], member.queued = member, False

    def vacate(self, seat: int, in_game: bool) -> None:
        """A game has no empty seats, so the name stays and a bot plays."""
        one = self.seats[seat]
        assert one
        name_only = Member(one.name, stand_in=True, face=one.face, id=one.id)
        self.seats[seat] = name_only if in_game else None
        one.stand_in = one.autoplay = one.overdue = False

    def resize(self, count: int) -> None:
        """To no fewer seats than there are people."""
        seats = self.seats
        seats += [None] * (count - len(seats))
        while len(seats) > count:  # the last empty seat goes first, then the last bot
            spare = [(not one, seat) for seat, one in enumerate(seats) if not one or one.bot]
            del seats[max(spare)[1]]

    def seat_bot(self, seat: int, level: Level) -> None:
        self.seats[seat] = None
        self.seats[seat] = Member(free_bot_name(level, self.seats), level)


def free_name(wanted: str, taken: set[str]) -> str:
    """`taken` holds the `name_keys` of the other names."""
    name, count = wanted, 1
    while name_keys(name) & taken:
        count += 1
        name = f"{clean_name(wanted, NAME_LENGTH - 1 - len(str(count)))} {count}"
    return name


def free_bot_name(level: Level, others: Iterable[Member | Player | None]) -> str:
    """One that reads like nobody else's, in any language."""
    taken = _keys_of(others)
    return bot_name(level, {name for name in BOT_KEYS if name_keys(name, True) & taken})


def _keys_of(named: Iterable[Member | Player | None]) -> set[str]:
    return {key for one in named if one for key in name_keys(one.name, bool(one.bot))}
