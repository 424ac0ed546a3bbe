"""Players' names as they are shown. A bot's is translated, under a key that also picks its face."""

from zhopa.text.catalogue import tr
from zhopa.text.plain import plain

BOT_KEYS = {
    "Федя": "fedya",
    "Нюра": "nyura",
    "Кузя": "kuzya",
    "Лёва": "lyova",
    "Зина": "zina",
    "Гоша": "gosha",
    "Тамара": "tamara",
    "Борис": "boris",
    "Рита": "rita",
    "Михалыч": "mikhalych",
    "Баба Клава": "klava",
    "Профессор": "professor",
}


def shown_name(name: str, bot: str | None) -> str:
    if bot and name in BOT_KEYS:
        return tr(f"common-bot-{BOT_KEYS[name]}")
    return plain(name) or tr("common-player")
