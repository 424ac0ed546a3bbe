"""Tunes the hard level by self-play: `python -m training.tactics`."""

import json
from collections import defaultdict
from math import exp, sqrt
from pathlib import Path
from random import Random

import click

from training.tables import random_round, rewards
from zhopa.bots import tactics
from zhopa.bots.network import Name
from zhopa.bots.runs import roles_in
from zhopa.rules.view import view_of

BATCH = 200
RATE = 0.08
DECAY = 0.02  # keeps the weights small, so that worse moves are still tried

Trait = tuple[str, str]  # a kind of table, and the trait's name
Weights = defaultdict[Trait, float]


def learn_from_round(weights: Weights, slopes: Weights, course: Name, random: Random) -> None:
    """Plays a round, better moves more often, and credits each choice with its seat's reward."""
    game = random_round(random, course)
    chosen = []
    while (seat := game.round.turn) is not None:
        legal, pick = game.round.legal, 0
        if len(legal) > 1:
            view = view_of(game, seat)
            table, roles = tactics.table_of(view), roles_in(view)
            moves = [
                [((table, name), x) for name, x in tactics.traits(view, roles, m)] for m in legal
            ]
            odds = [exp(sum([weights[trait] * x for trait, x in move])) for move in moves]
            [pick] = random.choices(range(len(legal)), odds)
            for index, move in enumerate(moves):
                chosen.append((seat, move, (index == pick) - odds[index] / sum(odds)))
        game.play(legal[pick])

    worth = rewards(game)
    for seat, move, surprise in chosen:
        push = surprise * (worth[seat] - sum(worth) / len(worth))
        for trait, amount in move:
            slopes[trait] += push * amount


def tune(weights: Weights, course: Name, rounds: int, random: Random) -> None:
    """Only the traits that have no weight yet are tuned."""
    kept = set(weights)
    squares: dict[Trait, float] = {}
    with click.progressbar(range(0, rounds, BATCH), label=course) as starts:
        for done in starts:
            slopes: Weights = defaultdict(float)
            for _ in range(BATCH):
                learn_from_round(weights, slopes, course, random)
            for trait, slope in slopes.items():
                if trait not in kept:
                    squares[trait] = 0.98 * squares.get(trait, 1) + 0.02 * slope**2
                    step = slope / sqrt(squares[trait] + 1e-3) - DECAY * weights[trait]
                    weights[trait] += RATE * (1 - done / rounds) * step


@click.command()
@click.option("--rounds", type=click.IntRange(BATCH), default=240_000, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=tactics.FILE)
def main(rounds: int, seed: int, out: Path) -> None:
    """Tunes the weights from zero, and replaces the game's (or writes --out).

    The traits of house rules and of large tables are tuned last, in a quarter as many rounds.
    """
    weights: Weights = defaultdict(float)
    tune(weights, "standard", rounds, Random(seed))
    tune(weights, "house", rounds // 4, Random(seed))

    tables: dict[str, dict[str, float]] = defaultdict(dict)
    for (table, name), weight in sorted(weights.items()):
        tables[table][name] = round(weight, 2)
    text = json.dumps({"version": tactics.VERSION, "weights": tables}, indent=2)
    out.write_text(text + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
