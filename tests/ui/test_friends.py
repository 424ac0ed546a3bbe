import socket
import subprocess
import sys
import time

import pytest
from click.testing import CliRunner

from tests.network.helpers import until
from tests.network.relay import Relay
from tests.network.test_hosting import PAGE, released_room  # noqa: F401
from tests.server.helpers import Server
from tests.ui.rooms import LONGEST
from tests.ui.screens import everywhere, reached_by_arrows
from zhopa.cli import zhopa
from zhopa.client.identity import last_room
from zhopa.protocol.address import Address, Invitation
from zhopa.protocol.codes import code_readings
from zhopa.protocol.notices import State
from zhopa.protocol.requests import Create, Join, StartGame
from zhopa.ui.base.dialog import Dialog
from zhopa.ui.kit.field import copy
from zhopa.ui.screens.friends.screen import FriendsScreen
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.room.table import NetworkTable
from zhopa.ui.screens.room.waiting import WaitingRoom

pytestmark = pytest.mark.slow


@pytest.fixture
def dead_port():
    """Ours, and nobody listens on it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def online(party, **settings):
    game = party.window(server=str(party.address), **settings)
    game.click("friends")
    party.until(lambda: "create" in game.ids)
    return game


@everywhere
def test_the_list_is_live_and_everything_fits_and_is_reached_by_keys(party, language, size):
    game = online(party, language=language, size=size, name=LONGEST)
    code = party.owner(LONGEST, mode="team", seats=4).link.room.code
    party.until(lambda: f"net:{code}" in game.ids)
    wanted = {"back", "paste", "name", "host", "by-address", "server", "create", f"net:{code}"}
    assert wanted <= reached_by_arrows(game)
    for id in ("home-help", "server-help", "by-address", "by-code", "create"):
        game.click(id)
        assert game.top.overlay
        game.press("escape")
    game.click(f"net:{code}")
    assert party.shows(WaitingRoom).session.room.seat == 1


def test_a_code_in_the_russian_layout_that_also_looks_like_another_finds_its_room(party):
    keys = str.maketrans("FDTRVYHCNEP", "АВЕКМНРСТУЗ")
    owner = party.owner()
    while code_readings(typed := (code := owner.link.room.code).translate(keys))[1:] != [code]:
        time.sleep(0.05)  # one code in twenty is such, and a server limits the rate
        owner.link.send(Create())
        until(lambda code=code: owner.link.room.code != code, owner)
    game = online(party, name="Юг")
    game.click("by-code")
    game.type(typed)
    game.press("enter")
    assert party.shows(WaitingRoom).session.room.code == code


def test_a_server_is_typed_once_and_there_is_no_default(party):
    game = party.window(FriendsScreen)
    game.click("server")
    assert "Нужен адрес сервера" in game.words()
    assert "create" not in game.ids
    game.type(f" http://{party.address}/ ")
    game.press("enter")
    party.until(lambda: "create" in game.ids)
    game = party.window(FriendsScreen)
    party.until(lambda: "create" in game.ids)


def test_a_bad_address_and_a_dead_server_are_explained(party, dead_port):
    game = party.window(FriendsScreen)
    game.click("server")
    game.type("ftp://что-то")
    game.press("enter")
    assert "не похоже на адрес" in game.words()
    game.press("ctrl+a")
    game.type(f"127.0.0.1:{dead_port}")
    game.press("enter")
    party.says("игра не запущена")


def test_a_private_room_is_made_and_a_code_is_read_in_any_case(party):
    game = online(party)
    game.click("create")
    game.click("private")
    assert party.shows(WaitingRoom).session.room.private
    game.press("escape")
    code = party.owner(private=True).link.room.code
    party.until(lambda: "by-code" in game.ids)
    assert f"net:{code}" not in game.ids
    game.click("by-code")
    game.type("0")
    game.press("enter")
    assert "не похоже на код" in game.words()
    game.press("backspace")
    game.type(code.lower())
    game.press("enter")
    assert party.shows(WaitingRoom).session.room.code == code


@pytest.mark.parametrize("opening", [None, FriendsScreen])
def test_ctrl_v_follows_an_invitation_and_asks_a_stranger_for_a_name(party, opening):
    owner = party.owner()
    game = party.window(opening, name="")
    copy(f"Заходи: {party.address}#{owner.link.room.code}, ждём!")
    game.press("ctrl+v")
    game.type("Запад")
    game.press("enter")
    assert (
        party.shows(WaitingRoom).session.room.players[1].name == game.app.settings.name == "Запад"
    )


def test_a_stray_word_in_the_clipboard_is_not_taken_for_an_address(party):
    game = party.window()
    copy("localhost")
    game.press("ctrl+v")
    assert "Сначала скопируйте приглашение" in game.words()


def test_a_wrong_code_is_told_and_a_running_game_can_be_watched(party):
    owner = party.owner()
    owner.link.send(StartGame())
    party.until(lambda: owner.last(State))
    game = party.window()
    copy(f"{party.address}#222222")
    game.press("ctrl+v")
    party.says("Комнаты с таким кодом нет")
    game.press("escape")
    copy(f"{party.address}#{owner.link.room.code}")
    game.press("ctrl+v")
    party.says("Партия уже началась")
    game.click("sit")
    table = party.shows(NetworkTable)
    party.says("Вы зритель")
    assert not any(sprite.card is not None for hand in table.board.spread.hands for sprite in hand)


def test_after_a_restart_one_key_returns_to_the_same_seat_and_hand(party):
    owner = party.owner()
    party.visit(owner)
    before = party.my_turn(owner, party.begin(owner))
    game = party.window(server=str(party.address))
    assert game.ui.focus == "return"
    game.click("friends")
    assert "за вами оставлено место" in game.words()
    game.press("escape", "enter")
    table = party.shows(NetworkTable)
    party.until(lambda: table.turn.legal)
    assert (table.latest.seat, table.latest.hand) == (before.seat, before.hand)


@pytest.mark.parametrize("by_code", [True, False])
def test_a_seat_is_found_again_at_the_hosts_new_address(party, monkeypatch, tmp_path, by_code):
    monkeypatch.setattr(Address, "is_home", True)
    with Server(tmp_path) as party.server:
        owner = party.owner()
        with Relay(party.server.port) as old:
            party.visit(owner, old.port)
            party.begin(owner)
        game = party.window(FriendsScreen)
        game.click("by-address")
        game.type(str(Invitation(party.address, owner.link.room.code if by_code else None)))
        game.press("enter")
        assert party.shows(NetworkTable).board.room.seat == 1


def test_a_seat_on_a_dead_server_can_be_retried_or_forgotten(party):
    party.visit(party.owner())
    game = party.window()
    party.server.kill()
    try:
        game.click("return")
        party.shows(Dialog)
        game.click("retry")
        party.shows(Dialog)
    finally:
        party.server.start()
    game.click("forget")
    assert "return" not in game.ids
    assert last_room() is None


def test_a_home_room_is_hosted_put_off_reopened_and_left_to_the_others(party):
    game = party.window(FriendsScreen)
    game.click("host")
    session = party.shows(WaitingRoom).session
    friend = party.friend(address=session.link.address)
    friend.link.send(Join(session.room.code))
    party.until(lambda: session.room.players[1])
    game.click("start")
    party.shows(NetworkTable)
    game.press("escape")
    assert "работает на вашем компьютере" in game.words()
    game.click("later")
    party.until(lambda: friend.link.status == "reconnecting")

    game.click("host")
    game.click("reopen")
    table = party.shows(NetworkTable)
    party.until(lambda: friend.link.status == "online" and not table.board.room.players[1].away)
    game.press("escape")
    game.click("for-good")
    party.until(lambda: friend.link.room.owner == 1)
    party.until(lambda: f"lan:{session.room.code}" in game.ids)
    assert friend.link.status == "online"
    assert "return" not in game.ids

    game.click("by-address")
    game.type(str(session.link.address))
    game.press("enter")
    assert party.shows(NetworkTable).board.room.seat is None


def test_the_menu_looks_for_a_seat_without_the_network_libraries(party):
    party.visit(party.owner())
    assert isinstance(party.window().top, Menu)
    script = (
        "import sys; from zhopa.ui.loop import start; app = start(); app.tick(0);"
        "sys.exit(app.ui.focus != 'return' or 'aiohttp' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_join_refuses_what_is_no_invitation():
    result = CliRunner().invoke(zhopa, ["join", "ftp://что-то"])
    assert result.exit_code == 2
    assert "не похоже на адрес" in result.output


@pytest.mark.parametrize(
    ("page", "words"), [(0, "Партия цела"), (1, "восстановить партию не удалось")]
)
def test_a_damaged_home_room_is_told_of_once(party, released_room, page, words):  # noqa: F811
    with released_room.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(bytes(PAGE))
    game = party.window()
    game.click("return")
    party.says(words)
    game.click("ok")
    game.wait(1)
    assert words not in game.words()
    assert isinstance(game.top, Dialog if page else NetworkTable)
