"""The table in the deal of the day."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol import requests
from zhopa.protocol.notices import State
from zhopa.records.record import Record
from zhopa.solo.daily.deals import ROUNDS
from zhopa.solo.daily.link import DailyLink
from zhopa.solo.daily.result import Result
from zhopa.storage.daily import Keeping
from zhopa.text.numbers import signed
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.kit.painter import columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.daily.inks import ink
from zhopa.ui.table.bot_table import BotTable
from zhopa.ui.table.ending import Ending, EndingButton
from zhopa.wording.daily import round_scores

SCORE_HEIGHT = 204


class DailyTable(BotTable):
    """The try that counts goes on from `result`. Practice starts afresh, and has no `keep`."""

    def __init__(self, app: App, result: Result, keep: Callable[[Result], Keeping] | None) -> None:
        self._result, self._keep = result if keep else result.played_to(()), keep
        self._counted_score = sum(result.scores)
        self._keeping: Keeping | None = None
        super().__init__(app, DailyLink(self._result.record(app.settings.name), self._store))
        self.board.daily = True

    def _store(self, record: Record, finished: bool) -> None:
        if self._keep and not self._overtaken:
            self._keeping = self._keep(self._result.played_to(record.rounds))

    @property
    def _overtaken(self) -> bool:
        return bool(self._keeping and self._keeping.overtaken)

    def update(self, dt: float) -> None:
        if self._overtaken:
            self.app.close(self)
        else:
            super().update(dt)

    def gives_hints(self) -> bool:
        return not self._keep and super().gives_hints()

    def back(self) -> None:
        if self.finished:
            self._finish()
            return
        answers = (
            DialogButton("save", tr("daily-leave"), partial(self.app.close, self), "main"),
            DialogButton("stay", tr("table-stay")),
        )
        text = tr("daily-leave-counted" if self._keep else "daily-leave-practice")
        self.app.open(Dialog(self.app, tr("daily-leave-title"), text, answers))

    def _finish(self) -> None:
        self.app.close(self)
        if not self._keep:
            score = sum(self._result.played_to(self.link.record().rounds).scores)
            kept = signed(self._counted_score)
            self.app.toast(tr("daily-practised", score=signed(score), kept=kept))

    def show_rules(self) -> None:
        """The rule book speaks of letters, so it gets a word of warning."""
        answers = (
            DialogButton("ok", tr("common-ok"), kind="main"),
            DialogButton("book", tr("daily-rule-book"), super().show_rules),
        )
        self.app.open(Dialog(self.app, tr("daily-title"), tr("daily-scoring"), answers))

    def round_choices(self, state: State) -> list[EndingButton]:
        return [EndingButton("next", tr("results-next"), partial(self.link.send, requests.Ready()))]

    def _draw_ending(self, ui: Ui, ending: Ending) -> None:
        """There are no places: the day's screen sums up."""
        last = [EndingButton("next", tr("daily-to-result"), self._finish)]
        ending.draw(ui, last if self.finished else self.round_choices(ending.state), None)

    def draw_sidebar(self, ui: Ui, rect: FRect) -> None:
        scores, (x, y) = round_scores(self.sheet), rect.topleft
        title = tr("daily-your-score" if self._keep else "daily-practice")
        total = ui.text(signed(sum(scores)), FRect(x, y, rect.w, 36), theme.TITLE, align="right")
        ui.text(title, FRect(x, y, total.x - x - 8, 36), theme.STRONG)
        ui.text(tr("daily-formula"), FRect(x, y + 38, rect.w, 22), theme.SMALL, colours.MUTED)
        for index, cell in enumerate(columns(FRect(x, y + 72, rect.w, 36), ROUNDS, 4)):
            now = index == len(scores)
            ui.box(cell, colours.WASH, 8, colours.GOLD if now else None)
            ui.box(cell.move(0, 76), colours.WASH, 8)
            if index < len(scores):  # an earlier look at par would tell of the cards
                own, par, words = scores[index], self._result.par[index], cell.inflate(-4, 0)
                ui.figure(signed(own), words, theme.LABEL, ink(own, par), "centre")
                ui.figure(signed(par), words.move(0, 76), theme.LABEL, colours.MUTED, "centre")
        par_so_far = signed(sum(self._result.par[: len(scores)]))
        line = FRect(x, y + 118, rect.w, 26)
        ui.text(tr("daily-par-so-far"), line, theme.LABEL, colours.MUTED)
        ui.text(par_so_far, line, theme.STRONG, colours.MUTED, "right")
        super().draw_sidebar(ui, FRect(x, y + SCORE_HEIGHT, rect.w, rect.h - SCORE_HEIGHT))

    def toast_column(self, ui: Ui) -> FRect:
        return super().toast_column(ui).move(0, SCORE_HEIGHT)
