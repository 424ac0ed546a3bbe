"""What a round's points are worth, given the limit and the letters."""

from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import WORD, Standing


def letter_worth(rules: Rules) -> int:
    """More than the limit: a side just under it can still win rounds, or be halved or zeroed."""
    return rules.limit + 19


def reserve(rules: Rules, standing: Standing) -> int:
    """About how many more points a side can take before it is out."""
    left = len(WORD) - standing.letters
    return left * letter_worth(rules) - standing.score if left else 0


def cost(rules: Rules, standing: Standing, points: int) -> int:
    """How much of its reserve a side loses by these points. It gains if it is halved or zeroed."""
    if rules.fate_of(standing.score + points) == "stands":
        return points
    return reserve(rules, standing) - reserve(rules, rules.settle(standing, points)[0])
