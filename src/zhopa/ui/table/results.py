"""The panel that counts a round."""

from pygame import FRect

from zhopa.art import colours
from zhopa.art.cards import ASPECT
from zhopa.protocol.notices import SeatCount, SheetRow, State
from zhopa.rules.cards import CARDS, in_order
from zhopa.rules.game import side_of
from zhopa.text.numbers import signed
from zhopa.ui import theme
from zhopa.ui.kit.cards import draw_hand
from zhopa.ui.kit.controls import panel
from zhopa.ui.kit.marks import letter_tile, letter_tiles
from zhopa.ui.kit.painter import Align, centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.board import Board
from zhopa.ui.table.layout import CORNER_STRIP
from zhopa.ui.table.spread import eased
from zhopa.wording.daily import round_heading
from zhopa.wording.results import (
    hand_note,
    in_order_of_finish,
    round_title,
    score_change,
    score_note,
    way_out,
)

ROW = 112
AROUND_ROWS = 228
OUTSIDE = 124  # above and below a panel, for the table's buttons and a word on who is awaited
WIDTH = 956
LETTER_FALLS = 0.45
LETTER_LANDS = 1.35


def sound_of(row: SheetRow) -> str | None:
    fates = {count.fate for count in row.counts if count}
    return "letter" if "letter" in fates else "lucky" if fates - {"stands"} else None


def frame_of(felt: FRect, seats: int) -> FRect:
    return centred(felt.center, WIDTH, min(AROUND_ROWS + ROW * seats, felt.h - OUTSIDE))


def draw_results(ui: Ui, board: Board, state: State, age: float) -> FRect:
    """`age` is how long the panel has been up. Returns the room for its buttons."""
    assert state.sheet
    row, mode = state.sheet[-1], board.room.mode
    seats = in_order_of_finish(mode, row)
    frame = frame_of(board.spread.layout.felt, len(seats))
    inside = frame.inflate(-2 * theme.MARGIN, -2 * theme.MARGIN)
    step = (frame.h - AROUND_ROWS) / len(seats)
    height = step - (8 if step > 85 else 5)
    lines = [
        FRect(inside.x, inside.y + 108 + i * step, inside.w, height) for i in range(len(seats))
    ]
    landed = age >= LETTER_LANDS
    size = len(side_of(mode, 0))  # partners stand together, in one box with one score
    sides = {seats[i]: lines[i].union(lines[i + size - 1]) for i in range(0, len(seats), size)}

    def draw() -> None:
        panel(ui, frame)
        _draw_heading(ui, board, state, row, inside)
        for seat, box in sides.items():
            _draw_side(ui, board, row, seat, box, landed)
        for seat, line in zip(seats, lines, strict=True):
            _draw_line(ui, board, state, row, seat, line)

    looks = (tr.language, ui.four_colours, board.spread.order, *board.room.players)
    ui.layer("panel", (board, state.number, landed, looks), frame, draw)
    for seat, box in sides.items():
        count = row.counts[seat]
        if count and count.fate == "letter" and LETTER_FALLS < age < LETTER_LANDS:
            _draw_falling_letter(ui, _tiles(board, box), board.options.word, count.letters - 1, age)
    return FRect(inside.x, inside.bottom - 52, inside.w, 52)


def _tiles(board: Board, box: FRect) -> FRect:
    if board.room.mode == "team":
        return FRect(box.x + 648, box.centery - 58, 108, 28)
    return FRect(box.x + 76, box.centery + (0 if _is_low(box) else 4), 108, 28)


def _is_low(line: FRect) -> bool:
    """As it is for five or six."""
    return line.h < 96


def _draw_falling_letter(ui: Ui, tiles: FRect, word: str, index: int, age: float) -> None:
    share = (age - LETTER_FALLS) / (LETTER_LANDS - LETTER_FALLS)
    home = columns(tiles, len(word), tiles.w * 0.03)[index]
    zoom = 1 + round(4 * (1 - share**4), 1)
    with ui.faded(eased(share * 4)):
        letter_tile(ui, centred(home.center, home.w * zoom, home.h * zoom), word[index])


