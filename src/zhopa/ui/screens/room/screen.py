"""One room, from connecting to leaving."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from zhopa.art import colours
from zhopa.client.chat import NOT_SENT, ChatHistory
from zhopa.client.destination import Destination, entering
from zhopa.client.hosting import Hosting
from zhopa.client.identity import follow, forget
from zhopa.client.remote import RemoteLink
from zhopa.protocol import requests
from zhopa.protocol.notices import (
    ClaimStatus,
    Error,
    Left,
    Listing,
    Missed,
    News,
    Notice,
    Recorded,
    RoomInfo,
    RoomList,
    State,
    Welcome,
)
from zhopa.records.record import Record
from zhopa.solo.history.archive import Archive
from zhopa.system import desktop
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton, Prompt
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import PILL, button, panel
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.afar import Afar
from zhopa.ui.screens.room.chat import ChatPanel
from zhopa.ui.screens.room.invitation import InvitationPanel
from zhopa.ui.screens.room.joining import Joining
from zhopa.ui.screens.room.session import RoomSession
from zhopa.ui.screens.room.table import NetworkTable, SharedTable
from zhopa.ui.screens.room.waiting import WaitingRoom
from zhopa.wording.claims import claim_text
from zhopa.wording.failures import error_text, left_text
from zhopa.wording.news import news_text

DOTS = 3
DOTS_A_SECOND = 3


class RoomScreen(Screen):
    """It shows the wait for the host, and then lies under the room's screens and feeds them."""

    overlay = at_table = in_real_time = True

    def __init__(self, app: App, destination: Destination) -> None:
        super().__init__(app)
        self.destination = destination
        self.hosting = Hosting(reopen=destination.host == "again") if destination.host else None
        self.link: RemoteLink | None = None
        self.session: RoomSession | None = None
        self.shown: WaitingRoom | NetworkTable | None = None
        self._archived: Record | None = None
        self._joining: Joining | None = None
        self._seconds = 0.0
        self._status = ""
        self._warning = ""

    def update(self, dt: float) -> None:
        if self.shown is None:
            self._seconds += dt
            self.app.redraw()
        if self.hosting:
            self.hosting.poll()
            if warning := self.hosting.warning:
                self.hosting.warning = None
                self._warning = tr(warning)
            if self.hosting.problem:
                self._fail(tr(self.hosting.problem))
            if self.hosting.status != "running":
                return
        link = self.link = self.link or self._connect()
        for notice in link.poll(dt):
            self._hear(link, notice)
            if self not in self.app.screens:
                return
        if link.status == "failed" and link.problem:
            self._fail(tr(link.problem))
        elif link.status != self._status:
            self._status = link.status
            self.app.redraw()
        if self.session:
            self.keeps_awake = self.session.room.yours  # a shared table
            self.word = self.session.room.word
            self.session.chat.update(dt)
            if afar := self.session.invitation.afar:
                self._follow_tunnel(afar)
            self._warn()

    def _follow_tunnel(self, afar: Afar) -> None:
        if self.destination.afar:  # only now, so that its question lies over the room
            self.destination = self.destination._replace(afar=False)
            afar.show()
        afar.update()
        self.keeps_awake |= afar.is_on  # nobody far away could wake it

    def _warn(self) -> None:
        """Only over the room's screen or over the reason why there is none, so that it is seen."""
        if self._warning:
            self.app.open(Dialog(self.app, tr("app-problem"), self._warning))
            self._warning = ""

    def dropped(self, paths: list[Path]) -> bool:
        """The menu below would open the history over a game that does not wait."""
        self.app.toast(tr("room-no-import"))
        return True

    def _connect(self) -> RemoteLink:
        address = self.hosting.address if self.hosting else self.destination.address
        settings = self.app.settings
        name = tr("friends-table") if self.destination.as_table else settings.name
        link = RemoteLink(address, name or tr("common-player"), settings.face or None)
        request = self.destination.request
        if isinstance(request, requests.Join):
            self._joining = Joining(self, link, request)
        elif request:
            link.send(request)
        return link

    def _hear(self, link: RemoteLink, notice: Notice) -> None:
        if self._joining and self._joining.hear(notice):
            return
        match notice:
            case Welcome(room=None) if self.session is None and self.destination.request is None:
                if self.hosting and link.held_code:  # its host had given the seat up
                    link.send(requests.Join(link.held_code, watch=True))
                else:
                    self._expired(link.held_code)
            case RoomList(rooms) if self.session is None:
                self._choose(link, rooms)
            case Left("expired") if self.session:
                self._expired(self.session.room.code)
            case Left(why):
                self._end(tr("room-parted"), tr(left_text(why)))
            case Error(code) if self.session is None:
                self._refused(code)
            case Error(code) if code not in (NOT_SENT, "paused"):  # the chat or a cover shows it
                self.app.toast(tr(error_text(code)))
            case RoomInfo():
                self._show(link, notice)
                assert self.session
                self.session.follow(self.app, notice, covered=self.app.top is not self.shown)
            case ClaimStatus() if self.session:
                self.app.toast(tr(claim_text(notice)))
            case News(old=False) if self.session:
                self.app.toast(tr(news_text(notice, self.session.room.you)))
            case State() if self.session:
                self.session.playing = not notice.finished
            case Recorded(record) if record != self._archived and self._is_own(record):
                self._archived = record
                Archive(self.app.store).add_later(record)
            case Missed(record):
                self.app.toast(tr("room-missed"))
                Archive(self.app.store).add_later(record)
        if self.session and self.shown:
            self.session.chat.history.hear(notice)
            if isinstance(self.shown, NetworkTable):
                self.shown.hear(notice)
            self.app.redraw()

    def _is_own(self, record: Record) -> bool:
        """Whether it was played from this window, or on it."""
        return record.local_seat is not None or bool(self.session and self.session.room.yours)

    def _show(self, link: RemoteLink, room: RoomInfo) -> None:
        """Opens the screen that this room needs, unless it is open."""
        old, session = self.shown, self.session
        if session is None or session.room.code != room.code:
            history = ChatHistory(room, self.app.sounds.play, link.muted, link.save_muted)
            chat, hosted = ChatPanel(self.app, link, history), self.hosting is not None
            afar = Afar(self.app, self.hosting, link, room.code) if self.hosting else None
            invitation = InvitationPanel(self.app, link, room.code, afar)
            session = RoomSession(link, chat, invitation, hosted, self._leave, self._move_on)
            session.wanted_rules = self.app.settings.rules
            self.session = session
        elif isinstance(old, NetworkTable) and room.stage == "waiting" and self._reads(old):
            old.outdated = True
            return
        elif _suits(old, room):
            return
        self._open(session, room)

    def _reads(self, table: NetworkTable) -> bool:
        """Whether the player has yet to leave a finished game's places."""
        return table.finished and not any(isinstance(one, WaitingRoom) for one in self.app.screens)

    def _move_on(self) -> None:
        assert self.session
        self._open(self.session, self.session.room)

    def _open(self, session: RoomSession, room: RoomInfo) -> None:
        old, session.playing = self.shown, room.stage == "playing"
        typing = old and session.chat.focus_in(old)
        if room.stage == "waiting":  # the owner has it open already, over the places
            waiting = (one for one in self.app.screens if isinstance(one, WaitingRoom))
            opened = (one for one in waiting if one.session is session)
            self.shown = next(opened, None) or WaitingRoom(self.app, session)
        else:
            self.shown = (SharedTable if room.yours else NetworkTable)(self.app, session, room)
        self.shown.focus = typing or self.shown.focus
        if old is None:
            self.app.open(self.shown)
        elif room.stage == "waiting":  # whatever lies over the table stays open
            self.app.swap(old, self.shown)
        else:
            self.app.replace(old, self.shown)

    def _choose(self, link: RemoteLink, rooms: list[Listing]) -> None:
        if len(rooms) == 1:
            link.close()  # the next one brings the token, if a seat is held in that room
            follow(rooms[0].code, link.address)
            self.link = None
            self.destination = self.destination._replace(request=entering(rooms[0]))
        else:
            key = "room-several-there" if rooms else "room-none-there"
            self._fail(tr(key, address=str(link.address)))

    def _refused(self, code: str) -> None:
        if code == "removed":
            self._end(tr("room-not-entered"), tr(error_text(code)))
        else:
            self._fail(tr(error_text(code)))

    def _expired(self, code: str | None) -> None:
        """A waiting room that has freed the seat may well have another."""
        again = Destination(requests.Join(code or ""), self.destination.address)
        answers = [self._answer("enter", again)] if code and not self.hosting else []
        self._end(tr("room-parted"), tr(left_text("expired")), *answers)

    def _fail(self, text: str) -> None:
        destination = self.destination
        if self.session and self.session.room.has_place:
            destination = Destination(
                None, destination.address, "again" if destination.host else None
            )
        answers = [self._answer("retry", destination)]
        if destination.request is None and not destination.host:
            answers.append(DialogButton("forget", tr("room-forget"), self._forget))
        self._end(tr("room-parted" if self.session else "room-not-entered"), text, *answers)

    def _forget(self) -> None:
        forget(self.destination.address)
        self.app.top.uncovered()  # it has just offered the seat again

    def _answer(self, id: str, destination: Destination) -> DialogButton:
        return DialogButton(
            id, tr(f"room-{id}"), lambda: self.app.open(RoomScreen(self.app, destination)), "main"
        )

    def _end(self, title: str, text: str, *answers: DialogButton) -> None:
        self.app.close(self)
        close = [DialogButton("close", tr("common-close"))] if answers else []
        self.app.open(Dialog(self.app, title, text, [*answers, *close]))
        self._warn()

    def _leave(self, for_good: bool) -> None:
        if for_good and self.session:
            self.session.link.send(requests.Leave())
            if self.hosting and self.session.has_company():
                afar = self.session.invitation.afar
                self.app.background.append(LeftRunning(self.app, self.hosting, afar))
                self.hosting = None
        self.app.close(self)

    def quit_question(self, go_on: Callable[[], object]) -> Dialog | None:
        if self.hosting and self.session and self.session.is_needed():
            return closing_question(self.app, go_on)
        return None

    def closed(self) -> None:
        self.shown = None
        if self.link:
            self.link.close()
        if self.hosting:
            self.hosting.close(to_reopen=bool(self.session and self.session.is_needed()))

    def draw(self, ui: Ui) -> None:
        inside = panel(ui, centred(ui.area.center, 520, 236))
        x, y = inside.topleft
        title = tr("room-opening" if self.destination.host else "room-connecting")
        ui.text(title, FRect(x, y, inside.w, 32), theme.HEADING, align="centre")
        asks = tr("firewall-asks", system=desktop.SYSTEM)
        about = asks if self.destination.host else str(self.destination.address)
        line = FRect(x, y + 38, inside.w, 28)
        ui.text(about, line, theme.BODY, colours.MUTED, "centre", cut=not self.destination.host)
        for dot in range(DOTS):
            lit = dot == int(self._seconds * DOTS_A_SECOND) % DOTS
            disc = centred((inside.centerx + (dot - 1) * 26, y + 98), 14, 14)
            ui.box(disc, colours.GOLD if lit else colours.WASH_BRIGHT, PILL)
        cancel = centred((inside.centerx, inside.bottom - 24), 240, theme.CONTROL)
        button(ui, "cancel", cancel, tr("common-cancel"), self.back)


