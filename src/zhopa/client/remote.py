"""A game on another machine, or in another process."""

import atexit
import logging
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from msgspec.structs import replace

from zhopa.client.chat import NOT_SENT, ChatDelivery
from zhopa.client.identity import HeldSeat, SeatMemory
from zhopa.client.link import Failure, UnsentChat
from zhopa.protocol import requests
from zhopa.protocol.address import Address
from zhopa.protocol.codes import code_readings
from zhopa.protocol.notices import (
    ClaimStatus,
    Closing,
    Error,
    Left,
    Notice,
    Paused,
    Recorded,
    Resumed,
    RoomInfo,
    Said,
    State,
    Welcome,
)
from zhopa.protocol.requests import NAME_LENGTH, PROTOCOL, ROOM_NAME_LENGTH, Request
from zhopa.text.catalogue import Problem
from zhopa.text.plain import clean_name, plain

Status = Literal["connecting", "online", "reconnecting", "failed"]
_Entry = requests.Create | requests.Join | requests.Claim
UNSENT = 50
FAREWELL = 1.0  # seconds that a closing program waits for its last `Leave` to go out
_LINE_REFUSALS = ("bad_chat", "too_fast")
_SHUT_OUT = ("no_such_room", "room_full", "locked", "removed")

log = logging.getLogger(__name__)


