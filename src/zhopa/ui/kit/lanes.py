"""A game at a glance: a lane for each side, the winner on top, with a bar for each round."""

from pygame import FRect

from zhopa.art import colours
from zhopa.art.colours import Colour
from zhopa.records.record import Record
from zhopa.rules.game import Count, Game
from zhopa.text.numbers import minus
from zhopa.ui import theme
from zhopa.ui.kit.marks import letter_tile, letter_tiles, place_badge, portrait, seat_colour
from zhopa.ui.kit.painter import SMALLEST_SQUEEZE, centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.theme import TINY
from zhopa.wording.reports import seat_names, sides

NAMES = 372  # the width left of the bars, with their scale
AXIS = 24
LOWEST = -20  # a bar stops here, so that one deep score does not flatten the rest


def bars_area(rect: FRect) -> FRect:
    return FRect(rect.x + NAMES, rect.y, rect.w - NAMES - 12, rect.h)


def round_column(area: FRect, rounds: int, index: int) -> FRect:
    return FRect(area.x + area.w * index / rounds, area.y, area.w / rounds, area.h)


def draw_lanes(ui: Ui, rect: FRect, record: Record, game: Game) -> None:
    places = game.places()
    ranked = sorted(sides(game), key=lambda side: places[side[0]])
    scores = [count.standing.score for result in game.results for count in result.counts if count]
    lowest = max(LOWEST, min(0, *scores))
    height = (rect.h - AXIS) / len(ranked)
    for index, side in enumerate(ranked):
        lane = FRect(rect.x, rect.y + index * height, rect.w, height - (6 if height > 60 else 4))
        ui.box(lane, colours.WASH, 12)
        place_badge(ui, (lane.x + 28, lane.centery), min(36, lane.h - 12), places[side[0]])
        for member, seat in enumerate(side):
            y = lane.centery + (member - (len(side) - 1) / 2) * 54
            _draw_player(ui, record, seat, centred((lane.x + 149, y), 186, min(48, lane.h - 6)))
        tiles = FRect(lane.x + 246, lane.centery - 11, 84, 22)
        letter_tiles(
            ui, tiles, game.standings[side[0]].letters, record.word, record.options.letters
        )
        counts = [result.counts[side[0]] for result in game.results]
        scale, colour = (lowest, game.rules.limit), seat_colour(game.mode, side[0])
        _draw_bars(ui, bars_area(lane), counts, scale, colour, record.word)
    _draw_axis(ui, FRect(rect.x, rect.bottom - AXIS, rect.w, AXIS), len(game.results))


def _draw_player(ui: Ui, record: Record, seat: int, rect: FRect) -> None:
    player = record.players[seat]
    colour = seat_colour(record.mode, seat)
    portrait(ui, (rect.x + 23, rect.centery), rect.h - 2, player.name, player.bot, colour)
    line = FRect(rect.x + 54, rect.centery - 24, rect.w - 60, 24)
    about = tr("common-you") if seat == record.local_seat else ""
    about = tr(f"common-level-{player.bot}") if player.bot else about
    ui.text(
        seat_names(tr, record.players)[seat],
        line.move(0, 1 + (48 - rect.h) / 4 if about else 12),
        theme.STRONG,
        cut=True,
    )
    if about:
        ui.text(about, line.move(0, 23), theme.SMALL, colours.MUTED)


def _draw_bars(
    ui: Ui,
    area: FRect,
    counts: list[Count | None],
    scale: tuple[int, int],
    colour: Colour,
    word: str,
) -> None:
    lowest, limit = scale
    top, bottom = area.y + (13 if area.h > 56 else 9), area.bottom - 5

    def y_of(score: int) -> float:
        return bottom - (bottom - top) * (max(lowest, score) - lowest) / (limit - lowest)

    for score in (0, limit):
        ui.box(FRect(area.x, y_of(score), area.w, 1), colours.LINE, 0)
        ui.text(
            str(score), FRect(area.x - 36, y_of(score) - 8, 30, 16), TINY, colours.FAINT, "right"
        )
    marks = []
    for index, count in enumerate(counts):
        if count is None:
            break
        column = round_column(area, len(counts), index)
        score = limit if count.fate == "letter" else count.standing.score
        high, low = sorted((y_of(score), y_of(0)))
        bar = centred((column.centerx, (high + low) / 2), min(44, column.w * 0.72), low - high)
        bar.h = max(2, bar.h)
        ui.box(bar, colours.RED if count.fate == "letter" else colour, min(3, bar.w / 4))
        if count.fate != "stands":
            size = max(22, min(bar.w, 30))
            inside = count.fate == "letter" and bar.w > 22
            marks.append((centred((bar.centerx, top + inside * size / 2), size, size), count))
        elif column.w >= 30:
            _draw_score(ui, bar, score, bar.y - top)
    for rect, count in marks:  # last, because they are wider than a narrow bar
        draw_fate(ui, rect, count, word)


def _draw_score(ui: Ui, bar: FRect, score: int, room_above: float) -> None:
    above = room_above > 17 or bar.h < 17
    label = centred((bar.centerx, bar.y + (-9 if above else 10)), bar.w + 8, 16)
    if ui.width(minus(score), TINY) * SMALLEST_SQUEEZE <= label.w:  # the round's panel has it too
        ui.figure(minus(score), label, TINY, colours.MUTED if above else colours.NIGHT, "centre")


def draw_fate(ui: Ui, rect: FRect, count: Count, word: str) -> None:
    """A new letter, or a star for an exact score."""
    if count.fate == "letter":
        letter_tile(ui, rect, word[count.standing.letters - 1])
    else:
        draw_star(ui, rect)


def draw_star(ui: Ui, rect: FRect) -> None:
    ui.box(rect, colours.PAPER, rect.w)
    ui.icon("star", rect.center, rect.w * 0.72, colours.INK)


def _draw_axis(ui: Ui, rect: FRect, rounds: int) -> None:
    area = bars_area(rect)
    ui.text(tr("report-axis"), FRect(area.x - 126, rect.y, 120, AXIS), TINY, colours.FAINT, "right")
    every = next((step for step in (1, 5, 10, 50) if rounds / step <= 22), 500)
    for index, column in enumerate(columns(area, rounds, 0)):
        if index == 0 or (index + 1) % every == 0:
            label = centred((column.centerx, rect.centery), 40, AXIS)
            ui.text(str(index + 1), label, TINY, colours.MUTED, "centre")
