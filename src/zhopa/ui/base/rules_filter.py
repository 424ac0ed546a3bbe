"""Narrows the history or the statistics to one of the sets of rules that have been played."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.rules.options import GameOptions
from zhopa.rules.ruleset import Rules
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.known_sets import KnownSets
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, button_width, panel
from zhopa.ui.kit.differences import draw_brief, in_a_line
from zhopa.ui.kit.game_options import draw_option
from zhopa.ui.kit.marks import short
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

WIDTH, TALLEST = 680, 520
ROW, BRIEF = 56, 44


class RulesFilter:
    """`chosen` is None for every game."""

    def __init__(self, app: App, changed: Callable[[], object]) -> None:
        self.chosen: Rules | None = None
        self.played: dict[Rules, int] = {}  # with their numbers of games
        self.sets = KnownSets(app)
        self._app, self._changed = app, changed

    def name_of(self, rules: Rules | None) -> str:
        return self.sets.name_of(rules, "ours-unnamed") if rules else tr("ours-any")

    def choose(self, rules: Rules | None) -> None:
        self.chosen = rules
        self._changed()

    def draw(self, ui: Ui, line: FRect) -> None:
        """At the line's right end, and only if there is something to choose."""
        if len(self.played) < 2 and self.chosen is None:
            return
        name = short(self.name_of(self.chosen), 14)
        label = tr("ours-in-force", name=name) if self.chosen else name
        width = button_width(ui, label, True, theme.LABEL)
        place = FRect(line.right - width, line.y, width, line.h)
        button(ui, "rules", place, label, self._ask, icon="down", type=theme.LABEL)

    def _ask(self) -> None:
        self._app.open(_Sets(self._app, self))


class _Sets(Screen):
    overlay = True

    def __init__(self, app: App, filter: RulesFilter) -> None:
        super().__init__(app)
        self._filter, self._scroll = filter, Scroll()
        self._sets = [None, *filter.played]
        self.focus = "played:0"

    def _pick(self, rules: Rules | None) -> None:
        self.back()
        self._filter.choose(rules)

    def draw(self, ui: Ui) -> None:
        known = self._filter.sets.knows
        heights = [ROW + (BRIEF if rules and not known(rules) else 0) for rules in self._sets]
        shown = min(TALLEST, sum(heights))
        inside = panel(ui, centred(ui.area.center, WIDTH, shown + 108).inflate(56, 56))
        title = FRect(inside.topleft, (WIDTH, 32))
        ui.text(tr("ours-filter"), title, theme.HEADING, align="centre")
        window = FRect(inside.x, inside.y + 48, WIDTH, shown)
        with ui.scrolled("scroll", self._scroll, window, sum(heights)) as y:
            for index, (rules, height) in enumerate(zip(self._sets, heights, strict=True)):
                self._draw_set(ui, f"played:{index}", FRect(window.x, y, WIDTH, height - 6), rules)
                y += height
        cancel = centred((inside.centerx, inside.bottom - 24), 240, theme.CONTROL)
        button(ui, "cancel", cancel, tr("common-cancel"), self.back)

    def _draw_set(self, ui: Ui, id: str, rect: FRect, rules: Rules | None) -> None:
        played = self._filter.played
        draw_option(ui, id, rect, rules == self._filter.chosen, partial(self._pick, rules))
        line = FRect(rect.x + 18, rect.y, rect.w - 36, ROW - 6)
        games = tr("archive-count", count=played.get(rules, 0) if rules else sum(played.values()))
        line.w -= ui.text(games, line, theme.LABEL, colours.MUTED, "right").w + 12
        ui.text(self._filter.name_of(rules), line, theme.STRONG, cut=True)
        if rules and rect.h > ROW:
            brief = FRect(line.x, line.bottom - 8, rect.w - 48, BRIEF)
            draw_brief(ui, brief, in_a_line(GameOptions(rules=rules)))
