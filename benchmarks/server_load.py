"""Loads `zhopa server` on loopback, in the way that peer-server/bench.js loads its own. Linux."""

import asyncio
import gc
import itertools
import random
import re
import tempfile
import time
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp
import msgspec

from tests.server.helpers import Server
from zhopa.host.timing import TURN_LIMIT

WARM, SECONDS = 8, 5
HEAD_START = 30  # moves at most, so that rounds end, and are scored and dealt, all the time


class Figures(NamedTuple):
    rate: float  # moves a second, the bots' too
    cpu_us: float  # for each move
    busy: float  # of one core
    kb: float  # for each connection
    p50_ms: float
    p99_ms: float
    unanswered: int
    stale: int  # moves that were refused because the game had gone on, since the first room opened

    def __str__(self) -> str:
        return (
            f"{self.rate:.0f} moves/s, {self.cpu_us:.0f} µs a move, {self.busy:.0%} of a core, "
            f"{self.kb:.1f} kB a connection, p50 {self.p50_ms:.1f} ms, p99 {self.p99_ms:.1f} ms"
            + (f", {self.unanswered} unanswered" if self.unanswered else "")
            + (f", {self.stale} stale" if self.stale else "")
        )


class Event(msgspec.Struct, gc=False):
    kind: str


class Frame(msgspec.Struct, gc=False):
    type: str
    code: str = ""
    number: int = 0
    turn: int | None = None
    legal: list[str] = []
    events: list[Event] = []


NUMBERS = itertools.count()
DECODE = msgspec.json.Decoder(Frame).decode


class Room:
    """A move is answered once every person in the room has its state."""

    def __init__(self, people: int, latencies: list[float], language: str | None) -> None:
        self.people, self.latencies, self.language = people, latencies, language
        self.number = next(NUMBERS)
        self.sockets: list[aiohttp.ClientWebSocketResponse] = []
        self.readers: list[asyncio.Task[None]] = []
        self.on_turn: tuple[int, Frame] | None = None
        self.latest = self.asked = self.waiting = self.moves = self.stale = 0
        self.sent = 0.0  # when the last request was
        self.stirred = asyncio.Event()

    async def open(self, session: aiohttp.ClientSession, port: int, rules: object = None) -> None:
        entry = {"type": "create", "name": "Кухня", "mode": "classic", "seats": 4, "rules": rules}
        for seat in range(self.people):
            ws = await session.ws_connect(f"ws://127.0.0.1:{port}/ws")
            # No two rooms share a name, or a cache of sentences would be flattered.
            hello = {"type": "hello", "protocol": 1, "name": f"Гость {self.number}-{seat}"}
            hello["can"] = ["rules"]
            await ws.send_json(hello | ({"language": self.language} if self.language else {}))
            await ws.send_json(entry)
            while (frame := DECODE(await ws.receive_str())).type != "room":
                assert frame.type == "welcome", frame
            entry = {"type": "join", "code": frame.code}
            self.sockets.append(ws)
            self.readers.append(asyncio.create_task(self.read(seat)))
        for seat in range(self.people, 4):
            await self.sockets[0].send_json({"type": "bot", "seat": seat, "level": "expert"})
        await self.sockets[0].send_json({"type": "start"})
        self.sent = time.perf_counter()
        for _ in range(random.randrange(HEAD_START) if self.people == 4 else 0):
            while not await self.move():
                self.stirred.clear()
                await self.stirred.wait()

    async def read(self, seat: int) -> None:
        async for message in self.sockets[seat]:
            frame = DECODE(message.data)
            if frame.type == "error":
                assert frame.code == "stale_move", frame
                self.stale += 1
                self.waiting = 0  # the state that overtook the move says who is next
                self.stirred.set()
            if frame.type != "state":
                continue
            self.moves += seat == 0 and bool(frame.events) and frame.events[0].kind != "deal"
            if self.waiting and frame.number == self.asked + 1:
                self.waiting -= 1
                if not self.waiting:
                    self.latencies.append(time.perf_counter() - self.sent)
            if frame.number > self.latest:
                self.latest, self.on_turn = frame.number, None  # a bot may have moved instead
            if frame.legal and frame.number == self.latest:  # one reader can be behind the others
                self.on_turn = seat, frame
            elif frame.turn is None:
                await self.sockets[seat].send_str('{"type":"ready"}')
            self.stirred.set()

    async def move(self) -> bool:
        if self.waiting or not self.on_turn:
            return False
        (seat, state), self.on_turn = self.on_turn, None
        self.asked, self.waiting, self.sent = state.number, self.people, time.perf_counter()
        move = f'{{"type":"move","number":{state.number},"move":"{state.legal[0]}"}}'
        await self.sockets[seat].send_str(move)
        return True


