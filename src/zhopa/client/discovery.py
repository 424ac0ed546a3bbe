"""Finds the rooms on the local network, and this machine's own addresses."""

import errno
import re
import socket
import threading
from contextlib import suppress
from ipaddress import IPv4Interface
from typing import NamedTuple

import ifaddr
import msgspec

from zhopa.protocol.address import Address
from zhopa.protocol.lan import DATAGRAM, LOOPBACK, QUERY, SEARCH_PORTS, loopback_only
from zhopa.protocol.notices import Listing
from zhopa.protocol.validation import read_listings
from zhopa.system import desktop

PERIOD = 0.7  # seconds between queries
FORGET = 3.0  # of silence, until a server's rooms go from the list
MOST_SERVERS = 64
# The adapters of virtual machines, containers and VPNs: as Linux and macOS begin their names, and
# as Windows describes them.
_VIRTUAL = re.compile(
    r"^(br-|cni|docker|feth|ham|incus|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vm|vnic|wg|zt)"
    r"|bluetooth|hamachi|hyper-v virtual|loopback|tailscale|tunnel|virtualbox|vpn|wintun|zerotier",
    re.IGNORECASE,
)


class NearbyRoom(NamedTuple):
    address: Address
    room: Listing


class _Reply(msgspec.Struct):
    """A `SearchReply` whose rooms are yet to be read, one by one."""

    server: str
    port: int
    rooms: list[msgspec.Raw]


class Adapter(NamedTuple):
    name: str
    host: str


class _Interface(NamedTuple):
    name: str  # as the system's settings show it
    description: str  # Windows' alone; elsewhere it is the name again
    address: IPv4Interface


def _interfaces() -> list[_Interface]:
    if loopback_only():
        return []
    found = [
        _Interface(ip.nice_name, adapter.nice_name, IPv4Interface((ip.ip, ip.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [one for one in found if not one.address.is_loopback]


def _unlikeliness(interface: _Interface) -> tuple[bool, ...]:
    """A router's network comes first, then this machine's hotspot, VPNs and virtual machines."""
    name, description, address = interface
    tunnel = address.network.num_addresses <= 4
    virtual = tunnel or any(map(_VIRTUAL.search, (name, description)))
    # Whoever makes a network takes its first address, whatever the adapter is called.
    made_here = int(address.ip) == int(address.network.network_address) + 1
    usual = str(address).startswith("192.168.")
    return address.is_link_local, virtual, made_here, not usual


def own_addresses() -> list[Adapter]:
    """For friends to type, the likeliest first. Never empty: at worst it is the loopback."""
    ordered = sorted(_interfaces(), key=_unlikeliness)
    return [Adapter(one.name, str(one.address.ip)) for one in ordered] or [Adapter("lo", LOOPBACK)]


def may_be_denied(error: OSError) -> bool:
    """Whether it is what macOS says to a program with no permission for the local network."""
    return desktop.SYSTEM == "macos" and error.errno == errno.EHOSTUNREACH


def own_hosts() -> list[str]:
    return [adapter.host for adapter in own_addresses()]


class Search:
    """Call `poll` in each frame, and `close` at the end. Nothing blocks."""

    def __init__(self) -> None:
        self._udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._udp.setblocking(False)
        self._udp.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        self._udp.bind((LOOPBACK if loopback_only() else "", 0))
        self.denied = False  # the system seems to keep the game off the local network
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
        denied = False
        with suppress(OSError):
            # 255.255.255.255 would leave by one adapter only.
            networks = [str(one.address.network.broadcast_address) for one in _interfaces()]
            for host in dict.fromkeys([LOOPBACK, *networks]):
                for port in SEARCH_PORTS:
                    try:
                        self._udp.sendto(QUERY, (host, port))
                    except OSError as error:
                        denied |= may_be_denied(error)
        self.denied = denied

    def _note(self, host: str, answer: _Reply) -> None:
        """A server stays at the address that answered first, for as long as that one answers."""
        address, known = Address(host, answer.port), self._servers.get(answer.server)
        room_for_it = known[1] == address if known else len(self._servers) < MOST_SERVERS
        if room_for_it and 0 < answer.port < 65536:
            self._servers[answer.server] = (self._now, address, read_listings(answer.rooms))
