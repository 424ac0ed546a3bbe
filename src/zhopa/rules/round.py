"""One round, from the deal until somebody has no cards."""

from bisect import bisect
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Self

from zhopa.rules.cards import (
    DECK,
    DRAW,
    ORDER,
    ORDERS,
    PASS,
    QUEENS,
    TAKE,
    Card,
    CardSet,
    Move,
    card_set,
    cards_in,
    longest_suit,
)
from zhopa.rules.events import Event
from zhopa.rules.position import Position, Step
from zhopa.rules.ruleset import MOST_SEATS, MOVE_LIMIT, ORDER_TURNS, Rules

Shuffle = Callable[[list[Card]], Sequence[Card]]
"""Puts the cards from under the top of the pile in their new order, front first."""

# By seat: the commonest events, which are quicker to look up than to make.
_PLAYED = [[Event("play", seat, card) for card in DECK] for seat in range(MOST_SEATS)]
_DREW = [Event("draw", seat, 1) for seat in range(MOST_SEATS)]
_PASSED = [Event("pass", seat) for seat in range(MOST_SEATS)]


class IllegalMove(ValueError):
    pass


@lru_cache(maxsize=4096)
def _before_a_draw(fits: CardSet) -> list[Move]:
    return cards_in(fits) if fits & ~QUEENS else [*cards_in(fits), DRAW]


@lru_cache(maxsize=4096)
def _cards_or(cards: CardSet, move: Move) -> list[Move]:
    return [*cards_in(cards), move]


def next_seats(seats: int, playing: Sequence[int]) -> list[int]:
    """For each seat, the next one clockwise that is still playing (given in rising order)."""
    if len(playing) == seats:
        return [*range(1, seats), 0]
    return [playing[bisect(playing, seat) % len(playing)] for seat in range(seats)]


