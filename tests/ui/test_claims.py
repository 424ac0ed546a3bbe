"""The way into a room, and "That's me" from the claimant's window and from the owner's."""

import pytest

from tests.ui.evenings import come, guest_game, own_game, play_until, wait_for_stand_in
from tests.ui.rooms import LONGEST
from tests.ui.screens import reached_by_arrows
from zhopa.client.destination import Destination
from zhopa.protocol import requests
from zhopa.protocol.notices import ClaimStatus, Said, State
from zhopa.rules.presets import PRESETS
from zhopa.rules.rules_json import write_rules
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.room.joining import Joining
from zhopa.ui.screens.room.screen import RoomScreen
from zhopa.ui.screens.room.table import NetworkTable
from zhopa.ui.screens.room.waiting import WaitingRoom

pytestmark = pytest.mark.slow


def with_absentees(party, *names, playing=False, **options):
    owner = party.owner(**options)
    guests = [party.friend(name) for name in names]
    for guest in guests:
        guest.link.send(requests.Join(owner.link.room.code))
        party.until(lambda guest=guest: guest.link.room)
    if playing:
        owner.link.send(requests.StartGame())
        party.until(lambda: owner.last(State))
    for guest in guests:
        guest.link.close()
    party.until(
        lambda: sum(bool(one and one.away) for one in owner.link.room.players) == len(names)
    )
    return owner


def answer(party, owner, yes):
    [claim] = party.until(lambda: owner.link.room.claims)
    owner.link.send(requests.AnswerClaim(claim.id, yes))


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_invitation_offers_every_seat_of_one_who_is_away(party, language):
    rules = write_rules(PRESETS["101"])
    owner = with_absentees(party, *[LONGEST] * 4, name="Ш" * 40, seats=6, rules=rules)
    game = party.knock(owner, language=language)
    party.shows(Joining)
    assert {"claim:1", "claim:4", "sit", "read", "cancel"} <= reached_by_arrows(game)
    game.click("sit")
    assert party.shows(WaitingRoom).session.room.seat == 5


@pytest.mark.parametrize("locked", [False, True])
def test_between_games_the_seat_comes_back_at_once(party, locked):
    owner = with_absentees(party, "Север")
    owner.link.send(requests.Switch(locked=locked))
    game = party.knock(owner)
    party.shows(Joining)
    game.click("claim:1")
    party.says("когда Юг подтвердит")
    answer(party, owner, True)
    room = party.shows(WaitingRoom).session.room
    assert (room.seat, room.players[1].name) == (1, "Север")


def test_in_a_game_it_comes_back_at_the_next_deal_and_no_card_is_seen_before(hurried_server, party):
    party.server = hurried_server
    owner = with_absentees(party, "Север", playing=True, letters=0)
    game = party.knock(owner)
    party.shows(Joining)
    game.click("claim:1")
    answer(party, owner, True)
    table = party.shows(NetworkTable)
    party.says("Вы сядете со следующей")
    assert {sprite.card for hand in table.board.spread.hands for sprite in hand} == {None}
    wait_for_stand_in(party, owner.link)
    owner.play()
    party.until(lambda: table.turn.legal)
    assert (table.board.room.seat, table.latest.round, table.board.room.players[1].name) == (
        1,
        2,
        "Север",
    )
    assert "Отменить просьбу" not in game.words()


def test_a_claim_that_is_declined_or_withdrawn_leads_back_to_the_invitation(party):
    owner = with_absentees(party, "Запад")
    game = party.knock(owner)
    party.shows(Joining)
    game.click("claim:1")
    answer(party, owner, False)
    party.says("не подтвердили")
    game.click("claim:1")
    party.until(lambda: owner.link.room.claims and "withdraw" in game.ids)
    game.click("withdraw")
    party.until(lambda: not owner.link.room.claims and "claim:1" in game.ids)
    game.click("claim:1")
    party.until(lambda: owner.link.room.claims and "withdraw" in game.ids)
    game.press("escape")
    assert isinstance(game.top, Menu)
    party.until(lambda: not owner.link.room.claims)


def test_with_nobody_to_answer_it_says_what_it_waits_for(party):
    owner = with_absentees(party, "Запад", playing=True)
    owner.link.close()
    game = party.knock(owner)
    party.until(lambda: {"claim:0", "claim:1"} <= set(game.ids))
    game.click("claim:1")
    party.says("пока некому")


