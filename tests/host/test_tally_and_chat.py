"""The evening's tally and chat follow people, not seats."""

import pytest

from tests.host.evening import back, by_place, finished, info, tally, watch
from tests.host.helpers import World, names
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import (
    Left,
    Said,
)


def test_the_tally_follows_people_and_outlasts_a_restart(boot):
    world = boot()
    players = finished(world)
    winner, loser = (info(one).name for one in by_place(players))
    assert tally(players[1]) == [(winner, 1, 1, 0), (loser, 1, 0, 1)]
    wins = [int(one.state.places[one.room.seat] == 1) for one in players]
    players[0].send(ask.Swap(0, 1))
    players[1].send(ask.Leave())
    world = boot()
    owner, other = players = back(world, *players)
    other.send(ask.SetProfile("Юг"))
    other.send(ask.Join(owner.room.code))
    owner.send(ask.StartGame())
    world.play(players)
    wins = [
        won + (one.state.places[one.room.seat] == 1) for won, one in zip(wins, players, strict=True)
    ]
    expected = [(name, 2, won, 2 - won) for name, won in zip(["Игрок 0", "Юг"], wins, strict=True)]
    assert sorted(tally(owner)) == sorted(tally(back(boot(), owner)[0])) == expected


def test_namesakes_in_the_tally_are_told_apart():
    world = World()
    owner, old = finished(world)
    old.send(ask.Leave())
    new = world.visit("Игрок 1")
    new.send(ask.Join(owner.room.code))
    owner.send(ask.StartGame())
    world.play([owner, new])
    assert {row.id: row.name for row in owner.room.tally} == {
        owner.room.you: "Игрок 0",
        old.room.you: "Игрок 1 2",
        new.room.you: "Игрок 1",
    }


def test_a_rematch_that_is_taken_back_counts_the_game_once():
    world = World()
    owner, _ = finished(world)
    before, world.disk_works = tally(owner), False
    owner.send(ask.StartGame())
    assert (owner.room.stage, tally(owner)) == ("finished", before)
    world.disk_works = True
    world.wait(1)
    owner.send(ask.StartGame())
    assert (owner.room.stage, tally(owner)) == ("playing", before)


def test_an_id_outlasts_a_name_a_seat_and_a_cut():
    owner, _ = World().room(seats=3)
    guest = watch(owner)
    guest.send(ask.Say("раз"))
    guest.drop()
    guest = guest.come_back()
    guest.send(ask.Join(owner.room.code, watch=True))
    assert [(one.text, one.old) for one in guest.all(Said)] == [("раз", True)]
    guest.send(ask.SetProfile("Другой"))
    guest.send(ask.Sit())
    guest.send(ask.Say("два"))
    assert [(one.id, one.seat) for one in owner.all(Said)] == [(3, None), (3, 2)]


def test_one_token_on_two_connections_holds_one_place():
    owner, _ = World().room(seats=4)
    guest = watch(owner)
    guest.send(ask.Leave())
    twin = guest.come_back()
    guest.send(ask.Join(owner.room.code))
    twin.send(ask.Join(owner.room.code))
    assert (guest.heard[-1], twin.room.seat, names(owner)[3]) == (Left("replaced"), 2, None)


@pytest.mark.parametrize("seated", [True, False])
def test_lines_that_are_sent_again_after_a_cut_arrive_once_and_in_order(seated):
    owner, other = World().game()
    speaker = other if seated else watch(owner)
    speaker.send(ask.Say("раз", "a"))
    speaker.drop()
    speaker = speaker.come_back()
    speaker.send(ask.Join(owner.room.code, watch=True))
    echoes = [
        speaker.send(ask.Say(*line))[0] for line in (("раз", "a"), ("два", "b"), ("два", "c"))
    ]
    assert [(one.ref, one.old) for one in echoes] == [("a", True), ("b", False), ("c", False)]
    assert [one.text for one in owner.all(Said)] == ["раз", "два", "два"]
    assert speaker.refusal(ask.Say("три", "x" * 41)) == "bad_chat"
