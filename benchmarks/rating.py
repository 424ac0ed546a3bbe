"""The rating at which each level settles, at tables of two to six.

It plays a pool of games for each table, and rates a long career that goes round the pool.
"""

from itertools import cycle, islice
from random import Random
from statistics import mean, stdev

import click

from zhopa.bots.cast import OF_LEVEL
from zhopa.bots.levels import choose
from zhopa.rules.game import Game
from zhopa.rules.options import LEVELS, Level
from zhopa.rules.ruleset import STANDARD
from zhopa.rules.scoring import WORD, Standing
from zhopa.rules.view import view_of
from zhopa.solo.history.rating import Contest, trail
from zhopa.solo.history.summary import Identity

CAREER, SETTLED = 12_000, 2_000
TARGET = 30


def places(levels: list[Level], letters: int, seed: int) -> list[int]:
    random, start = Random(seed), [Standing(0, len(WORD) - letters)] * len(levels)
    game = Game(STANDARD, "classic", start, seed % len(levels))
    while not game.finished:
        game.deal_at_random(random)
        while (seat := game.round.turn) is not None:
            legal = game.round.legal
            game.play(choose(levels[seat], view_of(game, seat), random) if legal[1:] else legal[0])
    return game.places()


def career(level: Level, rivals: Level, seats: int, letters: int, games: int) -> list[float]:
    pool = [places([level, *[rivals] * (seats - 1)], letters, seed) for seed in range(games)]
    sides: list[list[int | None]] = [[], *[[OF_LEVEL[rivals]]] * (seats - 1)]
    played = islice(cycle(pool), max(CAREER, games))
    contests = (Contest(Identity("", ""), True, sides, one, letters, 0) for one in played)
    return [step.rating for step in trail(contests)[SETTLED:]]


@click.command(help=__doc__)
@click.option("--games", default=12_000, show_default=True, help="In each pool.")
@click.option("--letters", default=1, show_default=True, help="To lose.")
@click.option("--rivals", default="normal", show_default=True, type=click.Choice(LEVELS))
@click.option("--seats", "tables", default=(2, 4, 6), multiple=True, type=click.IntRange(2, 6))
@click.argument("levels", nargs=-1, type=click.Choice(LEVELS))
def main(games: int, letters: int, rivals: Level, tables: tuple[int], levels: tuple[Level]) -> None:
    for level in levels or LEVELS[1:]:
        careers = [career(level, rivals, seats, letters, games) for seats in tables]
        settled = [mean(one) for one in careers]
        figures = ", ".join(f"{mean(one):.0f} ± {stdev(one):.0f}" for one in careers)
        spread = max(settled) - min(settled)
        verdict = f"{spread:.0f} apart, target {TARGET}: {'met' if spread <= TARGET else 'missed'}"
        print(
            f"{level} ({OF_LEVEL[level]}): {figures}; {verdict}",
            flush=True,
        )


if __name__ == "__main__":
    main()
