"""The short code of a room."""

from random import Random

CODE_LENGTH = 6
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, 1, I, L or O, which are misread
_LOOK_ALIKES = str.maketrans("АВЕКМНРСТУХЗ", "ABEKMHPCTYX3", " -#")


def new_code(random: Random) -> str:
    return "".join(random.choices(ALPHABET, k=CODE_LENGTH))


def read_code(text: str) -> str | None:
    """The code that was meant, whatever its letter case or keyboard layout."""
    code = text.strip().upper().translate(_LOOK_ALIKES)
    return code if len(code) == CODE_LENGTH and set(code) <= set(ALPHABET) else None
