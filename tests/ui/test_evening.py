import pygame
import pytest

from tests.network.relay import Relay
from tests.ui.evenings import (
    come,
    crowded_game,
    finish,
    guest_game,
    own_game,
    play_until,
    queue_up,
    wait_for_stand_in,
)
from tests.ui.screens import reached_by_arrows
from zhopa.client.destination import Destination
from zhopa.client.hosting import Hosting
from zhopa.protocol import requests
from zhopa.protocol.notices import Closing, Countdown, Left, Paused, Resumed, Said, State
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.report import ReportScreen
from zhopa.ui.screens.room.screen import RoomScreen
from zhopa.ui.screens.room.table import NetworkTable
from zhopa.ui.screens.room.waiting import WaitingRoom

pytestmark = pytest.mark.slow


def watch(party, owner):
    owner.link.send(requests.StartGame())
    party.until(lambda: owner.last(State))
    destination = Destination(requests.Join(owner.link.room.code, watch=True), party.address)
    game = party.window(lambda app: RoomScreen(app, destination))
    table = party.shows(NetworkTable)
    party.until(lambda: table.turn.offer)
    return game, table


def choose(game, friend, *ids):
    """In the People panel, which stays open."""
    if "people" in game.ids:
        game.click("people")
    for id in (f"person:{friend.link.room.you}", *ids):
        game.click(id)


def close_window(game):
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    pygame.event.post(pygame.Event(pygame.QUIT))
    game.tick()


@pytest.mark.parametrize(
    ("language", "size"), [("ru", (960, 600)), ("en", (960, 600)), ("ru", (1000, 1400))]
)
def test_a_crowded_evening_fits_and_is_reached_by_keys(party, language, size):
    game, table, *guests = crowded_game(party, language=language, size=size)
    game.click("people")
    assert {spot.id for spot in game.ui.spots if spot.focusable} <= reached_by_arrows(game)
    choose(game, guests[0], "remove", "cancel", "break")
    party.until(lambda: table.paused)
    game.click("resume")
    finish(party, table, *guests)
    game.click("next")
    party.until(lambda: "hurry" in game.ids)
    game.click("arrange")
    game.click("tab:invitation")
    assert "copy" in game.ids


def test_a_latecomer_queues_and_takes_a_bots_seat_at_the_next_deal(party):
    owner = party.owner(letters=0)
    game, table = watch(party, owner)
    for id, words in [
        ("sit", "Вы сядете со следующей"),
        ("unqueue", "Вы зритель"),
        ("sit", "Очередь: Север"),
    ]:
        game.click(id)
        party.says(words)
    owner.play()
    party.until(lambda: table.turn.legal)
    assert (table.board.room.seat, table.latest.round) == (1, 2)
    assert all(sprite.card is not None for sprite in table.board.spread.hands[1])


def test_one_who_gets_up_sees_the_table_and_no_hand(party):
    game, table, _ = guest_game(party)
    for id in ("people", "stand", "stand"):
        game.click(id)
    party.until(lambda: table.board.room.seat is None and table.turn.offer)
    game.click("close")
    assert "sit" in game.ids
    assert {sprite.card for hand in table.board.spread.hands for sprite in hand} == {None}


def test_a_bot_plays_for_one_who_asks_until_one_click(party):
    game, table, owner = guest_game(party, letters=0)
    game.app.change(auto_move=True)
    game.click("autoplay")
    party.says("За вас играет бот")
    assert not game.app.toast_text
    owner.play()
    party.until(lambda: table.latest.round >= 2)
    owner.playing = False
    party.until(lambda: {"take-back", "next"} & set(game.ids) and table.board.settled)
    game.wait(1, 1)
    assert owner.link.room.players[1].autoplay
    game.click("take-back" if "take-back" in game.ids else "next")
    party.until(lambda: not owner.link.room.players[1].stand_in)


def test_no_bot_is_said_to_play_for_one_who_is_out(party):
    game, table, _ = guest_game(party, letters=0)
    game.click("autoplay")
    party.says("За вас играет бот")
    party.until(lambda: table.board.settled)
    table.board.state.letters[1] = 4
    game.app.redraw()
    game.tick()
    assert "take-back" not in game.ids


