"""How one screen gets another without importing it. `routes` does the importing."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, Protocol

from zhopa.ui.layer import Layer

if TYPE_CHECKING:
    from datetime import date

    from zhopa.client.destination import Destination
    from zhopa.records.record import Record
    from zhopa.rules.options import GameOptions
    from zhopa.rules.ruleset import Rules
    from zhopa.solo.session import Session

# The screens that need to be told nothing.
Place = Literal[
    "menu",
    "continue",
    "saves",
    "quick",
    "new",
    "friends",
    "lesson",
    "rules",
    "history",
    "statistics",
    "settings",
    "daily",
    "puzzles",
    "ladder",
]
Leaving = Literal["table", "quit"]


class Router(Protocol):
    """Each method makes a screen, for `App.open` or `App.replace`."""

    def screen(self, place: Place) -> Layer: ...

    def rules(self, options: GameOptions) -> Layer: ...

    def our_rules(self, options: GameOptions, done: Callable[[Rules, str], object]) -> Layer: ...

    def daily(self, day: date) -> Layer: ...

    def table(self, session: Session) -> Layer: ...

    def room(self, destination: Destination) -> Layer: ...

    def unsaved(self, leaving: Leaving, go_on: Callable[[], object] | None) -> Layer: ...

    def report(self, record: Record) -> Layer: ...

    def review(self, record: Record, seat: int, only_round: int | None) -> Layer: ...

    def replay(
        self,
        record: Record,
        round_index: int,
        move_index: int = 0,
        note: str = "",
        seat: int | None = None,
    ) -> Layer: ...
