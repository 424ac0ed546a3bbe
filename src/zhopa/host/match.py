"""A game that is being played, with the number of its state and its record."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from zhopa.host.parts import Aid, part_of
from zhopa.protocol.notices import WireEvent
from zhopa.protocol.states import wire_events
from zhopa.records.record import Player, Record, RoundRecord, spell
from zhopa.records.replay import replay
from zhopa.rules.cards import DRAW, Card, Move
from zhopa.rules.game import Result
from zhopa.rules.round import Round


class Randomness(NamedTuple):
    """Two sources, so that a seed gives the same decks whatever the moves."""

    decks: Random
    rest: Random


class Match:
    """Goes on from a record. One with no rounds needs `deal` first."""

    __slots__ = (
        "_spelled",
        "_timed_out",
        "aid",
        "before",
        "game",
        "heading",
        "number",
        "randomness",
    )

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
        self.aid: dict[int, Aid] = {}  # by seat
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
        record, part = self.record(), None
        if seat is not None and (seat in self.aid or self._timed_out):
            part = part_of(self.aid.get(seat, Aid([])), seat, record, self.before)
        return replace(record, local_seat=seat, local_part=part)

    def record(self) -> Record:
        """Cheap to ask for after each move: a round that is over is spelled once."""
        last = self.game.round_number - 1
        self._spelled += map(self.written, range(len(self._spelled), last))
        return replace(self.heading, rounds=(*self._spelled, self.written(last)))
