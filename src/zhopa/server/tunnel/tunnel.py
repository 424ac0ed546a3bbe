"""Keeps a tunnel open: tries the services in turn, proves the link, and comes back after a cut."""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import aiohttp

from zhopa.server.driver import Driver
from zhopa.server.outside import OutsideEntrance
from zhopa.server.tunnel.proof import NotOurs, Proof
from zhopa.server.tunnel.services import Service, TunnelOrder, TunnelState
from zhopa.server.tunnel.ssh import Keys, SshConnection
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase, sentences

PATIENCE = 24.0  # seconds for all the services together
PROOFS, BETWEEN_PROOFS = 4, 0.5  # a service may print a link before it serves it
FIRST_RETRY, LAST_RETRY = 0.5, 10.0
QUIET = 60.0  # seconds without a guest, until the link is tried again
_OFFLINE = (errno.ENETUNREACH, errno.ENETDOWN)

log = logging.getLogger(__name__)


class Tunnel:
    """`tell` is given each new state. Cancel `run` to close it."""

    def __init__(
        self,
        driver: Driver,
        folder: Path,
        order: TunnelOrder,
        tell: Callable[[TunnelState], object],
    ) -> None:
        self._driver, self._folder, self._order, self._tell = driver, folder, order, tell
        self._link = order.link
        self._state: TunnelState | None = None
        self._entrance = OutsideEntrance(driver, order.room)
        self._proof = Proof(self._entrance.own_headers)
        self._proof.add_routes(self._entrance.app)

    async def run(self) -> None:
        """Ends by itself with its room, and if a room's first try fails: somebody is waiting."""
        try:
            self._keys = await asyncio.to_thread(Keys, self._folder)
            if not self._order.services:
                raise Problem("tunnel-no-services")
            self._build = (await self._driver.page.files()).build
            async with AsyncExitStack() as self._opened, self._entrance:
                keeping = asyncio.create_task(self._keep_open())
                try:
                    while not keeping.done() and self._is_wanted():
                        await asyncio.wait([keeping], timeout=1)
                    if keeping.done():
                        keeping.result()
                finally:
                    keeping.cancel()
                    await asyncio.wait([keeping])
            raise Problem("tunnel-room-gone")
        except Problem as problem:
            self._say(TunnelState("failed", problem=_as_phrase(problem)))

    def _is_wanted(self) -> bool:
        return self._order.room is None or self._order.room in self._driver.lobby.rooms.by_code

    async def _keep_open(self) -> None:
        retry = FIRST_RETRY
        while True:
            try:
                line, link = await self._open()
            except Problem as problem:
                if self._order.room and not self._link:
                    raise
                self._say(TunnelState("down", problem=_as_phrase(problem)))
                retry = min(LAST_RETRY, 2 * retry)
            else:
                await self._hold(line, link)
                self._say(TunnelState("down"))
                retry = FIRST_RETRY
            await self._opened.aclose()
            await asyncio.sleep(retry)

    async def _open(self) -> tuple[SshConnection, str]:
        """The service that guests have a link to comes first."""
        known, services = self._link, self._order.services
        services = tuple(sorted(services, key=lambda one: not (known and one.gives(known))))
        line, link = await self._first_that_works(services)
        if known and line.service != services[0]:  # the internet may have returned between the two
            await self._opened.aclose()
            return await self._first_that_works(services)
        return line, link

    async def _first_that_works(self, services: Sequence[Service]) -> tuple[SshConnection, str]:
        now, problems = asyncio.get_running_loop().time, []
        end = now() + PATIENCE
        for index, service in enumerate(services):
            try:
                opened = await self._try(service, (end - now()) / (len(services) - index))
            except Problem as problem:
                problems.append(problem)
                await self._opened.aclose()
            else:
                for passed_over in problems:  # nobody else will hear of it, even of a changed key
                    log.warning("%s", passed_over)
                return opened
        if all(one.key == "tunnel-unreachable" for one in problems) and services[0].domain:
            problems = [Problem("tunnel-offline")]
        raise Problem("common-verbatim", text=sentences(list(map(_as_phrase, problems))))

    async def _try(self, service: Service, seconds: float) -> tuple[SshConnection, str]:
        name, line = service.host, SshConnection(service)
        self._progress(TunnelState("connecting", name))
        try:
            async with asyncio.timeout(seconds):
                opening = line.opened(self._keys, self._entrance.connection)
                await self._opened.enter_async_context(opening)
                while not (line.links or line.ended):
                    await line.news.wait()
                self._progress(TunnelState("checking", name))
                return line, await self._prove(line)
        except TimeoutError:
            if line.let_in and line.links:
                raise Problem("tunnel-freezes", service=name) from None
            raise Problem(
                "tunnel-no-link" if line.let_in else "tunnel-silent", service=name
            ) from None
        except OSError as error:
            lost = isinstance(error, socket.gaierror) or error.errno in _OFFLINE
            raise Problem("tunnel-unreachable" if lost else "tunnel-down", service=name) from None

    async def _prove(self, line: SshConnection) -> str:
        """The latest of the line's links that works. Raises a `Problem`."""
        key = "tunnel-down"
        for _ in range(PROOFS):
            if line.ended:
                break
            line.news.clear()
            for link in list(line.links):
                try:
                    await self._proof.whole(link, self._build)
                except aiohttp.ClientConnectorCertificateError:
                    key = "tunnel-certificate"
                except (NotOurs, aiohttp.ClientError, OSError, ValueError):
                    key = "tunnel-dead-link"
                else:
                    return link
            await asyncio.sleep(BETWEEN_PROOFS)
        if line.ended:
            key = "tunnel-freezes" if line.silent else "tunnel-down"
        raise Problem(key, service=line.service.host)

    async def _hold(self, line: SshConnection, link: str) -> None:
        """Until the line ends, or its link stops working."""
        with suppress(Problem, NotOurs, aiohttp.ClientError, OSError):
            while not line.ended:
                self._link = self._entrance.peers.link = link
                self._say(TunnelState("open", line.service.host, link))
                with suppress(TimeoutError):
                    await asyncio.wait_for(line.news.wait(), QUIET)
                async with asyncio.timeout(PATIENCE):
                    if line.news.is_set():
                        link = await self._prove(line)
                    elif not self._entrance.in_use:
                        await self._proof.brief(link)

    def _progress(self, state: TunnelState) -> None:
        """Not of each try after a cut, which would only flicker."""
        if not (self._state and self._state.stage == "down"):
            self._say(state)

    def _say(self, state: TunnelState) -> None:
        if state != self._state:
            self._state = state
            self._tell(state)


def _as_phrase(problem: Problem) -> Phrase:
    """An exception would lose its values on the way to the window's process."""
    return Phrase(problem.key, **problem.values)