def _draw_heading(ui: Ui, board: Board, state: State, row: SheetRow, inside: FRect) -> None:
    title = tr(round_title(row, board.room.seat, board.names))
    x, y = inside.topleft
    heading, score = tr("common-round", number=state.round), "results-score"
    if rounds := board.room.rounds:
        heading, score = tr(round_heading(state.round, rounds, row)), "daily-total"
    ui.text(heading, FRect(x, y - 6, inside.w, 24), theme.LABEL, colours.GOLD, "centre")
    ui.text(title, FRect(x, y + 20, inside.w, 44), theme.TITLE, align="centre", cut=True)
    for key, left, width in (
        ("results-hand", 212, 300),
        ("results-points", 530, 100),
        (score, 648, 240),
    ):
        place = FRect(x + left, y + 80, width, 22)
        align: Align = "centre" if key == "results-points" else "left"
        ui.text(tr(key), place, theme.SMALL, colours.FAINT, align)


def _draw_side(ui: Ui, board: Board, row: SheetRow, seat: int, box: FRect, landed: bool) -> None:
    count = row.counts[seat]
    assert count
    ui.box(box, colours.WASH, 14, colours.GOLD if seat == row.winner else None, 2)
    if board.has_letters:
        letters = count.letters - (count.fate == "letter" and not landed)
        letter_tiles(ui, _tiles(board, box), letters, board.options.word, board.room.letters)
    room = FRect(box.x + 648, box.y, box.w - 658, box.h)
    _draw_score(ui, board, count, room.move(0, 20 if board.room.mode == "team" else 0))


def _draw_line(ui: Ui, board: Board, state: State, row: SheetRow, seat: int, line: FRect) -> None:
    count, mode = row.counts[seat], board.room.mode
    assert count and state.hands
    x, y = line.x, line.centery
    board.draw_portrait(ui, seat, (x + 40, y), 54)
    name = FRect(x + 76, y - (30 if board.has_letters and mode != "team" else 14), 128, 28)
    ui.text(board.name(seat), name, theme.STRONG, cut=True)

    cards = in_order((CARDS[card] for card in state.hands[seat]), board.spread.order)
    note = hand_note(board.options, row, seat, state.hands[seat])
    if seat == row.winner:
        ui.text(tr(way_out(count)), FRect(x + 212, y - 14, 310, 28), theme.BODY, colours.GOLD)
    else:
        _draw_cards(ui, cards, FRect(x + 212, line.y, 310, line.h))
    colour = colours.CORAL if count.points > 0 else colours.MINT
    points = centred((x + 580, y - 10 * bool(note)), 116, 40)
    ui.text(signed(count.points), points, theme.TITLE, colour, "centre")
    if note:
        ui.text(tr(note), centred((x + 580, y + 22), 126, 22), theme.SMALL, colours.MUTED, "centre")


def _draw_cards(ui: Ui, cards: list[int], room: FRect) -> None:
    if _is_low(room):
        # They stand in the line as in a rack, so that their corners can stay large.
        width = min(62, room.w // (1 + CORNER_STRIP * max(0, len(cards) - 1)))
        y = max(room.centery, room.y + 6 + width * ASPECT / 2)
        with ui.clipped(room.inflate(12, 0)):
            draw_hand(ui, cards, (room.x, y), width, room.w)
        return
    if 62 * (1 + CORNER_STRIP * (len(cards) - 1)) <= room.w:
        draw_hand(ui, cards, room.midleft, 62, room.w)
        return
    half = (len(cards) + 1) // 2
    draw_hand(ui, cards[:half], (room.x, room.centery - 14), 50, room.w)
    draw_hand(ui, cards[half:], (room.x, room.centery + 15), 50, room.w)


def _draw_score(ui: Ui, board: Board, count: SeatCount, room: FRect) -> None:
    told = score_note(board.options, count)
    note = tr(told) if told else ""
    tight = note and room.h < 80
    first, large, small = (
        (25, theme.STRONG, theme.TINY) if tight else (32, theme.HEADING, theme.LABEL)
    )
    height = ui.height(note, room.w, small) if note else 0
    top = room.centery - min(first + height, 96) / 2  # a team's letters are above
    ui.figure(score_change(count), FRect(room.x, top, room.w, first), large, colours.WHITE)
    colour = {"letter": colours.CORAL, "stands": colours.MUTED}.get(count.fate, colours.MINT)
    if note:
        below = FRect(room.x, top + first, room.w, room.bottom - top - first)
        ui.paragraph(note, below, small, colour)
