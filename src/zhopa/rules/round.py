"""One round, from the deal until somebody has no cards."""

from bisect import bisect
from collections.abc import Callable, Sequence
from functools import lru_cache

from zhopa.rules.cards import (
    ACE,
    DECK,
    DRAW,
    EIGHT,
    EIGHTS,
    OF_RANK,
    OF_SUIT,
    ORDER,
    ORDERS,
    PASS,
    QUEEN,
    QUEENS,
    SEVEN,
    SEVENS,
    SUITS,
    TAKE,
    Card,
    CardSet,
    Move,
    card_set,
    cards_in,
    rank_of,
    suit_of,
)
from zhopa.rules.events import Event

HAND_SIZE = 4
ORDER_TURNS = 2
MOVE_LIMIT = 1000

Shuffle = Callable[[list[Card]], Sequence[Card]]
"""Puts the cards from under the top of the pile in their new order, front first."""


class IllegalMove(ValueError):
    pass


def fitting(top: Card, order: int | None) -> CardSet:
    """The cards that may go on `top` when there is no debt."""
    return QUEENS | OF_RANK[rank_of(top)] | OF_SUIT[suit_of(top) if order is None else order]


# Worked out beforehand, because a move would spend most of its time on them.
_FITTING = [{order: fitting(top, order) for order in (None, *SUITS)} for top in DECK]
_RANK_OF = [rank_of(card) for card in DECK]


@lru_cache(maxsize=4096)
def _before_a_draw(fits: CardSet) -> list[Move]:
    only_queens = not fits & ~QUEENS  # only a queen may be held back
    return [*cards_in(fits), DRAW] if only_queens else cards_in(fits)


def next_seats(seats: int, playing: Sequence[int]) -> list[int]:
    """For each seat, the next one clockwise that is still playing (given in rising order)."""
    return [playing[bisect(playing, seat) % len(playing)] for seat in range(seats)]


class Round:
    """`after` is from `next_seats`, and `deck` is front first."""

    __slots__ = (
        "after",
        "dealer",
        "debt",
        "deck",
        "drawn",
        "events",
        "hands",
        "legal",
        "moves",
        "order",
        "order_turns",
        "pile",
        "shuffle",
        "shuffles",
        "stock",
        "turn",
        "winner",
    )

    def __init__(
        self, after: Sequence[int], dealer: int, deck: Sequence[Card], shuffle: Shuffle
    ) -> None:
        self.after = after
        self.dealer = dealer
        self.shuffle = shuffle
        self.deck = bytes(deck)
        self.moves = bytearray()
        self.shuffles: list[bytes] = []
        self.events = [Event("deal", dealer)]

        self.hands: list[CardSet] = [0] * len(after)
        self.stock = list(reversed(deck))  # the front is last, where it is cheap to draw
        self.pile: list[Card] = []
        self.debt = 0
        self.order: int | None = None
        self.order_turns = 0
        self.drawn = False
        self.turn: int | None = None
        self.legal: list[Move] = []
        self.winner: int | None = None

        seat = dealer
        for _ in range(HAND_SIZE * len(set(after)) - 1):
            seat = after[seat]
            self.hands[seat] |= 1 << self.stock.pop()
        turned_up = self.stock.pop()
        self.events.append(Event("open", dealer, turned_up))
        self._lay(dealer, turned_up)

    def play(self, move: Move) -> None:
        seat = self.turn
        if seat is None or move not in self.legal:
            raise IllegalMove(move)
        if move < DRAW:
            self.hands[seat] ^= 1 << move
            self.events.append(Event("play", seat, move))
            self._lay(seat, move)
        elif move == DRAW:
            self._draw(seat)
        elif move == PASS:
            self._pass(seat)
        elif move == TAKE:
            self._take_debt(seat)
            self._start_turn(self.after[seat])
        else:
            self.order, self.order_turns = move - ORDER, ORDER_TURNS
            self.events.append(Event("order", seat, self.order))
            self._start_turn(self.after[seat])

        self.moves.append(move)
        if len(self.moves) == MOVE_LIMIT and self.turn is not None:
            self._end(Event("void", seat))

    def _start_turn(self, seat: int) -> None:
        self.turn = seat
        self.drawn = False
        if self.debt:
            self.legal = [*cards_in(self.hands[seat] & SEVENS), TAKE]
        else:
            fits = self.hands[seat] & _FITTING[self.pile[-1]][self.order]
            self.legal = _before_a_draw(fits).copy()

    def _lay(self, seat: int, card: Card) -> None:
        self.pile.append(card)
        self.order, self.order_turns = None, 0
        rank, neighbour = _RANK_OF[card], self.after[seat]
        if rank == SEVEN:
            self.debt += 2
            self.events.append(Event("debt", neighbour, self.debt))

        if rank == EIGHT:  # before going out, because nobody goes out on an eight
            self.events.append(Event("again", seat))
            self._start_turn(seat)
        elif not self.hands[seat]:
            if self.debt:
                self._take_debt(neighbour)
            self.winner = seat
            self._end(Event("win", seat))
        elif rank == QUEEN:
            self.turn, self.legal = seat, ORDERS.copy()
        elif rank == ACE:
            self.events.append(Event("skip", neighbour))
            self._start_turn(self.after[neighbour])
        else:
            self._start_turn(neighbour)

    def _draw(self, seat: int) -> None:
        # After a last eight the new card must be played, unless that could go on for ever.
        must_play = not self.hands[seat] and card_set(self.stock + self.pile) & ~EIGHTS
        count = self._give(seat, 1)
        self.events.append(Event("draw", seat, count))
        self.drawn = True
        self.legal = cards_in(self.hands[seat] & _FITTING[self.pile[-1]][self.order])
        if not (must_play and self.legal):
            self.legal.append(PASS)

    def _pass(self, seat: int) -> None:
        self.events.append(Event("pass", seat))
        if self.order is not None:
            self.order_turns -= 1
            if not self.order_turns:
                self.order = None
                self.events.append(Event("lapse", seat))
        self._start_turn(self.after[seat])

    def _take_debt(self, seat: int) -> None:
        count = self._give(seat, self.debt)
        self.events.append(Event("take", seat, count))
        self.debt = 0

    def _give(self, seat: int, wanted: int) -> int:
        """Moves cards from the stock to a hand, and returns how many there were to give."""
        for given in range(wanted):
            if not self.stock:
                if len(self.pile) == 1:
                    return given
                self._restock(seat)
            self.hands[seat] |= 1 << self.stock.pop()
        return wanted

    def _restock(self, seat: int) -> None:
        shuffled = bytes(self.shuffle(self.pile[:-1]))
        self.shuffles.append(shuffled)
        self.stock = list(reversed(shuffled))
        del self.pile[:-1]
        self.events.append(Event("shuffle", seat, len(shuffled)))

    def _end(self, event: Event) -> None:
        self.events.append(event)
        self.turn, self.legal = None, []
