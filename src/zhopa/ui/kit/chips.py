"""One of several choices whose labels differ in length, or of which none may be chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from zhopa.art import colours
from zhopa.ui import theme
from zhopa.ui.kit.controls import PILL
from zhopa.ui.kit.spots import Action, Spot
from zhopa.ui.kit.ui import Ui

PADDING = 18


class Chip(NamedTuple):
    id: str
    label: str
    chosen: bool
    action: Action
    barred: bool = False  # its action only says why
    cut: bool = False  # the label is a player's own text


def chip_width(ui: Ui, chip: Chip) -> float:
    return ui.width(chip.label, theme.LABEL) + PADDING


def draw_chips(ui: Ui, rect: FRect, chips: Sequence[Chip]) -> None:
    """They fill the rect, and look like a `choice`."""
    ui.box(rect, colours.WELL, PILL, colours.LINE)
    inside = rect.inflate(-8, -8)
    widths = [chip_width(ui, chip) for chip in chips]
    spare, x = inside.w - sum(widths), inside.x
    for chip, width in zip(chips, widths, strict=True):
        width += spare / len(chips) if spare > 0 else spare * width / sum(widths)
        _draw_chip(ui, FRect(x, inside.y, width, inside.h), chip)
        x += width


def _draw_chip(ui: Ui, cell: FRect, chip: Chip) -> None:
    ui.add(Spot(chip.id, cell, chip.action))
    if chip.chosen or ui.lit(chip.id):
        ui.box(cell, colours.GOLD if chip.chosen else colours.WASH_BRIGHT, PILL)
    ui.ring(chip.id, cell.inflate(-2, -2), PILL)
    colour = colours.INK if chip.chosen else colours.FAINT if chip.barred else colours.WHITE
    words = ui.text(chip.label, cell.inflate(-12, 0), theme.LABEL, colour, "centre", cut=chip.cut)
    if chip.barred:
        ui.box(FRect(words.x - 4, cell.centery, words.w + 8, 2), colours.FAINT, 0)
