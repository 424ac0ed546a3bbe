"""What the expert makes in the player's seat."""

from datetime import date
from functools import lru_cache
from random import Random

from zhopa.bots.expert import favourite
from zhopa.records.record import Player, with_rounds
from zhopa.rules.cards import Move
from zhopa.rules.view import View, unscored, view_of
from zhopa.solo.daily.deals import deals_of
from zhopa.solo.daily.game import daily_record
from zhopa.solo.daily.result import DayResult


def expert_move(view: View) -> Move:
    return favourite(unscored(view))


@lru_cache(maxsize=16)
def unplayed(day: date) -> DayResult:
    """The day's par, with none of the player's rounds yet."""
    deals = deals_of(day)
    heading = daily_record(day, deals[0].dealer, (), Player(""))
    game = heading.new_game()
    for deal in deals:
        game.deal(deal.deck, game.shuffler(Random()))
        while (seat := game.round.turn) is not None:
            game.play(expert_move(view_of(game, seat)))
    rounds = with_rounds(heading, game).rounds
    return DayResult(day, heading.dealer, [], game.scores, (), rounds)
