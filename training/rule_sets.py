"""Random rule sets, split into those to train on and those to measure on."""

from random import Random
from typing import Any
from zlib import crc32

from zhopa.rules.ruleset import BLANK_RANKS, CHOICES, DEBT_KEYS, DEBT_SIZES, MOST_DEALT, Rules


def held_out(rules: Rules) -> bool:
    """A fifth of all sets. Those that play the same cards the same way fall on the same side."""
    play = rules.debt_of, rules.stack, rules.cover, rules.draw, rules.cover_until
    return crc32(repr(play).encode()) % 5 == 4


def random_rules(random: Random, seats: int, *, to_measure: bool) -> Rules:
    while True:
        chosen: dict[str, Any] = {field: random.choice(among) for field, among in CHOICES.items()}
        owing = [key for key in DEBT_KEYS if key != chosen["cover"] and random.random() < 0.5]
        debts = tuple((key, random.choice(DEBT_SIZES)) for key in owing)
        blanks = tuple(rank for rank in BLANK_RANKS if random.random() < 0.5)
        rules = Rules(debts=debts, blanks=blanks, **chosen)
        if seats * rules.hand <= MOST_DEALT and held_out(rules) == to_measure:
            return rules
