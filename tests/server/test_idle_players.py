"""A player who only sits there is not taken for a silent network."""

import asyncio

import pytest

from tests.server.helpers import Poller, Stranger, serving


@pytest.mark.slow
@pytest.mark.parametrize("transport", ["websocket", "http"])
def test_the_clock_goes_on_for_one_whose_connection_answers(tmp_path, transport):
    async def main():
        async with asyncio.timeout(60), serving(tmp_path) as (session, url):
            if transport == "http":
                idle = await Poller(session, url).open("Север")
            else:
                idle = Stranger(await session.ws_connect(f"{url}/ws"))
                await idle.ask("hello", "welcome", protocol=1)
            await idle.ask("create", "room", mode="blitz", seats=2, turn_seconds=2)
            await idle.send("start")
            lost = 0
            while lost < 3:
                state = await idle.next("state", "resumed")
                assert state["type"] == "state"
                lost += state["events"][0]["kind"] == "timeout" and "step" not in state
                if state["turn"] is None:
                    await idle.send("ready")

    asyncio.run(main())
