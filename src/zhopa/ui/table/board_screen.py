"""What a live table and a replay share: a board that fits the window and follows the settings."""

from pygame import FRect

from zhopa.protocol.notices import RoomInfo
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.ui import Ui
from zhopa.ui.table.board import Board
from zhopa.ui.table.layout import Layout, seated_layout


class BoardScreen(Screen):
    board: Board

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._fitted_to: object = None

    @property
    def layout(self) -> Layout:
        return self.board.spread.layout

    @property
    def speed(self) -> float:
        return theme.SPEEDS[self.app.settings.animation]

    def set_board(self, room: RoomInfo, near: int) -> None:
        self.board = Board(room, self.make_layout(len(room.players), near), self.app.sounds.play)
        self._fitted_to = None
        self.fit(self.app.ui)

    def fit(self, ui: Ui) -> None:
        """Call it before drawing."""
        settings, spread = self.app.settings, self.board.spread
        wanted = (ui.area.size, settings.card_size, settings.hand_order)
        if wanted != self._fitted_to:
            self._fitted_to = wanted
            spread.layout = self.make_layout(len(spread.hands), spread.layout.near)
            spread.order = settings.hand_order
            spread.arrange(at_once=True)

    def toast_column(self, ui: Ui) -> FRect:
        """Over the log, where it hides no seat and no card."""
        return self.layout.sidebar.inflate(-16, -120)

    def animate(self, dt: float) -> None:
        if self.board.update(dt, self.speed):
            self.app.redraw()
        elif self.app.top is self:
            self.board.spread.prepare(self.app.ui)

    def make_layout(self, seats: int, near: int) -> Layout:
        width = theme.CARD_WIDTHS[self.app.settings.card_size]
        return seated_layout(self.app.ui.area, seats, near, width)
