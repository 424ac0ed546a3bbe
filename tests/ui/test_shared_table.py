from itertools import combinations

import pygame
import pytest
from pygame import FRect

from tests.ui.camera import scan
from tests.ui.rooms import LONGEST
from tests.ui.screens import everywhere
from zhopa.client.identity import forget
from zhopa.protocol.notices import Paused, Resumed, RoomList, State
from zhopa.protocol.requests import Join, ListRooms
from zhopa.rules.options import SEATS
from zhopa.ui.screens.friends.screen import FriendsScreen
from zhopa.ui.screens.room.table import SharedTable
from zhopa.ui.screens.room.waiting import WaitingRoom
from zhopa.ui.table.layout import SharedLayout

pytestmark = pytest.mark.slow


def on_the_server(party, **settings):
    """It is asked for no name."""
    game = party.window(FriendsScreen, name="", **settings)
    game.click("server")
    game.type(str(party.address))
    game.press("enter")
    party.until(lambda: "create-table" in game.ids)
    game.click("create-table")
    game.click("public")
    return game, party.shows(WaitingRoom).session


def begin(party, session, name="Юг"):
    friend = party.friend(name, session.link.address)
    friend.link.send(Join(session.room.code))
    party.until(lambda: "start" in party.game.ids)
    party.game.click("start")
    table = party.shows(SharedTable)
    party.until(lambda: table.turn.offer and friend.last(State))
    return friend, table


@everywhere
def test_it_takes_no_seat_shows_no_hand_and_has_the_code_in_sight(party, language, size):
    game, session = on_the_server(party, language=language, size=size)
    assert not any(session.room.players) and "start" not in game.ids
    game.click("mode:blitz")
    party.until(lambda: session.room.mode == "blitz")
    (looker := party.friend()).link.send(ListRooms())
    assert session.room.code in [room.code for room in looker.wait_for(RoomList).rooms]
    friend, table = begin(party, session, LONGEST)
    assert friend.link.room.seat == 0 and friend.link.room.owner is None
    assert {sprite.card for hand in table.board.spread.hands for sprite in hand} == {None}
    assert scan(game) == [f"http://127.0.0.1:{party.server.port}/#{session.room.code}"]


def test_only_a_shared_table_keeps_the_screen_awake(party):
    owner = party.owner()
    party.visit(owner)
    party.begin(owner)
    assert pygame.display.get_allow_screensaver()
    party.game.app.to_menu()
    forget(party.address)  # a server with a seat held on it offers no new room

    game, session = on_the_server(party)
    game.tick()
    assert not pygame.display.get_allow_screensaver()
    begin(party, session, "Запад")
    assert not pygame.display.get_allow_screensaver()
    game.app.to_menu()
    game.tick()
    assert pygame.display.get_allow_screensaver()


def test_it_pauses_and_starts_a_rematch(party):
    game, session = on_the_server(party)
    game.click("length:3")
    game.click("seats:2")
    party.until(lambda: len(session.room.players) == 2)
    friend, table = begin(party, session)
    game.click("pause")
    party.says("Боты подождут")
    friend.wait_for(Paused)
    game.click("resume")
    friend.wait_for(Resumed)
    friend.play()
    party.until(lambda: table.ending and table.ending.state.finished)
    friend.playing = False
    for _ in ("to the places", "a rematch"):
        game.wait(1)
        game.click("next")
    party.until(lambda: not friend.last(State).finished and not table.ending)
    assert friend.last(State).round == 1


def test_it_has_the_owners_controls_and_stays_on_after_handing_over(party):
    game, session = on_the_server(party)
    friend, table = begin(party, session)
    game.click("people")
    assert not {"sit", "stand", "autoplay"} & set(game.ids)
    game.click("locked")
    party.until(lambda: friend.link.room.locked)
    for id in (f"person:{friend.link.room.you}", "hand-over", "hand-over"):
        game.click(id)
    party.until(lambda: friend.link.room.is_owner and "break" not in game.ids)
    game.click("close")
    assert game.top is table and "pause" not in game.ids


def test_it_comes_back_to_a_room_that_it_hosts(party):
    game = party.window(FriendsScreen, name="")
    game.click("host-table")
    friend, _ = begin(party, party.shows(WaitingRoom).session)
    hand = friend.last(State).hand
    game = party.window(name="")
    party.until(lambda: friend.link.status == "reconnecting")
    game.click("return")
    assert party.shows(SharedTable).board.room.yours
    party.until(lambda: friend.link.status == "online" and friend.last(State).log is not None)
    assert set(hand) <= set(friend.last(State).hand)
    game.press("escape")
    assert "без общего стола" in game.words()
    game.click("for-good")
    party.until(lambda: friend.link.room.owner == 0)


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("size", [(1280, 800), (1422, 800), (1280, 1792), (2266, 800)])
def test_no_seat_touches_another_or_the_cards_in_the_middle(seats, size):
    layout = SharedLayout(FRect((0, 0), size), seats)
    places = [
        plate.unionall([pose.rect for pose in layout.hand(seat, 30)])
        for seat, plate in enumerate(layout.plates)
    ]
    assert all(layout.felt.contains(place) for place in places)
    fans = [pose.rect for seat in range(seats) for pose in layout.hand(seat, 30)]
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))
    middle = layout.stock.rect.union(layout.pile.rect)
    assert middle.collidelist([*layout.plates, *fans]) == -1
