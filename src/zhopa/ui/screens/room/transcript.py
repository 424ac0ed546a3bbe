"""The chat's lines on screen: wrapped, scrolled, and pointed at."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from zhopa.art import colours
from zhopa.ui import theme
from zhopa.ui.kit.marks import seat_colour
from zhopa.ui.kit.painter import LEADING
from zhopa.ui.kit.spots import Scroll, Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.chat_history import ChatHistory, ChatLine

WORDS = theme.TextStyle(17, "Regular")
NAME = theme.TextStyle(15, "SemiBold")
NOTE = theme.TextStyle(15, "Regular")
NAME_HEIGHT = 22
SPACE = 4


class Block(NamedTuple):
    line: ChatLine
    named: bool  # a run of one person's lines is named once
    top: float
    height: float


class Transcript:
    """It is one stop for the keyboard: Up and Down choose a line in it."""

    def __init__(
        self,
        history: ChatHistory,
        choose: Callable[[ChatLine], object],
        copy: Callable[[ChatLine], object],
    ) -> None:
        self._history, self._choose, self._copy = history, choose, copy
        self._scroll = Scroll()
        self._blocks: list[Block] = []
        self._said: list[Block] = []
        self._height = 0.0
        self._laid_for: object = None
        self._at = 0  # the line that the keyboard is on

    def to_end(self) -> None:
        self._scroll.offset = self._scroll.most

    def draw(self, ui: Ui, window: FRect) -> None:
        at_end = self._scroll.offset >= self._scroll.most - 1
        self._lay_out(ui, window.w)
        if at_end:
            self._scroll.offset = self._height
        if not self._blocks:
            self._scroll = Scroll()
            words = FRect(window.x, window.centery - 24, window.w, 0)
            ui.paragraph(tr("chat-empty"), words, theme.SMALL, colours.FAINT, "centre")
            return
        last = max(0, len(self._said) - 1)
        self._at = min(self._at, last) if ui.focus == "chat-lines" else last
        chosen = self._said[self._at] if self._said else None
        with ui.scrolled("chat-scroll", self._scroll, window, self._height) as top:
            seen = [b for b in self._blocks if window.y - b.height < top + b.top < window.bottom]
            for block in seen:
                id = f"chat-line:{block.top:.0f}"
                rect = FRect(window.x - 5, top + block.top, window.w + 10, block.height)
                if block.line.kind != "note":
                    ui.add(Spot(id, rect, partial(self._choose, block.line), focusable=False))
                if block is chosen and ui.ringed("chat-lines"):
                    ui.box(rect, colours.WASH, 8, colours.WHITE, 2)
                elif ui.hover == id and not ui.keyboard:
                    ui.box(rect, colours.WASH, 8)

            def draw() -> None:
                for block in seen:
                    self._draw_block(ui, block, FRect(window.x, top + block.top, window.w, 0))

            ui.layer("chat", (self._laid_for, self, top), window, draw)
        if chosen:
            choose = partial(self._choose, chosen.line)
            foot = FRect(window.x, window.bottom - 20, window.w, 20)  # where arrow keys find it
            ui.add(Spot("chat-lines", foot, choose, covers=lambda _: False, key=self._key))

    def _key(self, name: str) -> bool:
        if name == "ctrl+c":
            self._copy(self._said[self._at].line)
            return True
        step = {"up": -1, "down": 1, "pageup": -5, "pagedown": 5}.get(name, 0)
        at = max(0, min(len(self._said) - 1, self._at + step))
        if at == self._at or not (window := self._scroll.window):
            return False
        self._at, block = at, self._said[at]
        top = window.y - self._scroll.offset + block.top
        self._scroll.reveal(FRect(window.x, top, window.w, block.height))
        return True

    def _lay_out(self, ui: Ui, width: float) -> None:
        wanted = (self._history.version, width, ui.scale, tr.language)
        if wanted == self._laid_for:
            return
        self._laid_for, self._blocks, self._height = wanted, [], 0.0
        speaker = None
        for line in self._history.shown():
            named = line.kind != "note" and (line.speaker, line.name) != speaker
            speaker = None if line.kind == "note" else (line.speaker, line.name)
            text, type = _words(line)
            height = len(ui.lines(text, width, type)) * type.size * LEADING
            height += NAME_HEIGHT * named + SPACE
            self._blocks.append(Block(line, named, self._height, height))
            self._height += height
        self._said = [block for block in self._blocks if block.line.kind != "note"]

    def _draw_block(self, ui: Ui, block: Block, rect: FRect) -> None:
        line, room = block.line, self._history.room
        rect.y += SPACE / 2
        if block.named:
            names = [player and player.name for player in room.players]
            seated = line.name in names
            colour = seat_colour(room.mode, names.index(line.name)) if seated else colours.MUTED
            ui.text(line.name, FRect(rect.topleft, (rect.w, NAME_HEIGHT)), NAME, colour, cut=True)
            rect.y += NAME_HEIGHT
        text, type = _words(line)
        ui.paragraph(text, rect, type, colours.MUTED if line.kind == "note" else colours.WHITE)


def _words(line: ChatLine) -> tuple[str, theme.TextStyle]:
    return (
        (tr(line.text, name=line.name, was=line.was), NOTE)
        if line.kind == "note"
        else (line.text, WORDS)
    )
