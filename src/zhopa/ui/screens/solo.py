"""The table in a game against bots."""

from functools import partial

from pygame import FRect

from zhopa.client.solo import SoloLink
from zhopa.protocol import requests
from zhopa.protocol.notices import State
from zhopa.records.record import Record
from zhopa.storage.save_writer import SaveWriter
from zhopa.storage.saves import Save
from zhopa.text.catalogue import Problem
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.kit.controls import button
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.bot_table import BotTable
from zhopa.ui.table.ending import EndingButton


class SoloTable(BotTable):
    def __init__(
        self, app: App, record: Record, save: Save | None = None, seed: int | None = None
    ) -> None:
        self.writer = SaveWriter(app.writes, save)
        self._skipping = False
        super().__init__(app, SoloLink(record, self.writer.store, seed))
        if save and record.mode == "blitz" and self.latest and self.latest.legal:
            self.toggle_pause()  # the player looks round before the clock starts

    def arrive(self, state: State, before: State | None) -> None:
        super().arrive(state, before)
        if self._skipping and state.finished and self.ending:
            self._skipping = False
            self.app.toast("")
            self.ending.show_places()

    def back(self) -> None:
        if self.latest and self.latest.finished:
            self.app.close(self)
            return
        leave = partial(self.app.leave, "table", partial(self.app.close, self))
        answers = (
            DialogButton("save", tr("table-save-and-leave"), leave, "main"),
            DialogButton("abandon", tr("table-abandon"), self._abandon, "danger"),
            DialogButton("stay", tr("table-stay")),
        )
        self.app.open(Dialog(self.app, tr("table-leave-title"), tr("table-leave-text"), answers))

    def _abandon(self) -> None:
        try:
            self.writer.abandon()
        except Problem as problem:
            self.app.toast(tr(problem))
        self.app.close(self)

    def closed(self) -> None:
        super().closed()
        self.writer.close()

    def _watching(self) -> bool:
        seat = self.board.room.seat
        return seat is not None and self.board.is_out(seat)

    def _review(self) -> None:
        seat, last = self.board.room.seat or 0, len(self.sheet) - 1
        self.app.open(self.app.router.review(self.link.record(), seat, last))

    def _skip(self) -> None:
        self._skipping = True
        self.link.skip_to_end()
        self.app.toast(tr("table-skipping"))

    def draw_extras(self, ui: Ui) -> None:
        actions = self.layout.actions
        if self._watching():
            rect = FRect(actions.right - 220, actions.bottom - 52, 220, 52)
            button(ui, "skip", rect, tr("table-skip"), self._skip, icon="last")
        else:
            super().draw_extras(ui)

    def round_choices(self, state: State) -> list[EndingButton]:
        choices = []
        if self.sheet[-1].counts[self.board.room.seat or 0]:
            choices.append(EndingButton("review", tr("results-review"), self._review, "search"))
        watching = self._watching() and not state.finished
        if watching:
            choices.append(EndingButton("skip", tr("table-skip"), self._skip, "last"))
        label = tr("results-watch" if watching else "results-next")
        return [*choices, EndingButton("next", label, lambda: self.link.send(requests.Ready()))]

    def game_choices(self) -> list[EndingButton]:
        return [
            EndingButton("menu", tr("results-menu"), self.app.to_menu),
            EndingButton("report", tr("results-report"), self.open_report, "chart"),
            EndingButton(
                "next", tr("results-rematch"), lambda: self.link.send(requests.Rematch()), "again"
            ),
        ]
