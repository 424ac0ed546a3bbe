"""Players' names as they are shown. A bot's is translated, under a key that also picks its face."""

from zhopa.text.catalogue import LANGUAGES, Translator
from zhopa.text.phrase import Phrase, verbatim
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


def is_unnamed(name: str) -> bool:
    """A player who gave no name is recorded as "Player", in the language of that day."""
    return plain(name) in ("", *(Translator(code)("common-player") for code in LANGUAGES))


def shown_name(name: str, bot: str | None) -> Phrase:
    if bot and name in BOT_KEYS:
        return Phrase(f"common-bot-{BOT_KEYS[name]}")
    return Phrase("common-player") if is_unnamed(name) else verbatim(plain(name))
