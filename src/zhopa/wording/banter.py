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
SECONDS = 5  # for which a remark stands, unless it is on the end of the game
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
        self._quiet_until, self._age = 0, 0.0
        self.remark: Remark | None = None  # that stands now

    def hear(self, state: State) -> None:
        """A remark goes as soon as it is no longer true."""
        if self.remark and self.remark.moment == "last" and state.counts[self.remark.seat] != 1:
            self.remark = None

    def see(self, state: State) -> None:
        """Call it once for each state, when the table has shown it."""
        if remark := self._new_remark(state):
            self.remark, self._age = remark, 0.0
        elif state.turn is None:
            self.remark = None

    def wait(self, dt: float) -> None:
        self._age += dt
        if self._age > SECONDS and self.remark and self.remark.moment not in ("won", "lost"):
            self.remark = None

    def _new_remark(self, state: State) -> Remark | None:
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
