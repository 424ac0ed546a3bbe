import pytest

from tests.ui.rooms import LONGEST
from tests.ui.screens import everywhere, reached_by_arrows
from zhopa.client.destination import Destination
from zhopa.protocol.notices import Left
from zhopa.protocol.requests import Create, Join, Kick, Leave, Say, Setup
from zhopa.ui.kit.marks import short
from zhopa.ui.language import tr
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.room.screen import RoomScreen
from zhopa.ui.screens.room.table import NetworkTable
from zhopa.ui.screens.room.waiting import WaitingRoom

pytestmark = pytest.mark.slow


def own_room(party, guest="Юг", **settings):
    destination = Destination(Create(), party.address)
    game = party.window(lambda app: RoomScreen(app, destination), **settings)
    session = party.shows(WaitingRoom).session
    friend = party.friend(guest)
    friend.link.send(Join(session.room.code))
    party.until(lambda: session.room.players[1] and friend.link.room)
    return game, session, friend


@everywhere
def test_everything_fits_and_is_reached_by_keys(party, language, size):
    game, session, friend = own_room(party, LONGEST, name=LONGEST, language=language, size=size)
    friend.link.send(Say("ш" * 300))
    game.click("add:2")
    for mode in ("team", "blitz"):
        game.click(f"mode:{mode}")
        party.until(lambda mode=mode: session.room.mode == mode)
    assert "Ш 2" in game.words()  # namesakes are told apart
    usable = {spot.id for spot in game.ui.spots if spot.focusable}
    assert usable - reached_by_arrows(game) <= {"chat-send"}  # which is Enter in the field
    for id in ("help", "face", "kick:1", "chat-mute", "back"):
        game.click(id)
        assert game.top.overlay
        game.press("escape")


def test_the_owner_arranges_the_game(party):
    game, session, friend = own_room(party)

    def does(id, result):
        game.click(id)
        party.until(lambda: result(friend.link.room) and result(session.room))

    does("mode:blitz", lambda room: room.mode == "blitz")
    does("seconds", lambda room: room.turn_seconds in (16, 17))
    does("length:2", lambda room: room.letters == 2)
    does("seats:3", lambda room: len(room.players) == 3)
    does("add:2", lambda room: room.players[2])
    does("level2:easy", lambda room: room.players[2].bot == "easy")
    game.click("swap:1")
    does("here:2", lambda room: room.players[2].name == "Юг")
    does("kick:1", lambda room: room.players[1] is None)
    does("start", lambda room: room.stage == "playing")
    assert isinstance(game.top, NetworkTable)


def test_removing_a_person_is_asked_first(party):
    game, _, friend = own_room(party)
    game.click("kick:1")
    game.click("remove")
    assert party.until(lambda: friend.last(Left)).why == "kicked"


def test_a_guest_only_looks_on_until_the_room_passes_to_them(party):
    owner = party.owner()
    game = party.visit(owner)
    assert not {"start", "mode:blitz", "kick:0", "seats:3"} & set(game.ids)
    owner.link.send(Setup(mode="blitz", turn_seconds=9))
    party.says("9 с")
    owner.link.send(Leave())
    party.until(lambda: "start" in game.ids)
    assert "Юг уходит из комнаты" in game.words()


def test_one_who_is_removed_is_told_and_has_nothing_to_return_to(party):
    owner = party.owner()
    game = party.visit(owner)
    owner.link.send(Kick(1))
    party.says("Вас убрали из комнаты")
    game.press("enter")
    assert isinstance(game.top, Menu)
    assert "return" not in game.ids


def test_a_spectator_can_take_a_free_seat(party):
    destination = Destination(Join(party.owner().link.room.code, watch=True), party.address)
    game = party.window(lambda app: RoomScreen(app, destination))
    session = party.shows(WaitingRoom).session
    party.says("1 зритель")
    game.click("sit")
    party.until(lambda: session.room.seat == 1)


def test_a_spectator_of_a_full_room_can_queue(party):
    code = party.owner().link.room.code
    (second := party.friend()).link.send(Join(code))
    party.until(lambda: second.link.room)
    party.window(lambda app: RoomScreen(app, Destination(Join(code, watch=True), party.address)))
    party.says("Встать в очередь")
    party.game.click("sit")
    party.says("Очередь: Север")


def test_one_who_was_removed_while_away_learns_it_at_the_door(party):
    owner = party.owner()
    party.visit(owner)
    game = party.window()
    party.until(lambda: owner.link.room.players[1] and owner.link.room.players[1].away)
    owner.link.send(Kick(1))
    party.until(lambda: owner.link.room.players[1] is None)
    game.click("return")
    party.says("место освободили")
    game.click("enter")
    party.says(tr("error-removed").split(".")[0])


def test_a_long_name_loses_its_end_but_not_a_namesakes_number():
    assert short("Александра Петровна") == "Александра…"
    assert short("Александра Петров 2") == "Александр… 2"
