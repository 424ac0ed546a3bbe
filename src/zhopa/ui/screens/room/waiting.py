"""A room before a game: the invitation, the terms, the seats and the chat."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.bots.cast import CAST
from zhopa.protocol import requests
from zhopa.protocol.notices import RoomInfo, SeatInfo
from zhopa.rules.game import side_of
from zhopa.rules.options import SEATS, USUAL_SEATS, GameOptions, Level
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.text.names import shown_name
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.faces import face_button
from zhopa.ui.base.known_sets import LINE, KnownSets
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import (
    PILL,
    Chip,
    button,
    button_width,
    choice,
    draw_chips,
    icon_button,
    page,
    panel,
    switch,
)
from zhopa.ui.kit.differences import draw_differences
from zhopa.ui.kit.game_options import draw_compact_options
from zhopa.ui.kit.marks import portrait, seat_colour, short
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.spots import Scroll, Spot, neighbour
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.evening import EveningScreen
from zhopa.ui.screens.room.people import (
    PeoplePanel,
    own_player,
    owner,
    player_status,
    seat_names,
    spectator_lines,
    with_origin,
)
from zhopa.ui.screens.room.session import RoomSession
from zhopa.ui.table.tally import draw_tally
from zhopa.wording.house import differences
from zhopa.wording.lengths import room_length

WIDTH, TALLEST = 1240, 760
INVITATION, OPTIONS = 376, 352
TERMS, FIRST_OUT = 256, 42  # the heights of the mode and the length, and of the switch below
WIDEST_NAME = 300
PATIENCE = 45  # seconds that friends may take to come, before advice is given
NEW_BOT: Level = "normal"
ICON = 36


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

    def _set_first_out(self, on: bool) -> None:
        self._change(first_out=on)

    def _change(self, **options: object) -> None:
        self.session.link.send(requests.Setup(**options))  # type: ignore[arg-type]

    def draw(self, ui: Ui) -> None:
        room = self.session.room
        names = [short(tr(shown_name(room.name, None)), most) for most in (20, 15, 10, 7)]
        name = next((one for one in names if ui.width(one, theme.TITLE) < WIDEST_NAME), names[-1])
        heading, body = page(ui, tr("room-title", name=name), self.back, WIDTH)
        self._draw_heading(ui, heading, room)
        body.h = min(body.h, TALLEST)
        self._draw_left(ui, panel(ui, FRect(body.topleft, (INVITATION, body.h))).inflate(16, 24))

        x, width = body.x + INVITATION + theme.GAP, body.w - INVITATION - OPTIONS - 2 * theme.GAP
        seats = panel(ui, FRect(x, body.y, width, body.h - 72)).inflate(28, 28)
        length = tr(room_length(room))
        seats.h -= ui.height(length, seats.w, theme.SMALL) + 2
        place = FRect(seats.x, seats.bottom + 6, seats.w, 0)
        ui.paragraph(length, place, theme.SMALL, colours.MUTED, "centre")
        for words in reversed(spectator_lines(room)):
            seats.h -= 26
            line = FRect(seats.x + 6, seats.bottom + 4, seats.w - 12, 24)
            ui.text(words, line, theme.LABEL, colours.MUTED, cut=True)
        self._seats.draw(ui, seats, room.is_owner)
        self._draw_start(ui, FRect(x, body.bottom - 60, width, 60), room)

        rules = self._rules.choice_height
        first_out = FIRST_OUT * (len(room.players) > 2 and room.mode != "team")  # or it ends anyway
        right = FRect(body.right - OPTIONS, body.y, OPTIONS, TERMS + first_out + 28 + rules + 12)
        inside, change = panel(ui, right).inflate(28, 28), self._change if room.is_owner else None
        draw_compact_options(ui, FRect(inside.topleft, (inside.w, TERMS)), room, change)
        if first_out:
            line = FRect(inside.x + 4, inside.y + TERMS + 8, inside.w - 4, 36)
            toggle = self._set_first_out if room.is_owner else None
            switch(ui, "first-out", line, tr("new-first-out"), room.first_out, toggle, theme.LABEL)
        self._rules.draw_choice(ui, FRect(inside.x, inside.bottom - rules, inside.w, rules))
        right.y, right.h = right.bottom + theme.GAP, body.h - right.h - theme.GAP
        self.session.chat.draw(ui, panel(ui, right).inflate(16, 28), self._leave_chat)
        self.session.draw_banner(ui, body.centerx, body.y + 136)

    def _draw_heading(self, ui: Ui, rect: FRect, room: RoomInfo) -> None:
        width = button_width(ui, tr("people-title"), icon=True)
        place = FRect(rect.right - width, rect.y, width, rect.h)
        button(ui, "people", place, tr("people-title"), self._show_people, icon="people")
        rect.w -= width + 12
        if room.last_game:
            width = button_width(ui, tr("room-last-game"), icon=True)
            place = FRect(rect.right - width, rect.y, width, rect.h)
            button(ui, "evening", place, tr("room-last-game"), self._show_evening, icon="crown")
            rect.w -= width + 12
        if room.locked or room.private:
            words = tr("room-locked" if room.locked else "room-private")
            label = ui.text(words, rect, theme.LABEL, colours.MUTED, "right")
            ui.icon("lock", (label.x - 18, label.centery), 22, colours.MUTED)

    def _show_evening(self) -> None:
        self.app.open(EveningScreen(self.app, self.session))

    def _show_people(self) -> None:
        self.app.open(PeoplePanel(self.app, self.session))

    def _draw_left(self, ui: Ui, rect: FRect) -> None:
        if self.session.draw_question(ui, rect) > rect.y:
            return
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


class SeatList:
    def __init__(self, screen: Screen, session: RoomSession) -> None:
        self._screen, self._session, self._send = screen, session, session.link.send
        self._moving: int | None = None  # the seat whose player is being given another
        self._spots: list[Spot] = []  # on the seats, as last drawn

    def key(self, name: str) -> bool:
        if name == "escape" and self._moving is not None:
            self._pick_up(self._moving)
            return True
        ui = self._screen.app.ui
        here = next((spot for spot in self._spots if spot.id == ui.focus), None)
        # The panels on either side would often be nearer than the next seat.
        if here and name in ("up", "down") and (there := neighbour(self._spots, here, name)):
            ui.focus, ui.keyboard = there.id, True
            return True
        return False

    def draw(self, ui: Ui, rect: FRect, owner: bool) -> None:
        room = self._session.room
        count, team = len(room.players), room.mode == "team"
        if not (owner and self._moving is not None and any(room.players[self._moving :][:1])):
            self._moving = None
        counts = {n: str(n) for n in SEATS}
        width = 36 * len(counts) + 28
        heading = FRect(rect.x + 6, rect.y, rect.w - width - 14, 42)
        ui.text(tr("new-seats-team" if team else "new-seats"), heading, theme.HEADING)
        resize = partial(self._session.set_seats, self._screen.app) if owner and not team else None
        choice(ui, "seats", FRect(rect.right - width, rect.y, width, 42), counts, count, resize)
        step, gap = (rect.h - 44) / max(USUAL_SEATS, count), 8 if count <= USUAL_SEATS else 5
        first = len(ui.spots)
        for seat in range(count):
            line = FRect(rect.x, rect.y + 52 + seat * step, rect.w, step - gap)
            self._draw_seat(ui, line, room, seat, owner)
        self._spots = ui.spots[first:]

    def _draw_seat(self, ui: Ui, line: FRect, room: RoomInfo, seat: int, owner: bool) -> None:
        player, colour = room.players[seat], seat_colour(room.mode, seat)
        player = None if player and player.left else player
        team = room.mode == "team"
        border = colours.GOLD if seat == self._moving else colour if team else None
        ui.box(
            line, colours.WASH if player else None, 12, border or (None if player else colours.LINE)
        )
        face = (line.x + 46, line.centery - 6 * team)
        size, tight = min(64, line.h - 14), line.h < 92
        if player and seat == room.seat:
            face_button(self._screen.app, face, size, colour, self._send_face)
        elif player:
            portrait(ui, face, size, player.name, player.bot, colour, player.face)
        else:
            ui.box(centred(face, size, size), colours.WASH, PILL)
            ui.icon("person", face, 34, colours.FAINT)
        if team:
            tag = centred((face[0], face[1] + 36), 82, 20)
            ui.box(tag, colour, PILL)
            words = tr("room-team", number=side_of(room.mode, seat)[0] + 1)
            ui.text(words, tag, theme.TextStyle(14, "SemiBold"), colours.NIGHT, "centre")
        title = FRect(line.x + 94, line.centery - 42, line.w - 102, ICON)
        lower = FRect(title.x, line.centery - 1, title.w, 40)
        if tight:
            title = FRect(title.x, line.centery - 37, title.w, 32)
            lower = FRect(title.x, line.centery - 3, title.w, min(36, line.h / 2))
        if player is None:
            ui.text(
                tr("room-free-or-bot" if owner else "room-free"), title, theme.SMALL, colours.MUTED
            )
        else:
            if owner:
                title.w -= self._draw_tools(ui, title, seat, player)
            ui.text(seat_names(room)[seat], title, theme.STRONG, cut=True)
        if self._moving not in (None, seat):
            here, swap = FRect(lower.topleft, (220, lower.h)), partial(self._swap, seat)
            button(ui, f"here:{seat}", here, tr("room-here"), swap, "main", "swap", theme.LABEL)
        elif owner and player is None:
            place, add = FRect(lower.topleft, (220, lower.h)), partial(self._add_bot, seat)
            button(ui, f"add:{seat}", place, tr("new-add"), add, "plain", "plus", theme.LABEL)
        elif owner and player and player.bot:
            levels = {level: tr(f"common-level-{level}") for level in CAST}
            choice(ui, f"level{seat}", lower, levels, player.bot, partial(self._set_level, seat))
        else:
            _draw_status(ui, lower, room, seat, player)
        self._session.chat.draw_reaction(ui, seat, face)

    def _draw_tools(self, ui: Ui, title: FRect, seat: int, player: SeatInfo) -> float:
        """Returns their width."""
        last = FRect(title.right - ICON, title.y, ICON, title.h)
        pick_up = partial(self._pick_up, seat)
        icon_button(ui, f"swap:{seat}", last.move(-ICON - 2, 0), "swap", tr("room-swap"), pick_up)
        if seat != self._session.room.seat:
            remove = partial(self._remove, seat, player)
            icon_button(ui, f"kick:{seat}", last, "close", tr("room-kick"), remove)
        return 2 * ICON + 8

    def _focus(self, id: str) -> None:
        self._screen.app.set_focus(self._screen, id)

    def _send_face(self) -> None:
        settings = self._screen.app.settings
        self._send(requests.SetProfile(settings.name, settings.face or None))

    def _set_level(self, seat: int, level: Level) -> None:
        self._send(requests.SeatBot(seat, level))

    def _add_bot(self, seat: int) -> None:
        self._set_level(seat, NEW_BOT)
        self._focus(f"level{seat}:{NEW_BOT}")

    def _pick_up(self, seat: int) -> None:
        self._moving = None if seat == self._moving else seat
        after = (seat + 1) % len(self._session.room.players)
        self._focus(f"swap:{seat}" if self._moving is None else f"here:{after}")

    def _swap(self, seat: int) -> None:
        if self._moving is not None:
            self._send(requests.Swap(self._moving, seat))
        self._moving = None
        self._focus(f"swap:{seat}")

    def _remove(self, seat: int, player: SeatInfo) -> None:
        if player.id is None:  # a bot
            self._send(requests.Kick(seat))
            self._focus(f"add:{seat}")
        else:
            name = seat_names(self._session.room)[seat]
            self._session.ask_to_remove(self._screen.app, player.id, name)


def _draw_status(ui: Ui, rect: FRect, room: RoomInfo, seat: int, player: SeatInfo | None) -> None:
    words, colour = tr("room-free-about"), colours.FAINT
    if player:
        words = with_origin(player_status(room, seat, player), player.outside)
        colour = colours.CORAL if player.away else colours.MUTED
    if seat == room.owner:
        ui.icon("crown", (rect.x + 11, rect.centery - 4), 22, colours.GOLD)
        rect = FRect(rect.x + 30, rect.y, rect.w - 30, rect.h)
    ui.text(words, rect.move(0, -4), theme.LABEL, colour, cut=True)


class RoomRules:
    """The parts of a waiting room that are about its rules."""

    def __init__(self, app: App, session: RoomSession) -> None:
        self._app, self._session = app, session
        self.sets, self._scroll = KnownSets(app), Scroll()

    @property
    def _options(self) -> GameOptions:
        return self._session.room.options

    @property
    def differ(self) -> bool:
        return bool(differences(self._options.rules, self._options.word))

    @property
    def unkept(self) -> Rules | None:
        """The last game's rules, or else the room's, if the player does not have them."""
        both = (self._session.played, self._options.rules)
        return next((rules for rules in both if rules and not self.sets.knows(rules)), None)

    @property
    def choice_height(self) -> float:
        return self.sets.picker_height(self._options.rules) if self._session.room.is_owner else LINE

    def draw_choice(self, ui: Ui, rect: FRect) -> None:
        if self._session.room.is_owner:
            choose = partial(self._session.set_rules, self._app)
            self.sets.draw_picker(ui, rect, self._options.rules, choose, self._edit, large=False)
        else:
            name = self.sets.name_of(self._options.rules, "ours-unnamed")
            label = tr("ours-in-force", name=name)
            if button_width(ui, label, True, theme.LABEL) > rect.w:
                label = tr("ours-rules")
            button(ui, "rules", rect, label, self.read, icon="book", type=theme.LABEL)

    def read(self) -> None:
        self._app.open(self._app.router.rules(self._options))

    def _edit(self) -> None:
        before = self._options

        def done(rules: Rules, word: str) -> None:
            if (rules, word) != (before.rules, before.word):
                self._session.set_rules(self._app, rules, word)

        self._app.open(self._app.router.our_rules(before, done))

    def draw_differences(self, ui: Ui, rect: FRect) -> None:
        options, line = self._options, FRect(rect.x, rect.bottom - 44, rect.w, 44)
        button(ui, "read", line, tr("ours-read"), self.read, icon="book", type=theme.LABEL)
        if unkept := self.unkept:
            line = line.move(0, -52)
            label = tr("ours-keep-these" if unkept == options.rules else "ours-keep-played")
            keep = partial(self.sets.ask_to_keep, unkept)
            button(ui, "keep", line, label, keep, icon="star", type=theme.LABEL)
        title = FRect(rect.x + 4, rect.y, rect.w - 8, 30)
        ui.text(self.sets.name_of(options.rules, "ours-unnamed"), title, theme.HEADING, cut=True)
        about = tr("ours-differ" if self.differ else "ours-usual")
        ui.text(about, title.move(0, 28), theme.SMALL, colours.MUTED)
        window = FRect(rect.x, rect.y + 62, rect.w - 4, line.y - rect.y - 70)
        draw_differences(ui, window, options, self._scroll, theme.SMALL)
