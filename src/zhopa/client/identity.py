"""The seats that this player holds on servers, remembered so that a restarted game returns.

Each running copy of the game has a file of its own, which it claims with a lock.
"""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from zhopa.protocol.address import Address
from zhopa.solo.store import SmallFile
from zhopa.storage.store import user_store
from zhopa.system.files import Lock, try_lock
from zhopa.text.phrase import Phrase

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
    seats: list[HeldSeat]  # the latest last


_FILES = [
    SmallFile(f"seats/{copy}.json", lambda: _Seats([]), Phrase("file-with-seats"))
    for copy in range(1, COPIES + 1)
]


def _lock_of(file: SmallFile[_Seats]) -> Path:
    return (user_store().home / file.name).with_suffix(".lock")


def _remembered() -> Iterator[HeldSeat]:
    for file in _FILES:
        if (seats := user_store().peek(file).seats) and (lock := try_lock(_lock_of(file))):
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
    identity = SeatMemory(address)
    identity.keep(None)
    identity.release()


def offer_again(address: Address) -> None:
    identity = SeatMemory(address)
    identity.keep(identity.seat and replace(identity.seat, over=False))
    identity.release()


def follow(code: str, address: Address) -> None:
    """Keeps a seat in a home room whose host has got another address, or has two."""
    seat = next((one for one in _remembered() if one.code == code), None)
    if seat and seat.address != address and seat.address.is_home and address.is_home:
        identity = SeatMemory(seat.address)
        identity.move(address)
        identity.release()


class SeatMemory:
    """This copy's seat on one server. It passes over a file that it must not write."""

    def __init__(self, address: Address, *, remembered: bool = True) -> None:
        self._address, self._store = address, user_store()
        self._claimed: tuple[SmallFile[_Seats], Lock] | None = None
        self.seat: HeldSeat | None = None
        for file in sorted(_FILES if remembered else [], key=self._unlikeliness):
            if lock := self._store.claim(file, _lock_of(file)):
                self._claimed, self.seat = (file, lock), self._own(self._store.peek(file))
                break

    def keep(self, seat: HeldSeat | None) -> None:
        address = self._address

        def write(kept: _Seats) -> None:
            seats = [one for one in kept.seats if one.address != address]
            seats = [*seats, seat] if seat else seats
            kept.seats = sorted(seats, key=lambda one: not one.over)[-MOST_SEATS:]

        if self._claimed and seat != self.seat:
            self._store.change(self._claimed[0], write, key=address)
        self.seat = seat

    def retire(self) -> None:
        """The seat is no longer offered, and its token is kept."""
        self.keep(self.seat and replace(self.seat, over=True))

    def move(self, address: Address) -> None:
        if seat := self.seat:
            self.keep(None)
            self._address = address
            self.keep(replace(seat, address=address))

    def release(self) -> None:
        if self._claimed:
            self._claimed[1].release()
        self._claimed = None

    def _unlikeliness(self, file: SmallFile[_Seats]) -> tuple[bool, bool]:
        seat = self._own(self._store.peek(file))
        return seat is None, bool(seat and seat.over)

    def _own(self, kept: _Seats) -> HeldSeat | None:
        return next((seat for seat in kept.seats if seat.address == self._address), None)
