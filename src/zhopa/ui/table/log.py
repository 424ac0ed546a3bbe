"""The list of moves beside the table."""

from collections.abc import Callable

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import RoomInfo
from zhopa.ui import theme
from zhopa.ui.kit.cards import draw_with_cards
from zhopa.ui.kit.marks import seat_colour
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.wording.log import Log, LogEntry

LINE = 27
NAME_TYPE = theme.SMALL._replace(weight="Medium")
WIDEST_NAME = 98  # every bot's fits


class LogPanel:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._scroll = Scroll()
        self._seen = (0, 0.0)

    def draw(self, ui: Ui, rect: FRect, room: RoomInfo, name: Callable[[int], str]) -> None:
        ui.text(tr("log-title"), FRect(rect.x, rect.y, rect.w, 30), theme.STRONG)
        window = FRect(rect.x, rect.y + 38, rect.w, (rect.h - 38) // LINE * LINE)
        names = [name(seat) for seat in range(len(room.players))]
        if self._seen != (now := (self._log.version, window.h)):
            self._seen, self._scroll.offset = now, LINE * len(self._log.entries)
        with ui.scrolled("log", self._scroll, window, LINE * len(self._log.entries)) as top:

            def draw() -> None:
                widest = max(ui.width(text, NAME_TYPE) for text in names)
                for index, entry in enumerate(self._log.entries):
                    line = FRect(rect.x, top + index * LINE, rect.w, LINE)
                    if line.colliderect(window):
                        who = FRect(line.topleft, (min(widest, WIDEST_NAME), LINE))
                        last = index == len(self._log.entries) - 1
                        _draw_entry(ui, line, who, entry, room, names, last)

            key = (self, self._log.version, top, tr.language, *names, room.seat, ui.four_colours)
            used = FRect(window.topleft, (window.w, min(window.h, LINE * len(self._log.entries))))
            ui.layer("log", key, used, draw)


def _draw_entry(
    ui: Ui, line: FRect, who: FRect, entry: LogEntry, room: RoomInfo, names: list[str], last: bool
) -> None:
    seat, kind = entry.event.seat, entry.event.kind
    words = tr(entry.words(seat == room.seat))
    if entry.named(seat == room.seat) is None:
        ui.text(words, line, theme.LABEL if kind == "deal" else theme.SMALL, colours.GOLD)
        return
    who.w = min(who.w, line.w - 24 - ui.width(words, theme.SMALL))  # the move is never cut
    ui.text(names[seat], who, NAME_TYPE, seat_colour(room.mode, seat), cut=True)
    colour = colours.CORAL if entry.by_clock else colours.WHITE if last else colours.MUTED
    rest = FRect(who.right + 10, line.y, line.right - who.right - 10, line.h)
    draw_with_cards(ui, words, rest, theme.SMALL, colour)
