"""The settings, beside a small table that shows what they do."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from zhopa.art import colours
from zhopa.art.cards import ASPECT
from zhopa.rules.cards import CARDS, card_set, in_order
from zhopa.text.catalogue import LANGUAGES
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.known_sets import draw_word_choice, word_id
from zhopa.ui.base.screen import Screen
from zhopa.ui.base.tunnel_service import ask_for_service
from zhopa.ui.kit.cards import Look, draw_card
from zhopa.ui.kit.controls import button, button_width, choice, page, panel, pill, slider, switch
from zhopa.ui.kit.spots import DIRECTIONS
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

CHOICES = {
    "language": tuple(LANGUAGES),
    "animation": ("slow", "normal", "fast", "none"),
    "card_size": ("small", "normal", "large"),
    "hand_order": ("suit", "rank"),
}
GROUPS = (
    ("language", "fullscreen"),
    ("sound", "volume"),
    ("animation", "card_size", "hand_order", "four_colours"),
    ("hints", "banter", "auto_move", "word"),
)
ROWS = [name for group in GROUPS for name in group]
CONTROL_WIDTH = 400
GROUP_GAP = 20

HAND = [CARDS[name] for name in ("7S", "AS", "KH", "7D", "QD", "JC")]
TOP, HINTED = CARDS["9H"], CARDS["KH"]
WIDEST_CARD = 150
FLIGHT, STAGGER = 0.35, 0.12
DEAL = FLIGHT + STAGGER * len(HAND)
BETWEEN_SOUNDS = 0.15  # of a dragged slider


class SettingsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = self._id_of(ROWS[0])
        self._dealt = DEAL  # how long ago the preview's deal began
        self._quiet_until = 0.0
        self._sound_due = False

    def update(self, dt: float) -> None:
        if self._dealt < DEAL and dt:
            self._dealt += dt * theme.SPEEDS[self.app.settings.animation]
            self.app.redraw()
        if self._sound_due and self.app.input.now >= self._quiet_until:
            self._sound_due, self._quiet_until = False, self.app.input.now + BETWEEN_SOUNDS
            self.app.sounds.play("turn")

    def key(self, name: str) -> bool:
        """Up and Down choose a row. Left and Right change its value."""
        row, _, pointed = (self.app.ui.focus or "").partition(":")
        if name not in DIRECTIONS:
            return False
        across, down = DIRECTIONS[name]
        if row in ("back", "tunnel") and across:
            row = "tunnel" if across > 0 else "back"
        elif row not in ROWS:
            row = ROWS[0]
        elif row == ROWS[0] and down < 0:
            row = "back"
        elif down:
            row = ROWS[min(ROWS.index(row) + down, len(ROWS) - 1)]
        elif row == "word":
            return False  # its last choice opens a question, so the arrows only move the focus
        elif row in CHOICES:
            values = CHOICES[row]
            self._set(row, values[max(0, min(len(values) - 1, values.index(pointed) + across))])
        else:
            self._set(row, across > 0)
        self.app.ui.keyboard = True
        self.app.set_focus(self, self._id_of(row))
        return True

    def _value(self, name: str) -> object:
        if name == "language":
            return tr.language
        return not self.app.settings.mute if name == "sound" else getattr(self.app.settings, name)

    def _id_of(self, row: str) -> str:
        if row == "word":
            return word_id(self.app.settings.word)
        return f"{row}:{self._value(row)}" if row in CHOICES else row

    def _set(self, name: str, value: object) -> None:
        if name == "sound":
            self.app.change(mute=not value)
        elif name == "volume":
            assert isinstance(value, int)
            self.app.change(volume=value / 100, mute=False)
        else:
            self.app.change(**{name: value})
        self._sound_due = name in ("sound", "volume")
        if name == "animation":
            self._dealt = DEAL if value == "none" else 0

    def draw(self, ui: Ui) -> None:
        heading, body = page(ui, tr("menu-settings"), self.back)
        label, ask = tr("tunnel-setting"), partial(ask_for_service, self.app)
        width = button_width(ui, label, True, theme.LABEL)
        place = FRect(heading.right - width, heading.y, width, heading.h)
        button(ui, "tunnel", place, label, ask, "plain", "globe", theme.LABEL)
        self._draw_rows(ui, panel(ui, FRect(body.topleft, (660, body.h))).inflate(0, 20))
        side = panel(ui, FRect(body.x + 676, body.y, body.w - 676, body.h))
        self._draw_table(ui, FRect(side.topleft, (side.w, side.h - 136)).inflate(24, 24))
        self._draw_about(ui, FRect(side.x, side.bottom - 108, side.w, 116))

    def _draw_rows(self, ui: Ui, rect: FRect) -> None:
        step = (rect.h - GROUP_GAP * (len(GROUPS) - 1)) / len(ROWS)
        y = rect.y
        for index, group in enumerate(GROUPS):
            if index:
                ui.box(FRect(rect.x, y + GROUP_GAP / 2, rect.w, 1), colours.WASH_BRIGHT, 0)
                y += GROUP_GAP
            for name in group:
                self._draw_row(ui, name, FRect(rect.x, y + step / 2 - 23, rect.w, 46))
                y += step

    def _draw_row(self, ui: Ui, name: str, line: FRect) -> None:
        settings, label = self.app.settings, tr(_key(name))
        set: Callable[[Any], None] = partial(self._set, name)
        control = FRect(line.right - CONTROL_WIDTH, line.y, CONTROL_WIDTH, line.h)
        if name == "language":
            choice(ui, name, control, LANGUAGES, tr.language, set)
        elif name in CHOICES:
            options = {value: tr(f"{_key(name)}-{value}") for value in CHOICES[name]}
            choice(ui, name, control, options, str(self._value(name)), set)
        elif name == "word":
            draw_word_choice(self.app, control, settings.word, set)
        elif name == "volume":
            percent = round(settings.volume * 100)
            with ui.faded(0.4 if settings.mute else 1):
                track = FRect(control.topleft, (control.w - 70, control.h))
                slider(ui, name, track, percent, range(0, 101, 5), set)
                ui.text(tr("settings-percent", count=percent), control, theme.STRONG, align="right")
        else:
            switch(ui, name, line, label, bool(self._value(name)), set)
            return
        ui.text(label, FRect(line.topleft, (line.w - CONTROL_WIDTH - 12, line.h)))

    def _draw_about(self, ui: Ui, rect: FRect) -> None:
        """Explains the setting that the player is pointing at."""
        pointed = (ui.focus,) if ui.keyboard else (ui.hover, ui.focus)
        names = [(id or "").partition(":")[0] for id in pointed]
        name = next((name for name in names if name in ROWS), None)
        key = _key(name) if name else "settings-all"
        ui.text(tr(key), FRect(rect.topleft, (rect.w, 28)), theme.STRONG)
        about = FRect(rect.x, rect.y + 34, rect.w, rect.h - 34)
        ui.paragraph(tr(f"{key}-about"), about, theme.BODY, colours.MUTED)

    def _draw_table(self, ui: Ui, rect: FRect) -> None:
        settings = self.app.settings
        ui.box(rect, colours.FELT, 14)
        fit = min(1, WIDEST_CARD / max(theme.CARD_WIDTHS.values()))
        width = theme.CARD_WIDTHS[settings.card_size] * fit
        stock = Vector2(rect.centerx - width * 0.5, rect.y + rect.h * 0.22)
        for depth in (4, 2, 0):
            draw_card(ui, None, (stock.x + depth, stock.y + depth), width * 0.78)
        draw_card(ui, TOP, (stock.x + width, stock.y), width * 0.78, 4)

        step = min(width * 0.46, (rect.w - 76 - width) / (len(HAND) - 1))
        middle = rect.bottom - 72 - WIDEST_CARD * ASPECT / 2
        for index, card in enumerate(in_order(HAND, settings.hand_order)):
            share = min(1, (self._dealt - index * STAGGER) / FLIGHT)
            if share <= 0:
                break
            off = index - (len(HAND) - 1) / 2
            look = self._look(card) if self._dealt >= DEAL else "plain"
            lift = 14 if look in ("playable", "hint") else 0
            home = Vector2(rect.centerx + off * step, middle + off * off * 2 - lift)
            eased = 1 - (1 - share) ** 3
            at = stock.lerp(home, eased)
            draw_card(ui, card, (at.x, at.y), width, off * 3 * eased, look)
        if settings.hints:
            points = tr("settings-in-hand", count=settings.rules.hand_points(card_set(HAND)))
            pill(ui, (rect.centerx, rect.bottom - 30), points, colours.GLASS, colours.WHITE)

    def _look(self, card: int) -> Look:
        if card == HINTED and self.app.settings.hints:
            return "hint"
        fitting = self.app.settings.rules.fitting[TOP][None]
        return "playable" if fitting & card_set([card]) else "plain"


def _key(name: str) -> str:
    return f"settings-{name.replace('_', '-')}"
