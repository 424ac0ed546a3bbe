"""How rooms are found on a local network: a broadcast query, and each server's answer."""

import os

from msgspec import Struct

from zhopa.protocol.notices import Listing

PORT = 10101  # of the WebSocket, unless another is chosen
SEARCH_PORTS = range(10101, 10109)  # UDP; each server on a machine takes the first that is free
DATAGRAM = 1200
# As long as any answer, so that a forged query cannot be used to multiply traffic.
QUERY = b"zhopa?".ljust(DATAGRAM)
LOOPBACK = "127.0.0.1"


class SearchReply(Struct):
    server: str  # the same on every adapter, so that a room is listed once
    port: int
    rooms: list[Listing]


def loopback_only() -> bool:
    return os.environ.get("ZHOPA_LAN") == "loopback"
