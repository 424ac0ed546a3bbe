"""The table in "Play from here". Nothing that happens on it is counted anywhere."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol import requests
from zhopa.protocol.notices import RoomInfo, State
from zhopa.records.practice import Practice
from zhopa.records.replay import replay
from zhopa.solo.practice import PracticeLink
from zhopa.storage import practice as storage
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.kit.controls import button
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.banner import draw_banner
from zhopa.ui.table.bot_table import BotTable
from zhopa.ui.table.ending import Ending, EndingButton
from zhopa.ui.table.results import frame_of
from zhopa.wording.practice import Comparison, compare

CONTROLS = 168


class PracticeTable(BotTable):
    """It lies over the replay of the real game."""

    link: PracticeLink

    def __init__(self, app: App, practice: Practice) -> None:
        self._real = replay(practice.real)
        self._keep = partial(storage.keep, app.writes)
        self.comparison: Comparison | None = None
        super().__init__(app, PracticeLink(practice, app.settings.name, self._keep))
        self._begin(practice)

    def _begin(self, practice: Practice) -> None:
        self._moved = practice.taken_back() is not None
        self._keep(practice)

    def _go_back(self, practice: Practice) -> None:
        self.app.input.let_go()
        self.link.close()
        self.link = PracticeLink(practice, self.app.settings.name, self._keep)
        room, *rest = self.link.poll(0)
        assert isinstance(room, RoomInfo)
        self.sit(room)
        self._begin(practice)
        for notice in rest:
            self.hear(notice)

    def _take_back(self) -> None:
        if earlier := self.link.practice.taken_back():
            self._go_back(earlier)

    def _try_again(self) -> None:
        self._go_back(self.link.practice.afresh())

    def send_move(self, state: State, move: str) -> None:
        self._moved = True
        super().send_move(state, move)

    def arrive(self, state: State, before: State | None) -> None:
        super().arrive(state, before)
        if self.ending:
            self.comparison = compare(self.link.game, self._real, self.link.practice.seat)

    def key(self, name: str) -> bool:
        if name == "ctrl+z":
            self._take_back()
            return True
        return super().key(name)

    def back(self) -> None:
        """Only a round that is left half played is worth coming back to."""
        done = self.link.game.round.turn is None or not self._moved
        self._keep(self.link.practice, done)
        self.app.close(self)
        if not done:
            self.app.toast(tr("practice-kept"))

    def round_choices(self, state: State) -> list[EndingButton]:
        play_on = partial(self.link.send, requests.Ready())
        return [
            EndingButton("replay", tr("practice-to-replay"), self.back, "back"),
            EndingButton("again", tr("practice-restart"), self._try_again, "again"),
            EndingButton("next", tr("practice-play-on"), play_on),
        ]

    def game_choices(self) -> list[EndingButton]:
        return [
            EndingButton("replay", tr("practice-to-replay"), self.back, "back"),
            EndingButton("next", tr("practice-restart"), self._try_again, "again"),
        ]

    def draw_ending(self, ui: Ui, ending: Ending) -> None:
        if self.finished and not self.board.has_letters:  # which has no places
            ending.draw(ui, self.game_choices(), None)
        else:
            super().draw_ending(ui, ending)
        if self.comparison and ending.stage == "results":
            self._draw_comparison(ui, self.comparison)

    def _draw_comparison(self, ui: Ui, comparison: Comparison) -> None:
        gain, title, figures = comparison
        results = frame_of(self.layout.felt, sum(map(bool, self.sheet[-1].counts)))
        strip = FRect(results.x, results.bottom + 6, results.w, 50)
        colour = colours.MINT if gain > 0 else colours.CORAL if gain < 0 else colours.SKY
        ui.box(strip, colours.NIGHT, 16, colour, 2)
        words = centred(strip.center, strip.w - 2 * theme.MARGIN, strip.h)
        used = ui.text(tr(title), words, theme.STRONG, colour, "left" if figures else "centre")
        if figures:
            rest = FRect(used.right + 12, words.y, words.right - used.right - 12, words.h)
            ui.text(tr(figures), rest, theme.LABEL, align="right")

    def draw_sidebar(self, ui: Ui, rect: FRect) -> None:
        top = draw_banner(ui, rect, tr("practice-title"), tr("practice-about"))
        super().draw_sidebar(ui, FRect(rect.x, top, rect.w, rect.bottom - CONTROLS - top))
        line = FRect(rect.x, rect.bottom - CONTROLS + 20, rect.w, 44)
        take_back, again = (self._take_back, self._try_again) if self._moved else (None, None)
        for id, action, icon in (
            ("take-back", take_back, "step-back"),
            ("restart", again, "again"),
            ("to-replay", self.back, "back"),
        ):
            button(ui, id, line, tr(f"practice-{id}"), action, icon=icon, type=theme.LABEL)
            line = line.move(0, 52)

    def toast_column(self, ui: Ui) -> FRect:
        return super().toast_column(ui).move(0, 80)
