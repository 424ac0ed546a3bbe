"""The five rounds through the real host, and what is kept of them."""

import json
import re
import shutil
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from tests.daily.lines import first_move, last_move, stored_try, tried
from tests.storage.conftest import fill_disk  # noqa: F401
from tests.words import ru
from zhopa.protocol import requests
from zhopa.protocol.notices import State
from zhopa.records.record import Start, spell
from zhopa.records.replay import replay
from zhopa.rules.cards import CARDS, DRAW, MOVE_NAMES, MOVES
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of
from zhopa.solo.daily import days, par
from zhopa.solo.daily.deals import deals_of, dealt, reshuffled, score_of
from zhopa.solo.daily.mark import for_friends
from zhopa.solo.daily.par import expert_move, unplayed
from zhopa.solo.daily.result import Divergence
from zhopa.solo.daily.session import DaySession, day_link, open_day
from zhopa.solo.settings import Profile
from zhopa.solo.store import MemoryStore
from zhopa.storage.store import DiskStore
from zhopa.text.catalogue import Problem

EVE, DAY = date(2026, 12, 24), date(2026, 12, 25)


@pytest.fixture
def store(home):
    store = DiskStore()
    yield store
    store.writer.close()


@pytest.fixture
def sample(home):
    """A whole try on the 24th and a paused one on the 25th."""
    shutil.copytree(Path(__file__).parents[1] / "samples/v2/daily", home / "daily")
    return home / "daily/2026-12-24.json"


def hosted(result, choose):
    """Goes on to the end, and returns the result and the last state."""
    link = day_link(result.record())
    for _ in range(2000):
        for state in [one for one in link.poll(5) if isinstance(one, State)][-1:]:
            if state.finished:
                return result.played_to(link.record().rounds), state
            link.send(requests.Settled(state.number))
            if state.legal:
                link.send(requests.MakeMove(state.number, MOVE_NAMES[choose(link.view())]))
            elif state.turn is None:
                link.send(requests.Ready())
    raise AssertionError("it never ended")


@pytest.mark.parametrize("day", [EVE, DAY, date(2028, 2, 29)])
def test_following_the_expert_gives_exactly_par(day):
    result, last = hosted(unplayed(day), expert_move)
    assert (result.rounds, result.scores) == (result.par_rounds, result.par)
    assert result.differences() == {}
    assert (last.round, last.scores[1] - last.scores[0]) == (5, sum(result.par))


def test_the_score_is_the_rivals_points_less_the_players_with_no_letters():
    result, last = hosted(unplayed(DAY), last_move)
    by_the_engine = []
    for index, (deal, written) in enumerate(zip(deals_of(DAY), result.rounds, strict=True)):
        now = dealt(DAY, index, deal)
        for move in written.moves.split():
            now.play(MOVES[move])
        by_the_engine.append(score_of(now))
    assert result.scores == by_the_engine
    assert last.scores[0] > 101
    assert (last.letters, last.scores[1] - last.scores[0]) == ([0, 0], sum(by_the_engine))


@pytest.mark.parametrize("total", [100, 101, 102])
def test_nothing_is_halved_or_wiped(total):
    game = unplayed(DAY).record().new_game()
    assert game.settle(Standing(90), total - 90) == (Standing(total), "stands")


def test_the_expert_is_shown_no_score(monkeypatch):
    seen = []
    record = replace(unplayed(DAY).record(), start=Start((95, 88), (0, 0)))
    game = record.new_game()
    game.deal(deals_of(DAY)[0].deck, game.shuffler(Random()))
    monkeypatch.setattr(par, "favourite", seen.append)
    expert_move(view_of(game, game.round.turn))
    assert seen[0].standings == (Standing(), Standing())


@pytest.mark.parametrize("paused_after", [0, 10, 45, 80])
def test_a_pause_changes_no_reply_and_no_reshuffle(paused_after):
    whole = tried(EVE, last_move)
    assert hosted(tried(EVE, last_move, paused_after), last_move)[0] == whole
    shuffles = [
        (index, number, stock)
        for index, one in enumerate(whole.rounds)
        for number, stock in enumerate(one.shuffles)
    ]
    assert shuffles
    for index, number, stock in shuffles:
        cards = sorted(CARDS[name] for name in stock.split())
        assert stock == spell(reshuffled(EVE, index, number, cards))


