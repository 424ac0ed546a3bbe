"""Who is in a room: its seats, its spectators and their queue, and who is in charge."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Self

from msgspec.structs import asdict

from zhopa.bots.cast import bot_name
from zhopa.host.limits import CLAIMANTS, Refused
from zhopa.host.snapshot import MemberSnapshot, RoomSnapshot
from zhopa.host.timing import SILENT
from zhopa.protocol.notices import Notice, SeatInfo, Spectator
from zhopa.protocol.requests import NAME_LENGTH
from zhopa.records.record import Player, Record
from zhopa.rules.game import Game
from zhopa.rules.options import Level
from zhopa.text.names import BOT_KEYS, name_keys
from zhopa.text.plain import clean_name

USUAL_BOT: Level = "normal"


@dataclass(slots=True, eq=False)
class Connection:
    lag: float = 0.0  # there and back
    heard: float = inf  # its last sign of life since `hello`; one in this process always gives one
    outside: bool = False  # it has come through the tunnel
    called: float = -inf  # when the roll was last called

    @property
    def is_local(self) -> bool:
        """Whether it is from the host's own machine, and so needs no network."""
        return True

    def probe(self, now: float) -> None:
        """Asks for a sign of life."""

    def call(self, now: float) -> None:
        """The same, unless it has just been asked or has yet to answer."""
        if self.heard > self.called and now >= self.called + SILENT:
            self.called = now
            self.probe(now)

    def is_silent(self, now: float) -> bool:
        """A phone that sleeps leaves its connection open."""
        return self.heard <= self.called <= now - SILENT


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
    overdue: bool = False  # away for so long, between games, that another may have the seat
    refs: tuple[str, ...] = ()  # of the last lines of chat
    outside: bool = False  # as the latest connection was
    claims: int | None = None  # the id of the absent player whom this person says they are
    granted: bool = False  # that claim is, and the seat is theirs from the next deal

    @classmethod
    def restore(cls, saved: MemberSnapshot) -> Self:
        return cls(**asdict(saved), stand_in=not (saved.bot or saved.key))

    def snapshot(self) -> MemberSnapshot:
        return MemberSnapshot(*[getattr(self, name) for name in MemberSnapshot.__struct_fields__])

    @property
    def has_left(self) -> bool:
        """Only the name remains, on a seat that was given up in a game."""
        return self.stand_in and self.key is None

    @property
    def played_by_bot(self) -> bool:
        """True of a bot's own seat too."""
        return self.autoplay or (not self.connection and (self.key is None or self.stand_in))

    def is_away(self, now: float) -> bool:
        return self.connection is None or self.connection.is_silent(now)

    def drop(self, now: float) -> None:
        self.connection, self.away_since = None, now

    def come_back(self, connection: Connection) -> None:
        self.connection, self.stand_in, self.overdue = connection, False, False
        self.outside = connection.outside

    def restart_absence(self, now: float) -> None:
        self.away_since, self.overdue = now, False

    def get_stand_in(self) -> None:
        self.stand_in = True

    def choose_autoplay(self, on: bool) -> bool:
        """No bot stands in unasked for one who is heard from. Returns whether this is news."""
        news = (self.autoplay, self.stand_in) != (on, False)
        self.autoplay, self.stand_in = on, False
        return news

    def claim(self, id: int | None, granted: bool = False) -> None:
        self.claims, self.granted, self.queued = id, granted, False

    def seat_info(self) -> SeatInfo:
        away, left = not (self.bot or self.connection), self.has_left
        stand_in, id = self.stand_in or self.autoplay, None if left else self.id
        return SeatInfo(
            self.name, self.bot, away, stand_in, self.face, id, self.autoplay, left, self.outside
        )


Seating = dict[Member, int]  # the seats that those in the queue are to get


