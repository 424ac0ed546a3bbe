"""A room's rules: the owner's choice of them, and how they are shown in the waiting room."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.rules.options import GameOptions
from zhopa.rules.ruleset import Rules
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.known_sets import LINE, KnownSets
from zhopa.ui.kit.controls import button, button_width
from zhopa.ui.kit.differences import draw_differences
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.session import RoomSession
from zhopa.wording.house import differences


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
