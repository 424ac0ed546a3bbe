"""What is said at a solo table, by the teacher, a bot or the coach, where it hides no card."""

from collections.abc import Sequence

from pygame import FRect

from zhopa.art import colours
from zhopa.records.record import Player
from zhopa.rules.cards import CARDS
from zhopa.solo.lesson import TEACHER, TEACHER_SEAT
from zhopa.solo.session import Judgement, Speech
from zhopa.text.names import shown_name
from zhopa.ui import theme
from zhopa.ui.kit.cards import draw_with_cards
from zhopa.ui.kit.controls import PILL, ButtonStyle, button, panel
from zhopa.ui.kit.marks import portrait, seat_colour
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.spots import Action
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table import results
from zhopa.ui.table.ending import EndingButton
from zhopa.ui.table.layout import EDGE, Layout
from zhopa.wording.banter import Remark
from zhopa.wording.practice import Comparison

SPEECH = theme.TextStyle(21, "Medium")
PADDING = 18
FACE = 72
WIDEST = 420
BESIDE_HAND = 176  # clears the pile, and the eight cards that she holds at most
ARROW = 44
WIDEST_BUBBLE = 290
BUBBLE_PAD = (32, 20)
JUDGEMENT_WIDTH = 960


def _face(ui: Ui, centre: Point, size: float) -> None:
    portrait(ui, centre, size, TEACHER.name, TEACHER.bot, seat_colour("classic", TEACHER_SEAT))


def draw_paper(ui: Ui, frame: FRect) -> None:
    ui.shadow(frame, 22, 14)
    ui.box(frame, colours.PAPER, 22)


def draw_line(ui: Ui, layout: Layout, text: str) -> None:
    """In a round: beside the pile, between the teacher's hand and the debt or the order."""
    left = layout.table.centerx + BESIDE_HAND
    width = min(WIDEST, layout.table.right - EDGE - left)
    inner = width - 2 * PADDING
    height = ui.height(text, inner, SPEECH) + 2 * PADDING + 16
    frame = FRect(left, layout.badge[1] - 50 - height, width, height)
    draw_paper(ui, frame)
    _face(ui, (frame.right - PADDING - FACE / 2, frame.y - 6), FACE)
    words = FRect(left + PADDING, frame.y + PADDING + 16, inner, 0)
    name = FRect(words.x, frame.y + 10, inner - FACE, 22)
    ui.text(tr(shown_name(TEACHER.name, TEACHER.bot)), name, theme.LABEL, colours.FELT)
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


def draw_address(ui: Ui, layout: Layout, said: Speech, choices: Sequence[EndingButton]) -> None:
    """A greeting or a farewell. The last choice is the main one."""
    text, width, above = tr(said.text), 560, 44 * bool(said.heading)
    height = ui.height(text, width, SPEECH) + above
    inside = panel(ui, centred(layout.felt.center, width, height + 308).inflate(56, 56))
    x, y = inside.x, inside.y + above
    if said.heading:
        line = FRect(inside.topleft, (width, 28))
        ui.text(tr(said.heading), line, theme.STRONG, colours.MINT, "centre")
    _draw_faces(ui, said.faces, FRect(x, y, width, 160))
    ui.text(tr(said.title or said.text), FRect(x, y + 172, width, 44), theme.TITLE, align="centre")
    ui.paragraph(text, FRect(x, y + 228, width, 0), SPEECH, align="centre")
    room = centred((inside.centerx, inside.bottom - 26), 280 * len(choices), 52)
    for choice, cell in zip(choices, columns(room, len(choices)), strict=True):
        kind: ButtonStyle = "main" if choice is choices[-1] else "plain"
        button(ui, choice.id, cell, choice.label, choice.action, kind, choice.icon)


def _draw_faces(ui: Ui, faces: Sequence[Player], rect: FRect) -> None:
    """Several stand on both sides of a crown."""
    if not faces:
        _face(ui, rect.center, rect.h)
    elif len(faces) == 1:
        portrait(ui, rect.center, rect.h, faces[0].name, faces[0].bot, colours.GOLD)
    else:
        ui.icon("crown", rect.center, 112, colours.GOLD)
        for index, one in enumerate(faces):
            line, place = divmod(index, 6)
            x = rect.x + 34 + 72 * place + 132 * (place > 2)
            portrait(ui, (x, rect.centery - 36 + 72 * line), 66, one.name, one.bot, colours.MINT)


