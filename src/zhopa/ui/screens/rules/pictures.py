"""The pictures of the rules: strips of small figures, each over its caption."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from zhopa.art import colours
from zhopa.art.cards import ASPECT
from zhopa.rules.cards import CARDS, HEARTS, RANK_NAMES, card_set
from zhopa.rules.options import MODES, Mode
from zhopa.rules.ruleset import STANDARD
from zhopa.rules.scoring import WORD, Standing
from zhopa.text.numbers import signed
from zhopa.ui import theme
from zhopa.ui.kit.cards import Look, draw_card, draw_suit
from zhopa.ui.kit.controls import PILL, pill
from zhopa.ui.kit.marks import letter_tile, letter_tiles, portrait, seat_colour
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

Figure = Callable[[Ui, FRect], None]

CAPTION_LINE = 25
SCORE = theme.HUGE._replace(size=44)
_LOOKS: dict[str, Look] = {"+": "playable", "-": "dim"}
_AT_TABLE = ("", "Лёва", "Зина", "Гоша")


class Strip(NamedTuple):
    figures: list[tuple[Figure, str]]  # with the end of its caption's key, if it has one
    arrows: bool = False
    height: float = 260
    lines: int = 2  # of a caption


def draw_strip(ui: Ui, rect: FRect, strip: Strip) -> None:
    ui.box(rect, colours.FELT, 14)
    cells = columns(rect.inflate(-36, -28), len(strip.figures), 36 if strip.arrows else 4)
    for index, ((figure, caption), cell) in enumerate(zip(strip.figures, cells, strict=True)):
        if caption:
            cell.h -= strip.lines * CAPTION_LINE
            place = FRect(cell.x, cell.bottom + 6, cell.w, strip.lines * CAPTION_LINE)
            _draw_caption(ui, tr(f"rules-see-{caption}"), place)
        figure(ui, cell)
        if strip.arrows and index:
            _draw_arrow(ui, (cell.x - 18, cell.centery))


def _draw_arrow(ui: Ui, centre: Point) -> None:
    ui.text("→", centred(centre, 40, 40), theme.TextStyle(28, "Medium"), colours.MUTED, "centre")


def _draw_caption(ui: Ui, text: str, rect: FRect) -> None:
    whole = ui.width(text, theme.LABEL)
    if whole > rect.w and rect.h > CAPTION_LINE:  # two even lines, and no word left over
        even = centred(rect.center, min(rect.w, whole / 2 + 46), rect.h)
        ui.paragraph(text, even, theme.LABEL, align="centre")
    else:
        ui.text(text, FRect(rect.topleft, (rect.w, CAPTION_LINE)), theme.LABEL, align="centre")


def _cards(names: str, badge: str = "") -> Figure:
    """Such as "KH+ 10S- ?": one that fits, one that doesn't, and a back."""

    def draw(ui: Ui, rect: FRect) -> None:
        words = names.split()
        width = min(108, rect.w - 8, (rect.h - (22 if badge else 16)) / ASPECT)
        step = min(width * 0.42, (rect.w - width - 36) / max(1, len(words) - 1))
        y = rect.centery - (7 if badge else 0)
        for index, word in enumerate(words):
            off = index - (len(words) - 1) / 2
            card, look = CARDS.get(word.rstrip("+-")), _LOOKS.get(word[-1], "plain")
            draw_card(
                ui, card, (rect.centerx + off * step, y + off * off * 2), width, off * 5, look
            )
        if badge:
            good = badge.startswith("−")
            fill, colour = (colours.MINT, colours.NIGHT) if good else (colours.NIGHT, colours.WHITE)
            pill(ui, (rect.centerx, y + width * ASPECT / 2), badge, fill, colour, theme.STRONG)

    return draw


def _counted(names: str) -> Figure:
    return _cards(
        names, signed(STANDARD.hand_points(card_set(CARDS[name] for name in names.split())))
    )


def _owed(names: str) -> Figure:
    return _cards(names, signed(sum(STANDARD.debt_of[CARDS[name]] for name in names.split())))


def _order(ui: Ui, rect: FRect) -> None:
    _cards("10C QD")(ui, rect.move(-22, 0))
    disc = centred((rect.centerx + 72, rect.centery + 30), 72, 72)
    ui.shadow(disc, 36, 10)
    ui.box(disc, colours.PAPER, PILL, colours.GOLD, 4)
    draw_suit(ui, HEARTS, disc.center, 40)


