"""The search between network namespaces. Nothing is sent from the machine's own."""

import json
import os
import socket
import subprocess
import sys

import pytest

from tests.needs import lacking, program
from tests.network.helpers import until
from zhopa.client import discovery
from zhopa.client.discovery import FORGET, Search
from zhopa.protocol.notices import NewerListing

# The host has two adapters. One friend shares both of its networks, and one only the second.
# With no default route anywhere, 255.255.255.255 would reach nobody.
NETWORK = """
set -e
mount -t tmpfs tmpfs /run
for name in host both second; do ip netns add $name; ip -n $name link set lo up; done
for net in 1 2; do ip link add switch$net up type bridge; done
plug() {
    ip link add $1$2 up master switch$2 type veth peer name eth$2 netns $1
    ip -n $1 address add 10.77.$2.$3/24 dev eth$2
    ip -n $1 link set eth$2 up
}
plug host 1 1; plug host 2 1; plug both 1 2; plug both 2 2; plug second 2 3
ip netns exec host "$PYTHON" -c "$HOST" | {
    read -r addresses; echo "$addresses"
    for name in both second; do ip netns exec $name "$PYTHON" -c "$FRIEND" $name; done
}
"""
HOST = """
import json
from tests.network.helpers import Player, until
from zhopa.client.discovery import own_addresses
from zhopa.client.hosting import Hosting
from zhopa.protocol.requests import Create
hosting = Hosting()
until(lambda: hosting.status == "running", hosting)
host = Player(hosting.address)
host.link.send(Create("Кухня"))
until(lambda: host.link.room, host)
print(json.dumps([sorted(one.host for one in own_addresses()), host.link.links]), flush=True)
until(lambda: host.link.room.players[2], host)
"""
FRIEND = """
import json, sys, time
from tests.network.helpers import Player, until
from zhopa.client.discovery import Search
from zhopa.protocol.requests import Join
search = Search()
until(lambda: search.poll(0.002))
time.sleep(0.3)  # for the answer by the other adapter
found = search.poll(0)
friend = Player(found[0].address, sys.argv[1])
friend.link.send(Join(found[0].room.code))
seat = until(lambda: friend.link.room, friend).seat
print(json.dumps([[str(one.address) for one in found], seat, friend.link.links]))
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has network namespaces")
def test_a_host_with_two_adapters_is_listed_once_and_joined_from_each(request):
    apart = [program("unshare"), "--user", "--map-root-user", "--net", "--mount"]
    if subprocess.run([*apart, "true"], capture_output=True).returncode:
        lacking("unprivileged user namespaces")
    path = os.path.dirname(program("ip")) + os.pathsep + os.environ["PATH"]
    scripts = {"PYTHON": sys.executable, "HOST": HOST, "FRIEND": FRIEND}
    env = os.environ | scripts | {"ZHOPA_LAN": "", "PATH": path}
    said = subprocess.check_output(
        [*apart, "sh", "-c", NETWORK], env=env, cwd=request.config.rootpath, timeout=300
    )
    (addresses, links), both, second = map(json.loads, said.splitlines())
    assert addresses == ["10.77.1.1", "10.77.2.1"]
    assert sorted(links) == [f"http://{host}:10101/" for host in addresses]
    assert both in ([["10.77.1.1"], 1, []], [["10.77.2.1"], 1, []])
    assert second == [["10.77.2.1"], 2, []]


def test_nonsense_is_passed_over_and_a_silent_server_is_forgotten(monkeypatch):
    room = {"code": "K7QM2X", "name": "Кух\nня", "mode": "team", "seats": 4, "taken": 2}
    room |= {"stage": "waiting"}
    answer = {
        "server": "a",
        "port": 7,
        "rooms": [
            room | {"mode": "later"},
            5,
            room,
            room | {"seats": 99},
            room | {"rules": {"jokers": 2}},
            room | {"rules": {"cover": 9}},
        ],
    }
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as server:
        server.bind(("127.0.0.1", 0))
        server.settimeout(60)
        monkeypatch.setattr(discovery, "SEARCH_PORTS", [server.getsockname()[1]])
        search = Search()
        search.poll(0)
        _, asker = server.recvfrom(2000)
        for wrong in (b"\xff", b"[]", json.dumps(answer | {"server": "b", "port": -1}).encode()):
            server.sendto(wrong, asker)
        server.sendto(json.dumps(answer).encode(), asker)
        found, newer, house = until(lambda: search.poll(0))
        assert isinstance(newer.room, NewerListing)
        assert house.room.rules == {"cover": "9"}
        assert (str(found.address), found.room.name) == ("127.0.0.1:7", "Кух ня")
        assert search.poll(FORGET) == []
        search.close()