def test_a_stored_day_keeps_its_own_par_whatever_the_expert_becomes(sample, store, monkeypatch):
    monkeypatch.setattr(par, "favourite", last_move)
    whole, paused = open_day(store, EVE)[0], open_day(store, DAY)[0]
    assert (whole.scores, whole.par) == ([35, -30, 8, -29, 23], [12, 10, 26, -20, 4])
    assert whole.differences()[0] == Divergence(13, 0, 0, CARDS["QD"], DRAW)
    assert (paused.finished, len(replay(paused.record()).round.moves)) == (False, 10)
    stored_try(hosted(paused, first_move)[0])
    assert open_day(store, DAY)[0].finished
    assert open_day(store, DAY)[0].par == [-20, -60, -63, 39, 17]


def test_the_first_try_stands_against_a_second_copy_of_the_game():
    ahead, stored = tried(DAY, first_move, 60), days.day_file(DAY).empty()
    assert stored.take_in(ahead) and stored.take_in(tried(DAY, first_move, 20))
    assert not stored.take_in(tried(DAY, last_move))
    assert stored == ahead


def test_a_full_disk_gives_no_second_try(store, request):
    begun = tried(DAY, moves=9)
    make_room = request.getfixturevalue("fill_disk")()
    session = DaySession(Profile(store), begun)
    state = session.poll(0)[-1]
    session.send(requests.Settled(state.number))
    if state.legal:
        session.send(requests.MakeMove(state.number, state.legal[0]))
    session.poll(5)
    played = begun.played_to(session.link.record().rounds)
    store.writer.flush()
    assert [one.key for one in store.writer.news()] == ["file-kept-unsaved"]
    assert open_day(store, DAY)[0] == days.glance(store, DAY) == played != begun
    make_room()
    store.writer.flush()
    assert open_day(DiskStore(), DAY) == (played, None)


@pytest.mark.parametrize(
    "change",
    [
        {"scores": [99, -30, 8, -29, 23]},
        {"par": [12]},
        {"dealer": 7},
        {"day": "2026-12-23"},
        {"rounds": [{"deck": "6S", "moves": ""}]},
        {"rounds": 5},
        None,
    ],
)
def test_a_damaged_day_is_set_aside(sample, store, change):
    text = json.dumps(json.loads(sample.read_bytes()) | change) if change else "{\n"
    sample.write_text(text)
    assert open_day(store, EVE) == (unplayed(EVE), None)
    assert [one.key for one in store.writer.news()] == ["file-kept-damaged"]
    assert sample.with_name("2026-12-24.json.damaged").read_text() == text
    assert open_day(store, DAY)[0].scores == [-13, -30]


def test_a_newer_versions_day_is_left_alone(sample, store):
    sample.write_text('{"version": 2}')
    assert "newer version" in str(open_day(store, EVE)[1])
    with pytest.raises(Problem, match="newer version"):
        stored_try(tried(EVE, moves=3))
    assert sample.read_text() == '{"version": 2}'


@pytest.mark.parametrize(
    ("stored", "streak"),
    [
        ((), 0),
        ((0,), 1),
        ((-1, -2), 2),
        ((0, -1, -3), 2),
        ((-2, -3), 0),
        ((-1, 0, 1, 2), 2),  # the clock was set back
    ],
)
def test_a_streak_counts_stored_dates(monkeypatch, stored, streak):
    monkeypatch.setattr(days, "today", lambda: DAY)
    store = MemoryStore()
    for one in stored:
        stored_try(tried(DAY + timedelta(one)), store)
    assert days.streak(store) == streak


def test_the_menu_learns_of_a_day_from_its_file_alone(sample, store):
    glances = (days.glance(store, day) for day in (EVE, DAY, date(2027, 1, 1)))
    assert [(one.finished, len(one.scores)) for one in glances] == [
        (True, 5),
        (False, 2),
        (False, 0),
    ]


def test_what_is_shared_tells_no_card(sample, store, monkeypatch):
    monkeypatch.setattr(days, "today", lambda: EVE)
    result = days.glance(store, EVE)
    title, figures, squares, score = for_friends(ru, store, result).splitlines()
    assert title == "🃏 ЖОПА · расклад дня · 24 декабря 2026" and set(squares) <= set("🟩🟨🟥")
    assert re.fullmatch(r"(⭐ )?[+−]\d+ к планке · точность \d+%", figures)
    assert re.fullmatch(r"Счёт [+−]\d+, планка [+−]\d+", score)
