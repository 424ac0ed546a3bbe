"""One room: its seats, its owner, its chat, and the game that is played in it."""

from typing import Self

from msgspec.structs import replace

from zhopa.host import stand_ins, timing
from zhopa.host.context import HostContext
from zhopa.host.match import Match
from zhopa.host.options import RoomOptions
from zhopa.host.refusal import Refused
from zhopa.host.roster import USUAL_BOT, Connection, Member, Outbox, Roster
from zhopa.host.snapshot import RoomSnapshot
from zhopa.host.table import Table
from zhopa.protocol import notices, requests
from zhopa.protocol.notices import REACTIONS, Left, Listing, Missed, Reacted, Said, Stage
from zhopa.protocol.requests import CHAT_LENGTH, Request
from zhopa.records.record import Player, Record, RoundRecord, new_record
from zhopa.rules.options import seats_in
from zhopa.text.plain import plain

RECENT_LINES = 30
WATCHERS = 20


class Room:
    """Whoever calls it then calls `advance`, and again at the time that this returns."""

    def __init__(
        self,
        options: RoomOptions,
        roster: Roster,
        owner: Member | None,
        context: HostContext,
        now: float,
    ) -> None:
        self.options = options
        self.roster = roster
        self.context = context
        self.owner: Member | None = owner
        self.table: Table | None = None
        self.chat: list[Said] = []
        self.active = now  # when a player last did something
        self.changed = True  # in something other than the game; reset by whoever stores it
        self.gone: list[str] = []  # the keys of those who have left; emptied by the lobby

    @classmethod
    def restore(
        cls,
        snapshot: RoomSnapshot,
        rounds: list[RoundRecord],
        outbox: Outbox,
        context: HostContext,
        now: float,
    ) -> Self:
        seats = [Member.restore(one) if one else None for one in snapshot.seats]
        owner = None if snapshot.owner is None else seats[snapshot.owner]
        roster = Roster(outbox, seats)
        room = cls(snapshot.options, roster, owner, context, snapshot.deserted or now)
        if snapshot.heading:
            room.open_table(replace(snapshot.heading, rounds=tuple(rounds)), snapshot.before)
        room.changed = snapshot.deserted is None
        room.restart_waits(now)
        return room

    def snapshot(self) -> RoomSnapshot:
        roster = self.roster
        return RoomSnapshot(
            self.options,
            [one.snapshot() if one else None for one in roster.seats],
            roster.seat_of(self.owner) if self.owner else None,
            self.table.match.heading if self.table else None,
            self.table.match.before if self.table else 0,
            None if roster.present() else self.active,
        )

    @property
    def end_unseen(self) -> bool:
        """Whether some player has yet to see the end of the game."""
        table, seats = self.table, self.roster.seats
        if table is None or not table.finished:
            return table is not None
        return any(one and one.key and s not in table.recorded for s, one in enumerate(seats))

    @property
    def stage(self) -> Stage:
        if self.table is None:
            return "waiting"
        return "finished" if self.table.finished else "playing"

    def listing(self) -> Listing:
        options, seats = self.options, self.roster.seats
        taken = len(seats) - seats.count(None)
        return Listing(options.code, options.name, options.mode, len(seats), taken, self.stage)

    def check_entry(self, watch: bool) -> None:
        if watch:
            if len(self.roster.watchers) >= WATCHERS:
                raise Refused("room_full")
        elif self.table:
            raise Refused("already_started")
        elif None not in self.roster.seats:
            raise Refused("room_full")

    def admit(self, member: Member, watch: bool, now: float) -> None:
        """After `check_entry`."""
        member.name = self.roster.free_name(member.name)
        if watch:
            self.roster.watchers.append(member)
        else:
            self.roster.seats[self.roster.seats.index(None)] = member
            self.active = now
        self.announce()
        if self.table and member.connection:
            self.table.catch_up(member.connection, self.roster.seat_of(member), now)

    def welcome_back(self, member: Member, connection: Connection, now: float) -> None:
        seat = self.roster.seat_of(member)
        if not self.roster.present():
            self.restart_waits(now)
        elif self.table and seat is not None:
            self.table.came_back(seat, now)
        member.connection, member.stand_in, self.active = connection, False, now
        self.announce()
        if self.table:
            self.table.catch_up(connection, seat, now)
        if member.missed:
            self.roster.tell(member, Missed(member.missed))
            member.missed = None
        for said in self.chat:
            self.roster.tell(member, replace(said, old=True))

    def restart_waits(self, now: float) -> None:
        """The time for which the room stood still is held against nobody."""
        for member in self.roster.people():
            member.away_since = now
        if self.table:
            self.table.restart_wait(now)

    def drop(self, member: Member, now: float) -> None:
        member.connection, member.away_since = None, now
        if member in self.roster.watchers:
            self.remove(member, "left")
        else:
            self.active = now
            self.announce()

    def remove(self, member: Member, why: str) -> None:
        roster, seat = self.roster, self.roster.seat_of(member)
        roster.tell(member, Left(why))
        if member.key:
            self.gone.append(member.key)
        member.key = member.connection = None
        if seat is None:
            roster.watchers.remove(member)
        elif self.table:
            member.stand_in = True
        else:
            roster.seats[seat] = None
        if member is self.owner:
            self.owner = max(roster.people(), key=lambda one: bool(one.connection), default=None)
        self.announce()

    def handle(self, member: Member, request: Request, now: float) -> bool:
        """Returns whether the request took the game forward, which no limit may hinder."""
        seat = self.roster.seat_of(member)
        if seat is not None:
            self.active = now
        match request:
            case requests.MakeMove() | requests.Ready() | requests.Pause() | requests.Resume():
                return self._play(member, seat, request, now)
            case requests.Settled(number):
                if self.table:
                    self.table.settle(number, now)
            case requests.Rematch():
                if not (self.table and self.table.finished) or seat is None:
                    raise Refused("not_now")
                self._need_storage()
                self.table.be_ready(seat, now)
            case requests.Say(text):
                self._say(Said(member.name, plain(text), seat))
            case requests.React(emoji):
                if emoji not in REACTIONS:
                    raise Refused("bad_chat")
                self.roster.tell_all(Reacted(member.name, emoji, seat))
            case requests.Leave():
                self.remove(member, "left")
            case _:
                if member is not self.owner:
                    raise Refused("not_owner")
                self._manage(request, now)
        return False

    def advance(self, now: float) -> float:
        """Does what is due, but at most one turn. Returns when there is more to do."""
        due = self._replace_the_absent(now)
        table = self.table
        if table is None:
            return due
        if table.finished:
            if not table.readiness.seats or table.awaited() or self.context.stalled:
                return due
            if self.roster.present():
                self._start(now)
        elif (next_turn := table.due()) > now:
            return min(due, next_turn)
        elif table.act(now):
            self.announce()
        assert self.table
        return min(due, max(now, self.table.due()))

    def play(self, record: Record, now: float) -> None:
        """Starts a game from its heading, or goes on with one that has rounds."""
        table = self.open_table(record, self.table.match.number if self.table else 0)
        if record.rounds:
            table.restart_wait(now)
            self.announce()
            for connection, seat in self.roster.audience():
                table.catch_up(connection, seat, now)
        else:
            events = table.deal()
            self.announce()
            table.announce(events, now)

    def open_table(self, record: Record, before: int) -> Table:
        match = Match(record, self.context.randomness, before)
        self.table = Table(match, self.roster, self.context)
        return self.table

    def close_table(self) -> None:
        """The room waits again, without those who have left."""
        self.table = None
        seats = self.roster.seats
        seats[:] = [None if not one or one.has_left else one for one in seats]

    def announce(self) -> None:
        self.changed = True
        self.describe()

    def describe(self) -> None:
        roster, options = self.roster, self.options
        notice = notices.RoomInfo(
            code=options.code,
            seat=None,
            name=options.name,
            mode=options.mode,
            stage=self.stage,
            players=[member.seat_info() if member else None for member in roster.seats],
            owner=roster.seat_of(self.owner) if self.owner else None,
            letters=options.letters,
            turn_seconds=options.turn_seconds,
            private=options.private,
            watchers=len(roster.watchers),
            stalled=self.context.stalled,
        )
        roster.outbox.extend(
            [(connection, replace(notice, seat=s)) for connection, s in roster.audience()]
        )

    def _play(self, member: Member, seat: int | None, request: Request, now: float) -> bool:
        table, forward = self.table, False
        if seat is None:
            raise Refused("not_seated")
        if table is None:
            raise Refused("not_now")
        match request:
            case requests.MakeMove():
                table.move(seat, request, now)
                forward = True
            case requests.Ready():
                forward = not table.finished and table.be_ready(seat, now)
            case requests.Pause():
                table.pause(member, now)
            case _:
                table.resume(now)
        if member.stand_in:
            member.stand_in = False
            self.announce()
        return forward

    def _say(self, said: Said) -> None:
        if not 0 < len(said.text) <= CHAT_LENGTH:
            raise Refused("bad_chat")
        self.chat = [*self.chat[1 - RECENT_LINES :], said]
        self.roster.tell_all(said)

    def _manage(self, request: Request, now: float) -> None:
        seats = self.roster.seats
        if isinstance(request, requests.StartGame) and self.stage != "playing":
            self._need_storage()
            self._start(now)
            return
        if self.table:
            raise Refused("already_started")
        match request:
            case requests.Setup():
                self._set_up(request)
            case requests.SeatBot(seat, level):
                if (sitting := self._at(seat)) and not sitting.bot:
                    raise Refused("bad_seat")
                self.roster.seat_bot(seat, level)
            case requests.Swap(seat, other):
                seats[seat], seats[other] = self._at(other), self._at(seat)
            case requests.Kick(seat):
                if not (sitting := self._at(seat)) or sitting is self.owner:
                    raise Refused("bad_seat")
                self.remove(sitting, "kicked")
                return
        self.announce()

    def _at(self, seat: int) -> Member | None:
        if not 0 <= seat < len(self.roster.seats):
            raise Refused("bad_seat")
        return self.roster.seats[seat]

    def _set_up(self, setup: requests.Setup) -> None:
        seats = self.roster.seats
        chosen = {"mode": setup.mode, "letters": setup.letters, "turn_seconds": setup.turn_seconds}
        options = replace(self.options, **{k: v for k, v in chosen.items() if v is not None})
        count = setup.seats
        if count is None:
            count = min(seats_in(options.mode), key=lambda count: abs(count - len(seats)))
        options.check(count)
        if count < len(self.roster.people()):
            raise Refused("too_few_seats")
        self.options = options
        seats += [None] * (count - len(seats))
        while len(seats) > count:  # the last empty seat goes first, then the last bot
            spare = [(not one, seat) for seat, one in enumerate(seats) if not one or one.bot]
            del seats[max(spare)[1]]

    def _need_storage(self) -> None:
        if self.context.stalled:
            raise Refused("storage")

    def _start(self, now: float) -> None:
        roster, options = self.roster, self.options
        for seat, member in enumerate(roster.seats):
            if member is None or member.has_left:
                roster.seat_bot(seat, USUAL_BOT)
            elif self.table and member.key and seat not in self.table.recorded:
                # Any later game that ends without them is wholly their stand-in's.
                member.missed = member.missed or replace(self.table.match.record(), local_seat=seat)
        heading = new_record(
            options.mode,
            [Player(member.name, member.bot) for member in roster.seats if member],
            self.context.randomness.decks.randrange(len(roster.seats)),
            letters=options.letters,
            turn_seconds=options.turn_seconds,
            started=self.context.unix_time(now),
        )
        self.play(heading, now)

    def _replace_the_absent(self, now: float) -> float:
        """Frees their seats in a waiting room, and in a game has bots stand in for them."""
        due = timing.NEVER
        for member in self.roster.people():
            if member.connection:
                continue
            if self.table:
                end = stand_ins.takeover_time(member, self.roster)
            else:
                end = member.away_since + timing.SEAT_KEPT
            if end > now:
                due = min(due, end)
            elif self.table:
                member.stand_in = True
                self.announce()
            else:
                self.remove(member, "expired")
        return due
