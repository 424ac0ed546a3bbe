"""Draws cards: turned, with a shadow, and marked as playable or not."""

import re
from collections.abc import Hashable
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface

from zhopa.art import colours
from zhopa.art.cards import ASPECT, suit_colour
from zhopa.rules.cards import Card
from zhopa.text.cards import SUIT_SIGNS, index_text
from zhopa.ui.kit.art import card_back, card_face, suit_sign
from zhopa.ui.kit.painter import Point
from zhopa.ui.kit.pictures import Pictures, premultiplied, rounded_box, shadow
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.theme import TextStyle

Look = Literal["plain", "playable", "dim", "focus", "dim-focus", "hint"]

CORNER = 0.08


class Picture(NamedTuple):
    """All that decides how a card looks. `card` is None for a back."""

    card: Card | None
    width: int  # in pixels
    angle: int  # clockwise
    look: Look
    corner: str
    four_colours: bool


def picture_of(ui: Ui, card: Card | None, width: float, angle: float, look: Look) -> Picture:
    if card is None:
        return Picture(None, ui.px(width), round(angle), look, "", False)
    return Picture(card, ui.px(width), round(angle), look, tr(index_text(card)), ui.four_colours)


def store_of(ui: Ui, picture: Picture) -> Pictures:
    return ui.pictures if picture.angle or picture.look != "plain" else ui.faces


def render(ui: Ui, picture: Picture) -> Surface:
    return store_of(ui, picture).get(picture, lambda: _make(ui, picture))


def _make(ui: Ui, picture: Picture) -> Surface:
    if picture.angle:
        return pygame.transform.rotozoom(render(ui, picture._replace(angle=0)), -picture.angle, 1)
    if picture.look == "plain":
        return _with_shadow(ui, picture)
    marked = render(ui, picture._replace(look="plain")).copy()
    line = max(2, round(picture.width * 0.026))
    dim = picture.look in ("dim", "dim-focus")
    if dim:
        marked.fill(colours.DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    if picture.look in ("focus", "dim-focus"):
        # A dark gap parts the ring from the paper. A turned picture's last pixel would be jagged.
        out = (marked.width - picture.width) // 2 - 1
        _rim(ui, marked, picture.width, out - 1, out - 1, colours.NIGHT)
        _rim(ui, marked, picture.width, out, max(2, round(out * 0.4)), colours.WHITE)
    if not dim:
        _rim(ui, marked, picture.width, line // 2, line, colours.GOLD)
    if picture.look == "hint":
        _rim(ui, marked, picture.width, line // 2 + line, line + 1, colours.SKY)
    return marked


def _rim(ui: Ui, onto: Surface, width: int, out: int, line: int, colour: colours.Colour) -> None:
    size = (width + 2 * out, round(width * ASPECT) + 2 * out)
    shape = (size, round(width * CORNER) + out, None, colour, line)
    rim = ui.pictures.get(shape, lambda: rounded_box(*shape))
    place = ((onto.width - size[0]) // 2, (onto.height - size[1]) // 2)
    onto.blit(rim, place, special_flags=pygame.BLEND_PREMULTIPLIED)


def _with_shadow(ui: Ui, picture: Picture) -> Surface:
    card, width = picture.card, picture.width
    if card is None:
        art = card_back(width)
    else:
        art = card_face(card, width, picture.corner, picture.four_colours)
    blur = max(4, round(width * 0.055))
    shape = (art.size, round(width * CORNER), blur, 135)
    whole = ui.pictures.get(shape, lambda: shadow(*shape)).copy()
    whole.blit(premultiplied(art), (blur, blur), special_flags=pygame.BLEND_PREMULTIPLIED)
    return whole


def draw_card(
    ui: Ui, card: Card | None, centre: Point, width: float, angle: float = 0, look: Look = "plain"
) -> None:
    ui.put_centred(render(ui, picture_of(ui, card, width, angle, look)), centre)


def draw_hand(ui: Ui, cards: list[Card], left: Point, width: float, room: float) -> None:
    """A straight row of cards that overlap to fit `room`. `left` is its left edge's middle."""
    step = min(width * 1.06, (room - width) / max(1, len(cards) - 1))
    for index, card in enumerate(cards):
        draw_card(ui, card, (left[0] + width / 2 + index * step, left[1]), width)


def draw_suit(ui: Ui, suit: int, centre: Point, size: float) -> None:
    """In its colour on paper."""
    colour = suit_colour(suit, ui.four_colours)
    key: Hashable = ("suit", suit, colour)
    ui.image(key, centre, size, lambda side: suit_sign(suit, side, colour))


_CARD_NAME = re.compile(f"(\\w*[{SUIT_SIGNS}])")


def draw_with_cards(
    ui: Ui, text: str, rect: FRect, type: TextStyle, colour: colours.Colour
) -> None:
    """A line on a dark ground, in which each card that is named has its suit's colour."""
    for index, part in enumerate(_CARD_NAME.split(text)):
        if index % 2:
            ink = colours.SUITS_ON_DARK[ui.four_colours][SUIT_SIGNS.index(part[-1])]
            drawn = ui.text(part, rect, type._replace(weight="Bold"), ink)
        elif part:
            drawn = ui.text(part, rect, type, colour)
        else:
            continue
        rect = FRect(drawn.right + 2, rect.y, rect.right - drawn.right - 2, rect.h)
