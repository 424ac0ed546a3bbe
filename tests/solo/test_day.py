"""The first try at a day and the practice after it, with no window."""

from datetime import date, timedelta

import pytest

from tests.daily.lines import last_move, stored_try, tried
from tests.solo.players import new_profile, play_out, press, show
from tests.words import en
from zhopa.bots.coach.accuracy import GOOD, accuracy
from zhopa.bots.coach.judge import best_move
from zhopa.solo.backfill import backfill
from zhopa.solo.daily import days
from zhopa.solo.daily.mark import DayMark, for_friends, stars
from zhopa.solo.daily.session import DaySession, open_day
from zhopa.solo.menu import day_line
from zhopa.solo.session import Exit, Toast
from zhopa.solo.slices import completed
from zhopa.text.numbers import signed
from zhopa.text.phrase import Phrase

DAY = date(2026, 12, 25)


def sit_down(profile):
    return DaySession(profile, open_day(profile.store, DAY)[0])


def test_only_the_first_try_counts_and_only_practice_has_hints():
    profile = new_profile()
    first = play_out(sit_down(profile), last_move)
    assert (first.room.rounds, first.gives_hints) == (5, False)
    [shown] = press(first, first.game_choices(), "review")
    assert (shown.what, shown.record.day, shown.round) == ("review", DAY, None)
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


def test_the_menu_and_the_text_for_friends_lead_with_the_lead_over_par(monkeypatch):
    monkeypatch.setattr(days, "today", lambda: DAY)
    store = new_profile().store
    result = stored_try(tried(DAY, last_move), store)
    lead, percent = signed(sum(result.scores) - sum(result.par)), accuracy(result.record(), 0)
    assert en(day_line(store)) == f"today {lead} against par"
    _, figures, squares, score = for_friends(en, store, result).splitlines()
    assert (figures, len(squares)) == (f"{lead} against par · accuracy {percent}%", 5)
    assert score == f"Score {signed(sum(result.scores))}, par {signed(sum(result.par))}"


@pytest.mark.parametrize(
    ("lead", "percent", "star"),
    [(0, GOOD, True), (200, GOOD - 1, False), (-1, 100, False), (9, None, False)],
)
def test_the_star_needs_both_par_and_accuracy(lead, percent, star):
    assert DayMark(lead, percent).star == star


def test_an_older_day_gets_its_star_in_the_background():
    store = new_profile().store
    stored_try(tried(DAY, last_move), store)
    tries = (tried(date(2026, 12, day), best_move) for day in range(1, 25))
    best = stored_try(next(one for one in tries if one.lead >= 0), store)
    assert stars(store, days.Month(store, DAY)) == set()
    completed(backfill(store))
    assert stars(store, days.Month(store, DAY)) == {best.day}
    assert "⭐" in for_friends(en, store, best)


def test_a_streak_counts_no_day_that_is_still_to_come_and_erases_none(monkeypatch):
    store = new_profile().store
    for ahead in range(3):
        stored_try(tried(DAY + timedelta(ahead)), store)
    monkeypatch.setattr(days, "today", lambda: DAY)
    assert days.streak(store) == 1 and "in a row" not in for_friends(en, store, tried(DAY))
    monkeypatch.setattr(days, "today", lambda: DAY + timedelta(2))
    assert days.streak(store) == 3
