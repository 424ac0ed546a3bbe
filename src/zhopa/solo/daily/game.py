"""A day's five rounds as a game and as a record, so that the host and the replay can play them."""

from collections.abc import Iterable
from datetime import date
from random import Random

from zhopa.records.record import FORMAT, STANDARD_VERSION, Player, Record, RoundRecord
from zhopa.rules.game import Game
from zhopa.rules.round import Shuffle
from zhopa.rules.scoring import Fate, Standing
from zhopa.solo.daily.deals import PLAYER, RIVAL, ROUNDS, reshuffled

RIVAL_NAME = "Профессор"


class DailyGame(Game):
    """Points only add up: nothing is halved or wiped, and nobody gets a letter."""

    __slots__ = ("day",)
    day: date
    fixed_rounds = ROUNDS

    @property
    def finished(self) -> bool:
        return len(self.results) == ROUNDS

    @property
    def scores(self) -> list[int]:
        """For each round that is over, the rival's points less the player's."""
        points = ([one.points if one else 0 for one in result.counts] for result in self.results)
        return [each[RIVAL] - each[PLAYER] for each in points]

    def settle(self, standing: Standing, points: int) -> tuple[Standing, Fate]:
        return Standing(standing.score + points), "stands"

    def shuffler(self, random: Random) -> Shuffle:
        return lambda cards: reshuffled(
            self.day, len(self.results), len(self.round.shuffles), cards
        )


class DailyRecord(Record, frozen=True, kw_only=True):
    """It is never written as a record, because a reader would score it with letters."""

    day: date

    def new_game(self) -> DailyGame:
        usual = super().new_game()
        game = DailyGame(usual.rules, usual.mode, usual.start, usual.first_dealer)
        game.day = self.day
        return game


def daily_record(day: date, dealer: int, rounds: Iterable[RoundRecord], who: Player) -> DailyRecord:
    return DailyRecord(
        format=FORMAT,
        version=STANDARD_VERSION,
        mode="classic",
        players=(who, Player(RIVAL_NAME, "expert")),
        dealer=dealer,
        local_seat=PLAYER,
        rounds=tuple(rounds),
        day=day,
    )
