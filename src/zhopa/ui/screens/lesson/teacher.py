"""Draws the teacher's words, each where it hides no card."""

from collections.abc import Sequence

from pygame import FRect

from zhopa.art import colours
from zhopa.text.names import shown_name
from zhopa.ui import theme
from zhopa.ui.kit.controls import ButtonStyle, button, panel
from zhopa.ui.kit.marks import portrait, seat_colour
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.lesson.script import TEACHER, TEACHER_SEAT
from zhopa.ui.table import results
from zhopa.ui.table.ending import EndingButton
from zhopa.ui.table.layout import EDGE, Layout

SPEECH = theme.TextStyle(21, "Medium")
PADDING = 18
FACE = 72
WIDEST = 420
BESIDE_HAND = 176  # clears the pile, and the eight cards that she holds at most


def _face(ui: Ui, centre: Point, size: float) -> None:
    portrait(ui, centre, size, TEACHER, "expert", seat_colour("classic", TEACHER_SEAT))


def draw_paper(ui: Ui, frame: FRect) -> None:
    ui.shadow(frame, 22, 14)
    ui.box(frame, colours.PAPER, 22)


def draw_remark(ui: Ui, layout: Layout, text: str) -> None:
    """During a round: beside the pile, between the teacher's hand and the debt or the order."""
    left = layout.table.centerx + BESIDE_HAND
    width = min(WIDEST, layout.table.right - EDGE - left)
    inner = width - 2 * PADDING
    height = ui.height(text, inner, SPEECH) + 2 * PADDING + 16
    frame = FRect(left, layout.badge[1] - 50 - height, width, height)
    draw_paper(ui, frame)
    _face(ui, (frame.right - PADDING - FACE / 2, frame.y - 6), FACE)
    words = FRect(left + PADDING, frame.y + PADDING + 16, inner, 0)
    name = FRect(words.x, frame.y + 10, inner - FACE, 22)
    ui.text(tr(shown_name(TEACHER, "expert")), name, theme.LABEL, colours.FELT)
    ui.paragraph(text, words, SPEECH, colours.INK)


def draw_comment(ui: Ui, layout: Layout, text: str) -> None:
    """Over a round's results."""
    top = results.frame_of(layout.felt, 2).top
    frame = centred((layout.felt.centerx, top - 56), results.WIDTH, 92)
    draw_paper(ui, frame)
    _face(ui, (frame.x + 14 + FACE / 2, frame.centery), FACE)
    inner = frame.w - FACE - 30 - PADDING
    words = centred(frame.center, inner, ui.height(text, inner, SPEECH))
    words.right = frame.right - PADDING
    ui.paragraph(text, words, SPEECH, colours.INK)


def draw_address(ui: Ui, layout: Layout, name: str, choices: Sequence[EndingButton]) -> None:
    """The greeting or the farewell. The last choice is the main one."""
    text, width = tr(f"lesson-{name}"), 560
    height = ui.height(text, width, SPEECH)
    inside = panel(ui, centred(layout.felt.center, width, height + 308).inflate(56, 56))
    x, y = inside.topleft
    _face(ui, (inside.centerx, y + 80), 160)
    ui.text(tr(f"lesson-{name}-title"), FRect(x, y + 172, width, 44), theme.TITLE, align="centre")
    ui.paragraph(text, FRect(x, y + 228, width, 0), SPEECH, align="centre")
    room = centred((inside.centerx, inside.bottom - 26), 280 * len(choices), 52)
    for choice, cell in zip(choices, columns(room, len(choices)), strict=True):
        kind: ButtonStyle = "main" if choice is choices[-1] else "plain"
        button(ui, choice.id, cell, choice.label, choice.action, kind, choice.icon)
