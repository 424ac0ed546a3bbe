"""Counts the rounds that reach the 1,000th move, and checks the warning about heavy debts."""

import multiprocessing
from dataclasses import replace
from random import Random

import click

from training.rule_sets import random_rules
from zhopa.bots.arena import finish_round
from zhopa.bots.long_rounds import debts_are_heavy
from zhopa.rules.game import Game
from zhopa.rules.options import LEVELS, SEATS, Level
from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import Standing

ROUNDS_OF_A_SET = 20
DUELS_OF_A_SET = 40
OFTEN = 0.05


def voids(level: Level, rules: Rules, seats: int, rounds: int, random: Random) -> int:
    count = 0
    for number in range(rounds):
        game = Game(rules, "classic", [Standing()] * seats, number % seats)
        game.deal_at_random(random)
        finish_round(game, [level] * seats, random)
        count += game.round.winner is None
    return count


def voids_among_six(level: Level, number: int) -> int:
    return voids(level, Rules(draw="until"), 6, ROUNDS_OF_A_SET, Random(number))


def voids_in_any_set(level: Level, number: int) -> int:
    random = Random(number)
    seats = random.choice(SEATS)
    while debts_are_heavy(
        rules := replace(random_rules(random, seats, to_measure=number % 5 == 0), draw="until")
    ):
        pass
    return voids(level, rules, seats, ROUNDS_OF_A_SET, random)


def void_duels(number: int) -> tuple[bool, float]:
    """Whether a random set is warned of, and the share of its duels' rounds that are void."""
    random = Random(number)
    rules = random_rules(random, 2, to_measure=number % 5 == 0)
    count = voids("normal", rules, 2, DUELS_OF_A_SET, random)
    return debts_are_heavy(rules), count / DUELS_OF_A_SET


@click.command(help=__doc__)
@click.option("--rounds", default=4000, show_default=True, help="For each figure of a level.")
@click.option("--sets", default=1500, show_default=True, help="Random sets, for the warning.")
def main(rounds: int, sets: int) -> None:
    with multiprocessing.Pool() as pool:
        for level in LEVELS:
            jobs = [(level, number) for number in range(rounds // ROUNDS_OF_A_SET)]
            six, other = (sum(pool.starmap(f, jobs)) for f in (voids_among_six, voids_in_any_set))
            print(
                f"{level:7} drawing until a card fits, of {rounds:,} rounds: {six} void among six,"
                f" {other} under random sets (target: 1 in 1,000)"
            )
        duels = pool.map(void_duels, range(sets))
    for warned in (True, False):
        shares = [share for heavy, share in duels if heavy == warned]
        print(
            f"{len(shares)} sets {'with' if warned else 'without'} the warning:"
            f" {sum(shares) / len(shares):.2%} of rounds void, {max(shares):.0%} at worst,"
            f" and {OFTEN:.0%} or more in {sum(share >= OFTEN for share in shares)} sets"
        )


if __name__ == "__main__":
    main()
