"""The first release beside house rules: it is kept out, and spoils nothing that has them."""

import shutil
import subprocess
import sys

import pytest

from tests.network.helpers import Player, until
from tests.released.programs import (
    PATIENCE,
    SAMPLES,
    Client,
    Server,
    announcing,
    environment,
    open_room,
    read_json,
)
from zhopa.protocol.notices import Error
from zhopa.protocol.requests import Create, Setup
from zhopa.solo.settings import SettingsFile

pytestmark = pytest.mark.slow

RULES = {"limit": 51}
USES_ITS_FILES = """
from zhopa.client.saves import Saves
from zhopa.client.settings import SettingsFile
from zhopa.records.archive import Archive
file, saves, archive = SettingsFile(), Saves(), Archive()
file.settings.volume = 0.25
file.save()
print(file.problem, file.settings.seats, saves.unfinished(), archive.count(), len(archive.unread()))
print(*saves.problems)
"""


def run(released, home, *arguments):
    command, env = [sys.executable, "-P", *arguments], environment(home, released / "src")
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=PATIENCE)


def modern(server, name):
    client = Client(server)
    client.send("hello", protocol=1, name=name, can=["rules"])
    client.token = client.next("welcome")["token"]
    return client


def test_it_leaves_our_files_as_they_are(released, home):
    shutil.copytree(SAMPLES.with_name("v2"), home)
    ours = SettingsFile().settings
    kept = [*home.glob("*/*.json"), home / "rules.json", home / "server/rooms.sqlite3"]
    before = [path.read_bytes() for path in kept]

    figures, told = run(released, home, "-c", USES_ITS_FILES).stdout.splitlines()
    assert figures == "None 4 [] 0 1" and "update the game" in told
    server = run(released, home, "-m", "zhopa", "server", "--host", "127.0.0.1", "--port", "0")
    assert server.returncode == 1 and "stored by a newer version" in server.stderr

    assert [path.read_bytes() for path in kept] == before and not list(home.rglob("*.damaged*"))
    ours.volume = 0.25
    assert SettingsFile().settings == ours


def test_it_opens_a_standard_game_with_another_word(released, tmp_path):
    with Server(tmp_path) as today:
        owner = modern(today, "Север")
        code = open_room(owner, seats=2, rules=RULES, word="ОСЁЛ")
        owner.send("setup", rules={})
        owner.send("start")
        owner.next("state")
        assert today.stop() == 0
    with Server(tmp_path, source=released / "src") as old:
        again = Client(old, "Север", owner.token)
        assert (again.next("room")["code"], again.next("state")["round"]) == (code, 1)


def test_its_window_is_told_to_update_and_holds_up_a_setup(server, released_window):
    owner, window = modern(server, "Юг"), released_window("Дед")
    code = open_room(owner, seats=6)
    window.do("join", f"{server.address}#{code}")
    window.until("'different versions' in player.words()")
    owner.send("setup", seats=4)
    owner.next("room")
    window.do("join", f"{server.address}#{code}")
    window.until("player.screen == 'WaitingRoom'")
    owner.send("setup", rules=RULES)
    assert owner.next("error") == {"type": "error", "code": "must_update", "names": ["Дед"]}
    assert window.complaints() == ""


def test_a_lan_answer_lists_such_a_room_where_it_does_not_look(tmp_path):
    with announcing(tmp_path) as (server, ask):
        code = open_room(modern(server, "Юг"), rules=RULES)
        answer = ask()
    assert answer.keys() - read_json(SAMPLES / "lan.json").keys() == {"house_rooms"}
    assert (answer["rooms"], answer["house_rooms"][0]["code"]) == ([], code)


def test_todays_link_never_lets_its_server_ignore_the_rules(released_server):
    player = Player(released_server)
    for request in (Create(rules=RULES), Create(seats=2), Setup(rules=RULES), Setup(seats=5)):
        player.link.send(request)
    until(lambda: len(player.all(Error)) == 3 and player.link.room, player)
    player.link.close()
    assert player.all(Error) == [Error("wrong_protocol")] * 3
    assert len(player.link.room.players) == 2 and "rules" not in player.link.can
