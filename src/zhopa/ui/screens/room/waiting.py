"""A room before a game: the invitation, the terms, the seats and the chat."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol import requests
from zhopa.protocol.notices import RoomInfo
from zhopa.rules.ruleset import STANDARD
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import Chip, button, button_width, draw_chips, page, panel
from zhopa.ui.kit.game_options import draw_compact_options
from zhopa.ui.kit.marks import short
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.house_rules import RoomRules
from zhopa.ui.screens.room.people import (
    PeoplePanel,
    own_player,
    owner,
    seat_names,
    spectator_lines,
)
from zhopa.ui.screens.room.seats import SeatList
from zhopa.ui.screens.room.session import RoomSession
from zhopa.ui.table.tally import draw_tally

WIDTH, TALLEST = 1240, 760
INVITATION, OPTIONS = 376, 352
TERMS = 256  # the height of the mode and the length
WIDEST_NAME = 440
PATIENCE = 45  # seconds that friends may take to come, before advice is given


class WaitingRoom(Screen):
    """The owner can also open it over a finished game's places."""

    def __init__(self, app: App, session: RoomSession) -> None:
        super().__init__(app)
        self.session = session
        self._seats = SeatList(self, session)
        self._alone = 0.0
        self._rules = RoomRules(app, session)
        self._tab, self._tally = "tally", Scroll()
        self._seen = session.played or STANDARD  # the rules that the player knows of
        self._follow_rules()
        self.focus = self._first_focus

    @property
    def _tabs(self) -> dict[str, str]:
        """What the left panel can show."""
        tabs = {"tally": "people-tally"} if self.session.room.tally else {}
        tabs["invitation"] = "room-invite"
        if self._rules.differ or self._rules.unkept:
            tabs["rules"] = "ours-rules"
        return tabs

    @property
    def _open_tab(self) -> str:
        return self._tab if self._tab in self._tabs else next(iter(self._tabs))

    @property
    def _first_focus(self) -> str:
        return "copy" if self._open_tab == "invitation" else f"tab:{self._open_tab}"

    def _follow_rules(self) -> None:
        """New rules come forward for a guest. The owner's invitation stays where it is."""
        room = self.session.room
        if room.options.rules != self._seen and not room.is_owner:
            self._tab = "rules"
        self._seen = room.options.rules

    def uncovered(self) -> None:
        self._rules.sets.load()

    def update(self, dt: float) -> None:
        self.session.invitation.update(dt)
        self._follow_rules()
        before, self._alone = self._alone, 0 if self.session.has_company() else self._alone + dt
        if (before > PATIENCE) != (self._alone > PATIENCE):
            self.app.redraw()

    def key(self, name: str) -> bool:
        if name == "ctrl+c":
            self.session.invitation.copy()
            return True
        if name == "f1":
            self._rules.read()
            return True
        return self.session.chat.key(self, name, self._leave_chat) or self._seats.key(name)

    def back(self) -> None:
        if self.session.room.stage == "waiting":
            self.session.ask_to_leave(self.app)
        else:
            super().back()

    def _leave_chat(self) -> None:
        self.app.set_focus(self, self._first_focus)

    def _change(self, **options: object) -> None:
        self.session.link.send(requests.Setup(**options))  # type: ignore[arg-type]

    def draw(self, ui: Ui) -> None:
        room = self.session.room
        name = next(
            (
                name
                for name in (short(room.name, 20), short(room.name, 15))
                if ui.width(name, theme.TITLE) < WIDEST_NAME
            ),
            short(room.name, 10),
        )
        heading, body = page(ui, tr("room-title", name=name), self.back, WIDTH)
        self._draw_heading(ui, heading, room)
        body.h = min(body.h, TALLEST)
        self._draw_left(ui, panel(ui, FRect(body.topleft, (INVITATION, body.h))).inflate(16, 24))

        x, width = body.x + INVITATION + theme.GAP, body.w - INVITATION - OPTIONS - 2 * theme.GAP
        seats = panel(ui, FRect(x, body.y, width, body.h - 72)).inflate(28, 28)
        for words in reversed(spectator_lines(room)):
            seats.h -= 26
            line = FRect(seats.x + 6, seats.bottom + 4, seats.w - 12, 24)
            ui.text(words, line, theme.LABEL, colours.MUTED, cut=True)
        self._seats.draw(ui, seats, room.is_owner)
        self._draw_start(ui, FRect(x, body.bottom - 60, width, 60), room)

        rules = self._rules.choice_height
        right = FRect(body.right - OPTIONS, body.y, OPTIONS, TERMS + 28 + rules + 12)
        inside, change = panel(ui, right).inflate(28, 28), self._change if room.is_owner else None
        draw_compact_options(ui, FRect(inside.topleft, (inside.w, TERMS)), room, change)
        self._rules.draw_choice(ui, FRect(inside.x, inside.bottom - rules, inside.w, rules))
        right.y, right.h = right.bottom + theme.GAP, body.h - right.h - theme.GAP
        self.session.chat.draw(ui, panel(ui, right).inflate(16, 28), self._leave_chat)
        self.session.draw_banner(ui, body.centerx, body.y + 136)

    def _draw_heading(self, ui: Ui, rect: FRect, room: RoomInfo) -> None:
        width = button_width(ui, tr("people-title"), icon=True)
        place = FRect(rect.right - width, rect.y, width, rect.h)
        button(ui, "people", place, tr("people-title"), self._show_people, icon="people")
        rect.w -= width + 16
        if room.locked or room.private:
            words = tr("room-locked" if room.locked else "room-private")
            label = ui.text(words, rect, theme.LABEL, colours.MUTED, "right")
            ui.icon("lock", (label.x - 18, label.centery), 22, colours.MUTED)

    def _show_people(self) -> None:
        self.app.open(PeoplePanel(self.app, self.session))

    def _draw_left(self, ui: Ui, rect: FRect) -> None:
        tabs, opened = self._tabs, self._open_tab
        if len(tabs) > 1:
            chips = [
                Chip(f"tab:{tab}", tr(key), tab == opened, partial(setattr, self, "_tab", tab))
                for tab, key in tabs.items()
            ]
            draw_chips(ui, FRect(rect.topleft, (rect.w, 42)), chips)
            rect = FRect(rect.x, rect.y + 56, rect.w, rect.h - 56)
        if opened == "tally":
            draw_tally(ui, rect, self.session.room, self._tally)
        elif opened == "rules":
            self._rules.draw_differences(ui, rect)
        else:
            self.session.invitation.draw(ui, rect, overdue=self._alone > PATIENCE)

    def _draw_start(self, ui: Ui, rect: FRect, room: RoomInfo) -> None:
        send, player = self.session.link.send, own_player(room)
        if room.is_owner:
            seated = any(one and not (one.bot or one.left) for one in room.players)
            start = partial(send, requests.StartGame()) if seated else None
            label = tr("new-start" if seated else "room-table-waits")
            button(ui, "start", rect, label, start, "main", "play", theme.HEADING)
        elif player and player.autoplay:
            back = partial(send, requests.Autoplay(on=False))
            button(ui, "take-back", rect, tr("people-take-back"), back, "main", type=theme.HEADING)
        elif player:
            ui.text(_who_starts(room), rect, theme.STRONG, colours.MUTED, "centre")
        else:
            id, label, action, icon = self.session.seat_choice(self.app)
            button(
                ui, id, rect, label, action, "main" if id == "sit" else "plain", icon, theme.HEADING
            )


def _who_starts(room: RoomInfo) -> str:
    if room.owner is not None:
        return tr("room-owner-starts", name=short(seat_names(room)[room.owner]))
    if watching := owner(room):
        return tr("room-owner-starts", name=short(watching.name))
    return tr("room-table-starts")
