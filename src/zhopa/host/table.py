"""Runs one game: decides what is due when, and tells everyone of it."""

from collections.abc import Callable

from zhopa.host import clock, parts, stand_ins, timing
from zhopa.host.context import HostContext
from zhopa.host.match import Match
from zhopa.host.options import Switches
from zhopa.host.pauses import Pauses
from zhopa.host.readiness import Readiness
from zhopa.host.refusal import Refused
from zhopa.host.roster import USUAL_BOT, Connection, Member, Roster
from zhopa.host.snapshot import PauseSnapshot
from zhopa.host.timing import NEVER, BotDelay, countdown
from zhopa.protocol.notices import Countdown, Recorded, Resumed, State, Waiting, WireEvent
from zhopa.protocol.requests import MakeMove
from zhopa.protocol.states import open_state, seen_from, sheet_of, wire_events
from zhopa.rules.cards import DRAW, MOVES
from zhopa.rules.options import TURN_SECONDS
from zhopa.rules.view import view_of


class Table:
    def __init__(
        self, match: Match, roster: Roster, switches: Switches, context: HostContext
    ) -> None:
        self.match = match
        self.roster = roster
        self.switches = switches
        self.context = context
        self.changed = False  # in something that is stored with the room; reset by the room
        self.news = False  # that changes how the room is described; the same
        self.readiness = Readiness()
        self.recorded: set[int | None] = set()  # the seats that have been given the record
        self._clock: clock.TurnClock = clock.Unseen()
        self.pauses = Pauses(context.waits)
        self._bot_delay = BotDelay(0, 0)
        self._count_ends = NEVER  # the countdown that has been told
        self._last_return: int | None = None  # the state in which a return last renewed the clock

    @property
    def finished(self) -> bool:
        game = self.match.game
        return game.round.turn is None and game.finished

    # What the players ask.

    def move(self, seat: int, request: MakeMove, now: float) -> None:
        current = self.match.game.round
        if request.number != self.match.number:
            raise Refused("stale_move")
        if current.turn != seat:
            raise Refused("not_your_turn")
        move = MOVES.get(request.move)
        if move is None or move not in current.legal:
            raise Refused("illegal_move")
        if self.pauses.current:
            raise Refused("paused")
        if self.context.stalled:
            raise Refused("storage")
        self.changed |= parts.note_move(self.match.aid, seat, request.number, own=True)
        self.announce(self.match.play(move), now)

    def settle(self, number: int, now: float) -> None:
        if number == self.match.number:
            self._clock = clock.seen(self._clock, now)

    def be_ready(self, seat: int, now: float) -> bool:
        """For the next deal or, after the game, for a rematch. Returns whether that is news."""
        if self.match.game.round.turn is not None:
            self.readiness.excuse(seat)
            return True
        news = self.readiness.add(seat)
        if self.awaited():
            self.roster.tell_all(self._waiting(now))
        return news

    def pause(self, member: Member, now: float) -> None:
        self.pauses.begin(member, self.finished, now)
        self._stop(now)

    def take_break(self, member: Member, now: float) -> None:
        self.pauses.hold(PauseSnapshot(member.id, member.name, True), now)
        self._stop(now)

    def resume(self, by: Member | None, now: float) -> None:
        if self.pauses.is_break:  # phones have locked meanwhile
            for member in self.roster.everyone():
                member.away_since = now
            self._clock = clock.renewed(self._clock, now)
        self._unpause(by, now)
        self.roster.tell_all(Resumed(self._clock.left(now)))

    def skip(self, go_on: Callable[[], bool], now: float) -> None:
        """Bots play every seat, while `go_on` allows. Only the end of the game is told."""
        while not self.finished:
            turn = self.match.game.round.turn
            events = self.deal() if turn is None else self._bot_move(turn)
            if self.finished:
                self._unpause(None, now)
                self.announce(events, now)
            elif not go_on():
                self.context.on_step()
                return

    # Coming back.

    def restart_wait(self, now: float) -> None:
        """For a game that has stood still: whoever is on turn starts afresh."""
        self._begin_wait(now, self.context.waits.showing([]), None)
        if self.pauses.current:
            self._clock = clock.stopped(self._clock, now)
        self._last_return = None

    def came_back(self, seat: int, now: float) -> None:
        """Called before the seat counts as present."""
        turn, number = self.match.game.round.turn, self.match.number
        if seat == turn and self._last_return != number:
            self._last_return = number  # once, or dropping again and again would stop the clock
            self._clock = clock.renewed(self._clock, now)
        elif self._clock.limit is None and self.roster.present() == [turn] != [seat]:
            self._clock = clock.renewed(self._clock, now)  # nobody has been kept waiting so far

    def catch_up(self, connection: Connection, seat: int | None, now: float) -> None:
        """Tells all that a client needs in order to go on from here."""
        outbox, game = self.roster.outbox, self.match.game
        state = seen_from(seat, self._state([], now), game)
        state.sheet, state.log = sheet_of(game), wire_events(game.round.events)
        outbox.append((connection, state))
        if self.finished:
            self._hand_record(connection, seat)
        if game.round.turn is None and self.readiness.seats:
            outbox.append((connection, self._waiting(now)))
        if self.pauses.current:
            outbox.append((connection, self.pauses.notice(now)))
        elif self._count_ends != NEVER and game.round.turn is not None:
            outbox.append(
                (connection, Countdown(game.round.turn, countdown(self._count_ends - now)))
            )

    # What happens by itself.

    def awaited(self) -> list[int]:
        """The players who hold up the next deal. Those who are out do only if no other is here."""
        present = self.roster.present()
        seats = [seat for seat in present if not self._member(seat).autoplay]
        if not self.finished:
            counts = self.match.game.results[-1].counts
            playing = [s for s in seats if counts[s] and not self._member(s).stand_in]
            seats = playing or seats or present
        return [seat for seat in seats if seat not in self.readiness.seats]

    @property
    def deals_next(self) -> bool:
        """Whether `act` would deal."""
        return self.match.game.round.turn is None and not self.pauses.current

    def due(self, now: float) -> float:
        """When to ask again or, if that is not later than now, to call `act`.

        It keeps everyone told of the countdown, which any change in the room may start or stop.
        """
        turn, takeover = self.match.game.round.turn, self._takeover()
        if turn is None:
            return self._due()
        if takeover - timing.WARNING <= now:
            if self._count_ends == NEVER or self._count_ends < takeover:
                self._count_ends = max(takeover, now + timing.STALL_AGAIN)
                self.roster.tell_all(Countdown(turn, countdown(self._count_ends - now)))
            return self._count_ends
        if self._count_ends != NEVER:
            self._count_ends = NEVER
            self.roster.tell_all(Countdown(turn))
        return self._due() if takeover == NEVER else takeover - timing.WARNING

    def _takeover(self) -> float:
        """When a bot may move for the connected player who is on turn."""
        turn = self.match.game.round.turn
        if turn is None or self._clock.limit is not None or self.context.stalled:
            return NEVER
        member = self._member(turn)
        if not self.switches.turn_limit or self._is_bots_turn(member):
            return NEVER
        return self._clock.start + stand_ins.patience(member, self.roster)

    def _is_bots_turn(self, member: Member) -> bool:
        """A bot that has begun a turn finishes it."""
        if stand_ins.played_by_bot(member):
            return True
        match = self.match
        return (
            member.stand_in and match.mid_turn and parts.is_aided(match.aid, match.game.round.turn)
        )

    def _due(self) -> float:
        if self.pauses.current:
            return self.pauses.due
        if self.roster.deserted() or self.context.stalled or self.finished:
            return NEVER
        turn, start, limit = self.match.game.round.turn, self._clock.start, self._clock.limit
        if turn is None:
            all_ready = self.roster.present() and not self.awaited()
            return -NEVER if all_ready else start + self.context.waits.results
        member = self._member(turn)
        if self._is_bots_turn(member):
            return start + self._bot_delay.at(self.context.pace)
        if limit is None:
            return NEVER
        deadline = start + limit
        if member.connection:
            return deadline + min(member.connection.lag, timing.LAG_CREDIT)
        return max(deadline, min(deadline, member.away_since) + timing.CUT_CREDIT)

    def act(self, now: float) -> None:
        """Does what was due."""
        turn = self.match.game.round.turn
        if self.pauses.current and self.pauses.is_break:
            self.pauses.hold(self.pauses.current, now)
            self.roster.tell_all(self.pauses.notice(now))
        elif self.pauses.current:
            self.resume(None, now)
        elif turn is None:
            self.readiness.close(self.roster.present())
            self.announce(self.deal(), now)
        elif self._clock.limit is not None and not self._is_bots_turn(self._member(turn)):
            self.announce(self.match.time_out(turn), now)
            while self.match.mid_turn:
                self.announce(self.match.time_out(turn), now, self._clock.until_start(now))
        else:
            member = self._member(turn)
            if not member.bot:
                self.changed |= parts.note_move(self.match.aid, turn, self.match.number, own=False)
            self.announce(self._bot_move(turn), now)
            if not (member.bot or member.stand_in or member.autoplay):
                member.stand_in = self.news = True

    def deal(self) -> list[WireEvent]:
        self.readiness.seats.clear()
        return self.match.deal(self.context.next_deck(self.context.randomness.decks))

    def announce(self, events: list[WireEvent], now: float, backlog: float = 0) -> None:
        """`backlog` is the time for earlier events, which nobody has seen yet."""
        self.context.on_step()
        kept = self._clock.left(now) if self.match.mid_turn else None
        self._begin_wait(now, self.context.waits.showing(events) + backlog, kept)
        outbox, state = self.roster.outbox, self._state(events, now)
        if state.finished:  # the tally has changed; a solo game has no ids, and keeps none
            self.news |= any(one and one.id for one in self.roster.seats)
        elif state.turn is None and self.roster.queue():  # a seat may have gone out
            self.news = True
        for connection, seat in self.roster.audience():
            outbox.append((connection, seen_from(seat, state, self.match.game)))
            if state.finished:
                self._hand_record(connection, seat)

    def _bot_move(self, seat: int) -> list[WireEvent]:
        level, view = self._member(seat).bot or USUAL_BOT, view_of(self.match.game, seat)
        return self.match.play(self.context.choose(level, view, self.context.randomness.rest))

    def _begin_wait(self, now: float, showing: float, kept: float | None) -> None:
        """`kept` is what is left of a blitz turn that goes on."""
        match, limit = self.match, None
        current = match.game.round
        if current.turn is not None and match.game.mode == "blitz":
            limit = clock.time_to_choose(kept) or match.heading.turn_seconds or TURN_SECONDS
        self._clock, self._count_ends = clock.started(now, showing, limit), NEVER
        thinking = self.context.waits.thinking(len(current.legal), self.context.randomness.rest)
        if current.until and current.drawn and current.legal == [DRAW]:
            thinking = 0  # over each card of a run, it would try everybody's patience
        self._bot_delay = BotDelay(self._clock.until_start(now), thinking)

    def _stop(self, now: float) -> None:
        self._clock, self.changed = clock.stopped(self._clock, now), True
        self.roster.tell_all(self.pauses.notice(now))

    def _unpause(self, by: Member | None, now: float) -> None:
        self.changed |= self.pauses.current is not None
        self.pauses.end(by, now)
        self._clock = clock.resumed(self._clock, now)

    def _state(self, events: list[WireEvent], now: float) -> State:
        state = open_state(self.match.game, self.match.number, events)
        state.clock = self._clock.left(now)
        state.wait = countdown(self._clock.until_start(now)) or 0
        if state.turn is None:
            state.deal_in = self._deal_in(now)
        return state

    def _hand_record(self, connection: Connection, seat: int | None) -> None:
        self.recorded.add(seat)
        self.roster.outbox.append((connection, Recorded(self.match.record_for(seat))))

    def _waiting(self, now: float) -> Waiting:
        return Waiting(self.awaited(), self._deal_in(now))

    def _deal_in(self, now: float) -> float | None:
        if self.finished:
            return None
        return countdown(self._clock.until_start(now) + self.context.waits.results)

    def _member(self, seat: int) -> Member:
        member = self.roster.seats[seat]
        assert member, "a game has no empty seats"
        return member
