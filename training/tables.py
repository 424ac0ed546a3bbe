"""Sets up single rounds to learn from, and says what their results were worth."""

from collections.abc import Sequence
from math import exp, sqrt
from random import Random

from training.rule_sets import random_rules
from zhopa.bots.network import Name
from zhopa.bots.reserve import letter_worth, reserve
from zhopa.rules.game import Game, side_of
from zhopa.rules.options import Mode
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import WORD, Standing

# How often each is dealt. Duels come most often, because every classic game ends in one.
TABLES: dict[Name, dict[tuple[Mode, int], int]] = {
    "standard": {("classic", 2): 11, ("classic", 3): 2, ("classic", 4): 3, ("team", 4): 4},
    "house": {
        ("classic", 2): 22,
        ("classic", 3): 4,
        ("classic", 4): 3,
        ("classic", 5): 3,
        ("classic", 6): 4,
        ("team", 4): 3,
    },
}
RULE_SETS: dict[Name, dict[str, int]] = {
    "standard": {"zhopa": 1},
    "house": {"zhopa": 3, "101": 4, "108": 4, "random": 9},
}
TYPICAL_LOSS = 20
MOST_WORTH = 8  # a rare windfall would drown what the other rounds teach
STEEPNESS = 3.5  # of the chance to win the game, as a side's reserve grows


def random_round(random: Random, course: Name) -> Game:
    """A fresh deal, somewhere in the middle of a game."""
    tables, rule_sets = TABLES[course], RULE_SETS[course]
    [(mode, seats)] = random.choices(list(tables), list(tables.values()))
    [name] = random.choices(list(rule_sets), list(rule_sets.values()))
    rules = PRESETS.get(name) or random_rules(random, seats, to_measure=False)
    start = [_random_standing(rules, random) for _ in range(seats)]
    game = Game(rules, mode, start[:2] * 2 if mode == "team" else start, random.randrange(seats))
    game.deal_at_random(random)
    return game


def _random_standing(rules: Rules, random: Random) -> Standing:
    score = (
        random.randrange(-60, 10) if random.random() < 0.2 else random.randrange(rules.halved_at)
    )
    return Standing(score, random.randrange(len(WORD)))


def _chance(rules: Rules, reserves: Sequence[int], side: int) -> float:
    odds = [
        exp(STEEPNESS * sqrt(left / letter_worth(rules))) if left > 0 else 0 for left in reserves
    ]
    return odds[side] / sum(odds)


def rewards(game: Game) -> list[float]:
    """How the round moved each seat's chance of winning the game, in typical rounds.

    The unit keeps a game that is nearly won or lost as instructive as a close one.
    """
    rules = game.rules
    sides = range(len(game.seats) // len(side_of(game.mode, 0)))
    before = [reserve(rules, game.start[side]) for side in sides]
    after = [reserve(rules, game.standings[side]) for side in sides]
    worth = []
    for side in sides:
        won = [left - TYPICAL_LOSS * (other != side) for other, left in enumerate(before)]
        lost = [left - TYPICAL_LOSS * (other == side) for other, left in enumerate(before)]
        unit = _chance(rules, won, side) - _chance(rules, lost, side)
        gain = 2 * (_chance(rules, after, side) - _chance(rules, before, side)) / unit
        worth.append(min(max(gain, -MOST_WORTH), MOST_WORTH))
    return [worth[seat % len(sides)] for seat in game.seats]
