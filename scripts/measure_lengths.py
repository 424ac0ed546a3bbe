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

TABLES: list[tuple[Mode, int]] = [*(("classic", seats) for seats in SEATS), ("team", TEAM_SEATS)]


def bot_games(
    rules: Rules, mode: Mode, seats: int, letters: int, games: int, first_out: bool = False
) -> tuple[float, float]:
    """The mean rounds and moves of games among `normal` bots."""
    random, rounds, moves = Random(1), 0, 0
    for _ in range(games):
        game = Game(rules, mode, [Standing(0, letters)] * seats, 0, first_out)
        while not game.finished:
            game.deal_at_random(random)
            finish_round(game, ["normal"] * seats, random)
            moves += len(game.round.moves)
        rounds += len(game.results)
    return rounds / games, moves / games


def mean_rounds(rules: Rules, mode: Mode, seats: int, letters: int, games: int) -> int:
    return round(bot_games(rules, mode, seats, letters, games)[0])


def first_out_share(seats: int, letters: int, games: int) -> float:
    """Of a whole game's moves, under the standard rules."""
    whole, short = (
        bot_games(Rules(), "classic", seats, letters, games, on)[1] for on in (False, True)
    )
    return round(short / whole, 2)


def main(games: int) -> None:
    for name, rules in PRESETS.items():
        for mode, seats in TABLES:
            rounds = tuple(mean_rounds(rules, mode, seats, one, games) for one in LENGTHS)
            print(name, mode, seats, rounds, flush=True)
    for seats in SEATS[1:]:
        print("first out", seats, tuple(first_out_share(seats, one, games) for one in LENGTHS))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
