"""The quick game and the ladder, with no window."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.duels import cut, ladder_duel
from tests.games import played_out
from tests.solo.players import move, new_profile, press, show, swapped
from zhopa.records.replay import replay
from zhopa.solo.game import open_duel, open_game, quick_game, usual_game
from zhopa.solo.ladder import ladder_progress, note_win
from zhopa.solo.session import Exit
from zhopa.text.phrase import Phrase

NEWCOMER = {"rivals_chosen": False, "has_won": False}


def finished(profile, record):
    """Goes on from before its last move."""
    session = open_game(profile, cut(record, len(record.rounds), -1), seed=1)
    if show(session).legal:
        move(session, record.rounds[-1].moves.split()[-1])
    assert show(session).finished
    return session


def first_game(profile, won):
    heading = replace(usual_game(profile, quick=True), dealer=0)
    games = (played_out(heading, Random(seed)) for seed in range(99))
    return finished(profile, next(one for one in games if (replay(one).winners == [0]) == won))


def test_a_newcomers_quick_game_is_a_duel_with_a_head_start_that_is_explained():
    session = quick_game(new_profile(**NEWCOMER))
    assert show(session).scores == [0, 33]
    assert [one.bot for one in session.room.players] == [None, "easy"]
    [toast] = session.take_cues()
    assert toast.text == Phrase("table-head-start", limit=101, points=33)


def test_another_players_has_their_usual_rivals_and_one_letter():
    session = quick_game(new_profile(seats=3, levels=("hard", "easy", "easy", "easy", "easy")))
    state = show(session)
    assert (state.scores, state.letters, session.take_cues()) == ([0] * 3, [3] * 3, [])
    assert [one.bot for one in session.room.players] == [None, "hard", "easy"]


def test_a_loser_is_offered_a_rematch_with_the_same_head_start():
    session = first_game(new_profile(**NEWCOMER), won=False)
    choices = session.game_choices()
    assert [one.id for one in choices] == ["menu", "report", "next"]
    assert choices[-1].label == Phrase("results-rematch")
    assert show(swapped(press(session, choices, "next"))).scores == [0, 33]


def test_the_first_win_ends_the_head_start_and_points_to_the_ladder():
    profile = new_profile(**NEWCOMER)
    session = first_game(profile, won=True)
    choices = session.game_choices()
    assert choices[-1].label == Phrase("results-again")
    assert press(session, choices, "ladder") == [Exit("ladder")]
    assert press(session, choices, "next") == []
    assert show(session).scores == show(quick_game(profile)).scores == [0, 0]


@pytest.mark.parametrize(("won", "beaten", "then"), [(True, 6, 7), (False, 5, 6)])
def test_a_duel_leads_to_the_next_rung_or_to_another_try(won, beaten, then):
    profile = new_profile()
    note_win(profile.store, 5)
    session = finished(profile, ladder_duel(6, won))
    assert ladder_progress(profile.store).beaten == beaten
    assert swapped(press(session, session.game_choices(), "next")).rung == then


def test_the_last_rung_leads_back_to_the_ladder():
    session = finished(new_profile(), ladder_duel(12, True))
    assert press(session, session.game_choices(), "next") == [Exit("ladder")]


def test_a_duel_that_was_left_goes_on_until_it_is_abandoned():
    profile = new_profile()

    def leave(how):
        session = open_duel(profile, 1)
        show(session)
        session.act("leave")
        [question] = session.take_cues()
        press(session, question.answers, how)
        session.close()
        return session.link.record().id

    assert leave("save") == leave("abandon") != leave("save")


def test_no_rung_is_taken_back():
    store = new_profile().store
    assert ladder_progress(store, highest_archived=4).highest_open == 5
    note_win(store, 2)
    assert ladder_progress(store).beaten == 4
