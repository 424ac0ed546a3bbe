"""Tonight's tally: for each person, the games, the wins, and how often they spelled the word."""

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import RoomInfo
from zhopa.text.names import shown_name
from zhopa.ui import theme
from zhopa.ui.kit.marks import portrait
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

ROW = 50
COLUMN = 63
COLUMNS = {"games": colours.WHITE, "wins": colours.GOLD, "spelled": colours.CORAL}


def draw_tally(ui: Ui, rect: FRect, room: RoomInfo, scroll: Scroll) -> None:
    left = rect.right - COLUMN * len(COLUMNS)
    for index, column in enumerate(COLUMNS):
        cell = FRect(left + index * COLUMN, rect.y, COLUMN, 22)
        ui.figure(
            tr(f"people-tally-{column}", word=room.word), cell, theme.TINY, colours.MUTED, "centre"
        )
    window = FRect(rect.x, rect.y + 28, rect.w, rect.h - 28)
    with ui.scrolled("tally-scroll", scroll, window, ROW * len(room.tally) - 6) as top:
        for number, person in enumerate(room.tally):
            line = FRect(rect.x, top + number * ROW, rect.w, ROW - 6)
            ui.box(line, colours.WASH_BRIGHT if person.id == room.you else colours.WASH, 12)
            face = (line.x + 23, line.centery)
            portrait(ui, face, 32, person.name, None, colours.MUTED, person.face)
            name = FRect(line.x + 46, line.y, left - line.x - 40, line.h)
            ui.text(tr(shown_name(person.name, None)), name, theme.LABEL, cut=True)
            for index, (column, colour) in enumerate(COLUMNS.items()):
                count = getattr(person, column)
                cell = FRect(left + index * COLUMN, line.y, COLUMN, line.h)
                ui.figure(
                    str(count), cell, theme.STRONG, colour if count else colours.FAINT, "centre"
                )
