"""One room: who is in it, the games that follow one another, and how it is described.

`door` lets people in and out, `commands` does what they ask, and `upkeep` what is due.
"""

from msgspec.structs import replace

from zhopa.host import seating
from zhopa.host.chat import Chat
from zhopa.host.context import HostContext
from zhopa.host.guests import Guests
from zhopa.host.match import Match
from zhopa.host.options import RoomOptions, Switches
from zhopa.host.parts import Aid
from zhopa.host.roster import USUAL_BOT, Member, Roster
from zhopa.host.snapshot import GuestsSnapshot
from zhopa.host.table import Table
from zhopa.protocol.notices import Missed, RoomInfo, Spectator, Stage
from zhopa.records.record import Player, Record, new_record
from zhopa.rules.rules_json import rules_of


class Room:
    """Whoever changes it then calls `upkeep.advance`, and again at the time that this returns."""

    def __init__(
        self, options: RoomOptions, roster: Roster, context: HostContext, now: float
    ) -> None:
        self.options = options
        self.switches = Switches()
        self.roster = roster
        self.guests = Guests(GuestsSnapshot())
        self.context = context
        self.table: Table | None = None
        self.last_number = 0  # of the previous game, while the room waits
        self.chat = Chat(roster)
        self.active = now  # when a player or the owner last did something
        self.owner_awaited: float | None = None  # since when others have waited for the owner
        self.changed = True  # in something other than the game; reset by whoever stores it
        self.gone: list[str] = []  # the keys of those who have left; emptied by the lobby

    @property
    def stage(self) -> Stage:
        if self.table is None:
            return "waiting"
        return "finished" if self.table.finished else "playing"

    @property
    def is_standard(self) -> bool:
        """Whether the first release can show it."""
        return self.options.game(len(self.roster.seats)).is_standard

    @property
    def on_break(self) -> bool:
        return self.table is not None and self.table.pauses.is_break

    @property
    def end_unseen(self) -> bool:
        """Whether some player has yet to see the end of the game."""
        table, seats = self.table, self.roster.seats
        if table is None or not table.finished:
            return table is not None
        return any(one and one.key and s not in table.recorded for s, one in enumerate(seats))

    def note_activity(self, member: Member, now: float) -> None:
        """A spectator keeps no room alive."""
        if member not in self.roster.watchers or member is self.roster.owner:
            self.active = now

    def make_owner(self, member: Member | None) -> None:
        self.roster.owner, self.owner_awaited = member, None
        if member is self.roster.absent_owner:
            self.roster.absent_owner = None

    def restart_waits(self, now: float) -> None:
        """The time for which the room stood still is held against nobody."""
        for member in self.roster.everyone():
            member.away_since, member.overdue = now, False
        if self.table:
            self.table.restart_wait(now)

    # Seats.

    def plan(self) -> seating.Plan:
        game = self.table.match.game if self.table else None
        return seating.plan(self.roster, game, self.switches.rotation)

    def seat_queue(self, plan: seating.Plan, now: float) -> None:
        """Between games, or just before a deal. Whoever makes way joins the queue."""
        roster = self.roster
        for member, seat in plan.items():
            if (sitting := roster.seats[seat]) and sitting.key:
                self.unseat(sitting)
                sitting.queued, sitting.away_since = True, now
            if self.table:
                match = self.table.match
                if roster.seat_left_by(member) != seat:
                    match.aid[seat] = Aid([0], joined=match.game.round_number + 1)
                match.rename(seat, member.name)
            roster.sit(member, seat)
            self.active = now

    def unseat(self, member: Member) -> None:
        """The player becomes a spectator."""
        self.roster.vacate(self.roster.seats.index(member), in_game=self.table is not None)
        self.roster.watchers.append(member)

    # Games.

    def start(self, now: float, without: tuple[Member, ...] = ()) -> None:
        roster, options = self.roster, self.options
        if self.table:
            for idle in without:
                self.unseat(idle)
            self.reopen(now)
        else:
            self.restart_waits(now)  # a phone that has locked meanwhile gets its full grace
        for seat, member in enumerate(roster.seats):
            if member is None:
                roster.seat_bot(seat, USUAL_BOT)
        heading = new_record(
            options.mode,
            [Player(member.name, member.bot) for member in roster.seats if member],
            self.context.randomness.decks.randrange(len(roster.seats)),
            letters=options.letters,
            turn_seconds=options.turn_seconds,
            rules=rules_of(options.rules),
            word=options.word,
            started=self.context.unix_time(now),
        )
        self.play(heading, now)
        for person in roster.everyone():
            self.hand_missed(person)

    def play(self, record: Record, now: float) -> None:
        """Starts a game from its heading, or goes on with one that has rounds."""
        table = self.open_table(record, self.last_number)
        if record.rounds:
            table.restart_wait(now)
            self.announce()
            for connection, seat in self.roster.audience():
                table.catch_up(connection, seat, now)
        else:
            events = table.deal()
            self.announce()
            table.announce(events, now)

    def reopen(self, now: float) -> None:
        """The room moves on from its game, if it has one, and the queue sits down."""
        table, roster, plan = self.table, self.roster, None
        if table is None:
            return
        if table.finished:
            plan = self.plan()
            self.guests.count(table.match, roster.seats)
            for seat, member in enumerate(roster.seats):
                if member and member.key and seat not in table.recorded:
                    # Any later game that ends without them is wholly their stand-in's.
                    member.missed = member.missed or table.match.record_for(seat)
        self.close_table(table.match.number)
        self.seat_queue(plan or self.plan(), now)

    def open_table(self, record: Record, before: int) -> Table:
        match = Match(record, self.context.randomness, before)
        self.table = Table(match, self.roster, self.switches, self.context)
        return self.table

    def close_table(self, last_number: int) -> None:
        """The room waits again, without those who have left."""
        self.table, self.last_number = None, last_number
        seats = self.roster.seats
        seats[:] = [None if not one or one.has_left else one for one in seats]

    # Telling.

    def announce(self) -> None:
        self.changed = True
        self.describe()

    def describe(self, *only: Member) -> None:
        roster, info = self.roster, self._info()
        for one in only or roster.everyone():
            seat, yours = roster.seat_of(one), one is roster.shared_table
            own = replace(info, seat=seat, yours=yours, you=one.id)
            if one is roster.absent_owner:  # keeps the buttons, any of which brings the part back
                own = replace(own, owner=seat, owner_id=one.id)
            roster.tell(one, own)

    def catch_up(self, member: Member, now: float) -> None:
        if self.table and member.connection:
            self.table.catch_up(member.connection, self.roster.seat_of(member), now)

    def repeat(self, member: Member, now: float) -> None:
        """Tells one who is here of the room and the game again. Nothing changes."""
        self.describe(member)
        self.catch_up(member, now)

    def hand_missed(self, member: Member) -> None:
        """The first release takes it only at a table, so in a waiting room it is kept too."""
        missed = member.missed
        if missed and member.connection and (member.knows_rules or missed.options.is_standard):
            self.roster.tell(member, Missed(missed))
            if self.table:
                member.missed = None

    def _info(self) -> RoomInfo:
        roster, options, switches, stage = self.roster, self.options, self.switches, self.stage
        finished = self.table.match if self.table and stage == "finished" else None
        return RoomInfo(
            code=options.code,
            seat=None,
            name=options.name,
            mode=options.mode,
            stage=stage,
            players=[member.seat_info() if member else None for member in roster.seats],
            owner=roster.seat_of(roster.owner) if roster.owner else None,
            letters=options.letters,
            turn_seconds=options.turn_seconds,
            private=options.private,
            watchers=sum(one.connection is not None for one in roster.watchers),
            stalled=self.context.stalled,
            owner_id=roster.owner.id if roster.owner else None,
            spectators=self._spectators(),
            tally=self.guests.tally(finished, roster),
            locked=switches.locked,
            rotation=switches.rotation,
            turn_limit=switches.turn_limit,
            rules=options.rules,
            word=options.word,
            rounds=self.table.match.game.fixed_rounds if self.table else None,
        )

    def _spectators(self) -> tuple[Spectator, ...]:
        plan, ordered = self.plan(), sorted(self.roster.watchers, key=lambda one: not one.queued)
        return tuple(
            Spectator(
                one.id or 0,
                one.name,
                one.face,
                place if one.queued else None,
                plan.get(one),
                not one.connection,
                not one.knows_rules,
            )
            for place, one in enumerate(ordered, 1)
        )
