"""What players do by accident, and what happens to their machines."""

import pygame
import pytest

from tests.stores import any_save, saves
from tests.ui.tables import fresh, from_case, hoard, moves_made, my_turn, prepared
from zhopa.rules.cards import CARD_NAMES
from zhopa.ui.loop import guarded_tick
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.replay import ReplayScreen
from zhopa.ui.table.solo import SoloTable

pytestmark = pytest.mark.slow

ACES = ["AH AS AD AC", "6S 9S 10S"]  # each gives the player another move at once
STUCK = ["6C 10C JC KC", "6S 9S 10S"]


@pytest.mark.parametrize("animation", ["normal", "none"])
def test_a_double_click_on_a_card_is_one_move(start, animation):
    game = start(prepared(ACES, "9H"), animation=animation)
    my_turn(game)
    place = game.place("AH")
    game.click_at(place)
    game.wait(0.2, 0.05)
    game.click_at(place)
    game.wait(2)
    assert moves_made(game.top) == ["AH"]


@pytest.mark.parametrize("id", ["stock", "draw"])
def test_two_quick_clicks_draw_once_and_never_pass(start, id):
    game = start(prepared(STUCK, "9H", stock="AC"), animation="none")
    my_turn(game)
    place = game.place(id)
    game.click_at(place)
    game.wait(0.2, 0.05)
    game.click_at(place)
    assert my_turn(game) == ["pass"] and moves_made(game.top) == ["draw"]


def test_enter_pressed_twice_or_held_never_passes(start):
    game = start(prepared(STUCK, "9H", stock="AC"), animation="none")
    my_turn(game)
    game.key("enter")
    game.wait(0.2, 0.05)
    for _ in range(30):
        game.key("enter", up=False)
        game.tick(0.1)
    assert moves_made(game.top) == ["draw"]
    game.key("enter", down=False)
    game.press("enter")
    assert moves_made(game.top) == ["draw", "pass"]


def test_enter_meant_for_the_last_move_does_not_skip_the_results(start):
    game = start(prepared(ACES, "9H", moves="AH AS AD"), animation="none")
    my_turn(game)
    game.key("enter")
    game.wait(0.5)
    game.key("enter")
    game.wait(2)
    assert game.top.ending
    game.key("enter")
    game.tick()
    assert game.top.latest.round == 2


def test_an_empty_draw_is_told_and_play_goes_on(start):
    game = start(hoard(1))
    my_turn(game)
    game.click("draw")
    game.wait(0.3)
    assert "Брать нечего" in game.words()
    assert "pass" in my_turn(game) and "Вы тянете впустую" in game.words()


@pytest.mark.parametrize("size", [(960, 600), (960, 1400), (2200, 600)])
def test_each_of_25_large_cards_can_be_read_and_clicked(start, size):
    game = start(hoard(0), size, card_size="large")
    my_turn(game)
    sprites = game.top.turn.hand.sprites
    assert len(sprites) >= 25
    for index, sprite in enumerate(sprites):
        rect = sprite.pose.rect
        corner = (rect.x + rect.w * 0.24, rect.y + rect.w * 0.48)  # the end of its rank and suit
        assert not any(above.pose.covers(corner) for above in sprites[index + 1 :])
        assert game.ui.area.contains(rect) and rect.w * game.ui.scale >= 64
        game.place(CARD_NAMES[sprite.card])


def test_a_resize_during_the_deal_leaves_every_card_where_it_is_clicked(start):
    game = start(fresh(seed=1))
    game.wait(1)
    game.resize((1500, 700))
    my_turn(game)
    for sprite in game.top.turn.hand.sprites:
        x, y, width, _ = sprite.pose
        assert game.ui.spot_at((x - width * 0.35, y)).id == CARD_NAMES[sprite.card]


