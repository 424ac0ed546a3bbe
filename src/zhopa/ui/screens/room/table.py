"""The table in a game with people."""

import math
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol import requests
from zhopa.protocol.notices import Error, Missed, Notice, Paused, Recorded, RoomInfo, State, Waiting
from zhopa.records.record import Record
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.kit.controls import button, pill
from zhopa.ui.kit.marks import short
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.invitation import InvitationScreen
from zhopa.ui.screens.room.session import RoomSession, call_player
from zhopa.ui.table.ending import EndingButton
from zhopa.ui.table.screen import TableScreen

LOG_SHARE = 0.38


def _stood_in(room: RoomInfo) -> bool:
    """Whether a bot moves for this very player."""
    player = None if room.seat is None else room.players[room.seat]
    return bool(player and player.stand_in)


class NetworkTable(TableScreen):
    """Its `RoomScreen` hands it the notices. It plays on while other screens cover it."""

    def __init__(self, app: App, session: RoomSession, room: RoomInfo) -> None:
        super().__init__(app, session.link, room)
        self.session = session
        self.waiting: Waiting | None = None
        self._pause_left = self._wait_left = 0.0
        self._archived: Record | None = None
        self._agreed = False  # to go on; it shows at once, whatever the lag

    @property
    def _finished(self) -> bool:
        return bool(self.latest and self.latest.finished)

    @property
    def _number(self) -> int | None:
        return self.latest.number if self.latest else None

    @property
    def seconds_left(self) -> int:
        return max(0, math.ceil(self._pause_left if self.paused else self._wait_left))

    def hear(self, notice: Notice) -> None:
        if isinstance(notice, State | Error):
            self._agreed = False
        if isinstance(notice, State) and self._finished and notice.number == self._number:
            self.waiting = None
            return  # told again after a cut; the places stay on screen
        if isinstance(notice, RoomInfo) and _stood_in(notice) and not _stood_in(self.board.room):
            self.app.toast(tr("room-stood-in"))
        super().hear(notice)
        match notice:
            case State():
                self.waiting, self._wait_left = None, notice.deal_in or 0
            case Waiting():
                self.waiting, self._wait_left = notice, notice.seconds or 0
            case Paused():
                self._pause_left = notice.seconds or 0
            case Recorded(record) if record != self._archived and self.board.room.seat is not None:
                self._archived = record
                self.app.writes.archive(record)
            case Missed(record):
                self.app.toast(tr("room-missed"))
                self.app.writes.archive(record)

    def update(self, dt: float) -> None:
        self.advance(dt)
        self.session.chat.history.seats_covered = self.ending is not None
        before = self.seconds_left
        if self.paused:
            self._pause_left -= dt
        else:
            self._wait_left -= dt
        if self.seconds_left != before:
            self.app.redraw()

    def arrive(self, state: State, before: State | None) -> None:
        super().arrive(state, before)
        sent = self.session.link.answer
        if (
            isinstance(sent, requests.MakeMove)
            and sent.number == state.number
            and sent.move in state.legal
        ):
            # The move was lost in a cut and is on its way again, so no other is to be offered.
            self.turn.present(None)
            self.board.anticipate(self.board.room.seat or 0, sent.move)
        elif state.legal or before is None:
            call_player(self.app)

    def clock_runs(self) -> bool:
        return self.session.link.status == "online" and not self.board.room.stalled

    def typing(self) -> bool:
        return self.session.chat.focus_in(self) is not None

    def key(self, name: str) -> bool:
        return self.session.chat.key(self, name, self.refocus) or super().key(name)

    def toggle_pause(self) -> None:
        if self.session.link.status == "online":  # or it would strike when the link is back
            super().toggle_pause()

    def back(self) -> None:
        self.session.ask_to_leave(self.app, playing=not self._finished)

    def closed(self) -> None:
        """The link is the visit's."""

    def pause_words(self) -> str:
        assert self.paused
        minutes, seconds = divmod(self.seconds_left, 60)
        room, name = self.board.room, self.paused.name
        by_table = room.yours and not any(one and one.name == name for one in room.players)
        who = "you" if by_table or name == self.session.chat.history.own_name else "other"
        return tr("room-paused", who=who, name=self.paused.name, time=f"{minutes}:{seconds:02}")

    def _onward(
        self, label: str, request: requests.Request, icon: str | None = None
    ) -> EndingButton:
        seat = self.board.room.seat
        if seat is None or self._agreed or (self.waiting and seat not in self.waiting.seats):
            return EndingButton("next", tr("room-wait-for-others"), None)
        return EndingButton("next", label, partial(self._agree, request), icon)

    def _agree(self, request: requests.Request) -> None:
        self._agreed = True
        self.link.send(request)

    def round_choices(self, state: State) -> list[EndingButton]:
        return [self._onward(tr("room-next-in", count=self.seconds_left), requests.Ready())]

    def game_choices(self) -> list[EndingButton]:
        return [
            EndingButton("menu", tr("room-leave"), self.back, "exit"),
            EndingButton("report", tr("results-report"), self.open_report, "chart"),
            self._onward(tr("results-rematch"), requests.Rematch(), "again"),
        ]

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        layout = self.layout
        if self.waiting and self.ending and not self.paused and self._awaited(self.waiting):
            place = (layout.felt.centerx, layout.table.bottom - 32)
            pill(ui, place, self._waiting_words(self.waiting), colours.PAPER, colours.INK)
        self.session.draw_banner(ui, layout.felt.centerx, layout.table.y + 120, self._finished)

    def _awaited(self, waiting: Waiting) -> list[int]:
        own = self.board.room.seat if self._agreed else None
        return [seat for seat in waiting.seats if seat != own]

    def _waiting_words(self, waiting: Waiting) -> str:
        seats = self._awaited(waiting)
        who = "you" if self.board.room.seat in seats else "others"
        names = ", ".join(short(self.board.name(seat), 27 // len(seats)) for seat in seats)
        key = "room-awaited-rematch" if self._finished else "room-awaited"
        return tr(key, who=who, names=names, count=self.seconds_left)

    def draw_extras(self, ui: Ui) -> None:
        if not self.board.room.has_place:
            actions = self.layout.actions
            pill(ui, actions.move(0, 32).center, tr("room-watching"), colours.GLASS, colours.MUTED)

    def invite(self) -> None:
        self.app.open(InvitationScreen(self.app, self.session.invitation))

    def draw_sidebar(self, ui: Ui, rect: FRect) -> None:
        chat = self.session.chat
        for seat, plate in enumerate([] if self.ending else self.layout.plates):
            chat.draw_reaction(ui, seat, (plate.x + 28, plate.y + 26))
        leave = FRect(rect.right - 98, rect.y - 2, 106, 40)
        invite = FRect(rect.x - 8, leave.y, rect.w - leave.w + 12, leave.h)
        button(ui, "invite", invite, tr("room-invite"), self.invite, type=theme.LABEL)
        button(ui, "exit", leave, tr("room-leave"), self.back, "flat", "exit", theme.LABEL)
        self.draw_news(ui, FRect(rect.x, rect.y + 48, rect.w, rect.h - 48))

    def draw_news(self, ui: Ui, rect: FRect) -> None:
        """The log and the chat."""
        log = FRect(rect.topleft, (rect.w, rect.h * LOG_SHARE))
        super().draw_sidebar(ui, log)
        ui.box(FRect(rect.x, log.bottom, rect.w, 1), colours.LINE, 0)
        place = FRect(rect.x, log.bottom + 10, rect.w, rect.h - log.h - 6)
        self.session.chat.draw(ui, place, self.refocus)
