"""Finds the rooms on the local network, and this machine's own addresses."""

import socket
import threading
from contextlib import suppress
from ipaddress import IPv4Interface
from typing import NamedTuple

import ifaddr
import msgspec

from zhopa.client.address import Address
from zhopa.protocol.lan import DATAGRAM, LOOPBACK, QUERY, SEARCH_PORTS, loopback_only
from zhopa.protocol.notices import Listing
from zhopa.protocol.validation import read_listings

PERIOD = 0.7  # seconds between queries
FORGET = 3.0  # of silence, until a server's rooms go from the list
MOST_SERVERS = 64


class NearbyRoom(NamedTuple):
    address: Address
    room: Listing


class _Reply(msgspec.Struct):
    """A `SearchReply` whose rooms are yet to be read, one by one."""

    server: str
    port: int
    rooms: list[msgspec.Raw]
    house_rooms: list[msgspec.Raw] = []


class Adapter(NamedTuple):
    name: str
    host: str


def _interfaces() -> list[tuple[str, IPv4Interface]]:
    if loopback_only():
        return []
    found = [
        (adapter.nice_name, IPv4Interface((ip.ip, ip.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [(name, interface) for name, interface in found if not interface.is_loopback]


def own_addresses() -> list[Adapter]:
    """For friends to type, the likeliest first. Never empty: at worst it is the loopback."""

    def unlikely(named: tuple[str, IPv4Interface]) -> tuple[bool, bool, bool]:
        name, interface = named
        virtual = name.lower().startswith(("docker", "br-", "virbr", "veth", "vm", "virtualbox"))
        return interface.is_link_local, virtual, not str(interface).startswith("192.168.")

    ordered = sorted(_interfaces(), key=unlikely)
    return [Adapter(name, str(one.ip)) for name, one in ordered] or [Adapter("lo", LOOPBACK)]


def own_hosts() -> list[str]:
    return [adapter.host for adapter in own_addresses()]


class Search:
    """Call `poll` in each frame, and `close` at the end. Nothing blocks."""

    def __init__(self) -> None:
        self._udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._udp.setblocking(False)
        self._udp.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        self._udp.bind((LOOPBACK if loopback_only() else "", 0))
        self._now = 0.0
        self._asked = -PERIOD
        self._asking: threading.Thread | None = None
        self._servers: dict[str, tuple[float, Address, list[Listing]]] = {}

    def poll(self, dt: float) -> list[NearbyRoom]:
        """All the public rooms that are known now, each once, in a steady order."""
        self._now += dt
        if self._now - self._asked >= PERIOD and not (self._asking and self._asking.is_alive()):
            self._asked = self._now
            self._asking = threading.Thread(target=self._ask, name="search", daemon=True)
            self._asking.start()
        self._servers = {
            server: known
            for server, known in self._servers.items()
            if self._now - known[0] < FORGET
        }
        for _ in range(MOST_SERVERS):
            try:
                datagram, (host, _) = self._udp.recvfrom(DATAGRAM)
                self._note(host, msgspec.json.decode(datagram, type=_Reply))
            except BlockingIOError:
                break
            except (OSError, ValueError, RecursionError, msgspec.MsgspecError):
                continue  # Windows reports here each port on which nobody listened
        return [NearbyRoom(at, room) for _, at, rooms in self._servers.values() for room in rooms]

    def close(self) -> None:
        self._udp.close()

    def _ask(self) -> None:
        """In a thread, because Windows takes tens of milliseconds to list the adapters."""
        with suppress(OSError):
            # 255.255.255.255 would leave by one adapter only.
            networks = [str(one.network.broadcast_address) for _, one in _interfaces()]
            for host in dict.fromkeys([LOOPBACK, *networks]):
                for port in SEARCH_PORTS:
                    with suppress(OSError):
                        self._udp.sendto(QUERY, (host, port))

    def _note(self, host: str, answer: _Reply) -> None:
        """A server stays at the address that answered first, for as long as that one answers."""
        address, known = Address(host, answer.port), self._servers.get(answer.server)
        room_for_it = known[1] == address if known else len(self._servers) < MOST_SERVERS
        if room_for_it and 0 < answer.port < 65536:
            rooms = read_listings(answer.rooms + answer.house_rooms)
            self._servers[answer.server] = (self._now, address, rooms)