def memory_kb(pid: int) -> int:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0])


def cpu_us(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1000


async def play(rooms: list[Room], rate: int, seconds: float) -> None:
    """Evenly paced, with at most one move in flight in each room."""
    began, sent = time.perf_counter(), 0
    while (passed := time.perf_counter() - began) < seconds:
        while sent < passed * rate:
            rooms.append(room := rooms.pop(0))
            await room.move()
            sent += 1
        await asyncio.sleep(0.001)
    while any(room.waiting for room in rooms) and time.perf_counter() - began < seconds + 5:
        await asyncio.sleep(0.005)


async def load(
    server: Server, port: int, count: int, rate: int, people: int, language: str | None
) -> Figures:
    pid, latencies = server.process.pid, []
    empty = memory_kb(pid)
    rooms = [Room(people, latencies, language) for _ in range(count)]
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        for first in range(0, count, 100):
            await asyncio.gather(*(one.open(session, port) for one in rooms[first:][:100]))
            # Thousands of rooms take minutes to open. A bot would move for those who wait so
            # long, and their own next moves would be stale.
            for room in rooms[:first]:
                if time.perf_counter() - room.sent > TURN_LIMIT / 3:
                    await room.move()
        await play(rooms, rate, WARM)
        latencies.clear()
        before, cpu, began = sum(room.moves for room in rooms), cpu_us(pid), time.perf_counter()
        await play(rooms, rate, SECONDS)
        cpu, took = cpu_us(pid) - cpu, time.perf_counter() - began
        moves = sum(room.moves for room in rooms) - before
        memory = (memory_kb(pid) - empty) / (count * people)
        for reader in (reader for room in rooms for reader in room.readers):
            assert not reader.done(), reader.result() or "a connection was closed"
            reader.cancel()
        server.kill()
    latencies.sort()
    p50, p99 = (1000 * latencies[int(len(latencies) * share)] for share in (0.5, 0.99))
    unanswered = sum(bool(room.waiting) for room in rooms)
    stale = sum(room.stale for room in rooms)
    return Figures(moves / took, cpu / moves, cpu / took / 1e6, memory, p50, p99, unanswered, stale)


def measure(
    rooms: int,
    rate: int,
    *,
    experts: bool = False,
    language: str | None = None,
    folder: str | None = None,
    source: Path | None = None,
    tunnel: str | None = None,
) -> Figures:
    """With `experts`, each room has one person, who is asked at `rate`, and three bots.

    With a `language`, the clients ask for words, as a page does. With a `tunnel`, which is a
    service's address, they come through it.
    """
    import uvloop

    flags = ("--pace", "1", "--max-connections", str(4 * rooms))
    flags += ("--tunnel", tunnel) if tunnel else ()
    gc.disable()  # a pause of this process would count as the server's
    try:
        with (
            tempfile.TemporaryDirectory(dir=folder) as data,
            Server(Path(data), *flags, source=source) as server,
        ):
            port = urlsplit(server.tunnel_link()).port if tunnel else server.port
            return uvloop.run(load(server, port, rooms, rate, 1 if experts else 4, language))
    finally:
        gc.enable()
        gc.collect()
