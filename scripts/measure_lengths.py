"""Measure the tables of zhopa/wording/lengths.py: python -m scripts.measure_lengths [GAMES]"""

import sys
from random import Random

from zhopa.bots.arena import finish_round
from zhopa.rules.game import Game
from zhopa.rules.options import SEATS, TEAM_SEATS, Mode
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import Standing
from zhopa.wording.lengths import LENGTHS


def mean_rounds(rules: Rules, mode: Mode, seats: int, letters: int, games: int) -> int:
    """Of games among `normal` bots."""
    random, rounds = Random(1), 0
    for _ in range(games):
        game = Game(rules, mode, [Standing(0, letters)] * seats, 0)
        while not game.finished:
            game.deal_at_random(random)
            finish_round(game, ["normal"] * seats, random)
        rounds += len(game.results)
    return round(rounds / games)


def main(games: int) -> None:
    tables: list[tuple[Mode, int]] = [("classic", seats) for seats in SEATS]
    for name, rules in PRESETS.items():
        for mode, seats in (*tables, ("team", TEAM_SEATS)):
            rounds = tuple(mean_rounds(rules, mode, seats, one, games) for one in LENGTHS)
            print(name, mode, seats, rounds, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
