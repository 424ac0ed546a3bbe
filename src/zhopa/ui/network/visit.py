"""A stay in one room, from connecting to leaving."""

from pathlib import Path
from typing import Literal, NamedTuple

from pygame import FRect

from zhopa.art import colours
from zhopa.client.address import Address
from zhopa.client.hosting import Hosting
from zhopa.client.identity import follow, forget
from zhopa.client.remote import RemoteLink
from zhopa.protocol import requests
from zhopa.protocol.lan import LOOPBACK
from zhopa.protocol.notices import Error, Left, Listing, Notice, RoomInfo, RoomList, Welcome
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.kit.controls import PILL, button, panel
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.network.chat import Chat
from zhopa.ui.network.stay import Stay
from zhopa.ui.network.table import NetworkTable
from zhopa.ui.network.talk import Talk
from zhopa.ui.network.waiting import WaitingRoom
from zhopa.ui.scene import Scene
from zhopa.ui.scenes.dialog import Answer, Dialog
from zhopa.wording.failures import error_text, left_text

DOTS = 3
DOTS_A_SECOND = 3

# Rooms that their host has left to the others. They last until the game is closed.
left_running: list[Hosting] = []


class Plan(NamedTuple):
    """With no request it returns to a remembered seat. `List` joins the only room there."""

    request: requests.Create | requests.Join | requests.ListRooms | None
    address: Address = Address(LOOPBACK)
    host: Literal["new", "again"] | None = None  # the room runs on this machine


def entering(room: Listing) -> requests.Join:
    """As a player where a seat is free, and otherwise as a spectator."""
    return requests.Join(room.code, watch=room.stage != "waiting" or room.taken == room.seats)


