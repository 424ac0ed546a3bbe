"""Sets up a game against bots. Every choice is a setting, so it is remembered."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.bots.cast import CAST, bot_name
from zhopa.protocol.requests import NAME_LENGTH
from zhopa.rules.game import side_of
from zhopa.rules.options import SEATS, USUAL_SEATS, GameOptions, Level
from zhopa.rules.ruleset import Rules
from zhopa.solo.game import chosen_game, usual_levels, usual_options
from zhopa.text.names import shown_name
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.faces import face_button
from zhopa.ui.base.known_sets import KnownSets
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, choice, page, panel, switch
from zhopa.ui.kit.differences import draw_brief, in_a_line
from zhopa.ui.kit.field import Field
from zhopa.ui.kit.game_options import draw_length, draw_mode
from zhopa.ui.kit.marks import portrait, seat_colour
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.wording.house import preset_about, preset_of
from zhopa.wording.rules_form import seats_note


class NewGameScreen(Screen):
    focus = "start"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._name = Field(limit=NAME_LENGTH, on_enter=partial(app.set_focus, self, "start"))
        self._name.insert(app.settings.name)
        self._name.on_change = lambda name: app.change(name=name.strip())
        self._sets = KnownSets(app)

    def uncovered(self) -> None:
        self._sets.load()

    @property
    def _team(self) -> bool:
        return self.app.settings.mode == "team"

    @property
    def _seats(self) -> int:
        return self.app.settings.table_seats

    @property
    def _levels(self) -> list[Level]:
        return usual_levels(self.app.settings)

    @property
    def _options(self) -> GameOptions:
        return usual_options(self.app.settings)

    def draw(self, ui: Ui) -> None:
        _, body = page(ui, tr("menu-new"), self.back)
        body.h = min(body.h, 800)
        self._draw_terms(ui, panel(ui, FRect(body.topleft, (520, body.h))).inflate(0, 12))
        right = FRect(body.x + 536, body.y, body.w - 536, body.h - 80)
        seats, settings = panel(ui, right).inflate(0, 12), self.app.settings
        if settings.offers_first_out:
            seats.h -= 40
            line, label = (
                FRect(seats.x + 8, seats.bottom + 8, seats.w - 16, 40),
                tr("new-first-out"),
            )
            switch(
                ui,
                "first-out",
                line,
                label,
                settings.first_out,
                lambda on: self.app.change(first_out=on),
            )
        self._draw_seats(ui, seats)
        start = FRect(right.x, body.bottom - 64, right.w, 64)
        button(ui, "start", start, tr("new-start"), self._start, "main", "play", theme.HEADING)

    def _draw_terms(self, ui: Ui, rect: FRect) -> None:
        settings, spare = self.app.settings, (rect.h - 632) / 4
        draw_mode(ui, rect, settings, self.app.change)
        length = FRect(rect.x, rect.bottom - 208 - 2 * spare, rect.w, 208 + 2 * spare)
        draw_length(ui, length, self._options, settings.animation, self.app.change)
        rules = FRect(
            rect.x, rect.y + 226 + spare, rect.w, self._sets.picker_height(settings.rules)
        )
        self._sets.draw_picker(ui, rules, settings.rules, self._set_rules, self._edit, large=True)
        about = FRect(rect.x, rules.bottom + 4, rect.w, 44)
        if note := seats_note(settings.rules, self._seats):
            draw_brief(ui, about, tr(note), colours.SKY)
        elif preset := preset_of(settings.rules):
            draw_brief(ui, about, tr(preset_about(preset)))
        else:
            draw_brief(ui, about, in_a_line(GameOptions(rules=settings.rules)))

    def _draw_seats(self, ui: Ui, rect: FRect) -> None:
        heading = FRect(rect.x, rect.y, rect.w - 260, 30)
        ui.text(tr("new-seats-team" if self._team else "new-seats"), heading, theme.HEADING)
        counts = {count: str(count) for count in SEATS}
        place = FRect(rect.right - 250, rect.y - 6, 250, 44)
        choice(ui, "seats", place, counts, self._seats, None if self._team else self._set_seats)
        lines = max(USUAL_SEATS, self._seats)
        step = (rect.h - 42) / lines
        names = [self._name.text.strip()]
        for seat in range(lines):
            line = FRect(rect.x, rect.y + 50 + seat * step, rect.w, step - 8)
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
        """Returns the places of its title and of its control: side by side, at a large table."""
        colour = seat_colour(self.app.settings.mode, seat)
        ui.box(line, colours.WASH, 12, colour if self._team else None, 1.5)
        size = 60 if self._seats > USUAL_SEATS else 80
        face = (line.x + size * 0.7, line.centery)
        if bot:
            portrait(ui, face, size, name, bot, colour)
        else:
            face_button(self.app, face, size, colour)
        if self._seats > USUAL_SEATS:
            control = FRect(line.right - 384, line.centery - 23, 374, 46)
            return FRect(line.x + 80, line.centery - 16, control.x - line.x - 86, 32), control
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
        type = theme.STRONG if self._seats <= USUAL_SEATS else theme.LABEL
        used = ui.text(tr(shown_name(name, level)), title.move(4, 0), type).right + 12
        if self._seats <= USUAL_SEATS:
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

    def _set_rules(self, rules: Rules) -> None:
        self.app.change(rules=rules)

    def _edit(self) -> None:
        before = self._options

        def done(rules: Rules, _: str) -> None:
            if rules != before.rules:
                self._set_rules(rules)

        self.app.open(self.app.router.our_rules(before, done))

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
        self.app.replace(self, self.app.router.table(chosen_game(self.app.profile)))