def draw_arrow(ui: Ui, move: str | None) -> None:
    spot = ui.spot(move)
    if spot is None:
        return
    if spot.id in CARDS:
        icon, centre = "up", (spot.rect.x + ARROW / 2 + 12, spot.rect.y + spot.rect.h * 2.1)
    else:
        icon, centre = "down", (spot.rect.centerx, spot.rect.y - ARROW / 2 - 8)
    disc = centred(centre, ARROW, ARROW)
    ui.shadow(disc, ARROW / 2, 8)
    ui.box(disc, colours.SKY, PILL, colours.WHITE, 2.5)
    ui.icon(icon, centre, ARROW * 0.64, colours.NIGHT)


def draw_remark(ui: Ui, layout: Layout, remark: Remark) -> None:
    """A bot's, in a bubble by its seat."""
    words = tr(remark.words)
    plate = layout.plates[remark.seat]
    beside = len(layout.plates) == 2  # with more, it would seem to be a neighbour's
    width = min(
        ui.width(words, theme.LABEL) + 2, WIDEST_BUBBLE if beside else plate.w - BUBBLE_PAD[0]
    )
    box = FRect(0, 0, width, ui.height(words, width, theme.LABEL)).inflate(BUBBLE_PAD)
    if beside:
        box.topright = (plate.x - 24, plate.y + 46)
        tail = ((box.right + 8, box.y + 8), (box.right + 21, box.y + 2))
    else:
        box.topleft = (plate.x, plate.bottom + 16)
        tail = ((plate.x + 44, box.y - 5), (plate.x + 48, box.y - 18))
    ui.shadow(box, 18, 12)
    ui.box(box, colours.PAPER, 18)
    for centre, size in zip(tail, (14, 8), strict=True):
        ui.box(centred(centre, size, size), colours.PAPER, PILL)
    ui.paragraph(
        words, box.inflate(-BUBBLE_PAD[0], -BUBBLE_PAD[1]), theme.LABEL, colours.INK, "centre"
    )


def draw_comparison(ui: Ui, layout: Layout, seats: int, comparison: Comparison) -> None:
    """Under the results of so many seats."""
    gain, title, figures = comparison
    above = results.frame_of(layout.felt, seats)
    strip = FRect(above.x, above.bottom + 6, above.w, 50)
    colour = colours.MINT if gain > 0 else colours.CORAL if gain < 0 else colours.SKY
    ui.box(strip, colours.NIGHT, 16, colour, 2)
    words = centred(strip.center, strip.w - 2 * theme.MARGIN, strip.h)
    used = ui.text(tr(title), words, theme.STRONG, colour, "left" if figures else "centre")
    if figures:
        rest = FRect(used.right + 12, words.y, words.right - used.right - 12, words.h)
        ui.text(tr(figures), rest, theme.LABEL, align="right")


def draw_judgement(ui: Ui, layout: Layout, judgement: Judgement, go_on: Action | None) -> None:
    reason, width = tr(judgement.reason), JUDGEMENT_WIDTH - 230
    height = max(70, ui.height(reason, width, theme.LABEL) + 46)
    frame = centred(layout.prompt, JUDGEMENT_WIDTH, height)
    frame.top = max(frame.top, layout.pile.rect.bottom + 44)  # under the choice of a suit
    colour = colours.MINT if judgement.right else colours.CORAL
    ui.box(frame, colours.NIGHT, 16, colour, 2)
    title = FRect(frame.x + 20, frame.y + 8, width, 28)
    draw_with_cards(ui, tr(judgement.title), title, theme.STRONG, colour)
    ui.paragraph(reason, FRect(frame.x + 20, frame.y + 37, width, 0), theme.LABEL)
    place = centred((frame.right - 104, frame.centery), 176, 48)
    button(ui, "next", place, tr(judgement.onward.label), go_on, "main")
