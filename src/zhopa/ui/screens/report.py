"""The report of one game."""

import math
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.art.cards import ASPECT
from zhopa.art.icons import MODE_ICONS
from zhopa.records.record import Record
from zhopa.records.replay import replay
from zhopa.rules.cards import Card, cards_in
from zhopa.rules.game import Count, Result, side_of
from zhopa.rules.options import USUAL_SEATS
from zhopa.solo.history.accuracy import accuracy_of, accuracy_text, has_one
from zhopa.solo.history.summary import export_stem, marks, start_time
from zhopa.storage.exchange import export
from zhopa.text.numbers import signed
from zhopa.text.phrase import Phrase
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.base.exported import export_folder, tell_where
from zhopa.ui.base.known_sets import GameKinds
from zhopa.ui.base.working import WorkingScreen, in_one_step
from zhopa.ui.kit.cards import draw_hand
from zhopa.ui.kit.controls import ButtonStyle, button, button_width, page, panel
from zhopa.ui.kit.lanes import bars_area, draw_fate, draw_lanes, draw_star, round_column
from zhopa.ui.kit.marks import letter_tile, portrait, seat_colour, short
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.spots import Action, Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.theme import TextStyle
from zhopa.wording.dates import time_text
from zhopa.wording.reports import chart_legend, score_text, seat_names

ROUND_HEIGHT = 284
CROWDED_ROUND_HEIGHT = 252  # five or six lanes need the rest
CARD = 68
CROWDED_CARD = 52

Button = tuple[str, str, Action | None]  # id, icon, action


