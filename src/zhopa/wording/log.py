"""What has happened at the table, a line for each move."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from zhopa.protocol.notices import State, WireEvent
from zhopa.rules.cards import CARDS, SUIT_NAMES
from zhopa.text.cards import SUIT_SIGNS, card_text
from zhopa.text.phrase import Phrase

KEPT = 300
_OF_A_SEAT = ("open", "play", "order", "draw", "pass", "take", "skip", "again", "win")
_OF_THE_TABLE = ("deal", "shuffle", "lapse", "void", "timeout", "stop")
_MOVES = ("play", "order", "draw", "pass", "take")


class LogEntry(NamedTuple):
    round: int
    event: WireEvent
    by_clock: bool = False

    @property
    def by(self) -> str | None:
        """Who made the move in the player's place."""
        return "clock" if self.by_clock and self.event.kind in _MOVES else self.event.by

    def named(self, own: bool) -> int | None:
        """Whose name goes before the words. None if they are a whole sentence."""
        return None if self.event.kind in _OF_THE_TABLE or (own and self.by) else self.event.seat

    def words(self, own: bool) -> Phrase:
        event, by = self.event, self.by
        several = event.kind == "draw" and (event.count or 0) > 1
        move = Phrase(
            "log-draws" if several else f"log-{event.kind}",
            who="you" if own and not by else "other",
            card=card_text(CARDS[event.card]) if event.card else "",
            sign=SUIT_SIGNS[SUIT_NAMES.index(event.suit or "S")],
            count=event.count or 0,
            round=self.round,
        )
        if own and by:
            return Phrase("log-for-you", by=by, move=move)
        return Phrase("log-by-bot", move=move) if by == "bot" else move


def played_for(state: State) -> Phrase | None:
    """To be shown until the player moves, or has seen it."""
    return Phrase("log-played-for", by=state.played_for) if state.played_for else None


class Log:
    """`version` rises whenever `entries` change."""

    def __init__(self) -> None:
        self.entries: list[LogEntry] = []
        self.version = 0
        self._timed_out = False  # the next move is the clock's

    def repeats(self, event: WireEvent) -> bool:
        """The clock may need three moves to finish a turn, but time ran out only once."""
        if event.kind != "timeout" or not self.entries:
            return False
        return self.entries[-1].by_clock and self.entries[-1].event.seat == event.seat

    def folds(self, event: WireEvent) -> bool:
        """A run of draws is one line, which each new draw replaces."""
        if event.kind != "draw" or not event.count or not self.entries:
            return False
        last = self.entries[-1].event
        return (last.kind, last.seat, last.by) == ("draw", event.seat, event.by)

    def add(self, round: int, event: WireEvent) -> None:
        by_clock = event.kind == "timeout" or (self._timed_out and event.kind in _MOVES)
        if by_clock:
            self._timed_out = event.kind == "timeout"
        by_clock |= event.by == "clock"
        if event.kind in (*_OF_A_SEAT, *_OF_THE_TABLE) and not self.repeats(event):
            kept = self.entries[-KEPT:]
            if self.folds(event):
                event = replace(event, count=(kept.pop().event.count or 0) + 1)
            self.entries = [*kept, LogEntry(round, event, by_clock)]
            self.version += 1

    def restart(self, round: int, events: Iterable[WireEvent]) -> None:
        self.entries, self._timed_out = [], False
        for event in events:
            self.add(round, event)
