"""The hard level: each move scores the sum of its traits' weights. It remembers nothing."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from zhopa.bots.chains import (
    OUT,
    OUT_ON_QUEEN,
    hopeful_links,
    left_after_run,
    sure_links,
)
from zhopa.bots.features import others_of
from zhopa.bots.stakes import cost
from zhopa.rules.cards import (
    ACE,
    ACES,
    DRAW,
    EIGHT,
    EIGHTS,
    OF_RANK,
    OF_SUIT,
    ORDER,
    PASS,
    QUEEN,
    QUEEN_OF_SPADES,
    QUEENS,
    SEVEN,
    SEVENS,
    TAKE,
    CardSet,
    Move,
    cards_in,
    rank_of,
    suit_of,
)
from zhopa.rules.ruleset import STANDARD
from zhopa.rules.view import View

FILE = Path(__file__).with_name("tactics.json")
VERSION = 1

Traits = Iterator[tuple[str, float]]
_ACTIONS = {DRAW: "draw", PASS: "pass", TAKE: "take"}
_SPECIALS = {SEVEN: "seven", EIGHT: "eight", QUEEN: "queen", ACE: "ace"}


def table_of(view: View) -> str:
    return "team" if view.mode == "team" else "duel" if len(others_of(view)) == 1 else "crowd"


def traits(view: View, move: Move) -> Traits:
    others = others_of(view)
    rivals = others[::2] if view.mode == "team" else others
    danger = 1 / min(view.counts[seat] for seat in rivals)
    in_force = suit_of(view.top) if view.order is None else view.order
    hand, suit, rank = view.hand, in_force, rank_of(view.top)
    if move < DRAW:
        hand, suit, rank = hand ^ 1 << move, suit_of(move), rank_of(move)
        kind = _SPECIALS.get(rank, "plain")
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
        yield "queen of spades", move == QUEEN_OF_SPADES
    else:
        yield from _suit_traits(hand & OF_SUIT[suit] & ~QUEENS, kind)
    if kind in ("plain", "order"):
        yield "changes the suit in danger", (suit != in_force) * danger
        yield (
            "cards of the suit in the pile",
            sum([suit_of(card) == suit for card in view.pile]) / 3,
        )
    if kind == "seven":
        yield "seven with another behind", bool(hand & SEVENS)
    if kind in ("draw", "pass"):
        yield "holds back a queen", view.legal[0] < DRAW and rank_of(view.legal[0]) == QUEEN
        yield "waits with a short hand", hand.bit_count() <= 2
    if kind == "plain":
        yield "keeps the same rank", bool(hand & OF_RANK[rank])
    lost = cost(view.standings[view.seat], STANDARD.hand_points(hand)) / 20
    yield "cost", lost
    yield "cost in danger", lost * danger
    if not hand & SEVENS:
        yield "no seven to answer with", 1
    yield "suits", sum(bool(hand & cards & ~QUEENS) for cards in OF_SUIT)
    yield "ranks", len({rank_of(card) for card in cards_in(hand & ~QUEENS)})
    yield "queens only", bool(hand) and not hand & ~QUEENS
    yield from _run_traits(hand, OF_SUIT[suit] | OF_RANK[rank] | QUEENS, move, len(others) + 1)


def _suit_traits(held: CardSet, kind: str) -> Traits:
    """`held` is what is left of the suit in force."""
    if held:
        yield f"{kind}, holding the suit", 1
        yield f"{kind}, holding more of the suit", min(held.bit_count() - 1, 2)
        yield f"{kind}, holding a special card of the suit", bool(held & (SEVENS | EIGHTS | ACES))


def _run_traits(hand: CardSet, fits: CardSet, move: Move, players: int) -> Traits:
    sure, hopeful = sure_links(players), hopeful_links(players)
    if move < DRAW and 1 << move & hopeful and hand:
        if 1 << move & sure:
            left = left_after_run(hand, fits, sure)
            yield "goes out", left <= OUT
            yield "goes out on a queen", left <= OUT_ON_QUEEN
        left = left_after_run(hand, fits, hopeful)
        yield "goes out with luck", left <= OUT
        yield "cards in the run", hand.bit_count() - max(left, 0)
    elif hand:
        ways = [left_after_run(hand, suit | QUEENS, hopeful) for suit in OF_SUIT]
        yield "suits to go out from", sum(left <= OUT for left in ways) / 2
        yield "suits to go out from on a queen", sum(left <= OUT_ON_QUEEN for left in ways) / 2
        yield "goes out from this suit", left_after_run(hand, fits, hopeful) <= OUT
    elif not 1 << move & EIGHTS:
        yield "goes out", 1
        yield "last card", 1


def best_move(weights: Mapping[str, float], view: View) -> Move:
    def worth(move: Move) -> float:
        return sum([weights.get(name, 0) * amount for name, amount in traits(view, move)])

    return max(view.legal, key=worth)


@cache
def tuned() -> dict[str, dict[str, float]]:
    """The weights for each kind of table."""
    stored = json.loads(FILE.read_text("utf-8"))
    if stored["version"] != VERSION:
        raise ValueError("these weights were tuned for other traits")
    return dict(stored["weights"])
