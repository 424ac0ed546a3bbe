"""What stands in for a screen's contents while it has none."""

from pygame import FRect

from zhopa.art import colours
from zhopa.art.colours import Colour
from zhopa.ui import theme
from zhopa.ui.kit.controls import PILL, progress
from zhopa.ui.kit.painter import Point, centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

NOTICE_WIDTH = 600


def notice(
    ui: Ui, area: FRect, icon: str, title: str, text: str, colour: Colour = colours.MUTED
) -> Point:
    """Stands in for a screen's contents. Returns the middle of a free line below it."""
    x, y = area.centerx, area.centery - 110
    ui.box(centred((x, y), 104, 104), colours.WASH, PILL)
    ui.icon(icon, (x, y), 54, colour)
    ui.text(title, centred((x, y + 92), area.w, 32), theme.HEADING, align="centre")
    words = FRect(x - NOTICE_WIDTH / 2, y + 118, NOTICE_WIDTH, 0)
    return x, ui.paragraph(text, words, theme.BODY, colours.MUTED, "centre") + 48


def progress_notice(ui: Ui, area: FRect, icon: str, title: str, text: str, share: float) -> Point:
    x, y = notice(ui, area, icon, title, text)
    progress(ui, centred((x, y - 16), 440, 12), share)
    return x, y + 46


def rebuilding_notice(ui: Ui, area: FRect, done: int, total: int) -> None:
    text = tr("archive-progress", done=done, total=total)
    progress_notice(ui, area, "history", tr("archive-rebuilding"), text, done / total)
