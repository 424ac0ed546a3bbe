"""A puzzle on the real table: one move, and then the coach's word."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import State
from zhopa.rules.cards import DRAW, MOVE_NAMES, MOVES, ORDER, SUIT_NAMES
from zhopa.solo import puzzles
from zhopa.solo.puzzles import Puzzle
from zhopa.text.cards import move_text
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.kit.controls import button
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.puzzles.attempt import Attempt, Verdict
from zhopa.ui.table.banner import draw_banner
from zhopa.ui.table.ending import DEAF
from zhopa.ui.table.screen import TableScreen
from zhopa.ui.table.turn import Turn

VERDICT_WIDTH = 960


class PuzzleTurn(Turn):
    answered = False

    def attempt(self, move: str) -> None:
        if not self.answered:
            super().attempt(move)

    def draw_tip(self, ui: Ui) -> None:
        if not self.answered:
            super().draw_tip(ui)


class PuzzleTable(TableScreen):
    """`left` counts this one too. `go_on` opens the next."""

    link: Attempt
    turn: PuzzleTurn

    def __init__(self, app: App, puzzle: Puzzle, left: int, go_on: Callable[[], None]) -> None:
        attempt = Attempt(puzzle)
        super().__init__(app, attempt, attempt.room)
        self.turn = PuzzleTurn(self.board, self.send_move)
        self.puzzle, self._left, self._go_on = puzzle, left, go_on
        self.verdict: Verdict | None = None
        self._age = 0.0  # of the verdict
        for notice in attempt.poll(0):
            self.hear(notice)

    def update(self, dt: float) -> None:
        if self.app.top is not self:
            return
        self._age += dt
        for notice in self.link.poll(dt):
            self.hear(notice)
        if self.link.verdict and not self.verdict:
            self._judged(self.link.verdict)
        self.advance(dt)

    def send_move(self, state: State, move: str) -> None:
        super().send_move(state, move)
        if MOVES[move] >= ORDER:
            self.board.settle_on(replace(state, order=SUIT_NAMES[MOVES[move] - ORDER]))
        elif MOVES[move] >= DRAW:  # the stock stays as it is, for the puzzle may come back
            self.board.settle_on(state)

    def _judged(self, verdict: Verdict) -> None:
        self.verdict, self._age, key = verdict, 0.0, self.puzzle.key
        puzzles.change(self.app.writes, key, lambda kept: kept.answer(key, verdict.right))
        self.turn.answered, self.turn.prompts = True, False
        self.board.sound("lucky" if verdict.right else "nope")
        if not verdict.right:  # the card goes back, and the better move lights up
            self.board.log.restart(verdict.position.round, verdict.position.log or [])
            self.board.settle_on(verdict.position)
            self.turn.present(verdict.position)
            self.turn.hint = (MOVE_NAMES[verdict.best], "")
        self.refocus()

    def refocus(self, before: State | None = None) -> None:
        if self.verdict:
            self.app.set_focus(self, "next")
        else:
            super().refocus(before)

    def auto_moves(self) -> bool:
        return False

    def key(self, name: str) -> bool:
        return name not in ("f2", "ctrl+o") and super().key(name)

    def _next(self) -> None:
        if self._age > DEAF:
            self.app.close(self)
            self._go_on()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.verdict:
            self._draw_verdict(ui, self.verdict)

    def _draw_verdict(self, ui: Ui, verdict: Verdict) -> None:
        debt, layout = verdict.position.debt, self.layout
        best, played = move_text(verdict.best, debt), move_text(MOVES[self.puzzle.played], debt)
        if not verdict.right:
            title = tr("puzzles-wrong", better=best)
        else:
            title = tr("puzzles-right", played=played)
        width = VERDICT_WIDTH - 230
        height = max(70, ui.height(tr(verdict.reason), width, theme.LABEL) + 46)
        frame = centred(layout.prompt, VERDICT_WIDTH, height)
        frame.top = max(frame.top, layout.pile.rect.bottom + 44)  # under the choice of a suit
        colour = colours.MINT if verdict.right else colours.CORAL
        ui.box(frame, colours.NIGHT, 16, colour, 2)
        ui.text(title, FRect(frame.x + 20, frame.y + 8, width, 28), theme.STRONG, colour)
        ui.paragraph(tr(verdict.reason), FRect(frame.x + 20, frame.y + 37, width, 0), theme.LABEL)
        label = tr("puzzles-next" if self._left > 1 else "puzzles-done")
        button(
            ui,
            "next",
            centred((frame.right - 104, frame.centery), 176, 48),
            label,
            self._next,
            "main",
        )

    def draw_bar(self, ui: Ui) -> None:
        """There is nothing to pause, and no earlier round."""
        corner = FRect(self.layout.felt.right - 138, 18, 120, 40)
        button(ui, "back", corner, tr("common-back"), self.back, icon="back", type=theme.LABEL)
        rules = FRect(corner.x - 120, corner.y, 112, corner.h)
        button(ui, "rules", rules, tr("table-rules"), self.show_rules, type=theme.LABEL)

    def draw_sidebar(self, ui: Ui, rect: FRect) -> None:
        text = tr("puzzles-task")
        if self.verdict:
            text = tr("puzzles-retired" if self.verdict.right else "puzzles-returns")
        top = draw_banner(ui, rect, tr("puzzles-one"), text)
        super().draw_sidebar(ui, FRect(rect.x, top, rect.w, rect.bottom - top))
