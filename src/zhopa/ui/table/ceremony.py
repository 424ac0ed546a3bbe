"""The announcement of who is the ЖОПА: the word falls into place, and then the face appears."""

import math
from random import Random

from pygame import FRect

from zhopa.art import colours
from zhopa.rules.scoring import WORD
from zhopa.ui import theme
from zhopa.ui.kit.controls import PILL, panel
from zhopa.ui.kit.marks import emoji_sign, letter_tile
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.board import Board
from zhopa.ui.table.sprites import eased
from zhopa.wording.ceremony import Ceremony

PEACH, LAUGH = "🍑", "😂"
TILES_LAND = (0.9, 1.35, 1.8, 2.25)
REVEAL = 3.0
SECONDS = 6.4
SOUNDS = (*zip(TILES_LAND, ("debt", "debt2", "debt3", "debt4"), strict=True), (REVEAL, "letter"))
FALL = POP = 0.3
FACE = 168
FACES_WIDTH = 760
_CHANCE = Random(4)
_FOUNTAIN = [[_CHANCE.random() for _ in range(3)] for _ in range(26)]


def sign_of(word: str) -> str:
    """The peach is a joke on the game's own word, and would only puzzle beside another."""
    return PEACH if word == WORD else LAUGH


def draw_ceremony(ui: Ui, board: Board, ceremony: Ceremony, age: float) -> FRect:
    """Returns the room for its button."""
    frame = centred(board.spread.layout.felt.center, 820, 640)
    inside = panel(ui, frame)
    x, y, since = inside.x, inside.y, age - REVEAL
    middle = (inside.centerx, y + 306)
    with ui.clipped(frame):
        _draw_fountain(ui, sign_of(board.options.word), middle, since)
    ui.text(tr(ceremony.lead), FRect(x, y, inside.w, 48), theme.TITLE, align="centre")
    word = board.options.word
    tiles = columns(centred((inside.centerx, y + 132), 452, 116), len(word))
    for letter, tile, lands in zip(word, tiles, TILES_LAND, strict=True):
        _draw_tile(ui, tile, letter, age - lands)
    if since < 0:
        _draw_unknown(ui, middle, age)
    else:
        _draw_faces(ui, board, ceremony.seats, middle, since)
        with ui.faded(eased(since / POP)):
            _draw_names(ui, tr(ceremony.who), FRect(x, y + 408, inside.w, 66))
        if ceremony.also and since > 1:
            line = FRect(x, y + 480, inside.w, 28)
            ui.text(tr(ceremony.also), line, theme.BODY, colours.MUTED, "centre", cut=True)
    return FRect(x, inside.bottom - 52, inside.w, 52)


def _draw_names(ui: Ui, names: str, rect: FRect) -> None:
    for type in (theme.HUGE, theme.TITLE):
        if ui.width(names, type) < rect.w:
            ui.text(names, rect, type, colours.GOLD, "centre")
            return
    first, *rest = ui.lines(names, rect.w, theme.HEADING)
    for index, words in enumerate((first, " ".join(rest))):
        line = FRect(rect.x, rect.y + index * rect.h / 2, rect.w, rect.h / 2)
        ui.text(words, line, theme.HEADING, colours.GOLD, "centre", cut=True)


def _draw_tile(ui: Ui, tile: FRect, letter: str, since: float) -> None:
    """`since` it has landed."""
    letter_tile(ui, tile, letter, earned=since >= 0)
    if -FALL < since < 0:
        zoom = 1 + round(-since / FALL, 1)
        with ui.faded(eased(2 * (1 + since / FALL))):
            letter_tile(ui, centred(tile.center, tile.w * zoom, tile.h * zoom), letter)


def _draw_unknown(ui: Ui, centre: Point, age: float) -> None:
    """It trembles more and more."""
    shake = 7 * (age / REVEAL) ** 3 * math.sin(age * 55)
    disc = centred((centre[0] + shake, centre[1]), FACE, FACE)
    ui.box(disc, colours.WASH, PILL, colours.LINE, 2)
    ui.text("?", disc, theme.TextStyle(96, "Black"), colours.MUTED, "centre")


def _draw_faces(ui: Ui, board: Board, seats: list[int], middle: Point, since: float) -> None:
    step = min(FACE + 36, FACES_WIDTH / len(seats))
    size = step - 36 + 12 * round(4 * (1 - eased(since / POP)))
    for index, seat in enumerate(seats):
        x, y = middle[0] + (index - (len(seats) - 1) / 2) * step, middle[1]
        board.draw_portrait(ui, seat, (x, y), size)
        corner = (x + size * 0.37, y + size * 0.35)
        emoji_sign(ui, sign_of(board.options.word), corner, 68 * (step - 36) / FACE)


def _draw_fountain(ui: Ui, sign: str, source: Point, since: float) -> None:
    """From behind the face."""
    for across, delay, power in _FOUNTAIN:
        if (flown := since - 1.2 * delay**2) > 0:
            x = source[0] + (across - 0.5) * 720 * flown
            y = source[1] - (380 + 320 * power) * flown + 520 * flown**2
            emoji_sign(ui, sign, (x, y), 32 + 8 * round(2 * power))
