"""What a hand costs, and what that does to a score."""

from typing import Literal

from msgspec import Struct

from zhopa.rules.cards import (
    QUEEN,
    QUEEN_OF_SPADES,
    QUEENS,
    Card,
    CardSet,
    cards_in,
    rank_of,
)

WORD = "ЖОПА"
LIMIT = 101
POINTS = (6, 7, 8, 9, 10, 2, 3, 4, 11)  # by rank

Fate = Literal["stands", "halved", "zeroed", "letter"]


class Standing(Struct, frozen=True, gc=False):
    score: int = 0
    letters: int = 0

    @property
    def out(self) -> bool:
        return self.letters == len(WORD)


def queen_points(card: Card) -> int:
    return 40 if card == QUEEN_OF_SPADES else 20


def hand_points(hand: CardSet) -> int:
    if hand & ~QUEENS:
        return sum(POINTS[rank_of(card)] for card in cards_in(hand))
    return sum(queen_points(card) for card in cards_in(hand))


def finish_bonus(last_card: Card) -> int:
    return -queen_points(last_card) if rank_of(last_card) == QUEEN else 0


def settle(standing: Standing, points: int) -> tuple[Standing, Fate]:
    match standing.score + points:
        case 100:
            return Standing(50, standing.letters), "halved"
        case 101:
            return Standing(0, standing.letters), "zeroed"
        case total if total > LIMIT:
            return Standing(0, standing.letters + 1), "letter"
        case total:
            return Standing(total, standing.letters), "stands"
