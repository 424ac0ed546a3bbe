"""Runs one game: decides what is due when, and tells everyone of it."""

from collections.abc import Callable

from msgspec.structs import replace

from zhopa.host import clock, stand_ins, timing
from zhopa.host.context import HostContext
from zhopa.host.match import Match
from zhopa.host.pauses import Pauses
from zhopa.host.readiness import Readiness
from zhopa.host.refusal import Refused
from zhopa.host.roster import USUAL_BOT, Connection, Member, Roster
from zhopa.host.timing import NEVER, BotDelay, countdown
from zhopa.protocol.notices import Recorded, Resumed, State, Waiting, WireEvent
from zhopa.protocol.requests import MakeMove
from zhopa.protocol.states import open_state, seen_from, sheet_of, wire_events
from zhopa.rules.cards import MOVES
from zhopa.rules.options import TURN_SECONDS
from zhopa.rules.view import view_of


class Table:
    def __init__(self, match: Match, roster: Roster, context: HostContext) -> None:
        self.match = match
        self.roster = roster
        self.context = context
        self.readiness = Readiness()
        self.recorded: set[int | None] = set()  # the seats that have been given the record
        self._clock: clock.TurnClock = clock.Unseen()
        self._pauses = Pauses(context.waits)
        self._bot_delay = BotDelay(0, 0)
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
        if self._pauses.active:
            raise Refused("paused")
        if self.context.stalled:
            raise Refused("storage")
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
        self._pauses.begin(self.roster.seat_of(member), member.name, self.finished, now)
        self._clock = clock.stopped(self._clock, now)
        self.roster.tell_all(self._pauses.notice(now))

    def resume(self, now: float) -> None:
        self._unpause(now)
        self.roster.tell_all(Resumed(self._clock.left(now)))

    def skip(self, go_on: Callable[[], bool], now: float) -> None:
        """Bots play every seat, while `go_on` allows. Only the end of the game is told."""
        while not self.finished:
            turn = self.match.game.round.turn
            events = self.deal() if turn is None else self._bot_move(turn)
            if self.finished:
                self._unpause(now)
                self.announce(events, now)
            elif not go_on():
                self.context.on_step()
                return

    # Coming back.

    def restart_wait(self, now: float) -> None:
        """For a game that has stood still: whoever is on turn starts afresh."""
        self._begin_wait(now, self.context.waits.showing([]), None)
        if self._pauses.active:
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
        if self._pauses.active:
            outbox.append((connection, self._pauses.notice(now)))

    # What happens by itself.

    def awaited(self) -> list[int]:
        """The players who hold up the next deal. Those who are out do only if no other is here."""
        seats = self.roster.present()
        if not self.finished:
            counts = self.match.game.results[-1].counts
            seats = [s for s in seats if counts[s] and not self._member(s).stand_in] or seats
        return [seat for seat in seats if seat not in self.readiness.seats]

    def due(self) -> float:
        """When `act` is to be called."""
        if self._pauses.active:
            return self._pauses.ends
        if not self.roster.present() or self.context.stalled or self.finished:
            return NEVER
        turn, start, limit = self.match.game.round.turn, self._clock.start, self._clock.limit
        if turn is None:
            return start + self.context.waits.results if self.awaited() else -NEVER
        member = self._member(turn)
        if stand_ins.played_by_bot(member):
            return start + self._bot_delay.at(self.context.pace)
        if limit is None:
            return start + stand_ins.patience(member, self.roster)
        deadline = start + limit
        if member.connection:
            return deadline + min(member.connection.lag, timing.LAG_CREDIT)
        return max(deadline, min(deadline, member.away_since) + timing.CUT_CREDIT)

    def act(self, now: float) -> bool:
        """Does what was due. Returns whether a bot has begun to stand in for a player."""
        turn = self.match.game.round.turn
        if self._pauses.active:
            self.resume(now)
        elif turn is None:
            self.readiness.close(self.roster.present())
            self.announce(self.deal(), now)
        elif self._clock.limit is not None and not stand_ins.played_by_bot(self._member(turn)):
            self.announce(self.match.time_out(turn), now)
            while self.match.mid_turn:
                self.announce(self.match.time_out(turn), now, self._clock.until_start(now))
        else:
            member = self._member(turn)
            self.announce(self._bot_move(turn), now)
            if not (member.bot or member.stand_in):
                member.stand_in = True
                return True
        return False

    def deal(self) -> list[WireEvent]:
        self.readiness.seats.clear()
        return self.match.deal(self.context.next_deck(self.context.randomness.decks))

    def announce(self, events: list[WireEvent], now: float, backlog: float = 0) -> None:
        """`backlog` is the time for earlier events, which nobody has seen yet."""
        self.context.on_step()
        kept = self._clock.left(now) if self.match.mid_turn else None
        self._begin_wait(now, self.context.waits.showing(events) + backlog, kept)
        outbox, state = self.roster.outbox, self._state(events, now)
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
        self._clock = clock.started(now, showing, limit)
        thinking = self.context.waits.thinking(len(current.legal), self.context.randomness.rest)
        self._bot_delay = BotDelay(self._clock.until_start(now), thinking)

    def _unpause(self, now: float) -> None:
        self._pauses.end()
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
        self.roster.outbox.append(
            (connection, Recorded(replace(self.match.record(), local_seat=seat)))
        )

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
