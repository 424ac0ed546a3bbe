"""Inviting from afar: the question, the wait, a failure, and news of a tunnel that is open."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.client.hosting import Hosting
from zhopa.client.remote import RemoteLink
from zhopa.protocol.address import Invitation, parse_address
from zhopa.server.tunnel.services import Service, TunnelState
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import any_of, verbatim
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton, confirm, show_problem
from zhopa.ui.base.tunnel_service import ask_for_service, services_in
from zhopa.ui.kit.controls import PILL, button, button_width, icon_button
from zhopa.ui.kit.field import copy
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.spots import Scroll, Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

BANNER_WIDTH = 590  # clear of the QR code in the waiting room
DOTS, DOTS_A_SECOND = 3, 3


class Afar:
    """Of a room that is hosted here."""

    def __init__(self, app: App, hosting: Hosting, link: RemoteLink, code: str) -> None:
        self._app, self._hosting, self._link, self._code = app, hosting, link, code
        self.shown = False  # in place of the invitation for those nearby
        self._seen: TunnelState | None = None
        self._sent = hosting.tunnel_link  # the one that guests have
        self._banner: str | None = None  # "cut" or "changed"
        self._dot, self._scroll = 0, Scroll()
        if hosting.tunnel_link:  # the room was reopened
            self.start()
            self.shown = False

    @property
    def state(self) -> TunnelState | None:
        return self._hosting.tunnel

    @property
    def is_on(self) -> bool:
        return self.state is not None and self.state.stage != "failed"

    @property
    def invitation(self) -> Invitation | None:
        link = self.state and self.state.link
        return Invitation(parse_address(link), self._code) if link else None

    def show(self) -> None:
        if self.is_on:
            self.shown = True
        else:
            self.start()

    def hide(self) -> None:
        self.shown = False

    def start(self) -> None:
        """Asks first, unless the player has agreed to these very services."""
        try:
            services = services_in(self._app.settings.tunnel)
        except Problem as problem:
            show_problem(self._app, problem)
            return
        hosts = [one.host for one in services]
        if set(hosts) <= set(self._app.settings.tunnel_agreed):
            self._open(services)
            return

        def agree() -> None:
            agreed = sorted({*hosts, *self._app.settings.tunnel_agreed})
            self._app.change(tunnel_agreed=tuple(agreed))
            self._open(services)

        text = tr("tunnel-ask-about", services=any_of(list(map(verbatim, hosts))))
        answers = (
            DialogButton("agree", tr("tunnel-agree"), agree, "main"),
            DialogButton("cancel", tr("common-cancel")),
        )
        self._app.open(Dialog(self._app, tr("tunnel-ask"), text, answers))

    def turn_off(self) -> None:
        def close() -> None:
            self._hosting.close_tunnel()
            self.shown, self._banner, self._sent = False, None, None

        room = self._link.room
        if room and any(one and one.outside for one in (*room.players, *room.spectators)):
            yes = DialogButton("turn-off", tr("tunnel-off"), close, "danger")
            confirm(self._app, tr("tunnel-off-title"), tr("tunnel-off-about"), yes)
        else:
            close()

    def copy(self) -> None:
        if self.invitation:
            copy(tr("invite-sentence", link=self.invitation.link))
            self._app.toast(tr("room-copied-link"))
            self._dismiss()

    def update(self) -> None:
        """In every frame, whatever is on show."""
        state, before = self.state, self._seen
        dot = int(self._app.input.now * DOTS_A_SECOND) % DOTS
        if self.shown and state and state.stage not in ("open", "failed") and dot != self._dot:
            self._dot = dot
            self._app.redraw()
        if state == before:
            return
        self._seen = state
        self._app.redraw()
        was_down = before is not None and before.stage == "down"
        if state and state.link:
            self._sent = self._sent or state.link
            self._banner = "changed" if state.link != self._sent else None
            if was_down and not self._banner:
                self._app.toast(tr("tunnel-back"))
        elif state and state.stage == "down" and not was_down:
            self._banner = "cut"
        elif state and state.stage == "failed":
            self._banner = None
            if not self.shown:
                self._app.toast(tr("tunnel-failed"))

    def update_after_leaving(self) -> None:
        """The host has left the room to the others, so no banner would be seen."""
        link = self.state and self.state.link
        if link and self._sent and link != self._sent:
            self._sent = link
            answers = (
                DialogButton("afar-copy", tr("tunnel-copy"), self.copy, "main"),
                DialogButton("close", tr("common-close")),
            )
            title, text = tr("tunnel-changed"), tr("tunnel-changed-about")
            self._app.open(Dialog(self._app, title, text, answers))

    def _open(self, services: tuple[Service, ...]) -> None:
        self._hosting.open_tunnel(services, self._code)
        self.shown = True

    def _dismiss(self) -> None:
        self._banner = None
        self._sent = (self.state and self.state.link) or self._sent

    def draw_without_link(self, ui: Ui, rect: FRect) -> None:
        """The wait for it, or why there is none."""
        assert self.state
        if self._banner == "cut":  # it would lie over these words, which say more
            self._banner = None
        state, line = self.state, FRect(rect.x, rect.bottom - theme.CONTROL, rect.w, theme.CONTROL)
        about = tr(state.problem) if state.problem else ""
        if state.stage == "failed":
            own = partial(ask_for_service, self._app, self.start)
            button(ui, "afar-service", line, tr("tunnel-setting-short"), own, type=theme.LABEL)
            line = line.move(0, -theme.CONTROL - 8)
            button(ui, "afar-again", line, tr("tunnel-again"), self.start, "main", type=theme.LABEL)
            ui.icon("warning", (rect.centerx, rect.y + 28), 44, colours.CORAL)
            title, top = tr("tunnel-failed"), rect.y + 64
        else:
            label = tr("tunnel-off" if state.stage == "down" else "common-cancel")
            button(ui, "afar-off", line, label, self.turn_off, type=theme.LABEL)
            top = rect.y + (40 if about else (line.y - rect.y) / 2 - 40)
            for dot in range(DOTS):
                disc = centred((rect.centerx + (dot - 1) * 26, top - 24), 14, 14)
                ui.box(disc, colours.GOLD if dot == self._dot else colours.WASH_BRIGHT, PILL)
            title = tr("tunnel-starting")
            if state.service or state.stage == "down":
                title = tr("tunnel-progress", stage=state.stage, service=state.service)
        top = ui.paragraph(title, FRect(rect.x, top, rect.w, 0), theme.STRONG, align="centre") + 12
        if about:
            about += "\n\n" + tr("tunnel-else")
        elif state.stage != "down":
            about = tr("tunnel-wait")
        window = FRect(rect.x, top, rect.w, line.y - top - 12)
        height = ui.height(about, rect.w - 16, theme.SMALL)
        with ui.scrolled("afar-scroll", self._scroll, window, height) as y:
            place = FRect(rect.x + 8, y, rect.w - 16, 0)
            ui.paragraph(about, place, theme.SMALL, colours.MUTED, "centre")

    def draw_state(self, ui: Ui, line: FRect) -> None:
        """Of one that is open, with the way to close it."""
        assert self.state
        width = button_width(ui, tr("tunnel-off"), type=theme.SMALL) - 16
        place = FRect(line.right - width, line.y, width, line.h)
        button(ui, "afar-off", place, tr("tunnel-off"), self.turn_off, "flat", type=theme.SMALL)
        ui.box(centred((line.x + 6, line.centery), 10, 10), colours.MINT, PILL)
        words = FRect(line.x + 18, line.y, line.w - width - 22, line.h)
        works = tr("tunnel-works", service=self.state.service)
        ui.text(works, words, theme.SMALL, colours.MUTED, cut=True)

    def draw_banner(self, ui: Ui, x: float, top: float) -> None:
        if not self._banner:
            return
        changed, copy = self._banner == "changed", tr("tunnel-copy")
        title = tr("tunnel-changed" if changed else "tunnel-cut")
        text = tr("tunnel-changed-about" if changed else "tunnel-cut-about")
        copy_width = button_width(ui, copy, type=theme.LABEL) if changed else 0
        width = BANNER_WIDTH - 152 - copy_width
        frame = FRect(
            x - BANNER_WIDTH / 2, top, BANNER_WIDTH, ui.height(text, width, theme.SMALL) + 58
        )
        ui.shadow(frame)
        ui.box(frame, colours.NIGHT, theme.RADIUS, colours.GOLD, 2)
        ui.add(Spot("afar-banner", frame, None, focusable=False))
        ui.icon("globe", (frame.x + 42, frame.centery), 36, colours.GOLD)
        ui.text(title, FRect(frame.x + 80, top + 14, width, 28), theme.STRONG)
        ui.paragraph(text, FRect(frame.x + 80, top + 44, width, 0), theme.SMALL, colours.MUTED)
        close = centred((frame.right - 34, frame.centery), 44, 44)
        icon_button(ui, "afar-dismiss", close, "close", tr("common-close"), self._dismiss)
        if changed:
            place = FRect(close.x - copy_width - 6, close.y, copy_width, 44)
            button(ui, "afar-copy", place, copy, self.copy, "main", type=theme.LABEL)
