import json
import os
import sys
import time
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.games import played
from tests.mistakes import blunder, duel, kept_queen, three_hearts, thrown_duel
from tests.stores import archive
from tests.ui.archives import oddly_named, settle
from tests.ui.tables import fresh
from tests.ui.test_review import reviewed, reviewing, thrown_away
from zhopa.bots.coach.review import decisions_in
from zhopa.records.cutting import moment_of
from zhopa.records.record import Part, Start
from zhopa.records.replay import steps
from zhopa.rules.cards import CARDS, MOVE_NAMES, card_set
from zhopa.rules.ruleset import Rules
from zhopa.solo import puzzles
from zhopa.storage.mistakes import keep_mistakes, puzzle_of
from zhopa.storage.write_queue import WriteQueue
from zhopa.ui.base.mistake_search import MistakeSearch
from zhopa.ui.screens.practice import PracticeTable
from zhopa.ui.screens.puzzles.screen import PuzzlesScreen

SAMPLE = Path(__file__).parents[1] / "samples" / "v2" / "puzzles.json"


def keep(record, *blunders, seat=0):
    queue = WriteQueue()
    keep_mistakes(queue, record, seat, blunders, whole=False)
    queue.flush()
    return puzzles.load(queue)[0]


def opened(start, **settings):
    return settle(start(PuzzlesScreen, **{"language": "en", "animation": "none", **settings}))


def answer(game, *moves):
    table = game.top
    for move in moves:
        game.until(lambda: table.turn.legal)
        game.click(move)
    game.until(lambda: table.verdict, step=0.01)
    game.app.writes.flush()
    return game.words()


def go_on(game):
    game.tick(1)
    game.click("next")


def any_blunder(game, cost=10):
    losses = {MOVE_NAMES[move]: cost * bool(index) for index, move in enumerate(game.round.legal)}
    return blunder(list(losses)[-1], losses, *moment_of(game))


def test_the_empty_screen_says_how_puzzles_arise(start):
    assert "The mistakes that the coach finds" in opened(start).words()


@pytest.mark.parametrize(("move", "said"), [("KH", "points"), ("10H", "about as good")])
def test_a_move_within_the_noise_retires_it_for_good(start, move, said):
    keep(*three_hearts())
    assert puzzles.waiting() == 1
    game = opened(start)
    game.press("enter")
    words = answer(game, move)
    assert "Right! In the game you chose to play 6♥" in words and said in words
    go_on(game)
    assert "All puzzles solved" in game.words()
    assert keep(*three_hearts()).puzzles == [] and puzzles.waiting() == 0


def test_a_wrong_answer_is_explained_and_comes_back_later(start, monkeypatch):
    keep(*three_hearts())
    game = opened(start)
    game.click("solve")
    assert "It was better to play K♥" in answer(game, "9C")
    game.tick(1)
    looks = {sprite.card: sprite.look for sprite in game.top.turn.hand.sprites}
    assert len(looks) == 4 and looks[CARDS["KH"]] == "hint"
    game.click("KH")  # too late
    go_on(game)
    assert "1 puzzle comes back within the hour" in game.words() and "solve" not in game.ids
    assert keep(*three_hearts()).waiting == [] and puzzles.waiting() == 0
    for shift in (puzzles.REST_SECONDS, -10 * puzzles.REST_SECONDS):
        monkeypatch.setattr(puzzles, "time", lambda shift=shift: time.time() + shift)
        game.tick()
        assert "solve" in game.ids and puzzles.waiting() == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("moves", "said"),
    [
        (("QD", "order:C"), "Right!"),
        (("QD", "order:S"), "It was better to order clubs"),
        (("draw",), "It was better to play Q♦"),
    ],
)
def test_a_queen_is_judged_with_her_suit_and_no_hidden_card_shows(start, moves, said):
    keep(*kept_queen())
    game = opened(start)
    game.click("solve")
    assert "8♥" in game.words()  # in the log
    assert said in answer(game, *moves)
    shown = {sprite.card for sprite in game.top.board.spread.sprites()} - {None}
    assert shown <= {CARDS[name] for name in ("9H", "8H", "8D", "QD", "9C")}
    assert game.top.board.spread.stock == 28


def test_a_wrong_queen_leaves_the_log_as_she_returns_to_the_hand(start):
    keep(duel("KH QD 9C 6C", "6S JS AS", "9H", "9C"), blunder("9C", {"KH": 0, "9C": 9, "QD": 9}))
    game = opened(start)
    game.click("solve")
    lines = list(game.top.board.log.entries)
    assert "It was better to play K♥" in answer(game, "QD", "order:C")
    assert list(game.top.board.log.entries) == lines


def test_they_come_worst_first_one_after_another(start):
    keep(*three_hearts())
    keep(*kept_queen())
    game = opened(start, language="ru")
    assert "Вас ждут 2 задачи" in game.words()
    game.click("solve")
    answer(game, "draw")
    go_on(game)
    assert "Верно" in answer(game, "KH")
    go_on(game)
    assert "Пока всё" in game.words()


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
    mistake = any_blunder(then)
    keep(record, mistake)
    game = opened(start, language="ru")
    game.click("solve")
    game.wait(3, step=0.5)
    board = game.top.board
    assert card_set(sprite.card for sprite in board.spread.hands[0]) == then.round.hands[0]
    assert {sprite.card for hand in board.spread.hands[1:] for sprite in hand} == {None}
    assert board.state.scores == [standing.score for standing in then.standings]
    assert board.state.round == then.round_number and board.state.debt == then.round.debt
    assert len(board.state.log) == len(then.round.events)
    assert "Лучше было" in answer(game, MOVE_NAMES[mistake.played], *suit_for(mistake.played))


