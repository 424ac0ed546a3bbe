"""The player's own figures, drawn."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface

from zhopa.art import colours
from zhopa.art.colours import hex_colour
from zhopa.art.svg import draw
from zhopa.bots.cast import OF_LEVEL
from zhopa.rules.cards import QUEEN_OF_SPADES
from zhopa.rules.options import LEVELS
from zhopa.rules.ruleset import Rules
from zhopa.solo.backfill import backfill
from zhopa.solo.history import charts
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.charts import TRENDS, Chart, StatLine, Trend
from zhopa.solo.history.statistics import TREND_GAMES, Statistics, TrendPoint, Wins
from zhopa.text.numbers import minus
from zhopa.text.phrase import Phrase
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import DialogButton, confirm
from zhopa.ui.base.rules_filter import RulesFilter
from zhopa.ui.base.working import Work, WorkingScreen, in_one_step
from zhopa.ui.kit.art import render
from zhopa.ui.kit.cards import draw_card
from zhopa.ui.kit.controls import (
    PILL,
    button,
    button_width,
    choice,
    notice,
    page,
    panel,
    progress,
    rebuilding_notice,
)
from zhopa.ui.kit.lanes import draw_star
from zhopa.ui.kit.marks import letter_tile
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.spots import Action
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.statistics.people import PeopleScreen
from zhopa.ui.theme import TINY
from zhopa.wording.dates import day_text

INKS = {
    "rating": colours.GOLD,
    "accuracy": colours.SKY,
    "wins": colours.MINT,
    "penalty": colours.CORAL,
}
STREAK_INKS = {"winning": colours.MINT, "losing": colours.CORAL}
TILES_HEIGHT = 112
TOP_HEIGHT = 256


class StatisticsScreen(WorkingScreen):
    focus = "back"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.figures: Statistics | None = None
        self.trend: Trend = "rating"
        self.filter = RulesFilter(app, self._load)
        self._load()

    def uncovered(self) -> None:
        self._load()

    def stored(self) -> None:
        if self.trend == "accuracy" and self.app.top is self and not self.job:
            self._load()

    def _load(self) -> None:
        rules, archive = self.filter.chosen, Archive(self.app.store)

        def work() -> Work[tuple[Statistics, dict[Rules, int]]]:
            yield from archive.catch_up()
            return archive.statistics(rules), archive.rule_sets()

        self.run(work(), self._loaded)

    def _loaded(self, loaded: tuple[Statistics, dict[Rules, int]]) -> None:
        figures, self.filter.played = loaded
        before, self.figures = self.figures, figures
        if before and bool(before.total.games) == bool(figures.total.games):
            return
        self.app.set_focus(self, f"trend:{self.trend}" if figures.total.games else "new")

    def _pick_trend(self, trend: Trend) -> None:
        self.trend = trend
        if trend == "accuracy" and not self.job:
            self.run(backfill(self.app.store, TREND_GAMES), lambda _: self._load())

    def _ask_to_start_afresh(self) -> None:
        def start_afresh() -> None:
            self.run(
                in_one_step(Archive(self.app.store).start_afresh),
                lambda _: self.filter.choose(None),
            )

        yes = DialogButton("afresh", tr("stats-afresh"), start_afresh, "danger")
        confirm(self.app, tr("stats-afresh-title"), tr("stats-afresh-about"), yes)

    def _draw_heading(self, ui: Ui, line: FRect, figures: Statistics | None) -> None:
        buttons: list[tuple[str, str, Action]] = []
        if figures and (figures.total.games or figures.gaps):
            buttons.append(("afresh", "again", self._ask_to_start_afresh))
        if figures and (people := figures.people):
            buttons.append(
                ("people", "people", lambda: self.app.open(PeopleScreen(self.app, people)))
            )
        for id, icon, action in buttons:
            width = button_width(ui, label := tr(f"stats-{id}"), True, theme.LABEL)
            rect = FRect(line.right - width, line.y, width, line.h)
            button(ui, id, rect, label, action, icon=icon, type=theme.LABEL)
            line.w -= width + theme.GAP
        self.filter.draw(ui, line)

    def draw(self, ui: Ui) -> None:
        heading, body = page(ui, tr("stats-title"), self.back)
        figures = self.figures
        self._draw_heading(ui, heading, figures)
        if figures and figures.warning:
            foot = FRect(body.x, body.bottom + 2, body.w, 24)
            ui.text(tr(figures.warning), foot, theme.SMALL, colours.CORAL, "centre", cut=True)
        if self.progress and figures is None:
            rebuilding_notice(ui, panel(ui, body), *self.progress)
        elif figures is None:
            panel(ui, body)
        elif figures.total.games:
            self._draw_figures(ui, body, figures)
        else:
            below = notice(ui, panel(ui, body), "chart", tr("stats-empty"), tr("stats-empty-text"))
            play = partial(self.app.go, "new")
            button(ui, "new", centred(below, 280, 48), tr("menu-new"), play, "main", "cards")

    def _draw_figures(self, ui: Ui, body: FRect, figures: Statistics) -> None:
        top = FRect(body.topleft, (body.w, TOP_HEIGHT + (body.h - 676) / 4))
        total = FRect(top.topleft, (456, top.h))
        modes, levels = columns(FRect(total.right + 12, top.y, top.w - total.w - 12, top.h), 2)
        _draw_total(ui, _inside(ui, total), figures)
        _draw_shares(ui, _inside(ui, modes), tr("stats-by-mode"), charts.by_mode(figures))
        _draw_shares(ui, _inside(ui, levels), tr("stats-by-level"), charts.by_level(figures))
        tiles = FRect(body.x, top.bottom + 12, body.w, TILES_HEIGHT)
        sets = [self.filter.chosen] if self.filter.chosen else list(self.filter.played)
        _draw_tiles(ui, tiles, charts.tiles(figures, sets), self.app.settings.word)
        rest = FRect(body.x, tiles.bottom + 12, body.w, body.bottom - tiles.bottom - 12)
        rating = FRect(rest.topleft, (236, rest.h))
        _draw_rating(ui, _inside(ui, rating), figures, latest=not self.filter.chosen)
        chart = FRect(rating.right + 12, rest.y, rest.w - rating.w - 12, rest.h)
        self._draw_trend(ui, _inside(ui, chart), figures.trend)

    def _draw_trend(self, ui: Ui, rect: FRect, points: Sequence[TrendPoint]) -> None:
        line = FRect(rect.topleft, (rect.w - 446, 26))
        ui.text(tr("stats-trend", count=len(points)), line, theme.STRONG)
        about = tr("stats-measuring" if self.job else charts.caption(points, self.trend))
        ui.text(about, line.move(0, 24), theme.SMALL, colours.MUTED)
        options = {trend: tr(f"stats-trend-{trend}") for trend in TRENDS}
        switch = FRect(rect.right - 440, rect.y, 440, 40)
        choice(ui, "trend", switch, options, self.trend, self._pick_trend)
        plot = FRect(rect.x + 50, rect.y + 68, rect.w - 50, rect.h - 124)
        _draw_line(ui, plot, charts.chart(points, self.trend), INKS[self.trend])
        _draw_results(ui, FRect(plot.x, plot.bottom + 12, plot.w, 16), points)


def _inside(ui: Ui, rect: FRect) -> FRect:
    return panel(ui, rect).inflate(8, 20)


def _percent(share: float) -> str:
    return tr("stats-percent", value=round(100 * share))


def _ring(share: float, side: int) -> Surface:
    angle = math.tau * min(share, 0.9999)  # an arc cannot end where it starts
    end = f"{88 * math.sin(angle):.3f} {-88 * math.cos(angle):.3f}"
    arc = f'<path d="M0 -88A88 88 0 {int(share > 0.5)} 1 {end}" stroke="$ink"/>' if share else ""
    markup = (
        '<g fill="none" stroke-width="20" stroke-linecap="round">'
        f'<circle r="88" stroke="#fff" stroke-opacity="0.14"/>{arc}</g>'
    )
    return render(draw(markup, "-100 -100 200 200", ink=hex_colour(colours.MINT)), side)


def _draw_total(ui: Ui, rect: FRect, figures: Statistics) -> None:
    total, lines = figures.total, charts.totals(figures)
    x, y = rect.x + 88, rect.centery
    ui.image(("ring", total.share), (x, y), 176, partial(_ring, total.share))
    ui.text(_percent(total.share), centred((x, y - 10), 120, 48), theme.TITLE, align="centre")
    ui.text(
        tr("stats-of-wins"), centred((x, y + 22), 120, 24), theme.SMALL, colours.MUTED, "centre"
    )
    step = 200 / len(lines)
    for index, (id, label, value) in enumerate(lines):
        line = FRect(rect.x + 200, y - 100 + index * step, rect.w - 200, step)
        if index:
            ui.box(FRect(line.topleft, (line.w, 1)), colours.WASH, 0)
        colour = STREAK_INKS.get(id, colours.WHITE)
        drawn = ui.text(tr("stats-number", value=value), line, theme.STRONG, colour, "right")
        line.w -= drawn.w + 6
        ui.text(tr(label), line, theme.SMALL, colours.MUTED)


def _draw_rating(ui: Ui, rect: FRect, figures: Statistics, latest: bool) -> None:
    """`latest` says whether the figures end with the last game of all."""
    ui.text(tr("stats-trend-rating"), FRect(rect.topleft, (rect.w, 26)), theme.STRONG)
    ui.text(minus(figures.rating), FRect(rect.x, rect.y + 30, rect.w, 62), theme.HUGE, colours.GOLD)
    moved = figures.trend[-1].moved if latest else None
    words = tr(charts.last_change(figures) if latest else "stats-rating-of-all")
    colour = colours.MUTED if moved is None else colours.CORAL if moved < 0 else colours.MINT
    ui.text(words, FRect(rect.x, rect.y + 92, rect.w + 16, 22), theme.TINY, colour)
    for index, level in enumerate(reversed(LEVELS[1:])):  # to measure oneself by
        line = FRect(rect.x, rect.bottom - 96 + 24 * index, rect.w, 24)
        ui.text(tr(f"common-level-{level}"), line, theme.SMALL, colours.MUTED)
        ui.text(str(OF_LEVEL[level]), line, theme.SMALL, colours.MUTED, "right")


def _draw_shares(ui: Ui, rect: FRect, title: str, groups: dict[Phrase, Wins]) -> None:
    ui.text(title, FRect(rect.topleft, (rect.w, 28)), theme.STRONG)
    step = (rect.h - 34) / len(groups)
    for index, (name, wins) in enumerate(groups.items()):
        line = FRect(rect.x, rect.y + 34 + (index + 0.5) * step - 17, rect.w, 22)
        ui.text(tr(name), line, theme.LABEL, colours.WHITE if wins.games else colours.FAINT)
        progress(ui, FRect(line.x, line.bottom + 3, line.w, 8), wins.share, colours.MINT)
        if not wins.games:
            ui.text(tr("stats-unplayed"), line, theme.SMALL, colours.FAINT, "right")
            continue
        ui.text(_percent(wins.share), line, theme.LABEL, colours.MINT, "right")
        line.w -= 54
        counted = tr("stats-wins-of", wins=wins.wins, games=wins.games)
        ui.text(counted, line, theme.SMALL, colours.MUTED, "right")


def _draw_tiles(ui: Ui, rect: FRect, tiles: list[StatLine], word: str) -> None:
    for (name, words, value), cell in zip(tiles, columns(rect, len(tiles)), strict=True):
        inside = panel(ui, cell).inflate(24, 28)
        sign = FRect(inside.x, inside.y + 3, 34, 34)
        if name == "letters":
            letter_tile(ui, sign, word[0])
        elif name == "queens":
            draw_card(ui, QUEEN_OF_SPADES, sign.center, 29, -8)
        elif name.startswith("exact"):
            draw_star(ui, sign)
        else:
            ui.icon("cards" if name == "penalty" else "crown", sign.center, 32, colours.GOLD)
        figure = FRect(inside.x + 44, inside.y, inside.w - 40, 40)
        ui.text(tr("stats-number", value=value), figure, theme.TextStyle(30, "Bold"))
        label = FRect(inside.x, inside.y + 44, inside.w + 6, 44)
        ui.paragraph(tr(words), label, theme.SMALL, colours.MUTED)


def _draw_line(ui: Ui, plot: FRect, chart: Chart, colour: colours.Colour) -> None:
    values, lowest, highest, unit = chart
    for share in (0, 0.5, 1):
        y = plot.bottom - plot.h * share
        ui.box(FRect(plot.x, y, plot.w, 1), colours.WASH if share else colours.LINE, 0)
        label = FRect(plot.x - 54, y - 8, 44, 16)
        mark = f"{round(lowest + (highest - lowest) * share)}{unit}"
        ui.text(mark, label, TINY, colours.FAINT, "right")
    points = [
        (cell.centerx, plot.bottom - plot.h * (value - lowest) / (highest - lowest))
        for value, cell in zip(values, columns(plot, len(values), 0), strict=True)
        if value is not None
    ]
    pixel = 1 / ui.scale  # pygame draws a thick line that much low, which shows in a small window
    if points:
        ui.curve([(x, y - pixel) for x, y in points], colour, 2.5)
    for point in points:
        size = 12 if point is points[-1] else 8
        ui.box(centred(point, size, size), colour, PILL)


def _draw_results(ui: Ui, rect: FRect, points: Sequence[TrendPoint]) -> None:
    """A crown under each win, and the dates at the ends."""
    for point, cell in zip(points, columns(rect, len(points), 0), strict=True):
        if point.won:
            ui.icon("crown", cell.center, 17, colours.GOLD)
        else:
            ui.box(centred(cell.center, 5, 5), colours.FAINT, PILL)
    dates = rect.move(0, 26)
    first, last = day_text(tr, points[0].time), day_text(tr, points[-1].time)
    if first == last:
        ui.text(last, dates, TINY, colours.MUTED, "centre")
    else:
        ui.text(first, dates, TINY, colours.MUTED)
        ui.text(last, dates, TINY, colours.MUTED, "right")
