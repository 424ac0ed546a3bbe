"""What the table shows, and whole games through it."""

import pygame
import pytest
from click.testing import CliRunner

from tests.stores import any_save, archive
from tests.ui.tables import fresh, from_case, moves_made, my_turn, prepared
from zhopa.art import colours
from zhopa.cli import zhopa
from zhopa.protocol.notices import WireEvent
from zhopa.rules.cards import CARD_NAMES
from zhopa.ui.kit.painter import repaint
from zhopa.ui.language import tr
from zhopa.ui.screens.menu import Menu

FOUR = ["7H AH QD 8C", "6S 9S 10S JS", "6D 9D 10D JD", "6C 9C 10C"]


def play_to_the_places(game, move, onward):
    table = game.top
    for _ in range(20_000):
        if table.ending and table.ending.over:
            return table.latest
        if table.ending:
            game.wait(0.75, 0.25)
            onward()
        elif table.turn.legal:
            move(table.turn.legal[0])
        game.tick(0.25)
    raise AssertionError("the game never ended")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "seats", "language"),
    [("classic", 2, "ru"), ("classic", 4, "en"), ("blitz", 3, "ru"), ("team", 4, "en")],
)
def test_a_whole_game_by_mouse(start, mode, seats, language):
    game = start(fresh(mode, seats), language=language, animation="fast")
    last = play_to_the_places(game, game.click, lambda: game.click("next"))
    assert last.finished and min(last.places) == 1
    game.app.writes.flush()
    assert archive().count() == 1 and not any_save()

    game.wait(1)
    game.click("next")
    game.tick()
    assert game.top.ending is None and game.top.latest.round == 1
    assert game.top.sheet == [] and game.top.latest.scores == [0] * seats


def test_a_whole_game_by_enter_alone(start):
    game = start(fresh(seats=3, seed=5), animation="none")

    def move(_):
        assert game.ui.focus in game.top.turn.legal
        game.press("enter")

    assert play_to_the_places(game, move, lambda: game.press("enter")).finished
    game.press("escape")
    assert isinstance(game.top, Menu)


@pytest.mark.slow
def test_the_cards_on_show_end_up_as_the_host_has_them(start):
    game = start(fresh(seed=8, letters=0, level="random"))
    table, checked = game.top, 0
    while checked < 150:
        game.tick(0.2)
        if state := table.turn.offer:
            spread, checked = table.board.spread, checked + 1
            assert [len(hand) for hand in spread.hands] == state.counts
            assert {CARD_NAMES[sprite.card] for sprite in spread.hands[0]} == set(state.hand)
            assert (spread.stock, CARD_NAMES[spread.pile[-1].card]) == (state.stock, state.top)
            if table.ending or state.legal:
                game.click(state.legal[-1] if state.legal else "next")


def test_the_pace_is_brisk(start):
    game = start(fresh(seed=1, letters=0))
    began = game.app.input.now
    game.until(lambda: game.top.turn.offer, step=0.05)
    assert 1.5 < game.app.input.now - began < 3

    game = start(prepared(["KH AC QD 8C", "6H 9S 10S JS", "6D 9D 10D JD", "6C 9C 10C"], "9H"))
    my_turn(game)
    game.click("KH")
    began = game.app.input.now
    game.until(lambda: len(moves_made(game.top)) == 4, step=0.05)
    assert 0.6 < (game.app.input.now - began) / 3 < 1.4


def test_the_table_shows_where_the_game_stands(start):
    game = start(prepared(FOUR, "9H", scores=[47, -20, 88, 61]))
    my_turn(game)
    words = game.words()
    for shown in ("черви, девятка или дама", "сдаёт", "47", "−20", "Колода · 20", "29 очков"):
        assert shown in words
    looks = {CARD_NAMES[sprite.card]: sprite.look for sprite in game.top.turn.hand.sprites}
    assert list(looks.items()) == [
        ("7H", "focus"),
        ("AH", "playable"),
        ("8C", "dim"),
        ("QD", "playable"),
    ]


def test_a_card_that_does_not_fit_says_why(start):
    game = start(prepared(FOUR, "9H"))
    my_turn(game)
    game.click("8C")
    assert "8♣ не ложится на 9♥: нужны черви, девятка или дама" in game.words()
    game.click("stock")
    assert "есть чем ходить" in game.words()
    assert moves_made(game.top) == []


@pytest.mark.parametrize(
    ("card", "tip"),
    [
        ("7H", "Lyova takes 2 cards"),
        ("AH", "Lyova loses a turn, and Zina moves"),
        ("QD", "minus 20 points"),
        ("8C", "can cover it: Q♦"),
    ],
)
def test_a_special_card_explains_itself_to_the_mouse_and_the_keyboard(start, card, tip):
    game = start(prepared(FOUR, "9H"), language="en")
    my_turn(game)
    game.move(game.place(card))
    assert tip in game.words()
    game.move((5, 5))
    assert tip not in game.words()
    game.press("left", *["right"] * ["7H", "AH", "8C", "QD"].index(card))
    assert game.ui.focus == card and tip in game.words()


