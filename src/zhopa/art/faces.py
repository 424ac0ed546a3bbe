"""Round portraits of the characters who sit at the table."""

from zhopa.art.svg import Drawing, draw, use
from zhopa.text.names import BOT_KEYS

FACES = tuple(BOT_KEYS.values())
_BOX = "-50 -56 100 100"
_TURNED_DOWN = "matrix(1 0 0 -1 0 36)"


def face(key: str, sad: bool = False) -> Drawing:
    """Whoever shows it cuts the shoulders round, to `face_disc`."""
    mouth = _TURNED_DOWN if sad else "translate(0 0)"
    return draw(use("faces", key) + use("faces", "tear") * sad, _BOX, iris="#4a3024", mouth=mouth)


def face_disc() -> Drawing:
    return draw(use("faces", "disc"), _BOX)
