from msgspec.structs import replace

from tests.games import played
from tests.ui.tables import my_turn, prepared
from zhopa.records.record import Player
from zhopa.records.replay import replay
from zhopa.rules.cards import card_set
from zhopa.ui.screens.replay import ReplayScreen


def shown(game):
    return [card_set(sprite.card for sprite in hand) for hand in game.top.board.spread.hands]


def test_it_goes_forward_and_back_with_all_hands_open(start):
    record = played(3, moves=12)
    game = start(lambda app: ReplayScreen(app, record))
    for _ in range(12):
        game.press("right")
        game.wait(0.2)
    game.wait(3)
    assert shown(game) == replay(record).round.hands
    game.click("backward")
    assert shown(game) == replay(played(3, moves=11)).round.hands


def test_it_plays_by_itself_to_the_last_results(start):
    record = played(1, "team")
    game = start(lambda app: ReplayScreen(app, record, len(record.rounds) - 2), animation="none")
    game.press("space")
    game.until(lambda: not game.top.playing, seconds=400, step=0.3)
    assert "Слово собрано" in game.words()
    game.click("next")
    assert "Побеждают" in game.words()
    game.press("pageup")
    assert f"Раунд {len(record.rounds)}, ход 1" in game.words()


def test_winners_whose_names_do_not_fit_the_title_are_a_team(start):
    record = played(1, "team")
    players = tuple(Player(letter * 20) for letter in "ЖШЩЮ")
    game = start(lambda app: ReplayScreen(app, replace(record, players=players)))
    game.press("end")
    game.wait(1)
    game.click("next")
    assert "Команда-победитель" in game.words()


def test_it_opens_at_a_move_with_a_note(start):
    game = start(lambda app: ReplayScreen(app, played(2), 1, 4, "Лучше было так"))
    assert "Раунд 2, ход 5" in game.words() and "Лучше было так" in game.words()
    game.press("right")
    assert "Лучше было так" not in game.words()


def test_a_move_made_by_the_clock_is_marked(start):
    game = start(prepared(["KH AS AD AC", "6S 9S 10S"], "9H", mode="blitz"))
    my_turn(game)
    game.wait(5.5)
    game.app.open(ReplayScreen(game.app, game.top.session.link.record(), 0, 1))
    assert "Время вышло" in game.words()
