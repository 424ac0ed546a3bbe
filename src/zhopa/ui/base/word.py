"""Choosing the word that the letters spell."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from zhopa.rules.word import WORDS, read_word
from zhopa.text.catalogue import Problem
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Prompt
from zhopa.ui.kit.controls import Chip, draw_chips
from zhopa.ui.language import tr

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
