"""Turns our drawings into pixels, at whatever size is asked for."""

import io

import pygame

from zhopa.art import cards, faces, icons
from zhopa.art.assets import font_file
from zhopa.art.cards import ASPECT, INDEX_BASELINE, INDEX_MIDDLE, INDEX_SIZE, INDEX_WIDEST, UNITS
from zhopa.art.colours import Rgb
from zhopa.art.svg import Drawing
from zhopa.rules.cards import Card, suit_of


def render(drawing: Drawing, width: int, aspect: float = 1) -> pygame.Surface:
    size = width, round(width * aspect)
    return pygame.image.load_sized_svg(io.BytesIO(drawing.svg(*size).encode()), size)


def icon(name: str, size: int, colour: Rgb) -> pygame.Surface:
    return render(icons.icon(name, colour), size)


def dial(share: float, size: int, colour: Rgb) -> pygame.Surface:
    return render(icons.dial(share, colour), size)


def app_icon(size: int) -> pygame.Surface:
    return render(icons.app_icon(size), size)


def suit_sign(suit: int, size: int, colour: Rgb) -> pygame.Surface:
    return render(cards.suit_sign(suit, colour), size)


def face(key: str, size: int, sad: bool = False) -> pygame.Surface:
    portrait, disc = render(faces.face(key, sad), size), render(faces.face_disc(), size)
    # SDL's renderer cannot clip, so the shoulders are cut round afterwards.
    cutter = pygame.Surface(disc.size, pygame.SRCALPHA)
    cutter.blit(disc)
    cutter.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    portrait.blit(cutter, special_flags=pygame.BLEND_RGBA_MIN)
    return portrait


def card_back(width: int) -> pygame.Surface:
    return render(cards.card_back(), width, ASPECT)


def card_face(card: Card, width: int, index: str, four_colours: bool) -> pygame.Surface:
    """With `index` as the rank in its corners."""
    face = render(cards.card_face(card, four_colours), width, ASPECT)
    _print_index(face, index, cards.suit_colour(suit_of(card), four_colours))
    return face


def _print_index(face: pygame.Surface, index: str, ink: Rgb) -> None:
    unit = face.width / UNITS
    pygame.font.init()
    font = pygame.Font(font_file("Bold"), max(1, round(INDEX_SIZE * unit)))
    text = font.render(index, True, ink)
    inked = text.get_bounding_rect()
    text = text.subsurface(inked)
    # "10" is narrowed rather than shrunk, so that every rank stands equally tall.
    widest = round(INDEX_WIDEST * unit)
    if text.width > widest:
        text = pygame.transform.smoothscale(text, (widest, text.height))
    left = round(INDEX_MIDDLE * unit - text.width / 2)
    top = round(INDEX_BASELINE * unit) - font.get_ascent() + inked.top
    face.blit(text, (left, top))
    opposite = (face.width - left - text.width, face.height - top - text.height)
    face.blit(pygame.transform.flip(text, True, True), opposite)
