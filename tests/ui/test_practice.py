import shutil
from datetime import date

import pytest
from msgspec.structs import replace

from tests.games import played
from tests.mistakes import duel, thrown_duel
from tests.ui.archives import LOOKS, oddly_named, settle
from tests.ui.tables import moves_made
from zhopa.records.cutting import Moment, moment_of, up_to
from zhopa.records.replay import replay, steps
from zhopa.rules.cards import MOVE_NAMES, card_set
from zhopa.rules.ruleset import Rules
from zhopa.solo.daily.par import unplayed
from zhopa.solo.practice.game import load_practice
from zhopa.solo.practice.session import PracticeSession
from zhopa.ui.screens.replay import ReplayScreen

HOUSE = Rules(hand=5, lead="chosen", draw="until")


def practising(start, record, *at, **settings):
    settings = {"language": "en", "animation": "none", "auto_move": False, **settings}
    game = start(lambda app: ReplayScreen(app, record, *at), **settings)
    game.press("p")
    game.tick()
    return game


def play(game, *moves):
    table = game.top
    for move in moves:
        game.until(lambda: table.turn.legal, step=0.25)
        game.click(move)
    game.until(lambda: table.turn.legal or table.ending, step=0.25)
    game.wait(0.75 * bool(table.ending), step=0.25)


def first(record, wanted):
    return next(moment_of(game) for game in steps(record) if wanted(game.round))


@pytest.mark.parametrize(
    ("make", "wanted"),
    [
        (lambda: played(1, seats=2), lambda now: True),
        (lambda: played(2, seats=3, moves=90), lambda now: now.debt),
        (lambda: played(3, "team"), lambda now: now.step == "order"),
        (lambda: played(4, "blitz", turn_seconds=2), lambda now: now.step == "drawn"),
        (lambda: played(5, seats=5, rules=HOUSE), lambda now: now.top is None),
        (lambda: played(6, seats=6, rules=HOUSE), lambda now: now.drawn and now.until),
        (
            lambda: replace(
                oddly_named(played(7, seats=4, level="random", rules=HOUSE)), local_seat=None
            ),
            lambda now: now.shuffles,
        ),
    ],
    ids=["first move", "debt", "order", "blitz", "lead", "run of draws", "without you"],
)
def test_any_replay_is_played_on_with_the_cards_as_they_lay(start, make, wanted):
    record = make()
    at = first(record, lambda now: now.turn is not None and wanted(now))
    then = replay(up_to(record, at)).round
    game = start(lambda app: ReplayScreen(app, record, *at), animation="none", auto_move=False)
    for _ in range(then.turn):
        game.click("seat")
    game.click("practise")
    table, now = game.top, game.top.session.link.game.round
    assert (now.hands, now.stock, now.pile) == (then.hands, then.stock, then.pile)
    assert table.latest.seat == then.turn and table.latest.clock is None
    assert table.latest.legal == [MOVE_NAMES[move] for move in then.legal]
    seen = [sprite.card for hand in table.board.spread.hands for sprite in hand]
    assert card_set(card for card in seen if card is not None) == then.hands[then.turn]
    levels = [player.bot or "normal" for player in record.players]
    levels[then.turn] = None
    assert [player.bot for player in table.board.room.players] == levels
    assert "Тренировка" in game.words()
    move = table.latest.legal[0]
    game.click("stock" if move == "draw" else move)
    game.until(lambda: moves_made(table)[at.move :][:1] == [move])


def test_a_blitz_has_no_clock(start):
    record = replace(duel("6H 10H KH 9C", "6S JS AD", "9H", "6H"), mode="blitz", turn_seconds=2)
    game = practising(start, record)
    game.wait(8, step=0.25)
    assert moves_made(game.top) == []


def test_after_a_round_comes_the_next_and_after_the_game_the_last_choice(start):
    record = played(1, seats=2)
    game = practising(start, record, 0, len(record.rounds[0].moves.split()))
    assert game.top.session.link.practice.start == Moment(1, 0)
    game.press("escape", "end", "p")
    now = game.top.session.link.game.round
    assert game.top.session.link.practice.start.round == len(record.rounds) - 1
    assert now.turn == 0 and len(now.legal) > 1


