"""The table under house rules, with another word, and with five or six seats."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.rules.rule_sets import random_rules
from tests.stores import archive
from tests.ui.evenings import finish, own_game
from tests.ui.rooms import LONGEST
from tests.ui.tables import fresh, moves_made, my_turn, prepared, resumed
from zhopa.art import colours
from zhopa.host.timing import SOLO
from zhopa.records.record import Start
from zhopa.rules.options import GameOptions
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import Rules
from zhopa.solo.game import new_game
from zhopa.solo.rule_sets import RuleSets
from zhopa.storage.store import user_store
from zhopa.ui.language import tr

WIDE = "WЩMЮ"


def last_letters(rules, seats):
    """Everybody starts a bad round or two from the end."""
    options = GameOptions(seats=seats, rules=rules, word=WIDE)
    heading = new_game(tr, LONGEST, options, ["normal"] * (seats - 1), seed=1)
    return resumed(replace(heading, start=Start((rules.limit - 12,) * seats, (3,) * seats)))


def play_on(game):
    """To the places: by clicks while the player is in the game, and then by the skip."""
    table = game.top
    for _ in range(5000):
        if table.ending and table.ending.over:
            return game.wait(0.75, 0.25)
        if table.ending:
            game.wait(0.75, 0.25)
            game.click("skip" if "skip" in game.ids else "next")
        elif table.turn.legal:
            game.click(table.turn.legal[0])
        game.tick(0.25)
    raise AssertionError("the game never ended")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "seats", "language"),
    [
        (PRESETS["101"], 6, "ru"),
        (PRESETS["108"], 5, "en"),
        (random_rules(Random(1), 6), 6, "en"),
        (random_rules(Random(2), 5), 5, "ru"),
        (random_rules(Random(5), 6), 6, "ru"),  # with a chosen lead
    ],
)
def test_a_whole_game_by_mouse_its_report_and_a_rematch(start, monkeypatch, rules, seats, language):
    hasty = SOLO._replace(thinking=lambda *_: 0)  # fewer frames to draw
    monkeypatch.setattr("zhopa.solo.link.SOLO", hasty)
    game = start(last_letters(rules, seats), language=language, animation="none", card_size="large")
    table = game.top
    play_on(game)
    assert len(table.latest.places) == seats
    record = table.record
    assert (record.options.rules, record.word) == (rules, WIDE)

    def shows_the_word():
        words = game.words()
        return " ".join(WIDE) in words and "ЖОП" not in words and "Ж О П А" not in words

    assert shows_the_word() and "🍑" not in game.words()
    game.click("scores")
    assert shows_the_word()
    game.press("escape")
    game.click("report")
    assert shows_the_word() and str(rules.limit) in game.words()
    for _ in record.rounds:
        game.click("earlier")
    game.click("replay")
    game.press(*["right"] * 3)
    assert shows_the_word() and f"/{rules.limit}" in game.words()
    game.press("escape", "escape")

    game.click("next")
    game.until(lambda: table.turn.offer)
    assert table.latest.round == 1 and (table.board.rules, table.board.options.word) == (
        rules,
        WIDE,
    )


def test_a_saved_game_is_listed_and_goes_on_under_its_rules(start):
    game = start(fresh(seats=6, rules=PRESETS["108"], word="ОСЁЛ"), language="ru", animation="none")
    my_turn(game)
    hand = game.top.latest.hand
    game = start()
    game.app.go("saves")
    assert "Сто восемь · Классика, раунд 1" in game.words() and "О С Ё Л" in game.words()
    game.click("save:0")
    assert game.top.latest.hand == hand
    assert "Сто восемь · Классика · раунд 1" in game.words() and "/108" in game.words()


@pytest.mark.parametrize("press", [lambda game: game.click("rules"), lambda game: game.press("f1")])
def test_the_rules_in_force_are_one_click_away(start, press):
    game = start(fresh(rules=PRESETS["101"], word="ОСЁЛ"))
    press(game)
    assert (game.top.options.rules, game.top.options.word) == (PRESETS["101"], "ОСЁЛ")


def test_a_dealer_who_chooses_the_lead_is_shown_where(start):
    game = start(fresh(seats=2, seed=0, rules=Rules(lead="chosen", hand=6)))
    table = game.top
    game.until(lambda: table.turn.offer)
    assert table.latest.dealer == 1 and tr("table-lead") in game.words()
    assert [len(hand) for hand in table.board.spread.hands] == [6, 6]
    assert not any(sprite.flying for sprite in table.board.spread.sprites())

    game = start(fresh(seats=2, seed=1, rules=Rules(lead="chosen", hand=3)))
    card, *others = my_turn(game)
    assert len(others) == 2 and tr("table-lead-own") in game.words()
    game.click("stock")
    game.drag(game.place(card), game.place("stock"))
    assert moves_made(game.top) == [card] and tr("table-lead-own") not in game.words()


@pytest.mark.parametrize("lapses", [True, False])
def test_only_an_order_that_lapses_is_counted_down(start, lapses):
    hands = ["QH 10C JC KC", "6D KD AD"]
    game = start(prepared(hands, "9H", rules=Rules(order_lapses=lapses)), language="en")
    my_turn(game)
    game.click("QH")
    my_turn(game)
    game.click("order:C")
    while not game.top.turn.offer:
        game.tick(0.1)
        assert ("2 more turns" in game.words()) == lapses
    assert "Order: clubs" in game.words()


def test_a_free_draw_is_offered_quietly_beside_cards_that_fit(start, monkeypatch):
    game = start(prepared(["KH 10C JC KC", "6D KD AD"], "9H", rules=Rules(draw="free")))
    assert my_turn(game) == ["KH", "draw"] and game.ui.focus == "KH"
    rims, box, stock = [], game.ui.box, game.top.layout.stock.rect.inflate(6, 6)
    monkeypatch.setattr(game.ui, "box", lambda *args: rims.append(args) or box(*args))
    game.words()
    assert [args[3] for args in rims if args[0] == stock] == [colours.MUTED]
    game.click("stock")
    assert moves_made(game.top) == ["draw"]


@pytest.mark.slow
def test_a_network_game_is_archived_and_its_rules_can_be_kept(party):
    game, table, friend = own_game(party, options={"rules": {"limit": 51}, "word": "ОСЁЛ"})
    finish(party, table, friend)
    assert "ОСЁЛ" in game.words() and "ЖОП" not in game.words()
    game.click("keep")
    game.type("Дача")
    game.press("enter")
    assert RuleSets(user_store()).load() == {"Дача": Rules(limit=51)} and "keep" not in game.ids
    game.app.writes.flush()
    assert archive().count() == 1


def test_a_kept_set_goes_by_its_name_at_the_table_and_among_the_saves(start):
    rules = Rules(limit=125)
    RuleSets(user_store()).keep("Семейные", rules)
    game = start(fresh(rules=rules), language="ru", animation="none")
    my_turn(game)
    assert "Семейные · Классика · раунд 1" in game.words()
    game = start()
    game.app.go("saves")
    assert "Семейные · Классика, раунд 1" in game.words()
