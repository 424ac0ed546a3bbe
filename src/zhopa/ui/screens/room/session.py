"""What the waiting room and the table share."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from zhopa.art import colours
from zhopa.client.remote import RemoteLink
from zhopa.protocol.notices import RoomInfo
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.chat import ChatPanel
from zhopa.ui.screens.room.invitation import InvitationPanel

BANNER_WIDTH = 660


@dataclass(frozen=True)
class RoomSession:
    link: RemoteLink
    chat: ChatPanel
    invitation: InvitationPanel
    hosted: bool  # the room runs on this machine
    leave: Callable[[bool], None]  # for good, or keeping the seat

    @property
    def room(self) -> RoomInfo:
        return self.chat.history.room

    def has_company(self) -> bool:
        """Whether anyone else is in the room, or may come back to it."""
        room = self.room
        others = [one for seat, one in enumerate(room.players) if one and seat != room.seat]
        return bool(room.watchers) or any(not one.bot for one in others)

    def ask_to_leave(self, app: App, playing: bool) -> None:
        """Asks only if leaving can cost somebody something."""
        for_good, later = partial(self.leave, True), partial(self.leave, False)
        if self.room.has_place and playing:
            who = "host" if self.hosted else "guest"
            answers = (
                DialogButton("stay", tr("table-stay"), kind="main"),
                DialogButton("later", tr(f"room-later-{who}"), later),
                DialogButton("for-good", tr("room-for-good"), for_good, "danger"),
            )
            text = tr(f"room-leave-table-{who}" if self.room.yours else f"room-leave-{who}")
            app.open(Dialog(app, tr("table-leave-title"), text, answers))
        elif self.has_company() and (self.hosted or self.room.stage == "waiting"):
            text = tr("room-leave-hosted" if self.hosted else "room-leave-waiting")
            stay = DialogButton("stay", tr("room-stay"), kind="main")
            leave = DialogButton("for-good", tr("room-leave"), for_good)
            app.open(Dialog(app, tr("room-leave-title"), text, (stay, leave)))
        else:
            for_good()

    def draw_banner(self, ui: Ui, x: float, top: float, finished: bool = False) -> None:
        """Says why the game stands, if it does."""
        if self.link.status == "reconnecting":
            title = tr("room-reconnecting")
            about = "over" if finished else "watcher" if self.room.seat is None else "about"
            text = tr(f"room-reconnecting-{about}")
        elif self.room.stalled:
            title, text = tr("room-stalled"), tr("error-storage")
        else:
            return
        width = BANNER_WIDTH - 100
        height = ui.height(text, width, theme.SMALL) + 58
        frame = FRect(x - BANNER_WIDTH / 2, top, BANNER_WIDTH, height)
        ui.shadow(frame)
        ui.box(frame, colours.NIGHT, theme.RADIUS, colours.CORAL, 2)
        ui.icon("warning", (frame.x + 42, frame.centery), 36, colours.CORAL)
        ui.text(title, FRect(frame.x + 80, top + 14, width, 28), theme.STRONG)
        ui.paragraph(text, FRect(frame.x + 80, top + 44, width, 0), theme.SMALL, colours.MUTED)


def call_player(app: App) -> None:
    """Flashes the window in the task bar, if the player is in another."""
    if not app.window.system.focused:
        with suppress(pygame.error):  # not every desktop can
            app.window.system.flash(pygame.FLASH_UNTIL_FOCUSED)