def _suits(shown: Screen | None, room: RoomInfo) -> bool:
    if isinstance(shown, SharedTable) and room.seat is not None:
        return False  # it has handed the room over, and then sat down
    if isinstance(shown, NetworkTable) and shown.outdated:
        return False
    return isinstance(shown, WaitingRoom) == (room.stage == "waiting")


def enter_room(app: App, destination: Destination) -> Screen:
    """The room, or first the question of a name."""
    if isinstance(destination.request, requests.Join):
        follow(destination.request.code, destination.address)
    if app.settings.name.strip() or destination.request is None or destination.as_table:
        return RoomScreen(app, destination)

    def enter_as(name: str) -> None:
        app.change(name=name)
        app.open(RoomScreen(app, destination))

    return Prompt(app, "friends-ask-name", str.strip, enter_as, requests.NAME_LENGTH)


def closing_question(app: App, go_on: Callable[[], object]) -> Dialog:
    stay = DialogButton("stay", tr("room-stay"), kind="main")
    close = DialogButton("close-room", tr("room-close"), go_on, "danger")
    return Dialog(app, tr("room-close-title"), tr("room-close-about"), (stay, close))


class LeftRunning(Screen):
    """A room that its host has left to the others. It lives in the app's background."""

    def __init__(self, app: App, hosting: Hosting, afar: Afar | None) -> None:
        super().__init__(app)
        self._hosting, self._afar = hosting, afar

    def update(self, dt: float) -> None:
        self._hosting.poll()  # or its news would fill the pipe, and that would stop the room
        if self._afar:
            self._afar.update_after_leaving()
            self.keeps_awake = self._afar.is_on

    def quit_question(self, go_on: Callable[[], object]) -> Dialog:
        return closing_question(self.app, go_on)

    def closed(self) -> None:
        self._hosting.close(to_reopen=True)
