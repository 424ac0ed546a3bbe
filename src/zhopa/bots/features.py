"""Describes a position and its moves as rows of small numbers, for the expert and its training.

A move is described by what it leaves behind, and suits by their role in that, so that whatever
is learned about one suit holds for all.
"""

from functools import lru_cache
from typing import NamedTuple

from zhopa.bots.chains import FITS, hopeful_links, left_after_run, sure_links
from zhopa.bots.memory import Memory, chance_of
from zhopa.bots.stakes import reserve
from zhopa.rules.cards import (
    ACE,
    ACES,
    ALL_CARDS,
    DECK,
    DRAW,
    EIGHT,
    EIGHTS,
    OF_RANK,
    OF_SUIT,
    ORDER,
    QUEEN,
    QUEEN_OF_SPADES,
    QUEENS,
    SEVEN,
    SEVENS,
    SUITS,
    CardSet,
    cards_in,
    rank_of,
    suit_of,
)
from zhopa.rules.ruleset import STANDARD
from zhopa.rules.scoring import Standing
from zhopa.rules.view import View


class Column(NamedTuple):
    name: str
    size: int  # its values are below this
    ordered: bool = True  # an amount, and not a kind


def _each_other_seat(*columns: Column) -> list[Column]:
    return [c._replace(name=f"seat +{step}: {c.name}") for step in (1, 2, 3) for c in columns]


STANDING = (Column("score", 14), Column("letters", 4))
SEAT = (
    Column("cards", 9),
    *STANDING,
    Column("lead over me", 9),
    *(Column(f"chance of {cards}", 5) for cards in ("a seven", "an eight", "an ace", "a queen")),
)
POSITION = (
    Column("table", 4, ordered=False),
    Column("phase", 4, ordered=False),
    Column("debt", 5),
    Column("turns of the order", 3),
    Column("stock", 7),
    *STANDING,
    *(Column(f"unseen {cards}", 5) for cards in ("sevens", "eights", "aces", "queens")),
    Column("unseen queen of spades", 2),
    *_each_other_seat(*SEAT),
)
HAND = (
    Column("cards", 10),
    Column("points", 16),
    *(Column(cards, 4) for cards in ("sevens", "eights", "aces", "queens")),
    Column("queen of spades", 2),
    Column("suits", 5),
    Column("cards with a pair", 5),
    Column("left after the best run", 8),
    Column("suits to go out from", 5),
    Column("suits to go out from with luck", 5),
)
SUIT = Column("suit", 32, ordered=False)
FATE = Column("fate", 9, ordered=False)
AT_SEAT = (Column("chance to follow", 10), Column("has ordered", 3, ordered=False))
MOVE = (
    Column("move at this table", 56, ordered=False),
    Column("changes the suit", 2),
    *HAND,
    FATE,
    Column("a card from 100 or 101", 3, ordered=False),
    *(SUIT._replace(name=name) for name in ("suit in force", "best", "second", "third suit")),
    Column("held of the top rank", 3),
    Column("left after a run from here", 8),
    Column("left after a lucky run from here", 8),
    Column("unseen of the suit", 8),
    Column("unseen of the rank", 4),
    Column("unseen specials of the suit", 8, ordered=False),
    Column("unseen cards I can follow", 9),
    Column("replies I can follow", 7),
    Column("neighbour's chance of my best suit", 6),
    Column("neighbour's chance of a special reply", 6),
    Column("next player's cards and chance", 21, ordered=False),
    *_each_other_seat(*AT_SEAT),
)

SPECIALS = SEVENS | EIGHTS | ACES
TEAM = 3  # after the tables of two, three and four
_KINDS = (*(9 if c == QUEEN_OF_SPADES else rank_of(c) for c in DECK), 10, 11, 12, 13, 13, 13, 13)
_POINT_STEPS = (3, 5, 7, 9, 11, 14, 17, 20, 24, 28, 33, 40, 50, 60)
_SCORE_STEPS = (-20, 1, 20, 40, 55, 62, 70, 76, 82, 87, 91, 95, 98)
_POINT_BINS = tuple(sum(points >= step for step in (1, *_POINT_STEPS)) for points in range(256))
_SCORE_BINS = tuple(
    sum(score >= step for step in _SCORE_STEPS) for score in range(-21, STANDARD.limit)
)
_STOCK_BINS = tuple(sum(count >= step for step in (1, 3, 6, 10, 15, 21)) for count in DECK)


