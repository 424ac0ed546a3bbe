"""A player's try at a day, beside par."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from zhopa.records.record import Player, RoundRecord
from zhopa.records.replay import replay, steps
from zhopa.rules.cards import MOVES, Move
from zhopa.solo.daily.deals import PLAYER, ROUNDS
from zhopa.solo.daily.game import DailyGame, DailyRecord, daily_record
from zhopa.text.cards import move_text
from zhopa.text.phrase import Phrase

Points = Annotated[int, Meta(ge=-9999, le=9999)]


class Divergence(NamedTuple):
    """The first move of a round in which the player's line and par's differ."""

    move: int  # from 0
    seat: int | None  # the rival's only if a release has changed the expert in mid-try
    debt: int
    own: Move
    par: Move

    def note(self) -> Phrase:
        if self.seat != PLAYER:
            return Phrase("daily-rival-note")
        own, par = (move_text(one, self.debt) for one in (self.own, self.par))
        return Phrase("daily-note", own=own, par=par)


class DayResult(Struct):
    """It holds par's own moves, because another release's expert may play otherwise."""

    day: date
    dealer: int
    scores: list[Points]  # of the rounds that are over
    par: list[Points]
    rounds: tuple[RoundRecord, ...]
    par_rounds: tuple[RoundRecord, ...]

    def check(self, day: date) -> None:
        """Raises a `Problem` or a `ValueError` unless the moves give these scores."""
        if self.day != day or self.dealer not in (0, 1) or len(self.par) != ROUNDS:
            raise ValueError("not that day")
        for rounds, scores in ((self.rounds, self.scores), (self.par_rounds, self.par)):
            if self._scores(rounds) != scores:
                raise ValueError("the scores are not those of the moves")
        if any(a.deck != b.deck for a, b in zip(self.rounds, self.par_rounds, strict=False)):
            raise ValueError("par had other cards")

    @property
    def finished(self) -> bool:
        return len(self.scores) == ROUNDS

    @property
    def lead(self) -> int:
        """Over par, in the rounds that are over."""
        return sum(self.scores) - sum(self.par[: len(self.scores)])

    def record(self, name: str = "") -> DailyRecord:
        return daily_record(self.day, self.dealer, self.rounds, Player(name))

    def par_record(self, name: str) -> DailyRecord:
        return daily_record(self.day, self.dealer, self.par_rounds, Player(name, "expert"))

    def played_to(self, rounds: tuple[RoundRecord, ...]) -> "DayResult":
        scores = self._scores(rounds)
        return DayResult(self.day, self.dealer, scores, self.par, rounds, self.par_rounds)

    def leads_to(self, later: "DayResult") -> bool:
        """Whether `later` is this very try, perhaps played further."""
        line = self._line()
        return later._line()[: len(line)] == line

    def take_in(self, other: "DayResult") -> bool:
        """Goes as far as `other`. False if that is another try, against which this one stands."""
        if not self.rounds:
            self.dealer, self.par, self.par_rounds = other.dealer, other.par, other.par_rounds
        if self.leads_to(other):
            self.rounds, self.scores = other.rounds, other.scores
        return other.leads_to(self)

    def differences(self) -> dict[int, Divergence]:
        """By round, from 0. A round that was played as par was has none."""
        found: dict[int, Divergence] = {}
        for game in steps(self.record()):
            now, index = game.round, len(game.results)
            if now.turn is None or index in found:
                continue
            at = len(now.moves)
            own, par = (one[index].moves.split()[at:] for one in (self.rounds, self.par_rounds))
            if own and par and own[0] != par[0]:
                found[index] = Divergence(at, now.turn, now.debt, MOVES[own[0]], MOVES[par[0]])
        return found

    def _line(self) -> list[str]:
        return [word for one in self.rounds for word in ("deal", *one.moves.split())]

    def _scores(self, rounds: Sequence[RoundRecord]) -> list[int]:
        if not rounds:
            return []
        game = replay(daily_record(self.day, self.dealer, rounds, Player("")))
        assert isinstance(game, DailyGame)
        return game.scores
