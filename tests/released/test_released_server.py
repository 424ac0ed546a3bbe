"""Today's server takes the released requests and rooms, and answers as the released one did."""

import re
import shutil
import sys
from contextlib import ExitStack
from functools import cache

import msgspec
import pytest

from tests.released.comparing import differences
from tests.released.conversations import (
    LOOSE,
    all_frames,
    all_steps,
    promised,
    repeat,
    shapes,
    steps_of,
)
from tests.released.programs import (
    V1,
    V2,
    Client,
    Server,
    announcing,
    open_room,
    play,
    read_json,
    zhopa,
)
from zhopa.protocol.notices import Notice
from zhopa.protocol.requests import Request

DATABASES = {V1: V1 / "server", V2: V2 / "rooms"}
ROOMS = ["waiting", "blitz", "team", "finished", "missed", "deserted"]
STORED = [*((V1, room) for room in ROOMS), *((V2, room) for room in [*ROOMS, "house", "table"])]
# The stored time of the deserted room recedes. The other rooms count from the server's start.
CENTURIES = "5000000"


def metrics(text):
    """Each sample's type and value, by its name and labels."""
    types = dict(re.findall(r"^# TYPE (\S+) (\S+)$", text, re.MULTILINE))
    samples = re.findall(r"^(\w+)(\{.*\}|) (\S+)$", text, re.MULTILINE)
    return {name + labels: (types.get(name), float(value)) for name, labels, value in samples}


def named(value):
    return getattr(value, "name", None)


@pytest.fixture(scope="module")
def restored(tmp_path_factory):
    """A server for each release's stored rooms."""
    with ExitStack() as stack:

        @cache
        def server(release):
            home = tmp_path_factory.mktemp("restored")
            shutil.copytree(DATABASES[release], home / "server")
            return stack.enter_context(Server(home, "--keep-hours", CENTURIES))

        yield server


def test_todays_requests_read_every_field_of_the_released_ones():
    for step in all_steps():
        if not any(one.get("code") == "bad_frame" for one in step["heard"].get(step["who"], ())):
            request = msgspec.convert(
                {k: v for k, v in step["send"].items() if v is not None}, Request
            )
            read = {"type", *request.__struct_encode_fields__}
            assert step["send"].keys() - {"can"} <= read, step["send"]


def test_todays_notices_read_and_write_every_released_frame():
    for frame in map(promised, all_frames()):
        facts = {key: value for key, value in frame.items() if key != "words"}
        written = msgspec.json.decode(msgspec.json.encode(msgspec.convert(facts, Notice)))
        assert differences(facts, written, ["turn_seconds", *LOOSE]) == []


@pytest.mark.slow
@pytest.mark.parametrize("conversation", ["lobby", "evening"])
def test_a_conversation_from_hello_to_the_deal(server, conversation):
    repeat(server, V2, conversation)


@pytest.mark.parametrize(("release", "room"), STORED, ids=named)
def test_players_come_back_to_a_stored_room_and_go_on(restored, release, room):
    repeat(restored(release), release, room)


@pytest.mark.slow
@pytest.mark.parametrize("release", DATABASES, ids=named)
def test_a_stored_room_that_was_deserted_long_ago_has_expired(tmp_path, release):
    data = shutil.copytree(DATABASES[release], tmp_path / "data")
    with Server(tmp_path, ZHOPA_DATA=str(data), ZHOPA_KEEP_HOURS="0.005") as server:
        for room, kept in ("blitz", True), ("deserted", False):
            client = Client(server, "Север", steps_of(release, room)[0]["send"]["token"])
            assert bool(client.heard[0].get("room")) == kept


@pytest.mark.parametrize("release", DATABASES, ids=named)
def test_a_room_that_was_hosted_from_the_window(tmp_path, release):
    data = shutil.copytree(release / "hosted/1", tmp_path / "data")
    with Server(tmp_path, "--data", data, "--keep-hours", CENTURIES) as server:
        repeat(server, release, "hosted")


def test_the_frames_of_a_whole_game(restored):
    server = restored(V2)
    player, spectator = Client(server, "Север", language="ru"), Client(server, "Зритель")
    spectator.send("join", code=open_room(player, seats=3, letters=3), watch=True)
    spectator.next("room")
    player.send("start")
    play([player, spectator])
    for client in player, spectator:
        client.next("record")
        assert [one for frame in client.heard for one in shapes().differences(frame)] == []


@pytest.mark.slow
def test_the_frame_of_a_move_by_the_clock(server):
    players = Client(server, "Север"), Client(server, "Юг")
    open_room(*players, mode="blitz", seats=2, turn_seconds=2)
    players[0].send("start")
    dealt, moved = players[0].next("state"), players[0].next("state")
    assert differences({"kind": "timeout", "seat": dealt["turn"]}, moved["events"][0]) == []
    assert shapes().differences(moved) == []


def test_the_answer_to_the_lan_search(tmp_path):
    old = read_json(V2 / "lan.json")
    with announcing(tmp_path) as (server, search):
        old["rooms"][0]["code"] = open_room(Client(server, "Север"), name="Кухня", mode="team")
        assert differences(old | {"port": server.port}, search(), ["server"]) == []


@pytest.mark.slow
def test_what_an_operator_sees(server, tmp_path):
    folder = tmp_path / "server" / "server"
    ready = f"The server is running on port {server.port}. Games are kept in {folder}."
    assert server.first_line.startswith(ready)
    assert server.get("/healthz") == (200, "text/plain", "ok\n")

    client = Client(server, "Север")
    open_room(client)
    client.send("join", code="?")
    client.next("error")
    status, content_type, text = server.get("/metrics")
    assert (status, content_type) == (200, "text/plain")
    old, new = metrics((V2 / "metrics.txt").read_text("utf-8")), metrics(text)
    assert old.keys() - new.keys() == set()
    for name, (type, value) in old.items():
        assert new[name][0] == type, name
        assert new[name][1] > 0 if re.search("seconds|commits", name) else new[name][1] == value

    second = zhopa(tmp_path, "server", "--host", "127.0.0.1", "--port", str(server.port))
    assert (second.returncode, second.stdout) == (1, "")
    if sys.platform != "win32":  # which has no polite signal
        assert server.stop() == 0
