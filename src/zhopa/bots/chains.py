"""Searches the runs of cards that a player can lay without anyone else moving."""

from functools import lru_cache

from zhopa.rules.cards import (
    ACES,
    DECK,
    EIGHTS,
    QUEEN_OF_SPADES,
    QUEENS,
    SEVENS,
    CardSet,
    cards_in,
)
from zhopa.rules.ruleset import STANDARD

FITS = tuple(STANDARD.fitting[card][None] for card in DECK)
OUT, OUT_ON_QUEEN, OUT_ON_QUEEN_OF_SPADES = 0, -1, -2
LONGEST_HAND = 9  # beyond it the search is slow, and going out is far away


def sure_links(players: int) -> CardSet:
    """The cards after which their player moves again."""
    return EIGHTS | ACES if players == 2 else EIGHTS


def hopeful_links(players: int) -> CardSet:
    """The same, if nobody answers a seven."""
    return EIGHTS | ACES | SEVENS if players == 2 else EIGHTS


def left_after_run(hand: CardSet, fits: CardSet, links: CardSet) -> int:
    """The fewest cards left after a run that starts with one of `fits`, or how it goes out."""
    count = hand.bit_count()
    if not hand & fits:
        return count
    if count == 1:
        if hand & QUEENS:
            return OUT_ON_QUEEN_OF_SPADES if hand >> QUEEN_OF_SPADES & 1 else OUT_ON_QUEEN
        return 1 if hand & EIGHTS else OUT
    if not hand & fits & links or count > LONGEST_HAND:
        return count - 1
    return _through_link(hand, hand & fits & links, links)


@lru_cache(maxsize=1 << 14)
def _through_link(hand: CardSet, starts: CardSet, links: CardSet) -> int:
    return min([left_after_run(hand ^ 1 << card, FITS[card], links) for card in cards_in(starts)])
