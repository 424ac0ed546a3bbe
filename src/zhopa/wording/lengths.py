"""The lengths of game that a player is offered."""

from zhopa.rules.options import Mode
from zhopa.rules.ruleset import Rules
from zhopa.wording.house import preset_of

LENGTHS = (0, 2, 3)  # the letters that everyone starts with
# A game's mean number of rounds at each length, from scripts/measure_lengths.py. It hardly depends
# on the number of seats.
_ROUNDS = {  # alone, and in teams
    "zhopa": ((40, 20, 10), (22, 10, 4)),
    "101": ((35, 18, 9), (18, 8, 4)),
    "108": ((75, 38, 20), (40, 19, 8)),
}


def usual_rounds(mode: Mode, rules: Rules) -> tuple[int | None, ...]:
    """For each of `LENGTHS`. Unknown under a family's own rules, which can double them."""
    name = preset_of(rules)
    return _ROUNDS[name][mode == "team"] if name else (None,) * len(LENGTHS)
