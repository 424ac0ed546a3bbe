"""Says which move is best, and what each other one loses. It sees only the seat's view.

One network prices the moves in points. The expert's, which is better at telling near moves apart,
has a say in which is best. Both work in whole numbers, so every machine agrees.
"""

from functools import cache
from pathlib import Path

from zhopa.bots.expert import course_for
from zhopa.bots.features import describe
from zhopa.bots.long_rounds import way_out
from zhopa.bots.memory import recall
from zhopa.bots.network import Name, Network, trained
from zhopa.rules.cards import Move
from zhopa.rules.view import View

FILES: dict[Name, Path] = {
    "standard": Path(__file__).with_name("judge.msgpack"),
    "house": Path(__file__).with_name("judge-house.msgpack"),
}
EXPERTS_SAY = 0.75  # points for a step of its score
VERSION = 1  # raised with the weights, so that stored reviews are worked out again


@cache
def _prices(course: Name) -> Network:
    return Network(FILES[course].read_bytes())


def best_move(view: View) -> Move:
    """For the seat whose turn it is."""
    return next(iter(values(view)))


def values(view: View) -> dict[Move, float]:
    """What each legal move is worth beside the best, in points of the lead over the rivals.

    The best comes first, at 0, and the rest follow by falling worth.
    """
    if (only := view.legal[0] if len(view.legal) == 1 else way_out(view)) is not None:
        return dict.fromkeys((only, *view.legal), 0.0)
    course, rows = course_for(view), describe(view, recall(view))
    points = dict(zip(view.legal, _prices(course).scores(*rows), strict=True))
    scores = zip(view.legal, trained(course).scores(*rows), strict=True)
    liked = {move: points[move] + EXPERTS_SAY * score for move, score in scores}
    best = max(view.legal, key=liked.__getitem__)
    worth = {move: min(points[move] - points[best], 0.0) for move in view.legal}
    return {move: worth[move] for move in sorted(worth, key=lambda m: (-worth[m], -liked[m]))}
