"""A player whose link has opened in another browser gets their own seat back."""

import re
from random import Random

import msgspec
import pytest

from tests.bots.helpers import deal_hidden_cards_anew
from tests.host.evening import back, finished, info, watch
from tests.host.helpers import World, names
from zhopa.host import limits, timing
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import (
    ClaimStatus,
    Left,
    News,
    Preview,
    Recorded,
    SeatClaim,
    State,
    Welcome,
)


def claim(player, name="Это я"):
    """From a new browser, for the seat of this player, who has dropped."""
    again = player.world.visit(name)
    again.send(ask.Claim(player.room.code, player.room.you))
    return again


def answer(judge, yes=True):
    (question,) = [one for one in judge.room.claims if one.ask]
    judge.send(ask.AnswerClaim(question.id, yes))


def statuses(claimant):
    return [one.status for one in claimant.all(ClaimStatus)]


def news(visitor):
    return [(one.kind, one.name) for one in visitor.all(News)]


@pytest.mark.parametrize("after_a_game", [False, True])
def test_between_games_the_seat_comes_back_at_once_even_in_a_locked_room(after_a_game):
    world = World()
    owner, old, third = finished(world, 3) if after_a_game else world.room(3)
    owner.send(ask.Switch(locked=True))
    old.drop()
    (away,) = world.visit().send(ask.Look(owner.room.code))[0].away
    assert (away.id, away.seat, away.name) == (old.room.you, 1, "Игрок 1")
    new = claim(old, "Игрок 1")
    assert new.heard[1:] == [ClaimStatus(owner.room.code, "Игрок 1", "asked", "Игрок 0")]
    assert [one.ask for one in (*owner.room.claims, *third.room.claims)] == [True, False]
    assert third.refusal(ask.AnswerClaim(third.room.claims[0].id, True)) == "not_owner"
    answer(owner)
    assert (new.room.you, info(new).name, new.room.tally) == (away.id, "Игрок 1", old.room.tally)
    assert (bool(new.all(Recorded)), owner.room.claims) == (after_a_game, ())
    assert news(third) == [("handed_back", "Игрок 1")]
    assert (old.come_back().room, new.come_back().room.seat) == (None, 1)


def offered(visitor):
    return [one.name for one in visitor.last(Preview).away]


@pytest.mark.parametrize("falls_silent_after", [0, 10])
def test_the_seat_of_a_silent_phone_is_offered_within_seconds(falls_silent_after):
    world = World()
    owner, old = world.game()
    new = world.visit()
    if not falls_silent_after:
        old.client.heard = world.now
    new.send(ask.Look(owner.room.code, live=True))
    world.wait(falls_silent_after)
    old.client.heard = world.now
    assert (offered(new), new.refusal(ask.Claim(old.room.code, old.room.you))) == (
        [],
        "seat_in_use",
    )
    world.wait(2 * timing.SILENT + 1)
    assert (offered(new), owner.room.players[1].away) == (["Игрок 1"], False)
    new.send(ask.Claim(old.room.code, old.room.you))
    assert (world.lobby.dismissed, owner.room.players[1].away) == ([old.client], True)
    old.drop()
    answer(owner)
    previews = new.all(Preview)
    world.play([owner], lambda state: state.round == 2)
    assert (new.room.seat, new.all(Preview)) == (1, previews)


def test_a_silent_phone_that_wakes_keeps_its_seat():
    world = World()
    owner, old = world.game()
    old.client.heard, new = world.now, world.visit()
    new.send(ask.Look(owner.room.code, live=True))
    world.wait(timing.SILENT + 1)
    assert offered(new) == ["Игрок 1"]
    old.client.heard = world.now
    world.wait(1)
    assert offered(new) == []
    world.wait(timing.SILENT + 1)
    new.send(ask.Claim(old.room.code, old.room.you))
    assert (old.come_back().state.hand, statuses(new)) == (old.state.hand, ["asked", "returned"])


def test_a_claim_that_is_granted_in_a_break_waits_for_the_deal_after_it(boot):
    world = boot()
    owner, old, third, fourth = players = world.game(4, mode="team")
    world.play(players, lambda state: state.turn is None)
    owner.send(ask.Break())
    old.drop()
    new = claim(old)
    answer(owner)
    world = boot()
    owner, third, fourth, new = back(world, owner, third, fourth, new)
    world.wait(3600)
    assert (new.room.seat, statuses(new), new.state.round) == (None, ["granted"], 1)
    owner.send(ask.Resume())
    world.play([owner, third, fourth], lambda state: state.round == 2)
    assert (new.room.seat, len(new.state.hand)) == (1, new.state.counts[1])


