"""The first try at a day and the practice after it, with no window."""

from datetime import date

from tests.daily.lines import last_move, stored_try, tried
from tests.solo.players import new_profile, play_out, press, show
from zhopa.solo.daily.session import DaySession, open_day
from zhopa.solo.session import Exit, Toast
from zhopa.text.phrase import Phrase

DAY = date(2026, 12, 25)


def sit_down(profile):
    return DaySession(profile, open_day(profile.store, DAY)[0])


def test_only_the_first_try_counts_and_only_practice_has_hints():
    profile = new_profile()
    first = play_out(sit_down(profile), last_move)
    assert (first.room.rounds, first.gives_hints) == (5, False)
    assert press(first, first.game_choices(), "next") == [Exit()]
    practice = play_out(sit_down(profile))
    assert practice.gives_hints and practice.sidebar().scores == practice.sidebar().par
    assert press(practice, practice.game_choices(), "next")[1].text.key == "daily-practised"
    assert open_day(profile.store, DAY) == (tried(DAY, last_move), None)


def test_par_is_shown_only_for_the_rounds_that_are_over():
    profile = new_profile()
    begun = stored_try(tried(DAY, moves=45), profile.store)
    session = sit_down(profile)
    show(session)
    assert 0 < len(begun.scores) < 5
    assert session.sidebar().par == begun.par[: len(begun.scores)]


def test_a_try_gives_way_to_one_that_was_stored_first():
    profile = new_profile()
    session = sit_down(profile)
    other = stored_try(tried(DAY, last_move), profile.store)
    play_out(session)
    assert session.take_cues()[:2] == [Toast(Phrase("daily-elsewhere")), Exit()]
    assert open_day(profile.store, DAY)[0] == other
