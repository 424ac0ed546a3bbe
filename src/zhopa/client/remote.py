"""A game on another machine, or in another process."""

import atexit
import logging
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from msgspec.structs import replace

from zhopa.client.address import Address
from zhopa.client.identity import Identity, Seat
from zhopa.client.link import Failure
from zhopa.protocol import requests
from zhopa.protocol.notices import (
    Error,
    Left,
    Notice,
    Paused,
    Recorded,
    Resumed,
    RoomInfo,
    State,
    Welcome,
)
from zhopa.protocol.requests import CHAT_LENGTH, NAME_LENGTH, PROTOCOL, ROOM_NAME_LENGTH, Request
from zhopa.text.catalogue import Problem
from zhopa.text.plain import clean_name, cut, plain

Status = Literal["connecting", "online", "reconnecting", "failed"]
UNSENT = 50
FAREWELL = 1.0  # seconds that a closing program waits for its last `Leave` to go out

log = logging.getLogger(__name__)


class RemoteLink:
    """A `Link` over a WebSocket, which a thread of its own keeps open.

    Requests may be sent at once; they wait for the connection. `Hello` is the link's own business.
    `status`, `problem` and `room` change only in `poll`:

    - "connecting" ends in "online", with a `Welcome`, or in "failed". If `Welcome.room` is set, a
      remembered seat was still held there, and `Room` and `State` follow unasked.
    - After a cut it is "reconnecting", with a `problem`, for as long as that takes. Then come
      `Welcome`, `Room`, a `State` with `log` and `sheet`, and the recent chat, marked `old`; or
      `Left("expired")` if the seat is gone. A move, `Create` or `Join` that was lost in the cut is
      sent again, a spectator is brought back, and the list of rooms goes on.
    - "failed" is final: show `problem`, and make a new link to try again.

    `List()` brings `Rooms` now and whenever they change, until a room is entered. Word an `Error`
    and a `Left` with `failures.error_text` and `left_text`. `close` keeps the seat, for
    `identity.last_room`; to give it up, send `Leave` first.

    A link with no name is for looking at the list: it neither takes nor keeps a remembered seat.
    """

    def __init__(self, address: Address, name: str, face: str | None = None) -> None:
        self.address = address
        self.status: Status = "connecting"
        self.problem: Problem | None = None
        self.room: RoomInfo | None = None  # the latest word of the room that this player is in
        self.can: tuple[str, ...] = ()  # as the latest `Welcome` said
        self.links: tuple[str, ...] = ()
        self._identity = Identity(address, remembered=bool(name))
        held = self._identity.seat
        self._token = held.token if held else None
        self.held_code = held.code if held else None  # of the room in which a seat was remembered
        self._listing = False
        self._leaving = False
        self._paused = False
        self._entry: Request | None = None  # a way into a room that has had no answer yet
        self._number: int | None = None
        self.answer: Request | None = None  # the move or the readiness that was sent for that state
        self._inbox: deque[Notice | Failure] = deque()
        self._outbox: deque[Request] = deque(maxlen=UNSENT)
        self._closed = False
        self._signal: Callable[[], object] = lambda: None
        hello = requests.Hello(PROTOCOL, clean_name(name, NAME_LENGTH), self._token, face=face)
        self._thread = threading.Thread(target=self._run, args=(hello,), name="link", daemon=True)
        self._thread.start()

    def send(self, request: Request) -> None:
        match request:
            case requests.Settled() | requests.Hello():
                return
            case requests.MakeMove() | requests.Ready():
                self.answer = request
                if self.status != "online":
                    return  # it is sent if the game is still there when the link is back
            case requests.ListRooms():
                request, self._listing = requests.ListRooms(live=True), True
            case requests.Say(text):
                request = requests.Say(cut(plain(text), CHAT_LENGTH))
            case requests.Profile(name, face):
                request = requests.Profile(clean_name(name, NAME_LENGTH), face)
            case requests.Create(name):
                request = replace(request, name=clean_name(name, ROOM_NAME_LENGTH))
            case requests.Join(code):
                request = replace(request, code=plain(code)[:ROOM_NAME_LENGTH])
            case requests.Leave():
                self._leaving = self.room is not None
                self._identity.keep(None)
                if self._leaving and self.status != "online":
                    return  # it is sent if the seat is still there when the link is back
        if isinstance(request, requests.Create | requests.Join) and self.status == "online":
            self._entry = request
        self._outbox.append(request)
        self._wake()

    def poll(self, dt: float) -> list[Notice]:
        notices: list[Notice] = []
        for _ in range(len(self._inbox)):
            item = self._inbox.popleft()
            if isinstance(item, Failure):
                self.status = "failed" if item.final else "reconnecting"
                self.problem = item.problem
            else:
                notices.append(item)
                notices += self._follow(item)
        return notices

    def close(self) -> None:
        self._closed = True
        self._wake()
        self._identity.release()
        if self._leaving and self.status == "online":
            atexit.register(self._thread.join, FAREWELL)

    def _follow(self, notice: Notice) -> list[Notice]:
        """Keeps track of where the player is. Returns what the host has left unsaid."""
        match notice:
            case Welcome():
                return self._arrive(notice)
            case RoomInfo():
                self.room, self._listing, self._entry = notice, False, None
                if notice.stage != "finished" and not self._leaving:
                    seat = Seat(self.address, self._token or "", notice.code, notice.name)
                    self._identity.keep(seat if notice.has_place else None)
            case State():
                if notice.number != self._number:
                    self._number, self.answer = notice.number, None
                elif self.answer and not (self.room and self.room.stalled):
                    self.send(self.answer)
            case Paused() | Resumed():
                self._paused = isinstance(notice, Paused)
            case Error():
                self.answer = self._entry = None
            case Recorded():
                self._identity.keep(None)  # there is nothing more to come back for
            case Left():
                self.room = self._number = self.answer = None
                self._leaving = self._paused = False
                if notice.why != "broken":  # that game comes back with the server
                    self._identity.keep(None)
        return []

    def _arrive(self, welcome: Welcome) -> list[Notice]:
        again = self.status == "reconnecting"
        self.status, self.problem, self._token = "online", None, welcome.token
        self.can, self.links = welcome.can, welcome.links
        if again and self._listing:
            self.send(requests.ListRooms())
        if self._entry and not welcome.room:
            self.send(self._entry)
        if welcome.room:
            if self._leaving:
                self.send(requests.Leave())
        elif self.room and not self.room.has_place and not self._leaving:
            self.send(requests.Join(self.room.code, watch=True))
        else:
            lost = Left("left" if self._leaving else "expired")
            unsaid: list[Notice] = [lost] if self.room else []
            self._follow(lost)
            return unsaid
        paused, self._paused = self._paused, False
        return [Resumed()] if paused else []  # if the pause still holds, the host says so again

    def _wake(self) -> None:
        with suppress(RuntimeError):  # the thread has ended
            self._signal()

    def _run(self, hello: requests.Hello) -> None:
        import asyncio

        from zhopa.client.connector import Connector

        async def run() -> None:
            connector = Connector(
                self.address, hello, self._inbox, self._outbox, lambda: self._closed
            )
            loop = asyncio.get_running_loop()
            self._signal = lambda: loop.call_soon_threadsafe(connector.wakeup.set)
            await connector.run()

        try:
            asyncio.run(run())
        except Exception:
            log.exception("the link to %s has broken", self.address)
            self._inbox.append(Failure(Problem("error-nonsense"), final=True))
