"""How a table's rules differ from the standard, in short lines beside small cards."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.art.cards import ASPECT
from zhopa.rules.cards import CARDS
from zhopa.rules.options import GameOptions
from zhopa.ui import theme
from zhopa.ui.kit.cards import draw_card
from zhopa.ui.kit.controls import PILL
from zhopa.ui.kit.painter import LEADING, Point, centred
from zhopa.ui.kit.spots import DIRECTIONS, Scroll, Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.theme import TextStyle
from zhopa.wording.house import differences

GAP = 12
SCROLL_STEP = 80


def draw_fan(ui: Ui, cards: Sequence[str], centre: Point, width: float) -> None:
    """Up to three cards by name, in twice the width of one."""
    for index, name in enumerate(cards):
        off = index - (len(cards) - 1) / 2
        draw_card(ui, CARDS.get(name), (centre[0] + off * width * 0.36, centre[1]), width, off * 6)


def _heights(ui: Ui, options: GameOptions, width: float, type: TextStyle) -> list[float]:
    card = _card_width(type)
    return [
        max(card * ASPECT, ui.height(tr(one.text), width - _indent(type), type)) + GAP
        for one in differences(options.rules, options.word)
    ]


def _card_width(type: TextStyle) -> float:
    return type.size * 1.9


def _indent(type: TextStyle) -> float:
    return 2 * _card_width(type) + 12


def differences_height(
    ui: Ui, options: GameOptions, width: float, type: TextStyle = theme.BODY
) -> float:
    return sum(_heights(ui, options, width, type))


def draw_differences(
    ui: Ui, window: FRect, options: GameOptions, scroll: Scroll, type: TextStyle = theme.BODY
) -> None:
    heights, card = _heights(ui, options, window.w, type), _card_width(type)
    left, width = window.x + _indent(type), window.w - _indent(type)
    with ui.scrolled("differences-bar", scroll, window, sum(heights)) as y:
        for one, height in zip(differences(options.rules, options.word), heights, strict=True):
            centre, text = (window.x + card, y + height / 2), tr(one.text)
            draw_fan(ui, one.cards, centre, card)
            if not one.cards:
                ui.box(centred(centre, 8, 8), colours.MUTED, PILL)
            top = centre[1] - ui.height(text, width, type) / 2
            ui.paragraph(text, FRect(left, top, width, 0), type)
            y += height
    if scroll.most:
        ui.add(Spot("differences", window, key=partial(_read_on, scroll)))
        ui.ring("differences", window.inflate(4, -4), 8)


def _read_on(scroll: Scroll, key: str) -> bool:
    """At either end the arrow moves the focus on."""
    before = scroll.offset
    scroll.by(DIRECTIONS.get(key, (0, 0))[1] * SCROLL_STEP)
    return scroll.offset != before


def in_a_line(options: GameOptions) -> str:
    return " · ".join(tr(one.text).rstrip(".") for one in differences(options.rules, options.word))


def draw_brief(ui: Ui, rect: FRect, text: str, colour: colours.Colour = colours.MUTED) -> None:
    """As much of the text as the rect holds."""
    step = theme.SMALL.size * LEADING
    lines, most = ui.lines(text, rect.w, theme.SMALL), max(1, int((rect.h + 1) // step))
    for index, line in enumerate(lines[:most]):
        if index == most - 1 and len(lines) > most:
            line = f"{line.rstrip(' ·,.')}…"
        place = FRect(rect.x, rect.y + index * step, rect.w + 16, step)
        ui.text(line, place, theme.SMALL, colour, cut=True)