@pytest.mark.parametrize("round", [1, 2])
@pytest.mark.parametrize("granted", [False, True])
def test_a_claim_outlasts_the_end_of_its_game(boot, round, granted):
    world = boot()
    owner, old = players = world.game()
    world.play(players, lambda state: state.round == round)
    old.drop()
    new = claim(old)
    if granted:
        answer(owner)
    owner.send(ask.EndGame())
    owner, new = back(boot(), owner, new)
    if not granted:
        answer(owner)
    assert (new.room.you, new.room.seat, owner.room.claims) == (old.room.you, 1, ())
    assert len(new.room.tally) == 2 * (round - 1)


def test_one_who_waits_at_the_door_learns_nothing_and_can_do_nothing():
    world = World()
    owner, old = world.game()
    owner.send(ask.Switch(locked=True))
    old.drop()
    new = claim(old)
    owner.send(ask.Say("секрет"))
    world.wait(100)
    for request in (ask.SetLanguage("en"), ask.SetProfile("Юг"), ask.Ping()):
        new.send(request)
    for request in (ask.Say("ау"), ask.Sit(), ask.AnswerClaim(owner.room.claims[0].id, True)):
        assert new.refusal(request) == "not_in_room"
    assert new.refusal(ask.Join(owner.room.code, watch=True)) == "locked"
    answer(owner, yes=False)
    assert (statuses(new)[-1], owner.room.claims) == ("declined", ())
    assert new.refusal(ask.Join(owner.room.code, watch=True)) == "locked"
    assert {type(one).__name__ for one in new.heard} == {"Welcome", "ClaimStatus", "Pong", "Error"}


@pytest.mark.parametrize("by", ["claim", "hand_back"])
def test_in_a_game_the_seat_changes_hands_only_at_the_next_deal(by):
    world = World()
    owner, old, third = world.game(3)
    old.drop()
    if by == "claim":
        new = claim(old)
        answer(owner)
    else:
        new = watch(owner)
        owner.send(ask.HandBack(1, new.room.you))
    assert (statuses(new)[-1], news(third)) == ("granted", [("granted", "Игрок 1")])
    assert third.room.claims == (SeatClaim(new.room.you, 1, granted=True),)
    world.play([owner, third], lambda state: state.round == 2)
    assert not any(state.hand for state in new.all(State) if state.turn and state.round == 1)
    assert (new.state.seat, new.state.round, new.room.you) == (1, 2, old.room.you)
    assert (len(new.state.hand), info(new).stand_in) == (new.state.counts[1], False)
    assert news(third)[1:] == [("handed_back", "Игрок 1")]
    assert old.come_back().room is None


@pytest.mark.parametrize("granted", [False, True])
def test_it_is_called_off_if_the_holder_comes_back_first(granted):
    world = World()
    owner, rival = world.game()
    rival.drop()
    second_tab = claim(rival)
    if granted:
        answer(owner)
    again = rival.come_back()
    assert (again.state.hand, statuses(second_tab)[-1]) == (rival.state.hand, "returned")
    assert news(again) == [("granted", "Игрок 1"), ("called_off", "Игрок 1")] * granted
    world.play([owner, again], lambda state: state.round == 2)
    assert (again.state.seat, again.room.claims) == (1, ())
    assert not any(state.hand for state in second_tab.all(State))


def test_a_stand_in_plays_up_to_the_deal_with_no_other_player_connected():
    world = World()
    table, old, other = world.shared_table()
    table.send(ask.StartGame())
    for one in (old, other):
        one.drop()
    new = claim(old)
    world.wait(600)
    assert table.state.number == 1
    answer(table)
    world.wait(600)
    assert (new.room.seat, new.state.round, bool(new.state.legal)) == (0, 2, True)


def test_a_game_that_ends_before_the_next_deal_gives_the_seat_and_its_record():
    world = World()
    owner, old = players = world.game()
    world.play(players, lambda state: state.round == 2)
    old.drop()
    new = claim(old)
    answer(owner)
    owner.send(ask.EndGame())
    assert (new.room.seat, new.last(Recorded).record.local_seat) == (1, 1)


@pytest.mark.parametrize("wait", [0, timing.OWNER_AWAITED + 1])
def test_any_player_answers_for_the_seat_of_an_owner_who_has_been_away_for_a_while(wait):
    world = World()
    owner, one, other = finished(world, 3)
    owner.drop()
    world.wait(wait)
    new = claim(owner)
    if not wait:
        assert (statuses(new), new.last(ClaimStatus).seconds) == (["soon"], timing.OWNER_MISSED)
        assert one.refusal(ask.AnswerClaim(one.room.claims[0].id, True)) == "not_now"
        world.wait(timing.OWNER_MISSED)
    assert (statuses(new)[-1], one.room.claims[0].ask) == ("asked", True)
    answer(other)
    assert (new.room.seat, new.room.is_owner, one.room.is_owner) == (0, True, False)


def test_with_nobody_to_answer_the_claimant_is_told_for_whom_they_wait():
    owner, old = World().game()
    owner.drop()
    old.drop()
    new = claim(old)
    assert (statuses(new), new.last(ClaimStatus).judge) == (["nobody"], "Игрок 0")
    answer(owner.come_back())
    assert statuses(new) == ["nobody", "asked", "granted"]


