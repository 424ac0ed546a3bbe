"""The bots' names. Each has a face and a name in every language under its key."""

from collections.abc import Container

from zhopa.records.record import Level

CAST: dict[Level, dict[str, str]] = {
    "easy": {"Федя": "fedya", "Нюра": "nyura", "Кузя": "kuzya"},
    "normal": {"Лёва": "lyova", "Зина": "zina", "Гоша": "gosha"},
    "hard": {"Тамара": "tamara", "Борис": "boris", "Рита": "rita"},
    "expert": {"Михалыч": "mikhalych", "Баба Клава": "klava", "Профессор": "professor"},
}
KEYS = {name: key for names in CAST.values() for name, key in names.items()}


def bot_name(level: Level, taken: Container[str]) -> str:
    """A free name, of this level if one is left."""
    return next(name for name in (*CAST.get(level, ()), *KEYS) if name not in taken)
