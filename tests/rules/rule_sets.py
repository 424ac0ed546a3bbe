import pytest

from zhopa.rules.ruleset import STANDARD, Rules

RULE_SETS = {
    "standard": STANDARD,
    "many debts": Rules(hand=5, debts=(("6", 1), ("7", 2), ("KS", 4)), cover="9", limit=125),
    "no debts": Rules(hand=3, debts=(), cover="6", limit=51),
}
each_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