class RemoteLink:
    """A `Link` over a WebSocket, which a thread of its own keeps open.

    It connects at the first `send` or `poll`. Requests wait for that. `Hello` is the link's own
    business. `status`, `problem` and `room` change only in `poll`:

    - "connecting" ends in "online", with a `Welcome`, or in "failed". If `Welcome.room` is set, a
      remembered seat was still held there, and `Room` and `State` follow unasked.
    - After a cut it is "reconnecting", with a `problem`, for as long as that takes. Then come
      `Welcome`, `Room`, a `State` with `log` and `sheet`, and the recent chat, marked `old`; or
      `Left("expired")` if the seat is gone. A move, a way into a room or a chat line that was lost
      in the cut is sent again, a spectator is brought back, and the list of rooms goes on.
      After `Closing`, `host_closed` is set until the room is opened again.
    - "failed" is final: show `problem`, and make a new link to try again.

    `List()` brings `Rooms` now and whenever they change, until a room is entered. Word an `Error`
    and a `Left` with `failures.error_text` and `left_text`. `close` keeps the seat, for
    `identity.last_room`; to give it up, send `Leave` first. A room that was finished or left is
    not offered there, but a `Join` of it brings the same token.

    A link with no name is for looking at the list: it neither takes nor keeps a remembered seat.
    """

    def __init__(self, address: Address, name: str, face: str | None = None) -> None:
        self.address = address
        self.status: Status = "connecting"
        self.problem: Problem | None = None
        self.room: RoomInfo | None = None  # the latest word of the room that this player is in
        self.claim: ClaimStatus | None = None  # of this player's "that's me", while it stands
        self.links: tuple[str, ...] = ()  # as the latest `Welcome` said
        self._identity = SeatMemory(address, remembered=bool(name))
        held = self._identity.seat
        self._hello = requests.Hello(PROTOCOL, clean_name(name, NAME_LENGTH), face=face)
        self._welcome: Welcome | None = None
        self.host_closed = False
        self._lines = ChatDelivery()
        self.held_code = held.code if held else None  # of the room in which a seat was remembered
        self._listing = False
        self._leaving = False
        self._paused = False
        self._entry: Request | None = None  # a way into a room that has had no answer yet
        self._number: int | None = None
        self.answer: Request | None = None  # the move or the readiness that was sent for that state
        self._inbox: deque[Notice | Failure] = deque()
        self._outbox: deque[Request | UnsentChat] = deque(maxlen=UNSENT)
        self._closed = False
        self._signal: Callable[[], object] = lambda: None
        self._thread = threading.Thread(target=self._run, name="link", daemon=True)

    def send(self, request: Request) -> None:
        self._start(request)
        match request:
            case requests.Settled() | requests.Hello():
                return
            case requests.Typing() if self.status != "online":
                return
            case requests.MakeMove() | requests.Ready():
                self.answer = request
                if self.status != "online":
                    return  # it is sent if the game is still there when the link is back
            case requests.ListRooms():
                request, self._listing = requests.ListRooms(live=True), True
            case requests.Say(text):
                if not self._lines.add(text):
                    self._inbox.append(Error(NOT_SENT))
                self._send_lines()
                return
            case requests.SetProfile(name, face):
                request = requests.SetProfile(clean_name(name, NAME_LENGTH), face)
            case requests.Create(name):
                request = replace(request, name=clean_name(name, ROOM_NAME_LENGTH))
            case requests.Join(code):
                request = replace(request, code=plain(code)[:ROOM_NAME_LENGTH])
            case requests.Leave():
                self._leaving = self.room is not None
                self._identity.retire()
                if self._leaving and self.status != "online":
                    return  # it is sent if the seat is still there when the link is back
        if isinstance(request, _Entry) and self.status == "online":
            self._entry = request
        self._outbox.append(request)
        self._wake()

    def open(self, coming: Request) -> None:
        """Connects as it would for that request, which is to be sent later."""
        self._start(coming)

    def poll(self, dt: float) -> list[Notice]:
        self._start(None)
        notices: list[Notice] = []
        for _ in range(len(self._inbox)):
            item = self._inbox.popleft()
            if isinstance(item, Failure):
                self.status = "failed" if item.final else "reconnecting"
                self.problem = item.problem
                if self.host_closed and not item.final:
                    self.problem = Problem("error-closing")
            else:
                notices += [item, *self._follow(item)]
        return notices

    @property
    def muted(self) -> dict[int | str, str]:
        """Whose chat the player has hidden in this room, with their names."""
        return dict(self._identity.seat.muted) if self._identity.seat else {}

    def save_muted(self, muted: dict[int | str, str]) -> None:
        if seat := self._identity.seat:
            self._identity.keep(replace(seat, muted=tuple(muted.items())))

    def close(self) -> None:
        self._closed = True
        self._wake()
        self._identity.release()
        if self._leaving and self.status == "online":
            atexit.register(self._thread.join, FAREWELL)

    def _start(self, first: Request | None) -> None:
        if self._thread.ident or self._closed:
            return
        seat = self._identity.seat
        if seat and not (seat.over and _leads_elsewhere(first, seat.code)):
            self._hello.token = seat.token
        self._thread.start()

    def _send_lines(self) -> None:
        if self._welcome and self.status == "online":
            self._outbox.extend([UnsentChat(say, self._welcome) for say in self._lines.take()])
            self._wake()

    def _follow(self, notice: Notice) -> list[Notice]:
        """Keeps track of where the player is. Returns what the host has left unsaid."""
        match notice:
            case Welcome():
                unsaid = self._arrive(notice)
                self._lines.reconnect()
                self._send_lines()
                return unsaid
            case RoomInfo():
                self.room, self._listing, self._entry = notice, False, None
                claims = any(one.id == notice.you for one in notice.claims)
                self.claim = self.claim if claims else None
                has_place = notice.has_place or claims
                over = notice.stage == "finished" or self._leaving or not has_place
                token = self._welcome.token if self._welcome else ""
                old = self._identity.seat
                muted = old.muted if old and old.code == notice.code else ()
                seat = HeldSeat(self.address, token, notice.code, notice.name, over, muted)
                self._identity.keep(seat)
            case State():
                if notice.number != self._number:
                    self._number, self.answer = notice.number, None
                elif self.answer and not (self.room and self.room.stalled):
                    self.send(self.answer)
            case ClaimStatus():
                self.claim, self._entry = None if notice.is_over else notice, None
            case Said():
                self._lines.hear(notice)
            case Paused() | Resumed():
                self._paused = isinstance(notice, Paused)
            case Closing():
                self.host_closed = True
            case Error(code) if code in _SHUT_OUT and self._is_returning():
                self._entry = None
                lost = Left("kicked" if code == "removed" else "expired")
                return [lost, *self._follow(lost)]
            case Error(code) if code != NOT_SENT:
                self.answer = self._entry = None
                if code in _LINE_REFUSALS:
                    self._lines.refused()
            case Recorded():
                self._identity.retire()
            case Left(why):
                if self.room:
                    self._lines.clear()
                self.room = self.claim = self._number = self.answer = None
                self._leaving = self._paused = False
                if why in ("replaced", "closed"):
                    self._identity.keep(None)
                elif why != "broken":  # that game comes back with the server
                    self._identity.retire()
        return []

    def _is_returning(self) -> bool:
        """Whether a spectator is waiting to be let back in after a cut."""
        return self.room is not None and self._entry == requests.Join(self.room.code, watch=True)

    def _arrive(self, welcome: Welcome) -> list[Notice]:
        again = self.status == "reconnecting"
        self.status, self.problem, self._welcome = "online", None, welcome
        self.host_closed = False
        self.links = welcome.links
        if again and self._listing:
            self.send(requests.ListRooms())
        if self._entry and not welcome.room:
            self.send(self._entry)
        if welcome.room:
            if self._leaving:
                self.send(requests.Leave())
        elif self.room and self.room.seat is None and not (self.room.yours or self._leaving):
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

    def _run(self) -> None:
        import asyncio

        from zhopa.client.connector import Connector

        async def run() -> None:
            connector = Connector(
                self.address, self._hello, self._inbox, self._outbox, lambda: self._closed
            )
            loop = asyncio.get_running_loop()
            self._signal = lambda: loop.call_soon_threadsafe(connector.wakeup.set)
            await connector.run()

        try:
            # Windows' default loop prints a traceback when a host resets the connection.
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(run())
        except Exception:
            log.exception("the link to %s has broken", self.address)
            self._inbox.append(Failure(Problem("error-nonsense"), final=True))


def _leads_elsewhere(request: Request | None, code: str) -> bool:
    """The token of an old room would bring its holder back there first."""
    if isinstance(request, requests.Join):
        return code not in code_readings(request.code)
    return isinstance(request, requests.Create | requests.ListRooms)
