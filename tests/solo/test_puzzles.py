import json
import time
from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.games import played
from tests.mistakes import (
    duel,
    keep,
    kept_queen,
    last_puzzle,
    refused_win,
    thrown_duel,
    thrown_queen,
    two_eights,
)
from tests.solo.players import new_profile, play_out, press, swapped
from tests.words import en
from zhopa.bots.coach import review as coach
from zhopa.bots.coach.decisions import decisions_in
from zhopa.bots.coach.hint import hint
from zhopa.protocol.requests import MakeMove
from zhopa.records.record import Part, Start
from zhopa.records.replay import replay
from zhopa.rules.cards import MOVE_NAMES
from zhopa.rules.view import view_of
from zhopa.solo import review
from zhopa.solo.daily.par import unplayed
from zhopa.solo.daily.session import DaySession
from zhopa.solo.history.archive import Archive
from zhopa.solo.puzzles import collection
from zhopa.solo.puzzles.collection import PUZZLES
from zhopa.solo.puzzles.session import PuzzleSession
from zhopa.solo.review import MistakeSearch, Reviewing, puzzle_of
from zhopa.solo.session import Correct, Exit
from zhopa.solo.store import MemoryStore

SAMPLE = Path(__file__).parents[1] / "samples" / "v2" / "puzzles.json"


def holding(data):
    store = MemoryStore()
    store.files.write("puzzles.json", data)
    return store


def answered(session, *moves):
    for move in moves:
        session.send(MakeMove(session.poll(0)[-1].number, move))
    return session.judgement


def reviewed(store, record, seat=0):
    work = Reviewing(store, record, seat)
    while not work.review:
        work.work(1)
    return work.review


def test_a_wrong_answer_is_taken_back_and_the_next_puzzle_follows():
    profile, first = new_profile(), refused_win()
    keep(profile.store, first, thrown_queen())
    session = PuzzleSession(profile, first)
    judgement = answered(session, "draw")
    assert (judgement.right, session.wanted, session.accepts("QS")) == (False, "QS", False)
    [back] = [cue.state for cue in session.take_cues() if isinstance(cue, Correct)]
    assert (sorted(back.hand), back.hands) == (["QS"], None)

    session = swapped(press(session, [judgement.onward], "next"))
    judgement = answered(session, "6H")
    [after] = [cue.state for cue in session.take_cues() if isinstance(cue, Correct)]
    assert (after.top, after.hand, after.counts, after.legal) == ("6H", ["QS"], [1, 3], [])
    assert judgement.right and judgement.onward.label.key == "puzzles-done"
    assert press(session, [judgement.onward], "next") == [Exit()]
    puzzles = profile.store.peek(PUZZLES)
    assert ([one.key for one in puzzles.puzzles], len(puzzles.solved)) == ([first.key], 1)


@pytest.mark.parametrize("move", ["8C", "8D"])
def test_any_move_that_is_as_good_as_the_best_is_right(move):
    assert answered(PuzzleSession(new_profile(), two_eights()), move).right


def test_the_judge_has_the_last_word_on_a_stored_puzzle():
    stale = replace(thrown_queen(), played="6H", better="QS")
    judgement = answered(PuzzleSession(new_profile(), stale), "6H")
    assert en(judgement.title) == "Right! That is what you did in the game"


@pytest.mark.slow
def test_a_game_gives_two_mistakes_and_its_best_move_and_nothing_tells_them_apart():
    for seed in range(20):
        profile = new_profile()
        found = reviewed(profile.store, played(seed, seats=2, level="easy"))
        if found.praise and len(found.mistakes) > 2:
            break
    puzzles = profile.store.peek(PUZZLES).puzzles
    assert sorted(one.played == one.better for one in puzzles) == [False, False, True]
    assert len({PuzzleSession(profile, one).sidebar() for one in puzzles}) == 1


def many_puzzles(count):
    record = played(1, seats=2, letters=0, moves=600, level="random")
    return [puzzle_of(record, one) for one in list(decisions_in(record, 0))[:count]]


def test_three_are_offered_a_day_and_a_missed_one_waits_for_another(monkeypatch):
    puzzles, now = keep(MemoryStore(), *many_puzzles(6)), time.time()
    monkeypatch.setattr(collection, "time", lambda: now)
    missed = puzzles.waiting[0]
    for number in range(3):
        assert len(puzzles.waiting) == 3 - number
        puzzles.answer(puzzles.waiting[0].key, bool(number), now + number / 1000)
    assert (puzzles.waiting, en(puzzles.news.text)) == ([], "There will be more tomorrow.")
    for days in (2, -10):
        monkeypatch.setattr(collection, "time", lambda days=days: now + days * 86400)
        assert len(puzzles.waiting) == 3 and puzzles.waiting[0].key == missed.key


