"""The benchmark's players."""

import asyncio

import aiohttp
from msgspec.structs import replace

from benchmarks.server_load import Room
from tests.server.helpers import PATIENCE


def test_a_stale_move_is_counted_and_the_room_plays_on(server):
    async def until(room, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                room.stirred.clear()
                await room.stirred.wait()

    async def main():
        async with aiohttp.ClientSession() as session:
            room = Room(4, latencies := [], None)
            await room.open(session, server.port)
            await until(room, lambda: room.on_turn and not room.waiting)
            (seat, state), answered = room.on_turn, len(latencies)
            room.on_turn = seat, replace(state, number=state.number - 1)
            assert await room.move()
            await until(room, lambda: room.stale)
            assert (room.stale, len(latencies)) == (1, answered)

            room.on_turn = seat, state
            assert await room.move()
            await until(room, lambda: not room.waiting)
            assert (room.stale, len(latencies)) == (1, answered + 1)

    asyncio.run(main())
