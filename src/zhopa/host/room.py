"""One room: people come and go, games follow one another, and everyone is told."""

from typing import Self

from msgspec.structs import asdict, replace

from zhopa.host import timing
from zhopa.host.chat import Chat
from zhopa.host.claims import Claims
from zhopa.host.context import HostContext
from zhopa.host.deputy import OwnerWait
from zhopa.host.guests import Guests
from zhopa.host.limits import SPECTATORS, Refused
from zhopa.host.match import Match
from zhopa.host.options import RoomOptions, Switches
from zhopa.host.roster import USUAL_BOT, Connection, Member, Outbox, Roster, Seating
from zhopa.host.snapshot import GuestsSnapshot, RoomSnapshot
from zhopa.host.table import Table
from zhopa.host.timing import NEVER
from zhopa.protocol.notices import Left, Missed, RoomInfo, Stage, WireEvent
from zhopa.protocol.requests import Setup, Switch
from zhopa.records.record import Player, Record, RoundRecord, new_record
from zhopa.rules.options import Level


class Room:
    """Whoever calls a method that changes it then calls `advance`."""

    def __init__(
        self, options: RoomOptions, roster: Roster, context: HostContext, now: float
    ) -> None:
        self.options = options
        self.switches = Switches()
        self.roster = roster
        self.guests = Guests(GuestsSnapshot())
        self.context = context
        self.table: Table | None = None
        self.chat = Chat(roster, context.unix_time(now))
        self.claims = Claims(options.code, roster, self.chat)
        self.active = now  # when a player or the owner last did something
        self.revision = 1  # rises with each change but a deal or a move
        self._last_number = 0  # of the previous game, while the room waits
        self._owner_wait = OwnerWait(roster)
        self._known_in_charge: int | None = None  # by id, as everyone was last told
        self._evening: str | None = None  # the id of its first game, which its records share

    @classmethod
    def restore(
        cls,
        saved: RoomSnapshot,
        rounds: list[RoundRecord],
        outbox: Outbox,
        context: HostContext,
        now: float,
    ) -> Self:
        """Nobody is connected. A pause begins anew, since nobody can tell how much was used."""
        room = cls(saved.options, Roster.restore(saved, outbox), context, now)
        room.active, room._evening = saved.deserted or now, saved.evening
        room.guests, room.switches = Guests(saved.guests), saved.switches
        room._last_number = saved.before
        for member in room.roster.everyone():
            if member.id is None:  # as 1.0.0 stored them
                room.guests.greet(member)
            elif room.roster.only_watches(member):
                room._release(member, "left")
        if saved.heading:
            record = replace(saved.heading, rounds=tuple(rounds))
            match = Match(
                record, context.randomness, saved.before, saved.substitutions, saved.skipped
            )
            pauses = room._open_table(match).pauses
            pauses.takers = saved.pausers
            if saved.pause:
                pauses.hold(saved.pause, room.roster.alone(), now)
        room.revision = int(saved.deserted is None)
        room.restart_waits(now)
        return room

    def snapshot(self) -> RoomSnapshot:
        roster, table, owner = self.roster, self.table, self.roster.owner
        saved = RoomSnapshot(
            self.options,
            [one.snapshot() if one else None for one in roster.seats],
            roster.seat_of(owner),
            before=self._last_number,
            deserted=None if roster.attended() else self.context.unix_time(self.active),
            shared_table=roster.shared_table.snapshot() if roster.shared_table else None,
            owner_id=owner.id if owner and owner in roster.spectators else None,
            spectators=[one.snapshot() for one in roster.spectators],
            guests=self.guests.snapshot(),
            switches=self.switches,
            at_door=[one.snapshot() for one in roster.at_door],
            evening=self._evening,
        )
        if table:
            saved.heading, saved.before = table.match.heading, table.match.before
            saved.substitutions, saved.skipped = table.match.substitutions, table.match.skipped
            saved.pause, saved.pausers = table.pauses.current, table.pauses.takers
        return saved

    @property
    def stage(self) -> Stage:
        if self.table is None:
            return "waiting"
        return "finished" if self.table.finished else "playing"

    @property
    def on_break(self) -> bool:
        return self.table is not None and self.table.pauses.is_break

    def seating(self) -> Seating:
        game = self.table.match.game if self.table else None
        return self.roster.seating(game, self.switches.rotation)

    def vacancy(self) -> int | None:
        """The seat that a newcomer would get. The queue comes first."""
        if self.stage == "playing":
            return None
        free, promised = self.roster.free_seats() + self.roster.overdue_seats(), self.seating()
        return next((seat for seat in free if seat not in promised.values()), None)

    # People come and go.

    def check_entry(self, key: str, watch: bool) -> None:
        if self.guests.is_removed(key):
            raise Refused("removed")
        inside = any(one.key == key for one in self.roster.spectators)
        if self.switches.locked and not (inside or self.guests.has_met(key)):
            raise Refused("locked")
        if watch and len(self.roster.spectators) >= SPECTATORS:
            raise Refused("room_full")
        if not watch and self.vacancy() is None:
            raise Refused("already_started" if self.stage == "playing" else "room_full")

    def admit(self, member: Member, watch: bool, now: float) -> None:
        """After `check_entry`. A spectator is admitted once more to get a seat."""
        if new := member.id is None:
            self.guests.greet(member)
            self.chat.recall(member)
        if watch:
            self.roster.admit(member)
        else:
            self._take_vacancy(member, now)
        self._rename(member, member.name, member.face)
        self._announce_company(now)
        self._catch_up(member, now)
        if new:
            self.chat.repeat(member)

    def welcome_back(self, member: Member, connection: Connection, now: float) -> None:
        """On a new connection. A spectator's return holds up no clock."""
        seat = self.roster.seat_of(member)
        if self.table and seat is not None:
            self.table.came_back(seat, now)
            if not self.roster.present():
                self._restart_absences(now)
        member.come_back(connection)
        if member in self.roster.at_door:
            return  # the review of the claims tells them
        if member is self.roster.owner and self.roster.deputy:
            self.roster.put_in_charge(member)
        self._note_activity(member, now)
        self.announce()
        self._catch_up(member, now)
        if member.missed:
            self.roster.tell(member, Missed(member.missed))
            member.missed = None
        self.chat.repeat(member)

    def hear_from(self, member: Member, now: float) -> None:
        """Any request, even one that is then refused, shows that its sender is there."""
        self._note_activity(member, now)
        if self.roster.owns(member):
            returns = member is not self.roster.in_charge
            self.roster.put_in_charge(member)
            self._owner_wait.restart()
            if returns:
                self.announce()

    def set_profile(self, member: Member, name: str, face: str | None) -> None:
        old, seat = (member.name, member.face), self.roster.seat_of(member)
        if self.table and seat is not None and face in self.roster.bots_faces():
            face = member.face
        self._rename(member, name, face)
        if (member.name, member.face) == old:
            return
        if member is self.roster.owner and self.options.name == old[0]:  # named after its maker
            self.options = replace(self.options, name=member.name)
        # The record of a finished game has been handed out, and stays as it is.
        if self.table and not self.table.finished and seat is not None:
            self.table.match.rename(seat, member.name)
        self.announce()

    def set_autoplay(self, member: Member, on: bool) -> None:
        if self.table and member.autoplay:  # they know of the moves that they have asked for
            self.table.match.played_for[self.roster.seats.index(member)] = None
        if member.choose_autoplay(on):
            self.announce()
        else:
            self.describe(member)

    def drop(self, member: Member, now: float) -> None:
        member.drop(now)
        if self.roster.only_watches(member):
            self.remove(member, "left", now)
        elif member not in self.roster.at_door:
            if self.table and member in self.roster.seats:
                self.table.dropped(now)
            self._note_activity(member, now)
            self.announce()

    def remove(self, member: Member, why: str, now: float) -> None:
        if member in self.roster.at_door:
            self.roster.tell(member, Left(why))
            self.roster.withdraw_claim(member)
            self.note_change()
        else:
            self._release(member, why)
            self._regroup(now)

    def sit(self, member: Member, now: float) -> None:
        if member is self.roster.shared_table:
            raise Refused("not_now")
        if member.queued or member not in self.roster.spectators:
            self.describe(member)
        else:
            self.roster.join_queue(member)
            self._regroup(now)

    def stand(self, member: Member, now: float) -> None:
        seated = member in self.roster.seats
        if seated and len(self.roster.spectators) >= SPECTATORS:
            raise Refused("too_many_watchers")
        if not (seated or member.queued or member.claims):
            self.describe(member)
            return
        self.roster.stand(member, in_game=self.table is not None)
        self._regroup(now)
        if seated:
            self._catch_up(member, now)

    # A seat goes back to its player, who is in another browser.

    def claim(self, member: Member, id: int, now: float) -> None:
        """After `claims.check`. One who is not in the room stays outside until it is granted."""
        if member.id is None:
            member.id = self.guests.new_id()
            self.roster.knock(member)
        member.claim(id)
        if self.claims.review(now):
            self.announce()
        else:
            self.claims.retell(member, now)

    def answer_claim(self, judge: Member, id: int, yes: bool, now: float) -> None:
        claimant = self.claims.put_to(judge, id)
        holder = self.roster.player(claimant.claims)
        assert holder
        if yes:
            self._grant(claimant, holder, now)
        else:
            self.claims.turn_down(claimant, "declined", holder)
            self.note_change()

    def _grant(self, claimant: Member, holder: Member, now: float) -> None:
        """In a game the seat changes hands only at a deal, so that nobody sees another's hand."""
        roster, knocked = self.roster, claimant in self.roster.at_door
        for rival in roster.claimants():
            if rival.claims == holder.id and rival is not claimant:
                self.claims.turn_down(rival, "gone", holder)
        if knocked:
            roster.withdraw_claim(claimant)
            self.guests.greet(claimant)
            roster.admit(claimant)
            self._rename(claimant, claimant.name, claimant.face)
        claimant.claim(holder.id, granted=True)
        self.claims.review(now)
        if self.stage == "playing":
            self._announce_company(now)
            if knocked:
                self._catch_up(claimant, now)
                self.chat.repeat(claimant)
            self.chat.report("granted", holder)
        else:
            self._change_hands(now)

    def _change_hands(self, now: float) -> None:
        """Each claimant whom the room has accepted comes back, as the seat's player would."""
        for member in self.roster.successors():
            absent, connection = self.roster.player(member.claims), member.connection
            if absent and connection and not absent.connection:
                self.guests.tally.merge(member, absent)
                self.roster.replace(absent, member)
                self.claims.review(now)
                self.welcome_back(member, connection, now)
                self.chat.report("handed_back", member)
                if self.table:
                    self.table.recount(now)

    # What the owner does.

    def switch(self, owner: Member, switch: Switch) -> None:
        chosen = {name: on for name, on in asdict(switch).items() if on is not None}
        before, self.switches = self.switches, replace(self.switches, **chosen)
        if self.switches == before:
            self.describe(owner)
        else:
            self.announce()

    def hand_over(self, id: int) -> None:
        self.roster.hand_over(self._guest(id, connected=True))
        self.announce()

    def hand_back(self, seat: int, id: int, now: float) -> None:
        """The spectator turns out to be that seat's player."""
        member, absent = self._guest(id, connected=True), self.roster.at(seat)
        if not (absent and absent.key):
            raise Refused("bad_seat")
        if absent.connection:
            raise Refused("seat_in_use")
        if member not in self.roster.spectators:
            raise Refused("no_such_person")
        self._grant(member, absent, now)

    def expel(self, id: int, now: float) -> None:
        if self.guests.remove_past(id):
            self.announce()
        else:
            self.remove(self._guest(id, connected=False), "kicked", now)

    def set_up(self, setup: Setup, now: float) -> None:
        """As with the seats below, a finished room waits again only if something changes."""
        roster, seats = self.roster, len(self.roster.seats)
        options, count = self.options.changed_by(setup, seats)
        if count < len({*self.seating().values(), *map(roster.seat_of, roster.players())}):
            raise Refused("too_few_seats")
        if (options, count) != (self.options, seats):
            self._reopen(now)
            roster.resize(count)
            self.options = options
        self._regroup(now)

    def seat_bot(self, seat: int, level: Level, now: float) -> None:
        if (sitting := self.roster.at(seat)) and sitting.key:
            raise Refused("bad_seat")
        if not (sitting and sitting.bot == level):
            self._reopen(now)
        if not self.table and self.roster.seats[seat] not in self.roster.players():
            self.roster.seat_bot(seat, level)
        self._regroup(now)

    def swap(self, seat: int, other: int, now: float) -> None:
        if self.roster.at(seat) is not self.roster.at(other):
            self._reopen(now)
            self.roster.swap(seat, other)
        self._regroup(now)

    def kick(self, seat: int, now: float) -> None:
        if not (sitting := self.roster.at(seat)) or self.roster.owns(sitting):
            raise Refused("bad_seat")
        if sitting.key:
            self._release(sitting, "kicked")
        self._reopen(now)
        if self.roster.seats[seat] is sitting:  # a bot
            self.roster.seat_bot(seat, None)
        self._regroup(now)

    # Games.

    def start(self, now: float, ready_only: bool = False) -> None:
        roster, table = self.roster, self.table
        late = [roster.seats[seat] for seat in table.awaited()] if table and ready_only else []
        idle = [one for one in late if one and one is not roster.in_charge]
        if len(idle) == len(roster.players()) and not self.seating():  # bots don't play alone
            raise Refused("not_now")
        if self.context.stalled:
            raise Refused("storage")
        if table is None:
            self.restart_waits(now)  # a phone that has locked meanwhile gets its full grace
        for one in idle:
            roster.stand(one, in_game=True)
        self._reopen(now)
        roster.recast_twins()
        for seat in roster.free_seats():
            roster.seat_bot(seat, USUAL_BOT)
        game = self.options.game(len(roster.seats))
        heading = new_record(
            game.mode,
            [Player(member.name, member.bot) for member in roster.seats if member],
            self.context.randomness.decks.randrange(game.seats),
            letters=game.letters,
            turn_seconds=game.turn_seconds,
            rules=game.rules,
            word=game.word,
            first_out=game.first_out,
            started=self.context.unix_time(now),
        )
        self._evening = self._evening or heading.id
        self.play(replace(heading, evening=self._evening), now)

    def end(self, owner: Member, now: float) -> None:
        """A round in progress is dropped."""
        table = self.table
        assert table
        if self.context.stalled:
            raise Refused("storage")
        if table.pauses.current:
            table.resume(None, now)
        if table.match.game.results:
            match = table.match.stopped()
            self._open_table(match).publish([WireEvent("stop", match.game.round.dealer)], now)
        else:
            self._reopen(now)
            self._regroup(now)
            self.chat.report("ended", owner)

    def play(self, record: Record, now: float) -> None:
        """Starts a game from its heading, or goes on with one that has rounds."""
        table = self._open_table(Match(record, self.context.randomness, self._last_number))
        if record.rounds:
            table.restart_wait(now)
            self.note_change()
            self.repeat(now)
        else:
            events = table.deal()
            self.announce()
            table.publish(events, now)

    def go_back(self, match: Match | None) -> None:
        """To a game as it was stored or, with none, to waiting for one."""
        old = self.table
        assert old
        self.note_change()
        if match is None:
            self._close_table(old.match.before)
            return
        table = self._open_table(match)
        if match.before == old.match.before:
            table.pauses = old.pauses

    def restart_waits(self, now: float) -> None:
        """The time for which the room stood still is held against nobody."""
        self._restart_absences(now)
        if self.table:
            self.table.restart_wait(now)

    def _restart_absences(self, now: float) -> None:
        for member in (*self.roster.everyone(), *self.roster.at_door):
            member.restart_absence(now)

    # What happens by itself.

    def advance(self, now: float) -> float:
        """Does what is due, but at most one turn. Returns when to call it again."""
        roster = self.roster
        due = self._expire_seatless(now) if roster.spectators or roster.at_door else NEVER
        if self.claims.review(now):
            self.announce()
        if self.stage == "playing" and not (roster.players() or roster.followers()):
            self._regroup(now)
        table = self.table
        game_due = self._go_on(table, now) if table and not table.finished else self._wait(now)
        due = min(due, game_due, self._appoint_deputy(now))
        if self.claims.review(now):  # a seat may have expired, or a deputy taken over
            self.announce()
        return min(due, self.claims.due(now))

    def _go_on(self, table: Table, now: float) -> float:
        if table.stands_still(now):
            return now + timing.LISTENING
        due = table.send_in_stand_ins(now)
        if (next_turn := table.due(now)) > now:
            return min(due, next_turn)
        if table.deals_next:
            self._change_hands(now)
        if table.deals_next and (seating := self.seating()):
            self._seat_queue(seating, now)
            self.announce()
            for member in seating:
                self._catch_up(member, now)
        table.act(now)
        return now if table.finished else min(due, max(now, table.due(now)))

    def _wait(self, now: float) -> float:
        """Between games the absent lose their hold on a seat, and in the end the seat itself."""
        roster, table, ends = self.roster, self.table, []
        self._change_hands(now)
        for member in roster.everyone():
            if member.connection or member in roster.spectators:
                continue
            ends += [member.away_since + timing.SEAT_HELD, member.away_since + timing.SEAT_EXPIRY]
            if not member.overdue and ends[-2] <= now:
                member.overdue = True
                self.note_change()
                if table and roster.queue():
                    self.describe()
            if not table and ends[-1] <= now:
                self.remove(member, "expired", now)
        if not table and self.seating():
            self._regroup(now)
            return now  # those who have made way are now waited for as spectators
        if table and table.rematch_agreed and not self.context.stalled:
            self.start(now)
            return now
        return min((end for end in ends if end > now), default=NEVER)

    def _expire_seatless(self, now: float) -> float:
        due, roster = NEVER, self.roster
        for member in [one for one in (*roster.spectators, *roster.at_door) if not one.connection]:
            end = NEVER if self.on_break else member.away_since + timing.QUEUE_EXPIRY
            if end > now:
                due = min(due, end)
            else:
                self.remove(member, "expired", now)
        return due

    def _appoint_deputy(self, now: float) -> float:
        deputy, when = self._owner_wait.next_deputy(self.table, bool(self._last_number), now)
        if deputy is None or when > now:
            return when
        self.roster.put_in_charge(deputy)
        self.announce()
        return now  # the deputy may be idle too

    # Telling.

    def note_change(self) -> None:
        self.revision += 1

    def announce(self) -> None:
        if self.table is None:
            self.roster.recast_twins()
        self.note_change()
        self.describe()
        if owner := self.roster.in_charge:
            known, self._known_in_charge = self._known_in_charge, owner.id
            if known not in (None, owner.id):
                self.chat.report("deputy" if self.roster.deputy else "owner", owner)

    def _announce_company(self, now: float) -> None:
        self.announce()
        if self.table:
            self.table.recount(now)

    def describe(self, *only: Member) -> None:
        roster, info = self.roster, self._info()
        for one in only or roster.everyone():
            seat, yours = roster.seat_of(one), one is roster.shared_table
            own = replace(
                info, seat=seat, yours=yours, you=one.id, claims=self.claims.shown_to(one)
            )
            if one is roster.owner:  # has the buttons even with a deputy, whom any of them relieves
                own.owner, own.owner_id = seat, one.id
            roster.tell(one, own)

    def repeat(self, now: float, *only: Member) -> None:
        """Tells of the room and the game again. Nothing changes."""
        self.describe(*only)
        for member in only or self.roster.everyone():
            self._catch_up(member, now)

    def _catch_up(self, member: Member, now: float) -> None:
        if self.table and member.connection:
            self.table.catch_up(member.connection, self.roster.seat_of(member), now)

    def _info(self) -> RoomInfo:
        roster, options, stage = self.roster, self.options, self.stage
        table, tally = self.table, self.guests.tally
        if table and table.finished:
            tally = tally.including(table.match, roster.seats)
        return RoomInfo(
            code=options.code,
            seat=None,
            name=options.name,
            mode=options.mode,
            stage=stage,
            players=[member.seat_info() if member else None for member in roster.seats],
            owner=roster.seat_of(roster.in_charge),
            letters=options.letters,
            turn_seconds=options.turn_seconds,
            private=options.private,
            watchers=sum(one.connection is not None for one in roster.spectators),
            stalled=self.context.stalled,
            owner_id=roster.in_charge.id if roster.in_charge else None,
            spectators=roster.spectator_infos(self.seating()),
            tally=tally.rows(roster),
            games=tally.games,
            last_game=tally.last_game,
            rules=options.rules,
            word=options.word,
            first_out=options.first_out,
            rounds=table.match.game.fixed_rounds if table else None,
            alone=table is not None and roster.alone(),
            **asdict(self.switches),
        )

    # The steps that all of the above are made of.

    def _note_activity(self, member: Member, now: float) -> None:
        """A spectator does not hold off a room's expiry."""
        if member not in self.roster.spectators or self.roster.owns(member):
            self.active = now

    def _guest(self, id: int, connected: bool) -> Member:
        for one in self.roster.everyone():
            if one.id == id and not self.roster.owns(one) and (one.connection or not connected):
                return one
        raise Refused("no_such_person")

    def _rename(self, member: Member, name: str, face: str | None) -> None:
        self.roster.rename(member, name, face)
        self.guests.tally.rename(member)

    def _take_vacancy(self, member: Member, now: float) -> None:
        seat = self.vacancy()
        assert seat is not None
        self.roster.stand(member, in_game=False)
        self._reopen(now)
        if (absent := self.roster.seats[seat]) and absent.key:
            self._release(absent, "expired")
        self.roster.sit(member, seat, in_game=False)
        self.active = now

    def _release(self, member: Member, why: str) -> None:
        self.roster.tell(member, Left(why))
        self.guests.see_off(member, for_good=why == "kicked")
        noticed = why == "kicked" or member in self.roster.seats
        self.roster.remove(member, in_game=self.table is not None)
        if noticed:
            self.chat.report("removed" if why == "kicked" else "left", member)

    def _regroup(self, now: float) -> None:
        """After the seats have changed. A room that is left with no owner is closed."""
        roster = self.roster
        followed = self.stage == "playing" and roster.followers()
        if self.table and not (roster.players() or followed):  # bots don't play for nobody
            self._reopen(now)
            if roster.shared_table:  # the next company finds every seat free
                roster.clear_seats(bots_too=True)
        if self.table is None:
            self._seat_queue(self.seating(), now)
        roster.find_heir()
        self._announce_company(now)

    def _seat_queue(self, seating: Seating, now: float) -> None:
        """Between games, or just before a deal. Whoever makes way joins the queue."""
        roster = self.roster
        for member, seat in seating.items():
            if (sitting := roster.seats[seat]) and sitting.key:
                roster.stand(sitting, in_game=False)
                roster.join_queue(sitting)
                sitting.restart_absence(now)
            if self.table:
                self.table.match.seat(seat, member.name, new=roster.seat_left_by(member) != seat)
            roster.sit(member, seat, in_game=self.table is not None)
            self.active = now

    def _reopen(self, now: float) -> None:
        """The room moves on from its game, if it has one, and the queue sits down."""
        table, seating = self.table, None
        if table is None:
            return
        if table.finished:
            seating = self.seating()
            self.guests.tally.count(table.match, self.roster.seats)
            for seat, member in table.yet_to_see_end():
                # Any later game that ends without them is wholly their stand-in's.
                member.missed = member.missed or table.match.record_for(seat)
        self._close_table(table.match.number)
        self._seat_queue(seating or self.seating(), now)

    def _open_table(self, match: Match) -> Table:
        self.table = Table(match, self.roster, self.context, self)
        return self.table

    def _close_table(self, last_number: int) -> None:
        self.table, self._last_number = None, last_number
        self.roster.clear_seats()
