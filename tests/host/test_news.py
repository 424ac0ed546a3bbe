"""Everybody is told, and nobody loses a place on the way to another."""

import json

import msgspec
import pytest

from tests.host.evening import back, finished, watch
from tests.host.helpers import World, names
from zhopa.host import timing
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import Error, News, Preview, RoomList, Said
from zhopa.wording.narrator import Narrator


def worded(visitor, language="en"):
    """What the page gets, by type."""
    narrator, frames = Narrator(language), {}
    for notice in visitor.heard:
        frame = json.loads(narrator.add_words(notice, msgspec.json.encode(notice)))
        frames.setdefault(frame["type"], []).append(frame.get("words"))
    return frames


def faces(visitor):
    return Narrator("en", visitor.room).room().faces


def test_a_line_tells_who_leaves_is_removed_or_takes_the_room():
    world = World()
    owner, heir, rude, bored, last = world.game(5)
    watch(owner).drop()
    bored.send(ask.Leave())
    owner.send(ask.Remove(rude.room.you))
    owner.send(ask.HandOver(heir.room.you))
    heir.drop()
    world.wait(timing.OWNER_AWAITED)
    heir.come_back().send(ask.Leave())
    assert [one["text"] for one in worded(last)["news"]] == [
        "Player 3 has left the room",
        "Player 2 has been removed from the room",
        "Player 1 now owns the room",
        "The owner isn’t answering, so you are in charge for now",
        "Player 1 now owns the room",
        "Player 1 has left the room",
        "Player 0 now owns the room",
    ]


def test_one_who_sits_down_later_gets_the_lines_and_their_numbers_rise_over_a_restart(boot):
    world = boot()
    owner, other = world.room(seats=3)
    owner.send(ask.Say("ну где вы"))
    other.send(ask.Leave())
    late = world.visit()
    late.send(ask.Join(owner.room.code))
    said, news = late.last(Said), late.last(News)
    assert (said.text, said.old, news.kind, news.old) == ("ну где вы", True, "left", True)
    (owner,) = back(boot(now=world.now + 1), owner)
    assert said.line < news.line < owner.send(ask.Say("я тут"))[0].line


def test_an_invitation_follows_its_room():
    world = World()
    owner, other = world.room(seats=3)
    owner.send(ask.Switch(locked=True))
    guest, once = world.visit(), world.visit()
    guest.send(ask.Look(owner.room.code, live=True))
    once.send(ask.Look(owner.room.code))
    for change in (lambda: owner.send(ask.Switch(locked=False)), other.drop, world.room):
        change()
        world.wait(1)
    seen = [(one.locked, len(one.away)) for one in guest.all(Preview)]
    assert (seen, len(once.all(Preview))) == ([(True, 0), (False, 0), (False, 1)], 1)
    world.lobby.rooms.close(owner.room.code)
    world.wait(1)
    assert guest.heard[-1] == Error("no_such_room")


def test_no_seat_is_left_until_the_next_is_had():
    world = World()
    player, rival = world.game()
    (host,) = world.room(1)
    code = host.room.code
    host.send(ask.Switch(locked=True))
    assert player.refusal(ask.Join(code, leave=True)) == "locked"
    assert player.refusal(ask.Create(seats=9, leave=True)) == "bad_setup"
    host.send(ask.Switch(locked=False))
    assert (player.refusal(ask.Join(code)), rival.room.players[0].left) == ("in_a_game", False)
    player.send(ask.Join(code, leave=True))
    assert (player.room.code, player.room.seat, rival.room.players[0].left) == (code, 1, True)


@pytest.mark.parametrize("form", ["{}.", "{})", "{}?utm_source=chat", "%23{}", "#{}»,", "{}&a=b"])
def test_a_messengers_tail_is_no_part_of_a_code(form):
    world = World()
    code = world.room(1)[0].room.code
    assert world.visit().send(ask.Look(form.format(code)))[0].code == code


def test_one_with_no_name_is_a_player_in_every_frame():
    world = World()
    owner, guest = world.visit(""), world.visit("")
    owner.send(ask.Create(seats=2, letters=3))
    for request in (ask.ListRooms(), ask.Look(owner.room.code), ask.Join(owner.room.code)):
        guest.send(request)
    for request in (ask.StartGame(), ask.Pause(), ask.Resume(), ask.Say("hi"), ask.React("👍")):
        owner.send(request)
    watch(owner, "")
    world.play([owner, guest])
    frames = worded(guest)
    assert "Игрок" not in json.dumps(frames, ensure_ascii=False)
    assert frames["rooms"] == [{"names": ["Player"]}]
    assert frames["preview"] == [{"name": "Player", "owner": "Player"}]
    assert frames["paused"] == frames["chat"] == frames["react"] == [{"name": "Player"}]
    room = frames["room"][-1]
    assert (room["name"], room["spectators"]) == ("Player", ["Player 3"])
    assert sorted(room["tally"]) == room["last_game"]["names"] == ["Player", "Player 2"]
    assert guest.last(RoomList).rooms[0].name == "Игрок"


def test_no_two_at_a_table_have_one_face():
    world = World()
    owner = world.visit(face="lyova")
    owner.send(ask.Create(seats=4))
    owner.send(ask.SeatBot(3, "normal"))
    assert names(owner)[3] == "Зина"
    for face in ("lyova", "zina"):
        world.visit("Гость", face=face).send(ask.Join(owner.room.code))
    assert faces(owner) == ["lyova", None, "zina", "gosha"]
    owner.send(ask.StartGame())
    for face in ("gosha", "zina"):
        owner.send(ask.SetProfile("Север", face))
        assert faces(owner)[0] == "lyova"
    assert set(world.visit().send(ask.Look(owner.room.code))[0].faces) == {"lyova", "zina", "gosha"}


def test_a_room_says_how_long_its_game_takes():
    def minutes(people=1, **options):
        text = Narrator("en", World().room(people, seats=4, **options)[0].room).room().length
        return int(next(word for word in text.split() if word.isdigit())), text

    assert minutes() == (25, "The game will take about 25 minutes")
    lengths = [minutes(4, letters=letters)[0] for letters in range(4)]
    assert lengths == [50, 40, 30, 12]
    assert minutes(4, first_out=True)[0] == 40
    assert minutes(rules={"limit": 202})[1].startswith("Under your own rules the game will take 50")


def test_the_scoreboard_names_the_leader():
    owner, other = finished(World())
    winner, loser = sorted((owner, other), key=lambda one: one.state.letters[one.room.seat])
    assert "leading" not in worded(winner)["state"][0]
    assert worded(winner)["state"][-1]["leading"] == "You are in the lead"
    told = worded(loser)["state"][-1]
    seat = winner.room.seat
    assert (told["leaders"], told["leading"]) == ([seat], f"In the lead: Player {seat}")
