"""Which bots play at which level."""

from collections.abc import Container

from zhopa.rules.options import Level
from zhopa.text.names import BOT_KEYS

CAST: dict[Level, tuple[str, ...]] = {
    "easy": ("Федя", "Нюра", "Кузя"),
    "normal": ("Лёва", "Зина", "Гоша"),
    "hard": ("Тамара", "Борис", "Рита"),
    "expert": ("Михалыч", "Баба Клава", "Профессор"),
}


def bot_name(level: Level, taken: Container[str]) -> str:
    """A free name, of this level if one is left."""
    return next(name for name in (*CAST.get(level, ()), *BOT_KEYS) if name not in taken)
