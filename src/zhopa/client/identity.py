"""The seats that this player holds on servers, remembered so that a restarted game returns.

Each running copy of the game has a file of its own, which it claims with a lock.
"""

from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from zhopa.client.address import Address
from zhopa.system.files import user_folder, write_soon
from zhopa.system.locks import Lock, try_lock

VERSION = 1
COPIES = 16
MOST_SEATS = 20


class HeldSeat(Struct, frozen=True, omit_defaults=True):
    address: Address
    token: str
    code: str
    room_name: str
    over: bool = False  # there is no game to go back to, but the room still knows the token
    muted: tuple[
        tuple[int | str, str], ...
    ] = ()  # whose chat is hidden: an id or a name, and a name


class _Seats(Struct):
    version: int
    seats: list[HeldSeat]  # the latest last


def _files() -> list[Path]:
    return [user_folder() / "seats" / f"{copy}.json" for copy in range(1, COPIES + 1)]


def _read(path: Path) -> list[HeldSeat]:
    try:
        kept = msgspec.json.decode(path.read_bytes(), type=_Seats)
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError):
        return []
    return kept.seats if kept.version == VERSION else []


def _remembered() -> Iterator[HeldSeat]:
    for path in _files():
        if (seats := _read(path)) and (lock := try_lock(path.with_suffix(".lock"))):
            lock.release()
            yield from reversed(seats)


def held_seats() -> Iterator[HeldSeat]:
    """The seats to go back to, the latest first, bar those of a running copy."""
    return (seat for seat in _remembered() if not seat.over)


def last_room() -> HeldSeat | None:
    """For "back to the game": a `RemoteLink` to its address returns to the seat by itself.

    If `hosting.can_reopen()`, the room is on this machine and is to be reopened first.
    """
    return next(held_seats(), None)


def forget(address: Address) -> None:
    """Gives up a seat on a server that cannot be reached."""
    identity = Identity(address)
    identity.keep(None)
    identity.release()


def follow(code: str, address: Address) -> None:
    """Keeps a seat in a home room whose host has got another address, or has two."""
    seat = next((one for one in _remembered() if one.code == code), None)
    if seat and seat.address != address and seat.address.is_home and address.is_home:
        identity = Identity(seat.address)
        identity.move(address)
        identity.release()


class Identity:
    """This copy's seat on one server. A disk that fails only makes it forgetful."""

    def __init__(self, address: Address, *, remembered: bool = True) -> None:
        self._address = address
        self._path: Path | None = None
        self._lock: Lock | None = None
        files = _files() if remembered else []
        for path in sorted(files, key=self._unlikeliness):
            if lock := try_lock(path.with_suffix(".lock")):
                self._path, self._lock = path, lock
                break
        self.seat = self._seat_in(self._path) if self._path else None

    def keep(self, seat: HeldSeat | None) -> None:
        if seat == self.seat:
            return
        self.seat = seat
        if self._path:
            seats = [one for one in _read(self._path) if one.address != self._address]
            seats = [*seats, seat] if seat else seats
            seats = sorted(seats, key=lambda one: not one.over)[-MOST_SEATS:]
            write_soon(self._path, msgspec.json.encode(_Seats(VERSION, seats)))

    def retire(self) -> None:
        """The seat is no longer offered, and its token is kept."""
        self.keep(self.seat and replace(self.seat, over=True))

    def move(self, address: Address) -> None:
        if seat := self.seat:
            self.keep(None)
            self._address = address
            self.keep(replace(seat, address=address))

    def release(self) -> None:
        if self._lock:
            self._lock.release()
        self._path = self._lock = None

    def _unlikeliness(self, path: Path) -> tuple[bool, bool]:
        seat = self._seat_in(path)
        return seat is None, bool(seat and seat.over)

    def _seat_in(self, path: Path) -> HeldSeat | None:
        return next((seat for seat in _read(path) if seat.address == self._address), None)