def suit_for(move):
    return ["order:S"] * MOVE_NAMES[move].startswith("Q")


def test_only_the_worst_are_kept_and_each_once():
    record = played(1, seats=2, letters=0, moves=600)
    choices = (one for one in steps(record) if one.round.turn == 0 and len(one.round.legal) > 1)
    found = [any_blunder(game, 5 + index) for index, game in zip(range(35), choices, strict=False)]
    keep(record, *found[:20])
    kept = keep(replace(record, id="a copy"), *found[15:])
    assert [puzzle.points for puzzle in kept.puzzles] == list(range(39, 9, -1))


def test_only_the_players_own_mistakes_are_kept():
    record, mistake = three_hearts()
    for other in (
        replace(record, local_seat=None),
        replace(record, local_seat=1),
        replace(record, local_part=Part(own=9, others=1)),
        replace(record, players=record.players[::-1]),
    ):
        assert keep(other, mistake).puzzles == []
    by_clock = replace(record, rounds=(replace(record.rounds[0], timed_out=(0,)),))
    assert [len(list(decisions_in(one, 0, None))) for one in (record, by_clock)] == [1, 0]


def test_a_review_keeps_its_mistakes_and_offers_another_try(start):
    game = reviewed(start(reviewing(thrown_away(), 0)))
    game.app.writes.flush()
    assert puzzles.waiting() == 1
    game.click("try:0")
    assert isinstance(game.top, PracticeTable) and game.top.latest.legal == ["QS", "draw"]


@pytest.mark.slow
def test_a_game_is_searched_unasked_and_once_and_may_then_be_deleted(start):
    archive().add(replace(thrown_duel(), start=Start((99, 0), (3, 3))))
    game, give_up = start(fresh(), language="en"), time.monotonic() + 300
    search = MistakeSearch(game.app)
    game.app.background.append(search)
    game.tick()
    assert not (search.job or search.games)
    game.app.to_menu()
    while not search.games:
        assert time.monotonic() < give_up
        time.sleep(0.02)
        game.tick()
    game.app.go("puzzles")
    while search.reviewer:
        assert time.monotonic() < give_up
        time.sleep(0.02)
        game.tick()
    game.tick()
    assert ("draw", "QS") in [(one.played, one.better) for one in game.top.waiting]
    game.app.writes.flush()
    game.press("escape")
    assert "puzzles" in game.ids
    game = opened(start)
    assert game.top.search.job is None or game.top.search.job.done.wait(120)
    game.tick()
    assert game.top.search.games == []
    archive().delete(archive().page()[0].key)
    game = opened(start)
    game.click("solve")
    assert "Right!" in answer(game, game.top.puzzle.better)


def test_the_search_gives_way_and_stops_for_a_blitz_game_and_with_the_window(start):
    archive().add(played(1))
    game, give_up = start(fresh()), time.monotonic() + 300
    search = MistakeSearch(game.app)
    game.app.background.append(search)

    def after_the_table():
        game.tick()
        game.app.to_menu()
        while not search.reviewer:
            assert time.monotonic() < give_up
            time.sleep(0.02)
            search.update(0)
        return search.reviewer._child

    child = after_the_table()
    assert sys.platform == "win32" or os.getpriority(os.PRIO_PROCESS, child.pid) == 10
    game.app.open(fresh("blitz")(game.app))
    game.tick()
    child.join(60)
    assert child.exitcode and not search.reviewer
    child = after_the_table()
    game.close()
    child.join(60)
    assert child.exitcode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_opens(home, encoding):
    home.mkdir()
    (home / "puzzles.json").write_text(SAMPLE.read_text("utf-8"), encoding)
    kept, problem = puzzles.load(WriteQueue())
    assert (problem, len(kept.solved), puzzles.waiting()) == (None, 1, 1)
    assert kept.puzzles[0].key == puzzle_of(*three_hearts()).key


@pytest.mark.parametrize(
    "spoil",
    [
        lambda one: one.update(better="AS"),
        lambda one: one["moves"].pop("9C"),
        lambda one: one["position"].update(local_seat=1),
        lambda one: one["position"].update(dealer=7),
        lambda one: one["position"].update(rules={"hand": 99}),
        lambda one: one["position"].update(rounds=[]),
        lambda one: one["position"]["start"].update(letters=[4, 0]),
    ],
)
def test_a_damaged_file_is_set_aside(home, spoil):
    fields = json.loads(SAMPLE.read_bytes())
    spoil(fields["puzzles"][0])
    home.mkdir()
    (home / "puzzles.json").write_text(json.dumps(fields))
    kept, problem = puzzles.load(WriteQueue())
    assert (kept.puzzles, problem.key) == ([], "file-kept-damaged")
    assert len(list(home.glob("*.damaged"))) == 1


def test_the_menu_leaves_a_damaged_file_for_the_screen_to_tell_of(start, home):
    home.mkdir()
    (home / "puzzles.json").write_bytes(b"\xff{")
    assert puzzles.waiting() == 0
    assert "Файл с вашими задачами повреждён" in opened(start).words()


def test_a_newer_file_is_left_alone(home):
    home.mkdir()
    newer = json.dumps({**json.loads(SAMPLE.read_bytes()), "version": 2})
    (home / "puzzles.json").write_text(newer)
    queue = WriteQueue()
    record, mistake = kept_queen()
    keep_mistakes(queue, record, 0, [mistake], whole=False)
    queue.close()
    assert (home / "puzzles.json").read_text() == newer and puzzles.waiting() == 0
