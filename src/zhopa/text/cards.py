"""Cards, suits and moves as a player reads them. They come as numbered in the rules."""

from zhopa.text.catalogue import tr

SUIT_SIGNS = "♠♥♦♣"
_SUITS = ("spades", "hearts", "diamonds", "clubs")
_RANKS = ("6", "7", "8", "9", "10", "jack", "queen", "king", "ace")
_ACTIONS = ("draw", "pass", "take")


def index_text(card: int) -> str:
    """What stands in a card's corner: "10", "Д"."""
    rank = _RANKS[card % 9]
    return rank if rank.isdigit() else tr(f"common-index-{rank}")


def card_text(card: int) -> str:
    return index_text(card) + SUIT_SIGNS[card // 9]


def suit_text(suit: int) -> str:
    return tr(f"common-suit-{_SUITS[suit]}")


def move_text(move: int) -> str:
    """The move as an infinitive: "положить Д♠", "взять карту"."""
    if move < 36:
        return tr("common-move-card", card=card_text(move))
    if move < 39:
        return tr(f"common-move-{_ACTIONS[move - 36]}")
    return tr("common-move-order", suit=suit_text(move - 39))
