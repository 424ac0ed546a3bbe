"""What spares the player work at the table: forced moves, one place to draw and pass, the pile."""

import pytest

from tests.ui.tables import fresh, moves_made, my_turn, prepared
from zhopa.art import colours
from zhopa.rules.cards import CARD_NAMES
from zhopa.ui.table.pile import PileScreen

STUCK = ["8C 10C 6S KC", "JD 6D 10D"]


def stuck(start, drawn, **settings):
    game = start(prepared(STUCK, "9H", drawn), **settings)
    game.until(lambda: game.top.turn.legal)
    return game, game.top


def test_a_forced_draw_and_pass_are_announced_and_then_made(start):
    game, table = stuck(start, "JS", auto_move=True)
    for made, words in ([], "берём за вас карту"), (["draw"], "пасуем за вас"):
        game.until(lambda: table.turn.legal)
        game.wait(0.6)
        assert words in game.words() and moves_made(table) == made
        game.until(lambda: not table.turn.legal)
        assert words in game.words()  # while the move is shown
    assert moves_made(table) == ["draw", "pass"]


def test_a_debt_with_no_answer_is_announced_and_taken(start):
    game = start(prepared(STUCK, "7H"), auto_move=True)
    assert my_turn(game) == ["take"] and "берём за вас 2 карты" in game.words()
    game.until(lambda: moves_made(game.top) == ["take"], 1)


def test_a_drawn_card_that_fits_is_left_to_the_player(start):
    game, table = stuck(start, "JH", auto_move=True)
    game.wait(5)
    assert moves_made(table) == ["draw"] and "за вас" not in game.words()


@pytest.mark.parametrize("drawn", ["JS", "JH"])
@pytest.mark.parametrize("way", ["key", "stock", "button"])
def test_one_key_and_one_place_draw_and_then_pass(start, way, drawn):
    game, table = stuck(start, drawn)
    place = game.place("stock" if way == "stock" else "draw")
    for _ in range(2):
        my_turn(game)
        game.wait(0.5)
        game.key("d") if way == "key" else game.click_at(place)
    assert moves_made(table) == ["draw", "pass"]


@pytest.mark.parametrize("animation", ["normal", "none"])
@pytest.mark.parametrize("way", ["key", "stock", "button"])
def test_a_double_click_does_not_pass_by_a_card_that_fits(start, way, animation):
    game, table = stuck(start, "JH", animation=animation)
    place = game.place("stock" if way == "stock" else "draw")
    for _ in range(2):
        game.key("d") if way == "key" else game.click_at(place)
        game.wait(0.5)
    assert moves_made(table) == ["draw"] and table.turn.legal == ["JH", "pass"]


def test_esc_on_the_pause_resumes(start):
    game, table = stuck(start, "JS")
    game.press("f2")
    assert table.paused
    game.press("escape")
    assert game.top is table and not table.paused


def test_the_prompt_is_not_filled_with_gold(start):
    game, table = stuck(start, "JS")
    x, y = table.layout.prompt
    ground = game.ui.surface.get_at((x * game.ui.scale, (y - 18) * game.ui.scale))
    assert "возьмите карту" in game.words() and max(ground[:3]) < min(colours.GOLD)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_pile_shows_what_has_been_played(start, language):
    game = start(prepared(["8C 10H 6S KC", "JD 6D 10D"], "9H", moves="10H 10D"), language=language)
    table = game.top
    my_turn(game)
    game.click("pile")
    assert [CARD_NAMES[card] for card in game.top.pile] == ["9H", "10H", "10D"]
    assert "8♦ 9♦ " + "ВJ"[language == "en"] + "♦" in game.words()  # a gap has its card's name
    game.press("p")
    assert game.top is table
    game.press("p")
    assert isinstance(game.top, PileScreen)
    game.press("escape", "f2", "p")
    assert game.top is table and "pile" not in game.ids


def test_the_pile_starts_anew_after_a_shuffle(start):
    game = start(fresh(seats=6, letters=0, level="random", seed=3), animation="none")
    table = game.top

    def shuffled():
        if table.turn.legal:
            table.turn.attempt(table.turn.legal[-1])
        elif table.ending:
            game.press("enter")
        return table.session.link.record().rounds[-1].shuffles and not table.ending

    game.until(shuffled, 600, 0.25)
    game.press("p")
    assert len(game.top.pile) == 1


def test_a_teams_score_shows_once(start):
    hands = ["9C 8C 6S KC", "JD 6D 10D KD", "10S 6C 8S JS", "JC 8D KS"]
    game = start(prepared(hands, "9H", mode="team", scores=[37, 58, 37, 58]), auto_move=True)
    table = game.top
    my_turn(game)
    words = game.words()
    assert (words.split().count("37"), words.split().count("58")) == (1, 1)
    assert "Ваш напарник" in words and "Напарник: Лёва" in words

    def ended():
        if table.turn.legal:
            table.turn.attempt(table.turn.legal[0])
        return table.ending

    game.until(ended, 300, 0.25)
    draw, figures = game.ui.figure, []
    game.ui.figure = lambda text, *rest: figures.append(text) or draw(text, *rest)
    game.words()
    assert sorted(text[:2] for text in figures[-2:]) == ["37", "58"] and len(figures) == 4
    game.press("ctrl+o")
    figures.clear()
    game.words()
    assert figures[4:] == [str(count.score) for count in table.sheet[0].counts[:2]]
