"""A finished day: the player beside par, round by round, and where their lines parted."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.rules.cards import DRAW, ORDER, Move
from zhopa.solo.daily.deals import PLAYER
from zhopa.solo.daily.result import DayResult, Difference
from zhopa.text.cards import move_text
from zhopa.text.numbers import signed
from zhopa.ui import theme
from zhopa.ui.kit.cards import draw_card, draw_suit
from zhopa.ui.kit.controls import PILL, row
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.sidebar import ink_beside_par

HEAD = 28
TALLEST = 96


def draw_rounds(
    ui: Ui,
    rect: FRect,
    result: DayResult,
    differences: dict[int, Difference],
    look: Callable[[int, bool], object],
) -> None:
    """`look` is given a round, and whether to look at par's line."""

    def cells(y: float, height: float) -> list[FRect]:
        edges = (0, 52), (56, 64), (124, 76), (216, rect.w - 216)
        return [FRect(rect.x + left, y, width, height) for left, width in edges]

    heads = tr("results-round"), tr("common-you"), tr("daily-par"), tr("daily-parted")
    for words, cell in zip(heads, cells(rect.y, 22), strict=True):
        ui.text(words, cell, theme.SMALL, colours.FAINT, "centre")
    step = min(TALLEST, (rect.h - HEAD) / len(result.par))
    for index, (score, par) in enumerate(zip(result.scores, result.par, strict=True)):
        number, own, pars, moves = cells(rect.y + HEAD + index * step, step - 6)
        ui.text(str(index + 1), number, theme.STRONG, colours.MUTED, "centre")
        ui.figure(signed(score), own, theme.HEADING, ink_beside_par(score, par), "centre")
        ui.figure(signed(par), pars, theme.HEADING, colours.MUTED, "centre")
        if difference := differences.get(index):
            for at_par, half in enumerate(columns(moves, 2, 6)):
                id = f"{'par' if at_par else 'own'}:{index}"
                row(ui, id, half, partial(look, index, bool(at_par)))
                _draw_move(ui, half, difference, bool(at_par))
        else:
            row(ui, f"own:{index}", moves, partial(look, index, False))
            ui.text(tr("daily-same"), moves, theme.LABEL, colours.MUTED, "centre")


def _draw_move(ui: Ui, rect: FRect, difference: Difference, at_par: bool) -> None:
    move, line = difference.par if at_par else difference.own, "par" if at_par else "own"
    _draw_sign(ui, move, (rect.x + 31, rect.centery))
    words = FRect(rect.x + 60, rect.centery - 24, rect.w - 66, 22)
    who = tr("daily-line" if difference.seat == PLAYER else "daily-rival-line", line=line)
    ui.text(who, words, theme.SMALL, colours.MUTED)
    ui.text(tr(move_text(move, difference.debt)), words.move(0, 24), theme.LABEL)


def _draw_sign(ui: Ui, move: Move, centre: Point) -> None:
    if move >= ORDER:
        ui.box(centred(centre, 38, 38), colours.PAPER, PILL)
        draw_suit(ui, move - ORDER, centre, 23)
    elif move <= DRAW:
        draw_card(ui, move if move < DRAW else None, centre, 38)
    else:
        ui.icon("skip", centre, 26, colours.MUTED)
