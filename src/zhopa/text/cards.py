"""Cards, suits and moves as a player reads them."""

from zhopa.rules.cards import DRAW, MOVE_NAMES, ORDER, RANK_NAMES, Card, Move, rank_of, suit_of
from zhopa.text.phrase import Phrase

SUIT_SIGNS = "♠♥♦♣"
SUIT_WORDS = ("spades", "hearts", "diamonds", "clubs")


def index_text(card: Card) -> Phrase:
    """What stands in a card's corner: "10", "Д"."""
    return Phrase("common-index", rank=RANK_NAMES[rank_of(card)])


def card_text(card: Card) -> Phrase:
    return Phrase("common-card", index=index_text(card), sign=SUIT_SIGNS[suit_of(card)])


def suit_text(suit: int) -> Phrase:
    return Phrase(f"common-suit-{SUIT_WORDS[suit]}")


def move_text(move: Move) -> Phrase:
    """The move as an infinitive: "положить Д♠", "взять карту"."""
    if move < DRAW:
        return Phrase("common-move-card", card=card_text(move))
    if move < ORDER:
        return Phrase(f"common-move-{MOVE_NAMES[move]}")
    return Phrase("common-move-order", suit=suit_text(move - ORDER))
