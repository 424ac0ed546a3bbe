"""The table in a game against bots."""

from functools import partial

from pygame import FRect

from zhopa.protocol import requests
from zhopa.protocol.notices import Notice, State
from zhopa.records.record import Record
from zhopa.records.rungs import RUNGS, rung_of
from zhopa.solo.history.abandoned import cost_of_abandoning
from zhopa.solo.history.archive import RatingNews
from zhopa.solo.ladder import LadderFile
from zhopa.solo.link import SoloLink
from zhopa.solo.saves import Autosave, Save
from zhopa.text.catalogue import Problem
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.base.duels import open_duel, rival_name
from zhopa.ui.kit.controls import button
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.bot_table import BotTable
from zhopa.ui.table.bubble import Bubble
from zhopa.ui.table.ending import EndingButton


class SoloTable(BotTable):
    def __init__(
        self, app: App, record: Record, save: Save | None = None, seed: int | None = None
    ) -> None:
        self.writer = Autosave(app.store, save)
        self._skipping = False
        self.rung = rung_of(record)
        self.rating: RatingNews | None = None
        super().__init__(app, SoloLink(record, self.writer.store, seed))
        self.bubble = Bubble(self.link.record())
        if save and record.mode == "blitz" and self.latest and self.latest.legal:
            self.toggle_pause()  # the player looks round before the clock starts

    def kind(self) -> str:
        return tr("ladder-rung", number=self.rung) if self.rung else super().kind()

    def hear(self, notice: Notice) -> None:
        was_finished = self.finished
        super().hear(notice)
        if self.finished and not was_finished:
            self.rating = RatingNews(self.app.store, self.link.record())
            if self._won():
                self.app.change(has_won=True)
            if self.rung and self._won():
                self.app.writes.add(("rung", self.rung), partial(LadderFile().note_win, self.rung))
        elif was_finished and not self.finished:  # a rematch
            self.rating, self.bubble = None, Bubble(self.link.record())

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.app.top is self and self.bubble.update(dt, self.board):
            self.app.redraw()
        if self.ending and not self.ending.note and self.rating and (news := self.rating.poll()):
            self.ending.note = tr(news)
            self.app.redraw()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.app.settings.banter and not self.paused and (not self.ending or self.ending.over):
            self.bubble.draw(ui, self.board)

    def arrive(self, state: State, before: State | None) -> None:
        super().arrive(state, before)
        self.bubble.arrive(state)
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
        cost = cost_of_abandoning(self.writer.record or self.link.record())
        text = f"{tr('table-leave-text')} {tr(cost)}"
        self.app.open(Dialog(self.app, tr("table-leave-title"), text, answers))

    def _abandon(self) -> None:
        try:
            self.writer.abandon()
        except Problem as problem:
            self.app.toast(tr(problem))
        self.app.close(self)

    def closed(self) -> None:
        super().closed()
        self.writer.close()

    def _won(self) -> bool:
        places = self.latest and self.latest.places
        return bool(places and places[self.board.room.seat or 0] == 1)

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

    def _to_ladder(self) -> None:
        self.app.to_menu()
        self.app.go("ladder")

    def _duel_choices(self, rung: int) -> list[EndingButton]:
        report = EndingButton("report", tr("results-report"), self.open_report, "chart")
        ladder = EndingButton("ladder", tr("ladder-title"), self._to_ladder)
        if not self._won():
            label = tr("ladder-retry")
        elif rung == RUNGS[-1]:
            return [report, EndingButton("next", tr("ladder-done"), self._to_ladder, "crown")]
        else:
            rung += 1
            label = tr("ladder-next", name=rival_name(rung))
        go_on = partial(open_duel, self.app, rung, self)
        return [ladder, report, EndingButton("next", label, go_on)]

    def _rematch(self) -> None:
        """The room's own rematch starts even, and one who has just lost still needs the help."""
        start = self.link.record().start
        if self.app.settings.head_start and start and any(start.scores):
            self.app.replace(self, self.app.router.screen("quick"))
        else:
            self.link.send(requests.Rematch())

    def game_choices(self) -> list[EndingButton]:
        if self.rung:
            return self._duel_choices(self.rung)
        again = tr("results-again" if self._won() else "results-rematch")
        # A new player's quick game keeps its easy bot, so a win points to stronger rivals.
        outgrown = self._won() and not self.app.settings.rivals_chosen
        return [
            EndingButton("menu", tr("results-menu"), self.app.to_menu),
            *[EndingButton("ladder", tr("ladder-title"), self._to_ladder)] * outgrown,
            EndingButton("report", tr("results-report"), self.open_report, "chart"),
            EndingButton("next", again, self._rematch, "again"),
        ]