def test_a_countdown_is_seen_whatever_was_open(party):
    game, table, owner = guest_game(party)
    party.my_turn(owner, table)
    game.press("f1")
    table.hear(Countdown(1, 15))
    game.wait(3, 1)
    assert game.top is table
    assert "Через 12 с за вас сходит бот" in game.words()
    table.hear(Countdown(1))
    assert "сходит бот" not in game.words()


def test_only_the_owner_ends_a_break(party):
    game, table, owner = guest_game(party)
    owner.link.send(requests.Break())
    party.says("Юг объявляет перерыв")
    assert not {"resume", "pause"} & set(game.ids)
    owner.link.close()
    party.until(lambda: "resume" in game.ids)
    game.click("resume")
    party.until(lambda: not table.paused)


def test_the_owner_makes_a_pause_a_break(party):
    game, _, guest = own_game(party)
    guest.link.send(requests.Pause())
    party.until(lambda: "break" in game.ids)
    game.click("break")
    party.says("Вы объявили перерыв")
    party.until(lambda: any(one.is_break for one in guest.all(Paused)))
    game.click("resume")
    party.until(lambda: guest.last(Resumed))


def test_the_owner_switches_removes_locks_and_hands_over(party):
    game, table, guest = own_game(party)
    pest = come(party, table.session, "Надоеда", watch=True)
    game.click("people")
    game.click("rotation")
    game.click("turn_limit")
    party.until(lambda: not (guest.link.room.rotation or guest.link.room.turn_limit))
    choose(game, pest, "remove", "remove", "lock")
    assert party.until(lambda: pest.last(Left)).why == "kicked"
    party.until(lambda: guest.link.room.locked)
    choose(game, guest, "hand-over", "hand-over")
    party.until(lambda: guest.link.room.is_owner and "locked" not in game.ids)
    assert not [id for id in game.ids if id.startswith("person")]


def test_the_owner_hands_a_seat_back(hurried_server, party):
    party.server = hurried_server
    game, table, guest = own_game(party)
    guest.link.close()
    again = come(party, table.session, "Юг с телефона", watch=True)
    party.until(lambda: table.board.room.players[1].away)
    choose(game, again, "hand-back:1", "hand-back")
    party.until(lambda: [(one.seat, one.granted) for one in again.link.room.claims] == [(1, True)])
    assert again.last(State).hand == []
    party.says("со следующей раздачи")
    game.click("close")
    wait_for_stand_in(party, table.link)
    play_until(party, table, lambda: again.link.room.seat == 1 and again.last(State).hand)
    assert again.last(State).round == 2


def test_one_who_is_removed_in_a_game_is_told_so_and_stays_out(party):
    game, table, owner = guest_game(party)
    owner.link.send(requests.Remove(table.board.room.you))
    party.says("Вас убрали из комнаты")
    game.press("enter")
    again = Destination(requests.Join(owner.link.room.code, watch=True), party.address)
    game.app.open(RoomScreen(game.app, again))
    party.until(lambda: game.ids == ["ok"] or "retry" in game.ids)
    assert "retry" not in game.ids and "убрал" in game.words()


def test_a_hidden_chat_follows_the_person(party):
    game, table, guest = own_game(party)
    game.click("chat-mute")
    game.click("mute:0")
    guest.link.send(requests.SetProfile("Восток"))
    guest.link.send(requests.Stand())
    party.until(lambda: guest.link.room.seat is None)
    game.click("exit")
    game.click("later")
    game.click("return")
    table = party.shows(NetworkTable)
    namesake = come(party, table.session, "Юг 7", watch=True)
    guest.link.send(requests.Say("скрытое"))
    party.until(lambda: guest.last(Said))
    namesake.link.send(requests.Say("видное"))
    party.says("видное")
    assert "скрытое" not in game.words()


def test_three_lines_across_a_cut_are_shown_once_and_in_order(party):
    with Relay(party.server.port) as relay:
        game = party.visit(party.owner(), relay.port)
        history = game.top.session.chat.history
        game.click("chat")
        for text in ("раз", "два", "три"):
            relay.delay = 0.2 * (text == "два")
            game.type(text)
            game.press("enter")
            if text == "раз":
                party.until(lambda: history.lines)
            elif text == "два":
                relay.cut()
        party.until(lambda: history.lines[-1].text == "три")
        assert [line.text for line in history.shown()] == ["раз", "два", "три"]


