"""The window as the table in the middle of the room, while everybody plays from a phone."""

from functools import partial

from pygame import FRect

from zhopa.protocol import requests
from zhopa.protocol.notices import State
from zhopa.ui.kit.spots import Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.table import NetworkTable
from zhopa.ui.table.ending import EndingButton
from zhopa.ui.table.layout import Layout, SharedLayout


class SharedTable(NetworkTable):
    def make_layout(self, seats: int, near: int) -> Layout:
        return SharedLayout(self.app.ui.area, seats)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.session.invitation.update(dt)

    def round_choices(self, state: State) -> list[EndingButton]:
        return [EndingButton("next", tr("room-next-in", count=self.seconds_left), None)]

    def game_choices(self) -> list[EndingButton]:
        *others, _ = super().game_choices()
        again = partial(self.link.send, requests.StartGame())
        return [*others, EndingButton("next", tr("results-rematch"), again, "again")]

    def draw_news(self, ui: Ui, rect: FRect) -> None:
        invitation, top = self.session.invitation, rect.y
        if invitation.has_page:
            square = FRect(rect.topleft, (rect.w, rect.w))
            invitation.draw_qr(ui, square)
            ui.add(Spot("qr", square, self.invite, focusable=False))
            top = square.bottom + 2
        invitation.draw_code(ui, FRect(rect.x, top, rect.w, 36))
        super().draw_news(ui, FRect(rect.x, top + 42, rect.w, rect.bottom - top - 42))

    def toast_column(self, ui: Ui) -> FRect:
        return super().toast_column(ui).move(0, self.layout.sidebar.w)  # below the QR code
