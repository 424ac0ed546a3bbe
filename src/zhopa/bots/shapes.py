"""What can be said of a hand alone."""

from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

from zhopa.bots.chains import left_after_run
from zhopa.bots.powers import Powers
from zhopa.rules.cards import ALL_CARDS, OF_RANK, OF_SUIT, SUITS, CardSet, cards_in, rank_of
from zhopa.rules.ruleset import Rules
from zhopa.rules.tables import Effect

COUNTED: tuple[Effect, ...] = ("debt", "cover", "skip", "order")  # in the columns' order
DEBT_STEPS = (1, 2, 3, 5, 8, 13)
_POINT_STEPS = (1, 3, 5, 7, 9, 11, 14, 17, 20, 24, 28, 33, 40, 50, 60)
_HIGH_POINT_STEPS = (72, 88, 110)


def suit_code(rules: Rules, cards: CardSet) -> int:
    """For cards of one suit: how many plain ones, and which of the effects but the queen's."""
    if not cards:
        return 0
    that = rules.cards_that
    return (
        min((cards & that["plain"]).bit_count(), 3) * 8
        + (4 if cards & that["debt"] else 0)
        + (2 if cards & that["cover"] else 0)
        + (1 if cards & that["skip"] else 0)
    )


_SUIT_ORDER = tuple(((code >> 3) + (code & 7).bit_count()) * 32 + code for code in range(32))


class Shape(NamedTuple):
    row: bytes  # the columns of HAND
    points: int
    codes: list[int]  # by suit
    suits: list[int]  # the longest first
    follows: CardSet  # the cards on which it can play without a queen
    sheds: set[int]  # what its cards are worth


@lru_cache(maxsize=1 << 13)
def shape_of(powers: Powers, hand: CardSet) -> Shape:
    rules = powers.rules
    queens = rules.cards_that["order"]
    follows = paired = debt = blanks = 0
    sheds = set()
    for card in cards_in(hand & ~queens):
        follows |= rules.fitting[card][None]
        paired += (hand & OF_RANK[rank_of(card)]).bit_count() > 1
        sheds.add(rules.points_of[card])
        debt += rules.debt_of[card]
        blanks += not rules.points_of[card]
    codes = [suit_code(rules, hand & suit) for suit in OF_SUIT]
    sure, hopeful = powers.sure_links, powers.hopeful_links
    best = left_after_run(powers, hand, ALL_CARDS, hopeful)
    ways = lucky_ways = 0
    if best <= 0:
        ways = sum([left_after_run(powers, hand, suit | queens, sure) <= 0 for suit in OF_SUIT])
        lucky_ways = sum(
            [left_after_run(powers, hand, suit | queens, hopeful) <= 0 for suit in OF_SUIT]
        )
    points = rules.hand_points(hand)
    row = (
        min(hand.bit_count(), 9),
        bisect(_POINT_STEPS, points),
        *[min((hand & rules.cards_that[effect]).bit_count(), 3) for effect in COUNTED],
        hand >> rules.best_queen & 1,
        4 - codes.count(0),
        min(paired, 4),
        min(best + 2, 7),
        ways,
        lucky_ways,
        bisect(DEBT_STEPS, debt),
        min((hand & powers.unanswerable).bit_count(), 2),
        min(blanks, 3),
        bisect(_HIGH_POINT_STEPS, points),
    )
    suits = sorted(SUITS, key=[-_SUIT_ORDER[code] for code in codes].__getitem__)
    return Shape(bytes(row), points, codes, suits, follows & ~queens, sheds)
