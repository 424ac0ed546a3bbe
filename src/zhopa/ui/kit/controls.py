"""Buttons and the like. A call draws one and makes it usable, under an id unique on screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from pygame import FRect

from zhopa.art import colours
from zhopa.art.colours import Colour
from zhopa.ui import theme
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.spots import Action, Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.theme import TextStyle

T = TypeVar("T")
ButtonStyle = Literal["plain", "main", "danger", "flat"]

PILL = 999
PAGE_WIDTH = 1160
_LOOKS: dict[ButtonStyle, tuple[Colour | None, Colour, Colour | None, Colour]] = {
    # fill, fill under the pointer, border, words
    "plain": (colours.BUTTON, colours.BUTTON_BRIGHT, colours.LINE, colours.WHITE),
    "main": (colours.GOLD, colours.GOLD_BRIGHT, None, colours.INK),
    "danger": (colours.RED, colours.RED_BRIGHT, None, colours.WHITE),
    "flat": (None, colours.WASH_BRIGHT, None, colours.WHITE),
}


def button(
    ui: Ui,
    id: str,
    rect: FRect,
    label: str,
    action: Action | None,
    kind: ButtonStyle = "plain",
    icon: str | None = None,
    type: TextStyle = theme.STRONG,
) -> None:
    """With no action it is greyed out. With no label it shows the icon alone."""
    fill, bright, border, colour = _LOOKS[kind]
    if action is None:
        fill, border, colour = colours.WASH, None, colours.FAINT
    else:
        ui.add(Spot(id, rect, action))
        fill = bright if ui.lit(id) else fill
    face = rect.move(0, 1.5) if ui.pressed == id else rect
    if fill:
        ui.box(face, fill, PILL, border)
    ui.ring(id, face, PILL)
    size = type.size * 1.2
    if not label:
        if icon:
            ui.icon(icon, face.center, size, colour)
        return
    words = face.inflate(-24, 0)
    if icon:
        words.x, words.w = words.x + size + 8, words.w - size - 8
    drawn = ui.text(label, words, type, colour, "centre")
    if icon:
        ui.icon(icon, (drawn.x - 8 - size / 2, face.centery), size, colour)


def button_width(ui: Ui, label: str, icon: bool = False, type: TextStyle = theme.STRONG) -> float:
    return ui.width(label, type) + 44 + (type.size * 1.2 + 4 if icon else 0)


def choice(
    ui: Ui,
    id: str,
    rect: FRect,
    options: Mapping[T, str],
    chosen: T,
    pick: Callable[[T], object] | None,
) -> None:
    """One of a few, side by side. Each option's id is `id:value`. With no `pick` it only shows."""
    ui.box(rect, colours.WELL, PILL, colours.LINE)
    cells = columns(rect.inflate(-8, -8), len(options), 2)
    for (value, label), cell in zip(options.items(), cells, strict=True):
        cell_id = f"{id}:{value}"
        colour = colours.WHITE if pick else colours.FAINT
        if pick:
            ui.add(Spot(cell_id, cell, lambda value=value: pick(value)))  # type: ignore[misc]
        if value == chosen:
            ui.box(cell, colours.GOLD if pick else colours.MUTED, PILL)
            colour = colours.INK
        elif ui.lit(cell_id):
            ui.box(cell, colours.WASH_BRIGHT, PILL)
        ui.ring(cell_id, cell.inflate(-2, -2), PILL)
        ui.text(label, cell.inflate(-12, 0), theme.LABEL, colour, "centre")


def switch(
    ui: Ui,
    id: str,
    rect: FRect,
    label: str,
    on: bool,
    set: Callable[[bool], object] | None,
    style: theme.TextStyle = theme.BODY,
) -> None:
    """A label, with its switch at the right. The whole row can be clicked, if there is a `set`."""
    if set:
        ui.add(Spot(id, rect, lambda: set(not on)))
    track = FRect(rect.right - 58, rect.centery - 16, 58, 32)
    ui.text(label, FRect(rect.x, rect.y, rect.w - 70, rect.h), style)
    fill = (colours.GOLD_BRIGHT, colours.GOLD) if on else (colours.BUTTON_BRIGHT, colours.WELL)
    ground = colours.MUTED if on and not set else fill[not ui.lit(id)]
    ui.box(track, ground, PILL, None if on else colours.LINE)
    knob = centred((track.right - 16 if on else track.x + 16, track.centery), 24, 24)
    ui.box(knob, colours.INK if on else colours.MUTED, PILL)
    ui.ring(id, track, PILL)


