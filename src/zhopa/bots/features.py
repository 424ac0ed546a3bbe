"""Describes a position and its moves as rows of small numbers, for the expert and its training.

A card is described by what it does, a move by what it leaves behind, and suits by their role in
that, so that whatever is learned about one suit or one rule set holds for the others.
"""

from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

from zhopa.bots.columns import MOVE, POSITION, WATCHED
from zhopa.bots.memory import Memory, chance_of
from zhopa.bots.reserve import reserve
from zhopa.bots.runs import CardRoles, left_after_run, roles_in, suit_in_force
from zhopa.rules.cards import (
    ALL_CARDS,
    DECK,
    DRAW,
    OF_RANK,
    OF_SUIT,
    ORDER,
    PASS,
    SUITS,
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

COUNTED: tuple[Effect, ...] = ("debt", "cover", "skip", "order")  # in the columns' order
DEBT_STEPS = (1, 2, 3, 5, 8, 13)
_POINT_STEPS = (1, 3, 5, 7, 9, 11, 14, 17, 20, 24, 28, 33, 40, 50, 60)
_HIGH_POINT_STEPS = (72, 88, 110)
TEAM = 3  # after the tables of two, three, and four or more
# The kinds of move that the network knows. A plain card goes by its points.
_EFFECT_KINDS = {"debt": 1, "cover": 2, "order": 6, "skip": 8}
_PLAIN_KINDS = (5, 5, 5, 5, 7, 7, 0, 0, 3, 3, 4, 4)
_BEST_QUEEN_KIND = 9
_ACTION_KINDS = (10, 11, 12, *[13] * len(SUITS))  # from DRAW on
_STOCK_STEPS = (1, 3, 6, 10, 15, 21)
_LIMIT_STEPS = (75, 125, 175, 235)
_OWED_STEPS = (1, 3, 5, 10, 14)
_SHED_STEPS = (1, 5, 8, 10)
# These count from the limit.
_SCORE_STEPS = (-121, -100, -81, -61, -46, -39, -31, -25, -19, -14, -10, -6, -3)
_NEARING_STEPS = (-31, -16, -7)
_OVER_STEPS = (5, 12)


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
    """What can be said of a hand alone."""

    row: bytes  # the columns of HAND
    points: int
    codes: list[int]  # by suit
    suits: list[int]  # the longest first
    follows: CardSet  # the cards on which it can play without a queen
    sheds: set[int]  # what its cards are worth


@lru_cache(maxsize=1 << 13)
def shape_of(roles: CardRoles, hand: CardSet) -> Shape:
    rules = roles.rules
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
    sure, hopeful = roles.sure_links, roles.hopeful_links
    best = left_after_run(roles, hand, ALL_CARDS, hopeful)
    ways = lucky_ways = 0
    if best <= 0:
        ways = sum([left_after_run(roles, hand, suit | queens, sure) <= 0 for suit in OF_SUIT])
        lucky_ways = sum(
            [left_after_run(roles, hand, suit | queens, hopeful) <= 0 for suit in OF_SUIT]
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
        min((hand & roles.unanswerable).bit_count(), 2),
        min(blanks, 3),
        bisect(_HIGH_POINT_STEPS, points),
    )
    suits = sorted(SUITS, key=[-_SUIT_ORDER[code] for code in codes].__getitem__)
    return Shape(bytes(row), points, codes, suits, follows & ~queens, sheds)


@lru_cache(maxsize=256)
def _kinds(roles: CardRoles) -> bytes:
    """By move."""
    rules = roles.rules
    kinds = [_EFFECT_KINDS.get(rules.effect_of[c], _PLAIN_KINDS[rules.points_of[c]]) for c in DECK]
    kinds[rules.best_queen] = _BEST_QUEEN_KIND
    return bytes((*kinds, *_ACTION_KINDS))


@lru_cache(maxsize=256)
def _rules_row(roles: CardRoles) -> bytes:
    rules = roles.rules
    row = (
        rules.draw == "free",
        rules.draw == "until",
        rules.draw == "until" or rules.cover_until,
        not rules.order_lapses,
        not rules.stack,
        not rules.exact,
        not rules.halve,
        bisect(_LIMIT_STEPS, rules.limit),
        bisect((1, 4, 8, 12), rules.cards_that["debt"].bit_count()),
        bisect((2, 3, 4, 6), max(rules.debt_of)),
        min(len(rules.blanks), 3),
    )
    return bytes(row)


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
    rules, others, roles = view.rules, view.others, roles_in(view)
    rest = sorted(others[WATCHED - 1 :], key=view.counts.__getitem__)
    watched = others[: WATCHED - 1] + rest[:1]
    counted = [rules.cards_that[effect] for effect in COUNTED]
    unseen = memory.unseen(view.hand)
    guesses = [memory.guess(seat, unseen) for seat in watched]
    table = TEAM if view.mode == "team" else len(watched) - 1
    mine = view.standings[view.seat]
    row = [
        table,
        3 if view.legal[0] >= ORDER else 2 if view.debt else int(view.drawn),
        min(view.debt // 2, 4),
        0 if view.order is None else view.order_turns or 2,
        bisect(_STOCK_STEPS, view.stock),
        *_standing_row(rules, mine),
        *[min((unseen & cards).bit_count(), 4) for cards in counted],
        unseen >> rules.best_queen & 1,
        *_rules_row(roles),
        int(not view.pile),
        bisect(_OWED_STEPS, view.debt),
        bisect(DEBT_STEPS, _debt_in(rules, unseen) // 2),
        bisect((3, 4, 5, 7), rules.hand_points(unseen) // unseen.bit_count()),
        len(others) - len(watched),
        others.index(watched[-1]) + 1 - len(watched),
        min(view.counts[rest[1]], 4) if rest[1:] else 0,
    ]
    for seat, guess in zip(watched, guesses, strict=True):
        theirs = view.standings[seat]
        lead = (reserve(rules, theirs) - reserve(rules, mine) + 270) // 60
        row += (min(len(guess), 8), *_standing_row(rules, theirs), min(max(lead, 0), 8))
        row += [_bin(chance_of(cards, guess), 5) for cards in counted]
    ordered = [memory.ordered[seat] for seat in watched]
    moves = _describe_moves(view, roles, table, unseen, guesses, ordered)
    return bytes(row).ljust(len(POSITION), b"\0"), moves


def _bin(chance: float, size: int) -> int:
    """The first bin is kept for what cannot be."""
    return 1 + int(chance * (size - 1.001)) if chance else 0


def _debt_in(rules: Rules, cards: CardSet) -> int:
    return sum([rules.debt_of[card] for card in cards_in(cards & rules.cards_that["debt"])])


def _one_card_short(rules: Rules, total: int, sheds: set[int]) -> int:
    """Whether one card fewer would land on a score that is zeroed (2), or halved (1)."""
    if rules.exact and total - rules.limit in sheds:
        return 2
    return int(rules.halve and total - rules.halved_at in sheds)


def _house_kind(view: View, roles: CardRoles, move: Move, covered: bool) -> int:
    """Tells apart the moves whose meaning a house rule changes. Most are 0."""
    rules = view.rules
    if move in (DRAW, PASS):
        if rules.draw != "free":
            return 0
        return 1 + (move == PASS) + 2 * (view.hand.bit_count() == 1 + (move == PASS))
    effect = rules.effect_of[move] if move < DRAW else None
    if effect == "cover" and (rules.cover_until or rules.draw == "until"):
        return 5 + covered
    if effect == "debt" and 1 << move & roles.unanswerable:
        return 7 + (view.hand == 1 << move)
    if effect == "order" or move >= ORDER:
        return 0 if rules.order_lapses else 9 + (move >= ORDER)
    return 11 + covered if effect == "plain" and rules.draw == "until" else 0


def _describe_moves(
    view: View,
    roles: CardRoles,
    table: int,
    unseen: CardSet,
    guesses: list[list[CardSet]],
    ordered: list[int | None],
) -> list[bytes]:
    rules = view.rules
    kinds, queens = _kinds(roles), rules.cards_that["order"]
    specials = ~rules.cards_that["plain"] & ~queens
    sure, hopeful = roles.sure_links, roles.hopeful_links
    score = view.standings[view.seat].score
    in_force = suit_in_force(view)
    neighbour = guesses[0]
    neighbour_may_hold = 0
    for may_be in neighbour:
        neighbour_may_hold |= may_be

    rows = []
    for move in view.legal:
        if move < DRAW:
            hand, suit, top = view.hand ^ 1 << move, suit_of(move), move
        else:
            hand, top = view.hand, view.pile[-1]
            suit = move - ORDER if move >= ORDER else in_force
        effect = rules.effect_of[move] if move < DRAW else None
        shape = shape_of(roles, hand)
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
            _one_card_short(rules, total, shape.sheds),
            shape.codes[suit],
            shape.codes[best],
            shape.codes[second],
            shape.codes[third],
            min((hand & of_rank).bit_count(), 2),
            min(left_after_run(roles, hand, fits, sure) + 2, 7),
            min(left_after_run(roles, hand, fits, hopeful) + 2, 7),
            min((unseen & OF_SUIT[suit] & ~queens).bit_count(), 7),
            (unseen & of_rank).bit_count(),
            suit_code(rules, unseen & OF_SUIT[suit]) & 7,
            (unseen & shape.follows).bit_count() * 8 // ((unseen & ~queens).bit_count() or 1),
            1 + (likely & shape.follows).bit_count() * 5 // likely.bit_count() if likely else 0,
            _bin(chance_of(OF_SUIT[best] & ~queens, neighbour), 6),
            _bin(chance_of(fits & specials, neighbour), 6),
            threat,
            rules.debt_of[move] if move < DRAW else 0,
            bisect(_SHED_STEPS, rules.points_of[move]) if move < DRAW else 0,
            bisect((1, 2, 3, 5, 8), _debt_in(rules, likely)),
            min((hand & fits).bit_count(), 3),
            bisect((2, 3, 4, 6, 9), unseen.bit_count() // ((unseen & fits).bit_count() + 1)),
            _house_kind(view, roles, move, bool(hand & fits)),
        ]
        for chance, wish in zip(chances, ordered, strict=True):
            row += (_bin(chance, 10), 0 if wish is None else 1 + (wish == suit))
        head = bytes((table * 14 + kinds[move], suit != in_force))
        rows.append((head + shape.row + bytes(row)).ljust(len(MOVE), b"\0"))
    return rows
