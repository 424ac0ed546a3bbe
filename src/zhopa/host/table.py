"""Runs one game: decides what is due when, and tells everyone of it."""

from collections import Counter
from collections.abc import Callable
from typing import Protocol

from zhopa.host import timing
from zhopa.host.clock import Pauses, TurnClock, time_to_choose
from zhopa.host.context import HostContext
from zhopa.host.hearing import Hearing
from zhopa.host.limits import Refused
from zhopa.host.match import Match
from zhopa.host.options import Switches
from zhopa.host.roster import USUAL_BOT, Connection, Member, Roster, Seating
from zhopa.host.snapshot import PauseSnapshot
from zhopa.host.timing import NEVER, countdown
from zhopa.protocol.notices import Countdown, Recorded, Resumed, State, Waiting, WireEvent
from zhopa.protocol.requests import MakeMove
from zhopa.protocol.states import open_state, seen_from, sheet_of
from zhopa.rules.cards import DRAW, MOVES
from zhopa.rules.options import TURN_SECONDS
from zhopa.rules.view import view_of


class TableRoom(Protocol):
    """What a table needs of its room."""

    switches: Switches

    def seating(self) -> Seating:
        """Who of the queue would sit down at the next deal."""

    def note_change(self) -> None:
        """Something other than the moves is to be stored."""

    def announce(self) -> None:
        """The same, and everyone is to be told of the room."""


