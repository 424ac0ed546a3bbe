import time

import pytest
from msgspec.structs import replace

from tests import mistakes
from tests.games import played
from tests.mistakes import (
    kept_queen,
    thrown_duel,
    thrown_queen,
    two_eights,
)
from tests.stores import archive
from tests.ui.archives import oddly_named, settle
from tests.ui.tables import fresh
from tests.ui.test_review import reviewed, reviewing, thrown_away
from zhopa.bots.coach.decisions import decisions_in
from zhopa.records.cutting import moment_of
from zhopa.records.record import Start
from zhopa.records.replay import steps
from zhopa.rules.cards import CARDS, MOVE_NAMES, card_set
from zhopa.rules.ruleset import Rules
from zhopa.solo.practice.session import PracticeSession
from zhopa.solo.puzzles import collection
from zhopa.solo.puzzles.collection import PUZZLES
from zhopa.solo.review import puzzle_of
from zhopa.storage.store import DiskStore
from zhopa.ui.base.mistake_search import IdleSearch
from zhopa.ui.screens.puzzles import PuzzlesScreen


def keep(*puzzles):
    store = DiskStore()
    mistakes.keep(store, *puzzles)
    store.writer.close()
    return store.load(PUZZLES)[0]


def waiting():
    return len(DiskStore().peek(PUZZLES).waiting)


def opened(start, **settings):
    return settle(start(PuzzlesScreen, **{"language": "en", "animation": "none", **settings}))


def answer(game, *moves):
    table = game.top
    for move in moves:
        game.until(lambda: table.turn.legal)
        game.click(move)
    game.until(lambda: table.session.judgement, step=0.01)
    game.app.writes.flush()
    return game.words()


def go_on(game):
    game.wait(1, step=0.25)
    game.click("next")


def test_the_empty_screen_says_how_puzzles_arise(start):
    assert "in which the coach finds mistakes" in opened(start).words()


def test_a_right_answer_retires_it_for_good(start):
    keep(thrown_queen())
    assert waiting() == 1
    game = opened(start)
    game.press("enter")
    words = answer(game, "6H")
    assert "Right! In the game you chose to play  Q♠" in words and "You keep Q♠" in words
    go_on(game)
    assert "All puzzles solved" in game.words()
    assert keep(thrown_queen()).puzzles == [] and waiting() == 0


def test_a_wrong_answer_is_explained_and_comes_back_on_another_day(start, monkeypatch):
    keep(two_eights())
    game = opened(start)
    game.click("solve")
    assert "went wrong" not in game.words()
    lines = list(game.top.board.log.entries)
    assert "It was better to play  8" in answer(game, "QS", "order:C")
    game.tick(1)
    looks = sorted(sprite.look == "hint" for sprite in game.top.turn.hand.sprites)
    assert looks == [False, False, True] and list(game.top.board.log.entries) == lines
    game.click("8C")  # too late
    go_on(game)
    assert "There will be more tomorrow" in game.words() and "solve" not in game.ids
    monkeypatch.setattr(collection, "time", lambda: time.time() + 2 * 86400)
    game.tick()
    assert "solve" in game.ids and waiting() == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("moves", "said"),
    [
        (("QD", "order:C"), "Right!"),
        (("QD", "order:S"), "It was better to order clubs"),
    ],
)
def test_a_queen_is_judged_with_her_suit_and_no_hidden_card_shows(start, moves, said):
    keep(kept_queen())
    game = opened(start)
    game.click("solve")
    assert "8♥" in game.words()  # in the log
    assert said in answer(game, *moves)
    shown = {sprite.card for sprite in game.top.board.spread.sprites()} - {None}
    assert shown <= {CARDS[name] for name in ("9H", "8H", "8D", "QD", "9C")}
    assert game.top.board.spread.stock == 28


@pytest.mark.parametrize(
    ("make", "wanted"),
    [
        (lambda: oddly_named(played(3)), lambda game: len(game.playing) < 4),
        (lambda: played(2, "team"), lambda game: game.round.step == "order"),
        (lambda: played(1, "blitz", letters=0, turn_seconds=2), lambda game: game.round.debt),
        (lambda: played(0, seats=6, rules=Rules(lead="chosen")), lambda game: not game.round.pile),
    ],
    ids=["a seat is out", "order", "debt in a blitz", "lead"],
)
def test_it_shows_the_position_as_the_player_saw_it(start, make, wanted):
    record = make()
    choices = (one for one in steps(record) if one.round.turn == 0 and len(one.round.legal) > 1)
    then = next(filter(wanted, choices))
    decision = next(one for one in decisions_in(record, 0) if one.at == moment_of(then))
    keep(puzzle_of(record, decision))
    game = opened(start, language="ru")
    game.click("solve")
    game.wait(3, step=0.5)
    board = game.top.board
    assert card_set(sprite.card for sprite in board.spread.hands[0]) == then.round.hands[0]
    assert {sprite.card for hand in board.spread.hands[1:] for sprite in hand} == {None}
    assert board.state.scores == [standing.score for standing in then.standings]
    assert board.state.round == then.round_number and board.state.debt == then.round.debt
    assert len(board.state.log) == len(then.round.events)
    answer(game, MOVE_NAMES[decision.best], *suit_for(decision.best))
    assert "next" in game.ids


def test_they_come_one_after_another(start):
    first, second = keep(two_eights(), thrown_queen()).waiting
    game = opened(start, language="ru")
    assert "Вас ждут 2 задачи" in game.words()
    game.click("solve")
    answer(game, first.played, "order:C")
    go_on(game)
    assert "Верно" in answer(game, second.better)
    go_on(game)
    assert "На сегодня всё" in game.words()


def suit_for(move):
    return ["order:S"] * MOVE_NAMES[move].startswith("Q")


def test_a_review_keeps_its_mistakes_and_offers_another_try(start):
    game = reviewed(start(reviewing(thrown_away(), 0)))
    game.app.writes.flush()
    assert "draw" in [one.played for one in DiskStore().peek(PUZZLES).waiting]
    game.click(f"try:{len(game.top.review.findings) - 1}")
    assert isinstance(game.top.session, PracticeSession) and game.top.latest.legal == ["QS", "draw"]


def test_the_menu_leaves_a_damaged_file_for_the_screen_to_tell_of(start, home):
    home.mkdir()
    (home / "puzzles.json").write_bytes(b"\xff{")
    assert waiting() == 0
    assert "Файл с вашими задачами повреждён" in opened(start).words()


@pytest.mark.slow
def test_the_search_starts_after_a_table_and_stops_for_the_next(start):
    archive().add(replace(thrown_duel(), start=Start((99, 0), (3, 3))))
    game = start(fresh(), language="en")
    idle = IdleSearch(game.app)
    game.app.background.append(idle)
    game.tick()
    assert idle.search is None
    game.app.to_menu()
    game.app.writes.flush()
    game.tick()
    assert idle.search
    game.app.open(fresh("blitz")(game.app))
    game.tick()
    assert idle.search is None
    game.app.to_menu()
    game.app.go("puzzles")
    game.until(lambda: game.top.waiting, seconds=10_000)
    game.press("escape")
    assert "puzzles" in game.ids
