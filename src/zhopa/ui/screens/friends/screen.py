"""Finds or makes a room: at home, far away, on a server, or by an invitation."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.client.destination import Destination, invitation_in, invited, returning
from zhopa.client.discovery import NearbyRoom, Search
from zhopa.client.hosting import can_reopen
from zhopa.client.identity import HeldSeat, held_seats
from zhopa.protocol import requests
from zhopa.protocol.address import Address, parse_address, parse_invitation
from zhopa.protocol.codes import code_to_send
from zhopa.protocol.lan import PORT
from zhopa.rules.rules_json import write_rules
from zhopa.text.catalogue import Problem
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton, Prompt
from zhopa.ui.base.faces import face_button
from zhopa.ui.base.paste import paste_invitation
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, button_width, icon_button, page, panel, row
from zhopa.ui.kit.field import Field, clipboard, take_keys_first
from zhopa.ui.kit.marks import short
from zhopa.ui.kit.painter import columns
from zhopa.ui.kit.spots import Action, Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.friends.listing import ServerRooms, draw_rooms
from zhopa.wording.rules_form import fitted

FOLDED = 60


class FriendsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._name = Field(
            limit=requests.NAME_LENGTH, on_enter=partial(app.set_focus, self, "host")
        )
        self._name.on_change = lambda name: app.change(name=name.strip())
        self._address = Field(app.settings.server, on_enter=self._connect)
        self._nearby: list[NearbyRoom] = []
        self._found: list[NearbyRoom] = []  # those of them that are listed
        self._denied = False
        self._scrolls = Scroll(), Scroll()
        self._search: Search | None = None
        self._server: ServerRooms | None = None
        self._problem: Problem | None = None  # with the server's address
        self._held: list[HeldSeat] = []
        self._on_server = bool(app.settings.server)  # else that part is folded, and "afar" is open
        self._look()
        self.focus = "return" if self._held else "host" if app.settings.name else "name"

    # Both lists rest during a visit: a link would keep the remembered seats to itself.

    def _look(self) -> None:
        self._rest()
        self._name.set(self.app.settings.name[: requests.NAME_LENGTH])
        self._held, self._search = list(held_seats()), Search()
        address = self._remembered()
        if address and not self._seat_at(address):  # a link would sit down there unasked
            self._server = ServerRooms(address)
        self.app.redraw()

    def _rest(self) -> None:
        if self._search:
            self._search.close()
        if self._server:
            self._server.link.close()
        self._search = self._server = None
        self._nearby, self._found = [], []

    def closed(self) -> None:
        self._rest()

    def update(self, dt: float) -> None:
        if self._search is None and self.app.top is self:
            self._look()
        if self._search:
            own = [seat.code for seat in self._held[:1]]  # it has a button of its own
            self._nearby = self._search.poll(dt)
            found = [one for one in self._nearby if one.room.code not in own]
            if (found, self._search.denied) != (self._found, self._denied):
                self._found, self._denied = found, self._search.denied
                self.app.redraw()
        if self._server and self._server.poll(dt):
            self.app.redraw()

    def _remembered(self) -> Address | None:
        try:
            return parse_address(self.app.settings.server)
        except Problem:
            return None

    def _seat_at(self, address: Address | None) -> HeldSeat | None:
        return next((seat for seat in self._held if seat.address == address), None)

    # What the player does.

    def key(self, name: str) -> bool:
        if name == "ctrl+v":
            self._paste()
        return name == "ctrl+v"

    def _key_in_field(self, name: str) -> bool:
        return name == "ctrl+v" and invitation_in(clipboard()) is not None and self.key(name)

    def _paste(self) -> None:
        self._rest()
        paste_invitation(self.app)

    def _go(self, destination: Destination) -> None:
        self._rest()
        self.app.open(self.app.router.room(destination))

    def _come_back(self, seat: HeldSeat) -> None:
        there = next((at for at, room in self._nearby if room.code == seat.code), None)
        if there and there.is_home and seat.address.is_home:  # its address may have changed
            self._go(Destination(requests.Join(seat.code), there))
        else:
            self._rest()
            self.app.open(self.app.router.room(returning(seat)))

    def _new_room(self, table: bool, private: bool = False) -> requests.Create:
        usual = self.app.settings
        terms = usual.mode, usual.table_seats, usual.letters, usual.turn_seconds
        rules = write_rules(fitted(usual.rules, usual.table_seats))
        first_out = usual.first_out and usual.offers_first_out
        return requests.Create("", *terms, private, table, rules, usual.word, first_out)

    def _host(self, table: bool = False, afar: bool = False) -> None:
        self._rest()
        anew = partial(self._go, Destination(self._new_room(table), host="new", afar=afar))
        if not can_reopen():
            anew()
            return
        again = partial(self._go, Destination(None, host="again", afar=afar))
        answers = (
            DialogButton("reopen", tr("friends-reopen"), again, "main"),
            DialogButton("anew", tr("friends-anew"), anew, "danger"),
            DialogButton("cancel", tr("common-cancel")),
        )
        text = tr("friends-unfinished-about")
        self.app.open(Dialog(self.app, tr("friends-unfinished"), text, answers))

    def _unfold(self, server: bool) -> None:
        self._on_server = server
        self.app.set_focus(self, "server" if server else "host-afar")

    def _ask_address(self, key: str = "friends-ask-address") -> None:
        self.app.open(Prompt(self.app, key, lambda to: invited(parse_invitation(to)), self._go))

    def _connect(self) -> None:
        try:
            invitation = parse_invitation(self._address.text)
        except Problem as problem:
            self._problem = problem
            if not self._address.text.strip():
                self.app.change(server="")
                self._look()
            return
        self._problem = None
        self.app.change(server=str(invitation.address))
        self._address.set(self.app.settings.server)
        if invitation.code:
            self._go(invited(invitation))
        else:
            self._look()

    def _create(self, address: Address, table: bool = False) -> None:
        def creating(kind: str) -> Action:
            return partial(self._go, Destination(self._new_room(table, kind == "private"), address))

        answers = [
            DialogButton(kind, tr(f"friends-{kind}"), creating(kind))
            for kind in ("private", "public")
        ]
        answers.append(DialogButton("cancel", tr("common-cancel")))
        self.app.open(Dialog(self.app, tr("friends-kind"), tr("friends-kind-about"), answers))

    def _ask_code(self, address: Address) -> None:
        def read(text: str) -> Destination:
            if invitation := invitation_in(text):
                return invited(invitation)
            if code := code_to_send(text):
                return Destination(requests.Join(code), address)
            raise Problem("friends-bad-code")

        self.app.open(Prompt(self.app, "friends-ask-code", read, self._go))

    def _help(self, topic: str) -> None:
        text = tr(f"friends-{topic}-help-about", port=str(PORT))
        self.app.open(Dialog(self.app, tr(f"friends-{topic}-help"), text))

    # What is drawn.

    def draw(self, ui: Ui) -> None:
        heading, body = page(ui, tr("menu-friends"), self.back)
        if self._held:
            seat = self._held[0]
            words = tr("friends-return-to", name=short(seat.room_name))
            width = min(heading.w, button_width(ui, words, True))
            place = FRect(heading.right - width, heading.y, width, heading.h)
            button(ui, "return", place, words, partial(self._come_back, seat), "main", "again")
        self._draw_player(ui, FRect(body.topleft, (body.w, 76)))
        home, far = columns(FRect(body.x, body.y + 88, body.w, body.h - 88), 2)
        self._draw_home(ui, self._draw_panel(ui, home, "home", "wifi"))
        rest = far.h - FOLDED - theme.GAP
        if self._on_server:
            folded = FRect(far.topleft, (far.w, FOLDED))
            _draw_folded(
                ui, "afar", folded, tr("friends-afar"), "globe", partial(self._unfold, False)
            )
            rect = FRect(far.x, far.bottom - rest, far.w, rest)
            self._draw_server(ui, self._draw_panel(ui, rect, "server", "server"))
        else:
            self._draw_afar(
                ui, self._draw_panel(ui, FRect(far.topleft, (far.w, rest)), "afar", "globe")
            )
            folded = FRect(far.x, far.bottom - FOLDED, far.w, FOLDED)
            _draw_folded(
                ui, "server", folded, tr("friends-server"), "server", partial(self._unfold, True)
            )

    def _draw_player(self, ui: Ui, rect: FRect) -> None:
        panel(ui, rect)
        left, right = (half.inflate(-56, -28) for half in columns(rect, 2))
        face_button(self.app, (left.x + 24, left.centery), 52, colours.SEATS[0])
        label = ui.text(tr("friends-name"), left.move(62, 0), theme.STRONG)
        field = FRect(label.right + 16, left.y, left.right - label.right - 16, left.h)
        self._name.draw(ui, "name", field, tr("friends-ask-name-example"))
        take_keys_first(ui, "name", self._key_in_field)
        button(ui, "paste", right, tr("friends-paste"), self._paste, icon="paste")

    def _draw_panel(self, ui: Ui, rect: FRect, topic: str, icon: str) -> FRect:
        """Returns what is left under the heading."""
        inside = panel(ui, rect)
        x, y = inside.topleft
        ui.icon(icon, (x + 24, y + 24), 44, colours.GOLD)
        words = FRect(x + 62, y - 4, inside.w - 110, 32)
        ui.text(tr(f"friends-{topic}"), words, theme.HEADING)
        ui.text(tr(f"friends-{topic}-about"), words.move(0, 28), theme.SMALL, colours.MUTED)
        place, tip = FRect(inside.right - 44, y + 2, 44, 44), tr(f"friends-{topic}-help")
        icon_button(ui, f"{topic}-help", place, "help", tip, partial(self._help, topic), "plain")
        return FRect(x, y + 72, inside.w, inside.h - 72)

    def _draw_home(self, ui: Ui, rect: FRect) -> None:
        window = FRect(rect.topleft, (rect.w, rect.h - 68))
        _offer_table(ui, "host-table", window, partial(self._host, table=True))
        if self._found:
            draw_rooms(ui, "lan", window, self._scrolls[0], self._found, self._go)
        elif self._denied:
            _draw_note(
                ui, window, tr("firewall-denied-title"), tr("firewall-denied"), colours.CORAL
            )
        else:
            _draw_note(ui, window, tr("friends-searching"), tr("friends-searching-about"))
        create, join = columns(FRect(rect.x, rect.bottom - 52, rect.w, 52), 2)
        button(ui, "host", create, tr("friends-create"), self._host, "main", "plus")
        button(ui, "by-address", join, tr("friends-by-address"), self._ask_address)

    def _draw_afar(self, ui: Ui, rect: FRect) -> None:
        window = FRect(rect.topleft, (rect.w, rect.h - 68))
        _draw_note(ui, window, tr("friends-afar-how"), tr("friends-afar-how-about"))
        create, join = columns(FRect(rect.x, rect.bottom - 52, rect.w, 52), 2)
        button(ui, "host-afar", create, tr("tunnel-invite"), partial(self._host, afar=True), "main")
        ask = partial(self._ask_address, "friends-ask-link")
        button(ui, "by-link", join, tr("friends-by-link"), ask)

    def _draw_server(self, ui: Ui, rect: FRect) -> None:
        width = button_width(ui, tr("friends-connect"), type=theme.LABEL)
        field = FRect(rect.topleft, (rect.w - width - theme.GAP, theme.CONTROL))
        self._address.draw(ui, "server", field, tr("friends-server-address"))
        take_keys_first(ui, "server", self._key_in_field)
        place = FRect(rect.right - width, rect.y, width, theme.CONTROL)
        button(ui, "connect", place, tr("friends-connect"), self._connect, type=theme.LABEL)

        server, seat = self._server, self._seat_at(self._remembered())
        window = FRect(rect.x, rect.y + 60, rect.w, rect.h - 128)
        buttons = FRect(rect.x, rect.bottom - 52, rect.w, 52)
        if server and server.rooms is not None:
            _offer_table(
                ui, "create-table", window, partial(self._create, server.link.address, True)
            )
        if problem := self._problem or (server and server.link.problem):
            _draw_note(ui, window, tr("friends-unreached"), tr(problem), colours.CORAL)
        elif seat:
            _draw_note(ui, window, tr("friends-seated"), tr("friends-seated-about"))
            back = partial(self._come_back, seat)
            button(ui, "return-there", buttons, tr("friends-return"), back, "main", "again")
            return
        elif server is None:
            _draw_note(ui, window, tr("friends-no-server"), tr("friends-no-server-about"))
        elif server.rooms is None:
            _draw_note(ui, window, tr("room-connecting"), str(server.link.address))
        elif server.rooms:
            draw_rooms(ui, "net", window, self._scrolls[1], server.rooms, self._go)
        else:
            _draw_note(ui, window, tr("friends-no-rooms"), tr("friends-no-rooms-about"))
        at = server.link.address if server and server.rooms is not None else None
        create, join = columns(buttons, 2)
        button(
            ui,
            "create",
            create,
            tr("friends-create"),
            at and partial(self._create, at),
            "main",
            "plus",
        )
        button(ui, "by-code", join, tr("friends-by-code"), at and partial(self._ask_code, at))


def _draw_folded(ui: Ui, id: str, rect: FRect, title: str, icon: str, unfold: Action) -> None:
    panel(ui, rect)
    row(ui, id, rect.inflate(-16, -12), unfold)
    x = rect.x + theme.MARGIN
    ui.icon(icon, (x + 24, rect.centery), 32, colours.MUTED)
    ui.text(title, FRect(x + 62, rect.y, rect.w - 180, rect.h), theme.STRONG)
    ui.icon("down", (rect.right - theme.MARGIN - 22, rect.centery), 24, colours.MUTED)


def _offer_table(ui: Ui, id: str, window: FRect, create: Action) -> None:
    """It takes its line from the bottom of `window`."""
    window.h -= 54
    line = FRect(window.x, window.bottom + 14, window.w, 44)
    button(ui, id, line, tr("friends-create-table"), create, "plain", "cards", theme.LABEL)


def _draw_note(
    ui: Ui, window: FRect, title: str, text: str, colour: colours.Colour = colours.WHITE
) -> None:
    """What stands in the place of an empty list."""
    ui.box(window, colours.WELL, 12)
    width = window.w - 64
    top = window.centery - (ui.height(text, width) + 38) / 2
    ui.text(title, FRect(window.x + 32, top, width, 28), theme.STRONG, colour, "centre")
    with ui.clipped(window):
        ui.paragraph(
            text, FRect(window.x + 32, top + 38, width, 0), theme.BODY, colours.MUTED, "centre"
        )