def test_after_a_game_the_owner_changes_the_room_and_plays_another(party):
    game, table, guest = own_game(party)
    finish(party, table, guest)
    assert "Итоги вечера" in game.words()
    game.click("arrange")
    game.press("escape")
    assert game.top is table and table.ending.over
    game.click("arrange")
    game.click("seats:3")
    party.until(lambda: guest.link.room.stage == "waiting" and table not in game.app.screens)
    assert "Итоги вечера" in game.words()
    newcomer = come(party, table.session, "Запад")
    game.click("start")
    table = party.shows(NetworkTable)
    party.until(lambda: newcomer.last(State) and not guest.last(State).finished)
    finish(party, table, guest, newcomer)
    party.until(lambda: len(table.board.room.tally) == 3)
    assert sorted(row.games for row in table.board.room.tally) == [1, 2, 2]


def test_the_owner_starts_without_an_idle_player(party):
    game, table, idle = own_game(party)
    finish(party, table, idle)
    game.click("next")
    party.until(lambda: "hurry" in game.ids)
    game.click("hurry")
    game.click("without")
    party.until(lambda: not table.finished and idle.link.room.seat is None)


def test_one_who_makes_way_for_the_queue_watches_the_next_game(party):
    game, table, guest = own_game(party)
    [waiting] = queue_up(party, table.session, "Запад")
    finish(party, table, guest)
    last = table.latest.places.index(2)
    party.says("уступит место")
    guest.link.send(requests.Rematch())
    game.click("next")
    party.until(lambda: waiting.link.room.seat == last and not table.finished and table.turn.offer)
    assert table.board.room.seat == table.latest.seat == (0 if last else None)


def test_the_table_comes_from_behind_the_report_for_a_blitz_rematch(party):
    game, table, owner = guest_game(party, mode="blitz", turn_seconds=60)
    finish(party, table, owner)
    game.click("next")
    game.click("report")
    owner.link.send(requests.Rematch())
    party.until(lambda: not table.finished)
    assert game.top is table


def test_the_table_comes_from_behind_the_settings_when_a_blitz_resumes(party):
    game, table, owner = guest_game(party, mode="blitz", turn_seconds=60)
    owner.link.send(requests.Pause())
    party.until(lambda: "settings" in game.ids)
    game.click("settings")
    owner.link.send(requests.Resume())
    party.until(lambda: not table.paused)
    assert game.top is table


def test_the_report_stays_open_while_the_owner_changes_the_room(party):
    game, table, owner = guest_game(party)
    finish(party, table, owner)
    game.click("report")
    owner.link.send(requests.Setup(seats=3))
    party.until(lambda: table.outdated)
    assert isinstance(game.top, ReportScreen)
    game.press("escape")
    game.click("next")
    assert isinstance(game.top, WaitingRoom)


@pytest.mark.parametrize("gives_up_seat", [False, True])
def test_a_host_is_asked_before_quitting_and_can_open_the_room_again(party, gives_up_seat):
    game, table, guest = own_game(party, host="new")
    if gives_up_seat:
        game.press("escape")
        game.click("for-good")
        assert isinstance(game.top, Menu)
        party.until(lambda: guest.link.room.players[0].left)
    close_window(game)
    game.press("enter")
    assert game.app.running and not game.top.overlay
    close_window(game)
    game.click("close-room")
    assert not game.app.running
    game = party.window()
    party.until(lambda: guest.last(Closing) and guest.link.status == "reconnecting")
    game.click("return")
    table = party.shows(NetworkTable)
    party.until(lambda: guest.link.status == "online" and table.latest)
    assert table.board.room.seat == (None if gives_up_seat else 0)


def test_a_guest_is_told_that_the_host_has_closed_the_room(party):
    hosting = Hosting()
    try:
        party.until(lambda: hosting.poll() or hosting.status == "running")
        owner = party.friend("Юг", hosting.address)
        owner.link.send(requests.Create())
        party.until(lambda: owner.link.room)
        game = party.visit(owner, hosting.address.port)
    finally:
        hosting.close()
    party.says("Хозяин закрыл комнату")
    close_window(game)
    assert not game.app.running
