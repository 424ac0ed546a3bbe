"""What each card does and costs, worked out ahead, because a move would spend its time on that.

Rule sets that agree on a table share it. The caches are bounded, since a stranger chooses the
rules of a room.
"""

from functools import lru_cache
from typing import Literal, get_args

from zhopa.rules.cards import (
    ACE,
    CARD_NAMES,
    DECK,
    OF_RANK,
    OF_SUIT,
    QUEEN,
    QUEENS,
    RANK_NAMES,
    SUITS,
    CardSet,
    card_set,
    rank_of,
    suit_of,
)

Effect = Literal[
    "plain",
    "debt",  # the next seat owes cards
    "cover",  # its player moves again, and cannot go out on it
    "skip",  # the next seat loses its turn
    "order",  # it goes on any card, and its player orders a suit
]
Debts = tuple[tuple[str, int], ...]  # by a rank's name, or by a card's

MOST_KEPT = 256

_POINTS = (6, 7, 8, 9, 10, 2, 3, 4, 11)  # by rank
_RANK_NAME_OF = tuple(RANK_NAMES[rank_of(card)] for card in DECK)

FITTING = tuple(
    {
        order: QUEENS | OF_RANK[rank_of(top)] | OF_SUIT[suit_of(top) if order is None else order]
        for order in (None, *SUITS)
    }
    for top in DECK
)


@lru_cache(maxsize=MOST_KEPT)
def debt_of(debts: Debts) -> tuple[int, ...]:
    owed = dict(debts)
    return tuple(owed.get(CARD_NAMES[card], owed.get(_RANK_NAME_OF[card], 0)) for card in DECK)


@lru_cache(maxsize=MOST_KEPT)
def effect_of(owing: CardSet, cover: str) -> tuple[Effect, ...]:
    by_rank: dict[int, Effect] = {QUEEN: "order", ACE: "skip", RANK_NAMES.index(cover): "cover"}
    return tuple(
        "debt" if owing >> card & 1 else by_rank.get(rank_of(card), "plain") for card in DECK
    )


@lru_cache(maxsize=MOST_KEPT)
def cards_that(effects: tuple[Effect, ...]) -> dict[Effect, CardSet]:
    return {
        effect: card_set(card for card in DECK if effects[card] == effect)
        for effect in get_args(Effect)
    }


@lru_cache(maxsize=MOST_KEPT)
def points_of(blanks: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(0 if _RANK_NAME_OF[card] in blanks else _POINTS[rank_of(card)] for card in DECK)


@lru_cache(maxsize=MOST_KEPT)
def answers(passing_on: CardSet) -> tuple[CardSet, ...]:
    return tuple(OF_RANK[rank_of(top)] & passing_on for top in DECK)