def test_a_claim_outlasts_restarts_before_and_after_its_answer(boot):
    owner, old = boot().game()
    old.drop()
    new = claim(old)
    world = boot()
    (owner,) = back(world, owner)
    assert owner.room.claims == ()
    (new,) = back(world, new)
    assert (new.last(Welcome).room, statuses(new), new.room) == (owner.room.code, ["asked"], None)
    answer(owner)
    world = boot()
    owner, new = back(world, owner, new)
    assert statuses(new) == ["granted"]
    world.play([owner], lambda state: state.round == 2)
    assert back(boot(), new)[0].state.seat == 1


def test_one_who_has_landed_in_another_seat_can_still_have_their_own():
    world = World()
    owner, old = world.game(seats=3)
    old.drop()
    new = watch(owner, "Игрок 1", sit=True)
    world.play([owner], lambda state: state.round == 2)
    assert (new.room.seat, new.refusal(ask.Claim(old.room.code, old.room.you))) == (2, "has_seat")
    new.send(ask.Stand())
    new.send(ask.Claim(old.room.code, old.room.you))
    answer(owner)
    world.play([owner], lambda state: state.round == 3)
    assert (new.room.seat, info(new).name) == (1, "Игрок 1")


def test_a_newcomer_does_not_get_a_seat_that_is_being_claimed():
    world = World()
    owner, old = world.room()
    old.drop()
    world.wait(timing.SEAT_HELD)
    new = claim(old)
    assert world.visit().refusal(ask.Join(owner.room.code)) == "room_full"
    answer(owner)
    assert new.room.seat == 1


def test_no_request_of_an_evening_tells_where_the_hidden_cards_lie():
    def told(permuted):
        world = World()
        owner, old, _ = players = world.game(3, first_out=True)
        world.play(players, lambda state: state.round == 2 and state.turn is not None)
        game = world.lobby.rooms.by_code[owner.room.code].table.match.game
        hands = list(game.round.hands)
        if permuted:
            deal_hidden_cards_anew(game, 0, Random(1))
        assert (game.round.hands != hands) == permuted
        old.drop()
        onlooker, new = world.visit(), claim(old)
        onlooker.send(ask.Look(owner.room.code, live=True))
        answer(owner)
        for one in (owner, new):
            one.send(ask.Typing())
            one.send(ask.Join(owner.room.code, watch=True))
        owner.send(ask.EndGame())
        frames = msgspec.json.encode([one.heard for one in (owner, new, onlooker)]).decode()
        return re.sub(r'"[\w-]{36}"', "the game's id", frames)

    assert told(permuted=True) == told(permuted=False)


def test_of_two_claimants_one_gets_the_seat():
    owner, old = World().room()
    old.drop()
    first, second = claim(old), claim(old)
    owner.send(ask.AnswerClaim(owner.room.claims[1].id, True))
    assert (statuses(first)[-1], second.room.seat, owner.room.claims) == ("gone", 1, ())


@pytest.mark.parametrize("end", ["leave", "kick", "close", "expiry"])
def test_a_claim_ends_with_its_claimant_its_seat_or_its_room(end):
    world = World()
    owner, old = world.room()
    old.drop()
    new = claim(old)
    if end == "leave":
        assert new.send(ask.Leave()) == [Left("left")]
    elif end == "kick":
        owner.send(ask.Kick(1))
        assert statuses(new)[-1] == "gone"
    elif end == "close":
        world.lobby.rooms.close(owner.room.code)
        world.flush()
        assert new.heard[-1] == Left("closed")
    else:
        new.drop()
        world.wait(timing.QUEUE_EXPIRY)
    assert new.client.key not in world.lobby.rooms.places
    assert end == "close" or owner.room.claims == ()


def test_what_is_refused():
    world = World()
    owner, old = world.room()
    code, new, pest = owner.room.code, world.visit(), watch(owner)
    owner.send(ask.Remove(pest.room.you))
    assert new.refusal(ask.Claim(code, old.room.you)) == "seat_in_use"
    assert owner.refusal(ask.HandBack(1, watch(owner).room.you)) == "seat_in_use"
    old.drop()
    assert new.refusal(ask.Claim(code, 99)) == "no_such_person"
    assert new.refusal(ask.Claim("AAAAAA", old.room.you)) == "no_such_room"
    assert pest.refusal(ask.Claim(code, old.room.you)) == "removed"
    assert owner.refusal(ask.Claim(code, old.room.you)) == "has_seat"
    assert owner.refusal(ask.AnswerClaim(99, True)) == "no_such_person"
    for _ in range(int(limits.CLAIMS.burst)):
        claim(old).drop()
    assert new.refusal(ask.Claim(code, old.room.you)) == "too_many_claims"
    world.wait(1 / limits.CLAIMS.each_second)
    assert statuses(claim(old)) == ["asked"]
    assert names(owner) == ["Игрок 0", "Игрок 1"]
