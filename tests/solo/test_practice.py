import json
from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.duels import cut, ladder_duel
from tests.games import played
from tests.mistakes import duel, thrown_duel
from tests.solo.players import move, new_profile, press, show, swapped
from zhopa.records.cutting import Moment, end_of, moment_of, up_to
from zhopa.records.record import Player
from zhopa.records.replay import replay, steps
from zhopa.rules.cards import MOVE_NAMES
from zhopa.rules.ruleset import Rules
from zhopa.solo.daily.par import unplayed
from zhopa.solo.practice.game import load_practice, practice_from, save_practice
from zhopa.solo.practice.session import PracticeSession
from zhopa.solo.session import Exit
from zhopa.solo.store import MemoryStore
from zhopa.solo.timeline import Timeline
from zhopa.wording.practice import compare

HOUSE = Rules(hand=5, lead="chosen", draw="until")
SAMPLE = Path(__file__).parents[1] / "samples" / "v2" / "practice.json"


def run(practice, pick, rounds=1):
    """`pick` gets the game, and returns the player's move."""
    session = PracticeSession(new_profile(), practice)
    game = session.link.game
    while len(game.results) < practice.start.round + rounds and not game.finished:
        if (state := show(session)) and state.legal:
            move(session, pick(game))
        elif state and state.turn is None and len(game.results) < practice.start.round + rounds:
            session.act("ready")
    return session.link


def loaded(data):
    store = MemoryStore()
    store.files.write("practice.json", data)
    return *load_practice(store), store.files.names()


def test_it_is_stored_while_half_played_and_a_move_is_taken_back():
    profile = new_profile()
    session = PracticeSession(profile, practice_from(thrown_duel(), 0, Moment(0, 2)))
    show(session)
    assert [one.id for one in session.tools() if one.action] == ["to-replay"]
    move(session, "8C")
    show(session)
    assert Exit() in press(session, session.tools(), "to-replay")
    practice, _ = load_practice(profile.store)
    assert practice.rounds[0].moves == "8H 8D 8C"

    session = PracticeSession(profile, practice)
    session = swapped(press(session, session.tools(), "take-back"))
    for name in ("8C", "QS"):
        show(session)
        move(session, name)
    show(session)
    assert session.comparison.title.key == "practice-better"
    assert press(session, session.round_choices(), "replay") == [Exit()]
    assert load_practice(profile.store) == (None, None)


def last_legal(game):
    return MOVE_NAMES[game.round.legal[-1]]


def test_a_game_that_stopped_between_rounds_gets_a_new_deal():
    record = thrown_duel()
    timeline = Timeline(record)
    link = run(timeline.practice(len(timeline) - 1, 0), last_legal)
    assert link.practice.start == Moment(1, 0)
    assert compare(link.game, replay(record), 0).title.key == "practice-undealt"


def test_taking_back_skips_forced_moves_all_the_way_to_the_start():
    record = played(2, seats=2, level="easy")
    began = practice_from(record, 0, Moment(1, 2))
    practice = run(began, last_legal, rounds=2).practice
    choices = [
        moment_of(game)
        for game in steps(practice.record)
        if game.round.turn == 0 and len(game.round.legal) > 1 and moment_of(game) >= began.start
    ]
    stops = []
    while earlier := practice.taken_back():
        practice = earlier
        stops.append(end_of(practice.record))
    assert len(choices) > 2 and stops[: len(choices)] == choices[::-1]
    assert stops[len(choices) :] in ([], [began.start])


def test_the_same_moves_meet_the_same_replies_even_from_random_bots():
    record = played(5, seats=6, level="random")
    whole = run(practice_from(record, 0, Moment(0, 0)), last_legal, rounds=3).practice
    assert whole.rounds != record.rounds[:3] and any(one.shuffles for one in whole.rounds)
    assert [one.deck for one in whole.rounds] == [one.deck for one in record.rounds[:3]]
    earlier = whole
    for _ in range(12):
        earlier = earlier.taken_back() or earlier
    assert run(earlier, last_legal, rounds=3).practice == whole


def test_the_real_moves_meet_the_real_replies_and_shuffles():
    record = played(5, "team", level="random", rules=HOUSE)
    record = replace(record, players=tuple(Player(one.name) for one in record.players))
    assert any(one.shuffles for one in record.rounds[:3])

    def as_then(game):
        at = moment_of(game)
        return record.rounds[at.round].moves.split()[at.move]

    link = run(practice_from(record, 1, Moment(0, 0)), as_then, rounds=3)
    assert link.practice.rounds == record.rounds[:3]
    told = compare(link.game, replay(record), 1)
    assert (told.title.key, told.figures.key) == ("practice-same", "practice-team-figures")


def test_a_worse_round_and_an_unfinished_one_are_told():
    won = duel("8H 8D 8C QS", "7C 6S 7S", "9H", "8H 8D 8C QS")
    thrown = replay(thrown_duel())
    assert compare(thrown, replay(won), 0).title.key == "practice-worse"
    assert compare(thrown, replay(up_to(won, Moment(0, 2))), 0).title.key == "practice-unfinished"


def test_the_sample_opens():
    practice, problem, _ = loaded(SAMPLE.read_bytes())
    assert (problem, practice.start) == (None, Moment(0, 1))
    assert practice.rounds[0].moves == "8H 8D 8C"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda one: one.update(seat=2),
        lambda one: one.update(round=-1),
        lambda one: one.update(round=3),
        lambda one: one.update(move=9),
        lambda one: one.update(rounds=[]),
        lambda one: one["rounds"][0].update(moves="8H AS"),
        lambda one: one["real"].update(dealer=5),
    ],
)
def test_a_damaged_file_is_set_aside(spoil):
    fields = json.loads(SAMPLE.read_bytes())
    spoil(fields["practice"])
    practice, problem, names = loaded(json.dumps(fields).encode())
    assert (practice, problem.key, names) == (None, "file-kept-damaged", ["practice.json.damaged"])


def test_a_rung_of_the_ladder_repeats_its_real_moves_and_then_its_own_replies():
    record = ladder_duel(1, True)
    practice, real = practice_from(record, 0, Moment(0, 0)), record.rounds[0].moves.split()
    assert (
        run(practice, lambda game: real[len(game.round.moves)]).record().rounds
        == (record.rounds[:1])
    )
    once, again = (run(practice, last_legal, rounds=2).record().rounds for _ in range(2))
    assert once == again and once[0] != record.rounds[0]


def test_practice_of_a_deal_of_the_day_has_no_limit_in_sight():
    record = unplayed(date(2026, 3, 1)).par_record("")
    link = PracticeSession(new_profile(), practice_from(record, 0, Moment(4, 0))).link
    assert any(one.score for one in link.game.standings)
    assert [one.score for one in link.view().standings] == [0, 0]


def test_a_game_that_its_owner_ended_is_played_on_like_any_other():
    real = replace(cut(played(2, seats=2, letters=0), 2), stopped=True)
    for start in (Moment(0, 2), Moment(1, 0), Moment(2, 0)):
        link = run(practice_from(real, 0, start), last_legal, rounds=2)
        assert (len(link.game.results), link.game.finished) == (start.round + 2, False)
        save_practice(store := MemoryStore(), link.practice)
        assert load_practice(store) == (link.practice, None)
