import pytest

from zhopa.rules.ruleset import BLANK_RANKS, CHOICES, DEBT_KEYS, DEBT_SIZES, STANDARD, Rules

RULE_SETS = {
    "standard": STANDARD,
    "many debts": Rules(hand=5, debts=(("6", 1), ("7", 2), ("KS", 4)), cover="9", limit=125),
    "no debts": Rules(hand=3, debts=(), cover="6", limit=51),
}
each_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def random_rules(random, seats):
    chosen = {field: random.choice(choices) for field, choices in CHOICES.items()}
    chosen["hand"] = min(chosen["hand"], 30 // seats)
    owing = [key for key in DEBT_KEYS if key != chosen["cover"] and random.random() < 0.5]
    debts = tuple((key, random.choice(DEBT_SIZES)) for key in owing)
    blanks = tuple(rank for rank in BLANK_RANKS if random.random() < 0.5)
    return Rules(debts=debts, blanks=blanks, **chosen)
