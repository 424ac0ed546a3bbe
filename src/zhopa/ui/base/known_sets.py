"""What a player chooses among: the presets, the sets kept under a name, and the word."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from pygame import FRect

from zhopa.rules.options import GameOptions
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.rules.scoring import WORD
from zhopa.rules.word import WORDS, read_word
from zhopa.solo.rule_sets import NAME_LENGTH, RuleSets
from zhopa.text.catalogue import Problem
from zhopa.text.plain import clean_name
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import DialogButton, Prompt, confirm, show_problem
from zhopa.ui.kit.controls import Chip, button, button_width, chip_width, draw_chips
from zhopa.ui.kit.marks import short
from zhopa.ui.kit.spots import Action
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.wording.house import rules_name

Choose = Callable[[Rules], object]
LINE = 42
STEP = LINE + 6


class NamedSet(NamedTuple):
    id: str
    name: str
    rules: Rules
    kept: bool = False


class KnownSets:
    """Its screen calls `load` when it is uncovered, since another may have kept a set."""

    def __init__(self, app: App) -> None:
        self._app, self._file = app, RuleSets(app.store)
        self._unnamed: Rules | None = None
        self.load()
        if self._file.problem:
            app.toast(tr(self._file.problem))

    def load(self) -> None:
        self._kept = self._file.load()

    def knows(self, rules: Rules) -> bool:
        return rules in PRESETS.values() or rules in self._kept.values()

    def name_of(self, rules: Rules, unnamed: str = "house-ours") -> str:
        """`unnamed` is the key of what to call a set that has no name."""
        named = (one.name for one in (*self.presets(), *self._newest()) if one.rules == rules)
        return next(named, tr(unnamed))

    def presets(self) -> list[NamedSet]:
        return [NamedSet(f"set:{key}", self._preset_name(one), one) for key, one in PRESETS.items()]

    def _preset_name(self, rules: Rules) -> str:
        """Whoever has changed the word does not want to read it here either."""
        renamed = rules == STANDARD and self._app.word != WORD
        return tr("house-usual" if renamed else rules_name(rules))

    def _newest(self) -> list[NamedSet]:
        kept = reversed(self._kept.items())
        return [NamedSet(f"kept:{name}", name, rules, kept=True) for name, rules in kept]

    def own(self, current: Rules) -> list[NamedSet]:
        """A set without a name stays among them, so that a click on another doesn't lose it."""
        if not self.knows(current):
            self._unnamed = current
        if self._unnamed is None or self.knows(self._unnamed):
            return self._newest()
        return [NamedSet("set:unnamed", tr("ours-draft"), self._unnamed), *self._newest()]

    def ask_to_keep(self, rules: Rules) -> None:
        then = partial(self._keep_as, rules)
        self._app.open(
            Prompt(self._app, "ours-name", self._read_name, then, NAME_LENGTH, "ours-keep")
        )

    def _read_name(self, text: str) -> str:
        name = clean_name(text, NAME_LENGTH)
        if not name:
            raise Problem("ours-name-empty")
        taken = [*PRESETS, *(one.name for one in self.presets()), tr("ours-draft")]
        if name.casefold() in map(str.casefold, taken):
            raise Problem("ours-name-taken", name=name)
        return name

    def _keep_as(self, rules: Rules, name: str) -> None:
        self.load()
        keep = partial(self._keep, name, rules)
        if any(name.casefold() == other.casefold() for other in self._kept):
            yes = DialogButton("replace", tr("ours-replace"), keep, "danger")
            confirm(self._app, tr("ours-replace-title"), tr("ours-replace-about", name=name), yes)
        else:
            keep()

    def _keep(self, name: str, rules: Rules) -> None:
        if self._write(partial(self._file.keep, name, rules)):
            self._app.toast(tr("ours-kept", name=name))

    def ask_to_remove(self, name: str) -> None:
        remove = partial(self._write, partial(self._file.remove, name))
        yes = DialogButton("delete", tr("common-delete"), remove, "danger")
        confirm(self._app, tr("ours-remove-title"), tr("ours-remove-about", name=name), yes)

    def _write(self, change: Action) -> bool:
        try:
            change()
        except Problem as problem:
            show_problem(self._app, problem)
            return False
        self.load()
        return True

    def picker_height(self, current: Rules) -> float:
        return STEP * (3 if self.own(current) else 2) - 6

    def draw_picker(
        self, ui: Ui, rect: FRect, current: Rules, choose: Choose, edit: Action, large: bool
    ) -> None:
        """A heading with the way to all the rules, the presets, and the player's own sets."""
        line = FRect(rect.topleft, (rect.w, LINE - 6))
        ui.text(
            tr("ours-rules"),
            line.move(0 if large else 4, 0),
            theme.HEADING if large else theme.LABEL,
        )
        width = button_width(ui, tr("ours-open"), True, theme.LABEL)
        place = FRect(line.right - width, line.y, width, line.h)
        button(ui, "our-rules", place, tr("ours-open"), edit, "plain", "settings", theme.LABEL)
        line = FRect(rect.x, rect.y + STEP - 4, rect.w, LINE)
        draw_chips(ui, line, set_chips(self.presets(), current, choose))
        if own := set_chips(self.own(current), current, choose):
            draw_chips(ui, line.move(0, STEP), fitting(ui, own, line.w))


class GameKinds:
    """Captions games. Only one under other rules than the standard makes it read the kept sets."""

    def __init__(self, app: App) -> None:
        self._app = app

    @cached_property
    def sets(self) -> KnownSets:
        return KnownSets(self._app)

    def reload(self) -> None:
        """For a screen that is uncovered, since another may have kept a set."""
        if "sets" in vars(self):
            self.sets.load()

    def of(self, options: GameOptions) -> str:
        """The mode and, where they are not the standard ones, the rules."""
        mode = tr(f"common-mode-{options.mode}")
        if options.rules == STANDARD:
            return mode
        return f"{short(self.sets.name_of(options.rules), 14)} · {mode}"


def set_chips(sets: list[NamedSet], current: Rules, choose: Choose) -> list[Chip]:
    return [
        Chip(id, short(name, 16), rules == current, partial(choose, rules), cut=kept)
        for id, name, rules, kept in sets
    ]


def fitting(ui: Ui, chips: list[Chip], width: float) -> list[Chip]:
    """The first few that fit the width, and the chosen one among them."""
    chips = chips.copy()
    while len(chips) > 1 and sum(chip_width(ui, chip) for chip in chips) > width:
        chips.pop(-2 if chips[-1].chosen else -1)
    return chips


TYPED = 20  # more than a word has, so that a longer one is refused and not cut


def word_id(word: str) -> str:
    return f"word:{word if word in WORDS else 'own'}"


def draw_word_choice(app: App, rect: FRect, word: str, choose: Callable[[str], object]) -> None:
    def ask() -> None:
        app.open(Prompt(app, "ours-word-ask", _read, choose, TYPED, "ours-done"))

    chips = [Chip(word_id(one), one, one == word, partial(choose, one)) for one in WORDS]
    own = word not in WORDS
    draw_chips(
        app.ui, rect, [*chips, Chip("word:own", word if own else tr("ours-word-own"), own, ask)]
    )


def _read(text: str) -> str:
    if word := read_word(text):
        return word
    raise Problem("ours-word-bad")
