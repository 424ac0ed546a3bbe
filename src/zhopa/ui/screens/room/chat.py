"""The chat on screen, the same in the waiting room and at the table. Its ids start "chat"."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from zhopa.art import colours
from zhopa.client.chat import POP_SECONDS, ChatHistory, ChatLine, Speaker
from zhopa.client.link import Link
from zhopa.protocol import requests
from zhopa.protocol.notices import REACTIONS
from zhopa.text.names import shown_name
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import PILL, ButtonStyle, icon_button
from zhopa.ui.kit.field import Field, copy
from zhopa.ui.kit.marks import emoji_sign, seat_colour, short
from zhopa.ui.kit.painter import LEADING, Point, centred, columns
from zhopa.ui.kit.spots import Action, Scroll, Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.spread import eased

EMOJI = (
    "🙂😀😂🤣😉😎"
    "😍😘😇😈😏😜"
    "🤔🤨😐🙄😴🥱"
    "😮😱🤯😭😡🤬"
    "🥳🤡💩💀🙈🤦"
    "👍👎👏🙏🤝💪"
    "👋👌🤞👀💖💔"
    "🔥🎉🏆👑🍀🍑"
    "🃏🎲🐢🐌🍺☕"
)  # fmt: skip
IN_A_ROW = 6
FIELD = 44
MOST_TO_MUTE = 6
TYPING_EVERY = 5.0
WORDS = theme.TextStyle(17, "Regular")
NAME = theme.TextStyle(15, "SemiBold")
NOTE = theme.TextStyle(15, "Regular")
NAME_HEIGHT = 22
SPACE = 4


class _ChatField(Field):
    deaf = False  # to the letter of the key that has just brought the focus here

    def insert(self, text: str) -> None:
        if not self.deaf:
            super().insert(text)
        self.deaf = False


class ChatPanel:
    def __init__(self, app: App, link: Link, history: ChatHistory) -> None:
        self.app, self.history = app, history
        self._link = link
        self._field = _ChatField(
            limit=requests.CHAT_LENGTH, on_change=self._typed, on_enter=self._send
        )
        self._quiet_for = 0.0  # until the host is told of the typing again
        self._transcript = Transcript(history, self._offer, self._copy)
        self._picking = False
        self._picker = Scroll()

    def update(self, dt: float) -> None:
        self._field.deaf = False
        self._quiet_for -= dt
        if self.history.update(dt):
            self.app.redraw()

    def focus_in(self, screen: Screen) -> str | None:
        """The id of its control that has the focus in that screen, if one has."""
        focus = self.app.ui.focus if self.app.top is screen else screen.focus
        return focus if focus and focus.startswith("chat") else None

    def key(self, screen: Screen, name: str, leave: Action) -> bool:
        """`leave` gives the focus back to the screen."""
        if name == "t":
            self._field.deaf = True
            self.app.set_focus(screen, "chat")
        elif name == "escape" and self._picking:
            self._toggle_picker()
        elif name == "escape" and self.focus_in(screen):
            self.app.set_focus(screen, None)
            leave()
        else:
            return False
        return True

    def draw(self, ui: Ui, rect: FRect, leave: Action) -> None:
        self._draw_heading(ui, FRect(rect.topleft, (rect.w, 34)))
        line = FRect(rect.x - 4, rect.bottom - FIELD, rect.w + 8, FIELD)
        quick = FRect(line.x, line.y - 40, line.w, 34)
        window = FRect(rect.x, rect.y + 38, rect.w, quick.y - rect.y - 44)
        if self._picking:
            self._draw_picker(ui, window)
        else:
            self._transcript.draw(ui, window)
        *cells, more = columns(quick, len(REACTIONS) + 1, 0)
        for index, cell in enumerate(cells):
            react = partial(self._react, REACTIONS[index], leave)
            _emoji_button(ui, f"chat-react:{index}", cell, REACTIONS[index], react)
        icon, tip = ("close", "common-close") if self._picking else ("smile", "chat-emoji")
        more = centred(more.move(2, 0).center, 32, 32)
        icon_button(ui, "chat-emoji", more, icon, tr(tip), self._toggle_picker)
        hint = tr("chat-typing" if ui.focus == "chat" else "chat-write")
        self._field.draw(ui, "chat", FRect(line.topleft, (line.w - 40, FIELD)), hint)
        send = FRect(line.right - 34, line.y + 4, 36, 36)
        kind: ButtonStyle = "main" if self._field.text else "flat"
        icon_button(ui, "chat-send", send, "send", tr("chat-send"), self._send, kind)

    def draw_reaction(self, ui: Ui, seat: int, portrait: Point) -> None:
        if reaction := self.history.reactions.get(seat):
            size = 44 + 5 * round(6 * eased(reaction.age / POP_SECONDS))
            ui.box(centred(portrait, size, size), colours.PAPER, PILL, colours.GOLD, 3)
            emoji_sign(ui, reaction.emoji, portrait, size * 0.68)

    def _draw_heading(self, ui: Ui, rect: FRect) -> None:
        used = ui.text(tr("chat-title"), rect, theme.STRONG).right + 12
        if watchers := self.history.room.watchers:
            words = FRect(used, rect.y + 1, rect.right - used - 40, rect.h)
            ui.text(tr("chat-watchers", count=watchers), words, theme.SMALL, colours.FAINT)
        if self.history.others():
            place = FRect(rect.right - 32, rect.y - 1, 36, 36)
            icon = "mute" if self.history.muted else "sound"
            icon_button(ui, "chat-mute", place, icon, tr("chat-mute-title"), self._offer_muting)

    def _draw_picker(self, ui: Ui, window: FRect) -> None:
        side = window.w / IN_A_ROW
        with ui.scrolled("chat-scroll", self._picker, window, side * len(EMOJI) / IN_A_ROW) as top:
            for index, sign in enumerate(EMOJI):
                row, column = divmod(index, IN_A_ROW)
                cell = FRect(window.x + column * side, top + row * side, side, side)
                _emoji_button(ui, f"chat-pick:{index}", cell, sign, partial(self._pick, sign))

    def _typed(self, text: str) -> None:
        """Or a bot would move for one who is writing."""
        if text and self._quiet_for <= 0 and self.history.room.stage == "playing":
            self._quiet_for = TYPING_EVERY
            self._link.send(requests.Typing())

    def _send(self) -> None:
        if self._field.text.strip():
            self._link.send(requests.Say(self._field.text))
        self._field.set("")
        self._picking = False
        self._transcript.to_end()
        self.app.set_focus(self.app.top, "chat")

    def _react(self, sign: str, leave: Action) -> None:
        self._link.send(requests.React(sign))
        if not self.app.ui.keyboard:
            self.app.set_focus(self.app.top, None)
            leave()

    def _toggle_picker(self) -> None:
        self._picking, self._picker.offset = not self._picking, 0
        by_keys = self._picking and self.app.ui.keyboard
        self.app.set_focus(self.app.top, "chat-pick:0" if by_keys else "chat")

    def _pick(self, sign: str) -> None:
        self._field.insert(sign)
        self._toggle_picker()

    def _copy(self, line: ChatLine) -> None:
        copy(_words(line)[0])
        self.app.toast(tr("chat-copied"))

    def _muting(self, id: str, speaker: Speaker, name: str) -> DialogButton:
        key = "chat-unmute" if speaker in self.history.muted else "chat-mute"
        toggle = partial(self.history.toggle_mute, speaker, name)
        return DialogButton(id, tr(key, name=short(tr(shown_name(name, None)))), toggle)

    def _offer(self, line: ChatLine) -> None:
        answers = [DialogButton("copy", tr("chat-copy"), partial(self._copy, line), "main")]
        if line.speaker != self.history.room.you:
            answers.append(self._muting("mute", line.speaker, line.name))
        answers.append(DialogButton("close", tr("common-close")))
        self.app.open(Dialog(self.app, _name(line), _words(line)[0], answers))

    def _offer_muting(self) -> None:
        others = [*self.history.others().items()][:MOST_TO_MUTE]
        answers = [self._muting(f"mute:{index}", *one) for index, one in enumerate(others)]
        answers.append(DialogButton("close", tr("common-close")))
        self.app.open(Dialog(self.app, tr("chat-mute-title"), tr("chat-mute-about"), answers))


def _emoji_button(ui: Ui, id: str, rect: FRect, sign: str, action: Action) -> None:
    ui.add(Spot(id, rect, action))
    if ui.lit(id):
        ui.box(rect, colours.WASH_BRIGHT, 10, colours.WHITE if ui.ringed(id) else None, 2)
    emoji_sign(ui, sign, rect.center, rect.w * 0.78)


class Block(NamedTuple):
    line: ChatLine
    named: bool  # a run of one person's lines is named once
    top: float
    height: float


class Transcript:
    """The lines, wrapped and scrolled. It is one stop for the keyboard: Up and Down choose one."""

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
            ui.text(_name(line), FRect(rect.topleft, (rect.w, NAME_HEIGHT)), NAME, colour, cut=True)
            rect.y += NAME_HEIGHT
        text, type = _words(line)
        ui.paragraph(text, rect, type, colours.MUTED if line.kind == "note" else colours.WHITE)


def _words(line: ChatLine) -> tuple[str, theme.TextStyle]:
    return (line.text, WORDS) if isinstance(line.text, str) else (tr(line.text), NOTE)


def _name(line: ChatLine) -> str:
    return tr(shown_name(line.name, None))