def _word(ui: Ui, rect: FRect) -> None:
    ui.box(centred(rect.center, 228, 84), colours.PANEL, 18)
    letter_tiles(ui, centred(rect.center, 204, 60), 1)


def _seat(seat: int, sign: str, fill: colours.Colour, ui: Ui, rect: FRect) -> None:
    portrait(ui, rect.center, 132, _AT_TABLE[seat], "normal", colours.SEATS[seat])
    disc = centred((rect.centerx + 50, rect.centery + 46), 50, 50)
    ui.box(disc, fill, PILL, colours.FELT, 3)
    ui.icon(sign, disc.center, 26, colours.NIGHT)


def _score(before: int, ui: Ui, rect: FRect) -> None:
    standing, fate = STANDARD.settle(Standing(), before)
    after, letter = standing.score, fate == "letter"
    plate = centred(rect.center, rect.w - 16, 132)
    ui.box(plate, colours.PANEL, 18)
    x, y = plate.centerx + (-6 if letter else 10), plate.centery
    ui.text(str(before), FRect(x - 120, y - 30, 98, 60), SCORE, align="right")
    _draw_arrow(ui, (x, y))
    colour = colours.CORAL if letter else colours.MINT
    used = ui.text(str(after), FRect(x + 22, y - 30, 80, 60), SCORE, colour)
    if letter:
        letter_tile(ui, FRect(used.right + 12, y - 23, 42, 46), WORD[0])


def _table(mode: Mode, ui: Ui, rect: FRect) -> None:
    x, y = rect.center
    ui.box(centred(rect.center, 168, 120), colours.FELT_DARK, PILL)
    if mode == "team":
        ui.curve([(x, y - 56), (x, y + 56)], seat_colour(mode, 0), 4)
        ui.curve([(x - 84, y), (x + 84, y)], seat_colour(mode, 1), 4)
    else:
        ui.icon("clock" if mode == "blitz" else "cards", (x, y), 42, colours.WHITE)
    for seat, (dx, dy) in enumerate(((0, 58), (-84, 0), (0, -58), (84, 0))):
        bot = "normal" if seat else None
        portrait(ui, (x + dx, y + dy), 56, _AT_TABLE[seat], bot, seat_colour(mode, seat))


def _story(topic: str, *figures: Figure) -> list[Strip]:
    steps = [(figure, f"{topic}-{number}") for number, figure in enumerate(figures, 1)]
    return [Strip(steps, arrows=True)]


_VALUES = [
    (_cards(rank + suit, str(STANDARD.points_of[CARDS[rank + suit]])), "")
    for rank, suit in zip(RANK_NAMES, "SHCDSHCDS", strict=True)
]
PICTURES = {
    "aim": _story("aim", _cards("7S JH KC AD"), _counted("9C AH"), _word),
    "turn": [
        Strip(
            [
                (_cards("9H"), "pile"),
                (_cards("KH+"), "suit"),
                (_cards("9C+"), "rank"),
                (_cards("QS+"), "queen"),
                (_cards("10S-"), "unfit"),
            ],
            height=240,
            lines=1,
        )
    ],
    "seven": _story("seven", _owed("7H"), _owed("7H 7C"), _cards("? ? ? ?")),
    "eight": _story("eight", _cards("8D"), _cards("8D 8S"), _cards("8D 8S KS")),
    "queen": _story("queen", _cards("10C"), _order, _cards("KD- 6H+ QS+")),
    "ace": _story(
        "ace",
        _cards("AS"),
        partial(_seat, 1, "skip", colours.CORAL),
        partial(_seat, 2, "play", colours.GOLD),
    ),
    "counting": [
        Strip(_VALUES, height=160),
        Strip(
            [
                (_counted("6C QH"), "mixed"),
                (_counted("QD QH"), "queens"),
                (_counted("QS"), "spades"),
                (_cards("QC", signed(STANDARD.finish_bonus(CARDS["QC"]))), "finish"),
            ],
            height=186,
            lines=1,
        ),
    ],
    "letters": [
        Strip(
            [
                (partial(_score, STANDARD.limit - 1), "halved"),
                (partial(_score, STANDARD.limit), "zeroed"),
                (partial(_score, STANDARD.limit + 1), "letter"),
            ],
            height=220,
            lines=1,
        )
    ],
    "modes": [
        Strip(
            [(partial(_table, mode), mode) for mode in MODES],
            height=240,
            lines=1,
        )
    ],
}