class Visit(Scene):
    """It shows the wait for the host, and then lies under the room's screens and feeds them."""

    overlay = True

    def __init__(self, app: App, plan: Plan) -> None:
        super().__init__(app)
        self.plan = plan
        self.hosting = Hosting(reopen=plan.host == "again") if plan.host else None
        self.link: RemoteLink | None = None
        self.stay: Stay | None = None
        self.screen: WaitingRoom | NetworkTable | None = None
        self._seconds = 0.0
        self._status = ""

    def update(self, dt: float) -> None:
        if self.screen is None:
            self._seconds += dt
            self.app.redraw()
        if self.hosting:
            self.hosting.poll()
            if self.hosting.problem:
                self._fail(tr(self.hosting.problem))
            if self.hosting.status != "running":
                return
        link = self.link = self.link or self._connect()
        for notice in link.poll(dt):
            self._hear(link, notice)
            if self not in self.app.scenes:
                return
        if link.status == "failed" and link.problem:
            self._fail(tr(link.problem))
        elif link.status != self._status:
            self._status = link.status
            self.app.redraw()
        if self.stay:
            self.stay.chat.update(dt)

    def dropped(self, paths: list[Path]) -> bool:
        """The menu below would open the history over a game that does not wait."""
        self.app.toast(tr("room-no-import"))
        return True

    def _connect(self) -> RemoteLink:
        address = self.hosting.address if self.hosting else self.plan.address
        link = RemoteLink(address, self.app.settings.name or tr("common-player"))
        if self.plan.request:
            link.send(self.plan.request)
        return link

    def _hear(self, link: RemoteLink, notice: Notice) -> None:
        match notice:
            case Welcome(room=None) if self.stay is None and self.plan.request is None:
                self._expired(link.held_code)
            case RoomList(rooms) if self.stay is None:
                self._choose(link, rooms)
            case Left("expired") if self.stay:
                self._expired(self.stay.room.code)
            case Left(why):
                self._end(tr("room-parted"), tr(left_text(why)))
            case Error(code) if self.stay is None:
                self._refused(code)
            case Error(code):
                self.app.toast(tr(error_text(code)))
            case RoomInfo():
                self._show(link, notice)
        if self.stay and self.screen:
            self.stay.chat.talk.hear(notice)
            if isinstance(self.screen, NetworkTable):
                self.screen.hear(notice)
            self.app.redraw()

    def _show(self, link: RemoteLink, room: RoomInfo) -> None:
        """Opens the screen that this room needs, unless it is open."""
        old, stay = self.screen, self.stay
        if stay is None or stay.room.code != room.code:
            chat = Chat(self.app, link, Talk(room, self.app.sounds.play))
            stay = self.stay = Stay(link, chat, self.hosting is not None, self._leave)
        elif isinstance(old, WaitingRoom) == (room.stage == "waiting"):
            return
        typing = old and stay.chat.focus_in(old)
        if old:
            self.app.close(old)
        if room.stage == "waiting":
            self.screen = WaitingRoom(self.app, stay, room)
        else:
            self.screen = NetworkTable(self.app, stay, room)
        self.screen.focus = typing or self.screen.focus
        self.app.open(self.screen)

    def _choose(self, link: RemoteLink, rooms: list[Listing]) -> None:
        if len(rooms) == 1:
            link.close()  # the next one brings the token, if a seat is held in that room
            follow(rooms[0].code, link.address)
            self.link, self.plan = None, self.plan._replace(request=entering(rooms[0]))
        else:
            key = "room-several-there" if rooms else "room-none-there"
            self._fail(tr(key, address=str(link.address)))

    def _refused(self, code: str) -> None:
        join = self.plan.request
        if code in ("already_started", "room_full") and isinstance(join, requests.Join):
            watch = self.plan._replace(request=requests.Join(join.code, watch=True))
            answers = [] if join.watch else [self._answer("watch", watch)]
            self._end(tr("room-not-entered"), tr(error_text(code)), *answers)
        else:
            self._fail(tr(error_text(code)))

    def _expired(self, code: str | None) -> None:
        """A waiting room frees a seat after a minute, and may well have another."""
        again = Plan(requests.Join(code), self.plan.address) if code and not self.hosting else None
        answers = [self._answer("enter", again)] if again else []
        self._end(tr("room-parted"), tr(left_text("expired")), *answers)

    def _fail(self, text: str) -> None:
        plan = self.plan
        if self.stay and self.stay.room.seat is not None:
            plan = Plan(None, plan.address, "again" if plan.host else None)
        answers = [self._answer("retry", plan)]
        if plan.request is None and not plan.host:
            answers.append(Answer("forget", tr("room-forget"), self._forget))
        self._end(tr("room-parted" if self.stay else "room-not-entered"), text, *answers)

    def _forget(self) -> None:
        forget(self.plan.address)
        self.app.top.uncovered()  # it has just offered the seat again

    def _answer(self, id: str, plan: Plan) -> Answer:
        return Answer(id, tr(f"room-{id}"), lambda: self.app.open(Visit(self.app, plan)), "main")

    def _end(self, title: str, text: str, *answers: Answer) -> None:
        self.app.close(self)
        close = [Answer("close", tr("common-close"))] if answers else []
        self.app.open(Dialog(self.app, title, text, [*answers, *close]))

    def _leave(self, for_good: bool) -> None:
        if for_good and self.stay:
            self.stay.link.send(requests.Leave())
            if self.hosting and self.stay.has_company():
                left_running.append(self.hosting)
                self.hosting = None
        self.app.close(self)

    def closed(self) -> None:
        self.screen = None
        if self.link:
            self.link.close()
        if self.hosting:
            self.hosting.close()

    def draw(self, ui: Ui) -> None:
        inside = panel(ui, centred(ui.area.center, 520, 236))
        x, y = inside.topleft
        title = tr("room-opening" if self.plan.host else "room-connecting")
        ui.text(title, FRect(x, y, inside.w, 32), theme.HEADING, align="centre")
        about = tr("room-opening-about") if self.plan.host else str(self.plan.address)
        line = FRect(x, y + 38, inside.w, 28)
        ui.text(about, line, theme.BODY, colours.MUTED, "centre", cut=not self.plan.host)
        for dot in range(DOTS):
            lit = dot == int(self._seconds * DOTS_A_SECOND) % DOTS
            disc = centred((inside.centerx + (dot - 1) * 26, y + 98), 14, 14)
            ui.box(disc, colours.GOLD if lit else colours.WASH_BRIGHT, PILL)
        cancel = centred((inside.centerx, inside.bottom - 24), 240, theme.CONTROL)
        button(ui, "cancel", cancel, tr("common-cancel"), self.back)
