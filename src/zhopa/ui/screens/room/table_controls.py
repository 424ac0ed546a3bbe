"""What an evening adds to the table: a spectator's way to a seat, the bot, and the people."""

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import RoomInfo
from zhopa.ui import theme
from zhopa.ui.kit.controls import PILL, ButtonStyle, button, button_width
from zhopa.ui.kit.painter import Point, centred
from zhopa.ui.kit.spots import Action
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.people import own_standing, spectator_lines
from zhopa.ui.table.ending import EndingButton


def draw_standing(ui: Ui, rect: FRect, room: RoomInfo, choice: EndingButton) -> None:
    """A spectator's."""
    words = own_standing(room, playing=True)
    top = rect.bottom - 60 - ui.height(words, rect.w, theme.LABEL)
    ui.paragraph(words, FRect(rect.x, top, rect.w, 0), theme.LABEL, align="centre")
    place = FRect(rect.x, rect.bottom - 52, rect.w, 52)
    kind: ButtonStyle = "main" if choice.id == "sit" else "plain"
    button(ui, choice.id, place, choice.label, choice.action, kind, type=theme.LABEL)


def draw_take_back(ui: Ui, prompt: Point, take_back: Action) -> None:
    words, label = tr("people-autoplaying"), tr("people-take-back")
    width = button_width(ui, label)
    band = centred(prompt, ui.width(words, theme.STRONG) + width + 84, 60)
    band.y += 8  # clear of the stock's label
    ui.box(band, colours.NIGHT, PILL, colours.GOLD, 1.5)
    ui.icon("bot", (band.x + 34, band.centery), 28, colours.GOLD)
    ui.text(words, band.move(58, 0), theme.STRONG)
    place = FRect(band.right - width - 7, band.y + 7, width, band.h - 14)
    button(ui, "take-back", place, label, take_back, "main")


def draw_people(ui: Ui, rect: FRect, room: RoomInfo, show: Action) -> float:
    """The button, and the spectators' names under it. Returns the bottom."""
    icon = "lock" if room.locked else "people"
    button(ui, "people", rect, tr("people-title"), show, "plain", icon, theme.LABEL)
    lines = spectator_lines(room)
    if lines:  # the first may take two
        first, *rest = ui.lines(lines[0], rect.w - 12, theme.SMALL)
        lines[:1] = filter(None, (first, " ".join(rest)))
    for index, words in enumerate(lines):
        line = FRect(rect.x + 8, rect.bottom + 4 + 22 * index, rect.w - 12, 22)
        ui.text(words, line, theme.SMALL, colours.MUTED, cut=True)
    return rect.bottom + 22 * len(lines)
