"""The player's own rules: the sets to start from, the word, and every question."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.rules.options import GameOptions
from zhopa.rules.ruleset import Rules
from zhopa.text.phrase import Phrase
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.known_sets import KnownSets, NamedSet, draw_word_choice
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import Chip, button, draw_chips, icon_button, page, panel, pill, slider
from zhopa.ui.kit.differences import draw_fan
from zhopa.ui.kit.game_options import draw_option
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.spots import DIRECTIONS, Scroll, Spot, neighbour
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.wording.house import heavy_warning
from zhopa.wording.rules_form import (
    Group,
    Number,
    Question,
    fitted,
    rules_form,
    seats_note,
    with_number,
)

SIDE = 320
ROW = 52
PICTURE, CARD = 176, 66
LINE = 44
EDGE = 12  # above and below a group
LOWEST_GROUP = 150
MARK = 130  # kept free beside a question


class OurRulesScreen(Screen):
    """However it is left, `done` gets the rules and the word, so a room hears of them once."""

    focus = "done"

    def __init__(
        self, app: App, options: GameOptions, done: Callable[[Rules, str], object]
    ) -> None:
        super().__init__(app)
        self.rules, self.word, self._seats = options.rules, options.word, options.seats
        self._done = done
        self._sets, self._list, self._form = KnownSets(app), Scroll(), Form(self._answer)

    def back(self) -> None:
        super().back()
        self._done(self.rules, self.word)

    def key(self, name: str) -> bool:
        ui = self.app.ui
        here = ui.spot(ui.focus)
        if name in DIRECTIONS and here:
            ui.keyboard = True
            there = _next_spot([spot for spot in ui.spots if spot.focusable], here, name)
            ui.focus = there.id
            if there.scroll is self._list:
                self._list.reveal(there.rect)
        elif name in ("tab", "shift+tab"):
            self.app.input.navigate(name)
        else:
            return False
        self._form.reveal(ui.focus)
        return True

    def _answer(self, rules: Rules | None, note: Phrase | None) -> None:
        self.rules = rules or self.rules
        if note:
            self.app.toast(tr(note))

    def _take(self, rules: Rules) -> None:
        self._answer(fitted(rules, self._seats), seats_note(rules, self._seats))

    def _set_word(self, word: str) -> None:
        self.word = word
        self.app.change(word=word)

    def draw(self, ui: Ui) -> None:
        heading, body = page(ui, tr("house-ours"), self.back)
        groups = rules_form(self.rules, self._seats)
        changed = sum(question.changed for group in groups for question in group.questions)
        words = FRect(heading.x, heading.y + 4, heading.w - 220, heading.h)
        colour = colours.WHITE if changed else colours.ON_FELT
        ui.text(tr("ours-changes", count=changed), words, theme.LABEL, colour)
        place = FRect(heading.right - 200, heading.y, 200, heading.h)
        button(ui, "done", place, tr("ours-done"), self.back, "main", "check")
        self._draw_sets(ui, panel(ui, FRect(body.topleft, (SIDE, body.h - 190))).inflate(20, 20))
        self._draw_word(ui, panel(ui, FRect(body.x, body.bottom - 178, SIDE, 178)).inflate(20, 24))
        inside = panel(ui, FRect(body.x + SIDE + 12, body.y, body.w - SIDE - 12, body.h))
        if warning := heavy_warning(self.rules):
            inside.h -= 40
            line = FRect(inside.x, inside.bottom + 26, inside.w, 32)
            ui.text(tr(warning), line, theme.STRONG, colours.CORAL, "centre")
        self._form.draw(ui, inside.inflate(0, 40), self.rules, self._seats)

    def _draw_sets(self, ui: Ui, rect: FRect) -> None:
        ui.text(tr("ours-sets"), FRect(rect.x + 4, rect.y, rect.w, 30), theme.STRONG)
        sets = [*self._sets.presets(), *self._sets.own(self.rules)]
        window = FRect(rect.x, rect.y + 40, rect.w, rect.h - 100)
        with ui.scrolled("sets", self._list, window, len(sets) * ROW - 6) as top:
            for index, one in enumerate(sets):
                self._draw_set(ui, FRect(rect.x, top + index * ROW, rect.w, ROW - 6), one)
        keep = None if self._sets.knows(self.rules) else partial(self._sets.ask_to_keep, self.rules)
        place = FRect(rect.x, rect.bottom - theme.CONTROL, rect.w, theme.CONTROL)
        button(ui, "keep", place, tr("ours-keep-named"), keep, icon="star", type=theme.LABEL)

    def _draw_set(self, ui: Ui, line: FRect, one: NamedSet) -> None:
        draw_option(ui, one.id, line, one.rules == self.rules, partial(self._take, one.rules))
        words = FRect(line.x + 16, line.y, line.w - 62, line.h)
        ui.text(one.name, words, theme.STRONG, cut=one.kept)
        if one.kept:
            corner = centred((line.right - 24, line.centery), 36, 36)
            remove = partial(self._sets.ask_to_remove, one.name)
            icon_button(ui, f"remove:{one.name}", corner, "trash", tr("common-delete"), remove)

    def _draw_word(self, ui: Ui, rect: FRect) -> None:
        ui.text(tr("settings-word"), FRect(rect.x + 4, rect.y, rect.w, 30), theme.STRONG)
        about = FRect(rect.x + 4, rect.y + 32, rect.w - 8, 66)
        ui.paragraph(tr("ours-word-about"), about, theme.SMALL, colours.MUTED)
        line = FRect(rect.x, rect.bottom - 44, rect.w, 44)
        draw_word_choice(self.app, line, self.word, self._set_word)


def _part(spot: Spot) -> str:
    if spot.id in ("back", "done"):
        return "heading"
    return "form" if spot.id.startswith("ask:") else "side"


def _next_spot(spots: list[Spot], here: Spot, way: str) -> Spot:
    """Up and Down keep to a column of the page, and Left and Right to a line, until its end."""
    own = [spot for spot in spots if _part(spot) == _part(here)]
    others = [one for one in spots if _part(one) != _part(here) and one.holds(one.rect.center)]
    if way in ("left", "right"):
        own = [spot for spot in own if spot.rect.top < here.rect.centery < spot.rect.bottom]
    elif _part(here) != "heading":
        others = [spot for spot in others if _part(spot) == "heading"]
        listed = [spot for spot in own if here.scroll and spot.scroll is here.scroll]
        shown = [spot for spot in own if spot.holds(spot.rect.center)]
        own = listed if neighbour(listed, here, way) else shown
    return neighbour(own, here, way) or neighbour(others, here, way) or here


OnAnswer = Callable[[Rules | None, Phrase | None], object]
"""Gets the new rules, unless that answer is barred, and what to tell the player."""


class Form:
    def __init__(self, answer: OnAnswer) -> None:
        self._answer = answer
        self._scroll = Scroll()
        self._places: dict[str, FRect] = {}  # of the questions, from the form's top

    def reveal(self, focus: str | None) -> None:
        """Shows the whole question, and not only the answer that has the focus."""
        place, window = self._places.get((focus or "").rpartition(":")[0]), self._scroll.window
        if place and window:
            self._scroll.reveal(place.move(0, window.y - self._scroll.offset))

    def draw(self, ui: Ui, window: FRect, rules: Rules, seats: int) -> None:
        groups, width = rules_form(rules, seats), window.w - PICTURE
        heights = [_group_height(ui, group, width) for group in groups]
        with ui.scrolled("form", self._scroll, window, sum(heights)) as top:
            y = top
            for group, height in zip(groups, heights, strict=True):
                if y > top:
                    ui.box(FRect(window.x, y, window.w, 1), colours.WASH_BRIGHT, 0)
                _draw_picture(ui, FRect(window.x, y + EDGE, PICTURE - 24, LOWEST_GROUP), group)
                place = FRect(window.right - width, y + EDGE, width, 0)
                for question in group.questions:
                    place.h = _question_height(ui, question, width)
                    self._places[f"ask:{question.id}"] = place.move(0, -top)
                    self._draw_question(ui, place, question, rules)
                    place.y = place.bottom
                y += height

    def _draw_question(self, ui: Ui, rect: FRect, question: Question, rules: Rules) -> None:
        id, colour = f"ask:{question.id}", colours.FAINT if question.idle else colours.WHITE
        words = FRect(rect.x + 6, rect.y + 2, rect.w - MARK, 0)
        bottom = ui.paragraph(tr(question.text), words, theme.BODY, colour)
        if question.changed:
            centre = (rect.right - 54, rect.y + 14)
            pill(ui, centre, tr("ours-changed"), (*colours.SKY, 46), colours.SKY, theme.TINY)
        line = FRect(rect.x, bottom + 6, rect.w, LINE)
        chips = [
            Chip(
                f"{id}:{index}",
                tr(one.label),
                one.chosen,
                partial(self._answer, one.rules, one.note),
                barred=one.rules is None,
            )
            for index, one in enumerate(question.choices)
        ]
        with ui.faded(0.5 if question.idle else 1):
            draw_chips(ui, line, chips)
        if question.number:
            line = line.move(0, LINE + 6)
            self._draw_number(ui, line, id, question.number, rules)
        if question.idle:
            why = FRect(words.x, line.bottom + 1, rect.w - 6, 22)
            ui.text(tr(question.idle), why, theme.SMALL, colours.MUTED)

    def _draw_number(self, ui: Ui, line: FRect, id: str, number: Number, rules: Rules) -> None:
        def set(value: int) -> None:
            self._answer(with_number(rules, number, value), None)

        less = FRect(line.topleft, (LINE, LINE))
        figure = FRect(less.right, line.y, 76, LINE)
        ui.text(str(number.value), figure, theme.HEADING, colours.GOLD, "centre")
        more = less.move(LINE + figure.w, 0)
        with ui.repeating():
            button(ui, f"{id}:less", less, "", partial(set, number.value - 1), icon="minus")
            button(ui, f"{id}:more", more, "", partial(set, number.value + 1), icon="plus")
        track = FRect(more.right + 16, line.y, line.right - more.right - 16, LINE)
        slider(ui, f"{id}:slider", track, number.value, range(number.least, number.most + 1), set)


def _question_height(ui: Ui, question: Question, width: float) -> float:
    """With room for the reason why it may be idle, so that nothing moves under the pointer."""
    lines = 2 if question.number else 1
    return ui.height(tr(question.text), width - MARK) + lines * (LINE + 6) + 26


def _group_height(ui: Ui, group: Group, width: float) -> float:
    questions = sum(_question_height(ui, question, width) for question in group.questions)
    return max(LOWEST_GROUP, questions + EDGE)


def _draw_picture(ui: Ui, rect: FRect, group: Group) -> None:
    title = centred((rect.centerx, rect.y + 14), rect.w + 12, 26)
    ui.text(tr(group.title), title, theme.STRONG, align="centre")
    draw_fan(ui, group.cards, (rect.centerx, rect.y + 80), CARD)
