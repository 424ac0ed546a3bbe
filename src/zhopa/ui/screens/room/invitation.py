"""How to get into this room: a QR code, a link, and what to check if nobody comes."""

from contextlib import suppress
from functools import partial
from math import ceil

from pygame import FRect, Surface

from zhopa.art import colours
from zhopa.art.qr import QUIET, qr_code, qr_drawing
from zhopa.client.discovery import own_addresses
from zhopa.client.remote import RemoteLink
from zhopa.protocol.address import Address, Invitation, parse_address
from zhopa.protocol.lan import LOOPBACK
from zhopa.system import desktop
from zhopa.text.catalogue import Problem
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.art import render
from zhopa.ui.kit.controls import button, panel
from zhopa.ui.kit.field import copy
from zhopa.ui.kit.marks import short
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.afar import Afar

MOST_ADDRESSES = 5
LOOK_AGAIN = 5.0  # seconds: Wi-Fi or a VPN may be switched on meanwhile
LINK_LINE, LINK_LINES = 24, 3


def _is_local(address: Address) -> bool:
    return address.host in (LOOPBACK, "localhost", "::1")


class InvitationPanel:
    def __init__(self, app: App, link: RemoteLink, code: str, afar: Afar | None) -> None:
        """Only a room that is hosted here has `afar`."""
        self._app, self._link, self._code, self.afar = app, link, code, afar
        self._hosted = afar is not None
        self._picked: Address | None = None
        self._addresses: dict[Address, str] = {}  # with the adapter's name, the likeliest first
        self._seconds = 0.0
        self.look_up()

    @property
    def invitation(self) -> Invitation:
        picked, addresses = self._picked, self._addresses
        return Invitation(picked if picked in addresses else next(iter(addresses)), self._code)

    @property
    def _at_home(self) -> bool:
        address = self.invitation.address
        return self._hosted or address.is_home or _is_local(address)

    @property
    def _host_system(self) -> str:
        return desktop.SYSTEM if _is_local(self._link.address) else "unknown"

    def look_up(self) -> None:
        here = self._link.address
        adapters = {host: name for name, host in own_addresses()} if _is_local(here) else {}
        if self._hosted:
            found = [here._replace(host=host) for host in adapters]
        else:  # a server knows where it listens, and what is in front of it
            found = []
            for link in self._link.links:
                with suppress(Problem):
                    found.append(parse_address(link))
        if not (found and _is_local(here)):
            found.append(here)
        addresses = {one: adapters.get(one.host, "") for one in found[:MOST_ADDRESSES]}
        if addresses != self._addresses:
            self._addresses = addresses
            self._app.redraw()

    def update(self, dt: float) -> None:
        """While the panel is on show."""
        self._seconds += dt
        if self._seconds > LOOK_AGAIN:
            self._seconds = 0
            self.look_up()

    def copy(self) -> None:
        if self.afar and self.afar.shown:
            self.afar.copy()
            return
        self.look_up()
        copy(tr("invite-sentence", link=self.invitation.link))
        self._app.toast(tr("room-copied-link"))

    def _choose_address(self) -> None:
        def pick(address: Address) -> None:
            self._picked = address

        buttons = [
            DialogButton(
                f"address:{index}",
                f"{one.host} · {short(name, 20)}" if name else short(one.host, 32),
                partial(pick, one),
                "main" if one == self.invitation.address else "plain",
            )
            for index, (one, name) in enumerate(self._addresses.items())
        ]
        self._app.open(Dialog(self._app, tr("invite-address"), tr("room-address-about"), buttons))

    def _help(self) -> None:
        system, port = self._host_system, str(self.invitation.address.port)
        steps = tr("firewall-steps", system=system, port=port)
        text = tr("room-help-phones") + " " + tr("room-help-about", firewall=steps, port=port)
        answers = [DialogButton("ok", tr("common-ok"), kind="main")]
        if system == "windows":
            answers.append(DialogButton("firewall", tr("firewall-open"), self._open_firewall))
        self._app.open(Dialog(self._app, tr("room-help"), text, answers))

    def _open_firewall(self) -> None:
        self._help()  # its steps are needed now
        if not desktop.show_windows_firewall():
            self._app.toast(tr("firewall-unopened"))

    def _advice(self, overdue: bool) -> str | None:
        address = self.invitation.address
        if _is_local(address):
            return tr("room-no-network" if self._hosted else "room-only-here")
        if overdue and self._at_home:
            firewall = tr("firewall-suspected", system=self._host_system)
            several = "yes" if len(self._addresses) > 1 else "no"
            return tr("room-nobody", firewall=firewall, several=several)
        return None

    def draw(self, ui: Ui, rect: FRect, overdue: bool = False) -> None:
        """`overdue`: nobody has come for a while. Its advice moves no button."""
        if self.afar and self.afar.shown and self.afar.state:
            self._draw_afar(ui, rect, self.afar)
            return
        line = FRect(rect.x, rect.bottom - 36, rect.w, 36)
        if self._at_home:
            button(ui, "help", line, tr("room-help"), self._help, "flat", "help", theme.SMALL)
            line = line.move(0, -44)
        line = FRect(rect.x, line.bottom - theme.CONTROL, rect.w, theme.CONTROL)
        if afar := self.afar:
            label = tr("tunnel-show" if afar.is_on else "tunnel-invite")
            button(ui, "afar", line, label, afar.show, icon="globe", type=theme.LABEL)
            line = line.move(0, -theme.CONTROL - 8)
        button(ui, "copy", line, tr("room-copy"), self.copy, icon="copy", type=theme.LABEL)
        if len(self._addresses) > 1:
            line = FRect(rect.x, line.y - 48, rect.w, 40)
            choose = self._choose_address
            button(ui, "address", line, tr("invite-address"), choose, "plain", "down", theme.LABEL)
        top = self._draw_words(ui, rect, self._advice(overdue))
        self._draw_invitation(ui, self.invitation, FRect(rect.x, top, rect.w, line.y - top))

    def _draw_afar(self, ui: Ui, rect: FRect, afar: Afar) -> None:
        line, back = FRect(rect.x, rect.bottom - 36, rect.w, 36), afar.hide
        button(ui, "nearby", line, tr("tunnel-home"), back, "flat", "wifi", theme.SMALL)
        if not afar.invitation:
            afar.draw_without_link(ui, FRect(rect.topleft, (rect.w, rect.h - 44)))
            return
        line = line.move(0, -40)
        afar.draw_state(ui, line)
        line = FRect(rect.x, line.y - theme.CONTROL - 8, rect.w, theme.CONTROL)
        button(ui, "copy", line, tr("room-copy"), self.copy, "main", "copy", theme.LABEL)
        top = ui.paragraph(tr("tunnel-send"), rect, theme.STRONG, align="centre")
        self._draw_invitation(ui, afar.invitation, FRect(rect.x, top, rect.w, line.y - top))

    def _draw_invitation(self, ui: Ui, invitation: Invitation, rect: FRect) -> None:
        line = FRect(rect.x, rect.bottom - 46, rect.w, 36)
        self.draw_code(ui, line)
        bottom = _draw_link(ui, invitation.link, line)
        self.draw_qr(ui, FRect(rect.x, rect.y + 12, rect.w, bottom - rect.y - 20), invitation)

    def _draw_words(self, ui: Ui, rect: FRect, advice: str | None) -> float:
        """Returns their bottom."""
        if advice is None:
            return ui.paragraph(tr("invite-scan"), rect, theme.STRONG, align="centre")
        note = FRect(rect.topleft, (rect.w, ui.height(advice, rect.w - 24, theme.SMALL) + 20))
        ui.box(note, colours.NIGHT, 12, colours.GOLD, 1.5)
        ui.paragraph(advice, note.inflate(-24, -20), theme.SMALL)
        return note.bottom

    def draw_code(self, ui: Ui, line: FRect) -> None:
        label, code = tr("room-code"), self._code
        spare = line.w - ui.width(label, theme.SMALL) - 12 - ui.width(code, theme.HEADING)
        x = ui.text(label, line.move(max(0, spare / 2), 1), theme.SMALL, colours.MUTED).right + 12
        place = FRect(x, line.y, line.right - x, line.h)
        ui.text(code, place, theme.HEADING, colours.GOLD, cut=True)

    def draw_qr(self, ui: Ui, room: FRect, invitation: Invitation | None = None) -> None:
        link, side = (invitation or self.invitation).link, min(room.size)
        ui.box(centred(room.center, side, side), (255, 255, 255), 14)
        ui.image(("qr", link), room.center, side - 8, partial(_qr_picture, link))


