"""A game that is being played, with the number of its state, its record, and who made its moves."""

from bisect import bisect_right
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from zhopa.protocol.notices import Mover, WireEvent
from zhopa.protocol.states import wire_events
from zhopa.records.record import Part, Player, Record, RoundRecord, spell
from zhopa.records.replay import replay, steps
from zhopa.rules.cards import DRAW, Card, Move
from zhopa.rules.game import Result
from zhopa.rules.round import Round


class Randomness(NamedTuple):
    """Two sources, so that a seed gives the same decks whatever the moves."""

    decks: Random
    rest: Random


class Substitutions(Struct, omit_defaults=True):
    """When somebody else moved for a seat. An ordinary move adds nothing to what is stored."""

    changes: list[int]  # the states from which somebody else moved, then the player, and so on
    joined: int | None = None  # the round in which a latecomer sat down
    asked: list[int] = []  # the same changes, for a bot that the player had asked for


class Decisions(Struct):
    """Who made a seat's moves that had an alternative."""

    own: int = 0
    asked: int = 0  # a bot, for a player who had asked for it
    unasked: int = 0  # a bot, or an earlier player
    clock: int = 0

    @property
    def substituted(self) -> bool:
        """Whether the game was not really the player's."""
        return self.unasked + self.clock >= max(self.own + self.asked, 1)


_MOVE_EVENTS = ("play", "order", "draw", "pass", "take")  # each move makes one of them


