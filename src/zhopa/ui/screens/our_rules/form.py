"""Draws the questions about the rules, group by group. It knows none of them by name."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.rules.ruleset import Rules
from zhopa.text.phrase import Phrase
from zhopa.ui import theme
from zhopa.ui.kit.controls import Chip, button, draw_chips, pill, slider
from zhopa.ui.kit.differences import draw_fan
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.wording.rules_form import Group, Number, Question, rules_form, with_number

Answer = Callable[[Rules | None, Phrase | None], object]
"""Gets the new rules, unless that answer is barred, and what to tell the player."""

PICTURE, CARD = 176, 66
LINE = 44
EDGE = 12  # above and below a group
LOWEST_GROUP = 150
MARK = 130  # kept free beside a question


class Form:
    def __init__(self, answer: Answer) -> None:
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
        button(ui, f"{id}:less", less, "", partial(set, number.value - 1), icon="minus")
        figure = FRect(less.right, line.y, 76, LINE)
        ui.text(str(number.value), figure, theme.HEADING, colours.GOLD, "centre")
        more = less.move(LINE + figure.w, 0)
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