def _suit_code(cards: CardSet) -> int:
    """For cards of the first suit: how many plain ones, and which of seven, eight and ace."""
    plain = min((cards & ~SPECIALS & ~QUEENS).bit_count(), 3)
    return plain * 8 + (cards >> SEVEN & 1) * 4 + (cards >> EIGHT & 1) * 2 + (cards >> ACE & 1)


SUIT_CODES = tuple(map(_suit_code, range(512)))
_SUIT_ORDER = tuple(((code >> 3) + (code & 7).bit_count()) * 32 + code for code in range(32))


class Shape(NamedTuple):
    """What can be said of a hand alone."""

    row: bytes  # the columns of HAND
    points: int
    codes: list[int]  # by suit
    suits: list[int]  # the longest first
    follows: CardSet  # the cards on which it can play without a queen
    sheds: set[int]  # what its cards are worth


@lru_cache(maxsize=1 << 13)
def shape_of(hand: CardSet, players: int) -> Shape:
    follows = paired = 0
    sheds = set()
    for card in cards_in(hand & ~QUEENS):
        follows |= FITS[card]
        paired += (hand & OF_RANK[card % 9]).bit_count() > 1
        sheds.add(STANDARD.points_of[card % 9])
    codes = [SUIT_CODES[hand >> shift & 511] for shift in (0, 9, 18, 27)]
    sure, hopeful = sure_links(players), hopeful_links(players)
    best = left_after_run(hand, ALL_CARDS, hopeful)
    ways = lucky_ways = 0
    if best <= 0:
        ways = sum([left_after_run(hand, suit | QUEENS, sure) <= 0 for suit in OF_SUIT])
        lucky_ways = sum([left_after_run(hand, suit | QUEENS, hopeful) <= 0 for suit in OF_SUIT])
    points = STANDARD.hand_points(hand)
    row = (
        min(hand.bit_count(), 9),
        _POINT_BINS[points],
        *[min((hand & cards).bit_count(), 3) for cards in (SEVENS, EIGHTS, ACES, QUEENS)],
        hand >> QUEEN_OF_SPADES & 1,
        4 - codes.count(0),
        min(paired, 4),
        min(best + 2, 7),
        ways,
        lucky_ways,
    )
    suits = sorted(SUITS, key=[-_SUIT_ORDER[code] for code in codes].__getitem__)
    return Shape(bytes(row), points, codes, suits, follows & ~QUEENS, sheds)


def standing_row(standing: Standing) -> tuple[int, int]:
    return _SCORE_BINS[max(standing.score + 21, 0)], standing.letters


def fate_of(total: int) -> int:
    """Where a score would stand: far from the limit, nearer, on 100 or 101, just over, far over."""
    if total < 100:
        return (total >= 70) + (total >= 85) + (total >= 94)
    return total - 96 if total <= STANDARD.limit else 6 + (total > 105) + (total > 112)


def others_of(view: View) -> list[int]:
    """The other seats that are playing, clockwise."""
    seats, seat = [], view.after[view.seat]
    while seat != view.seat:
        seats.append(seat)
        seat = view.after[seat]
    return seats


