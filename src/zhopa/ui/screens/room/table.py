"""The table in a game with people."""

import math
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from zhopa.art import colours
from zhopa.protocol import requests
from zhopa.protocol.notices import (
    Countdown,
    Error,
    Notice,
    Paused,
    Recorded,
    Resumed,
    RoomInfo,
    Said,
    State,
    Waiting,
)
from zhopa.text.names import shown_name
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.kit.controls import PILL, ButtonStyle, button, button_width, icon_button, pill
from zhopa.ui.kit.marks import short
from zhopa.ui.kit.painter import Point, centred
from zhopa.ui.kit.spots import Action, Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.evening import EveningScreen
from zhopa.ui.screens.room.invitation import InvitationScreen
from zhopa.ui.screens.room.people import (
    PeoplePanel,
    own_player,
    own_standing,
    owner,
    spectator_lines,
)
from zhopa.ui.screens.room.session import RoomSession, call_player, draw_card
from zhopa.ui.screens.room.waiting import WaitingRoom
from zhopa.ui.table.ending import EndingButton
from zhopa.ui.table.layout import Layout, SharedLayout
from zhopa.ui.table.screen import TableScreen
from zhopa.ui.table.turn import TICKING
from zhopa.wording.log import played_for

LOG_SHARE = 0.38
BRISK = 1.5  # the pace of a ceremony for one who has been out for some rounds


def _stood_in(room: RoomInfo) -> bool:
    """Whether a bot moves for this very player, unasked."""
    player = own_player(room)
    return bool(player and player.stand_in and not player.autoplay)


LAST_RESULTS = 6.0