def _qr_picture(link: str, most: int) -> Surface:
    """With a whole number of pixels for each module, so that none is blurred."""
    modules = len(qr_code(link).matrix) + 2 * QUIET
    return render(qr_drawing(link), modules * max(1, most // modules))


def _draw_link(ui: Ui, link: str, below: FRect) -> float:
    """Returns its top."""
    count = min(LINK_LINES, ceil(ui.width(link, theme.LABEL) * 0.95 / below.w))
    length = ceil(len(link) / count)
    lines = [link[at : at + length] for at in range(0, len(link), length)]
    top = below.y - LINK_LINE * len(lines)
    for index, text in enumerate(lines):
        place = FRect(below.x, top + index * LINK_LINE, below.w, LINK_LINE)
        ui.text(text, place, theme.LABEL, align="centre", cut=True)
    return top


class InvitationScreen(Screen):
    """The same panel, over a game."""

    overlay = True
    focus = "close"

    def __init__(self, app: App, invitation: InvitationPanel) -> None:
        super().__init__(app)
        self._invitation = invitation
        invitation.look_up()

    def update(self, dt: float) -> None:
        self._invitation.update(dt)

    def draw(self, ui: Ui) -> None:
        inside = panel(ui, centred(ui.area.center, 480, 760))
        self._invitation.draw(ui, FRect(inside.topleft, (inside.w, inside.h - 60)))
        close = centred((inside.centerx, inside.bottom - 24), 240, theme.CONTROL)
        button(ui, "close", close, tr("common-close"), self.back, "main")
