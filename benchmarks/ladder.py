"""Plays the ladder's duels between its rungs, and fits the ratings in `bots/cast.py`."""

import math
import multiprocessing
from itertools import pairwise
from random import Random
from statistics import quantiles

import click

from zhopa.bots.arena import interval
from zhopa.bots.cast import RUNG_NAMES
from zhopa.bots.levels import BLENDS, blended_move
from zhopa.rules.game import Game
from zhopa.rules.options import START_LETTERS
from zhopa.rules.ruleset import STANDARD
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of

PLAYERS = {0: 0, **BLENDS}  # 0 is the level "random", which is no rung
# The rungs that are whole levels also meet, so that errors don't add up along the ladder.
PAIRS = [*pairwise(PLAYERS), (0, 2), (2, 6), (2, 8), (6, 8), (8, 12)]
ANCHOR, ANCHOR_RATING = 2, 1000
RESAMPLES = 200

Wins = dict[tuple[int, int], int]  # of the higher one


def higher_wins(pair: tuple[int, int], games: int) -> int:
    wins = 0
    for number in range(games):
        random = Random(f"{pair}/{number}")
        game = Game(STANDARD, "classic", [Standing(0, START_LETTERS[-1])] * 2, number % 2)
        while not game.finished:
            game.deal_at_random(random)
            now = game.round
            while (seat := now.turn) is not None:
                if len(now.legal) == 1:
                    game.play(now.legal[0])
                else:
                    game.play(blended_move(PLAYERS[pair[seat]], view_of(game, seat), random))
        wins += game.winners == [1]
    return wins


def fit(wins: Wins, games: int) -> dict[int, float]:
    """Bradley and Terry's model, by Zermelo's iteration. 400 points are odds of ten to one."""
    odds = dict.fromkeys(PLAYERS, 1.0)
    for _ in range(300):
        for one in PLAYERS:
            met = [pair for pair in wins if one in pair]
            won = sum(wins[pair] if one == pair[1] else games - wins[pair] for pair in met)
            odds[one] = won / sum(games / (odds[low] + odds[high]) for low, high in met)
    return {one: ANCHOR_RATING + 400 * math.log10(odds[one] / odds[ANCHOR]) for one in PLAYERS}


def resampled(wins: Wins, games: int, random: Random) -> Wins:
    return {
        pair: sum(random.random() * games < won for _ in range(games)) for pair, won in wins.items()
    }


@click.command(help=__doc__)
@click.option("--games", default=3000, show_default=True, help="For each pair.")
def main(games: int) -> None:
    with multiprocessing.Pool() as pool:
        counts = pool.starmap(higher_wins, [(pair, games) for pair in PAIRS], chunksize=1)
    wins, random = dict(zip(PAIRS, counts, strict=True)), Random(0)
    others = [fit(resampled(wins, games, random), games) for _ in range(RESAMPLES)]
    for rung, rating in fit(wins, games).items():
        low, *_, high = quantiles([other[rung] for other in others], n=40)
        line = (
            f"{rung:2} {RUNG_NAMES.get(rung, 'random'):10} {rating:4.0f} ({low:.0f} to {high:.0f})"
        )
        if won := wins.get((rung - 1, rung)):
            least, most = interval(won, games)
            line += f"; beats the one below in {won / games:.1%} ({least:.1%} to {most:.1%})"
            line += f"; target over 50%, {'met' if least > 0.5 else 'missed'}"
        print(line)


if __name__ == "__main__":
    main()
