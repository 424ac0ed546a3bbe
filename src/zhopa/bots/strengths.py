"""The bots' ratings, as `python -m benchmarks.ladder` fits them.

In a duel to one letter, a lead of 400 points is odds of ten to one.
"""

from zhopa.records.record import Player
from zhopa.rules.options import Level

OF_RUNG = dict(
    enumerate((950, 1000, 1060, 1110, 1160, 1214, 1260, 1300, 1330, 1360, 1390, 1420), 1)
)
OF_LEVEL: dict[Level, int] = {
    "random": 840,
    "easy": OF_RUNG[2],
    "normal": OF_RUNG[6],
    "hard": OF_RUNG[8],
    "expert": OF_RUNG[12],
}


def strength(player: Player) -> int | None:
    """None for a person."""
    if player.rung:
        return OF_RUNG[player.rung]
    return OF_LEVEL[player.bot] if player.bot else None