def test_a_seat_that_is_out_is_offered_the_others(start):
    record = played(3)
    *_, last = (one.playing for one in steps(record) if one.round.turn is not None)
    out = next(seat for seat in range(4) if seat not in last)
    game = practising(start, record, len(record.rounds) - 1, 0, "", out)
    assert game.ids == [f"seat:{seat}" for seat in last] and "is out by now" in game.words()
    game.click(f"seat:{last[-1]}")
    assert game.top.latest.seat == last[-1]


def test_the_result_is_compared_and_a_move_is_taken_back_from_it(start):
    real = thrown_duel()
    own, rival = (count.added for count in replay(real).results[0].counts)
    game = practising(start, real, 0, 3)
    table = game.top
    assert "take-back" not in game.ids
    play(game, "QS")
    words = game.words()
    assert "Better than in the game" in words
    assert f"Your penalty: −40, against {own} then" in words
    assert f"The other side’s: 18, against {rival} then".replace("-", "−") in words
    for language, size in LOOKS[::2]:
        game.app.change(language=language)
        game.resize(size)
    game.press("ctrl+z")
    assert (table.ending, table.turn.legal) == (None, ["QS", "draw"])
    game.press("ctrl+z")  # the starting point is as far as it goes
    assert moves_made(table) == ["8H", "8D", "8C"]

    play(game, "QS")
    game.click("again")
    play(game, "QS")
    game.click("next")
    game.until(lambda: table.latest.round == 2)
    game.click("take-back")
    assert table.latest.round == 1
    play(game, "QS")
    game.click("replay")
    assert isinstance(game.top, ReplayScreen) and game.top.at == 3
    assert load_practice(game.app.store) == (None, None)


def test_a_game_won_in_practice_is_counted_nowhere(start, home):
    record = duel("8H 8D 8C QS", "7C 6S 7S", "9H", "8H 8D 8C draw")
    record = replace(record, start=replace(record.start, scores=(0, 99)))
    game = practising(start, record, 0, 3)
    play(game, "QS")
    game.click("next")
    game.wait(1, step=0.25)
    assert game.top.ending.over and {"replay", "next"} <= set(game.ids)
    game.press("escape")
    game.app.writes.flush()
    written = {path.stem for path in home.rglob("*") if path.is_file()}
    assert written - {"settings"} == {"practice"}


def test_it_survives_a_kill_and_waits_with_the_puzzles(start, home, tmp_path, monkeypatch):
    game = practising(start, thrown_duel())
    play(game, "8H", "8D")
    game.app.writes.flush()
    shutil.copytree(home, tmp_path / "killed")  # as it lay while the table was open
    monkeypatch.setenv("ZHOPA_HOME", str(tmp_path / "killed"))
    game = start(auto_move=False)
    game.app.go("puzzles")
    settle(game).click("practice")
    assert isinstance(game.top.session, PracticeSession) and moves_made(game.top) == ["8H", "8D"]
    game.press("ctrl+z")
    assert moves_made(game.top) == ["8H"]
    game.press("escape")
    assert isinstance(game.top, ReplayScreen) and "under “Puzzles”" in game.words()


def test_a_deal_of_the_day_is_open_only_once_it_is_finished(start):
    par = unplayed(date(2026, 1, 1))
    finished = par.played_to(par.par_rounds).record("")
    game = practising(start, up_to(finished, Moment(1, 2)))
    assert isinstance(game.top, ReplayScreen) and "Finish this deal" in game.words()
    game = practising(start, finished, 4)
    table = game.top
    game.app.writes.flush()
    assert load_practice(game.app.store)[0].real.day == finished.day
    while not table.ending:
        play(game, *table.turn.legal[:1])
    assert table.board.room.rounds and table.session.comparison.figures
    game.click("next")
    assert table.ending is None  # another try, since there are no places