class ReportScreen(WorkingScreen):
    """The chart picks the round whose hands show below it."""

    focus = "chart"

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self.record, self._kinds = record, GameKinds(app)
        self.game = replay(record)
        self.round_index = len(self.game.results) - 1
        self._crowded = len(record.players) > USUAL_SEATS
        self._accuracy: Phrase | None = None
        self.run(accuracy_of(app.store, record), self._measured)

    def _measured(self, percent: int | None) -> None:
        self._accuracy = accuracy_text(percent)

    def key(self, name: str) -> bool:
        here, last = self.round_index, len(self.game.results) - 1
        targets = {"home": 0, "end": last, "pageup": here - 5, "pagedown": here + 5}
        if name in targets:
            self._show_round(targets[name])
        return name in targets

    def _show_round(self, index: int) -> None:
        self.round_index = max(0, min(len(self.game.results) - 1, index))

    def _replay(self, round_index: int) -> None:
        self.app.open(self.app.router.replay(self.record, round_index))

    def _review(self, only_round: int | None) -> None:
        def review(seat: int) -> None:
            self.app.open(self.app.router.review(self.record, seat, only_round))

        if self.record.local_seat is not None:
            review(self.record.local_seat)
            return
        answers = [
            DialogButton(f"seat:{seat}", short(name, 18), partial(review, seat))
            for seat, name in enumerate(seat_names(tr, self.record.players))
        ]
        answers.append(DialogButton("cancel", tr("common-cancel"), kind="flat"))
        self.app.open(Dialog(self.app, tr("report-whose"), "", answers))

    def draw(self, ui: Ui) -> None:
        heading, body = page(ui, tr("report-title"), self.back)
        buttons: list[Button] = [
            ("replay", "play", partial(self._replay, 0)),
            ("review", "search", partial(self._review, None)),
            ("export", "export", partial(ask_to_export, self, self.record)),
        ]
        _draw_buttons(ui, heading, buttons, theme.STRONG)
        height = CROWDED_ROUND_HEIGHT if self._crowded else ROUND_HEIGHT
        lower = FRect(body.x, body.bottom - height, body.w, height)
        upper = FRect(body.x, body.y, body.w, body.h - height - theme.GAP)
        inside = panel(ui, upper).inflate(16, 32)
        self._draw_caption(ui, FRect(inside.topleft, (inside.w, 32)))
        told = filter(None, (self._accuracy, *marks(self.record)))
        if has_one(self.record) or marks(self.record):
            line = FRect(inside.x + 36, inside.y + 30, inside.w - 36, 22)
            ui.text("  ·  ".join(map(tr, told)), line, theme.SMALL, colours.MINT)
            inside = FRect(inside.x, inside.y + 20, inside.w, inside.h - 20)
        self._draw_chart(ui, FRect(inside.x, inside.y + 40, inside.w, inside.h - 38))
        self._draw_round(ui, panel(ui, lower).inflate(16, 24))

    def _draw_caption(self, ui: Ui, rect: FRect) -> None:
        facts = [
            self._kinds.of(self.record.options),
            tr("common-rounds", count=len(self.game.results)),
        ]
        if time := start_time(self.record):
            facts.append(time_text(tr, time))
        ui.icon(MODE_ICONS[self.record.mode], (rect.x + 14, rect.centery), 24, colours.MUTED)
        ui.text("  ·  ".join(facts), rect.move(36, 0), theme.LABEL)
        x = rect.right - 4
        for name, legend in reversed(chart_legend(self.game.rules).items()):
            words = FRect(rect.x, rect.y, x - rect.x, rect.h)
            x = ui.text(tr(legend), words, theme.SMALL, colours.MUTED, "right").x
            sign = centred((x - 17, rect.centery), 20, 20)
            if name == "exact":
                draw_star(ui, sign)
            elif name == "letter":
                letter_tile(ui, sign, self.record.word[0])
            else:
                ui.icon("chart", sign.center, 20, colours.MUTED)
            x -= 46

    def _draw_chart(self, ui: Ui, rect: FRect) -> None:
        area, rounds = bars_area(rect), len(self.game.results)

        def drag(_: Point, to: Point) -> None:
            self._show_round(int((to[0] - area.x) / area.w * rounds))

        def key(name: str) -> bool:
            if name in ("left", "right"):
                ui.keyboard = True
                self._show_round(self.round_index + (1 if name == "right" else -1))
            return name in ("left", "right")

        watch = partial(self._replay, self.round_index)  # by Enter: the mouse only picks a round
        ui.add(Spot("chart", area, watch, drag=drag, drop=lambda *_: True, key=key))
        column = round_column(area, rounds, self.round_index).inflate(2, 6)
        ui.box(
            column, colours.WASH_BRIGHT, 6, colours.WHITE if ui.ringed("chart") else colours.GOLD, 2
        )
        lanes = partial(draw_lanes, ui, rect, self.record, self.game)
        ui.layer("report", (self, self.app.settings.language, rect.topleft), rect, lanes)

    def _draw_round(self, ui: Ui, rect: FRect) -> None:
        index, results = self.round_index, self.game.results
        line = FRect(rect.topleft, (rect.w, 40))
        for id, icon, x, step in (("earlier", "back", 0, -1), ("later", "forward", 250, 1)):
            show = partial(self._show_round, index + step)
            with ui.repeating():
                button(ui, id, FRect(line.x + x, line.y, 48, 40), "", show, icon=icon)
        title = tr("report-round", number=index + 1, count=len(results))
        ui.text(title, FRect(line.x + 52, line.y, 194, 40), theme.STRONG, align="centre")
        result, seat = results[index], self.record.local_seat
        if result.winner is None:
            ui.text(tr("report-void"), line.move(316, 0), theme.LABEL, colours.MUTED)
        played = seat is None or result.counts[seat]
        buttons: list[Button] = [
            ("replay-round", "play", partial(self._replay, index)),
            ("review-round", "search", partial(self._review, index) if played else None),
        ]
        _draw_buttons(ui, line, buttons, theme.LABEL)
        cells = columns(FRect(rect.x, rect.y + 52, rect.w, rect.h - 52), len(result.counts))
        seats = sorted(self.game.seats, key=lambda seat: side_of(self.game.mode, seat))
        for seat, cell in zip(seats, cells, strict=True):
            ui.box(cell, colours.WASH, 12, colours.GOLD if seat == result.winner else None)
            self._draw_seat(
                ui,
                result,
                seat,
                cell.inflate(-20, -14) if self._crowded else cell.inflate(-28, -20),
            )

    def _draw_seat(self, ui: Ui, result: Result, seat: int, rect: FRect) -> None:
        player, count, mode = self.record.players[seat], result.counts[seat], self.game.mode
        with ui.faded(1 if count else 0.45):
            colour = seat_colour(mode, seat)
            portrait(ui, (rect.x + 17, rect.y + 17), 34, player.name, player.bot, colour)
            name = FRect(rect.x + 42, rect.y, rect.w - (42 if self._crowded else 104), 34)
            ui.text(seat_names(tr, self.record.players)[seat], name, theme.STRONG, cut=True)
        middle = FRect(rect.x, rect.y + 44, rect.w, 102)
        points = FRect(rect.topleft, (rect.w, 34))
        if self._crowded:  # the points go beside the cards, and leave the name its line
            middle = points = FRect(rect.x, rect.y + 40, rect.w, 84)
        if count is None:
            ui.text(tr("report-out"), middle, theme.BODY, colours.FAINT, "centre")
            return
        tint = colours.CORAL if count.points > 0 else colours.MINT
        won, free = seat == result.winner, result.winner in side_of(mode, seat)
        cards = [result.top] if won else cards_in(count.hand)
        card = CROWDED_CARD if self._crowded else CARD
        if not self._crowded:
            ui.text(signed(count.points), points, theme.HEADING, tint, "right")
        elif count.points or not won:
            points = points.move(0, 30 * won)
            used = ui.text(signed(count.points), points, theme.STRONG, tint, "right")
            middle.w -= (used.w + 6) * (not won)
        _draw_cards(ui, middle, cards, card)
        if won:
            words = tr("report-queen" if count.points else "report-went-out")
            beside = FRect(middle.x + card * 1.2, middle.y, middle.w - card * 1.2, middle.h)
            _draw_beside(ui, words, beside.move(0, -12 * (self._crowded and count.points < 0)))
        foot = FRect(rect.x, rect.bottom - 26, rect.w, 26)
        if free and not won:
            ui.text(tr("report-free"), foot, theme.LABEL, colours.MINT)
        else:
            _draw_score(ui, foot, count, self.record.word)