def slider(
    ui: Ui,
    id: str,
    rect: FRect,
    value: int,
    values: range,
    set: Callable[[int], object],
    bend: float = 1,
) -> None:
    """Dragged, or moved by Left and Right. A `bend` over 1 gives the low values more room."""
    track = centred(rect.center, rect.w - 24, 8)
    low, high = values[0], values[-1]

    def move_to(wanted: float) -> None:
        nearest = values[max(0, min(len(values) - 1, round((wanted - low) / values.step)))]
        if nearest != value:
            set(nearest)

    def drag(_: Point, to: Point) -> None:
        move_to(low + max(0, (to[0] - track.x) / track.w) ** bend * (high - low))

    def key(name: str) -> bool:
        if name in ("left", "right"):
            move_to(value + (values.step if name == "right" else -values.step))
        return name in ("left", "right")

    ui.add(Spot(id, rect, drag=drag, key=key))
    share = (max(0, value - low) / (high - low)) ** (1 / bend)
    progress(ui, track, share)
    knob = centred((track.x + track.w * share, track.centery), 24, 24)
    ui.box(knob, colours.GOLD_BRIGHT if ui.lit(id) else colours.GOLD, PILL)
    ui.ring(id, knob, PILL)


def progress(ui: Ui, rect: FRect, share: float, colour: Colour = colours.GOLD) -> None:
    ui.box(rect, colours.WASH_BRIGHT, PILL)
    if share > 0:
        ui.box(FRect(rect.topleft, (max(rect.h, rect.w * min(1, share)), rect.h)), colour, PILL)


def row(ui: Ui, id: str, rect: FRect, action: Action) -> None:
    """The clickable ground of a list's row. Draw its contents, and its own buttons, afterwards."""
    ui.add(Spot(id, rect, action))
    ui.box(rect, colours.WASH_BRIGHT if ui.lit(id) else colours.WASH, 12)
    if ui.ringed(id):
        ui.box(rect, None, 12, colours.WHITE, 2.5)


def pill(
    ui: Ui, centre: Point, text: str, fill: Colour, colour: Colour, type: TextStyle = theme.LABEL
) -> FRect:
    """A short label on a coloured ground."""
    rect = centred(centre, ui.width(text, type) + type.size * 1.5, type.size * 1.75)
    ui.box(rect, fill, PILL)
    ui.text(text, rect, type, colour, "centre")
    return rect


def panel(ui: Ui, rect: FRect) -> FRect:
    """A dark card for a screen's contents. Returns its inside."""
    ui.box(rect, colours.PANEL, 22, colours.LINE)
    return rect.inflate(-2 * theme.MARGIN, -2 * theme.MARGIN)


def page(ui: Ui, title: str, back: Action, width: float = PAGE_WIDTH) -> tuple[FRect, FRect]:
    """The felt, a way back and a title. Returns the free part of the heading, and the body.

    The body is `width` by at least 676, and no taller than 900.
    """
    ui.felt()
    whole = centred(ui.area.center, width, min(ui.area.h - 2 * theme.MARGIN, 968))
    back_rect = FRect(whole.x, whole.y, button_width(ui, tr("common-back"), True), theme.CONTROL)
    button(ui, "back", back_rect, tr("common-back"), back, icon="back")
    rest = FRect(back_rect.right + 22, whole.y, whole.right - back_rect.right - 22, theme.CONTROL)
    used = ui.text(title, rest, theme.TITLE, cut=True).right + 22
    heading = FRect(used, rest.y, whole.right - used, rest.h)
    return heading, FRect(whole.x, whole.y + 68, whole.w, whole.h - 68)


def icon_button(
    ui: Ui, id: str, rect: FRect, icon: str, tip: str, action: Action, kind: ButtonStyle = "flat"
) -> None:
    """It says what it does when pointed at."""
    button(ui, id, rect, "", action, kind, icon, theme.LABEL)
    tooltip(ui, id, rect, tip)


def tooltip(ui: Ui, id: str, rect: FRect, tip: str) -> None:
    if ui.lit(id):
        label = centred((rect.centerx, rect.y - 20), ui.width(tip, theme.SMALL) + 24, 28)
        label = label.clamp(ui.area.inflate(-8, -8))
        ui.box(label, colours.PAPER, PILL)
        ui.text(tip, label, theme.SMALL, colours.INK, "centre")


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
