"""Round portraits of the characters who sit at the table."""

from zhopa.art.svg import Drawing, draw, use
from zhopa.text.names import BOT_KEYS

FACES = tuple(BOT_KEYS.values())
_BOX = "-50 -56 100 100"


def face(key: str) -> Drawing:
    """Whoever shows it cuts the shoulders round, to `face_disc`."""
    return draw(use("faces", key), _BOX, iris="#4a3024")


def face_disc() -> Drawing:
    return draw(use("faces", "disc"), _BOX)