def describe(view: View, memory: Memory) -> tuple[bytes, list[bytes]]:
    """The columns of POSITION, and those of MOVE for each legal move."""
    others = others_of(view)
    unseen = memory.unseen(view.hand)
    guesses = [memory.guess(seat, unseen) for seat in others]
    table = TEAM if view.mode == "team" else len(others) - 1
    mine = view.standings[view.seat]
    row = [
        table,
        3 if view.legal[0] >= ORDER else 2 if view.debt else view.drawn,
        min(view.debt // 2, 4),
        view.order_turns,
        _STOCK_BINS[view.stock],
        *standing_row(mine),
        *[(unseen & cards).bit_count() for cards in (SEVENS, EIGHTS, ACES, QUEENS)],
        unseen >> QUEEN_OF_SPADES & 1,
    ]
    for seat, guess in zip(others, guesses, strict=True):
        theirs = view.standings[seat]
        lead = (reserve(theirs) - reserve(mine) + 270) // 60
        row += (min(len(guess), 8), *standing_row(theirs), min(max(lead, 0), 8))
        row += [_bin(chance_of(cards, guess), 5) for cards in (SEVENS, EIGHTS, ACES, QUEENS)]
    ordered = [memory.ordered[seat] for seat in others]
    moves = _describe_moves(view, table, unseen, guesses, ordered)
    return bytes(row).ljust(len(POSITION), b"\0"), moves


def _bin(chance: float, size: int) -> int:
    """The first bin is kept for what cannot be."""
    return 1 + int(chance * (size - 1.001)) if chance else 0


def _describe_moves(
    view: View, table: int, unseen: CardSet, guesses: list[list[CardSet]], ordered: list[int | None]
) -> list[bytes]:
    players = len(guesses) + 1
    sure, hopeful = sure_links(players), hopeful_links(players)
    score = view.standings[view.seat].score
    in_force = suit_of(view.top) if view.order is None else view.order
    neighbour = guesses[0]
    neighbour_may_hold = 0
    for may_be in neighbour:
        neighbour_may_hold |= may_be

    rows = []
    for move in view.legal:
        if move < DRAW:
            hand, suit, rank = view.hand ^ 1 << move, move // 9, move % 9
        else:
            hand, suit, rank = view.hand, move - ORDER if move >= ORDER else in_force, view.top % 9
        shape = shape_of(hand, players)
        if move < DRAW and rank == QUEEN:
            suit = shape.suits[0]
        best, second, third = [other for other in shape.suits if other != suit]
        fits = OF_SUIT[suit] | OF_RANK[rank] | QUEENS
        replies = SEVENS if move < DRAW and rank == SEVEN else fits & ~QUEENS
        chances = [chance_of(replies, guess) for guess in guesses]
        next_up = move < DRAW and rank == ACE
        if move == DRAW or (move < DRAW and 1 << move & sure):
            threat = 20
        else:
            threat = (min(len(guesses[next_up]), 4) - 1) * 5 + _bin(chances[next_up], 5)
        likely = replies & neighbour_may_hold
        total = score + shape.points
        row = [
            fate_of(total),
            2 if total - STANDARD.limit in shape.sheds else total - 100 in shape.sheds,
            shape.codes[suit],
            shape.codes[best],
            shape.codes[second],
            shape.codes[third],
            min((hand & OF_RANK[rank]).bit_count(), 2),
            min(left_after_run(hand, fits, sure) + 2, 7),
            min(left_after_run(hand, fits, hopeful) + 2, 7),
            min((unseen & OF_SUIT[suit] & ~QUEENS).bit_count(), 7),
            (unseen & OF_RANK[rank]).bit_count(),
            SUIT_CODES[unseen >> suit * 9 & 511] & 7,
            (unseen & shape.follows).bit_count() * 8 // ((unseen & ~QUEENS).bit_count() or 1),
            1 + (likely & shape.follows).bit_count() * 5 // likely.bit_count() if likely else 0,
            _bin(chance_of(OF_SUIT[best] & ~QUEENS, neighbour), 6),
            _bin(chance_of(fits & SPECIALS, neighbour), 6),
            threat,
        ]
        for chance, wish in zip(chances, ordered, strict=True):
            row += (_bin(chance, 10), 0 if wish is None else 1 + (wish == suit))
        head = bytes((table * 14 + _KINDS[move], suit != in_force))
        rows.append((head + shape.row + bytes(row)).ljust(len(MOVE), b"\0"))
    return rows
