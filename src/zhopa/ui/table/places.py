"""The panel at a game's end."""

import math
from random import Random

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import State
from zhopa.ui import theme
from zhopa.ui.kit.controls import PILL, button, button_width, panel
from zhopa.ui.kit.marks import letter_tiles
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.spots import Action, Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.board import Board
from zhopa.ui.table.ceremony import sign_of
from zhopa.ui.table.results import OUTSIDE
from zhopa.ui.table.tally import draw_tally
from zhopa.wording.ceremony import Ceremony, ceremony
from zhopa.wording.results import game_title, is_a_loss

ROW = 82
AROUND_ROWS = 348
TALLY = 340
CONFETTI_SECONDS = 3.6
_CHANCE = Random(101)
_CONFETTI = [[_CHANCE.random() for _ in range(3)] for _ in range(90)]
_COLOURS = (colours.GOLD, colours.RED_BRIGHT, colours.PAPER, colours.SKY, colours.MINT)


def draw_places(
    ui: Ui,
    board: Board,
    state: State,
    age: float,
    tally: Scroll | None = None,
    keep: Action | None = None,
    note: str = "",
) -> FRect:
    """With `tally`, the evening's is beside them. `keep` is for keeping the game's rules.

    Returns the room for its buttons.
    """
    places, felt = state.places or [], board.spread.layout.felt
    rows = max(len(places), min(4, len(board.room.tally) - 1)) if tally else len(places)
    step = min(ROW, (felt.h - OUTSIDE - AROUND_ROWS) / rows)
    gap = 10 if step > 70 else 6
    frame = centred(felt.center, 956 if tally else 700, AROUND_ROWS + step * rows)
    inside = frame.inflate(-2 * theme.MARGIN, -2 * theme.MARGIN)
    width = inside.w - (TALLY + 24) * bool(tally)

    def draw() -> None:
        panel(ui, frame)
        x, y = inside.topleft
        ui.icon("crown", (inside.centerx, y + 30), 64, colours.GOLD)
        title = tr(game_title(state, board.names))
        if places.count(1) > 1 and ui.width(title, theme.TITLE) > inside.w:
            title = tr("results-team-wins")  # the names are in the rows below
        ui.text(title, FRect(x, y + 66, inside.w, 48), theme.TITLE, align="centre", cut=True)
        length = tr("results-length", count=state.round)
        ui.text(length, FRect(x, y + 116, inside.w, 26), theme.BODY, colours.MUTED, "centre")
        last = ceremony(state, board.names, board.options.word)
        if last:
            _draw_verdict(ui, last, board.options.word, FRect(x, y + 152, inside.w, 46))
        for index, seat in enumerate(sorted(range(len(places)), key=places.__getitem__)):
            line = FRect(x, y + 212 + index * step, width, step - gap)
            _draw_line(ui, board, seat, places[seat], state.letters[seat], line)

    ui.layer("panel", (board, state.number, tr.language, board.room), frame, draw)
    if tally:
        side = FRect(inside.right - TALLY, inside.y + 212, TALLY, step * rows - gap)
        ui.text(tr("people-tally"), FRect(side.topleft, (TALLY / 2, 22)), theme.LABEL)
        draw_tally(ui, side, board.room, tally)
    if note:
        corner = FRect(inside.x - 8, inside.y - 8, ui.width(note, theme.LABEL) + 36, 40)
        ui.box(corner, colours.WASH, PILL)
        ui.text(note, corner, theme.LABEL, colours.GOLD_BRIGHT, "centre")
    if keep:
        label = tr("ours-keep-these")
        corner = FRect(0, 0, button_width(ui, label, True, theme.LABEL), 40)
        corner.topright = inside.move(8, -8).topright
        button(ui, "keep", corner, label, keep, icon="star", type=theme.LABEL)
    if age < CONFETTI_SECONDS and not is_a_loss(state):
        _draw_confetti(ui, felt, age)
    return FRect(inside.x, inside.bottom - 52, inside.w, 52)


def _draw_verdict(ui: Ui, last: Ceremony, word: str, line: FRect) -> None:
    words = f"{sign_of(word)} {tr(last.lead)} {tr(last.who)}"
    band = centred(line.center, min(line.w, ui.width(words, theme.STRONG) + 48), line.h)
    ui.box(band, colours.RED, PILL)
    ui.text(words, band.inflate(-40, 0), theme.STRONG, align="centre", cut=True)


def _draw_line(ui: Ui, board: Board, seat: int, place: int, letters: int, line: FRect) -> None:
    ui.box(line, colours.WASH, 14, colours.GOLD if place == 1 else None, 2)
    colour = colours.GOLD if place == 1 else colours.MUTED
    ui.text(
        tr("common-place", place=place),
        FRect(line.x + 20, line.y, 120, line.h),
        theme.STRONG,
        colour,
    )
    board.draw_portrait(ui, seat, (line.x + 160, line.centery), min(54, line.h - 8))
    name, low = FRect(line.x + 198, line.y, line.w - 364, line.h), line.h < 60
    if any(one.seat == seat for one in board.room.spectators):
        ui.text(tr("table-makes-way"), name.move(0, 12 if low else 17), theme.SMALL, colours.SKY)
        name.y -= 10
    ui.text(board.name(seat), name, theme.STRONG if low else theme.HEADING, cut=True)
    letter_tiles(
        ui, FRect(line.right - 156, line.centery - 18, 136, 36), letters, board.options.word
    )


def _draw_confetti(ui: Ui, felt: FRect, age: float) -> None:
    for index, (across, delay, weight) in enumerate(_CONFETTI):
        fallen = (age - delay * 1.2) / (1.6 + 0.8 * weight)
        if 0 < fallen < 1:
            swing = math.sin(age * (4 + 3 * weight) + index)
            centre = (20 + across * (felt.w - 40) + 14 * swing, fallen * felt.h)
            ui.fill(centred(centre, 3 + 9 * abs(swing), 13), _COLOURS[index % len(_COLOURS)])