def test_only_the_costliest_are_kept_and_each_once():
    store, found = MemoryStore(), many_puzzles(35)
    keep(store, *found[:20])
    points = [puzzle.points for puzzle in keep(store, *found[15:]).puzzles]
    assert len(found) == 35
    assert points == sorted((puzzle.points for puzzle in found), reverse=True)[:30]


def test_only_the_players_own_mistakes_are_kept():
    def puzzles_from(record):
        reviewed(store := MemoryStore(), record)
        return store.peek(PUZZLES).puzzles

    record = duel("8H 8D 8C QS", "6C 6S 6D", "9H", "8H 8D 8C draw")
    assert puzzles_from(record)
    for other in (
        replace(record, local_seat=None),
        replace(record, local_seat=1),
        replace(record, local_part=Part(own=9, others=1)),
        replace(record, players=record.players[::-1]),
        replace(record, rounds=(replace(record.rounds[0], timed_out=(3,)),)),
    ):
        assert puzzles_from(other) == []


def test_a_review_is_kept_and_told_again_with_no_work(monkeypatch):
    store, record = MemoryStore(), thrown_duel()
    first = reviewed(store, record)
    with monkeypatch.context() as patch:
        patch.delattr(coach.judge, "values")
        patch.delattr(coach, "Lines")
        again = Reviewing(store, record, 0)
        again.work(0)
    assert again.review == first and first.mistakes

    [name] = store.files.names("reviews")
    stored = json.loads(store.files.read(name))
    for check in stored["checks"].values():
        check["points"] = 0
    for spoilt in (b"{", json.dumps(stored | {"method": 0}).encode()):
        store.files.write(name, spoilt)
        assert reviewed(store, record) == first


def test_only_the_last_reviews_are_kept(monkeypatch):
    monkeypatch.setattr(review, "MOST_KEPT", 2)
    store = MemoryStore()
    for moves in ("8H", "8H 8D", "8H 8D 8C"):
        reviewed(store, duel("8H 8D 8C QS", "6C 6S 6D", "9H", moves))
    assert len(store.files.names("reviews")) == 2


@pytest.mark.slow
def test_a_day_gives_puzzles_which_know_no_limit():
    profile = new_profile()
    play_out(DaySession(profile, unplayed(date(2026, 3, 1))), lambda view: view.legal[-1])
    assert len(searched(profile.store)) == 1
    puzzles, problem = profile.store.load(PUZZLES)
    assert puzzles.puzzles and problem is None
    for puzzle in puzzles.puzzles:
        view = view_of(replay(puzzle.position), 0)
        assert [one.score for one in view.standings] == [0, 0]
        assert MOVE_NAMES[hint(view).move] == puzzle.better


def searched(store):
    search = MistakeSearch(store)
    while not search.finished:
        search.work(1)
    return search.games


@pytest.mark.slow
def test_a_game_is_searched_once_and_may_then_be_deleted():
    profile = new_profile()
    archive = Archive(profile.store)
    archive.add(replace(thrown_duel(), start=Start((99, 0), (3, 3))))
    assert [len(searched(profile.store)) for _ in range(2)] == [1, 0]
    archive.delete(archive.page()[0].key)
    puzzle = next(one for one in profile.store.peek(PUZZLES).waiting if one.played == "draw")
    assert answered(PuzzleSession(profile, puzzle), "QS").right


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
def test_a_damaged_file_is_set_aside(spoil):
    fields = json.loads(SAMPLE.read_bytes())
    spoil(fields["puzzles"][0])
    store = holding(json.dumps(fields).encode())
    puzzles, problem = store.load(PUZZLES)
    assert (puzzles.puzzles, problem.key) == ([], "file-kept-damaged")
    assert store.files.names() == ["puzzles.json.damaged"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_opens(encoding):
    puzzles, problem = holding(SAMPLE.read_text("utf-8").encode(encoding)).load(PUZZLES)
    assert (problem, len(puzzles.solved), len(puzzles.waiting)) == (None, 1, 1)
    assert puzzles.puzzles[0].key == last_puzzle(duel("6H 10H KH 9C", "6S JS AD", "9H", "6H")).key


def test_a_newer_file_is_left_alone():
    newer = json.dumps({**json.loads(SAMPLE.read_bytes()), "version": 99}).encode()
    store = holding(newer)
    assert keep(store, kept_queen()).puzzles == []
    assert store.files.read("puzzles.json") == newer
