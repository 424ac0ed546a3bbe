"""The quick game and the ladder, with no window."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.duels import cut, ladder_duel
from tests.games import played_out
from tests.solo.players import move, new_profile, news, play_out, press, show, swapped
from tests.words import en
from zhopa.records.record import Part
from zhopa.records.replay import replay
from zhopa.rules.ruleset import Rules
from zhopa.solo.game import open_duel, open_game, quick_game, usual_game
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.summary import marks
from zhopa.solo.ladder import ladder_progress, note_win, rival
from zhopa.solo.saves import Saves
from zhopa.solo.session import Exit, Show, Sound
from zhopa.text.phrase import Phrase

NEWCOMER = {"rivals_chosen": False, "has_won": False}


def finished(profile, record):
    """Goes on from before its last move."""
    session = open_game(profile, cut(record, len(record.rounds), -1), seed=1)
    if show(session).legal:
        move(session, record.rounds[-1].moves.split()[-1])
    assert show(session).finished
    return session


def first_game(profile, won, **more):
    heading = replace(usual_game(profile, quick=True), dealer=0, **more)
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
    assert [one.id for one in choices] == ["menu", "report", "review", "next"]
    assert press(session, choices, "review") == [Show("review", session.record)]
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
    cues = press(session, session.game_choices(), "next")
    if won:
        assert (session.speech.faces, cues) == ((rival(7),), [])
        assert "Tamara" in en(session.speech.title) and "deputy head" in en(session.speech.text)
        cues = press(session, session.speech.choices, "next")
    assert swapped(cues).rung == then


def test_the_last_rung_has_an_ending():
    session = finished(new_profile(), ladder_duel(12, True))
    assert press(session, session.game_choices(), "next") == [Sound("win")]
    assert (en(session.speech.title), len(session.speech.faces)) == ("You are the champion!", 12)
    assert press(session, session.speech.choices, "next") == [Exit("ladder")]


def test_a_duel_has_no_hints():
    session = open_duel(new_profile(), 1)
    while not (show(session) and session.latest.legal):
        session.act("ready")
    assert (session.gives_hints, session.hint(), session.record.hinted) == (False, None, False)


def test_a_hint_marks_the_game_at_once_and_for_good_and_it_moves_no_rating():
    profile = new_profile(seats=2, levels=("easy",) * 5)
    session = open_game(profile, usual_game(profile, quick=True), seed=1)
    hinted_forced = False
    while not (show(session) and session.latest.legal[1:] and hinted_forced):
        if not (legal := session.latest.legal):
            session.act("ready")
            continue
        if not legal[1:]:
            hinted_forced = session.hint().move == legal[0]
            assert not session.record.hinted
        move(session, legal[0])
    assert session.hint() and session.hint()
    assert [cue.text.key for cue in session.take_cues()] == ["ladder-hint-unrates"]
    session.close()
    session = play_out(open_game(profile, *Saves(profile.store).unfinished(), seed=1))
    figures, (game,) = Archive(profile.store).statistics(), Archive(profile.store).page()
    assert (figures.total.games, figures.rating, figures.trend[0].moved) == (1, 1000, None)
    assert [en(mark) for mark in marks(game)] == ["with a hint", "unrated"]
    assert en(news(profile.store, session.record).rating) == "With a hint: unrated"
    press(session, session.game_choices(), "next")
    assert not show(session).finished and not session.record.hinted


@pytest.mark.parametrize(
    ("beaten", "settings", "heading", "then"),
    [
        (0, {}, {}, 1),
        (3, {"levels": ("normal",) * 5}, {}, 4),
        (1, {}, {}, 1),
        (0, {"levels": ("normal",) * 5}, {}, 0),
        (0, NEWCOMER, {}, 0),
        (0, {"rules": Rules(limit=51)}, {}, 0),
        (0, {"seats": 3}, {}, 0),
        (0, {}, {"hinted": True}, 0),
        (0, {}, {"local_part": Part(0, 1, 1)}, 0),
    ],
)
def test_an_even_quick_duel_with_the_next_rival_climbs_a_rung(beaten, settings, heading, then):
    profile = new_profile(**{"seats": 2, "levels": ("easy",) * 5} | settings)
    note_win(profile.store, beaten)
    session = first_game(profile, won=True, **heading)
    assert ladder_progress(profile.store).beaten == then
    assert (session.game_choices()[-1].action == "climb") == (then > beaten)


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


def test_a_game_until_the_first_is_out_ends_then_is_rated_and_so_is_its_rematch():
    profile = new_profile(first_out=True, levels=("easy",) * 5)
    session = play_out(open_game(profile, usual_game(profile, quick=True), seed=1))
    rounds = replay(session.record).results
    assert [any(one.standing.out for one in each.counts) for each in rounds[-2:]] == [False, True]
    assert session.latest.letters.count(4) < 3
    assert Archive(profile.store).rating_moved(session.record) is not None
    press(session, session.game_choices(), "next")
    assert not show(session).finished and session.record.first_out
    assert not usual_game(new_profile(first_out=True, seats=2)).first_out


def test_a_rematch_with_bots_is_no_rooms_game():
    session = first_game(new_profile(seats=3), won=False)
    press(session, session.game_choices(), "next")
    assert not show(session).finished and session.record.evening is None


def test_beating_an_earlier_rival_again_tells_how_many_are_really_beaten():
    profile = new_profile()
    note_win(profile.store, 8)
    session = finished(profile, ladder_duel(2, True))
    press(session, session.game_choices(), "next")
    assert en(session.speech.heading) == "8 of 12 beaten!"
