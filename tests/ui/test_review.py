import pytest
from msgspec.structs import replace

from tests.games import played
from tests.ui.archives import LOOKS, game, oddly_named, settle
from tests.ui.tables import my_turn, resumed
from zhopa.bots.coach.decisions import choices_in
from zhopa.bots.coach.review import Review
from zhopa.bots.coach.story import Assessment, story_of
from zhopa.records.record import Start
from zhopa.rules.cards import CARD_NAMES, CARDS, MOVE_NAMES
from zhopa.solo import review as solo
from zhopa.text.cards import move_text
from zhopa.ui.language import tr
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.replay import ReplayScreen
from zhopa.ui.screens.report import ReportScreen
from zhopa.ui.screens.review import ReviewScreen


def reviewed(driver):
    driver.until(lambda: driver.top.review, seconds=10_000)
    return settle(driver)


def reviewing(record, only_round=None):
    return lambda app: ReviewScreen(app, record, 0, only_round)


def thrown_away():
    """An unfinished duel. The player could go out on the queen of spades, and draws instead."""
    dealt = ["8H", "6C", "8D", "7C", "8C", "9C", "QS", "9H"]
    deck = " ".join([*dealt, *(card for card in CARD_NAMES if card not in dealt)])
    record = played(1, seats=2, moves=1)
    moves = replace(record.rounds[0], deck=deck, moves="8H 8D 8C draw")
    return replace(record, rounds=(moves,))


def test_a_blunder_is_shown_and_opens_the_replay(start):
    driver = reviewed(start(reviewing(oddly_named(thrown_away()), 0), language="en"))
    [blunder] = driver.top.review.mistakes
    view, row = blunder.decision.view, f"row:{driver.top.review.findings.index(blunder)}"
    assert (MOVE_NAMES[blunder.worse], MOVE_NAMES[blunder.better]) == ("draw", "QS")
    assert (view.top, view.hand) == (CARDS["8C"], 1 << CARDS["QS"])
    for language, size in LOOKS:
        driver.app.change(language=language)
        driver.resize(size)
        words = driver.words()
        assert tr(move_text(blunder.worse, 0)) in words
        assert tr(move_text(blunder.better, 0)) in " ".join(words.split())
        assert f"{driver.top.review.accuracy}% {tr('review-accuracy')}" in words
        assert f"≈ {round(blunder.points)}" in words
        assert tr("coach-out-on-queen", points=40) in words
        assert tr("review-story-round-open") in words
        assert tr("review-key-mistake") in words

    driver.click(row)
    assert isinstance(driver.top, ReplayScreen)
    assert driver.top.states[driver.top.at].hands[0] == ["QS"]
    assert "Лучше было положить Д♠" in driver.words()
    assert "Выход дамой" in driver.words()
    driver.press("escape")
    assert driver.ui.focus == row


def test_with_no_decision_nothing_stands_out(start):
    driver = reviewed(start(reviewing(played(moves=0)), language="en"))
    assert "No big mistakes" in driver.words()
    driver.press("enter")
    assert isinstance(driver.top, Menu)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_long_games_story_fits(start, monkeypatch, seat):
    record = game(seats=2, letters=0)
    assessments = [Assessment(*at, 9, 9) for at, _, _ in choices_in(record, seat)]
    found = Review(story_of(record, seat, None, assessments), 100, None, ())
    monkeypatch.setattr(solo, "reviewing", lambda *_: iter([found]))
    driver = reviewed(start(reviewing(record)))
    for language, size in LOOKS:
        driver.app.change(language=language)
        driver.resize(size)
        words = driver.words()
        for sentence in found.story.sentences:
            assert tr(sentence).replace("\xa0", " ") in words
        assert all(
            tr("review-round-mark", number=number + 1) in words.split()
            for number in found.story.deciding
        )


def test_a_long_review_lets_frames_through_and_is_cancelled(start):
    driver = start(reviewing(played(letters=0, level="random")), language="en")
    work = driver.top.reviewing
    assert "The coach is going over the moves" in driver.words()
    driver.press("enter")
    stopped_at = work.progress
    driver.wait(1)
    assert isinstance(driver.top, Menu) and (work.progress, work.review) == (stopped_at, None)


@pytest.mark.parametrize("local_seat", [2, None])
def test_the_report_reviews_the_player_or_asks_whom(start, local_seat):
    record = replace(oddly_named(game()), local_seat=local_seat)
    driver = start(lambda app: ReportScreen(app, record))
    driver.press("home")
    driver.click("review-round")
    if local_seat is None:
        driver.click("seat:2")
    assert (driver.top.seat, driver.top.only_round) == (2, 0)


def test_the_review_is_one_press_from_the_final_places_and_is_kept(start):
    record = replace(thrown_away(), start=Start((0, 99), (3, 3)))
    record = replace(record, rounds=(replace(record.rounds[0], moves="8H 8D 8C"),))
    game = start(resumed(record), animation="none")
    game.app.profile.change(rivals_chosen=False)  # so the ladder is offered too
    my_turn(game)
    game.click("QS")
    game.wait(2, step=0.25)
    game.click("next")
    game.wait(1, step=0.25)
    for language, size in LOOKS:
        game.app.change(language=language)
        game.resize(size)
    assert {"ladder", "report"} <= set(game.ids)
    game.click("review")
    first = reviewed(game).top.review
    assert first.story.deciding == (0,) and first.praise
    game.press("escape")
    game.click("review")
    assert game.top.review == first
