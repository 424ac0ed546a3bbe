from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from zhopa.art import colours, svg
from zhopa.art.cards import ASPECT, suit_colour
from zhopa.art.faces import FACES
from zhopa.ui.kit.art import app_icon, card_back, card_face, face, icon, suit_sign
from zhopa.ui.kit.pictures import felt

RUSSIAN = ("6", "7", "8", "9", "10", "В", "Д", "К", "Т")
SHEETS = sorted(Path(svg.__file__).with_name("drawings").glob("*.svg"))


def all_differ(pictures):
    return len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(pictures)


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda path: path.stem)
def test_every_part_of_a_sheet_is_found(sheet):
    groups = ElementTree.parse(sheet).getroot()
    assert [group.get("id") for group in groups] == list(svg.parts(sheet.stem))


@pytest.mark.parametrize("four_colours", [False, True])
def test_cards_differ_even_under_the_same_index(four_colours):
    assert all_differ([card_back(56), *(card_face(c, 56, "6", four_colours) for c in range(36))])


def test_a_card_has_the_size_asked_for():
    for width in range(8, 200, 3):
        for card in card_back(width), card_face(4, width, "10", False):
            assert card.size == (width, round(width * ASPECT))


def test_a_card_is_opaque_but_for_its_corners():
    for card in card_back(170), card_face(6, 170, "Д", False):
        assert card.get_at((0, 0)).a == 0
        inside = card.subsurface(card.get_rect().inflate(-12, -12))
        assert pygame.mask.from_surface(inside, 254).count() == inside.width * inside.height


@pytest.mark.parametrize("width", [56, 100, 340])
@pytest.mark.parametrize("index", [*RUSSIAN, "J", "Q", "K", "A"])
def test_rank_and_suit_are_big_and_within_the_left_strip(index, width):
    card = card_face(8, width, index, False)
    corner = card.subsurface((0, 0, width * 0.32, width * 0.5))
    ink = pygame.mask.from_threshold(corner, suit_colour(0, False), (110, 110, 110, 255))
    ink = ink.overlap_mask(pygame.mask.from_surface(corner, 254), (0, 0))
    marks = ink.get_bounding_rects()
    assert max(mark.right for mark in marks) <= width * 0.24
    rank, sign = min(marks, key=lambda mark: mark.top), max(marks, key=lambda mark: mark.top)
    assert rank.bottom <= sign.top
    assert min(rank.height, sign.height) >= width * 0.12


def test_suits_have_their_own_signs_and_colours():
    assert all_differ([suit_sign(suit, 16, colours.INK) for suit in range(4)])
    assert len({suit_colour(suit, True) for suit in range(4)}) == 4
    assert len({suit_colour(suit, False) for suit in range(4)}) == 2


def test_portraits_are_round_and_differ():
    portraits = [face(key, 36) for key in FACES]
    assert all_differ(portraits)
    for portrait in portraits:
        area = pygame.mask.from_surface(portrait).count()
        assert area == pytest.approx(3.1416 * 18**2, rel=0.03)


def test_icons_differ_and_take_the_colour():
    icons = [icon(name, 48, colours.GOLD) for name in svg.parts("icons")]
    assert all_differ(icons)
    for picture in icons:
        assert pygame.mask.from_threshold(picture, colours.GOLD, (3, 3, 3, 255)).count() > 50


@pytest.mark.parametrize("size", [16, 64, 1024])
def test_the_program_icon_fills_its_square(size):
    picture = app_icon(size)
    assert picture.size == (size, size)
    assert pygame.mask.from_surface(picture).count() > 0.75 * size**2


def test_felt_is_opaque_and_lit_around_its_centre():
    cloth = felt((601, 333), centre=(0.25, 0.5))
    assert pygame.mask.from_surface(cloth, 254).count() == 601 * 333
    assert cloth.get_at((150, 166)).g > cloth.get_at((450, 166)).g + 30
