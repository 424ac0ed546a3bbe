"""A game that is being played, with the number of its state, its record, and who made its moves."""

from bisect import bisect_right
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from zhopa.protocol.notices import WireEvent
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


class Match:
    """Goes on from a record. One with no rounds needs `deal` first."""

    def __init__(self, record: Record, randomness: Randomness, before: int = 0) -> None:
        """`before` is the last number of the room's previous game."""
        self.heading = replace(record, rounds=())
        self.randomness = randomness
        self.before = before
        self.number = before + sum(1 + len(one.moves.split()) for one in record.rounds)
        self.game = replay(record) if record.rounds else record.new_game()
        if record.rounds:
            self.game.round.shuffle = self.game.shuffler(randomness.rest)
        self._timed_out = {i: one.timed_out for i, one in enumerate(record.rounds) if one.timed_out}
        self.substitutions: dict[int, Substitutions] = {}  # by seat
        self._spelled: list[RoundRecord] = []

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

    def play(self, move: Move) -> list[WireEvent]:
        events = self.game.round.events
        seen = len(events)
        self.game.play(move)
        self.number += 1
        return wire_events(events[seen:])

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

    def is_substituted(self, seat: int | None) -> bool:
        """Whether somebody else made the seat's last move."""
        return seat in self.substitutions and len(self.substitutions[seat].changes) % 2 == 1

    def note_mover(self, seat: int, own: bool) -> bool:
        """Before a move. Returns whether the seat has changed hands."""
        changed = own == self.is_substituted(seat)
        if changed:
            self.substitutions.setdefault(seat, Substitutions([])).changes.append(self.number)
        return changed

    def cut(self, place: int, last: RoundRecord) -> "Match":
        """The game as it was when that round, from 0, had got so far."""
        record = replace(self.heading, rounds=(*self.record().rounds[:place], last))
        earlier = Match(record, self.randomness, self.before)
        earlier.substitutions = {
            seat: replace(one, changes=[n for n in one.changes if n < earlier.number])
            for seat, one in self.substitutions.items()
        }
        return earlier

    def time_out(self, seat: int) -> list[WireEvent]:
        """Makes one move as the clock does: a card whenever it can."""
        now, index = self.game.round, len(self.game.results)
        self._timed_out[index] = (*self._timed_out.get(index, ()), len(now.moves))
        return [WireEvent("timeout", seat), *self.play(now.clock_move())]

    def written(self, index: int) -> RoundRecord:
        """One round of the record, from 0."""
        results = self.game.results
        one: Result | Round = results[index] if index < len(results) else self.game.round
        shuffles = tuple(map(spell, one.shuffles))
        timed_out = self._timed_out.get(index, ())
        return RoundRecord(spell(one.deck), spell(one.moves), shuffles, timed_out)

    def record_for(self, seat: int | None) -> Record:
        """That seat's copy of a finished game."""
        shared = seat in self.substitutions or self._timed_out
        part = self._part(seat) if seat is not None and shared else None
        return replace(self.record(), local_seat=seat, local_part=part)

    def _part(self, seat: int) -> Part | None:
        """The clock's choices are not the player's own, but a few of them are not worth a mark."""
        record, made = self.record(), self.substitutions.get(seat, Substitutions([]))
        own = by_others = by_clock = 0
        for number, game in enumerate(steps(record), self.before + 1):
            now = game.round
            if now.turn != seat or len(now.legal) < 2:
                continue
            if len(now.moves) in record.rounds[game.round_number - 1].timed_out:
                by_clock += 1
            elif bisect_right(made.changes, number) % 2:
                by_others += 1
            else:
                own += 1
        marked = by_others or made.joined or by_clock >= max(own, 1)
        return Part(own, by_others + by_clock, made.joined) if marked else None

    def record(self) -> Record:
        """Cheap to ask for after each move: a round that is over is spelled once."""
        last = self.game.round_number - 1
        self._spelled += map(self.written, range(len(self._spelled), last))
        return replace(self.heading, rounds=(*self._spelled, self.written(last)))
