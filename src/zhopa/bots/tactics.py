"""The hard level: each move scores the sum of its traits' weights. It remembers nothing."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from math import fsum
from pathlib import Path

from zhopa.bots.reserve import cost
from zhopa.bots.runs import OUT, OUT_ON_QUEEN, CardRoles, left_after_run, roles_in, suit_in_force
from zhopa.rules.cards import (
    DRAW,
    OF_RANK,
    OF_SUIT,
    ORDER,
    PASS,
    TAKE,
    CardSet,
    Move,
    card_set,
    cards_in,
    rank_of,
    suit_of,
)
from zhopa.rules.ruleset import Rules
from zhopa.rules.view import View

FILE = Path(__file__).with_name("tactics.json")
VERSION = 1
USUAL_DEBT = 2

Traits = Iterator[tuple[str, float]]

_ACTIONS = {DRAW: "draw", PASS: "pass", TAKE: "take"}
# The traits are stored under the names of the cards that they were tuned with.
_KINDS = {"plain": "plain", "debt": "seven", "cover": "eight", "order": "queen", "skip": "ace"}


def table_of(view: View) -> str:
    return "team" if view.mode == "team" else "duel" if len(view.others) == 1 else "crowd"


def traits(view: View, roles: CardRoles, move: Move) -> Traits:
    rules, others = view.rules, view.others
    queens = rules.cards_that["order"]
    rivals = others[::2] if view.mode == "team" else others
    danger = 1 / min(view.counts[seat] for seat in rivals)
    in_force = suit_in_force(view)
    hand, suit, top = view.hand, in_force, move if move < DRAW else view.pile[-1]
    if move < DRAW:
        hand, suit = hand ^ 1 << move, suit_of(move)
        kind = _KINDS[rules.effect_of[move]]
    elif move >= ORDER:
        suit, kind = move - ORDER, "order"
    else:
        kind = _ACTIONS[move]

    if kind != "order":
        yield kind, 1
        yield f"{kind} in danger", danger
    if kind in ("seven", "ace", "queen") and len(others) > 1:
        for step, seat in enumerate(others, 1):
            yield f"{kind} when seat +{step} is nearly out", 1 / view.counts[seat]
    if kind == "queen":
        yield "queen from a long hand", min(hand.bit_count(), 5) / 3
        yield "queen of spades", move == rules.best_queen
    else:
        yield from _suit_traits(rules, hand & OF_SUIT[suit] & ~queens, kind)
    if kind in ("plain", "order"):
        yield "changes the suit in danger", (suit != in_force) * danger
        yield (
            "cards of the suit in the pile",
            [*map(suit_of, view.pile)].count(suit) / 3,
        )
    if kind == "seven":
        yield "seven with another behind", bool(hand & rules.answers[move])
    if kind in ("draw", "pass"):
        yield "holds back a queen", bool(1 << view.legal[0] & queens)
        yield "waits with a short hand", hand.bit_count() <= 2
    if kind == "plain":
        yield "keeps the same rank", bool(hand & OF_RANK[rank_of(top)])
    lost = cost(rules, view.standings[view.seat], rules.hand_points(hand)) / 20
    yield "cost", lost
    yield "cost in danger", lost * danger
    if not hand & rules.cards_that["debt"]:
        yield "no seven to answer with", 1
    suits, ranks = _variety(hand & ~queens)
    yield "suits", suits
    yield "ranks", ranks
    yield "queens only", rules.only_queens(hand)
    yield from _run_traits(roles, hand, rules.fitting[top][suit], move)
    if not roles.standard:
        yield from house_traits(view, roles, move, kind, hand, suit)


def _variety(cards: CardSet) -> tuple[int, int]:
    """How many suits there are among the cards, and how many ranks."""
    held = cards_in(cards)
    return len(set(map(suit_of, held))), len(set(map(rank_of, held)))


def _suit_traits(rules: Rules, held: CardSet, kind: str) -> Traits:
    """`held` is what is left of the suit in force."""
    if held:
        yield f"{kind}, holding the suit", 1
        yield f"{kind}, holding more of the suit", min(held.bit_count() - 1, 2)
        yield f"{kind}, holding a special card of the suit", bool(held & ~rules.cards_that["plain"])


def _run_traits(roles: CardRoles, hand: CardSet, fits: CardSet, move: Move) -> Traits:
    rules, sure, hopeful = roles.rules, roles.sure_links, roles.hopeful_links
    if move < DRAW and 1 << move & hopeful and hand:
        if 1 << move & sure:
            left = left_after_run(roles, hand, fits, sure)
            yield "goes out", left <= OUT
            yield "goes out on a queen", left <= OUT_ON_QUEEN
        left = left_after_run(roles, hand, fits, hopeful)
        yield "goes out with luck", left <= OUT
        yield "cards in the run", hand.bit_count() - max(left, 0)
    elif hand:
        queens = rules.cards_that["order"]
        ways = [left_after_run(roles, hand, suit | queens, hopeful) for suit in OF_SUIT]
        yield "suits to go out from", sum(left <= OUT for left in ways) / 2
        yield "suits to go out from on a queen", sum(left <= OUT_ON_QUEEN for left in ways) / 2
        yield "goes out from this suit", left_after_run(roles, hand, fits, hopeful) <= OUT
    elif not 1 << move & rules.cards_that["cover"]:
        yield "goes out", 1
        yield "last card", 1


def best_move(weights: Mapping[str, float], view: View) -> Move:
    roles = roles_in(view)

    def worth(move: Move) -> float:
        # Not `sum`, which rounds differently from Python 3.12 on: a review is the same everywhere.
        return fsum([weights.get(name, 0) * amount for name, amount in traits(view, roles, move)])

    return max(view.legal, key=worth)


@cache
def tuned() -> dict[str, dict[str, float]]:
    """The weights for each kind of table."""
    stored = json.loads(FILE.read_text("utf-8"))
    if stored["version"] != VERSION:
        raise ValueError("these weights were tuned for other traits")
    return dict(stored["weights"])


def house_traits(
    view: View, roles: CardRoles, move: Move, kind: str, hand: CardSet, suit: int
) -> Traits:
    """The standard rules have none of these. `hand` and `suit` are as the move leaves them."""
    rules, queens = view.rules, view.rules.cards_that["order"]
    if not view.pile:
        yield f"{kind} as the lead", 1
    yield from _debt_traits(view, roles, move, hand)
    if rules.blanks:
        yield "blanks held", sum([not rules.points_of[card] for card in cards_in(hand)])
    if not rules.order_lapses and kind in ("queen", "order"):
        yield f"{kind}, when orders stand", 1 if kind == "queen" else _gone(view, suit)
    if rules.draw == "free" and kind in ("draw", "pass") and _playable(view) & ~queens:
        yield f"{kind} with a card to play", 1
    if rules.draw == "until" or rules.cover_until:
        yield "until: eights held", (hand & rules.cards_that["cover"]).bit_count()
        if kind == "eight":
            yield "until: eight with no cover", not hand & rules.fitting[move][None]
    if rules.draw == "until":
        yield f"until: {kind}", 1
        yield "until: suits", sum([bool(hand & ~queens & cards) for cards in OF_SUIT])
        if kind in ("plain", "order"):
            yield "until: cards of the suit in the pile", _gone(view, suit)
            yield "until: cards of the suit held", (hand & OF_SUIT[suit]).bit_count() / 3


def _debt_traits(view: View, roles: CardRoles, move: Move, hand: CardSet) -> Traits:
    debt_of, owing = view.rules.debt_of, view.rules.cards_that["debt"]
    if move == TAKE and (extra := debt_of[view.pile[-1]] - USUAL_DEBT):
        yield "take, for each card over two", extra / 2
    if move < DRAW and 1 << move & owing:
        if extra := debt_of[move] - USUAL_DEBT:
            yield "seven, for each card over two", extra / 2
            yield "seven in danger, for each card over two", extra / 2 / _next_count(view)
        if 1 << move & roles.unanswerable:
            yield "seven with no answer", 1
            yield "seven with no answer in danger", 1 / _next_count(view)
    if extra := sum([debt_of[card] - USUAL_DEBT for card in cards_in(hand & owing)]):
        yield "debt held, for each card over two", extra / 2
    if held := hand & roles.unanswerable:
        yield "sevens with no answer held", held.bit_count()
        yield "only sevens with no answer held", held == hand


def _next_count(view: View) -> int:
    return view.counts[view.after[view.seat]]


def _playable(view: View) -> CardSet:
    return card_set(move for move in view.legal if move < DRAW)


def _gone(view: View, suit: int) -> float:
    return (card_set(view.pile) & OF_SUIT[suit]).bit_count() / 3
