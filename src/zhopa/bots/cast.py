"""Which bots play at which level."""

from collections.abc import Container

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
