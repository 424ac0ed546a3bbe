"""Runs one game: turns, the clock, the bots, the pause and the wait between rounds."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from zhopa.bots.levels import choose
from zhopa.host import timing
from zhopa.host.match import Match, Randomness
from zhopa.host.roster import USUAL_BOT, Connection, Member, Refused, Roster
from zhopa.host.timing import NEVER
from zhopa.protocol.notices import Paused, Recorded, Resumed, State, Waiting, WireEvent
from zhopa.protocol.requests import MakeMove
from zhopa.protocol.states import open_state, seen_from, sheet_of, wire_events
from zhopa.rules.cards import MOVES
from zhopa.rules.options import TURN_SECONDS
from zhopa.rules.view import view_of


@dataclass(slots=True)
class HostContext:
    """What all the tables of one host share."""

    randomness: Randomness
    solo: bool = False  # one player, who is waited for without limit
    pace: float = 1.0  # multiplies the time that bots take
    stalled: bool = False  # nothing can be stored, so nothing may be played
    stepped: Callable[[], None] | None = None  # called after each deal and move


def _until(moment: float, now: float) -> float:
    return round(max(0, moment - now), 3)


class Table:
    def __init__(self, match: Match, roster: Roster, context: HostContext) -> None:
        self.match = match
        self.roster = roster
        self.context = context
        self.shown = NEVER  # when the players have seen the last events, and the wait begins
        self.showing = 0.0  # how long they were given for that
        self.clock: float | None = None  # what a blitz turn has from then
        self.thinking = 0.0
        self.credited = False  # for a cut, since the last move
        self.ready: set[int] = set()
        self.outrun = [0] * len(roster.seats)  # deals that did not wait for the seat
        self.pauses = [0] * len(roster.seats)
        self.recorded: set[int | None] = set()  # the seats that have been given the record
        self.paused: tuple[str, float] | None = None  # who asked, and when

    @property
    def finished(self) -> bool:
        game = self.match.game
        return game.round.turn is None and game.finished

    def move(self, seat: int, request: MakeMove, now: float) -> None:
        current = self.match.game.round
        if request.number != self.match.number:
            raise Refused("stale_move")
        if current.turn != seat:
            raise Refused("not_your_turn")
        move = MOVES.get(request.move)
        if move is None or move not in current.legal:
            raise Refused("illegal_move")
        if self.paused:
            raise Refused("paused")
        if self.context.stalled:
            raise Refused("storage")
        self.announce(self.match.play(move), now)

    def settle(self, number: int, now: float) -> None:
        if number == self.match.number and self.shown == NEVER:
            self.shown = self._time(now)

    def be_ready(self, seat: int, now: float) -> bool:
        """For the next deal or, after the game, for a rematch. Returns whether that is news."""
        if self.match.game.round.turn is not None:
            if not self.outrun[seat]:
                raise Refused("not_now")
            self.outrun[seat] -= 1  # it crossed the deal on its way, which is no fault
            return True
        news = seat not in self.ready
        self.ready.add(seat)
        if self.awaited():
            self.roster.tell_all(self._waiting(now))
        return news

    def awaited(self) -> list[int]:
        """The players who hold up the next deal. Those who are out do only if no other is here."""
        seats = self.roster.present()
        if not self.finished:
            counts = self.match.game.results[-1].counts
            seats = [s for s in seats if counts[s] and not self._member(s).stand_in] or seats
        return [seat for seat in seats if seat not in self.ready]

    def pause(self, seat: int, now: float) -> None:
        if not self.paused:
            if not self.context.solo:
                if self.finished:
                    raise Refused("not_now")
                if self.pauses[seat] == timing.PAUSES:
                    raise Refused("no_pauses_left")
                self.pauses[seat] += 1
            self.paused = (self._member(seat).name, now)
        self.roster.tell_all(self._pause_notice(self.paused, now))

    def resume(self, now: float) -> None:
        if self.paused:
            self.shown += now - self.paused[1]
            self.paused = None
        self.roster.tell_all(Resumed(self._left(now)))

    def restart_wait(self, now: float) -> None:
        """For a game that has stood still: whoever is on turn starts afresh."""
        self.clock = None
        self._begin_wait(self._time(now), 0)

    def came_back(self, seat: int, now: float) -> None:
        """Called before the seat counts as present."""
        left, turn = self._left(now), self.match.game.round.turn
        if seat == turn and not self.credited:
            self.credited = True  # once, or dropping again and again would stop the clock
            self.shown = max(self.shown, self._time(now))
            self.clock = None if left is None else max(left, timing.CHOICE)
        elif left is None and self.roster.present() == [turn] != [seat]:
            self.shown = max(self.shown, self._time(now))  # nobody has been kept waiting so far

    def catch_up(self, connection: Connection, seat: int | None, now: float) -> None:
        """Tells all that a client needs in order to go on from here."""
        outbox, game = self.roster.outbox, self.match.game
        state = seen_from(seat, self._state([], now), game)
        state.sheet, state.log = sheet_of(game), wire_events(game.round.events)
        outbox.append((connection, state))
        if self.finished:
            self._hand_record(connection, seat)
        if game.round.turn is None and self.ready:
            outbox.append((connection, self._waiting(now)))
        if self.paused:
            outbox.append((connection, self._pause_notice(self.paused, now)))

    def due(self) -> float:
        """When `act` is to be called."""
        solo = self.context.solo
        if self.paused:
            return NEVER if solo else self.paused[1] + timing.PAUSE
        present = self.roster.present()
        if not present or self.context.stalled or self.finished:
            return NEVER
        turn = self.match.game.round.turn
        if turn is None:
            if not self.awaited():
                return -NEVER
            return NEVER if solo else self.shown + timing.RESULTS
        member = self._member(turn)
        if self._is_bot(member):
            # The pace scales the allowance too, or fast bots would still wait for animations.
            return self.shown - self.showing + (self.showing + self.thinking) * self.context.pace
        if self.clock is not None:
            deadline = self.shown + self.clock
            if member.connection:
                return deadline + min(member.connection.lag, timing.LAG_CREDIT)
            return max(deadline, min(deadline, member.away_since) + timing.CUT_CREDIT)
        if member.connection and len(present) > 1:
            return self.shown + (timing.STALL_AGAIN if member.stand_in else timing.STALL)
        return NEVER

    def act(self, now: float) -> bool:
        """Does what was due. Returns whether a bot has begun to stand in for a player."""
        turn = self.match.game.round.turn
        if self.paused:
            self.resume(now)
        elif turn is None:
            for seat in set(self.roster.present()) - self.ready:
                self.outrun[seat] += 1
            self.announce(self.match.deal(), now)
        elif self.clock is not None and not self._is_bot(self._member(turn)):
            self.announce(self.match.time_out(turn), now)
            while self.match.mid_turn:
                self.announce(self.match.time_out(turn), now, queued=True)
        else:
            member = self._member(turn)
            self.announce(self.bot_move(turn), now)
            if not (member.bot or member.stand_in):
                member.stand_in = True
                return True
        return False

    def bot_move(self, seat: int) -> list[WireEvent]:
        level, view = self._member(seat).bot or USUAL_BOT, view_of(self.match.game, seat)
        return self.match.play(choose(level, view, self.context.randomness.rest))

    def announce(self, events: list[WireEvent], now: float, queued: bool = False) -> None:
        """`queued` events are shown after the previous ones, which nobody has seen yet."""
        if self.context.stepped:
            self.context.stepped()
        self.ready.clear()
        backlog = self.shown - now if queued else 0
        self._begin_wait(now, timing.allowance(events) + backlog)
        outbox, state = self.roster.outbox, self._state(events, now)
        for connection, seat in self.roster.audience():
            outbox.append((connection, seen_from(seat, state, self.match.game)))
            if state.finished:
                self._hand_record(connection, seat)

    def _begin_wait(self, now: float, showing: float) -> None:
        match, left = self.match, self._left(now)
        current = match.game.round
        if current.turn is None or match.game.mode != "blitz":
            self.clock = None
        elif left is not None and match.mid_turn:
            self.clock = max(left, timing.CHOICE)
        else:
            self.clock = match.heading.turn_seconds or TURN_SECONDS
        self.credited = False
        self.showing = 0 if self.context.solo else showing
        self.shown = NEVER if self.context.solo else now + showing
        self.thinking = timing.thinking(len(current.legal), self.context.randomness.rest)

    def _state(self, events: list[WireEvent], now: float) -> State:
        state = open_state(self.match.game, self.match.number, events)
        if self.clock is not None:
            state.clock = self._left(now)
        if not self.context.solo:
            state.wait = _until(self.shown, self._time(now))
            if state.turn is None:
                state.deal_in = self._waiting(now).seconds
        return state

    def _hand_record(self, connection: Connection, seat: int | None) -> None:
        self.recorded.add(seat)
        self.roster.outbox.append(
            (connection, Recorded(replace(self.match.record(), local_seat=seat)))
        )

    def _waiting(self, now: float) -> Waiting:
        if self.context.solo or self.finished:
            return Waiting(self.awaited())
        return Waiting(self.awaited(), _until(self.shown + timing.RESULTS, self._time(now)))

    def _pause_notice(self, paused: tuple[str, float], now: float) -> Paused:
        name, since = paused
        return Paused(name, None if self.context.solo else _until(since + timing.PAUSE, now))

    def _left(self, now: float) -> float | None:
        if self.clock is None:
            return None
        return round(max(0, self.clock - max(0, self._time(now) - self.shown)), 3)

    def _time(self, now: float) -> float:
        """The game's time, which stands still in a pause."""
        return self.paused[1] if self.paused else now

    def _member(self, seat: int) -> Member:
        member = self.roster.seats[seat]
        assert member, "a game has no empty seats"
        return member

    @staticmethod
    def _is_bot(member: Member) -> bool:
        return member.connection is None and (member.key is None or member.stand_in)