class Table:
    def __init__(self, match: Match, roster: Roster, context: HostContext, room: TableRoom) -> None:
        self.match = match
        self.roster = roster
        self.context = context
        self._room = room
        self.ready: set[int] = set()  # the seats, for the next deal or for a rematch
        self._unanswered: Counter[int] = Counter()  # the deals that did not wait for a seat
        self._recorded: set[int | None] = set()  # the seats that have been given the record
        self._clock = TurnClock()
        self.pauses = Pauses(context.waits)
        self._showing = self._thinking = 0.0  # seconds, before the next move of a bot
        self._count_ends = NEVER  # the countdown that has been told
        self._last_return: int | None = None  # the state in which a return last renewed the clock
        self._alone = roster.alone()
        self._typed = -NEVER  # when the player on turn last did
        self._dropped = -NEVER  # when a player last did
        self._hearing = Hearing(roster)

    @property
    def finished(self) -> bool:
        game = self.match.game
        return game.round.turn is None and game.finished

    @property
    def rematch_agreed(self) -> bool:
        return bool(self.ready and self.roster.present()) and not self.awaited()

    def yet_to_see_end(self) -> list[tuple[int, Member]]:
        seats = enumerate(self.roster.seats)
        return [(s, one) for s, one in seats if one and one.key and s not in self._recorded]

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
        if self.match.note_mover(seat, own=True):
            self._room.note_change()
        self.publish(self.match.play(move), now)

    def settle(self, number: int, now: float) -> None:
        if number == self.match.number:
            self._clock.see(now)

    def be_ready(self, seat: int, now: float) -> bool:
        """For the next deal or, after the game, for a rematch. Returns whether that is news."""
        if self.match.game.round.turn is not None:
            if not self._unanswered[seat]:  # a `ready` that crossed the deal is no fault
                raise Refused("not_now")
            self._unanswered[seat] -= 1
            return True
        news = seat not in self.ready
        self.ready.add(seat)
        if self.awaited():
            self.roster.tell_all(self._waiting(now))
        return news

    def note_typing(self, seat: int | None, now: float) -> None:
        if seat == self.match.game.round.turn:
            self._typed = now

    def pause(self, member: Member, now: float) -> None:
        self.pauses.begin(member, self.finished, self._alone, now)
        self._stop(now)

    def take_break(self, member: Member, now: float) -> None:
        self.pauses.hold(PauseSnapshot(member.id, member.name, True), self._alone, now)
        self._stop(now)

    def resume(self, by: Member | None, now: float) -> None:
        if self.pauses.is_break:  # phones have locked meanwhile
            for member in self.roster.everyone():
                member.restart_absence(now)
            self._clock.renew(now)
        self._unpause(by, now)
        self.roster.tell_all(Resumed(self._clock.left(now)))

    def skip(self, go_on: Callable[[], bool], now: float) -> None:
        """Bots play every seat, while `go_on` allows. Only the end of the game is told."""
        while not self.finished:
            turn = self.match.game.round.turn
            events = self.deal() if turn is None else self._bot_move(turn)
            if self.finished:
                self._unpause(None, now)
                self.publish(events, now)
            elif not go_on():
                self.context.on_step()
                return

    # Coming and going.

    def recount(self, now: float) -> None:
        """After somebody has come or gone. A wait that gets a limit by that starts afresh."""
        was, self._alone = self._alone, self.roster.alone()
        if was == self._alone or self.finished:
            return
        if self.match.game.round.turn is None:
            self._clock.renew(now)
            self.roster.tell_all(self._waiting(now))
        if self.pauses.current and not self.pauses.is_break:
            self.pauses.hold(self.pauses.current, self._alone, now)
            self.roster.tell_all(self.pauses.notice(now))

    def dropped(self, now: float) -> None:
        """A player has. The others' connections may be dead too."""
        self._dropped = now
        self._hearing.probe(now)

    def restart_wait(self, now: float) -> None:
        """For a game that has stood still: whoever is on turn starts afresh."""
        self._begin_wait(now, self.context.waits.showing([]), None)
        if self.pauses.current:
            self._clock.stop(now)
        self._last_return = None

    def came_back(self, seat: int, now: float) -> None:
        """Called before the seat counts as present."""
        turn, number = self.match.game.round.turn, self.match.number
        if not self.roster.present():
            # A blitz gets a new clock once for each move. After that it has only stood still.
            if self._clock.limit is None or self._last_return != number:
                self.restart_wait(now)
            elif not self.pauses.current:
                self._clock.stop(self._dropped)
                self._clock.resume(now)
            self._last_return, self._hearing = number, Hearing(self.roster)
            return
        if seat == turn and self._last_return != number:
            self._last_return = number  # once, or dropping again and again would stop the clock
            self._clock.renew(now)
        elif self._clock.limit is None and self.roster.present() == [turn] != [seat]:
            self._clock.renew(now)  # nobody has been left waiting so far

    def catch_up(self, connection: Connection, seat: int | None, now: float) -> None:
        """Tells all that a client needs in order to go on from here."""
        outbox, game = self.roster.outbox, self.match.game
        state = self._seen_from(seat, self._state([], now))
        state.sheet, state.log = sheet_of(game), self.match.log()
        outbox.append((connection, state))
        if self.finished:
            self._hand_record(connection, seat)
        if game.round.turn is None and self.ready:
            outbox.append((connection, self._waiting(now)))
        if self.pauses.current:
            outbox.append((connection, self.pauses.notice(now)))
        elif self._count_ends != NEVER and game.round.turn is not None:
            outbox.append(
                (connection, Countdown(game.round.turn, countdown(self._count_ends - now)))
            )

    # What happens by itself.

    def awaited(self) -> list[int]:
        """The players who hold up the next deal, or a rematch."""
        present = self.roster.present()
        seats = [seat for seat in present if not self._member(seat).autoplay]
        if not self.finished:
            seats = self._readers() or seats or present
        return [seat for seat in seats if seat not in self.ready]

    def _readers(self) -> list[int]:
        """The players to whom a round's results matter: they have played it themselves."""
        counts, present = self.match.game.results[-1].counts, self.roster.present()
        seats = [seat for seat in present if counts[seat] and not self._member(seat).autoplay]
        return [seat for seat in seats if not self._member(seat).stand_in] or seats

    def _results_time(self) -> float:
        if not self._readers():
            return self.context.waits.glance
        return NEVER if self._alone else self.context.waits.results

    def _only_bots_left(self) -> bool:
        """And nobody of the queue is about to sit down."""
        people = any(self._member(seat).key for seat in self.match.game.playing)
        return self.context.waits.plays_out and not (people or self._room.seating())

    def stands_still(self, now: float) -> bool:
        """While no player can be heard, as when a router restarts. Then every wait starts anew."""
        if self._hearing.listen(now):
            self._start_anew(now)
        return self._hearing.silent

    def _start_anew(self, now: float) -> None:
        turn, counting = self.match.game.round.turn, self._count_ends != NEVER
        for member in self.roster.everyone():
            member.restart_absence(now)
        self.restart_wait(now)
        if turn is None:
            self.roster.tell_all(self._waiting(now))
        elif counting:
            self.roster.tell_all(Countdown(turn))
        elif self._clock.limit is not None and not self.pauses.current:
            self.roster.tell_all(Resumed(self._clock.left(now)))

    @property
    def deals_next(self) -> bool:
        """Whether `act` would deal."""
        return self.match.game.round.turn is None and not self.pauses.current

    def send_in_stand_ins(self, now: float) -> float:
        """For those who have dropped. Returns when to ask again. In a break nobody is missed."""
        due = NEVER
        for one in self.roster.seats:
            if not one or one.connection or not one.key or one.stand_in:
                continue
            if self.pauses.is_break or self.roster.deserted():
                break
            if (end := one.away_since + timing.GRACE) > now:
                due = min(due, end)
            else:
                one.get_stand_in()
                self._room.announce()
        return due

    def due(self, now: float) -> float:
        """When to ask again or, if that is not later than now, to call `act`.

        It keeps everyone told of the countdown, which any change in the room may start or stop.
        """
        turn, takeover = self.match.game.round.turn, self._takeover()
        if turn is None:
            return self._due()
        if takeover - timing.WARNING <= now:
            if self._count_ends == NEVER or self._count_ends < takeover:
                self._count_ends = max(takeover, now + timing.TURN_LIMIT_AGAIN)
                self.roster.tell_all(Countdown(turn, countdown(self._count_ends - now)))
                self._hearing.probe(now)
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
        if not (self._room.switches.turn_limit and member.connection) or self._is_bots_turn(member):
            return NEVER
        for one in self.roster.seats:
            if one and one.connection and one is not member and not one.autoplay:  # is waiting
                limit = timing.TURN_LIMIT_AGAIN if member.stand_in else timing.TURN_LIMIT
                start = self._clock.start
                return max(
                    start + limit, min(self._typed + timing.TURN_LIMIT, start + timing.TYPING_LIMIT)
                )
        return NEVER

    def _is_bots_turn(self, member: Member) -> bool:
        """A bot that has begun a turn finishes it."""
        match = self.match
        begun = member.stand_in and match.mid_turn and match.is_substituted(match.game.round.turn)
        return member.played_by_bot or begun

    def _due(self) -> float:
        if self.pauses.current:
            return self.pauses.due
        if self.roster.deserted() or self.context.stalled or self.finished:
            return NEVER
        turn, start, limit = self.match.game.round.turn, self._clock.start, self._clock.limit
        if turn is None:
            all_ready = self.roster.present() and not self.awaited()
            return -NEVER if all_ready else start + self._results_time()
        member = self._member(turn)
        if not member.key and self._only_bots_left():
            return -NEVER
        if self._is_bots_turn(member):
            # Fast bots don't wait out the showing either.
            return start - self._showing + (self._showing + self._thinking) * self.context.pace
        if limit is None:
            return NEVER
        deadline = start + limit
        if member.connection:
            return deadline + min(member.connection.lag, timing.LAG_CREDIT)
        return max(deadline, min(deadline, member.away_since) + timing.CUT_CREDIT)

    def act(self, now: float) -> None:
        """Does what was due."""
        turn = self.match.game.round.turn
        if self.pauses.current:
            self.resume(None, now)
        elif self._only_bots_left():
            # A round at a time, so that other rooms get their turn. Only the end is told.
            self._clock = TurnClock(now - self.context.waits.glance)
            self.skip(lambda: self.match.game.round.turn is not None, now)
        elif turn is None:
            self._unanswered.update(set(self.roster.present()) - self.ready)
            self.publish(self.deal(), now)
        elif self._clock.limit is not None and not self._is_bots_turn(self._member(turn)):
            self.publish(self.match.time_out(turn), now)
            while self.match.mid_turn:
                self.publish(self.match.time_out(turn), now, self._clock.until_start(now))
            self._hearing.probe(now)
        else:
            member = self._member(turn)
            self.publish(self._bot_move(turn), now)
            if not (member.bot or member.stand_in or member.autoplay):
                member.get_stand_in()
                self._room.announce()

    def deal(self) -> list[WireEvent]:
        self.ready.clear()
        return self.match.deal(self.context.next_deck(self.context.randomness.decks))

    def publish(self, events: list[WireEvent], now: float, backlog: float = 0) -> None:
        """`backlog` is the time for earlier events, which nobody has seen yet."""
        self.context.on_step()
        left = self._clock.left(now) if self.match.mid_turn else None
        self._begin_wait(now, self.context.waits.showing(events) + backlog, left)
        outbox, state = self.roster.outbox, self._state(events, now)
        for connection, seat in self.roster.audience():
            outbox.append((connection, self._seen_from(seat, state)))
            if state.finished:
                self._hand_record(connection, seat)
        if state.turn is None and not state.finished:
            self._hearing.probe(now)
        # The tally has changed (a solo game has no ids, and no tally), or a seat may have gone out.
        tallied = state.finished and any(one and one.id for one in self.roster.seats)
        if tallied or (state.turn is None and self.roster.queue()):
            self._room.announce()

    def _bot_move(self, seat: int) -> list[WireEvent]:
        member, match = self._member(seat), self.match
        view, random = view_of(match.game, seat), self.context.randomness.rest
        move = self.context.choose(member.bot or USUAL_BOT, view, random)
        if member.bot:
            return match.play(move)
        if match.note_mover(seat, own=False, asked=member.autoplay):
            self._room.note_change()
        return match.play(move, "bot")

    def _seen_from(self, seat: int | None, state: State) -> State:
        own = seen_from(seat, state, self.match.game)
        if seat is not None and not self._member(seat).autoplay:
            own.played_for = self.match.played_for.get(seat)
        return own

    def _begin_wait(self, now: float, showing: float, left: float | None) -> None:
        """`left` is what is left of a blitz turn that goes on."""
        match, limit = self.match, None
        current = match.game.round
        if current.turn is not None and match.game.mode == "blitz":
            limit = time_to_choose(left) or match.heading.turn_seconds or TURN_SECONDS
        self._clock, self._count_ends = TurnClock(now + showing, limit), NEVER
        self._typed = -NEVER
        thinking = self.context.waits.thinking(len(current.legal), self.context.randomness.rest)
        if current.until and current.drawn and current.legal == [DRAW]:
            thinking = 0  # over each card of a run, it would try everybody's patience
        self._showing, self._thinking = self._clock.until_start(now), thinking

    def _stop(self, now: float) -> None:
        self._clock.stop(now)
        self._room.note_change()
        self.roster.tell_all(self.pauses.notice(now))

    def _unpause(self, by: Member | None, now: float) -> None:
        if self.pauses.current:
            self._room.note_change()
        self.pauses.end(by, now)
        self._clock.resume(now)

    def _state(self, events: list[WireEvent], now: float) -> State:
        state = open_state(self.match.game, self.match.number, events)
        state.clock = self._clock.left(now)
        state.wait = countdown(self._clock.until_start(now)) or 0
        if state.turn is None:
            state.deal_in = self._deal_in(now)
        return state

    def _hand_record(self, connection: Connection, seat: int | None) -> None:
        self._recorded.add(seat)
        self.roster.outbox.append((connection, Recorded(self.match.record_for(seat))))

    def _waiting(self, now: float) -> Waiting:
        return Waiting(self.awaited(), self._deal_in(now))

    def _deal_in(self, now: float) -> float | None:
        if self.finished:
            return None
        return countdown(self._clock.until_start(now) + self._results_time())

    def _member(self, seat: int) -> Member:
        member = self.roster.seats[seat]
        assert member, "a game has no empty seats"
        return member