def test_a_hidpi_window_is_drawn_in_pixels_and_clicked_in_points(start):
    game = start(prepared(ACES, "9H"), size=(1920, 1200))
    my_turn(game)

    class Retina:
        size, title = (960, 600), ""
        get_surface, flip, destroy = (
            getattr(game.app.window.system, name) for name in ("get_surface", "flip", "destroy")
        )

    x, y = game.place("AH")
    game.app.window.system = Retina
    game.look()
    game.click_at((x // 2, y // 2))
    assert moves_made(game.top) == ["AH"] and game.ui.scale == 1.5


def test_the_pause_covers_the_cards_and_stops_the_clock(start):
    game = start(prepared(ACES, "9H", mode="blitz"))
    my_turn(game)
    game.press("f2")
    game.wait(20, 0.25)
    assert game.top.hidden() and "AH" not in game.ids and moves_made(game.top) == []
    game.press("pause")
    game.wait(4)
    assert moves_made(game.top) == [] and game.ui.focus == "AH"
    game.wait(1.5)
    assert moves_made(game.top) == ["AH"] and "Время вышло" in game.words()


@pytest.mark.parametrize("keys", [("f2", "f2"), ("f1", "f1"), ("escape", "escape")])
def test_a_dragged_card_goes_home_when_the_game_is_interrupted(start, keys):
    game = start(prepared(ACES, "9H"))
    my_turn(game)
    spread, place = game.top.board.spread, game.place("AH")
    game.look()
    game.move(place)
    game.button(place, True)
    game.move((400, 260))
    card = spread.dragged
    game.press(*keys)
    game.button((400, 260), False)
    game.wait(1)
    assert spread.dragged is None and moves_made(game.top) == []
    assert card.pose.y > game.top.layout.prompt[1]


@pytest.mark.parametrize("id", ["scores", "rules"])
def test_after_a_screen_opened_by_a_click_enter_makes_a_move(start, id):
    game = start(prepared(ACES, "9H"))
    my_turn(game)
    game.click(id)
    game.press("escape", "enter")
    assert moves_made(game.top) == ["AH"]


def test_a_look_at_the_rules_keeps_the_chosen_card(start):
    game = start(prepared(ACES, "9D"))
    my_turn(game)
    game.app.set_focus(game.top, "AD")
    game.press("f1", "f1")
    assert game.ui.focus == "AD"


def test_the_pause_does_not_stick_out_from_under_a_dialog(start):
    game = start(prepared(ACES, "9H"))
    game.press("f2")
    game.click("leave")
    assert "Боты подождут" not in game.words()
    game.press("escape")
    assert "Боты подождут" in game.words() and game.ui.focus == "resume"


def test_time_runs_out_once_however_many_moves_finish_the_turn(start):
    game = start(prepared(STUCK, "9H", stock="AH", mode="blitz"))
    table, heard = game.top, []
    table.board.sound = heard.append
    game.until(lambda: len(moves_made(table)) == 2 and table.turn.legal)
    marked = [("timeout", True), ("draw", True), ("play", True), ("skip", False)]
    assert [(line.event.kind, line.by_clock) for line in table.board.log.entries[2:]] == marked
    assert heard.count("timeout") == 1

    game.app.open(replay := ReplayScreen(game.app, table.session.link.record(), move_index=2))
    assert [(line.event.kind, line.by_clock) for line in replay.board.log.entries[2:]] == marked


def test_the_scoreboard_stops_a_solo_blitz_and_covers_its_cards(start):
    game = start(prepared(ACES, "9H", mode="blitz"))
    table = game.top
    my_turn(game)
    game.press("ctrl+o")
    game.wait(20, 0.25)
    assert table.hidden() and moves_made(table) == []


@pytest.mark.parametrize("minimised", [True, False])
def test_a_solo_blitz_pauses_when_minimised_or_asleep(start, minimised):
    game = start(prepared(ACES, "9H", mode="blitz"))
    my_turn(game)
    if minimised:
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    game.tick(0 if minimised else 3600)
    game.wait(20, 0.25)
    assert game.top.paused and moves_made(game.top) == []


def test_the_countdown_is_heard_and_closes_the_suit_picker(start, monkeypatch):
    game = start(prepared(["QD 6C 10C JS", "6S 9S 10S"], "9H", moves="QD", mode="blitz"))
    heard = []
    monkeypatch.setattr(game.app.sounds, "play", heard.append)
    my_turn(game)
    assert "order:S" in game.ids
    game.wait(5.3)
    assert moves_made(game.top)[:2] == ["QD", "order:C"] and "order:S" not in game.ids
    assert heard.count("tick") == 4


@pytest.mark.parametrize(("answer", "saved"), [("save", True), ("abandon", False)])
def test_escape_offers_to_save_to_abandon_or_to_go_back(start, answer, saved):
    game = start(fresh())
    my_turn(game)
    game.press("escape")
    game.click("stay")
    assert isinstance(game.top, SoloTable)
    game.press("escape")
    game.click(answer)
    assert isinstance(game.top, Menu) and any_save() == saved == ("continue" in game.ids)


def test_an_unexpected_error_keeps_the_save_and_says_where_the_log_is(start, home, capsys):
    game = start(fresh())
    my_turn(game)
    record = game.top.session.link.record()
    game.top.update = lambda dt: 1 / 0
    guarded_tick(game.app, 0.1)
    assert "ZeroDivisionError" in (home / "errors.log").read_text("utf-8")
    assert str(home / "errors.log") in game.top.text
    game.press("enter")
    assert isinstance(game.top, Menu) and saves().unfinished()[0].record == record


def test_a_game_that_is_over_makes_no_late_move(start):
    game = start(from_case("the fourth letter ends a duel"))
    game.wait(10, 0.25)
    assert game.top.ending and game.top.latest.finished
