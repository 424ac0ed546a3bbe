"""Answers the LAN search."""

import asyncio
import logging
import secrets
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import msgspec

from zhopa.protocol.lan import DATAGRAM, LOOPBACK, QUERY, SEARCH_PORTS, SearchReply
from zhopa.protocol.notices import Listing

MOST_ROOMS = 12

log = logging.getLogger(__name__)


def _answer(server: str, port: int, rooms: list[Listing]) -> bytes:
    rooms = rooms[:MOST_ROOMS]
    while len(datagram := msgspec.json.encode(SearchReply(server, port, rooms))) > DATAGRAM:
        rooms.pop()
    return datagram


def _bind(udp: socket.socket, host: str) -> bool:
    for port in SEARCH_PORTS:
        with suppress(OSError):
            udp.bind((host, port))
            return True
    return False


@contextmanager
def beacon(port: int, rooms: Callable[[], list[Listing]], *, loopback: bool) -> Iterator[None]:
    """Tells those who ask of the rooms that are served on `port`."""
    server, loop = secrets.token_hex(8), asyncio.get_running_loop()

    def answer() -> None:
        with suppress(OSError):  # Windows reports here that an earlier answer found nobody
            query, sender = udp.recvfrom(DATAGRAM)
            if query == QUERY:
                udp.sendto(_answer(server, port, rooms()), sender)

    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as udp:
        udp.setblocking(False)
        if not _bind(udp, LOOPBACK if loopback else ""):
            log.warning("no UDP port is free for the LAN search; rooms can be joined by address")
        else:
            loop.add_reader(udp, answer)
        try:
            yield
        finally:
            loop.remove_reader(udp)
