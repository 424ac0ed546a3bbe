"""The short code of a room."""

import re
from random import Random

CODE_LENGTH = 6
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, 1, I, L or O, which are misread
_LOOK_ALIKES = str.maketrans("АВЕКМНРСТУХЗ", "ABEKMHPCTYX3", " -#")
_KEYS = str.maketrans("ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "QWERTYUIOPASDFGHJKLZXCVBNM", " -#№")
_TAIL = re.compile(r"^%23|[^\w\s#№-].*", re.DOTALL)  # what a messenger leaves on a link


def new_code(random: Random) -> str:
    return "".join(random.choices(ALPHABET, k=CODE_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and set(text) <= set(ALPHABET)


def read_code(text: str) -> str | None:
    """The likeliest code that was meant, whatever its letter case or keyboard layout."""
    return next(iter(code_readings(text)), None)


def code_readings(text: str) -> list[str]:
    """The codes that the text may mean: by look-alike letters, then by a Russian layout's keys."""
    typed = _TAIL.sub("", text).strip().upper()
    readings = dict.fromkeys(typed.translate(table) for table in (_LOOK_ALIKES, _KEYS))
    return [code for code in readings if is_code(code)]


def code_to_send(text: str) -> str | None:
    """A code with two readings goes as typed, since only the server knows which room exists."""
    readings = code_readings(text)
    if len(readings) > 1:
        return "".join(filter(str.isalnum, _TAIL.sub("", text).upper()))
    return read_code(text)
