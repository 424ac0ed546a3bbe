"""One room: its seats, its owner, its chat, and the game that is played in it."""

from typing import Self

from msgspec.structs import asdict, replace

from zhopa.host import stand_ins, timing
from zhopa.host.chat import Chat
from zhopa.host.context import HostContext
from zhopa.host.match import Match
from zhopa.host.options import RoomOptions
from zhopa.host.refusal import Refused
from zhopa.host.roster import USUAL_BOT, Connection, Member, Outbox, Roster
from zhopa.host.snapshot import RoomSnapshot
from zhopa.host.table import Table
from zhopa.protocol import requests
from zhopa.protocol.notices import (
    Left,
    Listing,
    Missed,
    Preview,
    RoomInfo,
    Stage,
)
from zhopa.protocol.requests import Request
from zhopa.records.record import Player, Record, RoundRecord, new_record
from zhopa.rules.options import seats_in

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
        self._last_number = 0  # of the previous game, while the room waits
        self.chat = Chat(roster)
        self.active = now  # when a player or the owner last did something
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
        if snapshot.shared_table:
            owner = roster.shared_table = Member.restore(snapshot.shared_table)
        room = cls(snapshot.options, roster, owner, context, snapshot.deserted or now)
        room._last_number = snapshot.before
        if snapshot.heading:
            room.open_table(replace(snapshot.heading, rounds=tuple(rounds)), snapshot.before)
        room.changed = snapshot.deserted is None
        room.restart_waits(now)
        return room

    def snapshot(self) -> RoomSnapshot:
        roster = self.roster
        owner = self.roster.heir() if roster.shared_table else self.owner
        return RoomSnapshot(
            self.options,
            [one.snapshot() if one else None for one in roster.seats],
            roster.seat_of(owner) if owner else None,
            self.table.match.heading if self.table else None,
            self.table.match.before if self.table else self._last_number,
            None if roster.attended() else self.active,
            roster.shared_table.snapshot() if roster.shared_table else None,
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

    def preview(self, now: float) -> Preview:
        free = self._seat_for_newcomer(now) is not None
        owner = self.owner.name if self.owner else None
        return Preview(**asdict(self.listing()), free=free, owner=owner)

    def check_entry(self, watch: bool, now: float) -> None:
        if watch:
            if len(self.roster.watchers) >= WATCHERS:
                raise Refused("room_full")
        elif self._seat_for_newcomer(now) is None:
            raise Refused("already_started" if self.table else "room_full")

    def admit(self, member: Member, watch: bool, now: float) -> None:
        """After `check_entry`."""
        roster = self.roster
        if not watch:
            seat = self._seat_for_newcomer(now)
            assert seat is not None
            if absent := roster.seats[seat]:
                self._release(absent, "expired")
            roster.seats[seat], self.active = member, now
        elif member is self.owner:
            roster.shared_table = member
        else:
            roster.watchers.append(member)
        roster.name(member, member.name)
        self.announce()
        self._catch_up(member, now)

    def welcome_back(self, member: Member, connection: Connection, now: float) -> None:
        """On a new connection. A spectator's return holds up no clock and keeps no room."""
        seat = self.roster.seat_of(member)
        if self.table and seat is not None:
            if self.roster.present():
                self.table.came_back(seat, now)
            else:
                self.restart_waits(now)
        member.connection, member.stand_in = connection, False
        self._note_activity(member, now)
        self.announce()
        self._catch_up(member, now)
        if member.missed:
            self.roster.tell(member, Missed(member.missed))
            member.missed = None
        self.chat.repeat(member)

    def repeat(self, member: Member, now: float) -> None:
        """Tells one who is here of the room and the game again. Nothing changes."""
        if member.connection:
            notice = self._info_for(member.connection, self.roster.seat_of(member), self._info())
            self.roster.tell(member, notice)
        self._catch_up(member, now)

    def restart_waits(self, now: float) -> None:
        """The time for which the room stood still is held against nobody."""
        for member in self.roster.token_holders():
            member.away_since = now
        if self.table:
            self.table.restart_wait(now)

    def set_profile(self, member: Member, name: str, face: str | None) -> None:
        old_name, old_face, seat = member.name, member.face, self.roster.seat_of(member)
        self.roster.name(member, name)
        member.face = face
        if (member.name, member.face) == (old_name, old_face):
            return
        if member is self.owner and self.options.name == old_name:  # it was named after its maker
            self.options = replace(self.options, name=member.name)
        # The record of a finished game has been handed out, and stays as it is.
        if self.table and not self.table.finished and seat is not None:
            self.table.match.rename(seat, member.name)
        self.announce()

    def drop(self, member: Member, now: float) -> None:
        member.connection, member.away_since = None, now
        if member in self.roster.watchers:
            self.remove(member, "left")
        else:
            self.active = now
            self.announce()

    def remove(self, member: Member, why: str) -> None:
        self._release(member, why)
        if member is self.owner:
            self.owner = self.roster.heir()
        roster = self.roster
        if self.table and roster.shared_table and not roster.people():  # others may sit down now
            roster.seats[:] = [None] * len(roster.seats)
            self.close_table(self.table.match.number)
        self.announce()

    def handle(self, member: Member, request: Request, now: float) -> bool:
        """Returns whether the request took the game forward, which no limit may hinder."""
        seat = self.roster.seat_of(member)
        self._note_activity(member, now)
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
                self.chat.say(member, text)
            case requests.React(emoji):
                self.chat.react(member, emoji)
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
        table = self.open_table(
            record, self.table.match.number if self.table else self._last_number
        )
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

    def close_table(self, last_number: int) -> None:
        """The room waits again, without those who have left."""
        self.table, self._last_number = None, last_number
        seats = self.roster.seats
        seats[:] = [None if not one or one.has_left else one for one in seats]

    def announce(self) -> None:
        self.changed = True
        self.describe()

    def describe(self) -> None:
        info = self._info()
        self.roster.outbox.extend(
            [(to, self._info_for(to, seat, info)) for to, seat in self.roster.audience()]
        )

    def _info_for(self, to: Connection, seat: int | None, info: RoomInfo) -> RoomInfo:
        screen = self.roster.shared_table
        return replace(info, seat=seat, yours=screen is not None and screen.connection is to)

    def _info(self) -> RoomInfo:
        roster, options = self.roster, self.options
        return RoomInfo(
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

    def _catch_up(self, member: Member, now: float) -> None:
        if self.table and member.connection:
            self.table.catch_up(member.connection, self.roster.seat_of(member), now)

    def _note_activity(self, member: Member, now: float) -> None:
        if member not in self.roster.watchers:
            self.active = now

    def _seat_for_newcomer(self, now: float) -> int | None:
        return None if self.table else self.roster.vacancy(self.owner, now)

    def _release(self, member: Member, why: str) -> None:
        roster, seat = self.roster, self.roster.seat_of(member)
        roster.tell(member, Left(why))
        if member.key:
            self.gone.append(member.key)
        member.key = member.connection = None
        if member is roster.shared_table:
            roster.shared_table = None
        elif seat is None:
            roster.watchers.remove(member)
        elif self.table:
            member.stand_in = True
        else:
            roster.seats[seat] = None

    def _play(self, member: Member, seat: int | None, request: Request, now: float) -> bool:
        table, forward = self.table, False
        pausing = isinstance(request, requests.Pause | requests.Resume)
        if seat is None and not (pausing and member is self.owner):
            raise Refused("not_seated")
        if table is None:
            raise Refused("not_now")
        match request:
            case requests.MakeMove() if seat is not None:
                table.move(seat, request, now)
                forward = True
            case requests.Ready() if seat is not None:
                forward = not table.finished and table.be_ready(seat, now)
            case requests.Pause():
                table.pause(member, now)
            case _:
                table.resume(now)
        if member.stand_in:
            member.stand_in = False
            self.announce()
        return forward

    def _manage(self, request: Request, now: float) -> None:
        roster = self.roster
        if isinstance(request, requests.StartGame) and self.stage != "playing":
            if not roster.people():  # a shared table is no player, and bots don't play alone
                raise Refused("not_now")
            self._need_storage()
            self._start(now)
            return
        if self.table:
            raise Refused("already_started")
        match request:
            case requests.Setup():
                self._set_up(request)
            case requests.SeatBot(seat, level):
                if (sitting := roster.at(seat)) and not sitting.bot:
                    raise Refused("bad_seat")
                roster.seat_bot(seat, level)
            case requests.Swap(seat, other):
                roster.seats[seat], roster.seats[other] = roster.at(other), roster.at(seat)
            case requests.Kick(seat):
                if not (sitting := roster.at(seat)) or sitting is self.owner:
                    raise Refused("bad_seat")
                self.remove(sitting, "kicked")
                return
        self.announce()

    def _set_up(self, setup: requests.Setup) -> None:
        seats = self.roster.seats
        chosen = {"mode": setup.mode, "letters": setup.letters, "turn_seconds": setup.turn_seconds}
        options = replace(self.options, **{k: v for k, v in chosen.items() if v is not None})
        count = setup.seats
        if count is None:
            count = min(seats_in(options.mode), key=lambda count: abs(count - len(seats)))
        options.check(count)
        self.roster.resize(count)
        self.options = options

    def _need_storage(self) -> None:
        if self.context.stalled:
            raise Refused("storage")

    def _start(self, now: float) -> None:
        roster, options = self.roster, self.options
        if not self.table:
            self.restart_waits(now)  # a phone that has locked meanwhile gets its full grace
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
        for member in self.roster.people() if self.table else self.roster.token_holders():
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