class Round:
    """It starts with `deal` or `resume`. `after` is from `next_seats`."""

    __slots__ = (
        "_draw_rule",
        "_effect_of",
        "_fitting",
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
        "rules",
        "shuffle",
        "shuffles",
        "stock",
        "turn",
        "until",
        "winner",
    )

    def __init__(self, rules: Rules, after: Sequence[int], dealer: int, shuffle: Shuffle) -> None:
        self.rules = rules
        self.after = after
        self.dealer = dealer
        self.shuffle = shuffle
        self.deck = b""
        self.moves = bytearray()
        self.shuffles: list[bytes] = []
        self.events: list[Event] = []
        # The rules' tables, one step nearer, for speed.
        self._fitting, self._effect_of = rules.fitting, rules.effect_of
        self._draw_rule = rules.draw

        self.hands: list[CardSet] = [0] * len(after)
        self.stock: list[Card] = []  # the front is last, where it is cheap to draw
        self.pile: list[Card] = []
        self.debt = 0
        self.order: int | None = None
        self.order_turns = 0  # before it lapses; always 0 where orders don't
        self.drawn = False
        self.until = False  # this turn draws until a card fits
        self.turn: int | None = None
        self.legal: list[Move] = []
        self.winner: int | None = None

    def deal(self, deck: Sequence[Card]) -> Self:
        """`deck` is front first."""
        self.deck, self.stock = bytes(deck), list(reversed(deck))
        seat, after, hands, stock = self.dealer, self.after, self.hands, self.stock
        for _ in range(self.rules.hand * len(set(after)) - 1):
            seat = after[seat]
            hands[seat] |= 1 << stock.pop()
        last = stock.pop()
        self.events.append(Event("deal", self.dealer))
        if self.rules.lead == "turned":
            self.events.append(Event("open", self.dealer, last))
            self._lay(self.dealer, last)
        else:
            hands[self.dealer] |= 1 << last
            self._await_lead()
        return self

    def resume(self, position: Position) -> Self:
        """Such a round has no deck, and so cannot be recorded."""
        self.hands, self.stock = list(position.hands), list(reversed(position.stock))
        self.pile, self.events = list(position.pile), list(position.events)
        self.debt, self.order, self.order_turns = (
            position.debt,
            position.order,
            position.order_turns,
        )
        if not self.pile:
            self._await_lead()
        elif position.step == "order":
            self._await_order(position.turn)
        else:
            self._start_turn(position.turn)
            if position.until:
                self._draw_until(position.turn)
            if position.step == "drawn":
                self._after_a_draw(position.turn, position.must_play)
        return self

    @property
    def top(self) -> Card | None:
        """None until a dealer who chooses the lead has played it."""
        return self.pile[-1] if self.pile else None

    @property
    def step(self) -> Step:
        return "order" if ORDER in self.legal else "drawn" if self.drawn else "turn"

    def clock_move(self) -> Move:
        """What is played for a seat whose time has run out: a card whenever it can be."""
        assert self.turn is not None
        if self.step == "order":
            return ORDER + longest_suit(self.hands[self.turn])
        cards = [move for move in self.legal if move < DRAW]
        return self.rules.dearest(cards) if cards else self.legal[0]

    def play(self, move: Move) -> None:
        seat = self.turn
        if seat is None or move not in self.legal:
            raise IllegalMove(move)
        if move < DRAW:
            self.hands[seat] ^= 1 << move
            self.events.append(_PLAYED[seat][move])
            self._lay(seat, move)
        elif move == DRAW:
            self._draw(seat)
        elif move == PASS:
            self._pass(seat)
        elif move == TAKE:
            self._take_debt(seat)
            self._start_turn(self.after[seat])
        else:
            self.order = move - ORDER
            self.order_turns = ORDER_TURNS if self.rules.order_lapses else 0
            self.events.append(Event("order", seat, self.order))
            self._start_turn(self.after[seat])

        self.moves.append(move)
        if len(self.moves) == MOVE_LIMIT and self.turn is not None:
            self._end(Event("void", seat))

    def _await_lead(self) -> None:
        self.turn, self.legal = self.dealer, cards_in(self.hands[self.dealer])

    def _await_order(self, seat: int) -> None:
        self.turn, self.legal = seat, ORDERS.copy()
        self.drawn = self.until = False

    def _start_turn(self, seat: int) -> None:
        self.turn = seat
        self.drawn = self.until = False
        hand, top = self.hands[seat], self.pile[-1]
        if self.debt:
            self.legal = _cards_or(hand & self.rules.answers[top], TAKE).copy()
        elif self._draw_rule == "one":
            self.legal = _before_a_draw(hand & self._fitting[top][self.order]).copy()
        elif self._draw_rule == "free":
            self.legal = _cards_or(hand & self._fitting[top][self.order], DRAW).copy()
        else:
            self._draw_until(seat)

    def _draw_until(self, seat: int) -> None:
        """Leaves one kind of move: a card that fits, or else a draw, or else a pass."""
        self.until = True
        fits = self.hands[seat] & self._fitting[self.pile[-1]][self.order]
        self.legal = cards_in(fits) or [DRAW if self.stock or len(self.pile) > 1 else PASS]

    def _lay(self, seat: int, card: Card) -> None:
        self.pile.append(card)
        self.order, self.order_turns = None, 0
        effect, neighbour = self._effect_of[card], self.after[seat]
        if effect == "plain" and self.hands[seat]:
            self._start_turn(neighbour)
            return
        if effect == "debt":
            self.debt += self.rules.debt_of[card]
            self.events.append(Event("debt", neighbour, self.debt))

        if effect == "cover":  # before going out, because nobody goes out on such a card
            self.events.append(Event("again", seat))
            self._start_turn(seat)
            if self.rules.cover_until:
                self._draw_until(seat)
        elif not self.hands[seat]:
            if self.debt:
                self._take_debt(neighbour)
            self.winner = seat
            self._end(Event("win", seat))
        elif effect == "order":
            self._await_order(seat)
        elif effect == "skip":
            self.events.append(Event("skip", neighbour))
            self._start_turn(self.after[neighbour])
        else:
            self._start_turn(neighbour)

    def _draw(self, seat: int) -> None:
        # After a last cover card the new card must be played, unless that could go on for ever.
        must_play = not self.hands[seat] and bool(
            card_set(self.stock + self.pile) & ~self.rules.cards_that["cover"]
        )
        if self.stock:  # nearly always, and then there is no need for the slower `_give`
            self.hands[seat] |= 1 << self.stock.pop()
            self.events.append(_DREW[seat])
        else:
            self.events.append(Event("draw", seat, self._give(seat, 1)))
        self._after_a_draw(seat, must_play)

    def _after_a_draw(self, seat: int, must_play: bool) -> None:
        self.drawn = True
        if self.until:
            self._draw_until(seat)
            return
        fits = self.hands[seat] & self._fitting[self.pile[-1]][self.order]
        self.legal = cards_in(fits) if must_play and fits else _cards_or(fits, PASS).copy()

    def _pass(self, seat: int) -> None:
        self.events.append(_PASSED[seat])
        if self.order_turns:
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
