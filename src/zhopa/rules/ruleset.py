"""The rules as a value: what each card does and costs, and what happens to a score."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from zhopa.rules.cards import (
    ACE,
    CARD_NAMES,
    DECK,
    OF_RANK,
    OF_SUIT,
    QUEEN,
    QUEEN_OF_SPADES,
    QUEENS,
    RANK_NAMES,
    SUITS,
    Card,
    CardSet,
    card_set,
    cards_in,
    rank_of,
    suit_of,
)
from zhopa.rules.scoring import Fate, Standing

Effect = Literal[
    "plain",
    "debt",  # the next seat owes cards
    "cover",  # its player moves again, and cannot go out on it
    "skip",  # the next seat loses its turn
    "order",  # it goes on any card, and its player orders a suit
]

ORDER_TURNS = 2
MOVE_LIMIT = 1000  # a round that gets this far is void

_POINTS = (6, 7, 8, 9, 10, 2, 3, 4, 11)  # by rank
_FITTING = tuple(
    {
        order: QUEENS | OF_RANK[rank_of(top)] | OF_SUIT[suit_of(top) if order is None else order]
        for order in (None, *SUITS)
    }
    for top in DECK
)


@dataclass(frozen=True)
class Rules:
    """Its tables are worked out once, because a move would spend most of its time on them."""

    hand: int = 4
    debts: tuple[tuple[str, int], ...] = (("7", 2),)  # by a rank's name, or by a card's
    cover: str = "8"
    limit: int = 101

    @cached_property
    def debt_of(self) -> tuple[int, ...]:
        """What each card adds to the debt."""
        debts = dict(self.debts)
        return tuple(
            debts.get(CARD_NAMES[card], debts.get(RANK_NAMES[rank_of(card)], 0)) for card in DECK
        )

    @cached_property
    def effect_of(self) -> tuple[Effect, ...]:
        by_rank: dict[int, Effect] = {QUEEN: "order", ACE: "skip"}
        by_rank[RANK_NAMES.index(self.cover)] = "cover"
        return tuple(
            "debt" if self.debt_of[card] else by_rank.get(rank_of(card), "plain") for card in DECK
        )

    @cached_property
    def cards_that(self) -> dict[Effect, CardSet]:
        effects: tuple[Effect, ...] = ("plain", "debt", "cover", "skip", "order")
        return {
            effect: card_set(card for card in DECK if self.effect_of[card] == effect)
            for effect in effects
        }

    @cached_property
    def points_of(self) -> tuple[int, ...]:
        """What each card costs in a hand that is not all queens."""
        return tuple(_POINTS[rank_of(card)] for card in DECK)

    @cached_property
    def fitting(self) -> tuple[dict[int | None, CardSet], ...]:
        """By the top card and the ordered suit: what may be laid when there is no debt."""
        return _FITTING

    @cached_property
    def best_queen(self) -> Card:
        """The one that counts double."""
        return QUEEN_OF_SPADES

    @cached_property
    def halved_at(self) -> int:
        return self.limit - 1

    @cached_property
    def answers(self) -> tuple[CardSet, ...]:
        """By the top card: those that pass on the debt that it has made."""
        return tuple(OF_RANK[rank_of(top)] & self.cards_that["debt"] for top in DECK)

    def only_queens(self, hand: CardSet) -> bool:
        return bool(hand) and not hand & ~QUEENS

    def queen_points(self, card: Card) -> int:
        """What a queen costs in a hand of queens only, and earns as the last card."""
        return 40 if card == self.best_queen else 20

    def hand_points(self, hand: CardSet) -> int:
        if hand & ~QUEENS:
            points, points_of = 0, self.points_of
            while hand:
                card = hand.bit_length() - 1
                points += points_of[card]
                hand ^= 1 << card
            return points
        return sum(map(self.queen_points, cards_in(hand)))

    def finish_bonus(self, last_card: Card) -> int:
        return -self.queen_points(last_card) if rank_of(last_card) == QUEEN else 0

    def dearest(self, cards: Iterable[Card]) -> Card:
        """The card to be rid of first. A queen is kept, since she always fits."""
        return max(cards, key=lambda card: (self.effect_of[card] != "order", self.points_of[card]))

    def fate_of(self, total: int) -> Fate:
        """What befalls a score that has come to this."""
        if total < self.halved_at:
            return "stands"
        return "letter" if total > self.limit else "zeroed" if total == self.limit else "halved"

    def settle(self, standing: Standing, points: int) -> tuple[Standing, Fate]:
        total = standing.score + points
        fate = self.fate_of(total)
        if fate == "stands":
            return Standing(total, standing.letters), fate
        score = total // 2 if fate == "halved" else 0
        return Standing(score, standing.letters + (fate == "letter")), fate


STANDARD = Rules()
