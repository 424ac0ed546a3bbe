"""What a player and a game are known by: the portrait, the colour, the letters and the like."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.art.colours import Colour
from zhopa.art.faces import FACES
from zhopa.rules.game import side_of
from zhopa.rules.options import Mode
from zhopa.rules.scoring import WORD
from zhopa.text.names import BOT_KEYS, is_unnamed
from zhopa.text.plain import clean_name
from zhopa.ui.kit import emoji, lettering
from zhopa.ui.kit.art import face
from zhopa.ui.kit.controls import PILL
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.theme import TextStyle


def seat_colour(mode: Mode, seat: int) -> Colour:
    """Partners share one."""
    return colours.SEATS[side_of(mode, seat)[0]]


def portrait(
    ui: Ui,
    centre: Point,
    size: float,
    name: str,
    bot: str | None,
    colour: Colour,
    chosen: str | None = None,
    sad: bool = False,
) -> None:
    """`name`, untranslated, picks a bot's face. A person's is `chosen`, or else an initial."""
    disc = centred(centre, size, size)
    ui.box(disc, colour, PILL)
    key = BOT_KEYS.get(name) if bot else chosen
    if key and key in FACES:
        ui.image(("face", key, sad), centre, size * 0.89, lambda side: face(key, side, sad))
    elif bot:
        ui.icon("bot", centre, size * 0.6, colours.NIGHT)
    elif not is_unnamed(name):
        initial = lettering.graphemes(clean_name(name, 20) or "?")[0].upper()
        ui.text(initial, disc, TextStyle(size * 0.48, "Bold"), colours.NIGHT, "centre", cut=True)
    else:
        ui.icon("person", centre, size * 0.6, colours.NIGHT)


def emoji_sign(ui: Ui, sign: str, centre: Point, size: float) -> None:
    ui.image(("emoji", sign), centre, size, partial(emoji.picture, sign))


def letter_tile(ui: Ui, rect: FRect, letter: str, earned: bool = True, given: bool = False) -> None:
    """A `given` letter is one that a short game starts with."""
    ui.box(rect, colours.SLATE if given else colours.RED if earned else colours.WASH, rect.w * 0.2)
    colour = colours.NIGHT if given else colours.WHITE if earned else colours.FAINT
    type = TextStyle(rect.w * 0.72, "Bold" if earned else "Medium")
    if (wide := ui.width(letter, type)) > rect.w * 0.9:
        type = type._replace(size=type.size * rect.w * 0.9 / wide)
    ui.text(letter, rect, type, colour, "centre")


def letter_tiles(ui: Ui, rect: FRect, letters: int, word: str = WORD, given: int = 0) -> None:
    """The word, with the letters that a side has earned in red. About 100 by 28 looks right."""
    for index, cell in enumerate(columns(rect, len(word), rect.w * 0.03)):
        letter_tile(ui, cell, word[index], index < letters, index < given)


def short(name: str, most: int = 12) -> str:
    """A name that fits in a sentence. A namesake's number stays."""
    letters = lettering.graphemes(name)
    if len(letters) <= most:
        return name
    end = f"…{name[-2:]}" if name[-2] == " " and name[-1].isdigit() else "…"
    start = "".join(letters[: most - len(end)])
    return start.rstrip() + end


def place_badge(ui: Ui, centre: Point, size: float, place: int) -> None:
    disc = centred(centre, size, size)
    ui.box(disc, colours.GOLD if place == 1 else colours.WASH, PILL)
    if place == 1:
        ui.icon("crown", centre, size * 0.6, colours.INK)
    else:
        ui.text(str(place), disc, TextStyle(size * 0.5, "Bold"), colours.MUTED, "centre")
