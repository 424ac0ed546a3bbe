"""A room before its game: the invitation, the terms, the seats and the chat."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.client.address import Invitation
from zhopa.client.discovery import own_addresses
from zhopa.protocol import requests
from zhopa.protocol.lan import LOOPBACK
from zhopa.protocol.notices import RoomInfo
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, button_width, page, panel
from zhopa.ui.kit.field import copy
from zhopa.ui.kit.game_options import draw_game_options
from zhopa.ui.kit.marks import short
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.seats import SeatList
from zhopa.ui.screens.room.session import RoomSession

WIDTH, TALLEST = 1240, 760
OPTIONS, CHAT = 436, 284
MOST_ADDRESSES = 5


class WaitingRoom(Screen):
    focus = "copy"

    def __init__(self, app: App, session: RoomSession, room: RoomInfo) -> None:
        super().__init__(app)
        self.session = session
        self._seats = SeatList(self, session)
        self._local = session.link.address.host in (LOOPBACK, "localhost")  # of no use to a friend
        self._look_up_addresses()

    def _look_up_addresses(self) -> None:
        """Again before each use: a VPN may have been switched on since."""
        address, code = self.session.link.address, self.session.room.code
        adapters = own_addresses()[:MOST_ADDRESSES] if self._local else []
        self._invitations = {
            Invitation(address._replace(host=host), code): name for name, host in adapters
        } or {Invitation(address, code): ""}

    def key(self, name: str) -> bool:
        if name == "ctrl+c":
            self._copy_first()
            return True
        return self.session.chat.key(self, name, self._leave_chat) or self._seats.key(name)

    def back(self) -> None:
        self.session.ask_to_leave(self.app, playing=False)

    def _leave_chat(self) -> None:
        self.app.set_focus(self, "copy")

    def _copy_first(self) -> None:
        self._look_up_addresses()
        self._copy(next(iter(self._invitations)))

    def _copy(self, invitation: Invitation) -> None:
        copy(str(invitation))
        self.app.toast(tr("room-copied"))

    def _change(self, **options: object) -> None:
        self.session.link.send(requests.Setup(**options))  # type: ignore[arg-type]

    def _show_addresses(self) -> None:
        self._look_up_addresses()
        invitations = self._invitations
        lines = [f"{one.address} — {name}" for one, name in invitations.items()]
        answers = [
            DialogButton(
                f"copy:{index}",
                tr("room-copy-with", host=one.address.host),
                partial(self._copy, one),
            )
            for index, one in enumerate(invitations)
        ]
        port = str(self.session.link.address.port)
        text = tr("room-addresses-about", addresses="\n".join(lines), port=port)
        if all(one.address.host == LOOPBACK for one in invitations):
            text = tr("room-no-network")
        close = DialogButton("close", tr("common-close"))
        self.app.open(Dialog(self.app, tr("room-addresses"), text, [*answers[:3], close]))

    def draw(self, ui: Ui) -> None:
        room = self.session.room
        heading, body = page(ui, tr("room-title", name=short(room.name, 20)), self.back, WIDTH)
        if room.private:
            label = ui.text(tr("room-private"), heading, theme.LABEL, colours.MUTED, "right")
            ui.icon("lock", (label.x - 18, label.centery), 22, colours.MUTED)
        body.h = min(body.h, TALLEST)
        owner = room.seat is not None and room.seat == room.owner
        left = panel(ui, FRect(body.topleft, (OPTIONS, body.h))).inflate(12, 8)
        draw_game_options(ui, left, room, room.letters, self._change if owner else None)
        x, width = body.x + OPTIONS + theme.GAP, body.w - OPTIONS - CHAT - 2 * theme.GAP
        self._draw_invitation(ui, panel(ui, FRect(x, body.y, width, 124)).inflate(16, 28))
        seats = panel(ui, FRect(x, body.y + 136, width, body.h - 208)).inflate(28, 28)
        self._seats.draw(ui, seats, owner)
        self._draw_start(ui, FRect(x, body.bottom - 60, width, 60), owner)
        chat = panel(ui, FRect(body.right - CHAT, body.y, CHAT, body.h)).inflate(16, 20)
        self.session.chat.draw(ui, chat, self._leave_chat)
        self.session.draw_banner(ui, body.centerx, body.y + 136)

    def _draw_invitation(self, ui: Ui, rect: FRect) -> None:
        ui.text(tr("room-code"), FRect(rect.x, rect.y + 2, 160, 20), theme.SMALL, colours.MUTED)
        ui.text(
            self.session.room.code, FRect(rect.x, rect.y + 22, 166, 38), theme.TITLE, colours.GOLD
        )
        place = FRect(rect.x + 170, rect.y + 6, rect.w - 170, theme.CONTROL)
        button(ui, "copy", place, tr("room-copy"), self._copy_first, icon="copy", type=theme.LABEL)
        line = FRect(rect.x, rect.bottom - 28, rect.w, 32)
        if self._local:
            label = tr("room-addresses-button")
            width = button_width(ui, label, True, theme.SMALL) - 12
            more = FRect(line.right - width, line.y, width, line.h)
            button(ui, "addresses", more, label, self._show_addresses, "flat", "help", theme.SMALL)
            line.w -= width + 4
        addresses = ", ".join(str(one.address) for one in self._invitations)
        ui.text(tr("room-address", address=addresses), line, theme.SMALL, colours.MUTED, cut=True)

    def _draw_start(self, ui: Ui, rect: FRect, owner: bool) -> None:
        room, send = self.session.room, self.session.link.send
        if owner:
            start = partial(send, requests.StartGame())
            button(ui, "start", rect, tr("new-start"), start, "main", "play", theme.HEADING)
        elif room.seat is None and None in room.players:
            sit = partial(send, requests.Join(room.code))
            button(ui, "sit", rect, tr("room-sit"), sit, "main", "person", theme.HEADING)
        elif room.seat is None:
            ui.text(tr("room-watching-full"), rect, theme.STRONG, colours.MUTED, "centre")
        else:
            player = None if room.owner is None else room.players[room.owner]
            words = tr("room-owner-starts", name=short(player.name) if player else "…")
            ui.text(words, rect, theme.STRONG, colours.MUTED, "centre")
