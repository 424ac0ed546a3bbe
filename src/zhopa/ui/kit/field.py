"""A line of text to type in."""

from collections.abc import Callable

import pygame
from pygame import FRect

from zhopa.art import colours
from zhopa.text.plain import plain
from zhopa.ui.kit import lettering
from zhopa.ui.kit.controls import PILL
from zhopa.ui.kit.painter import Point
from zhopa.ui.kit.spots import Action, Spot
from zhopa.ui.kit.ui import Ui


def clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):
        return  # there is no clipboard here


class Field:
    """Holds at most `limit` characters. Its screen keeps it, and calls `draw` in each frame."""

    def __init__(
        self,
        text: str = "",
        limit: int = 200,
        on_change: Callable[[str], object] | None = None,
        on_enter: Action | None = None,
    ) -> None:
        self.limit = limit
        self.on_change = on_change
        self.on_enter = on_enter
        self._shift = 0.0
        self.set(text)

    @property
    def text(self) -> str:
        return "".join(self._letters)

    def set(self, text: str) -> None:
        self._letters = lettering.graphemes(text)
        self._caret = self._anchor = len(self._letters)

    def insert(self, text: str) -> None:
        """Types over the selection."""
        start, end = self._selection
        before, after = "".join(self._letters[:start]), "".join(self._letters[end:])
        for letter in lettering.graphemes(plain(f".{text[: 4 * self.limit]}.")[1:-1]):
            if len(before) + len(letter) + len(after) > self.limit:
                break
            before += letter
        self.set(before + after)
        self._caret = self._anchor = min(len(lettering.graphemes(before)), len(self._letters))
        if self.on_change:
            self.on_change(self.text)

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._caret, self._anchor), max(self._caret, self._anchor)

    def _word_edge(self, step: int) -> int:
        letters, at = self._letters, self._caret + step
        while 0 < at < len(letters) and not (letters[at - 1] == " " and letters[at] != " "):
            at += step
        return at

    def _key(self, name: str) -> bool:
        start, end = self._selection
        bare = name.rpartition("+")[2]
        if name == "enter" and self.on_enter:
            self.on_enter()
        elif name in ("ctrl+v", "shift+insert"):
            self.insert(clipboard().strip())
        elif name in ("ctrl+c", "ctrl+x", "ctrl+insert"):
            if start < end:
                copy("".join(self._letters[start:end]))
            if name == "ctrl+x":
                self.insert("")
        elif name == "ctrl+a":
            self._anchor, self._caret = 0, len(self._letters)
        elif bare in ("backspace", "delete"):
            if start == end:
                self._move("left" if bare == "backspace" else "right", "ctrl" in name, True)
            self.insert("")
        elif bare in ("left", "right", "home", "end"):
            if name == "right" and start == len(self._letters):
                return False  # on to the button beside the field
            self._move(bare, "ctrl" in name, "shift" in name)
        else:
            return name != "ctrl+o" and (len(bare) == 1 or bare in ("space", "enter"))
        return True

    def _move(self, way: str, by_word: bool, select: bool) -> None:
        step = -1 if way in ("left", "home") else 1
        if way in ("home", "end"):
            self._caret = step * len(self._letters)
        else:
            self._caret = self._word_edge(step) if by_word else self._caret + step
        self._caret = max(0, min(len(self._letters), self._caret))
        if not select:
            self._anchor = self._caret

    def draw(self, ui: Ui, id: str, rect: FRect, placeholder: str = "") -> None:
        inside = rect.inflate(-36, 0)

        def x_of(index: int) -> float:
            return ui.width("".join(self._letters[:index])) if index else 0

        def index_at(point: Point) -> int:
            x = point[0] - inside.x + self._shift
            return min(range(len(self._letters) + 1), key=lambda index: abs(x_of(index) - x))

        def drag(start: Point, to: Point) -> None:
            self._caret = index_at(to)
            if start == to:
                self._anchor = self._caret

        ui.add(Spot(id, rect, drag=drag, key=self._key, typed=self.insert))
        active = ui.focus == id
        border = colours.GOLD if active else colours.MUTED if ui.hover == id else colours.LINE
        ui.box(rect, colours.WELL, PILL, border, 2 if active else 1)
        caret, whole = x_of(self._caret), x_of(len(self._letters))
        self._shift = min(max(self._shift, caret - inside.w), caret, max(0, whole - inside.w))
        left = inside.x - self._shift
        with ui.clipped(inside.inflate(6, 0)):
            start, end = map(x_of, self._selection)
            if active and start < end:
                ui.box(
                    FRect(left + start, rect.centery - 13, end - start, 26), colours.FELT_LIGHT, 3
                )
            if self._letters:
                ui.text(self.text, FRect(left, rect.y, whole + 4, rect.h))
            else:
                ui.text(placeholder, inside, colour=colours.FAINT)
            if active:
                ui.box(FRect(left + caret - 1, rect.centery - 13, 2, 26), colours.GOLD, 0)


def take_keys_first(ui: Ui, id: str, take: Callable[[str], bool]) -> None:
    """Offers `take` the keys of a field that has just been drawn."""
    spot = ui.spot(id)
    assert spot and spot.key
    own = spot.key
    spot.key = lambda name: take(name) or own(name)
