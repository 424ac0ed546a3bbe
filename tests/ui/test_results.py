"""The window's side of results: evenings, people, starting afresh, moving games and sharing."""

from datetime import timedelta

import pygame
import pytest

from tests.daily.lines import last_move, stored_try, tried
from tests.records.helpers import duel
from tests.solo.test_moving import SAMPLE
from tests.solo.test_results import between
from tests.stores import archive
from tests.ui.archives import LOOKS, game, settle
from zhopa.art import colours
from zhopa.art.faces import FACES
from zhopa.solo.daily import days
from zhopa.text.numbers import signed
from zhopa.ui.base.backfill import IdleBackfill
from zhopa.ui.kit.art import face

pytestmark = pytest.mark.slow


def click(driver, *ids):
    for id in ids:
        driver.click(id)
        settle(driver)


def drawn(driver, method):
    """The arguments of each such call of the painter's, in a fresh frame."""
    calls, draw = [], getattr(driver.ui, method)
    setattr(driver.ui, method, lambda *args, **more: calls.append(args) or draw(*args, **more))
    driver.ui.start_afresh()
    driver.app.redraw()
    driver.tick()
    delattr(driver.ui, method)
    return calls


@pytest.mark.parametrize(("language", "size"), LOOKS[:2])
def test_an_evening_and_its_people_fit(start, language, size):
    crowd = ["Я", *(f"{'Ш' * 18} {number}" for number in range(5))]
    for record in (between(crowd[:4], "01T18"), between(["Я", *crowd[3:]], "01T19")):
        archive().add(record)
    driver = start(size=size, language=language)
    click(driver, "history")
    assert {"en": "An evening’s tally", "ru": "Итоги вечера"}[language] in driver.words()
    assert [id for id in driver.ids if id.startswith("delete")] == ["delete:1", "delete:2"]
    driver.press("delete", "enter", "escape")
    click(driver, "statistics", "people")
    assert len([id for id in driver.ids if id.startswith("row")]) == 5


def test_deleting_leaves_the_rating_and_starting_afresh_asks_first(start):
    archive().add(duel(False))
    driver, rating = start(language="en"), archive().statistics().rating
    click(driver, "history", "delete:0")
    assert "Its result stays" in driver.words()
    click(driver, "delete", "back", "statistics", "afresh")
    driver.press("enter")
    assert rating < 1000 and str(rating) in settle(driver).words()
    click(driver, "afresh", "afresh")
    assert "Nothing to count yet" in driver.words() and archive().statistics().rating == 1000


def test_an_old_game_gets_its_accuracy_while_the_window_is_idle(start):
    archive().add(game(1))
    driver = start(language="en")
    driver.app.background.append(IdleBackfill(driver.app))
    click(driver, "history")
    assert "Accuracy" not in driver.words()
    driver.until(lambda: driver.app.writes.flush() or "Accuracy" in settle(driver).words())


def test_the_chart_of_accuracy_measures_what_it_lacks(start):
    archive().add(game(1))
    driver = start(language="en")
    click(driver, "statistics", "trend:accuracy")
    driver.app.writes.flush()
    assert "% on average" in settle(driver).words()


def test_what_the_main_button_shares_can_be_imported(start, home):
    driver = start(lambda app: app.router.report(game(1)), language="en", name="Север")
    click(settle(driver), "export")
    driver.press("enter")
    settle(driver).app.to_menu()
    (shared,) = (home / "exported").iterdir()
    driver.drop(shared)
    assert shared.suffix == ".html" and "Added 1 game of yours" in settle(driver).words()


def test_games_are_moved_out_and_in(start, home):
    driver = start(language="en", name="Юг")
    driver.drop(SAMPLE)
    assert "under the name Север" in settle(driver).words()
    click(driver, "mine")
    assert "Games added: 2." in driver.words() and "ladder: 4." in driver.words()
    click(driver, "ok")
    assert "2 games" in settle(driver).words()
    click(driver, "move", "write")
    (written,) = (home / "exported").iterdir()
    assert written.name in driver.words()
    click(driver, "ok")
    driver.drop(written)
    assert "All of this is here already" in settle(driver).words()
    click(driver, "ok")
    written.write_bytes(written.read_bytes()[:-99])
    settle(driver).drop(written)
    assert "damaged or cut short" in settle(driver).words()


def test_the_menu_that_is_left_open_overnight_shows_the_new_day(start, monkeypatch):
    result, today = stored_try(tried(days.today(), last_move)), days.today()
    driver = start(language="en")
    assert f"today {signed(result.lead)} against par" in driver.words()
    monkeypatch.setattr(days, "today", lambda: today + timedelta(1))
    assert "not played today" in driver.words()


def test_a_days_colours_go_with_the_lead_over_par_and_with_nothing_else(start):
    result = stored_try(tried(days.today(), last_move))
    driver = start(lambda app: app.router.screen("daily"), language="en")
    inks = {colours.MINT: 1, colours.CORAL: -1}
    coloured = [
        (one[0], inks[one[3]]) for one in drawn(driver, "text") if one[3:] and one[3] in inks
    ]
    leads = [own - par for own, par in zip(result.scores, result.par, strict=True)]
    expected = [result.lead, *leads, result.lead]  # the heading, the rounds and the calendar
    assert coloured == [(signed(lead), 1 if lead > 0 else -1) for lead in expected if lead]


@pytest.mark.parametrize(("offered", "shown"), [(False, "learn"), (True, "lesson")])
def test_the_menu_has_one_way_to_the_lesson(start, offered, shown):
    assert {"learn", "lesson"} & set(start(lesson_offered=offered).ids) == {shown}


def test_given_letters_are_not_red(start):
    archive().add(game(1))
    driver = start()
    click(driver, "history")
    fills = [fill for rect, fill, *_ in drawn(driver, "box") if rect.h == 21]
    assert (fills.count(colours.SLATE), fills.count(colours.RED)) == (12, 3)


@pytest.mark.parametrize("key", FACES)
def test_every_face_can_be_sad(key):
    happy, sad = (pygame.image.tobytes(face(key, 64, one), "RGBA") for one in (False, True))
    assert happy != sad


def test_a_solo_game_can_be_set_to_end_with_the_first_one_out(start):
    driver = start(language="en")
    click(driver, "new", "first-out", "seats:2")
    assert "first-out" not in driver.ids
    click(driver, "seats:6", "start")
    assert driver.top.session.record.first_out


def test_every_screen_with_the_rating_says_when_games_are_missing(start, home):
    archive().add(duel(True))
    (home / "abandoned.json").write_text('{"version": 2}')
    driver = start(language="en")
    for place, told in (
        ("ladder", "some games missing"),
        ("statistics", "incomplete"),
        ("history", "incomplete"),
    ):
        click(driver, place)
        assert told in driver.words()
        click(driver, "back")
