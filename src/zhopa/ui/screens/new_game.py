"""Sets up a game against bots. Every choice is a setting, so it is remembered."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.bots.cast import CAST, bot_name
from zhopa.client.new_game import new_game
from zhopa.protocol.requests import NAME_LENGTH
from zhopa.rules.game import side_of
from zhopa.rules.options import SEATS, TEAM_SEATS, GameOptions, Level
from zhopa.text.names import shown_name
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.faces import face_button
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, choice, page, panel
from zhopa.ui.kit.field import Field
from zhopa.ui.kit.game_options import draw_game_options
from zhopa.ui.kit.marks import portrait, seat_colour
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.wording.lengths import LENGTHS


class NewGameScreen(Screen):
    focus = "start"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._name = Field(limit=NAME_LENGTH, on_enter=partial(app.set_focus, self, "start"))
        self._name.insert(app.settings.name)
        self._name.on_change = lambda name: app.change(name=name.strip())

    @property
    def _team(self) -> bool:
        return self.app.settings.mode == "team"

    @property
    def _seats(self) -> int:
        return TEAM_SEATS if self._team else self.app.settings.seats

    @property
    def _levels(self) -> list[Level]:
        chosen = self.app.settings.levels[: self._seats - 1]
        return [level if level in CAST else "easy" for level in chosen]

    def draw(self, ui: Ui) -> None:
        _, body = page(ui, tr("menu-new"), self.back)
        height = min(body.h - 80, 720)
        left = panel(ui, FRect(body.x, body.y, 520, height))
        draw_game_options(ui, left, self.app.settings, self._letters, self.app.change)
        self._draw_seats(ui, panel(ui, FRect(body.x + 536, body.y, body.w - 536, height)))
        start = centred((body.centerx, body.y + height + 48), 420, 64)
        button(ui, "start", start, tr("new-start"), self._start, "main", "play", theme.HEADING)

    @property
    def _letters(self) -> int:
        letters = self.app.settings.letters
        return letters if letters in LENGTHS else 0

    def _draw_seats(self, ui: Ui, rect: FRect) -> None:
        heading = FRect(rect.x, rect.y, rect.w - 200, 30)
        ui.text(tr("new-seats-team" if self._team else "new-seats"), heading, theme.HEADING)
        counts = {count: str(count) for count in SEATS}
        place = FRect(rect.right - 190, rect.y - 8, 190, 44)
        choice(ui, "seats", place, counts, self._seats, None if self._team else self._set_seats)
        step = (rect.h - 40) / max(SEATS)
        names = [self._name.text.strip()]
        for seat in range(max(SEATS)):
            line = FRect(rect.x, rect.y + 50 + seat * step, rect.w, step - 10)
            if seat == 0:
                self._draw_player(ui, line)
            elif seat < self._seats:
                names.append(bot_name(self._levels[seat - 1], names))
                self._draw_bot(ui, line, seat, names[-1])
            else:
                self._draw_free_seat(ui, line, seat)

    def _draw_seat(
        self, ui: Ui, line: FRect, seat: int, name: str, bot: Level | None
    ) -> tuple[FRect, FRect]:
        """Returns the places of its title and of its control."""
        colour = seat_colour(self.app.settings.mode, seat)
        ui.box(line, colours.WASH, 12, colour if self._team else None, 1.5)
        if bot:
            portrait(ui, (line.x + 56, line.centery), 80, name, bot, colour)
        else:
            face_button(self.app, (line.x + 56, line.centery), 80, colour)
        title = FRect(line.x + 112, line.centery - 44, line.w - 128, 32)
        if self._team and bot:
            side = tr("new-partner" if seat in side_of("team", 0) else "new-rival")
            label = FRect(line.x + 8, line.centery + 27, 96, 22)
            ui.box(label, colour)
            ui.text(side, label, theme.TextStyle(15, "SemiBold"), colours.NIGHT, "centre")
        return title, FRect(title.x, line.centery - 4, title.w, 46)

    def _draw_player(self, ui: Ui, line: FRect) -> None:
        title, control = self._draw_seat(ui, line, 0, self._name.text, None)
        ui.text(tr("common-you"), title.move(4, 0), theme.STRONG)
        self._name.draw(ui, "name", control, tr("new-name"))

    def _draw_bot(self, ui: Ui, line: FRect, seat: int, name: str) -> None:
        level = self._levels[seat - 1]
        title, control = self._draw_seat(ui, line, seat, name, level)
        used = ui.text(tr(shown_name(name, level)), title.move(4, 0), theme.STRONG).right + 12
        rest = FRect(used, title.y + 1, title.right - used, title.h)
        ui.text(tr(f"new-level-{level}"), rest, theme.SMALL, colours.MUTED)
        levels = {level: tr(f"common-level-{level}") for level in CAST}
        choice(ui, f"level{seat}", control, levels, level, partial(self._set_level, seat))

    def _draw_free_seat(self, ui: Ui, line: FRect, seat: int) -> None:
        ui.box(line, None, 12, colours.WASH)
        ui.box(centred((line.x + 56, line.centery), 80, 80), colours.WASH, 40)
        ui.icon("bot", (line.x + 56, line.centery), 40, colours.FAINT)
        if seat == self._seats:
            add = FRect(line.x + 112, line.centery - 23, 230, 46)
            button(ui, f"add{seat}", add, tr("new-add"), self._add_bot, "plain", "plus")
        else:
            words = FRect(line.x + 116, line.y, line.w - 132, line.h)
            ui.text(tr("new-free"), words, colour=colours.FAINT)

    def _set_seats(self, seats: int) -> None:
        self.app.change(seats=seats)

    def _add_bot(self) -> None:
        seat = self._seats
        self._set_seats(seat + 1)
        self.app.set_focus(self, f"level{seat}:{self._levels[-1]}")

    def _set_level(self, seat: int, level: Level) -> None:
        levels = list(self.app.settings.levels)
        levels[seat - 1] = level
        self.app.change(levels=tuple(levels))

    def _start(self) -> None:
        settings, name = self.app.settings, self._name.text.strip()
        seats = self._seats
        options = GameOptions(settings.mode, seats, self._letters, settings.turn_seconds)
        heading = new_game(tr, name, options, self._levels)
        self.app.change(lesson_offered=True)
        self.app.replace(self, self.app.router.solo(heading))
