"""What a client says of itself, and what it is told before it sits down."""

from tests.host.helpers import World, names
from zhopa.host import limits
from zhopa.protocol.notices import Pong, Preview, Recorded, Welcome
from zhopa.protocol.requests import Create, Join, Look, Ping, SetLanguage, SetProfile, StartGame


def faces(visitor):
    return [one and one.face for one in visitor.room.players]


def test_the_welcome_says_what_the_server_can_do():
    world = World()
    world.lobby.build = "1f"
    welcome = world.room(1)[0].come_back().last(Welcome)
    assert (welcome.can, welcome.build) == (
        ("claim", "end", "evening", "faces", "look", "page", "rules", "table", "words"),
        "1f",
    )


def test_a_language_is_noted_and_a_ping_answered():
    visitor = World().visit(language="ru")
    assert visitor.client.language == "ru"
    assert visitor.send(SetLanguage("en")) == []
    assert visitor.client.language == "en"
    assert visitor.send(Ping()) == [Pong()]


def test_a_face_comes_with_the_hello_and_an_unknown_one_is_none():
    world = World()
    owner = world.visit(face="zina")
    owner.send(Create(seats=2))
    world.visit(face="../zina").send(Join(owner.room.code))
    assert faces(owner) == ["zina", None]


def test_a_profile_holds_for_the_next_room():
    visitor = World().visit()
    assert visitor.send(SetProfile(" Аня\n", "rita")) == []
    visitor.send(Create(seats=2))
    assert (names(visitor), faces(visitor)) == (["Аня", None], ["rita", None])


def test_a_corrected_name_is_numbered_and_reaches_the_rooms_own():
    owner, guest = World().room()
    owner.send(SetProfile("Аня"))
    guest.send(SetProfile("Аня", "boris"))
    assert (names(owner), faces(owner)) == (["Аня", "Аня 2"], [None, "boris"])
    assert guest.room.name == "Аня"
    assert owner.send(SetProfile("Аня")) == guest.send(SetProfile("Аня", "boris")) == []


def test_a_name_corrected_in_a_game_is_stored_and_recorded(boot):
    players = boot().game(letters=3, name="Кухня")
    players[0].send(SetProfile("Аня", "rita"))
    world = boot()
    players = [world.visit(token=one.last(Welcome).token) for one in players]
    assert (names(players[1])[0], faces(players[1])[0]) == ("Аня", "rita")
    assert players[1].room.name == "Кухня"
    world.play(players)
    record = players[1].last(Recorded).record
    assert record.players[0].name == "Аня"
    players[0].send(SetProfile("Анна"))
    assert players[1].come_back().last(Recorded).record == record


def test_a_profile_cannot_flood_the_room():
    owner, _ = World().room()
    for count in range(int(limits.CHATTER.burst)):
        assert owner.send(SetProfile(str(count)))[0].players[0].name == str(count)
    assert owner.refusal(SetProfile("ещё")) == "too_fast"


def test_a_look_tells_whose_table_it_is_and_disturbs_nobody():
    world = World()
    (owner,) = world.room(1, name="Кухня", private=True)
    code, seen = owner.room.code, len(owner.heard)
    preview = Preview(code, "Кухня", "classic", 2, 1, "waiting", free=True, owner="Игрок 0")
    assert world.visit().send(Look(code.lower())) == [preview]
    assert len(owner.heard) == seen
    owner.send(StartGame())
    (preview,) = world.visit().send(Look(code))
    assert (preview.stage, preview.taken, preview.free) == ("playing", 2, False)
