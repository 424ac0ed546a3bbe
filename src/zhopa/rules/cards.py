"""Cards, sets of cards and moves, as small numbers, and their names in records."""

from collections.abc import Iterable

Card = int  # suit * 9 + rank
CardSet = int  # one bit for each card
Move = int  # a card, DRAW, PASS, TAKE, or ORDER + a suit

SUITS = SPADES, HEARTS, DIAMONDS, CLUBS = range(4)
RANKS = SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE = range(9)
DECK = range(36)

DRAW, PASS, TAKE, ORDER = range(36, 40)
ORDERS = [ORDER + suit for suit in SUITS]

SUIT_NAMES = ("S", "H", "D", "C")
RANK_NAMES = ("6", "7", "8", "9", "10", "J", "Q", "K", "A")
CARD_NAMES = tuple(rank + suit for suit in SUIT_NAMES for rank in RANK_NAMES)
MOVE_NAMES = (*CARD_NAMES, "draw", "pass", "take", *(f"order:{suit}" for suit in SUIT_NAMES))
CARDS = {name: card for card, name in enumerate(CARD_NAMES)}
MOVES = {name: move for move, name in enumerate(MOVE_NAMES)}


def suit_of(card: Card) -> int:
    return card // 9


def rank_of(card: Card) -> int:
    return card % 9


def card_set(cards: Iterable[Card]) -> CardSet:
    return sum(1 << card for card in cards)


def set_of(names: Iterable[str]) -> CardSet:
    return card_set(CARDS[name] for name in names)


def cards_in(cards: CardSet) -> list[Card]:
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


def names_of(cards: CardSet) -> list[str]:
    return [CARD_NAMES[card] for card in cards_in(cards)]


ALL_CARDS = card_set(DECK)
OF_SUIT = tuple(card_set(card for card in DECK if suit_of(card) == suit) for suit in SUITS)
OF_RANK = tuple(card_set(card for card in DECK if rank_of(card) == rank) for rank in RANKS)
QUEENS = OF_RANK[QUEEN]
QUEEN_OF_SPADES = CARDS["QS"]


def longest_suit(hand: CardSet) -> int:
    return max(SUITS, key=lambda suit: (hand & OF_SUIT[suit]).bit_count())


def in_order(cards: Iterable[Card], order: str) -> list[Card]:
    """Sorted by "suit" or by "rank"."""
    suits = SPADES, HEARTS, CLUBS, DIAMONDS  # black and red in turn

    def key(card: Card) -> tuple[int, int]:
        suit, rank = suits.index(suit_of(card)), rank_of(card)
        return (suit, rank) if order == "suit" else (rank, suit)

    return sorted(cards, key=key)
