"""Takes the operator's commands, on a loopback port of its own that no proxy leads to.

The port and a secret are in a file in the data folder, so whoever can read that may command.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from zhopa.host.rooms import RoomSummary
from zhopa.protocol.codes import code_readings
from zhopa.protocol.lan import LOOPBACK
from zhopa.server.driver import Driver
from zhopa.system.files import write_atomically

FILE = "admin.json"
PATIENCE = 10.0  # seconds for a command and its answer
CALLERS = 8  # at once; the earliest gives way, so that idle ones cannot keep the operator out

log = logging.getLogger(__name__)


class Access(Struct):
    port: Annotated[int, Meta(ge=1, le=65535)]
    secret: str  # new at each start


class Command(Struct):
    """One line of JSON. Without the right secret it gets no answer."""

    secret: str
    close: str | None = None  # a room's code, as typed; None asks for every room


class RoomReport(Struct):
    summary: RoomSummary
    name: str
    idle: float  # seconds


class ServerReport(Struct):
    rooms: list[RoomReport]  # all of them, or the one that was closed
    stalled: bool  # the disk is failing, so a room that was closed is still on it


def _obey(driver: Driver, command: Command) -> ServerReport:
    rooms, now = driver.lobby.rooms, driver.now()
    codes = list(rooms.by_code)
    if command.close is not None:
        codes = [code for code in code_readings(command.close) if code in rooms.by_code][:1]
    reports = [
        RoomReport(RoomSummary.of(room), room.options.name, max(0, now - room.active))
        for room in map(rooms.by_code.__getitem__, codes)
    ]
    if command.close is not None and codes:
        rooms.close(codes[0])
        driver.loop.flush()  # so it is off the disk before the answer, unless the disk is failing
    return ServerReport(reports, driver.lobby.context.stalled)


@asynccontextmanager
async def taking_commands(driver: Driver, folder: Path) -> AsyncIterator[None]:
    """The games go on without it if it cannot start, as on a full disk."""
    secret, path = secrets.token_hex(32), folder / FILE
    callers: list[asyncio.StreamWriter] = []

    async def talk(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        callers.append(writer)
        if len(callers) > CALLERS:
            callers[-CALLERS - 1].transport.abort()
        with closing(writer), suppress(OSError, ValueError, RecursionError, msgspec.MsgspecError):
            try:
                async with asyncio.timeout(PATIENCE):
                    command = msgspec.json.decode(await reader.readline(), type=Command)
                    if secrets.compare_digest(command.secret.encode(), secret.encode()):
                        writer.write(msgspec.json.encode(_obey(driver, command)))
                        await writer.drain()
            finally:
                callers.remove(writer)

    with ExitStack() as stack:
        try:
            server = stack.enter_context(closing(await asyncio.start_server(talk, LOOPBACK, 0)))
            access = Access(server.sockets[0].getsockname()[1], secret)
            write_atomically(path, msgspec.json.encode(access), sync=False)
        except OSError as error:
            log.warning("`zhopa admin` will not work until a restart: %s", error)
        try:
            yield
        finally:
            for writer in callers:
                writer.transport.abort()
            with suppress(OSError):
                path.unlink()
