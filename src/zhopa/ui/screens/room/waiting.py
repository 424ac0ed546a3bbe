"""A room before its game: the invitation, the terms, the seats and the chat."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol import requests
from zhopa.protocol.notices import RoomInfo
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, page, panel
from zhopa.ui.kit.game_options import draw_compact_options
from zhopa.ui.kit.marks import short
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.seats import SeatList
from zhopa.ui.screens.room.session import RoomSession

WIDTH, TALLEST = 1240, 760
INVITATION, OPTIONS = 376, 352
PATIENCE = 45  # seconds that friends may take to come, before advice is given


class WaitingRoom(Screen):
    focus = "copy"

    def __init__(self, app: App, session: RoomSession, room: RoomInfo) -> None:
        super().__init__(app)
        self.session = session
        self._seats = SeatList(self, session)
        self._alone = 0.0

    def update(self, dt: float) -> None:
        self.session.invitation.update(dt)
        before, self._alone = self._alone, 0 if self.session.has_company() else self._alone + dt
        if (before > PATIENCE) != (self._alone > PATIENCE):
            self.app.redraw()

    def key(self, name: str) -> bool:
        if name == "ctrl+c":
            self.session.invitation.copy()
            return True
        return self.session.chat.key(self, name, self._leave_chat) or self._seats.key(name)

    def back(self) -> None:
        self.session.ask_to_leave(self.app, playing=False)

    def _leave_chat(self) -> None:
        self.app.set_focus(self, "copy")

    def _change(self, **options: object) -> None:
        self.session.link.send(requests.Setup(**options))  # type: ignore[arg-type]

    def draw(self, ui: Ui) -> None:
        room = self.session.room
        heading, body = page(ui, tr("room-title", name=short(room.name, 20)), self.back, WIDTH)
        if room.private:
            label = ui.text(tr("room-private"), heading, theme.LABEL, colours.MUTED, "right")
            ui.icon("lock", (label.x - 18, label.centery), 22, colours.MUTED)
        body.h = min(body.h, TALLEST)
        left = panel(ui, FRect(body.topleft, (INVITATION, body.h))).inflate(16, 24)
        self.session.invitation.draw(ui, left, overdue=self._alone > PATIENCE)

        x, width = body.x + INVITATION + theme.GAP, body.w - INVITATION - OPTIONS - 2 * theme.GAP
        seats = panel(ui, FRect(x, body.y, width, body.h - 72)).inflate(28, 28)
        self._seats.draw(ui, seats, room.is_owner)
        self._draw_start(ui, FRect(x, body.bottom - 60, width, 60), room.is_owner)

        right = FRect(body.right - OPTIONS, body.y, OPTIONS, 308)
        change = self._change if room.is_owner else None
        draw_compact_options(ui, panel(ui, right).inflate(28, 28), room, change)
        right.y, right.h = right.bottom + theme.GAP, body.h - right.h - theme.GAP
        self.session.chat.draw(ui, panel(ui, right).inflate(16, 28), self._leave_chat)
        self.session.draw_banner(ui, body.centerx, body.y + 136)

    def _draw_start(self, ui: Ui, rect: FRect, owner: bool) -> None:
        room, send = self.session.room, self.session.link.send
        if owner and not any(one and not one.bot for one in room.players):
            ui.text(tr("room-table-waits"), rect, theme.STRONG, colours.MUTED, "centre")
        elif owner:
            start = partial(send, requests.StartGame())
            button(ui, "start", rect, tr("new-start"), start, "main", "play", theme.HEADING)
        elif room.seat is None and None in room.players:
            sit = partial(send, requests.Join(room.code))
            button(ui, "sit", rect, tr("room-sit"), sit, "main", "person", theme.HEADING)
        elif room.seat is None:
            ui.text(tr("room-watching-full"), rect, theme.STRONG, colours.MUTED, "centre")
        else:
            player = None if room.owner is None else room.players[room.owner]
            words = tr("room-table-starts")
            if player:
                words = tr("room-owner-starts", name=short(player.name))
            ui.text(words, rect, theme.STRONG, colours.MUTED, "centre")
