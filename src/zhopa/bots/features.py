"""Describes a position and its moves as rows of small numbers, for the expert and its training.

A move is described by what it leaves behind, and suits by their role in that, so that whatever
is learned about one suit holds for all. The columns are stored with the weights, under the names of
the standard cards: "sevens" are whichever cards make a debt, and "101" is the limit.
"""

from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

from zhopa.bots.chains import hopeful_links, left_after_run, sure_links
from zhopa.bots.memory import Memory, chance_of
from zhopa.bots.stakes import reserve
from zhopa.rules.cards import (
    ALL_CARDS,
    DECK,
    DRAW,
    OF_RANK,
    OF_SUIT,
    ORDER,
    ORDERS,
    PASS,
    SUITS,
    TAKE,
    CardSet,
    Move,
    cards_in,
    rank_of,
    suit_of,
)
from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import Standing
from zhopa.rules.tables import Effect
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

TEAM = 3  # after the tables of two, three and four
_COUNTED: tuple[Effect, ...] = ("debt", "cover", "skip", "order")  # in the columns' order
# The kinds of move that the network knows. A plain card goes by its points.
_EFFECT_KINDS = {"debt": 1, "cover": 2, "order": 6, "skip": 8}
_PLAIN_KINDS = {6: 0, 9: 3, 10: 4, 2: 5, 4: 7}
_BEST_QUEEN_KIND = 9
_ACTION_KINDS = {DRAW: 10, PASS: 11, TAKE: 12, **dict.fromkeys(ORDERS, 13)}
_POINT_STEPS = (1, 3, 5, 7, 9, 11, 14, 17, 20, 24, 28, 33, 40, 50, 60)
_STOCK_STEPS = (1, 3, 6, 10, 15, 21)
# These count from the limit.
_SCORE_STEPS = (-121, -100, -81, -61, -46, -39, -31, -25, -19, -14, -10, -6, -3)
_NEARING_STEPS = (-31, -16, -7)
_OVER_STEPS = (5, 12)


@lru_cache(maxsize=16)
def _kinds(rules: Rules) -> dict[Move, int]:
    kinds = dict(_ACTION_KINDS)
    for card in DECK:
        _, nearest = min((abs(points - rules.points_of[card]), points) for points in _PLAIN_KINDS)
        kinds[card] = _EFFECT_KINDS.get(rules.effect_of[card], _PLAIN_KINDS[nearest])
    return kinds | {rules.best_queen: _BEST_QUEEN_KIND}


def _suit_code(rules: Rules, cards: CardSet) -> int:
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
    """What can be said of a hand alone."""

    row: bytes  # the columns of HAND
    points: int
    codes: list[int]  # by suit
    suits: list[int]  # the longest first
    follows: CardSet  # the cards on which it can play without a queen
    sheds: set[int]  # what its cards are worth


@lru_cache(maxsize=1 << 13)
def shape_of(rules: Rules, hand: CardSet, players: int) -> Shape:
    queens = rules.cards_that["order"]
    follows = paired = 0
    sheds = set()
    for card in cards_in(hand & ~queens):
        follows |= rules.fitting[card][None]
        paired += (hand & OF_RANK[rank_of(card)]).bit_count() > 1
        sheds.add(rules.points_of[card])
    codes = [_suit_code(rules, hand & suit) for suit in OF_SUIT]
    sure, hopeful = sure_links(rules, players), hopeful_links(rules, players)
    best = left_after_run(rules, hand, ALL_CARDS, hopeful)
    ways = lucky_ways = 0
    if best <= 0:
        ways = sum([left_after_run(rules, hand, suit | queens, sure) <= 0 for suit in OF_SUIT])
        lucky_ways = sum(
            [left_after_run(rules, hand, suit | queens, hopeful) <= 0 for suit in OF_SUIT]
        )
    points = rules.hand_points(hand)
    row = (
        min(hand.bit_count(), 9),
        bisect(_POINT_STEPS, points),
        *[min((hand & rules.cards_that[effect]).bit_count(), 3) for effect in _COUNTED],
        hand >> rules.best_queen & 1,
        4 - codes.count(0),
        min(paired, 4),
        min(best + 2, 7),
        ways,
        lucky_ways,
    )
    suits = sorted(SUITS, key=[-_SUIT_ORDER[code] for code in codes].__getitem__)
    return Shape(bytes(row), points, codes, suits, follows & ~queens, sheds)


def _standing_row(rules: Rules, standing: Standing) -> tuple[int, int]:
    return bisect(_SCORE_STEPS, standing.score - rules.limit), standing.letters


def fate_code(rules: Rules, total: int) -> int:
    """Where a score would stand: far from the limit, nearer, halved, zeroed, over, far over."""
    fate = rules.fate_of(total)
    if fate == "stands":
        return bisect(_NEARING_STEPS, total - rules.limit)
    if fate == "letter":
        return 6 + bisect(_OVER_STEPS, total - rules.limit)
    return 4 if fate == "halved" else 5


