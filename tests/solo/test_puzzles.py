import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.games import played
from tests.mistakes import any_blunder, kept_queen, three_hearts, thrown_duel
from tests.solo.players import new_profile, press, swapped
from zhopa.bots.coach.review import decisions_in
from zhopa.protocol.requests import MakeMove
from zhopa.records.record import Part, Start
from zhopa.records.replay import steps
from zhopa.solo.history.archive import Archive
from zhopa.solo.puzzles.collection import PUZZLES
from zhopa.solo.puzzles.session import PuzzleSession
from zhopa.solo.review import MistakeSearch, keep_mistakes, puzzle_of
from zhopa.solo.session import Correct, Exit
from zhopa.solo.store import MemoryStore

SAMPLE = Path(__file__).parents[1] / "samples" / "v2" / "puzzles.json"


def keep(record, *blunders, store=None):
    store = store or MemoryStore()
    keep_mistakes(store, record, 0, blunders, whole=False)
    return store.load(PUZZLES)[0]


def holding(data):
    store = MemoryStore()
    store.files.write("puzzles.json", data)
    return store


def answered(session, *moves):
    for move in moves:
        session.send(MakeMove(session.poll(0)[-1].number, move))
    return session.judgement


def test_a_wrong_answer_is_taken_back_and_the_next_puzzle_follows():
    profile = new_profile()
    keep(*three_hearts(), store=profile.store)
    first, _ = keep(*kept_queen(), store=profile.store).waiting
    session = PuzzleSession(profile, first)
    judgement = answered(session, "draw")
    assert (judgement.right, session.wanted, session.accepts("QD")) == (False, "QD", False)
    [back] = [cue.state for cue in session.take_cues() if isinstance(cue, Correct)]
    assert (sorted(back.hand), back.hands) == (["9C", "QD"], None)

    session = swapped(press(session, [judgement.onward], "next"))
    judgement = answered(session, "KH")
    assert judgement.right and judgement.onward.label.key == "puzzles-done"
    assert press(session, [judgement.onward], "next") == [Exit()]
    puzzles = profile.store.peek(PUZZLES)
    assert ([one.key for one in puzzles.puzzles], len(puzzles.solved)) == ([first.key], 1)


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
    puzzle = profile.store.peek(PUZZLES).waiting[0]
    assert (puzzle.played, puzzle.better) == ("draw", "QS")
    assert answered(PuzzleSession(profile, puzzle), "QS").right


def test_only_the_worst_are_kept_and_each_once():
    record = played(1, seats=2, letters=0, moves=600)
    choices = (one for one in steps(record) if one.round.turn == 0 and len(one.round.legal) > 1)
    found = [any_blunder(game, 5 + index) for index, game in zip(range(35), choices, strict=False)]
    store = MemoryStore()
    keep(record, *found[:20], store=store)
    kept = keep(replace(record, id="a copy"), *found[15:], store=store)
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
    assert puzzles.puzzles[0].key == puzzle_of(*three_hearts()).key


def test_a_newer_file_is_left_alone():
    newer = json.dumps({**json.loads(SAMPLE.read_bytes()), "version": 99}).encode()
    store = holding(newer)
    assert keep(*kept_queen(), store=store).puzzles == []
    assert store.files.read("puzzles.json") == newer
