"""A LAN room's server, as a child process: it plays on while the window is dragged."""

import logging
import multiprocessing
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import msgspec

from zhopa.client.identity import COPIES, forget, held_seats, offer_again
from zhopa.protocol.address import Address
from zhopa.protocol.lan import LOOPBACK, PORT, loopback_only
from zhopa.server.tunnel.services import Service, TunnelOrder, TunnelState
from zhopa.solo.store import SmallFile
from zhopa.storage.store import user_store
from zhopa.system.files import Lock, user_folder
from zhopa.system.processes import end_with_parent, holding_ctrl_c
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

KEEP_HOURS = 30 * 24
NEAR_PORTS = 8
FAREWELL = 1.0  # seconds at most, for the server to tell its guests and end


class _Hosted(msgspec.Struct):
    port: int | None
    link: str | None = None  # from afar, while that is turned on


def _folders() -> list[Path]:
    return [user_folder() / "hosted" / str(copy) for copy in range(1, COPIES + 1)]


def _port_file(folder: Path) -> SmallFile[_Hosted]:
    name = f"hosted/{folder.name}/port.json"
    return SmallFile(name, lambda: _Hosted(None), Phrase("file-with-port"))


def _port_in(folder: Path) -> int | None:
    return user_store().peek(_port_file(folder)).port


def _claim(reopen: bool) -> tuple[Path, Lock] | None:
    """A folder that no other copy of the game is hosting from."""
    folders = _folders()
    if reopen:
        ports = {seat.address.port for seat in held_seats() if seat.address.host == LOOPBACK}
        folders = [folder for folder in folders if ports and _port_in(folder) in ports]
    for folder in folders:
        if lock := user_store().claim(_port_file(folder), folder / "hosting.lock"):
            return folder, lock
    return None


def can_reopen() -> bool:
    """Whether a room that was hosted here is unfinished, and its host has not left it. Cheap."""
    if claim := _claim(reopen=True):
        claim[1].release()
    return claim is not None


class Hosting:
    """Starts the server without blocking. Call `poll` until `status` is no longer "starting".

    When it is "running", make a `RemoteLink(hosting.address, name)` and send `Create`; or, with
    `reopen`, send nothing: the link returns to its seat, and so do the others, by themselves.
    Without `reopen`, an unfinished room is replaced, so ask first if `can_reopen()`.
    When it is "failed", at the start or later, show `problem`.
    A `warning` may come at any time, and the room goes on: show it once, and set it to None.
    `tunnel` is None while that is off. A reopened room that has a `tunnel_link` had it on.
    The room lasts until `close`, or until this process ends.
    """

    def __init__(self, *, reopen: bool = False, pace: float = 1.0) -> None:
        self.status: Literal["starting", "running", "failed"] = "starting"
        self.problem: Problem | None = None
        self.warning: Phrase | None = None
        self.address = Address(LOOPBACK)  # for the host's own link; its port is everyone's
        self.tunnel: TunnelState | None = None
        self.tunnel_link: str | None = None  # that guests have been given
        self._child: BaseProcess | None = None
        claim = _claim(reopen)
        if claim is None:
            self._fail(Problem("server-nothing-to-reopen" if reopen else "server-cannot-host"))
            return
        folder, self._lock = claim
        self._file = _port_file(folder)
        if reopen:
            self.tunnel_link = user_store().peek(self._file).link
        if not reopen and (old_port := _port_in(folder)):
            forget(Address(LOOPBACK, old_port))
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        arguments = folder, reopen, pace, FAREWELL, theirs
        child = context.Process(target=_host, args=arguments, daemon=True)
        try:
            with holding_ctrl_c():
                child.start()
        except OSError:
            self._lock.release()
            self._fail(Problem("server-cannot-host"))
        else:
            self._child = child
        theirs.close()

    def poll(self) -> None:
        if not self._child:
            return
        # The pipe alone may never tell: on Windows a child takes its end over only once it runs.
        ended = not self._child.is_alive()
        try:
            while self._child and self._pipe.poll():
                match self._pipe.recv():
                    case int(port):
                        self.status, self.address = "running", Address(LOOPBACK, port)
                    case Phrase() as warning:
                        self.warning = warning
                    case TunnelState() as state:
                        self.tunnel = self.tunnel and state  # it may have been turned off since
                        if self.tunnel and state.link:
                            self._remember(state.link)
                    case key, values:
                        self._fail(Problem(key, **values))
        except (EOFError, OSError):
            ended = True
        if ended and self._child:
            self._fail(Problem("server-ended"))

    def open_tunnel(self, services: tuple[Service, ...], code: str) -> None:
        self.tunnel = TunnelState("connecting")
        self._order(TunnelOrder(services, code, self.tunnel_link))

    def close_tunnel(self) -> None:
        self.tunnel = None
        self._remember(None)
        self._order(None)

    def close(self, *, to_reopen: bool = False) -> None:
        """The others are told. They keep trying, and return if the room is reopened.

        With `to_reopen` the menu offers the room, even if its host has no seat or no game there.
        """
        if self._child:
            self._pipe.close()  # asks it to stop; on Windows `terminate` would leave it no time
            if self.status == "running":
                self._child.join(FAREWELL)
            self._child.terminate()
            self._child = None
            self._lock.release()
        if to_reopen:
            offer_again(self.address)

    def _order(self, order: TunnelOrder | None) -> None:
        with suppress(OSError):  # `poll` tells that the server has ended
            self._pipe.send(order)

    def _remember(self, link: str | None) -> None:
        if link != self.tunnel_link:
            self.tunnel_link = link
            user_store().change(self._file, lambda hosted: setattr(hosted, "link", link), "link")

    def _fail(self, problem: Problem) -> None:
        self.status, self.problem = "failed", problem
        self.close()


