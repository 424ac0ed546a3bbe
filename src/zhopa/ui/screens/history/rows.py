"""A game, and an evening, in the list."""

from pygame import FRect

from zhopa.art import colours
from zhopa.art.icons import MODE_ICONS
from zhopa.rules.options import USUAL_SEATS
from zhopa.solo.history.accuracy import accuracy_text
from zhopa.solo.history.archive import GameRow
from zhopa.solo.history.people import Evening
from zhopa.solo.history.summary import Summary, marks
from zhopa.text.names import shown_name
from zhopa.ui import theme
from zhopa.ui.kit.marks import letter_tile, letter_tiles, place_badge, portrait, seat_colour
from zhopa.ui.kit.painter import columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.wording.dates import day_text, time_text
from zhopa.wording.reports import seat_names

PLAYERS_AT = 432
MOST_PEOPLE = 6


def draw_game(ui: Ui, rect: FRect, row: GameRow, rules: str) -> None:
    """`rules` names them, unless they are the standard ones."""
    game, percent = row.game, accuracy_text(row.accuracy)
    told = [tr(mark) for mark in marks(game, figures=False)]
    # The line has no room for both, and the report has all.
    notes = told or [one for one in (tr(percent) if percent else "", rules) if one]
    lift = 10 if notes else 0  # makes room for a third line
    if row.in_evening:
        ui.box(FRect(rect.x, rect.y + 10, 4, rect.h - 20), colours.GOLD, 2)
    _draw_result(ui, game, FRect(rect.x + 14, rect.y, 262, rect.h), lift)
    _draw_mode(ui, game, FRect(rect.x + 280, rect.y - lift, 140, rect.h))
    line = FRect(rect.x + 72, rect.centery + 14, 356, 20)
    ui.text(" · ".join(notes), line, theme.SMALL, colours.MINT if told else colours.SKY, cut=True)
    _draw_players(ui, game, FRect(rect.x + PLAYERS_AT, rect.y, rect.w - PLAYERS_AT - 56, rect.h))


def draw_evening(ui: Ui, rect: FRect, evening: Evening) -> None:
    ui.box(rect, (*colours.GOLD, 26), 12, (*colours.GOLD, 90))
    ui.icon("people", (rect.x + 36, rect.centery), 32, colours.GOLD)
    upper, lower = _two_lines(FRect(rect.x + 14, rect.y, 262, rect.h), 58)
    ui.text(tr("archive-evening"), upper, theme.STRONG, colours.GOLD)
    facts = [day_text(tr, evening.time), tr("archive-count", count=len(evening.keys))]
    ui.text(
        " · ".join(facts), lower.inflate(16, 0).move(8, 0), theme.SMALL, colours.MUTED, cut=True
    )
    shown = evening.tally[:MOST_PEOPLE]
    start = PLAYERS_AT if len(shown) <= USUAL_SEATS else 304
    room = FRect(
        rect.x + start, rect.y, rect.w - start - (56 if start == PLAYERS_AT else 12), rect.h
    )
    for one, cell in zip(shown, columns(room, max(USUAL_SEATS, len(shown)), 8), strict=False):
        name, lower = _two_lines(cell, 4)
        ui.text(tr(shown_name(one.name, None)), name, theme.LABEL, cut=True)
        ui.icon("crown", (lower.x + 10, lower.centery), 20, colours.GOLD)
        ui.text(str(one.wins), lower.move(26, 0), theme.LABEL)
        letter_tile(ui, FRect(lower.x + 58, lower.centery - 10, 19, 21), evening.word[0])
        ui.text(str(one.last), lower.move(84, 0), theme.LABEL)


def _two_lines(rect: FRect, indent: float) -> tuple[FRect, FRect]:
    upper = FRect(rect.x + indent, rect.centery - 24, rect.w - indent, 24)
    return upper, upper.move(0, 24)


def _draw_result(ui: Ui, game: Summary, rect: FRect, lift: float) -> None:
    centre = (rect.x + 22, rect.centery)
    if game.local_seat is None:
        ui.icon("eye", centre, 28, colours.FAINT)
    else:
        place_badge(ui, centre, 44, game.places[game.local_seat])
    upper, lower = _two_lines(rect.move(0, -lift), 58)
    ui.text(
        tr(game.title),
        upper,
        theme.STRONG,
        colours.GOLD if game.outcome == "won" else colours.WHITE,
    )
    ui.text(time_text(tr, game.time), lower, theme.SMALL, colours.MUTED)


def _draw_mode(ui: Ui, game: Summary, rect: FRect) -> None:
    ui.icon(MODE_ICONS[game.mode], (rect.x + 12, rect.centery), 24, colours.MUTED)
    upper, lower = _two_lines(rect, 34)
    ui.text(tr(game.kind), upper, theme.LABEL)
    ui.text(tr("common-rounds", count=game.rounds), lower, theme.SMALL, colours.MUTED)


def _draw_players(ui: Ui, game: Summary, rect: FRect) -> None:
    """In the order of their places."""
    seats = sorted(range(len(game.players)), key=lambda seat: game.places[seat])
    names, word, many = seat_names(tr, game.players), game.options.word, len(seats) > USUAL_SEATS
    cells = columns(rect, USUAL_SEATS, 8)
    if many:  # two lines of three
        upper = FRect(rect.x, rect.y + 5, rect.w, 36)
        cells = [*columns(upper, 3, 12), *columns(upper.move(0, 36), 3, 12)]
    for seat, cell in zip(seats, cells, strict=False):
        player, colour, size = game.players[seat], seat_colour(game.mode, seat), 30 if many else 40
        portrait(ui, (cell.x + 20, cell.centery), size, player.name, player.bot, colour)
        name, lower = _two_lines(cell, 48)
        tiles = FRect(lower.x, lower.y + 2, 80, 21)
        if many:
            tiles = FRect(cell.right - 72, cell.centery - 10, 72, 20)
            name = FRect(cell.x + 42, cell.y, tiles.x - cell.x - 46, cell.h)
        ui.text(names[seat], name, theme.LABEL, cut=True)
        letter_tiles(ui, tiles, game.letters[seat], word, game.given)