def describe(view: View, memory: Memory) -> tuple[bytes, list[bytes]]:
    """The columns of POSITION, and those of MOVE for each legal move."""
    rules, others = view.rules, view.others
    counted = [rules.cards_that[effect] for effect in _COUNTED]
    unseen = memory.unseen(view.hand)
    guesses = [memory.guess(seat, unseen) for seat in others]
    table = TEAM if view.mode == "team" else len(others) - 1
    mine = view.standings[view.seat]
    row = [
        table,
        3 if view.legal[0] >= ORDER else 2 if view.debt else view.drawn,
        min(view.debt // 2, 4),
        view.order_turns,
        bisect(_STOCK_STEPS, view.stock),
        *_standing_row(rules, mine),
        *[min((unseen & cards).bit_count(), 4) for cards in counted],
        unseen >> rules.best_queen & 1,
    ]
    for seat, guess in zip(others, guesses, strict=True):
        theirs = view.standings[seat]
        lead = (reserve(rules, theirs) - reserve(rules, mine) + 270) // 60
        row += (min(len(guess), 8), *_standing_row(rules, theirs), min(max(lead, 0), 8))
        row += [_bin(chance_of(cards, guess), 5) for cards in counted]
    ordered = [memory.ordered[seat] for seat in others]
    moves = _describe_moves(view, table, unseen, guesses, ordered)
    return bytes(row).ljust(len(POSITION), b"\0"), moves


def _bin(chance: float, size: int) -> int:
    """The first bin is kept for what cannot be."""
    return 1 + int(chance * (size - 1.001)) if chance else 0


def _describe_moves(
    view: View, table: int, unseen: CardSet, guesses: list[list[CardSet]], ordered: list[int | None]
) -> list[bytes]:
    rules, players = view.rules, len(guesses) + 1
    kinds, queens = _kinds(rules), rules.cards_that["order"]
    specials = ~rules.cards_that["plain"] & ~queens
    sure, hopeful = sure_links(rules, players), hopeful_links(rules, players)
    score = view.standings[view.seat].score
    in_force = suit_of(view.pile[-1]) if view.order is None else view.order
    neighbour = guesses[0]
    neighbour_may_hold = 0
    for may_be in neighbour:
        neighbour_may_hold |= may_be

    rows = []
    for move in view.legal:
        if move < DRAW:
            hand, suit, top = view.hand ^ 1 << move, suit_of(move), move
        else:
            hand, suit, top = view.hand, move - ORDER if move >= ORDER else in_force, view.pile[-1]
        effect = rules.effect_of[move] if move < DRAW else None
        shape = shape_of(rules, hand, players)
        if effect == "order":
            suit = shape.suits[0]
        best, second, third = [other for other in shape.suits if other != suit]
        fits, of_rank = rules.fitting[top][suit], OF_RANK[rank_of(top)]
        replies = rules.answers[move] if effect == "debt" else fits & ~queens
        chances = [chance_of(replies, guess) for guess in guesses]
        next_up = effect == "skip"
        if move == DRAW or (move < DRAW and 1 << move & sure):
            threat = 20
        else:
            threat = (min(len(guesses[next_up]), 4) - 1) * 5 + _bin(chances[next_up], 5)
        likely = replies & neighbour_may_hold
        total = score + shape.points
        row = [
            fate_code(rules, total),
            2 if total - rules.limit in shape.sheds else total - rules.halved_at in shape.sheds,
            shape.codes[suit],
            shape.codes[best],
            shape.codes[second],
            shape.codes[third],
            min((hand & of_rank).bit_count(), 2),
            min(left_after_run(rules, hand, fits, sure) + 2, 7),
            min(left_after_run(rules, hand, fits, hopeful) + 2, 7),
            min((unseen & OF_SUIT[suit] & ~queens).bit_count(), 7),
            (unseen & of_rank).bit_count(),
            _suit_code(rules, unseen & OF_SUIT[suit]) & 7,
            (unseen & shape.follows).bit_count() * 8 // ((unseen & ~queens).bit_count() or 1),
            1 + (likely & shape.follows).bit_count() * 5 // likely.bit_count() if likely else 0,
            _bin(chance_of(OF_SUIT[best] & ~queens, neighbour), 6),
            _bin(chance_of(fits & specials, neighbour), 6),
            threat,
        ]
        for chance, wish in zip(chances, ordered, strict=True):
            row += (_bin(chance, 10), 0 if wish is None else 1 + (wish == suit))
        head = bytes((table * 14 + kinds[move], suit != in_force))
        rows.append((head + shape.row + bytes(row)).ljust(len(MOVE), b"\0"))
    return rows