def test_a_long_tip_never_covers_a_long_prompt(start, monkeypatch):
    game = start(prepared(["AH AS AD 7C", "6S 9S 10S"], "9H", moves="AH AS AD"))
    my_turn(game)
    game.click("7C")
    boxes = {}
    monkeypatch.setattr(game.ui, "box", lambda rect, fill, *_: boxes.update({fill: rect}))
    assert "не ложится" in game.words() and "Сейчас не подходит" in game.words()
    assert not boxes[colours.NIGHT].colliderect(boxes[colours.RED])


@pytest.mark.parametrize(
    ("top", "told"),
    [("AS", "пропускаете ход"), ("7S", "возьмите 2 карты"), ("8S", "ещё раз"), ("QS", "заказ")],
)
def test_a_special_opening_card_is_explained(start, top, told):
    game = start(prepared(FOUR, top))
    game.wait(0.2)
    assert "открывает" in game.words() and told in game.words()


def test_an_order_is_chosen_and_then_shown(start):
    game = start(prepared(FOUR, "9H"))
    my_turn(game)
    game.click("QD")
    my_turn(game)
    assert game.ui.focus == "order:H"
    game.click("order:C")
    game.until(lambda: game.top.turn.offer)
    assert "Заказ: трефы ещё 2 хода" in game.words()


def test_a_card_is_played_by_dragging_it_up_and_kept_by_dragging_it_aside(start):
    game = start(prepared(FOUR, "9H"))
    my_turn(game)
    x, y = game.place("AH")
    game.drag((x, y), (x + 90, y + 10))
    game.drag(game.place("8C"), (400, 260))
    assert moves_made(game.top) == [] and game.top.board.spread.dragged is None
    game.drag((x, y), (400, 260))
    assert moves_made(game.top) == ["AH"]


def test_a_last_eight_is_explained(start):
    game = start(prepared(["AH AS AD 8D", "6S 9S 10S"], "9H", moves="AH AS AD 8D"))
    assert my_turn(game) == ["draw"]
    assert "Восьмёркой выйти нельзя" in game.words()


def test_one_card_is_a_warning(start):
    game = start(prepared(["AH AS AD 6C", "6S 9S 10S"], "9H", moves="AH AS AD"))
    my_turn(game)
    assert "Одна карта!" in game.words()


def test_the_results_say_what_100_101_and_more_did(start):
    game = start(from_case("100 becomes 50, 101 becomes 0, 102 is a letter"), language="en")
    game.wait(2)
    words = game.words()
    for told in ("Exactly 100!", "Exactly 101!", "Over 101: the letter Ж", "→ 102"):
        assert told in words
    game.press("ctrl+o")
    assert "Scoreboard" in game.words() and "(101)" in game.words()


@pytest.mark.parametrize(
    ("case", "told"),
    [
        ("team: the partner's hand is free", "не в счёт"),
        ("a last queen of spades", "Выход пиковой дамой −40"),
        ("a hand of queens only", "одни дамы"),
        ("a round is void at its 1,000th move", "не засчитан"),
    ],
)
def test_the_results_explain_the_count(start, case, told):
    game = start(from_case(case))
    game.wait(1)
    assert told in game.words()


def test_only_a_team_that_was_fined_is_told_its_sum(start):
    game = start(from_case("team: the partner's hand is free"))
    game.wait(1)
    assert game.words().count("команде") == 1


@pytest.mark.slow
def test_a_player_who_is_out_can_skip_to_the_result(start):
    game = start(fresh(seed=2), animation="none")
    table = game.top
    while "skip" not in game.ids:
        assert not table.latest.finished, "this seed must put the player out first"
        if table.turn.legal or table.ending:
            game.click(table.turn.legal[-1] if table.turn.legal else "next")
        game.tick(0.25)
    game.wait(1)
    assert "Смотреть дальше" in game.words()
    game.click("skip")
    game.until(lambda: table.latest.finished and table.ending, seconds=600)
    game.app.writes.flush()
    assert archive().count() == 1
    assert table.ending.over and "1-е место" in game.words() and not game.app.toast_text


def test_the_top_card_stays_in_sight_while_the_rest_are_shuffled(start):
    game = start(prepared(FOUR, "9H", moves="AH"))
    spread = game.top.board.spread
    my_turn(game)
    top = spread.pile[-1].pose
    face = pygame.Rect(0, 0, 60, 90).move_to(center=game.ui.pixels(top.rect).center)
    before = pygame.image.tobytes(game.ui.surface.subsurface(face), "RGB")
    spread.gather([spread.pile.pop(0)])
    game.tick(0.01)
    assert pygame.image.tobytes(game.ui.surface.subsurface(face), "RGB") == before


