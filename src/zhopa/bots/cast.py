"""The named bots: their levels, their rungs of the ladder and their ratings."""

from collections.abc import Container

from zhopa.records.record import Player
from zhopa.rules.options import LEVELS, Level

CAST: dict[Level, tuple[str, ...]] = {
    "easy": ("Федя", "Нюра", "Кузя"),
    "normal": ("Лёва", "Зина", "Гоша"),
    "hard": ("Тамара", "Борис", "Рита"),
    "expert": ("Михалыч", "Баба Клава", "Профессор"),
}
RUNG_NAMES = dict(enumerate((name for names in CAST.values() for name in names), 1))


def bot_name(level: Level, taken: Container[str]) -> str:
    """A free name, of this level if one is left, or else of the nearest level."""
    nearest = sorted(CAST, key=lambda other: abs(LEVELS.index(other) - LEVELS.index(level)))
    return next(name for other in nearest for name in CAST[other] if name not in taken)


# As `benchmarks.ladder` fits them. In a duel to one letter, a lead of 400 is odds of ten to one.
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
