"""Drawing until a card fits takes one click."""

import pytest
from msgspec.structs import replace

from tests.network.relay import Relay
from tests.ui.tables import moves_made, my_turn, prepared, resumed
from zhopa.protocol.notices import State, WireEvent
from zhopa.protocol.requests import Setup
from zhopa.rules.ruleset import Rules
from zhopa.ui.language import tr

UNTIL = Rules(draw="until")
MISFITS = "6S 10S JS KS 10D JD"


def stuck(start, mode="classic", **settings):
    """Six cards of the stock do not fit the nine of hearts, and the seventh does."""
    hands = ["6C 10C JC KC", "6D KD AD"]
    game = start(prepared(hands, "9H", f"{MISFITS} KH", mode=mode, rules=UNTIL), **settings)
    return game, game.top


def ends_at_the_king(game, table):
    game.until(lambda: table.turn.legal == ["KH"], step=0.05)
    game.wait(1)
    assert moves_made(table) == ["draw"] * 7
    assert len(table.turn.hand.sprites) == 11 and table.focus == "KH"


@pytest.mark.slow
@pytest.mark.parametrize("animation", ["normal", "none"])
@pytest.mark.parametrize("mode", ["classic", "blitz"])
def test_one_click_draws_the_run_at_a_pace_that_can_be_followed(start, mode, animation):
    game, table = stuck(start, mode, animation=animation)
    assert my_turn(game) == ["draw"]
    game.wait(2, 0.5)
    assert moves_made(table) == []
    game.click("stock")
    began = game.app.input.now
    while not table.turn.legal:
        assert tr("table-drawing") in game.words() or table.turn.legal
        game.tick(0.1)
    assert 0.3 < (game.app.input.now - began) / 7 < 0.8
    ends_at_the_king(game, table)


def test_with_automatic_moves_it_takes_no_click(start):
    ends_at_the_king(*stuck(start, auto_move=True))


def test_more_clicks_do_no_harm(start):
    game, table = stuck(start)
    my_turn(game)
    sounds = []
    table.board.sound = sounds.append
    for _ in range(25):
        game.click("stock")
        game.tick(0.2)
    assert "nope" not in sounds
    ends_at_the_king(game, table)


def test_it_stands_in_a_pause_and_goes_on_after_it_and_after_a_save(start):
    game, table = stuck(start)
    my_turn(game)
    game.click("draw")
    game.until(lambda: len(moves_made(table)) == 2)
    game.press("f2")
    game.wait(3, 0.5)
    assert len(moves_made(table)) == 2
    game.click("resume")
    game.until(lambda: len(moves_made(table)) == 4)
    game = start(resumed(table.session.link.record()))
    ends_at_the_king(game, game.top)


@pytest.mark.parametrize("taken_over_by", ["the clock", "a bot"])
def test_a_run_that_another_has_begun_is_left_to_them(start, taken_over_by):
    game, table = stuck(start, animation="none")
    my_turn(game)
    events = [WireEvent("timeout", 0)] * (taken_over_by == "the clock")
    table.turn.stood_in = taken_over_by == "a bot"
    table.hear(replace(table.latest, step="drawn", events=events))
    game.wait(2)
    assert moves_made(table) == []


def test_a_bot_draws_its_run_briskly(start):
    hands = ["KH 10C JC KC", "6C 6D AD AC", "7D 8D 8C"]
    game = start(prepared(hands, "9H", "6S 10S JS 9S 10D JD 6H", rules=UNTIL))
    my_turn(game)
    game.click("KH")
    game.until(lambda: len(moves_made(game.top)) == 2, step=0.05)
    began = game.app.input.now
    game.until(lambda: len(moves_made(game.top)) == 8, step=0.05)
    assert moves_made(game.top) == ["KH", *["draw"] * 7]
    assert 0.15 < (game.app.input.now - began) / 6 < 0.4


@pytest.mark.slow
def test_on_a_network_it_goes_on_after_a_cut(party):
    with Relay(party.server.port) as relay:
        owner = party.owner(letters=0)
        game = party.visit(owner, relay.port)
        owner.link.send(Setup(rules={"draw": "until"}))
        table = party.begin(owner)
        owner.play()

        def mid_run():
            """Plays on until a first draw has brought no card that fits."""
            if table.ending:
                game.wait(1, 1)
            if table.turn.legal or (table.ending and "next" in game.ids):
                game.press("enter")
            return table.turn.draws_on and table.turn.offer

        state = party.until(mid_run)
        relay.cut()
        party.until(lambda: table.turn.legal)
        drawn = table.latest.number - state.number
        assert "draw" not in table.turn.legal and drawn > 0
        party.until(lambda: table.latest.number in [one.number for one in owner.all(State)])
        assert owner.last(State).counts[state.seat] == len(state.hand) + drawn
