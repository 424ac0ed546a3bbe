"""The server's memory when each room has rules of its own, and when all have the same. Linux."""

import asyncio
import tempfile
from pathlib import Path
from random import Random
from typing import Any

import aiohttp

from benchmarks.server_load import Room, memory_kb
from tests.rules.rule_sets import random_rules
from tests.server.helpers import Server
from zhopa.rules.rules_json import write_rules

BOT_MOVES = 3  # at least, in each room
BATCH = 20

Written = dict[str, Any]


def rule_sets(count: int) -> list[Written]:
    """No two are the same."""
    random, sets = Random(0), {}
    while len(sets) < count:
        rules = random_rules(random, 4)
        sets[rules] = write_rules(rules)
    return list(sets.values())


async def _play(room: Room, session: aiohttp.ClientSession, port: int, rules: Written) -> None:
    """One person and three experts, until both have moved."""
    await room.open(session, port, rules)
    own = 0
    while not own or room.moves - own < BOT_MOVES:
        room.stirred.clear()
        own += await room.move()
        await room.stirred.wait()


async def _growth(server: Server, sets: list[Written], language: str | None) -> float:
    first, *rooms = (Room(1, [], language) for _ in range(len(sets) + 1))
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        await _play(first, session, server.port, {})  # loads the network, and the page's files
        before, waiting = memory_kb(server.process.pid), list(zip(rooms, sets, strict=True))
        for start in range(0, len(waiting), BATCH):
            batch = waiting[start : start + BATCH]
            await asyncio.gather(*(_play(one, session, server.port, its) for one, its in batch))
        grown = memory_kb(server.process.pid) - before
        for room in (first, *rooms):
            (reader,) = room.readers
            assert not reader.done(), reader.result() or "a connection was closed"
            reader.cancel()
        server.kill()
    return grown / len(sets)


def kb_for_a_room(sets: list[Written], language: str | None, folder: str | None) -> float:
    """With a room for each set. What a server needs with only one room is not counted."""
    with tempfile.TemporaryDirectory(dir=folder) as data, Server(Path(data)) as server:
        return asyncio.run(_growth(server, sets, language))
