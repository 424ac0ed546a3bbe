"""The list of moves beside the table."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from pygame import FRect

from zhopa.protocol.notices import Happening, Room
from zhopa.rules.cards import CARDS, SUIT_NAMES
from zhopa.text.cards import SUIT_SIGNS, card_text
from zhopa.text.catalogue import language, tr
from zhopa.ui import theme
from zhopa.ui.kit.marks import seat_colour
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui

LINE = 27
NAME_TYPE = theme.SMALL._replace(weight="Medium")
WIDEST_NAME = 98  # every bot's fits
KEPT = 300
_OF_A_SEAT = ("open", "play", "order", "draw", "pass", "take", "skip", "again", "win", "timeout")
_OF_THE_TABLE = ("deal", "shuffle", "lapse", "void")
_MOVES = ("play", "order", "draw", "pass", "take")
_CARD = re.compile(f"(\\w*[{SUIT_SIGNS}])")


class Entry(NamedTuple):
    round: int
    event: Happening
    by_clock: bool


class Log:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self._scroll = Scroll()
        self._version = self._seen = 0
        self._timed_out = False  # the next move is the clock's

    def repeats(self, event: Happening) -> bool:
        """The clock may need three moves to finish a turn, but time ran out only once."""
        if event.kind != "timeout" or not self.entries:
            return False
        return self.entries[-1].by_clock and self.entries[-1].event.seat == event.seat

    def add(self, round: int, event: Happening) -> None:
        by_clock = event.kind == "timeout" or (self._timed_out and event.kind in _MOVES)
        if by_clock:
            self._timed_out = event.kind == "timeout"
        if event.kind in (*_OF_A_SEAT, *_OF_THE_TABLE) and not self.repeats(event):
            self.entries = [*self.entries[-KEPT:], Entry(round, event, by_clock)]
            self._version += 1

    def restart(self, round: int, events: Iterable[Happening]) -> None:
        self.entries, self._timed_out = [], False
        for event in events:
            self.add(round, event)

    def draw(self, ui: Ui, rect: FRect, room: Room, name: Callable[[int], str]) -> None:
        ui.text(tr("log-title"), FRect(rect.x, rect.y, rect.w, 30), theme.STRONG)
        window = FRect(rect.x, rect.y + 38, rect.w, (rect.h - 38) // LINE * LINE)
        names = [name(seat) for seat in range(len(room.players))]
        if self._seen != self._version:
            self._seen, self._scroll.offset = self._version, LINE * len(self.entries)
        with ui.scrolled("log", self._scroll, window, LINE * len(self.entries)) as top:

            def draw() -> None:
                widest = max(ui.width(text, NAME_TYPE) for text in names)
                for index, entry in enumerate(self.entries):
                    line = FRect(rect.x, top + index * LINE, rect.w, LINE)
                    if line.colliderect(window):
                        who = FRect(line.topleft, (min(widest, WIDEST_NAME), LINE))
                        last = index == len(self.entries) - 1
                        _draw_entry(ui, line, who, entry, room, names, last)

            key = (self, self._version, top, language(), *names, room.seat, ui.four_colours)
            used = FRect(window.topleft, (window.w, min(window.h, LINE * len(self.entries))))
            ui.layer("log", key, used, draw)


def words_of(entry: Entry, own: bool) -> str:
    event = entry.event
    suit = SUIT_NAMES.index(event.suit or "S")
    return tr(
        f"log-{event.kind}",
        who="you" if own else "other",
        card=card_text(CARDS[event.card]) if event.card else "",
        sign=SUIT_SIGNS[suit],
        count=event.count or 0,
        round=entry.round,
    )


def _draw_entry(
    ui: Ui, line: FRect, who: FRect, entry: Entry, room: Room, names: list[str], last: bool
) -> None:
    seat, kind = entry.event.seat, entry.event.kind
    words = words_of(entry, seat == room.seat)
    if kind in _OF_THE_TABLE:
        ui.text(words, line, theme.LABEL if kind == "deal" else theme.SMALL, theme.GOLD)
        return
    ui.text(names[seat], who, NAME_TYPE, seat_colour(room.mode, seat), cut=True)
    colour = theme.CORAL if entry.by_clock else theme.WHITE if last else theme.MUTED
    rest = FRect(who.right + 10, line.y, line.right - who.right - 10, line.h)
    for index, part in enumerate(_CARD.split(words)):
        if index % 2:
            ink = theme.SUITS_ON_DARK[ui.four_colours][SUIT_SIGNS.index(part[-1])]
            drawn = ui.text(part, rest, theme.SMALL._replace(weight="Bold"), ink)
        elif part:
            drawn = ui.text(part, rest, theme.SMALL, colour)
        else:
            continue
        rest = FRect(drawn.right + 2, line.y, line.right - drawn.right - 2, line.h)
