"""A round at one moment: all that is needed to play on from it."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from zhopa.rules.cards import Card, CardSet
from zhopa.rules.events import Event

Step = Literal["turn", "drawn", "order"]  # how far a turn has got


class Position(Struct, frozen=True):
    dealer: int
    turn: int
    hands: Sequence[CardSet]
    stock: Sequence[Card]  # front first
    pile: Sequence[Card]  # top last; empty while the dealer chooses the lead
    step: Step = "turn"
    must_play: bool = False  # the card was drawn into an empty hand, and may not be kept
    until: bool = False  # the turn draws until a card fits, even if `Rules.draw` would not
    debt: int = 0
    order: int | None = None
    order_turns: int = 0  # before it lapses; 0 if it never does
    events: Sequence[Event] = ()  # of the round so far
