"""What everyone at the table sees happen."""

from typing import Literal

from msgspec import Struct

EventKind = Literal[
    "deal",  # the seat has dealt
    "open",  # the dealer's last card (value) is turned up, unless the lead is chosen
    "play",  # a card (value) is laid
    "order",  # a suit (value) is ordered
    "lapse",  # the seat's pass has ended the order
    "draw",  # the seat has drawn one card or, if there was none, no card (value)
    "pass",
    "debt",  # the seat now faces a debt of so many cards (value)
    "take",  # the seat has taken so many cards (value) for a debt
    "skip",  # the seat loses its turn to an ace
    "again",  # the seat moves again after its cover card
    "shuffle",  # so many cards (value) of the pile have become the stock
    "win",  # the seat has gone out
    "void",  # the round has gone on too long
]


class Event(Struct, frozen=True, gc=False):
    kind: EventKind
    seat: int
    value: int = 0
