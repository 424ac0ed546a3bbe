"""How a room's game ends, and what stays of it."""

import re
from itertools import count

import pytest

from tests.games import played
from tests.stores import archive
from tests.ui.archives import settle
from tests.ui.evenings import (
    come,
    end_early,
    finish,
    guest_game,
    into_round_two,
    own_game,
    play_until,
)
from tests.ui.rooms import LONGEST
from tests.ui.test_shared_table import begin, on_the_server
from zhopa.protocol import requests
from zhopa.protocol.notices import State, WireEvent
from zhopa.protocol.states import state_for
from zhopa.records.replay import replay
from zhopa.ui.screens.review import ReviewScreen
from zhopa.ui.screens.room.table import NetworkTable
from zhopa.ui.screens.room.waiting import WaitingRoom

pytestmark = pytest.mark.slow


def kept_games(party):
    party.game.app.writes.flush(10)
    settle(party.game)
    return [archive().load(one.key) for one in archive().page()]


@pytest.mark.parametrize("way", ["people", "pause"])
def test_the_owner_ends_the_game_after_a_question(party, way):
    game, table, guest = own_game(party, options={"letters": 0})
    into_round_two(party, table, guest)
    game.click(way)
    party.until(lambda: "end" in game.ids)
    game.click("end")
    game.press("enter")  # a hasty one cancels
    game.click("end")
    game.click("end")
    party.until(lambda: table.ending and table.ending.over and table.record)
    assert game.top is table and not table.paused
    assert table.latest.round == len(table.record.rounds)
    party.until(lambda: guest.last(State).stopped)
    assert [record.stopped for record in kept_games(party)] == [True]
    assert "завершена досрочно, после 1-го раунда" in game.words()
    game.click("next")
    guest.link.send(requests.Rematch())
    party.until(lambda: not table.finished)


def test_with_no_round_finished_the_room_waits_again_and_a_guest_is_told(party):
    game, _, owner = guest_game(party)
    game.click("people")
    assert "end" not in game.ids
    game.click("close")
    owner.link.send(requests.EndGame())
    party.shows(WaitingRoom)
    party.says("Юг завершает партию")
    assert kept_games(party) == []


def test_until_the_first_one_is_out(party):
    game, table, _ = own_game(party, options={"seats": 3})
    for id in ("people", "end", "end"):
        game.click(id)
    session = party.shows(WaitingRoom).session
    before = game.words().partition("займёт около")[2].split()[0]
    game.click("first-out")
    party.until(lambda: session.room.first_out)
    assert int(game.words().partition("займёт около")[2].split()[0]) < int(before)
    game.click("start")
    table = party.shows(NetworkTable)
    party.until(
        lambda: (
            table.latest
            and party.friends[0].link.room.first_out
            and party.friends[0].link.room.stage == "playing"
        )
    )
    finish(party, table, *party.friends)
    assert table.record.first_out and replay(table.record).finished
    assert all(all(row.counts) for row in table.latest.sheet), "nobody has sat a round out"
    still_in = sum(letters < 4 for letters in table.latest.letters)
    scored = re.compile(r"-е место (?:\w )?−?\d+ ")
    assert len(scored.findall(game.words())) == still_in, "the last letter has wiped a score"
    game.click("evening")
    last_game = game.words().partition("Прошлая партия")[2]
    assert len(re.findall(r"\d Ж О П А", last_game)) == still_in


def test_the_scoreboard_says_who_leads(party):
    game, table, guest = own_game(party, options={"letters": 0})
    game.click("scores")
    assert "Впереди" not in game.words()
    game.click("close")
    into_round_two(party, table, guest)
    game.click("scores")
    mine, theirs = zip(table.latest.letters, table.latest.scores, strict=True)
    assert ("Впереди вы" if mine < theirs else "Впереди Юг") in game.words()


def test_the_places_stay_until_they_are_left_and_can_be_opened_again(party):
    owner = party.owner(LONGEST)
    game = party.visit(owner)
    table = party.begin(owner)
    owner.play()
    play_until(party, table, lambda: table.finished)
    owner.link.send(requests.Setup(seats=6))
    party.until(lambda: table.outdated)
    come(party, table.session, "Запад")
    play_until(party, table, lambda: table.ending and table.ending.over)
    assert game.top is table and len(table.board.room.players) == 2
    game.click("next")
    assert isinstance(game.top, WaitingRoom)
    game.click("evening")
    assert "2-е место" in game.words()
    owner.link.send(requests.StartGame())
    assert len(party.shows(NetworkTable).board.room.players) == 6
    game.click("evening")
    assert "Итоги вечера" in game.words()


def test_one_who_still_reads_the_places_is_brought_to_the_next_game(party):
    game, table, owner = guest_game(party, letters=0)
    end_early(party, table, owner)
    game.click("review")
    assert isinstance(game.top, ReviewScreen)
    owner.link.send(requests.Setup(seats=3))
    owner.link.send(requests.StartGame())
    party.until(lambda: isinstance(game.top, NetworkTable) and game.top.turn.offer)
    assert len(game.top.latest.counts) == 3 and not game.top.finished


def test_coming_back_repeats_no_ceremony(party):
    _, table, owner = guest_game(party, letters=0)
    end_early(party, table, owner)
    party.knock(owner, animation="normal")
    table = party.shows(NetworkTable)
    assert party.until(lambda: table.ending).over


def test_the_owner_is_asked_before_leaving_between_games(party):
    game, table, guest = own_game(party, options={"letters": 0})
    end_early(party, table, guest)
    game.click("exit")
    assert "хозяином комнаты станет" in game.words()
    game.press("enter")
    assert game.top is table


def test_alone_with_bots_a_blitz_waits_for_one_who_reads(party):
    game, table = own_game(party, (), {"seats": 2, "mode": "blitz", "turn_seconds": 60})
    for _ in range(4):  # more pauses than a player has among people
        game.click("rules")
        party.until(lambda: table.paused)
        game.press("escape")
        party.until(lambda: not table.paused)
    assert not game.app.toast_text


def test_during_a_break_a_spectator_can_ask_for_a_seat(party):
    game, table, owner = guest_game(party)
    for id in ("people", "stand", "stand", "close"):
        game.click(id)
    party.until(lambda: table.board.room.seat is None)
    owner.link.send(requests.Break())
    party.until(lambda: table.paused and "sit" in game.ids)
    game.click("sit")
    party.until(lambda: table.board.room.queue_place)
    assert table.paused


def test_a_shared_table_shows_moves_and_keeps_its_games(party):
    game, session = on_the_server(party)
    game.click("length:3")
    game.click("seats:2")
    party.until(lambda: len(session.room.players) == 2)
    friend, table = begin(party, session)
    game.press("t")
    assert not [id for id in game.ids if id.startswith("chat")]
    friend.link.send(requests.Say("всем привет"))
    party.says("Юг: всем привет")
    friend.play()
    party.until(lambda: table.record)
    [record] = kept_games(party)
    assert record.players[0].name == "Юг" and record.local_seat is None


def test_nobody_is_shown_the_round_that_bots_played_among_themselves(party):
    owner = party.owner(seats=4)
    game = party.visit(owner, animation="normal")
    table = party.begin(owner)
    games = (replay(played(seed)) for seed in count())
    ended = next(one for one in games if not any(one.results[-1].counts[:2]))
    table.hear(state_for(ended, 1, 10_000, [WireEvent("win", ended.results[-1].winner)]))
    game.tick()
    assert table.ending.stage == "ceremony"
    game.wait(4.5, 0.5)
    assert table.ending.over
