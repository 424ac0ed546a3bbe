"""What a round's points are worth, given 100, 101 and the letters."""

from zhopa.rules.ruleset import STANDARD
from zhopa.rules.scoring import WORD, Standing

# More than 101: a side on 99 can still win rounds, or land on 100 or 101.
LETTER = 120


def reserve(standing: Standing) -> int:
    """About how many more points a side can take before it is out."""
    return 0 if standing.out else (len(WORD) - standing.letters) * LETTER - standing.score


def cost(standing: Standing, points: int) -> int:
    """How much of its reserve a side loses by these points. It gains by landing on 100 or 101."""
    return reserve(standing) - reserve(STANDARD.settle(standing, points)[0])