def _draw_buttons(ui: Ui, line: FRect, buttons: list[Button], type: TextStyle) -> None:
    """At the line's right end."""
    widths = [button_width(ui, tr(f"report-{id}"), True, type) for id, _, _ in buttons]
    x = line.right - sum(widths) - theme.GAP * (len(widths) - 1)
    for (id, icon, action), width in zip(buttons, widths, strict=True):
        kind: ButtonStyle = "main" if id == "replay" else "plain"
        rect = FRect(x, line.y, width, line.h)
        button(ui, id, rect, tr(f"report-{id}"), action, kind, icon, type)
        x += width + theme.GAP


def _draw_cards(ui: Ui, rect: FRect, cards: list[Card], width: float) -> None:
    """Smaller and in rows, if one row would hide their corners."""
    if width + (len(cards) - 1) * width / 4 <= rect.w:
        draw_hand(ui, cards, rect.midleft, width, rect.w)
        return
    width *= 0.72
    rows = 2 if width + (len(cards) / 2 - 1) * width / 4 <= rect.w else 3
    in_row, step = math.ceil(len(cards) / rows), (rect.h - width * ASPECT) / (rows - 1)
    for row in range(rows):
        left = (rect.x, rect.y + width * ASPECT / 2 + row * step)
        draw_hand(ui, cards[row * in_row :][:in_row], left, width, rect.w)


def _draw_beside(ui: Ui, text: str, rect: FRect) -> None:
    y = rect.centery - ui.height(text, rect.w, theme.LABEL) / 2
    ui.paragraph(text, FRect(rect.x, y, rect.w, 0), theme.LABEL, colours.GOLD)


def _draw_score(ui: Ui, rect: FRect, count: Count, word: str) -> None:
    if count.fate != "stands":
        draw_fate(ui, FRect(rect.right - 26, rect.y, 26, 26), count, word)
    line = FRect(rect.x, rect.y, rect.w - 30, rect.h)
    ui.figure(tr(score_text(count)), line, theme.LABEL, colours.MUTED)


def ask_to_export(screen: WorkingScreen, record: Record) -> None:
    def write(suffix: str) -> None:
        path = export_folder() / (export_stem(record) + suffix)
        screen.run(in_one_step(partial(export, tr, record, path)), partial(tell_where, screen))

    answers = [
        DialogButton("page", tr("report-as-page"), partial(write, ".html"), "main"),
        DialogButton("record", tr("report-as-record"), partial(write, ".json")),
        DialogButton("cancel", tr("common-cancel"), kind="flat"),
    ]
    screen.app.open(
        Dialog(screen.app, tr("report-export-title"), tr("report-export-text"), answers)
    )