@pytest.mark.slow
def test_each_event_has_its_own_sound(start):
    game = start(fresh(seed=4, seats=3, level="random"), animation="fast")
    heard = set()
    game.top.board.sound = heard.add
    play_to_the_places(game, game.click, lambda: game.click("next"))
    assert heard >= {"deal", "play", "draw", "skip", "debt", "shuffle", "letter", "round"}
    assert heard & {"win", "lose"}


def test_a_hint_names_a_legal_move_and_can_be_switched_off(start):
    game = start(prepared(FOUR, "9H"))
    legal = my_turn(game)
    game.press("h")
    move, reason = game.top.turn.hint
    assert move in legal and game.ui.focus == move and reason.split()[0] in game.words()
    game.app.change(hints=False)
    assert "очков" not in game.words().replace(reason, "") and "hint" not in game.ids


def test_a_hint_is_titled_with_its_move_and_follows_the_settings(start):
    game = start(prepared(["6C 10C JC KC", "6S 9S 10S"], "9H"))
    table = game.top
    my_turn(game)
    game.press("h")
    assert "Взять карту Ни одна карта не подходит" in game.words()
    game.press("f1")
    game.app.change(language="en")
    game.press("f1")
    assert table.turn.hint[1].isascii() and f"Draw a card {table.turn.hint[1]}" in game.words()
    game.press("f1")
    game.app.change(hints=False)
    game.press("f1")
    assert table.turn.hint is None


def test_the_prompt_stays_while_a_bot_makes_its_move(start):
    game = start(prepared(["KH AC QD 8C", "6H 9S 10S JS", "6D 9D 10D JD", "6C 9C 10C"], "9H"))
    my_turn(game)
    game.click("KH")
    game.until(lambda: CARD_NAMES[game.top.board.spread.pile[-1].card] == "6H")
    assert game.top.turn.offer is None and "Ходит Лёва" in game.words()


def test_a_forced_draw_and_pass_can_be_automatic(start):
    opening = prepared(["6C 10C JC KC", "6S 9S 10S"], "9H", stock="AC")
    game = start(opening)
    game.wait(3)
    assert moves_made(game.top) == []
    game.app.change(auto_move=True)
    game.wait(3)
    assert moves_made(game.top)[:2] == ["draw", "pass"]


def test_a_table_at_rest_draws_nothing(start):
    game = start(prepared(FOUR, "9H"))
    game.wait(3)
    game.top.draw = lambda ui: pytest.fail("it drew")
    game.wait(3)
    assert game.top.turn.legal


@pytest.mark.slow
def test_painting_only_what_changed_gives_the_same_picture_as_painting_it_all(start, monkeypatch):
    drawn = []

    def note_and_repaint(surface, strokes, before):
        drawn[:] = strokes
        repaint(surface, strokes, before)

    monkeypatch.setattr("zhopa.ui.kit.painter.repaint", note_and_repaint)
    game = start(fresh(seed=3, seats=3, mode="blitz"))
    table, whole = game.top, pygame.Surface((960, 600))
    for frame in range(500):
        game.tick(0.07)
        repaint(whole, drawn, [])
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(game.ui.surface, "RGB")
        if frame % 9 == 0 and (table.turn.legal or table.ending):
            game.click(table.turn.legal[0] if table.turn.legal else "next")


@pytest.mark.parametrize("size", [(960, 600), (1920, 1080), (1000, 1400)])
def test_a_toast_covers_nothing_on_the_felt(start, size):
    game = start(fresh(), size, animation="none")
    my_turn(game)
    game.wait(1)
    felt = game.ui.surface.subsurface(game.ui.pixels(game.top.layout.felt.inflate(-32, 0)))
    before = pygame.image.tobytes(felt, "RGB")
    game.app.toast(tr("room-copied-link"))
    assert "браузере" in game.words()
    assert pygame.image.tobytes(felt, "RGB") == before


@pytest.mark.parametrize("seconds", ["nan", "-nan", "inf", "1e999", "1", "61"])
def test_play_refuses_a_time_that_is_none(seconds):
    result = CliRunner().invoke(zhopa, ["play", "--mode", "blitz", f"--turn-seconds={seconds}"])
    assert result.exit_code == 2
    assert "--turn-seconds" in result.output


def test_a_long_name_gives_way_to_a_move_that_the_bot_made(start, monkeypatch):
    game = start(fresh(), (960, 600), animation="none")
    my_turn(game)
    board = game.top.board
    monkeypatch.setattr(board, "name", lambda seat: "Щ" * 20)
    board.log.add(1, WireEvent("order", 1, suit="S", by="bot"))
    board.log.add(1, WireEvent("take", 2, count=12, by="bot"))
    game.app.redraw()
    game.tick()
    assert game.words().count("(бот)") == 2