@dataclass(slots=True, eq=False)
class Roster:
    outbox: Outbox
    seats: list[Member | None]
    owner: Member | None
    spectators: list[Member] = field(default_factory=list)  # those in the queue are in its order
    shared_table: Member | None = None  # a screen that owns the room, and has no seat
    deputy: Member | None = None  # in charge while the owner is away or idle
    at_door: list[Member] = field(default_factory=list)  # claimants who are not in the room yet

    @classmethod
    def restore(cls, saved: RoomSnapshot, outbox: Outbox) -> Self:
        seats = [Member.restore(one) if one else None for one in saved.seats]
        spectators = [Member.restore(one) for one in saved.spectators]
        screen = Member.restore(saved.shared_table) if saved.shared_table else None
        owner = screen or (None if saved.owner is None else seats[saved.owner])
        owner = next((one for one in spectators if one.id == saved.owner_id), owner)
        at_door = [Member.restore(one) for one in saved.at_door]
        return cls(outbox, seats, owner, spectators, screen, at_door=at_door)

    # Who is here.

    def seat_of(self, member: Member | None) -> int | None:
        return self.seats.index(member) if member and member in self.seats else None

    def at(self, seat: int) -> Member | None:
        """For a seat that a client has named."""
        if not 0 <= seat < len(self.seats):
            raise Refused("bad_seat")
        return self.seats[seat]

    def players(self) -> list[Member]:
        """The people who hold a seat, connected or not."""
        return [member for member in self.seats if member and member.key]

    def player(self, id: int | None) -> Member | None:
        return next((one for one in self.players() if one.id == id), None)

    def present(self) -> list[int]:
        """The seats of the players who are connected."""
        return [seat for seat, member in enumerate(self.seats) if member and member.connection]

    def everyone(self) -> list[Member]:
        """All the people in the room."""
        screens = [self.shared_table] if self.shared_table else []
        return [*self.players(), *screens, *self.spectators]

    def queue(self) -> list[Member]:
        return [one for one in self.spectators if one.queued]

    def claimants(self) -> list[Member]:
        return [one for one in (*self.spectators, *self.at_door) if one.claims]

    def successors(self) -> list[Member]:
        """Those who are here to take over the seat that they have claimed."""
        return [one for one in self.spectators if one.granted and one.connection]

    def alone(self) -> bool:
        """Whether one person plays with bots, and nobody waits for them."""
        return not self.spectators and len(self.players()) == 1

    def only_watches(self, member: Member) -> bool:
        """Such a one has no place to come back to."""
        return member in self.spectators and not (
            member.queued or member.claims or self.owns(member)
        )

    def seat_left_by(self, member: Member) -> int | None:
        """The seat of this game that still bears a spectator's name."""
        return next((s for s, one in enumerate(self.seats) if one and one.id == member.id), None)

    def followers(self) -> list[Member]:
        """The spectators for whom a game goes on: they have a place, or have got up from it."""
        return [
            one
            for one in self.spectators
            if not self.only_watches(one) or self.seat_left_by(one) is not None
        ]

    def deserted(self) -> bool:
        """Whether a game stands still. It waits for players, as long as any holds a seat."""
        if self.present() or self.successors():
            return False
        others = (self.shared_table, *self.followers())
        return bool(self.players()) or not any(one and one.connection for one in others)

    def attended(self) -> bool:
        """Whether a player, or whoever is in charge, is connected."""
        return bool(self.present() or (self.in_charge and self.in_charge.connection))

    def call_roll(self, now: float) -> None:
        for one in self.players():
            if one.connection:
                one.connection.call(now)

    # Telling.

    def spectator_infos(self, seating: Seating) -> tuple[Spectator, ...]:
        """The queue first."""
        return tuple(
            Spectator(
                one.id or 0,
                one.name,
                one.face,
                place if one.queued else None,
                seating.get(one),
                not one.connection,
                one.outside,
            )
            for place, one in enumerate(sorted(self.spectators, key=lambda o: not o.queued), 1)
        )

    def audience(self) -> list[tuple[Connection, int | None]]:
        seated = [
            (one.connection, seat) for seat, one in enumerate(self.seats) if one and one.connection
        ]
        others = (self.shared_table, *self.spectators)
        return [*seated, *[(one.connection, None) for one in others if one and one.connection]]

    def tell(self, member: Member, notice: Notice) -> None:
        if member.connection:
            self.outbox.append((member.connection, notice))

    def tell_all(self, notice: Notice) -> None:
        self.outbox.extend([(connection, notice) for connection, _ in self.audience()])

    # The owner.

    @property
    def in_charge(self) -> Member | None:
        return self.deputy or self.owner

    def owns(self, member: Member) -> bool:
        return member is self.owner or member is self.deputy

    def put_in_charge(self, member: Member) -> None:
        self.deputy = None if member is self.owner else member

    def hand_over(self, heir: Member) -> None:
        """A deputy can hand over only what a deputy has."""
        if screen := self.shared_table:
            self.shared_table = None
            self.spectators.append(screen)
            self.rename(screen, screen.name, screen.face)
        self.owner, self.deputy = (self.owner, heir) if self.deputy else (heir, None)

    def find_heir(self) -> None:
        if self.owner is None:
            heirs = self.players() or self.followers()
            self.owner = max(heirs, key=lambda one: bool(one.connection), default=None)

    # Coming and going.

    def admit(self, member: Member) -> None:
        """With no seat so far. A room's maker who takes none is its shared table."""
        if member is self.owner:
            self.shared_table = member
        else:
            self.spectators.append(member)

    def knock(self, member: Member) -> None:
        """A claimant waits outside. To make room, the first who has dropped is forgotten."""
        if len(self.at_door) >= CLAIMANTS:
            self.at_door.remove(min(self.at_door, key=lambda one: bool(one.connection)))
        self.at_door.append(member)

    def withdraw_claim(self, member: Member) -> None:
        member.claim(None)
        if member in self.at_door:
            self.at_door.remove(member)

    def rename(self, member: Member, name: str, face: str | None) -> None:
        """Namesakes are numbered. The shared table is none: its owner may play from a phone."""
        others = [one for one in (*self.seats, *self.spectators) if one and one.id != member.id]
        member.name = free_name(name, _keys_of([] if member is self.shared_table else others))
        if face is None or all(one.face != face for one in others):
            member.face = face
        elif member.face == face:
            member.face = None

    def bots_faces(self) -> list[str]:
        return [
            BOT_KEYS[one.name] for one in self.seats if one and one.bot and one.name in BOT_KEYS
        ]

    def recast_twins(self) -> None:
        """Between games, a bot that has a player's face makes way for another of its level."""
        faces = {one.face for one in self.players() if one.face}
        for seat, one in enumerate(self.seats):
            if one and one.bot and BOT_KEYS.get(one.name) in faces:
                self.seat_bot(seat, one.bot)

    def replace(self, absent: Member, member: Member) -> None:
        """The spectator turns out to be that player."""
        self.spectators.remove(member)
        self.seats[self.seats.index(absent)] = member
        member.id, member.name, member.face = absent.id, absent.name, absent.face
        member.seated, member.missed = absent.seated, absent.missed
        member.claim(None)
        member.connection = None
        if absent is self.owner:
            self.owner = member
        if absent is self.deputy:
            self.deputy = member

    def remove(self, member: Member, in_game: bool) -> None:
        member.key = member.connection = None
        if self.owns(member):
            self.owner, self.deputy = self.deputy if member is self.owner else self.owner, None
        if member is self.shared_table:
            self.shared_table = None
        elif member in self.spectators:
            self.spectators.remove(member)
        else:
            self._vacate(member, in_game)

    # Seats.

    def sit(self, member: Member, seat: int, in_game: bool) -> None:
        if member in self.spectators:
            self.spectators.remove(member)
        member.seated = 1 + max((one.seated for one in self.players()), default=0)
        member.claim(None)
        self.seats[seat] = member
        if member.face in self.bots_faces() and in_game:  # the bot cannot make way any more
            member.face = None

    def stand(self, member: Member, in_game: bool) -> None:
        """From a seat, from a place in the queue, or from a claim."""
        member.claim(None)
        if member in self.seats:
            self._vacate(member, in_game)
            self.spectators.append(member)

    def join_queue(self, member: Member) -> None:
        self.spectators.remove(member)
        self.spectators.append(member)
        member.claim(None)
        member.queued = True

    def seat_bot(self, seat: int, level: Level | None) -> None:
        """None empties the seat."""
        self.seats[seat] = None
        self.seats[seat] = Member(free_bot_name(level, self.seats), level) if level else None

    def swap(self, seat: int, other: int) -> None:
        self.seats[seat], self.seats[other] = self.seats[other], self.seats[seat]

    def resize(self, count: int) -> None:
        """To no fewer seats than there are people."""
        seats = self.seats
        seats += [None] * (count - len(seats))
        while len(seats) > count:  # the last empty seat goes first, then the last bot
            spare = [(not one, seat) for seat, one in enumerate(seats) if not one or one.bot]
            del seats[max(spare)[1]]

    def clear_seats(self, bots_too: bool = False) -> None:
        """Of the names of those who have left."""
        self.seats[:] = [
            one if one and (one.key or (one.bot and not bots_too)) else None for one in self.seats
        ]

    def free_seats(self) -> list[int]:
        return [seat for seat, one in enumerate(self.seats) if not one or one.has_left]

    def overdue_seats(self) -> list[int]:
        """Of the guests who have been gone for long, the longest first, unless they are claimed."""
        gone = [one for one in self.players() if one.overdue and not self.owns(one)]
        claimed = {one.claims for one in self.claimants() if one.connection}
        gone = [one for one in gone if one.id not in claimed]
        return [self.seats.index(one) for one in sorted(gone, key=lambda one: one.away_since)]

    def seating(self, game: Game | None, rotation: bool) -> Seating:
        """For the next deal. `game` is the one that is running, or has just finished."""
        queue = [one for one in self.queue() if one.connection]
        if not queue:
            return {}
        free = self.free_seats() + [seat for seat, one in enumerate(self.seats) if one and one.bot]
        if game and not game.finished:
            return self._seating_midway(queue, [s for s in free if not game.standings[s].out])
        free += self.overdue_seats()
        if game and rotation:
            places = game.places()
            last = [s for s, place in enumerate(places) if place == max(places) and s not in free]
            free += sorted(last, key=lambda s: one.seated if (one := self.seats[s]) else 0)[:1]
        return dict(zip(queue, free, strict=False))

    def _seating_midway(self, queue: list[Member], free: list[int]) -> Seating:
        """One who has got up can only sit down again where they were, so a bad score sticks."""
        own = {one: self.seat_left_by(one) for one in queue}
        back = {one: seat for one, seat in own.items() if seat is not None and seat in free}
        new = [one for one in queue if own[one] is None]
        return back | dict(zip(new, [s for s in free if s not in back.values()], strict=False))

    def _vacate(self, member: Member, in_game: bool) -> None:
        """A game has no empty seats, so the name stays and a bot plays."""
        name_only = Member(member.name, stand_in=True, face=member.face, id=member.id)
        self.seats[self.seats.index(member)] = name_only if in_game else None
        member.stand_in = member.autoplay = member.overdue = False


def free_name(wanted: str, taken: set[str]) -> str:
    """`taken` holds the `name_keys` of the other names."""
    name, count = wanted, 1
    while name_keys(name) & taken:
        count += 1
        name = f"{clean_name(wanted, NAME_LENGTH - 1 - len(str(count)))} {count}"
    return name


def free_bot_name(level: Level, others: Sequence[Member | Player | None]) -> str:
    """One that reads like nobody else's, in any language, and has a face of its own."""
    taken, faces = _keys_of(others), {one.face for one in others if isinstance(one, Member)}
    used = {
        name for name, face in BOT_KEYS.items() if name_keys(name, True) & taken or face in faces
    }
    return bot_name(level, used)


def _keys_of(named: Iterable[Member | Player | None]) -> set[str]:
    return {key for one in named if one for key in name_keys(one.name, bool(one.bot))}
