"""The bots' ratings, as `python -m benchmarks.ladder` fits them.

In a duel to one letter, a lead of 400 points is odds of ten to one.
"""

from zhopa.records.record import Player
from zhopa.rules.options import Level

OF_RUNG = dict(
    enumerate((943, 1000, 1050, 1101, 1148, 1196, 1223, 1270, 1289, 1309, 1331, 1370), 1)
)
OF_LEVEL: dict[Level, int] = {
    "random": 855,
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
