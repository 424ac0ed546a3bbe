"""A room's rules: the owner's choice of them, and what a guest is shown."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import Preview
from zhopa.rules.options import GameOptions
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.known_sets import LINE, KnownSets
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, button_width, panel
from zhopa.ui.kit.differences import differences_height, draw_differences
from zhopa.ui.kit.marks import short
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.spots import Action, Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.session import RoomSession
from zhopa.wording.house import differences

DOOR_WIDTH, TALLEST_LIST = 680, 520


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
        if not self._session.has_rules:
            return 0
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


class Doorstep(Screen):
    """How a table differs, for one who is about to sit down at it."""

    overlay = True
    focus = "sit"

    def __init__(self, app: App, room: Preview, enter: Action, turn_back: Action) -> None:
        super().__init__(app)
        self._room, self._enter, self._turn_back = room, enter, turn_back
        self._name = KnownSets(app).name_of(room.options.rules, "ours-unnamed")
        self._scroll = Scroll()

    @staticmethod
    def is_needed(room: Preview) -> bool:
        return room.options.rules != STANDARD and room.free

    def back(self) -> None:
        self._turn_back()

    def _sit(self) -> None:
        self.app.close(self)
        self._enter()

    def draw(self, ui: Ui) -> None:
        options = self._room.options
        shown = min(TALLEST_LIST, differences_height(ui, options, DOOR_WIDTH))
        inside = panel(ui, centred(ui.area.center, DOOR_WIDTH, shown + 146).inflate(56, 56))
        line = FRect(inside.topleft, (inside.w, 32))
        title = tr("ours-in-force", name=self._name)
        ui.text(title, line, theme.HEADING, align="centre", cut=True)
        about = tr("ours-door", name=short(self._room.name))
        ui.text(about, line.move(0, 34), theme.BODY, colours.MUTED, "centre")
        draw_differences(ui, FRect(line.x, line.y + 80, line.w, shown), options, self._scroll)
        sit, read, cancel = columns(FRect(line.x, inside.bottom - 48, line.w, 48), 3)
        button(ui, "sit", sit, tr("people-sit"), self._sit, "main")
        button(ui, "read", read, tr("ours-read"), self._read)
        button(ui, "cancel", cancel, tr("common-cancel"), self.back)

    def _read(self) -> None:
        self.app.open(self.app.router.rules(self._room.options))
