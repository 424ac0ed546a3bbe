"""The expert level: a network trained by self-play."""

from zhopa.bots.features import describe
from zhopa.bots.memory import recall
from zhopa.bots.network import Network
from zhopa.rules.cards import Move
from zhopa.rules.view import View


def ratings(network: Network, view: View) -> dict[Move, float]:
    return dict(zip(view.legal, network.scores(*describe(view, recall(view))), strict=True))


def favourite(network: Network, view: View) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    return max(view.legal, key=ratings(network, view).__getitem__)
