"""Games that go on for long, because everybody starts deep below zero."""

from random import Random

from msgspec.structs import replace

from tests.games import played
from zhopa.bots.levels import choose
from zhopa.records.record import Start, with_rounds
from zhopa.rules.view import view_of


def from_score(score, rounds=None, seats=4):
    """Played to its end, or for that many rounds."""
    start = Start((score,) * seats, (3,) * seats)
    heading = replace(played(seats=seats, moves=0), start=start, rounds=())
    game, random = heading.new_game(), Random(1)
    while not game.finished and len(game.results) != rounds:
        game.deal_at_random(random)
        while game.round.turn is not None:
            game.play(choose("easy", view_of(game, game.round.turn), random))
    return with_rounds(heading, game)
