"""The expert level: a network trained by self-play."""

from zhopa.bots.features import describe
from zhopa.bots.memory import recall
from zhopa.bots.network import Name, Network, trained
from zhopa.bots.runs import roles_in
from zhopa.rules.cards import Move
from zhopa.rules.options import USUAL_SEATS
from zhopa.rules.view import View


def course_for(view: View) -> Name:
    """The standard rules have a network of their own, once no more than four are playing."""
    usual = roles_in(view).standard and len(view.others) < USUAL_SEATS
    return "standard" if usual else "house"


def ratings(view: View, network: Network | None = None) -> dict[Move, float]:
    scores = (network or trained(course_for(view))).scores(*describe(view, recall(view)))
    return dict(zip(view.legal, scores, strict=True))


def favourite(view: View, network: Network | None = None) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    return max(view.legal, key=ratings(view, network).__getitem__)
