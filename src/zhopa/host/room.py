"""One room: its seats, its owner, its chat, and the game that is played in it."""

from msgspec.structs import replace

from zhopa.host import timing
from zhopa.host.match import Match
from zhopa.host.options import RoomOptions
from zhopa.host.roster import USUAL_BOT, Connection, Member, Refused, Roster
from zhopa.host.table import HostContext, Table
from zhopa.protocol import notices, requests
from zhopa.protocol.notices import REACTIONS, Left, Listing, Missed, Reacted, Said, Stage
from zhopa.protocol.requests import CHAT_LENGTH, Request
from zhopa.records.record import Player, Record, new_record
from zhopa.text.plain import plain

RECENT_LINES = 30
WATCHERS = 20


class Room:
    """Whoever calls it then calls `advance`, and again at the time that this returns."""

    def __init__(
        self, options: RoomOptions, roster: Roster, context: HostContext, now: float
    ) -> None:
        self.options = options
        self.roster = roster
        self.context = context
        self.owner: Member | None = None
        self.table: Table | None = None
        self.chat: list[Said] = []
        self.active = now  # when a player last did something
        self.changed = True  # in something other than the game; reset by whoever stores it
        self.gone: list[str] = []  # the keys of those who have left; emptied by the lobby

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
            self.owner = self.owner or member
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
        due = self._mind_the_absent(now)
        table = self.table
        if table is None:
            return due
        if table.finished:
            if not table.ready or table.awaited() or self.context.stalled:
                return due
            if self.roster.present():
                self._start(now)
        elif (next_turn := table.due()) > now:
            return min(due, next_turn)
        elif table.act(now):
            self.announce()
        assert self.table
        return min(due, max(now, self.table.due()))

    def open_table(self, record: Record, before: int) -> Table:
        match = Match(record, self.context.randomness, before)
        self.table = Table(match, self.roster, self.context)
        return self.table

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
                table.pause(seat, now)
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
            count = 4 if options.mode == "team" else len(seats)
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
            if not (member and (member.bot or member.key or self.context.solo)):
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
        )
        self.begin(heading, now)

    def begin(self, heading: Record, now: float) -> None:
        table = self.open_table(heading, self.table.match.number if self.table else 0)
        events = table.match.deal()
        self.announce()
        table.announce(events, now)

    def _mind_the_absent(self, now: float) -> float:
        """Frees their seats in a waiting room, and in a game has bots stand in for them."""
        due = timing.NEVER
        for member in self.roster.people():
            if member.connection:
                continue
            if not self.table:
                if (end := member.away_since + timing.SEAT_KEPT) <= now:
                    self.remove(member, "expired")
                    continue
            elif member.stand_in or not self.roster.present():
                continue
            elif (end := member.away_since + timing.GRACE) <= now:
                member.stand_in = True
                self.announce()
                continue
            due = min(due, end)
        return due
