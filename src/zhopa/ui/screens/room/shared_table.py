"""The window as the table in the middle of the room, while everybody plays from a phone."""

from pygame import FRect

from zhopa.protocol.notices import State
from zhopa.ui.kit.spots import Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.table import NetworkTable
from zhopa.ui.table.ending import EndingButton
from zhopa.ui.table.layout import Layout, SharedLayout

LAST_RESULTS = 6.0


class SharedTable(NetworkTable):
    def make_layout(self, seats: int, near: int) -> Layout:
        return SharedLayout(self.app.ui.area, seats)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.session.invitation.update(dt)
        ending = self.ending
        if self.finished and ending and ending.stage == "results" and ending.seconds > LAST_RESULTS:
            ending.show_places()  # nobody sits at its mouse

    def round_choices(self, state: State) -> list[EndingButton]:
        return [EndingButton("next", tr("room-next-in", count=self.seconds_left), None)]

    def draw_extras(self, ui: Ui) -> None:
        """It is not there to take a seat."""

    def draw_news(self, ui: Ui, rect: FRect) -> None:
        invitation, square = self.session.invitation, FRect(rect.topleft, (rect.w, rect.w))
        invitation.draw_qr(ui, square)
        ui.add(Spot("qr", square, self.invite, focusable=False))
        top = square.bottom + 2
        invitation.draw_code(ui, FRect(rect.x, top, rect.w, 36))
        super().draw_news(ui, FRect(rect.x, top + 42, rect.w, rect.bottom - top - 42))

    def toast_column(self, ui: Ui) -> FRect:
        return super().toast_column(ui).move(0, self.layout.sidebar.w)  # below the QR code
