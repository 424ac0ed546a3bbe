from dataclasses import replace

import pytest

from tests.ui.evenings import finish
from tests.ui.rooms import LONGEST
from tests.ui.screens import everywhere, reached_by_arrows
from tests.ui.test_our_rules import SIX_CARDS, keep
from tests.ui.test_room import own_room
from tests.ui.test_rules import ODD
from zhopa.client.destination import Destination
from zhopa.protocol.requests import Join, Leave, Setup
from zhopa.rules.options import GameOptions
from zhopa.rules.presets import PRESETS
from zhopa.rules.rules_json import write_rules
from zhopa.rules.ruleset import Rules
from zhopa.solo.rule_sets import RuleSets
from zhopa.storage.store import user_store
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.room.joining import Joining
from zhopa.ui.screens.room.waiting import WaitingRoom

pytestmark = pytest.mark.slow


def knock(party, owner, **settings):
    game = party.window(**settings)
    game.app.open(game.app.router.room(Destination(Join(owner.link.room.code), party.address)))
    party.shows(Joining)
    return game


@pytest.mark.parametrize(("mode", "seats", "hand"), [("classic", 6, 5), ("team", 4, 6)])
def test_a_new_room_has_its_hosts_usual_rules_and_seats(party, mode, seats, hand):
    game = party.window(server=str(party.address), mode=mode, rules=SIX_CARDS, seats=6, word="ОСЁЛ")
    game.app.change(first_out=True)
    game.click("friends")
    party.until(lambda: "create" in game.ids)
    game.click("create")
    game.click("private")
    assert party.shows(WaitingRoom).session.room.options == GameOptions(
        mode, seats, rules=replace(SIX_CARDS, hand=hand), word="ОСЁЛ", first_out=mode != "team"
    )


def test_the_owner_sets_the_rules(party):
    game, session, friend = own_room(party)

    def becomes(**options):
        wanted = GameOptions(**options)
        party.until(lambda: friend.link.room.options == session.room.options == wanted)

    game.click("set:108")
    becomes(rules=PRESETS["108"])
    game.click("our-rules")
    for id in ("set:zhopa", "ask:hand:3", "word:ОСЁЛ", "done"):
        game.click(id)
    becomes(rules=SIX_CARDS, word="ОСЁЛ")
    assert "одна буква" in game.words()  # nobody has counted the rounds under these rules
    game.click("seats:6")
    becomes(seats=6, rules=replace(SIX_CARDS, hand=5), word="ОСЁЛ")
    assert "по 5" in game.app.toast_text


def test_a_guest_sees_the_rules_before_sitting_down(party):
    owner = party.owner(rules=write_rules(ODD))
    game = knock(party, owner, server=str(party.address))
    assert "больше 125" in game.words()
    game.press("escape")
    assert isinstance(game.top, Menu)

    game.click("friends")
    party.until(lambda: f"net:{owner.link.room.code}" in game.ids)
    game.app.set_focus(game.top, f"net:{owner.link.room.code}")
    party.says("Правила: Домашние · Сдают по 5 карт")
    game.press("enter")
    party.shows(Joining)
    assert owner.link.room.players[1] is None
    game.press("enter")
    assert party.shows(WaitingRoom).session.room.seat == 1
    assert "больше 125" in game.words()


def test_a_guest_notices_new_rules(party):
    owner = party.owner()
    game = party.visit(owner)
    assert "tab:rules" not in game.ids
    owner.link.send(Setup(rules=write_rules(PRESETS["108"])))
    party.says("больше 108")
    assert "изменил правила" in game.app.toast_text


def test_a_guest_keeps_the_rules_of_the_game_before(party):
    owner = party.owner(rules={"limit": 51})
    game = knock(party, owner)
    game.click("sit")
    party.shows(WaitingRoom)
    table = party.begin(owner)
    finish(party, table, owner)
    owner.link.send(Setup(rules={}))
    party.says("В комнату")
    game.click("next")
    party.shows(WaitingRoom)
    party.says("Сохранить прошлые правила")
    keep(game, "У Юга")
    assert RuleSets(user_store()).load() == {"У Юга": Rules(limit=51)}


@everywhere
def test_six_seats_and_the_longest_rules_fit(party, language, size):
    RuleSets(user_store()).keep("Ш" * 30, ODD)
    owner = party.owner(LONGEST, seats=6, rules=write_rules(ODD), word="ШЩЖЮ", mode="blitz")
    game = knock(party, owner, language=language, size=size)
    game.click("sit")
    party.shows(WaitingRoom)
    owner.link.send(Leave())
    party.until(lambda: "start" in game.ids)
    game.click("add:5")
    party.until(lambda: "level5:hard" in game.ids)
    usable = {spot.id for spot in game.ui.spots if spot.focusable}
    assert usable - reached_by_arrows(game) <= {"chat-send"}


def test_six_cards_come_back_with_four_seats(party):
    game, session, _ = own_room(party)
    for id in ("our-rules", "ask:hand:3", "done"):
        game.click(id)
    party.until(lambda: session.room.options.rules == SIX_CARDS)
    for seats, hand in ((6, 5), (4, 6)):
        game.click(f"seats:{seats}")
        party.until(lambda seats=seats: len(session.room.players) == seats)
        assert session.room.options.rules.hand == hand


@pytest.mark.parametrize(("own", "rooms"), [("ЖОПА", "ОСЁЛ"), ("ОСЁЛ", "ЖОПА")])
def test_the_windows_title_keeps_a_word_that_was_replaced_out_of_sight(party, own, rooms):
    game = party.visit(party.owner(word=rooms), word=own)
    game.tick()
    assert game.app.window.system.title == "ОСЁЛ"
    assert "ЖОПА" not in game.words()
    game.app.to_menu()
    game.tick()
    assert game.app.window.system.title == own


@pytest.mark.parametrize("name", ["101", "сто одно", "ЖОПА"])
def test_a_set_cannot_take_the_name_of_a_ready_made_one(party, name):
    game = party.window(rules=SIX_CARDS)
    game.app.go("new")
    game.tick()
    game.click("our-rules")
    keep(game, name)
    assert "название готовых правил" in game.words()
