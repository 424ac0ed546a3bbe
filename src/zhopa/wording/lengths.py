"""The lengths of game that a player is offered."""

from zhopa.rules.options import SEATS, Mode
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.wording.house import preset_of

LENGTHS = (0, 2, 3)  # the letters that everyone starts with
# A game's mean number of rounds at each length, from scripts/measure_lengths.py. It hardly depends
# on the number of seats.
_ROUNDS = {  # alone, and in teams
    "zhopa": ((40, 20, 10), (22, 10, 4)),
    "101": ((35, 18, 9), (18, 8, 4)),
    "108": ((75, 38, 20), (40, 19, 8)),
}
# The same in minutes, from scripts/measure_minutes.py: for two to six seats, and then for teams.
_MINUTES = {
    "zhopa": ((33, 14, 6), (29, 14, 7), (26, 14, 6), (32, 17, 8), (29, 15, 7), (17, 8, 3)),
    "101": ((44, 20, 8), (49, 23, 11), (45, 22, 11), (47, 24, 12), (46, 24, 12), (24, 11, 5)),
    "108": ((80, 38, 16), (81, 40, 18), (72, 36, 19), (77, 38, 19), (76, 39, 19), (41, 20, 8)),
}
_FIRST_MINUTES = 5  # a new player's duel with a head start, under the standard rules
_PACE = {"slow": 1.33, "normal": 1.0, "fast": 0.68, "none": 0.51}  # by the speed of animation


def usual_rounds(mode: Mode, rules: Rules) -> tuple[int | None, ...]:
    """For each of `LENGTHS`. Unknown under a family's own rules, which can double them."""
    name = preset_of(rules)
    return _ROUNDS[name][mode == "team"] if name else (None,) * len(LENGTHS)


def usual_minutes(mode: Mode, seats: int, rules: Rules, letters: int, animation: str) -> int | None:
    """Of a game against bots. Beyond a quarter of an hour, a round figure is as good."""
    name = preset_of(rules)
    if name is None:
        return None
    table = _MINUTES[name][-1 if mode == "team" else SEATS.index(seats)]
    minutes = table[LENGTHS.index(letters)] * _PACE[animation]
    return 5 * round(minutes / 5) if minutes > 15 else round(minutes)


def first_minutes(rules: Rules, animation: str) -> int | None:
    return round(_FIRST_MINUTES * _PACE[animation]) if rules == STANDARD else None
