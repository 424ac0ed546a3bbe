"""The app's review, replay, "Play from here" and puzzles."""

from datetime import date

import pytest
from msgspec.structs import replace

from tests.app.phones import settings
from tests.app.screens import back, press
from tests.app.test_engine import Page, RefusedError
from tests.games import played
from tests.mistakes import keep, thrown_duel, thrown_queen
from tests.web.phones import OFFERED
from tests.words import ru
from zhopa.bots.coach.review import review
from zhopa.records.cutting import Moment, up_to
from zhopa.records.record import Start, encode
from zhopa.records.replay import steps
from zhopa.rules.cards import MOVE_NAMES, set_of
from zhopa.solo.daily.par import unplayed


def lost_duel():
    """The player draws when the queen of spades would go out, and loses the game by it."""
    return replace(thrown_duel(), start=Start((99, 0), (3, 3)))


def test_the_review_is_the_coachs_in_the_players_words():
    page, found = Page(), review(lost_duel(), 0)
    shown = page.ask("coach.review", game=page.engine.context.hold(lost_duel()))
    assert (shown["seat"], shown["accuracy"]) == (0, found.accuracy)
    assert shown["sentences"] == [ru(one) for one in found.story.sentences]
    assert [one["reason"] for one in shown["findings"]] == [
        ru(one.reason) for one in found.findings
    ]
    worst, first = shown["findings"][-len(found.mistakes)], found.mistakes[0]
    assert [(one["move"], one["better"]) for one in worst["moves"]] == [
        (MOVE_NAMES[first.worse], False),
        (MOVE_NAMES[first.better], True),
    ]
    assert page.ask("coach.puzzles")["waiting"]


def test_a_replayed_round_has_every_hand_after_every_move():
    page, record = Page(), played(1, "team")
    game = page.engine.context.hold(record)
    rounds = [page.ask("coach.replay", game=game, round=at) for at in range(len(record.rounds))]
    positions = [one for each in rounds for one in each["positions"]]
    hands = [[set_of(seat["hand"]) for seat in one["seats"]] for one in positions]
    assert hands == [list(one.round.hands) for one in steps(record)]
    assert rounds[0]["given"] == 3
    assert all(one["last"] for one in positions) and "Побеждают" in positions[-1]["title"]
    assert all(bool(one["title"]) == (one["turn"] is None) for one in positions)


def test_a_practice_is_left_half_played_and_taken_up_again():
    page = Page()
    page.ask("coach.practise", game=page.engine.context.hold(lost_duel()), round=0, move=2, seat=0)
    assert page.my_turn() == ["QS", "8C"]
    page.move("8C")
    page.tell("act", action="leave")
    assert page.ask("coach.puzzles")["practice"]["about"] == "Начата с 3-го хода 1-го раунда"
    page.ask("coach.go_on_practising")
    assert page.my_turn() == ["QS", "draw"]


def test_the_try_that_counts_at_a_day_cannot_be_practised():
    page, day = Page(), unplayed(date(2026, 1, 1))
    game = page.engine.context.hold(up_to(day.par_record(""), Moment(1, 2)))
    assert page.ask("coach.replay", game=game, round=0)["word"] is None
    with pytest.raises(RefusedError, match="Сначала доиграйте"):
        page.ask("coach.practise", game=game, round=0, move=0, seat=0)


def test_a_puzzle_is_solved_and_then_there_is_none():
    page = Page()
    keep(page.store, thrown_queen())
    page.ask("coach.solve")
    page.my_turn()
    page.move("6H")
    assert page.offers["judgement"]["right"]
    assert page.ask("coach.puzzles")["solved"] == 1
    with pytest.raises(RefusedError, match="На сегодня всё"):
        page.ask("coach.solve")


@pytest.mark.slow
def test_from_the_final_places_to_another_try_by_taps(phone):
    unfinished = up_to(lost_duel(), Moment(0, 3))
    player = phone().holding(
        {f"saves/{unfinished.id}.json": encode(unfinished).decode()} | settings()
    )
    player.visit().deal('[data-action="continue"]')
    player.until(lambda: player.has('[data-action="ready"]') or player.step('[data-move="QS"]'))
    player.play_until('[data-cover="places"]')
    press(player, "review", "review")
    player.tap('.finding [data-action="watch"]')
    player.wait(".noted")
    hand = player.page.locator(".open-seat[aria-pressed=true] .card")
    before = hand.count()
    player.tap('[data-icon="step-forward"]')
    player.until(lambda: hand.count() == before - 1)
    assert not player.has(".noted")
    player.tap('[data-icon="play"]')
    player.wait(".replayed h2")
    player.tap('[data-icon="first"]')
    player.until(lambda: hand.count() == 4)
    press(player, "practise", "table")
    player.wait(OFFERED)
    back(player, "replay")
    back(player, "review")
    back(player)
