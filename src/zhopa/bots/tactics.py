"""The hard level: each move scores the sum of its traits' weights. It remembers nothing."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from zhopa.bots.chains import OUT, OUT_ON_QUEEN, left_after_run
from zhopa.bots.house_traits import Traits, house_traits
from zhopa.bots.powers import Powers, powers_in, suit_in_force
from zhopa.bots.stakes import cost
from zhopa.rules.cards import (
    DRAW,
    OF_RANK,
    OF_SUIT,
    ORDER,
    PASS,
    TAKE,
    CardSet,
    Move,
    cards_in,
    rank_of,
    suit_of,
)
from zhopa.rules.ruleset import Rules
from zhopa.rules.view import View

FILE = Path(__file__).with_name("tactics.json")
VERSION = 1

_ACTIONS = {DRAW: "draw", PASS: "pass", TAKE: "take"}
# The traits are stored under the names of the cards that they were tuned with.
_KINDS = {"plain": "plain", "debt": "seven", "cover": "eight", "order": "queen", "skip": "ace"}


def table_of(view: View) -> str:
    return "team" if view.mode == "team" else "duel" if len(view.others) == 1 else "crowd"


def traits(view: View, powers: Powers, move: Move) -> Traits:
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
    yield from _run_traits(powers, hand, rules.fitting[top][suit], move)
    if not powers.standard:
        yield from house_traits(view, powers, move, kind, hand, suit)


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


def _run_traits(powers: Powers, hand: CardSet, fits: CardSet, move: Move) -> Traits:
    rules, sure, hopeful = powers.rules, powers.sure_links, powers.hopeful_links
    if move < DRAW and 1 << move & hopeful and hand:
        if 1 << move & sure:
            left = left_after_run(powers, hand, fits, sure)
            yield "goes out", left <= OUT
            yield "goes out on a queen", left <= OUT_ON_QUEEN
        left = left_after_run(powers, hand, fits, hopeful)
        yield "goes out with luck", left <= OUT
        yield "cards in the run", hand.bit_count() - max(left, 0)
    elif hand:
        queens = rules.cards_that["order"]
        ways = [left_after_run(powers, hand, suit | queens, hopeful) for suit in OF_SUIT]
        yield "suits to go out from", sum(left <= OUT for left in ways) / 2
        yield "suits to go out from on a queen", sum(left <= OUT_ON_QUEEN for left in ways) / 2
        yield "goes out from this suit", left_after_run(powers, hand, fits, hopeful) <= OUT
    elif not 1 << move & rules.cards_that["cover"]:
        yield "goes out", 1
        yield "last card", 1


def best_move(weights: Mapping[str, float], view: View) -> Move:
    powers = powers_in(view)

    def worth(move: Move) -> float:
        return sum([weights.get(name, 0) * amount for name, amount in traits(view, powers, move)])

    return max(view.legal, key=worth)


@cache
def tuned() -> dict[str, dict[str, float]]:
    """The weights for each kind of table."""
    stored = json.loads(FILE.read_text("utf-8"))
    if stored["version"] != VERSION:
        raise ValueError("these weights were tuned for other traits")
    return dict(stored["weights"])
