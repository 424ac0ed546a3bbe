"""Each date's cards. Nothing here may ever change, or friends would compare different deals.

So it uses a hash, the standard rules and a way of playing of its own: no `random`, and no bot.
"""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from zhopa.rules.cards import DECK, DRAW, OF_SUIT, ORDER, QUEENS, SUITS, Card, Move
from zhopa.rules.round import Round
from zhopa.rules.ruleset import STANDARD

ROUNDS = 5
PLAYER, RIVAL = 0, 1

TRIALS = 12  # of a deck against each of two rivals
FEWEST_DECISIONS = 2  # in any trial
USUAL_DECISIONS = 4  # on average
LEAST_SPREAD = 20  # points between the best trial and the worst
MOST_MOVES = 60  # on average, so that a day takes minutes


class Deal(NamedTuple):
    dealer: int
    deck: tuple[Card, ...]  # front first


class _Dice:
    """Reads a hash as one long number, a digit at a time."""

    def __init__(self, day: date, *purpose: str | int) -> None:
        key = " ".join(map(str, ("zhopa", day.isoformat(), *purpose)))
        self._number = int.from_bytes(sha256(key.encode()).digest(), "big")

    def roll(self, sides: int) -> int:
        self._number, digit = divmod(self._number, sides)
        return digit

    def deck(self) -> tuple[Card, ...]:
        left = list(DECK)
        return tuple(left.pop(self.roll(len(left))) for _ in DECK)


@lru_cache(maxsize=16)
def deals_of(day: date) -> tuple[Deal, ...]:
    """For each round, the first of its candidates in which the player's choices matter."""
    deals = []
    for index in range(ROUNDS):
        candidates = (candidate(day, index, attempt) for attempt in count())
        deals.append(next(one for one in candidates if _choices_matter(day, index, one)))
    return tuple(deals)


def candidate(day: date, index: int, attempt: int) -> Deal:
    dealer = (_Dice(day, "dealer").roll(2) + index) % 2
    return Deal(dealer, _Dice(day, "deck", index, attempt).deck())


def reshuffled(day: date, index: int, number: int, cards: Sequence[Card]) -> list[Card]:
    """The new stock at a round's shuffle of that number. The pile's own order plays no part."""
    return [card for card in _Dice(day, "shuffle", index, number).deck() if card in cards]


def dealt(day: date, index: int, deal: Deal) -> Round:
    def shuffle(cards: list[Card]) -> list[Card]:
        return reshuffled(day, index, len(now.shuffles), cards)

    now = Round(STANDARD, (RIVAL, PLAYER), deal.dealer, shuffle)
    return now.deal(deal.deck)


def score_of(ended: Round) -> int:
    """The rival's points less the player's."""
    if ended.winner is None:
        return 0
    won = STANDARD.hand_points(ended.hands[1 - ended.winner])
    won -= STANDARD.finish_bonus(ended.pile[-1])
    return won if ended.winner == PLAYER else -won


def choices(now: Round) -> list[Move]:
    """The moves worth a thought: the cards that fit, or the suits in hand. There is always one."""
    assert now.turn is not None
    if ORDER in now.legal:
        plain = now.hands[now.turn] & ~QUEENS
        return [ORDER + suit for suit in SUITS if plain & OF_SUIT[suit]] or [ORDER]
    return sorted(move for move in now.legal if move < DRAW) or [min(now.legal)]


def _steady_move(now: Round, moves: list[Move]) -> Move:
    """The dearest card with queens last, or the longest suit."""
    if moves[0] >= ORDER:
        hand = now.hands[RIVAL] & ~QUEENS
        return max(moves, key=lambda move: (hand & OF_SUIT[move - ORDER]).bit_count())
    return max(moves, key=lambda card: 0 if QUEENS >> card & 1 else STANDARD.hand_points(1 << card))


def _trial(now: Round, dice: _Dice, steady_rival: bool) -> int:
    """Plays the round out, and returns how many decisions the player had."""
    decisions = 0
    while now.turn is not None:
        moves = choices(now)
        decisions += now.turn == PLAYER and len(moves) > 1
        steady = steady_rival and now.turn == RIVAL and len(moves) > 1
        now.play(_steady_move(now, moves) if steady else moves[dice.roll(len(moves))])
    return decisions


def _choices_matter(day: date, index: int, deal: Deal) -> bool:
    """The player has decisions whatever the rival does, and they win or lose a steady one."""
    scores, decisions, moves = [], 0, 0
    for trial in range(2 * TRIALS):
        now, steady = dealt(day, index, deal), trial < TRIALS
        made = _trial(now, _Dice(day, "trial", index, trial), steady)
        if made < FEWEST_DECISIONS:
            return False
        decisions, moves = decisions + made, moves + len(now.moves)
        if steady:
            scores.append(score_of(now))
    return (
        min(scores) < 0 < max(scores)
        and max(scores) - min(scores) >= LEAST_SPREAD
        and decisions >= 2 * TRIALS * USUAL_DECISIONS
        and moves <= 2 * TRIALS * MOST_MOVES
    )
