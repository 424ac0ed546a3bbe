import pytest
from msgspec.structs import replace

from tests.games import played
from tests.network.relay import Relay
from tests.stores import archive
from tests.ui.rooms import LONGEST
from tests.ui.screens import everywhere
from zhopa.client.destination import Destination
from zhopa.protocol.notices import Missed, Paused, Recorded, State
from zhopa.protocol.requests import Join, Leave, MakeMove, Pause, Ping, Rematch, StartGame
from zhopa.ui.language import tr
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.room import table as network_table
from zhopa.ui.screens.room.screen import RoomScreen
from zhopa.ui.screens.room.waiting import WaitingRoom

pytestmark = pytest.mark.slow


def at_table(party, options=None, **settings):
    owner = party.owner(**options or {})
    game = party.visit(owner, **settings)
    return owner, game, party.begin(owner)


def play_round(party, owner, table):
    """The owner plays too, but is not ready for the next."""

    def step():
        state = owner.last(State)
        if state and state.legal and state is not answered[-1]:
            answered.append(state)
            owner.answer(state)
        if table.turn.legal:
            party.game.press("enter")
        return table.ending

    answered = [None]
    party.until(step)
    party.game.wait(1, 0.5)


@everywhere
def test_a_pause_says_who_asked_and_for_how_long(party, language, size):
    owner, game, table = at_table(party, {"name": LONGEST}, language=language, size=size)
    game.press("escape")
    owner.link.send(Pause())
    party.until(lambda: table.paused)  # it is heard under the dialog
    game.press("escape")
    game.wait(10, 1)
    assert "ШШШ" in table.pause_words()
    assert " 1:50" in game.words()
    assert "hint" not in game.ids
    game.click("resume")
    party.until(lambda: not table.paused)
    game.press("f2")
    party.until(lambda: "Север" in [paused.name for paused in owner.all(Paused)] and table.paused)
    game.press("escape")
    party.until(lambda: not table.paused)
    game.press("p")
    assert game.top is table and "pile" not in game.ids  # people remember the cards themselves


def test_a_move_that_a_pause_overtakes_needs_no_notice(party):
    owner, game, table = at_table(party)
    owner.play()
    party.until(lambda: table.turn.legal)
    game.press("f2")
    table.link.send(MakeMove(table.latest.number, table.latest.legal[0]))
    party.until(lambda: table.paused)
    game.click("resume")
    party.until(lambda: not table.paused)
    assert not game.app.toast_text


def test_the_results_say_who_is_waited_for(party):
    owner, game, table = at_table(party, {"letters": 0})
    play_round(party, owner, table)
    assert table.latest.deal_in > 20
    party.says("Следующий раунд · ")
    game.press("enter")
    assert "next" not in game.ids  # before the host has answered
    party.says("Ждём: Юг")
    owner.play()
    party.until(lambda: table.latest.round == 2)


def test_one_who_drops_on_the_results_comes_back_to_them(party):
    owner, _, table = at_table(party, {"letters": 0})
    play_round(party, owner, table)
    party.window().press("enter")
    party.says("Следующий раунд")
    assert party.game.top.sheet == table.sheet


def test_a_move_made_in_a_cut_is_played_once_when_the_server_is_back(party):
    owner, game, table = at_table(party)
    state = party.my_turn(owner, table)
    party.server.kill()
    try:
        game.press("enter")
        party.says("Нет связи")
    finally:
        party.server.start()
    party.until(lambda: table.latest.number > state.number and table.turn.offer)
    assert table.latest.number == state.number + 1
    assert "Нет связи" not in game.words()


def test_a_move_that_a_cut_has_lost_is_not_offered_a_second_time(party):
    with Relay(party.server.port) as relay:
        owner = party.owner()
        game = party.visit(owner, relay.port)
        table = party.begin(owner)
        state = party.my_turn(owner, table)
        relay.delay = 0.1
        game.press("enter")
        relay.cut()
        party.until(lambda: table.latest.number > state.number or table.turn.legal)
        assert table.latest.number == state.number + 1


def test_a_friend_who_drops_is_shown_so(party):
    owner, _, _ = at_table(party)
    owner.link.close()
    party.says("нет связи")
    party.says("Юг не на связи")


def test_the_players_turn_calls_them_to_the_window(party, monkeypatch):
    calls = []
    monkeypatch.setattr(network_table, "call_player", calls.append)
    owner, game, table = at_table(party)
    party.my_turn(owner, table)
    calls.clear()
    game.press("enter")
    party.my_turn(owner, table)
    assert calls


