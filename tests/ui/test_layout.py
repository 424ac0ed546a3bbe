"""Where things lie on the table."""

from itertools import combinations

import pygame
import pytest
from pygame import FRect

from zhopa.ui import theme
from zhopa.ui.kit.painter import centred
from zhopa.ui.table.hand import PLAYABLE_LIFT, POINTED_LIFT
from zhopa.ui.table.layout import Layout, seated_layout

AREAS = [(1280, 800), (1400, 800), (1422, 800), (1280, 960), (1280, 1900), (2900, 800)]


@pytest.fixture(params=[(area, size) for area in AREAS for size in theme.CARD_WIDTHS], ids=str)
def layout(request):
    area, size = request.param
    return Layout(FRect((0, 0), area), 4, 0, theme.CARD_WIDTHS[size])


def test_the_piles_are_centred_and_nothing_in_the_middle_meets_a_seat(layout):
    assert (layout.stock.x + layout.pile.x) / 2 == pytest.approx(layout.table.centerx)
    badge = centred(layout.badge, 120, 120)  # at its largest, as the debt grows
    things = [layout.stock.rect, layout.pile.rect, badge, *layout.plates]
    assert not any(one.colliderect(other) for one, other in combinations(things, 2))


def test_a_raised_card_stays_clear_of_the_prompt_and_a_resting_one_in_the_window(layout):
    for count in range(1, 13):
        for pose in layout.hand(0, count):
            assert pose.rect.top - PLAYABLE_LIFT - POINTED_LIFT >= layout.prompt[1] + 22
            assert layout.felt.contains(pose.rect)


def test_a_word_about_a_seat_is_nearest_to_that_seat(layout):
    for seat in range(4):
        place = pygame.Vector2(layout.callout(seat))
        assert min(layout.plates, key=lambda p: place.distance_to(p.center)) is layout.plates[seat]


@pytest.mark.parametrize("seats", [5, 6])
@pytest.mark.parametrize("area", AREAS, ids=str)
def test_five_or_six_sit_clockwise_and_no_hand_meets_anything(area, seats):
    layout = seated_layout(FRect((0, 0), area), seats, 2, theme.CARD_WIDTHS["large"])
    rivals = [(2 + step) % seats for step in range(1, seats)]
    lefts = [layout.plates[seat].x for seat in rivals]
    assert lefts == sorted(set(lefts)) and layout.plates[2].y > layout.prompt[1]

    bar = FRect(layout.felt.x, 0, layout.felt.w, 58)
    bar_ends = [FRect(bar.topleft, (354, bar.h)), FRect(bar.right - 354, 0, 354, bar.h)]
    middle = [layout.stock.rect, layout.pile.rect, centred(layout.badge, 84, 84)]
    fixed = [*middle, centred(layout.prompt, 820, 44), *bar_ends]
    for count in (1, 6, 11, 12, 20, 28):
        for lay in (layout.hand, layout.open_hand):
            places = [
                layout.plates[seat].unionall([pose.rect for pose in lay(seat, count)])
                for seat in rivals
            ]
            assert all(len(lay(seat, count)) == count for seat in rivals)
            assert all(layout.felt.contains(place) for place in places)
            assert not any(one.colliderect(other) for one, other in combinations(places, 2))
            assert all(place.collidelist(fixed) == -1 for place in places), (count, lay)
