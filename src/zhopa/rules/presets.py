"""The rule sets that have a name. A record holds a set's values, never its name."""

from zhopa.rules.ruleset import STANDARD, Rules

PRESETS = {
    "zhopa": STANDARD,
    "101": Rules(
        hand=5,
        debts=(("6", 1), ("7", 2), ("KS", 4)),
        stack=False,
        cover="9",
        cover_until=True,
        order_lapses=False,
        blanks=("9",),
        halve=False,
    ),
    "108": Rules(
        debts=(("6", 1), ("7", 2), ("KS", 5)),
        cover_until=True,
        order_lapses=False,
        blanks=("6", "7", "8", "9"),
        limit=108,
    ),
}
