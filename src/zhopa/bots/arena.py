"""Whole games between bots."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from zhopa.bots.cast import bot_name
from zhopa.bots.levels import choose
from zhopa.records.record import Player, Record, new_record, with_rounds
from zhopa.rules.game import Game
from zhopa.rules.options import Level, Mode
from zhopa.rules.ruleset import Rules
from zhopa.rules.view import view_of


class ArenaGame(NamedTuple):
    winners: list[int]  # places in the list of bots, not seats
    moves: int
    record: Record


def finish_round(game: Game, levels: Sequence[Level], random: Random) -> None:
    """`levels` is by seat."""
    now = game.round
    while (seat := now.turn) is not None:
        forced = len(now.legal) == 1
        game.play(now.legal[0] if forced else choose(levels[seat], view_of(game, seat), random))


def play_game(
    bots: Sequence[Level], mode: Mode, seed: int, number: int, rules: Rules | None = None
) -> ArenaGame:
    """From each game to the next, the bots move one seat along."""
    random = Random(f"{seed}/{number}")
    seated = [(seat + number) % len(bots) for seat in range(len(bots))]
    levels = [bots[index] for index in seated]
    players: list[Player] = []
    for level in levels:
        players.append(Player(bot_name(level, [player.name for player in players]), level))
    heading = new_record(mode, players, random.randrange(len(bots)), rules=rules or Rules())
    heading = replace(heading, id=None)  # so that the same seed writes the same files
    game = heading.new_game()
    while not game.finished:
        game.deal_at_random(random)
        finish_round(game, levels, random)
    moves = sum(len(result.moves) for result in game.results)
    return ArenaGame([seated[seat] for seat in game.winners], moves, with_rounds(heading, game))


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(middle - half, 0), min(middle + half, 1)
