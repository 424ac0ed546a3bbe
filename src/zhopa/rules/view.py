"""What one seat may know."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from zhopa.rules.cards import ORDER, PASS, Card, CardSet, Move
from zhopa.rules.events import Event
from zhopa.rules.game import Game
from zhopa.rules.options import Mode
from zhopa.rules.position import Position
from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import Standing


class View(Struct, frozen=True):
    rules: Rules
    mode: Mode
    seat: int
    hand: CardSet
    legal: tuple[Move, ...]  # empty unless it is this seat's turn
    turn: int | None
    dealer: int
    after: Sequence[int]  # for each seat, the next one that is playing
    counts: tuple[int, ...]
    stock: int
    pile: tuple[Card, ...]
    debt: int
    order: int | None
    order_turns: int
    drawn: bool
    until: bool  # this turn draws until a card fits
    standings: tuple[Standing, ...]
    events: tuple[Event, ...]  # of this round

    @property
    def top(self) -> Card | None:
        """None while the dealer chooses the lead."""
        return self.pile[-1] if self.pile else None

    @property
    def others(self) -> list[int]:
        """The other seats that are playing, clockwise."""
        seats, seat = [], self.after[self.seat]
        while seat != self.seat:
            seats.append(seat)
            seat = self.after[seat]
        return seats

    def filled_in(self, hands: Sequence[CardSet], stock: Sequence[Card]) -> Position:
        """The position if the hidden cards lie so. For the seat whose turn it is."""
        return Position(
            self.dealer,
            self.seat,
            hands,
            stock,
            self.pile,
            step="order" if ORDER in self.legal else "drawn" if self.drawn else "turn",
            must_play=self.drawn and PASS not in self.legal,
            until=self.until,
            debt=self.debt,
            order=self.order,
            order_turns=self.order_turns,
            events=self.events,
        )


def view_of(game: Game, seat: int) -> View:
    """Built from what is known, never by removing what is not."""
    now = game.round
    return View(
        rules=game.rules,
        mode=game.mode,
        seat=seat,
        hand=now.hands[seat],
        legal=tuple(now.legal) if now.turn == seat else (),
        turn=now.turn,
        dealer=now.dealer,
        after=now.after,
        counts=tuple([hand.bit_count() for hand in now.hands]),
        stock=len(now.stock),
        pile=tuple(now.pile),
        debt=now.debt,
        order=now.order,
        order_turns=now.order_turns,
        drawn=now.drawn,
        until=now.until,
        standings=tuple(game.standings),
        events=tuple(now.events),
    )


def unscored(view: View) -> View:
    """At 0:0 no limit is in sight, and no round's play depends on how the earlier ones went."""
    return replace(view, standings=(Standing(),) * len(view.standings))