def test_a_spectator_can_say_it_too(party):
    owner = with_absentees(party, "Запад", playing=True)
    game = party.knock(owner)
    party.shows(Joining)
    game.click("sit")
    party.shows(NetworkTable)
    for id in ("people", f"person:{owner.link.room.players[1].id}", "claim"):
        game.click(id)
    party.says("Вы попросили своё место")
    party.until(lambda: owner.link.room.claims)
    game.click("unclaim")
    party.until(lambda: not owner.link.room.claims)


@pytest.mark.parametrize(("button", "status"), [("claim-yes", "granted"), ("claim-no", "declined")])
def test_the_owners_question_stops_no_play_and_takes_no_stray_click(
    hurried_server, party, button, status
):
    party.server = hurried_server
    game, table, guest = own_game(party, options={"letters": 0})
    guest.link.close()
    party.until(lambda: table.board.room.players[1].away)
    again = party.friend("Юг")
    again.link.send(requests.Claim(table.board.room.code, table.board.room.players[1].id))
    party.until(lambda: button in game.ids)
    game.click_at(game.place(button))
    assert game.top is table and "«Я — Юг»" in game.words()
    game.click(button)
    party.until(lambda: status in [one.status for one in again.all(ClaimStatus)])
    party.until(lambda: button not in game.ids)
    if status == "granted":
        party.until(lambda: "Юг продолжит" in game.words())
        assert "Юг 2 входит" not in game.words()
        wait_for_stand_in(party, table.link)
        play_until(party, table, lambda: again.link.room and again.link.room.seat == 1)


def test_the_owner_of_a_waiting_room_is_asked_whatever_is_open(party):
    destination = Destination(requests.Create(), party.address)
    game = party.window(lambda app: RoomScreen(app, destination))
    session = party.shows(WaitingRoom).session
    come(party, session, "Юг").link.close()
    party.until(lambda: session.room.players[1] and session.room.players[1].away)
    game.press("f1")
    again = party.friend("Юг")
    again.link.send(requests.Claim(session.room.code, session.room.players[1].id))
    party.says("«Я — Юг»")
    game.press("escape")
    game.click("claim-yes")
    party.until(lambda: again.link.room and again.link.room.seat == 1)


def test_an_open_invitation_follows_the_lock(party):
    owner = party.owner()
    owner.link.send(requests.Switch(locked=True))
    party.until(lambda: owner.link.room.locked)
    game = party.knock(owner)
    party.says("Комната заперта")
    owner.link.send(requests.Switch(locked=False))
    party.until(lambda: "заперта" not in game.words())
    game.click("sit")
    assert party.shows(WaitingRoom).session.room.seat == 1


def step_away(party):
    game, _, owner = guest_game(party)
    game.click("exit")
    game.click("later")
    return owner


def test_no_seat_is_left_until_the_next_is_had(party):
    first, other = step_away(party), party.owner("Запад")
    other.link.send(requests.Switch(locked=True))
    party.until(lambda: other.link.room.locked)
    game = party.knock(other)
    party.says("Комната заперта")
    game.click("sit")
    game.app.screens[1].link.send(requests.Say("я тут"))  # it follows the refusal
    party.until(lambda: first.last(Said))
    assert not first.link.room.players[1].left
    other.link.send(requests.Switch(locked=False))
    party.says("место вы потеряете")
    game.click("sit")
    assert party.shows(WaitingRoom).session.room.code == other.link.room.code
    party.until(lambda: first.link.room.players[1].left)


def test_one_who_is_seated_is_told_that_another_room_has_closed(party):
    first, other = step_away(party), party.owner("Запад")
    code = other.link.room.code
    other.link.send(requests.Leave())
    party.until(lambda: other.link.room is None)
    party.window(lambda app: RoomScreen(app, Destination(requests.Join(code), party.address)))
    party.says("Комнаты с таким кодом нет")
    assert party.shows(NetworkTable).board.room.code == first.link.room.code


def test_one_who_changes_waiting_rooms_sees_the_new_one(party):
    party.visit(party.owner())
    other = party.owner("Запад")
    party.knock(other)
    party.says("Комната «Запад»")
    party.until(lambda: other.link.room.players[1])
    other.link.send(requests.Remove(other.link.room.players[1].id))
    party.says("Вас убрали из комнаты")
