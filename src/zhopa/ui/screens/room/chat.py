"""The chat's controls, the same in the waiting room and at the table. Their ids start "chat"."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.client.link import Link
from zhopa.protocol import requests
from zhopa.protocol.notices import REACTIONS
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import PILL, ButtonStyle, icon_button
from zhopa.ui.kit.field import Field, copy
from zhopa.ui.kit.marks import emoji_sign, short
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.spots import Action, Scroll, Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.chat_history import POP_SECONDS, ChatHistory, ChatLine, Speaker
from zhopa.ui.screens.room.transcript import Transcript
from zhopa.ui.table.sprites import eased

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
        self._field = _ChatField(limit=requests.CHAT_LENGTH, on_enter=self._send)
        self._transcript = Transcript(history, self._offer, self._copy)
        self._picking = False
        self._picker = Scroll()

    def update(self, dt: float) -> None:
        self._field.deaf = False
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
        copy(line.text)
        self.app.toast(tr("chat-copied"))

    def _muting(self, id: str, speaker: Speaker, name: str) -> DialogButton:
        key = "chat-unmute" if speaker in self.history.muted else "chat-mute"
        toggle = partial(self.history.toggle_mute, speaker, name)
        return DialogButton(id, tr(key, name=short(name)), toggle)

    def _offer(self, line: ChatLine) -> None:
        answers = [DialogButton("copy", tr("chat-copy"), partial(self._copy, line), "main")]
        if line.speaker != self.history.own:
            answers.append(self._muting("mute", line.speaker, line.name))
        answers.append(DialogButton("close", tr("common-close")))
        self.app.open(Dialog(self.app, line.name, line.text, answers))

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
