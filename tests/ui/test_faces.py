import pygame
import pytest

from tests.ui.tables import fresh, my_turn
from tests.ui.test_room import own_room
from zhopa.protocol.requests import Say, SetProfile
from zhopa.solo import settings
from zhopa.storage.store import user_store
from zhopa.ui.screens.room.table import NetworkTable


def portrait_at(game, seat):
    game.tick()
    plate = game.top.layout.plates[seat]
    face = pygame.FRect(plate.x + 22, plate.y + 20, 30, 30)
    return pygame.image.tobytes(game.ui.surface.subsurface(game.ui.pixels(face)), "RGB")


@pytest.mark.slow
def test_a_face_chosen_elsewhere_shows_at_the_table(party):
    game, session, friend = own_room(party)
    game.click("start")
    party.shows(NetworkTable)
    seen = []
    for face in ("klava", "boris", None, "klava"):
        friend.link.send(SetProfile("Юг", face))
        party.until(lambda face=face: session.room.players[1].face == face)
        seen.append(portrait_at(game, 1))
    assert len(set(seen)) == 3 and seen[0] == seen[3]


def test_ones_own_face_is_brought_along_changed_and_kept(party):
    game, _, friend = own_room(party, face="rita")
    assert friend.link.room.players[0].face == "rita"
    for id, face in (("no-face", None), ("face:boris", "boris")):
        game.click("face")
        game.click(id)
        party.until(lambda face=face: friend.link.room.players[0].face == face)
    assert friend.link.room.players[0].name == "Север"
    party.until(lambda: settings.Profile(user_store()).settings.face == "boris")


def test_it_shows_against_bots_and_an_unknown_one_counts_as_none(start):
    seen = []
    for face in ("", "from a later version", "zina"):
        game = start(face=face, animation="none")
        game.app.open(fresh()(game.app))
        my_turn(game)
        seen.append(portrait_at(game, 0))
    assert seen[0] == seen[1] != seen[2]


def test_a_new_name_is_no_newcomer_and_ends_no_muting(party):
    game, session, friend = own_room(party)
    session.chat.history.toggle_mute(session.room.players[1].id, "Юг")
    friend.link.send(SetProfile("Южанин"))
    friend.link.send(Say("слышно?"))
    party.until(lambda: session.chat.history.lines[-1].text == "слышно?")
    words = game.words()
    assert "Юг теперь Южанин" in words
    assert "выходит из" not in words and "слышно?" not in words