class Match:
    """Goes on from a record. One with no rounds needs `deal` first."""

    def __init__(
        self,
        record: Record,
        randomness: Randomness,
        before: int = 0,
        substitutions: dict[int, Substitutions] | None = None,
        skipped: int = 0,
    ) -> None:
        """`before` is the last number of the room's previous game.

        `skipped` numbers have gone on a stopped game's dropped round, and on the stop itself.
        """
        self.heading = replace(record, rounds=())
        self.randomness = randomness
        self.before, self.skipped = before, skipped
        self.number = before + skipped + sum(1 + len(one.moves.split()) for one in record.rounds)
        self.game = replay(record) if record.rounds else record.new_game()
        if record.rounds:
            self.game.round.shuffle = self.game.shuffler(randomness.rest)
        self._timed_out = {i: one.timed_out for i, one in enumerate(record.rounds) if one.timed_out}
        self.substitutions = substitutions or {}  # by seat
        self._spelled: list[RoundRecord] = []
        self._decisions: list[Decisions] = []  # once the game is over
        self.played_for: dict[int, Mover | None] = {}  # who has made each seat's last move, unasked
        for event in self.log() if record.rounds else ():
            if event.kind in _MOVE_EVENTS:
                self.played_for[event.seat] = event.by

    @property
    def mid_turn(self) -> bool:
        """Whether the seat on turn has already drawn, or has yet to order a suit."""
        now = self.game.round
        return now.turn is not None and bool(now.moves) and now.step != "turn"

    @property
    def must_draw(self) -> bool:
        """Whether the seat on turn draws until a card fits. A client does that without asking."""
        now = self.game.round
        return now.until and now.legal == [DRAW]

    def deal(self, deck: Sequence[Card]) -> list[WireEvent]:
        self.game.deal(deck, self.game.shuffler(self.randomness.rest))
        self.number += 1
        return wire_events(self.game.round.events)

    def play(self, move: Move, by: Mover | None = None) -> list[WireEvent]:
        now = self.game.round
        seen, seat = len(now.events), now.turn
        if seat is not None and (by or not self.must_draw):
            self.played_for[seat] = by
        self.game.play(move)
        self.number += 1
        events = wire_events(now.events[seen:])
        if by:
            own = next(index for index, one in enumerate(events) if one.kind in _MOVE_EVENTS)
            events[own] = replace(events[own], by=by)
        return events

    def log(self) -> list[WireEvent]:
        """The round so far."""
        now, place = self.game.round, self.game.round_number - 1
        events, first = wire_events(now.events), self.number - self.skipped - len(now.moves)
        moves = [index for index, one in enumerate(events) if one.kind in _MOVE_EVENTS]
        for move, index in enumerate(moves[: len(now.moves)]):  # a last debt takes itself
            made = self.substitutions.get(events[index].seat)
            if move in self._timed_out.get(place, ()):
                events[index] = replace(events[index], by="clock")
            elif made and _is_on(made.changes, first + move):
                events[index] = replace(events[index], by="bot")
        return events

    def rename(self, seat: int, name: str) -> None:
        """The seat is this person's, even if it was a bot's."""
        players = list(self.heading.players)
        players[seat] = Player(name)
        self.heading = replace(self.heading, players=tuple(players))

    def seat(self, seat: int, name: str, new: bool) -> None:
        """Before a deal. Nothing that the seat has played so far is a newcomer's own."""
        if new:
            self.substitutions[seat] = Substitutions([0], joined=self.game.round_number + 1)
        self.rename(seat, name)
        self.played_for[seat] = None

    def is_substituted(self, seat: int | None) -> bool:
        """Whether somebody else made the seat's last move."""
        return seat in self.substitutions and len(self.substitutions[seat].changes) % 2 == 1

    def note_mover(self, seat: int, own: bool, asked: bool = False) -> bool:
        """Before a move. Returns whether the seat has changed hands."""
        if own and seat not in self.substitutions:
            return False
        made = self.substitutions.setdefault(seat, Substitutions([]))
        changed = [
            on for on, now in ((made.changes, not own), (made.asked, asked)) if len(on) % 2 != now
        ]
        for changes in changed:
            changes.append(self.number)
        return bool(changed)

    def cut(self, place: int, last: RoundRecord, number: int) -> "Match":
        """The game as it was in that state, when that round, from 0, had got so far."""
        record = replace(self.heading, rounds=(*self.record().rounds[:place], last))
        made = {
            seat: Substitutions(
                [n for n in one.changes if n < number],
                one.joined,
                [n for n in one.asked if n < number],
            )
            for seat, one in self.substitutions.items()
        }
        return Match(record, self.randomness, self.before, made, self.skipped)

    def stopped(self) -> "Match":
        """The game as its last finished round left it, and over."""
        now, rounds = self.game.round, self.record().rounds[: len(self.game.results)]
        skipped = 1 if now.turn is None else 2 + len(now.moves)
        record = replace(self.heading, stopped=True, rounds=rounds)
        return Match(record, self.randomness, self.before, self.substitutions, skipped)

    def time_out(self, seat: int) -> list[WireEvent]:
        """Makes one move as the clock does: a card whenever it can."""
        now, index = self.game.round, len(self.game.results)
        self._timed_out[index] = (*self._timed_out.get(index, ()), len(now.moves))
        return [WireEvent("timeout", seat), *self.play(now.clock_move(), "clock")]

    def written(self, index: int) -> RoundRecord:
        """One round of the record, from 0."""
        results = self.game.results
        one: Result | Round = results[index] if index < len(results) else self.game.round
        shuffles = tuple(map(spell, one.shuffles))
        timed_out = self._timed_out.get(index, ())
        return RoundRecord(spell(one.deck), spell(one.moves), shuffles, timed_out)

    def record_for(self, seat: int | None) -> Record:
        """That seat's copy of a finished game."""
        record, part = self.record(), None
        players = [
            replace(one, substituted=not one.bot and self.decisions(index).substituted)
            for index, one in enumerate(record.players)
        ]
        if seat is not None:
            made, joined = (
                self.decisions(seat),
                self.substitutions.get(seat, Substitutions([])).joined,
            )
            # The clock's choices are not the player's own, but a few of them are not worth a mark.
            if made.asked or made.unasked or joined or made.substituted:
                joined = joined and min(joined, len(record.rounds))  # a stop may have dropped it
                part = Part(made.own, made.asked + made.unasked + made.clock, joined)
        return replace(record, players=tuple(players), local_seat=seat, local_part=part)

    def decisions(self, seat: int) -> Decisions:
        """In a finished game. Nothing is counted where nobody has moved for anybody."""
        if not self._decisions:
            self._decisions = [Decisions() for _ in self.game.seats]
            if self.substitutions or self._timed_out:
                self._count_decisions()
        return self._decisions[seat]

    def _count_decisions(self) -> None:
        for number, game in enumerate(steps(self.record()), self.before + 1):
            now = game.round
            if now.turn is None or len(now.legal) < 2:
                continue
            count, made = self._decisions[now.turn], self.substitutions.get(now.turn)
            if len(now.moves) in self._timed_out.get(game.round_number - 1, ()):
                count.clock += 1
            elif not (made and _is_on(made.changes, number)):
                count.own += 1
            elif _is_on(made.asked, number):
                count.asked += 1
            else:
                count.unasked += 1

    def record(self) -> Record:
        """Cheap to ask for after each move: a round that is over is spelled once."""
        last = self.game.round_number - 1
        self._spelled += map(self.written, range(len(self._spelled), last))
        return replace(self.heading, rounds=(*self._spelled, self.written(last)))


def _is_on(changes: list[int], number: int) -> bool:
    """In that state, for something that each of the changes turns on or off."""
    return bisect_right(changes, number) % 2 == 1