class NetworkTable(TableScreen):
    """Its `RoomScreen` hands it the notices. It plays on while other screens cover it."""

    def __init__(self, app: App, session: RoomSession, room: RoomInfo) -> None:
        super().__init__(app, session.link, room)
        self.session = session
        self.waiting: Waiting | None = None
        self._pause_left = self._wait_left = 0.0
        self._slow_seat: int | None = None  # whose turn a bot is about to take
        self._agreed = False  # to go on; it shows at once, whatever the lag
        self.outdated = False  # the room is set for a new game, while the places are still read
        self._seen_played_for = False
        self._paused_to_read = False

    @property
    def _autoplay(self) -> bool:
        player = own_player(self.board.room)
        return bool(player and player.autoplay)

    @property
    def _only_watches(self) -> bool:
        """Out of a game that goes on, so there is no seat to take back yet."""
        seat = self.board.room.seat
        return seat is not None and self.board.is_out(seat) and not self.finished

    @property
    def seconds_left(self) -> int:
        return max(0, math.ceil(self._pause_left if self.paused else self._wait_left))

    def hear(self, notice: Notice) -> None:
        if self.outdated and not isinstance(notice, Recorded):
            return
        if isinstance(notice, State | Error):
            self._agreed = False
        last = self.latest
        if isinstance(notice, State) and last and last.finished and notice.number == last.number:
            self.waiting = None
            return  # told again after a cut; the places stay on screen
        if isinstance(notice, State) and self._played_out(notice):
            notice = replace(notice, events=[])
        dealt = isinstance(notice, State) and any(one.kind == "deal" for one in notice.events)
        new_game = isinstance(notice, State) and self.finished and not notice.finished
        super().hear(notice)
        self.turn.stood_in = self._autoplay or _stood_in(self.board.room)
        if self.turn.prompts == self._autoplay:
            self.turn.prompts = not self._autoplay
            self.refocus()
        match notice:
            case State():
                self.waiting, self._wait_left, self._slow_seat = None, notice.deal_in or 0, None
                moved = any(one.by and one.seat == notice.seat for one in notice.events)
                self._seen_played_for &= bool(notice.played_for) and not moved
            case Waiting():
                self.waiting, self._wait_left = notice, notice.seconds or 0
            case Paused():
                self._pause_left, self._slow_seat = notice.seconds or 0, None
            case Countdown(seat, seconds):
                self._slow_seat, self._wait_left = seat if seconds else None, seconds or 0
                if seconds and seat == self.board.room.seat:
                    self._come_forward()
                    self.app.sounds.play("turn")
                    call_player(self.app)
        clock_starts = self.board.room.mode == "blitz" and (dealt or isinstance(notice, Resumed))
        if new_game or (clock_starts and not self.board.room.alone):
            self._come_forward()

    def _played_out(self, state: State) -> bool:
        """Whether the bots have finished the game among themselves. Nobody is shown that."""
        if not (state.finished and state.sheet) or state.stopped:
            return False
        seats = zip(self.board.room.players, state.sheet[-1].counts, strict=False)
        return all(one is None or one.bot or one.left for one, count in seats if count)

    def _come_forward(self) -> None:
        """No clock is to run for a player who is looking at something else."""
        seat, state = self.board.room.seat, self.latest
        plays = seat is not None and state and state.hand and not self._autoplay
        if plays or any(isinstance(one, WaitingRoom) for one in self.app.screens):
            self.app.uncover(self)

    def update(self, dt: float) -> None:
        self.advance(dt)
        self._wait_for_reader()
        self.session.chat.history.seats_covered = (
            self.ending is not None and not self.board.room.yours
        )
        before = self.seconds_left
        if self.paused:
            self._pause_left -= dt
        else:
            self._wait_left -= dt
        self.turn.alarm = self._alarm()
        if self.seconds_left != before:
            self.app.redraw()
            if self.turn.alarm and self.turn.legal and self.seconds_left <= TICKING:
                self.app.sounds.play("tick")

    def _wait_for_reader(self) -> None:
        """With only bots to keep waiting, the clock stands while another screen is open."""
        room = self.board.room
        reads = room.alone and not room.yours and room.mode == "blitz" and self.app.top is not self
        if self.session.link.status != "online" or reads == self._paused_to_read:
            return
        if not reads:
            self._paused_to_read = False
            if self.paused and not self.paused.is_break:
                self.link.send(requests.Resume())
        elif not (self.paused or self.ending or self.finished):
            self._paused_to_read = True
            self.link.send(requests.Pause())

    def _alarm(self) -> str:
        seat = self._slow_seat
        if seat is None or not self.clock_runs():
            return ""
        who = "you" if seat == self.board.room.seat else "other"
        name = short(self.board.name(seat))
        return tr("people-countdown", who=who, name=name, count=self.seconds_left)

    def arrive(self, state: State, before: State | None) -> None:
        super().arrive(state, before)
        if self.ending and state.finished and before is None and state.log is not None:
            self.ending.show_places(ceremony=False)  # it was over before this window came
        elif self.ending and self._played_out(state):
            self.ending.pace = BRISK
            self.ending.show_places(ceremony=not math.isinf(self.speed))
        sent = self.session.link.answer
        if (
            isinstance(sent, requests.MakeMove)
            and sent.number == state.number
            and sent.move in state.legal
        ):
            # The move was lost in a cut and is on its way again, so no other is to be offered.
            self.turn.present(None)
            self.board.anticipate(self.board.room.seat or 0, sent.move)
        elif (state.legal or before is None) and not self._autoplay:
            call_player(self.app)

    def clock_runs(self) -> bool:
        return self.session.link.status == "online" and not self.board.room.stalled

    def auto_moves(self) -> bool:
        return super().auto_moves() and not self._autoplay  # a move would take the seat back

    def refocus(self, before: State | None = None) -> None:
        if self._autoplay and not (self.typing() or self.paused or self.ending):
            self.app.set_focus(self, "take-back")
        else:
            super().refocus(before)

    def typing(self) -> bool:
        return self.session.chat.focus_in(self) is not None

    def key(self, name: str) -> bool:
        if self.session.chat.key(self, name, self.refocus):
            return True
        cut_off = self.session.link.status != "online"  # Esc cannot resume then, so it leaves
        return not (name == "escape" and cut_off) and super().key(name)

    @property
    def pause_action(self) -> Action | None:
        room = self.board.room
        if room.is_owner:
            return self.toggle_pause
        person = owner(room)
        on_break = self.paused and self.paused.is_break and person and not person.away
        return None if on_break or room.seat is None else self.toggle_pause

    def toggle_pause(self) -> None:
        if self.session.link.status == "online":  # or it would strike when the link is back
            super().toggle_pause()

    def back(self) -> None:
        self.session.ask_to_leave(self.app)

    def closed(self) -> None:
        """The link outlives it."""

    def pause_words(self) -> str:
        assert self.paused
        if self.paused.seconds is None and not self.paused.is_break:
            return super().pause_words()
        minutes, seconds = divmod(self.seconds_left, 60)
        room, name = self.board.room, self.paused.name
        by_table = room.yours and not any(one and one.name == name for one in room.players)
        who = "you" if by_table or name == self.session.chat.history.own_name else "other"
        name = tr(shown_name(name, None))
        if self.paused.is_break:
            return tr("people-on-break", who=who, name=name)
        return tr("room-paused", who=who, name=name, time=f"{minutes}:{seconds:02}")

    def pause_choices(self) -> list[EndingButton]:
        assert self.paused
        choices, room = super().pause_choices(), self.board.room
        if room.is_owner:
            end = partial(self.session.ask_to_end, self.app)
            choices.insert(-1, EndingButton("end", tr("people-end"), end, "check"))
        if room.seat is None and not room.yours:
            choices.insert(1, self.session.seat_choice(self.app))
        if room.is_owner and not (self.paused.is_break or room.alone):
            rest = partial(self.link.send, requests.Break())
            choices.insert(1, EndingButton("break", tr("room-longer-break"), rest, "clock"))
        return choices

    def _onward(
        self, label: str, request: requests.Request, icon: str | None = None
    ) -> EndingButton:
        seat = self.board.room.seat
        if self._autoplay and not self._only_watches:
            return EndingButton("next", tr("people-take-back"), self._take_back, "person")
        if seat is None:
            return self.session.seat_choice(self.app)
        if self._autoplay or self._agreed or (self.waiting and seat not in self.waiting.seats):
            return EndingButton("next", tr("room-wait-for-others"), None)
        return EndingButton("next", label, partial(self._agree, request), icon)

    def _agree(self, request: requests.Request) -> None:
        self._agreed = True
        self.link.send(request)

    def _take_back(self) -> None:
        self.link.send(requests.Autoplay(on=False))

    def round_choices(self, state: State) -> list[EndingButton]:
        return [self._onward(self._next_round(), requests.Ready())]

    def _next_round(self) -> str:
        seconds = self.seconds_left
        return tr("room-next-in", count=seconds) if seconds else tr("results-next")

    def _open_review(self) -> None:
        if self.record and self.record.local_seat is not None:
            self.app.open(self.app.router.review(self.record, self.record.local_seat, None))

    def game_choices(self) -> list[EndingButton]:
        choices = [EndingButton("report", tr("results-report"), self.open_report, "chart")]
        if self.record and self.record.local_seat is not None:
            choices.append(EndingButton("review", tr("report-review"), self._open_review, "search"))
        if self.outdated:
            return [*choices, EndingButton("next", tr("room-to-room"), self.session.move_on)]
        again = self._onward(tr("results-rematch"), requests.Rematch(), "again")
        if not self.board.room.is_owner:
            return [EndingButton("menu", tr("room-leave"), self.back, "exit"), *choices, again]
        choices.append(EndingButton("arrange", tr("people-change"), self._arrange))
        if self.board.room.seat is None or self._autoplay:
            start = self._ask_to_start if self._awaited() else self._start
            action = start if self._has_players() else None
            again = EndingButton("next", tr("results-rematch"), action, "again")
        elif again.action is None and self._awaited():
            again = EndingButton("hurry", tr("people-start-without"), self._ask_to_start)
        return [*choices, again]

    def _has_players(self) -> bool:
        room = self.board.room
        seated = any(one and not (one.bot or one.left) for one in room.players)
        return seated or any(one.seat is not None for one in room.spectators)

    def _awaited(self) -> list[int]:
        """The seats that hold up the next deal."""
        own = self.board.room.seat if self._agreed else None
        return [seat for seat in self.waiting.seats if seat != own] if self.waiting else []

    def _arrange(self) -> None:
        self.app.open(WaitingRoom(self.app, self.session))

    def _start(self, ready_only: bool = False) -> None:
        self.link.send(requests.StartGame(ready_only))

    def _ask_to_start(self) -> None:
        names = ", ".join(self.board.name(seat) for seat in self._awaited())
        answers = (
            DialogButton("wait", tr("room-wait-more")),
            DialogButton("without", tr("room-start-without"), partial(self._start, True), "main"),
            DialogButton("with", tr("room-start-with"), self._start),
        )
        text = tr("people-start-without-about", names=names)
        self.app.open(Dialog(self.app, tr("people-start-without"), text, answers))

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        layout = self.layout
        if words := self._ending_words():
            place = (layout.felt.centerx, layout.table.bottom - 32)
            pill(ui, place, words, colours.PAPER, colours.INK)
        self.session.draw_banner(ui, layout.felt.centerx, layout.table.y + 120)

    def _ending_words(self) -> str:
        if self.paused or not self.ending:
            return ""
        if self.outdated:
            return tr("room-moved-on")
        if self.board.room.queue_place:
            return own_standing(self.board.room, playing=not self.finished)
        if not (seats := self._awaited()):
            return ""
        who = "you" if self.board.room.seat in seats else "others"
        names = ", ".join(short(self.board.name(seat), max(7, 27 // len(seats))) for seat in seats)
        if not (self.finished or self.seconds_left):  # nobody is kept waiting
            return ""
        key = "room-awaited-rematch" if self.finished else "room-awaited"
        return tr(key, who=who, names=names, count=self.seconds_left)

    def draw_extras(self, ui: Ui) -> None:
        room, actions = self.board.room, self.layout.actions
        if self._autoplay and not self._only_watches:
            _draw_take_back(ui, self.layout.prompt, self._take_back)
        elif room.seat is None:
            _draw_standing(ui, actions, room, self.session.seat_choice(self.app))
        elif not self.board.is_out(room.seat):
            rect, ask = FRect(actions.topleft, (actions.w, 44)), requests.Autoplay()
            send = partial(self.link.send, ask)
            button(ui, "autoplay", rect, tr("people-autoplay"), send, "plain", "bot", theme.SMALL)

    def show_people(self) -> None:
        self.app.open(PeoplePanel(self.app, self.session))

    def show_evening(self) -> None:
        self.app.open(EveningScreen(self.app, self.session))

    def invite(self) -> None:
        self.app.open(InvitationScreen(self.app, self.session.invitation))

    def draw_sidebar(self, ui: Ui, rect: FRect) -> None:
        chat = self.session.chat
        for seat, plate in enumerate([] if chat.history.seats_covered else self.layout.plates):
            chat.draw_reaction(ui, seat, (plate.x + 28, plate.y + 26))
        leave = FRect(rect.right - 98, rect.y - 2, 106, 40)
        invite = FRect(rect.x - 8, leave.y, rect.w - leave.w + 12, leave.h)
        button(ui, "invite", invite, tr("room-invite"), self.invite, type=theme.LABEL)
        button(ui, "exit", leave, tr("room-leave"), self.back, "flat", "exit", theme.LABEL)
        place = FRect(invite.x, rect.y + 46, rect.w + 16, 40)
        top = _draw_people(ui, place, self.session.room, self.show_people, self.show_evening) + 10
        top = self.session.draw_question(ui, FRect(place.x, top, place.w, 0))
        top = self._draw_played_for(ui, FRect(place.x, top, place.w, 0))
        self.draw_news(ui, FRect(rect.x, top, rect.w, rect.bottom - top))

    def _draw_played_for(self, ui: Ui, rect: FRect) -> float:
        """It stays until the player has moved, or says that they have seen it."""
        words = self.latest and played_for(self.latest)
        if not words or self._seen_played_for or self.finished:
            return rect.y
        text = (
            f"{tr(words)}. {tr('room-move-yourself')}" if _stood_in(self.board.room) else tr(words)
        )
        seen = partial(setattr, self, "_seen_played_for", True)
        return draw_card(ui, rect, text, [DialogButton("seen", tr("room-seen"), seen)], "seen")

    def draw_news(self, ui: Ui, rect: FRect) -> None:
        """The log and the chat."""
        log = FRect(rect.topleft, (rect.w, rect.h * LOG_SHARE))
        super().draw_sidebar(ui, log)
        ui.box(FRect(rect.x, log.bottom, rect.w, 1), colours.LINE, 0)
        place = FRect(rect.x, log.bottom + 10, rect.w, rect.h - log.h - 6)
        self.session.chat.draw(ui, place, self.refocus)


def _draw_standing(ui: Ui, rect: FRect, room: RoomInfo, choice: EndingButton) -> None:
    """A spectator's."""
    words = own_standing(room, playing=True)
    top = rect.bottom - 60 - ui.height(words, rect.w, theme.LABEL)
    ui.paragraph(words, FRect(rect.x, top, rect.w, 0), theme.LABEL, align="centre")
    place = FRect(rect.x, rect.bottom - 52, rect.w, 52)
    kind: ButtonStyle = "main" if choice.id == "sit" else "plain"
    button(ui, choice.id, place, choice.label, choice.action, kind, type=theme.LABEL)


def _draw_take_back(ui: Ui, prompt: Point, take_back: Action) -> None:
    words, label = tr("people-autoplaying"), tr("people-take-back")
    width = button_width(ui, label)
    band = centred(prompt, ui.width(words, theme.STRONG) + width + 84, 60)
    band.y += 8  # clear of the stock's label
    ui.box(band, colours.NIGHT, PILL, colours.GOLD, 1.5)
    ui.icon("bot", (band.x + 34, band.centery), 28, colours.GOLD)
    ui.text(words, band.move(58, 0), theme.STRONG)
    place = FRect(band.right - width - 7, band.y + 7, width, band.h - 14)
    button(ui, "take-back", place, label, take_back, "main")


def _draw_people(ui: Ui, rect: FRect, room: RoomInfo, show: Action, evening: Action) -> float:
    """The buttons, and the spectators' names under them. Returns the bottom."""
    icon = "lock" if room.locked else "people"
    place = rect.copy()
    if room.last_game:
        place.w -= 58
        corner = FRect(rect.right - 52, rect.y, 52, rect.h)
        icon_button(ui, "evening", corner, "crown", tr("people-tally"), evening, "plain")
    button(ui, "people", place, tr("people-title"), show, "plain", icon, theme.LABEL)
    lines = spectator_lines(room)
    if lines:  # the first may take two
        first, *rest = ui.lines(lines[0], rect.w - 12, theme.SMALL)
        lines[:1] = filter(None, (first, " ".join(rest)))
    for index, words in enumerate(lines):
        line = FRect(rect.x + 8, rect.bottom + 4 + 22 * index, rect.w - 12, 22)
        ui.text(words, line, theme.SMALL, colours.MUTED, cut=True)
    return rect.bottom + 22 * len(lines)


class SharedTable(NetworkTable):
    """The table in the middle of the room, while everybody plays from a phone."""

    def make_layout(self, seats: int, near: int) -> Layout:
        return SharedLayout(self.app.ui.area, seats)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.session.invitation.update(dt)
        ending = self.ending
        if self.finished and ending and ending.stage == "results" and ending.seconds > LAST_RESULTS:
            ending.show_places()  # nobody sits at its mouse

    def round_choices(self, state: State) -> list[EndingButton]:
        return [EndingButton("next", self._next_round(), None)]

    def hear(self, notice: Notice) -> None:
        super().hear(notice)
        if (
            isinstance(notice, Said)
            and not notice.old
            and notice.id not in self.session.chat.history.muted
        ):
            self.app.toast(f"{tr(shown_name(notice.name, None))}: {short(notice.text, 120)}")

    def typing(self) -> bool:
        """It has no chat, since nobody sits at its keyboard."""
        return False

    def key(self, name: str) -> bool:
        return name != "t" and super().key(name)

    def draw_extras(self, ui: Ui) -> None:
        """It is not there to take a seat."""

    def draw_news(self, ui: Ui, rect: FRect) -> None:
        invitation, square = self.session.invitation, FRect(rect.topleft, (rect.w, rect.w))
        invitation.draw_qr(ui, square)
        ui.add(Spot("qr", square, self.invite, focusable=False))
        top = square.bottom + 2
        invitation.draw_code(ui, FRect(rect.x, top, rect.w, 36))
        TableScreen.draw_sidebar(self, ui, FRect(rect.x, top + 42, rect.w, rect.bottom - top - 42))

    def toast_column(self, ui: Ui) -> FRect:
        return super().toast_column(ui).move(0, self.layout.sidebar.w)  # below the QR code
