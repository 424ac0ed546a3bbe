"""What a host allows, and how it says no. Each limit is well above what players need."""

from dataclasses import dataclass
from typing import NamedTuple

from zhopa.protocol.notices import Error

LISTED_ROOMS = 500
SPECTATORS = 20
PAST_GUESTS = 40  # whose ids and tallies a room remembers
REMOVED = 200  # tokens that a room bars
TALLY_ROWS = 64
CLAIMANTS = 6  # who wait for an answer in a room


@dataclass(frozen=True)
class Limits:
    rooms: int = 5000
    connections: int = 10_000
    rooms_per_address: int = 50
    connections_per_address: int = 100
    keep_hours: float = 24  # for a game that everyone has dropped out of
    all_private: bool = False  # no room is listed


class Rate(NamedTuple):
    burst: float
    each_second: float


MESSAGES = Rate(200, 20)  # for a connection; accepted moves and readiness are free
REFUSALS = Rate(200, 20)  # of messages over that rate, until the connection is closed
CHATTER = Rate(30, 1)  # for a connection: lines, reactions, and whatever else all are told of
CLAIMS = Rate(6, 0.05)  # for a room: each is a question to its owner
WRONG_CODES = Rate(30, 0.5)  # for an address


class Bucket:
    __slots__ = ("_full_at", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at = 0.0

    def full(self, now: float) -> bool:
        return self._full_at <= now

    def empty(self, now: float) -> bool:
        return (self._full_at - now) * self._rate.each_second > self._rate.burst - 0.999

    def take(self, now: float) -> bool:
        if self.empty(now):
            return False
        self._full_at = max(self._full_at, now) + 1 / self._rate.each_second
        return True


class Refused(Exception):
    """Raised before anything has changed. The sender is told the error."""

    def __init__(self, code: str, field: str | None = None) -> None:
        self.error = Error(code, field)
