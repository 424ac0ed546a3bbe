"""The score, round by round."""

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import SeatCount, SheetRow
from zhopa.rules.game import side_of
from zhopa.text.numbers import minus, signed
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, panel
from zhopa.ui.kit.marks import letter_tile, letter_tiles
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.board import Board
from zhopa.wording.daily import round_scores
from zhopa.wording.results import leading

LINE = 40
FIRST_COLUMN = 80
UNDER_TITLE = 14


class Scoreboard(Screen):
    overlay = True
    focus = "close"

    def __init__(self, app: App, board: Board, sheet: list[SheetRow]) -> None:
        super().__init__(app)
        self.board, self.sheet = board, sheet
        self._scroll = Scroll(offset=LINE * len(sheet))

    def key(self, name: str) -> bool:
        if name == "ctrl+o":
            self.back()
        return name == "ctrl+o"

    def draw(self, ui: Ui) -> None:
        seats = len(self.board.room.players)
        sides = sorted({side_of(self.board.room.mode, seat) for seat in range(seats)})
        lines = min(
            max(3, len(self.sheet)), int((min(ui.area.h, 1000) - 350 - UNDER_TITLE) // LINE)
        )
        width = min(max(620, 136 + 210 * seats), ui.area.w - 40)
        frame = centred(ui.area.center, width, 294 + UNDER_TITLE + lines * LINE)
        inside = panel(ui, frame)
        x, y = inside.topleft
        title = tr("results-board")
        if not self.board.has_letters:
            title = tr("daily-score-is", score=signed(sum(round_scores(self.sheet))))
            formula = FRect(x, y + 40, inside.w, 24)
            ui.text(tr("daily-formula"), formula, theme.LABEL, colours.MUTED, "centre")
        elif (state := self.board.state) and (ahead := leading(state, self.board.names)):
            line = FRect(x, y + 38, inside.w, 24)
            ui.text(tr(ahead), line, theme.LABEL, colours.GOLD, "centre", cut=True)
        ui.text(title, FRect(x, y - 4, inside.w, 44), theme.TITLE, align="centre")
        y += UNDER_TITLE
        cells = columns(FRect(x + FIRST_COLUMN, y + 62, inside.w - FIRST_COLUMN, 100), len(sides))
        ui.text(tr("results-round"), FRect(x + 12, y + 118, 68, 26), theme.SMALL, colours.FAINT)
        for side, cell in zip(sides, cells, strict=True):
            self._draw_head(ui, side, cell.move(0, 0 if self.board.has_letters else 44))

        window = FRect(x, y + 164, inside.w, lines * LINE)
        if not self.sheet:
            ui.text(tr("results-none-yet"), window, theme.BODY, colours.MUTED, "centre")
        with ui.scrolled("scroll", self._scroll, window, LINE * len(self.sheet)) as top:
            for index, row in enumerate(self.sheet):
                line = FRect(x, top + index * LINE, inside.w, LINE)
                if not line.colliderect(window):
                    continue
                if index % 2 == 0:
                    ui.box(line, colours.WASH, 10)
                ui.text(str(index + 1), line.move(14, 0), theme.LABEL, colours.MUTED)
                for side, cell in zip(sides, cells, strict=True):
                    if count := row.counts[side[0]]:
                        won, word = row.winner in side, self.board.options.word
                        _draw_count(ui, count, won, word, cell.centerx, line)
        close = centred((inside.centerx, inside.bottom - 24), 240, theme.CONTROL)
        button(ui, "close", close, tr("common-close"), self.back, "main")

    def _draw_head(self, ui: Ui, side: tuple[int, ...], cell: FRect) -> None:
        board, room = self.board, cell.w / len(side) - 50 - theme.GAP * (len(side) - 1)
        widths = [min(ui.width(board.name(seat), theme.STRONG) + 2, room) for seat in side]
        left = cell.centerx - (sum(widths) + 66 * len(side) - 16) / 2
        for seat, width in zip(side, widths, strict=True):
            board.draw_portrait(ui, seat, (left + 21, cell.y + 22), 42)
            ui.text(board.name(seat), FRect(left + 50, cell.y, width, 44), theme.STRONG, cut=True)
            left += width + 66
        if board.state and board.has_letters:
            tiles = centred((cell.centerx, cell.y + 70), 108, 28)
            letter_tiles(
                ui, tiles, board.state.letters[side[0]], board.options.word, board.room.letters
            )


def _draw_count(ui: Ui, count: SeatCount, won: bool, word: str, x: float, line: FRect) -> None:
    added = FRect(x - 66, line.y, 56, line.h)
    if won and not count.added:
        ui.icon("star", (added.right - 10, line.centery), 18, colours.GOLD)
    else:
        ui.text(
            signed(count.added), added, theme.LABEL, colours.GOLD if won else colours.MUTED, "right"
        )
    colour = colours.MINT if count.fate in ("halved", "zeroed") else colours.WHITE
    score = ui.figure(minus(count.score), FRect(x + 10, line.y, 84, line.h), theme.STRONG, colour)
    if count.fate == "letter":
        letter_tile(ui, FRect(x + 32, line.centery - 14, 25, 28), word[count.letters - 1])
    elif count.fate != "stands":
        was = FRect(score.right + 6, line.y, 50, line.h)
        ui.text(f"({count.before + count.added})", was, theme.SMALL, colours.MINT)