@pytest.mark.parametrize(("answer", "kept"), [("later", True), ("for-good", False)])
def test_leaving_is_asked_first(party, answer, kept):
    owner, game, table = at_table(party)
    game.press("escape", "enter")
    assert game.top is table
    game.click("exit")
    game.click(answer)
    assert isinstance(game.top, Menu)
    assert ("return" in game.ids) == kept
    party.until(lambda: owner.link.room.players[1].away)
    assert owner.link.room.players[1].stand_in != kept


def test_a_refusal_is_worded(party):
    _, game, table = at_table(party)
    for _ in range(3):
        game.press("f2")
        party.until(lambda: table.paused)
        game.press("f2")
        party.until(lambda: not table.paused)
    game.press("f2")
    party.says("паузы в этой партии закончились")


def test_the_clock_finishes_a_blitz_turn(hurried_server, party):
    party.server = hurried_server
    owner, _, table = at_table(party, {"mode": "blitz", "turn_seconds": 5})
    state = party.my_turn(owner, table)
    hurried_server.ahead = state.wait + state.clock + 1
    owner.link.send(Ping())  # wakes the server
    party.until(lambda: table.latest.number > state.number)
    party.says(tr("table-call-timeout"))
    party.until(lambda: any(entry.by_clock for entry in table.board.log.entries))


def test_one_whose_seat_was_freed_can_enter_again(hurried_server, party):
    party.server = hurried_server
    owner = party.owner()
    party.visit(owner)
    game = party.window()
    party.until(lambda: owner.link.room.players[1] and owner.link.room.players[1].away)
    hurried_server.ahead = 61
    newcomer = party.friend("Запад")
    newcomer.link.send(Join(owner.link.room.code))
    party.until(lambda: newcomer.link.room)
    newcomer.link.send(Leave())
    party.until(lambda: owner.link.room.players[1] is None)
    game.click("return")
    party.says("место освободили")
    game.click("enter")
    assert party.shows(WaitingRoom).session.room.seat == 1


def test_the_hosts_countdown_comes_before_its_bot(hurried_server, party):
    party.server = hurried_server
    owner, game, table = at_table(party)
    state = party.my_turn(owner, table)
    hurried_server.ahead = 51
    owner.link.send(Ping())
    party.says("за вас сходит бот")
    assert table.latest.number == state.number
    game.press("enter")
    party.until(lambda: table.latest.number > state.number)
    assert "сходит бот" not in game.words()


@pytest.mark.parametrize(
    "options", [{}, {"mode": "blitz", "turn_seconds": 60}, {"mode": "team", "seats": 4}]
)
def test_a_whole_game_by_enter_goes_into_the_history_once_and_has_a_rematch(party, options):
    owner, game, table = at_table(party, options)
    owner.play()

    def step():
        if table.ending:
            game.wait(1, 1)
        if table.turn.legal or table.ending:
            game.press("enter")
        return table.ending and table.ending.over

    party.until(step)
    record = party.until(lambda: owner.last(Recorded)).record
    party.server.kill()
    party.server.start()
    party.until(lambda: len(owner.all(Recorded)) == 2 and table.link.status == "online")
    party.until(lambda: not any(player.away for player in owner.link.room.players))
    party.game.app.writes.flush()
    [summary] = archive().page()
    kept = archive().load(summary.key)
    assert (kept.rounds, kept.local_seat) == (record.rounds, 1)

    owner.link.send(Rematch())
    party.says("Вам предлагают реванш")
    game.wait(1, 1)
    game.click("next")
    party.until(lambda: not table.latest.finished)
    assert table.record is None


def test_a_spectator_is_not_offered_the_pause(party):
    owner = party.owner()
    owner.link.send(StartGame())
    party.until(lambda: owner.last(State))
    destination = Destination(Join(owner.link.room.code, watch=True), party.address)
    game = party.window(lambda app: RoomScreen(app, destination))
    table = party.shows(network_table.NetworkTable)
    owner.link.send(Pause())
    party.until(lambda: table.paused)
    game.tick()
    assert "leave" in game.ids
    assert not {"pause", "resume"} & set(game.ids)
    assert game.ui.focus == "sit"


def test_a_dropped_file_does_not_cover_the_game(party, tmp_path):
    _, game, table = at_table(party)
    game.drop(tmp_path / "game.json")
    assert game.top is table
    party.says("когда вы выйдете из комнаты")


def test_a_game_that_ended_without_the_player_goes_into_the_history(party):
    _, _, table = at_table(party)
    record = replace(played(), local_seat=0)
    poll, news = table.link.poll, [Missed(record)]
    table.link.poll = lambda dt: [*poll(dt), news.pop()] if news else poll(dt)
    party.says("доиграли без вас")
    party.game.app.writes.flush()
    [summary] = archive().page()
    assert archive().load(summary.key).rounds == record.rounds
