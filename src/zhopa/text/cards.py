"""Cards, suits and moves as a player reads them."""

from functools import cache

from zhopa.rules.cards import DRAW, MOVE_NAMES, ORDER, RANK_NAMES, Card, Move, rank_of, suit_of
from zhopa.text.phrase import Phrase

SUIT_SIGNS = "♠♥♦♣"
SUIT_WORDS = ("spades", "hearts", "diamonds", "clubs")
KINDS = {  # the ranks, and the cards that a rule may single out
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "ten",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "A": "ace",
    "7S": "spade-seven",
    "KS": "spade-king",
}


def kind_text(kind: str) -> Phrase:
    """For a key of `KINDS`: "семёрка", "king of spades"."""
    return Phrase("common-kind", kind=KINDS[kind])


@cache
def kind_forms(kind: str) -> dict[str, Phrase]:
    """For a kind that house rules can name. A sentence takes the form that its grammar needs."""
    word = KINDS[kind]
    return {
        "kind": kind_text(kind),
        "a_kind": Phrase("common-kind-object", kind=word),
        "by_kind": Phrase("common-kind-means", kind=word),
        "of_kind": Phrase("common-kind-of", kind=word),
        "kinds": Phrase("common-kind-plural", kind=word),
    }


def index_text(card: Card) -> Phrase:
    """What stands in a card's corner: "10", "Д"."""
    return Phrase("common-index", rank=RANK_NAMES[rank_of(card)])


def card_text(card: Card) -> Phrase:
    return Phrase("common-card", index=index_text(card), sign=SUIT_SIGNS[suit_of(card)])


def suit_text(suit: int) -> Phrase:
    return Phrase(f"common-suit-{SUIT_WORDS[suit]}")


def of_suit(suit: int) -> Phrase:
    """As in "нет бубен"."""
    return Phrase("common-suit-of", suit=SUIT_WORDS[suit])


def move_text(move: Move, debt: int) -> Phrase:
    """The move as an infinitive: "положить Д♠", "взять карту"."""
    if move < DRAW:
        return Phrase("common-move-card", card=card_text(move))
    if move < ORDER:
        return Phrase(f"common-move-{MOVE_NAMES[move]}", count=debt)
    return Phrase("common-move-order", suit=suit_text(move - ORDER))