def _host(
    folder: Path, reopen: bool, pace: float, farewell: float, pipe: "Connection[Any, Any]"
) -> None:
    end_with_parent()

    from zhopa.client.discovery import own_hosts
    from zhopa.host.limits import Limits
    from zhopa.server.serving import ServerOptions, listen, serve
    from zhopa.server.store import LOCK, LOCK_WAIT, Repair, erase

    def tell(news: object) -> None:
        with suppress(OSError):  # the window has closed the room meanwhile
            pipe.send(news)

    def orders() -> Iterator[TunnelOrder | None]:
        with suppress(EOFError, OSError):
            while True:
                yield pipe.recv()

    def repaired(repair: Repair) -> None:
        lost = reopen and not repair.rooms
        tell(Phrase("server-room-lost" if lost else "server-room-repaired"))

    try:
        # The last server of this folder may still be ending, and holding its port.
        with Lock(folder / LOCK, LOCK_WAIT):
            if not reopen:
                erase(folder)
        logging.basicConfig(filename=folder / "server.log", filemode="w", encoding="utf-8")
        # Only the same port brings the others back. A new room takes the first that is free.
        usual = () if loopback_only() else range(PORT, PORT + NEAR_PORTS)
        ports = [_port_in(folder) or PORT] if reopen else [*usual, 0]
        for port in ports[:-1]:
            with suppress(Problem):
                listener = listen(None, port)
                break
        else:
            listener = listen(None, ports[-1])
        port = listener.getsockname()[1]
        with user_store().changing(_port_file(folder)) as hosted:
            hosted.port, hosted.link = port, hosted.link if reopen else None
        options = ServerOptions(
            folder,
            announce=True,
            limits=Limits(keep_hours=KEEP_HOURS),
            pace=pace,
            own_hosts=own_hosts,
            at_home=True,
            expects_browsers=True,
            on_tunnel=tell,
            orders=orders(),
            last_poll=farewell,  # as long as the window waits
        )
        serve(listener, options, lambda _: tell(port), repaired)
    except Problem as problem:
        key = "server-cannot-reopen" if problem.key == "server-port-in-use" else problem.key
        tell((key, problem.values))
    except OSError as error:
        tell(("server-data-bad", {"folder": str(folder), "cause": str(error)}))
