"""Says, over the log, that this table is no real game."""

from pygame import FRect

from zhopa.art import colours
from zhopa.ui import theme
from zhopa.ui.kit.ui import Ui


def draw_banner(ui: Ui, sidebar: FRect, title: str, text: str) -> float:
    """Returns the y at which the sidebar is free."""
    width = sidebar.w - 28
    frame = FRect(sidebar.topleft, (sidebar.w, ui.height(text, width, theme.SMALL) + 54))
    ui.box(frame, colours.SKY, 14)
    ui.text(title, FRect(frame.x + 14, frame.y + 8, width, 32), theme.HEADING, colours.NIGHT)
    ui.paragraph(text, FRect(frame.x + 14, frame.y + 42, width, 0), theme.SMALL, colours.NIGHT)
    return frame.bottom + 16
