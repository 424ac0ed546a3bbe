"""Draws the rule book's pictures: strips of small figures, each over its caption."""

from pygame import FRect

from zhopa.art import colours
from zhopa.art.cards import ASPECT
from zhopa.rules.cards import CARDS, SUIT_NAMES
from zhopa.rules.options import Mode
from zhopa.ui import theme
from zhopa.ui.kit.cards import Look, draw_card, draw_suit
from zhopa.ui.kit.controls import PILL, pill
from zhopa.ui.kit.marks import letter_tile, letter_tiles, portrait, seat_colour
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.wording.rulebook import Figure, Score, Strip, Topic

CAPTION_LINE = 25
SCORE = theme.HUGE._replace(size=44)
_AT_TABLE = ("", "Лёва", "Зина", "Гоша")


def strip_height(topic: Topic, strip: Strip) -> float:
    if len(topic.strips) > 1:
        return 186 if strip.figures[0].caption else 160
    return 260 if strip.story else 220


def draw_strip(ui: Ui, rect: FRect, strip: Strip, word: str) -> None:
    ui.box(rect, colours.FELT, 14)
    cells = columns(rect.inflate(-36, -28), len(strip.figures), 36 if strip.story else 4)
    caption = (2 if strip.story else 1) * CAPTION_LINE
    for index, (figure, cell) in enumerate(zip(strip.figures, cells, strict=True)):
        if figure.caption:
            cell.h -= caption
            _draw_caption(ui, tr(figure.caption), FRect(cell.x, cell.bottom + 6, cell.w, caption))
        _draw_figure(ui, cell, figure, word)
        if strip.story and index:
            _draw_arrow(ui, (cell.x - 18, cell.centery))


def _draw_figure(ui: Ui, rect: FRect, figure: Figure, word: str) -> None:
    match figure.scene:
        case "word":
            ui.box(centred(rect.center, 228, 84), colours.PANEL, 18)
            letter_tiles(ui, centred(rect.center, 204, 60), 1, word)
        case "skipped":
            _seat(1, "skip", colours.CORAL, ui, rect)
        case "moves":
            _seat(2, "play", colours.GOLD, ui, rect)
        case "classic" | "blitz" | "team" as mode:
            _table(mode, ui, rect)
        case _ if figure.score:
            _score(figure.score, ui, rect)
        case _ if figure.order:
            _cards(figure, ui, rect.move(-22, 0))
            _order(SUIT_NAMES.index(figure.order), ui, rect)
        case _:
            _cards(figure, ui, rect)


def _draw_arrow(ui: Ui, centre: Point) -> None:
    ui.text("→", centred(centre, 40, 40), theme.TextStyle(28, "Medium"), colours.MUTED, "centre")


def _draw_caption(ui: Ui, text: str, rect: FRect) -> None:
    whole = ui.width(text, theme.LABEL)
    if whole > rect.w and rect.h > CAPTION_LINE:  # two even lines, and no word left over
        even = centred(rect.center, min(rect.w, whole / 2 + 46), rect.h)
        ui.paragraph(text, even, theme.LABEL, align="centre")
    else:
        ui.text(text, FRect(rect.topleft, (rect.w, CAPTION_LINE)), theme.LABEL, align="centre")


def _cards(figure: Figure, ui: Ui, rect: FRect) -> None:
    names, badge = figure.cards, figure.badge
    width = min(108, rect.w - 8, (rect.h - (22 if badge else 16)) / ASPECT)
    step = min(width * 0.42, (rect.w - width - 36) / max(1, len(names) - 1))
    y = rect.centery - (7 if badge else 0)
    for index, name in enumerate(names):
        off = index - (len(names) - 1) / 2
        look: Look = "playable" if name in figure.lit else "dim" if name in figure.dim else "plain"
        centre = (rect.centerx + off * step, y + off * off * 2)
        draw_card(ui, CARDS.get(name), centre, width, off * 5, look)
    if badge:
        good = badge.startswith("−")
        fill, colour = (colours.MINT, colours.NIGHT) if good else (colours.NIGHT, colours.WHITE)
        pill(ui, (rect.centerx, y + width * ASPECT / 2), badge, fill, colour, theme.STRONG)


def _order(suit: int, ui: Ui, rect: FRect) -> None:
    disc = centred((rect.centerx + 72, rect.centery + 30), 72, 72)
    ui.shadow(disc, 36, 10)
    ui.box(disc, colours.PAPER, PILL, colours.GOLD, 4)
    draw_suit(ui, suit, disc.center, 40)


def _seat(seat: int, sign: str, fill: colours.Colour, ui: Ui, rect: FRect) -> None:
    portrait(ui, rect.center, 132, _AT_TABLE[seat], "normal", colours.SEATS[seat])
    disc = centred((rect.centerx + 50, rect.centery + 46), 50, 50)
    ui.box(disc, fill, PILL, colours.FELT, 3)
    ui.icon(sign, disc.center, 26, colours.NIGHT)


def _score(score: Score, ui: Ui, rect: FRect) -> None:
    before, after, letter = score
    plate = centred(rect.center, rect.w - 16, 132)
    ui.box(plate, colours.PANEL, 18)
    x, y = plate.centerx + (-6 if letter else 10 if after < before else 0), plate.centery
    ui.text(str(before), FRect(x - 120, y - 30, 98, 60), SCORE, align="right")
    _draw_arrow(ui, (x, y))
    colour = colours.CORAL if letter else colours.MINT if after < before else colours.WHITE
    used = ui.text(str(after), FRect(x + 22, y - 30, 98, 60), SCORE, colour)
    if letter:
        letter_tile(ui, FRect(used.right + 12, y - 23, 42, 46), letter)


def _table(mode: Mode, ui: Ui, rect: FRect) -> None:
    x, y = rect.center
    ui.box(centred(rect.center, 168, 120), colours.FELT_DARK, PILL)
    if mode == "team":
        ui.curve([(x, y - 56), (x, y + 56)], seat_colour(mode, 0), 4)
        ui.curve([(x - 84, y), (x + 84, y)], seat_colour(mode, 1), 4)
    else:
        ui.icon("clock" if mode == "blitz" else "cards", (x, y), 42, colours.WHITE)
    for seat, (dx, dy) in enumerate(((0, 58), (-84, 0), (0, -58), (84, 0))):
        bot = "normal" if seat else None
        portrait(ui, (x + dx, y + dy), 56, _AT_TABLE[seat], bot, seat_colour(mode, seat))
