"""What the named bots say at the table, and when. They go by what everybody can see."""

from random import Random
from typing import Literal, NamedTuple

from zhopa.protocol.notices import State
from zhopa.records.record import Record
from zhopa.text.names import BOT_KEYS
from zhopa.text.phrase import Phrase

Moment = Literal["hello", "took", "last", "danger", "won", "lost"]

MANY_CARDS = 4
NEAR_THE_LIMIT = 0.8
QUIET_ROUNDS = 2  # after a round in which something was said
CHANCE = 0.4  # that a moment is taken


class Remark(NamedTuple):
    seat: int
    moment: Moment
    words: Phrase


class Banter:
    """For one game. Nobody says the same thing twice."""

    def __init__(self, record: Record) -> None:
        self._players, self._limit = record.players, record.options.rules.limit
        self._random = Random(record.rounds[0].deck)
        self._said: set[tuple[int, Moment]] = set()
        self._quiet_until = 0

    def remark(self, state: State) -> Remark | None:
        """Call it once for each state, when the table has shown it."""
        for seat, player in enumerate(self._players):
            who = BOT_KEYS.get(player.name) if player.bot else None
            moment = who and self._moment(state, seat)
            if not moment or (seat, moment) in self._said:
                continue
            always = player.rung and moment in ("hello", "won", "lost")
            if always or (state.round >= self._quiet_until and self._random.random() < CHANCE):
                self._said.add((seat, moment))
                self._quiet_until = state.round + 1 + QUIET_ROUNDS
                return Remark(seat, moment, Phrase(f"banter-{who}-{moment}"))
        return None

    def _moment(self, state: State, seat: int) -> Moment | None:
        if state.places and len(state.places) == 2:  # with more, the places cover the speaker
            return "won" if state.places[seat] == 1 else "lost"
        if state.turn is None or not state.counts[seat]:
            return None
        own = {event.kind: event for event in state.events if event.seat == seat}
        if any(event.kind == "deal" for event in state.events):
            if state.round == 1:
                return "hello"
            return "danger" if state.scores[seat] >= NEAR_THE_LIMIT * self._limit else None
        if "take" in own and (own["take"].count or 0) >= MANY_CARDS:
            return "took"
        if state.counts[seat] == 1 and state.turn != seat and own.keys() & {"play", "order"}:
            return "last"
        return None
