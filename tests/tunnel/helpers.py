"""A server with a tunnel, in this process."""

import asyncio
import ssl
from contextlib import asynccontextmanager

import aiohttp
import truststore

from tests.server.helpers import PATIENCE, Stranger, TurnedClock, serving
from zhopa.server.tunnel.services import TunnelOrder
from zhopa.server.tunnel.switch import TunnelSwitch


class Laptop:
    def __init__(self, session, url, driver, folder):
        self.session, self.url, self.driver = session, url, driver
        self.states, self.guests, self._unread = [], [], asyncio.Queue()
        self.switch = TunnelSwitch(driver, folder, self._unread.put_nowait)

    def skip(self, seconds):
        """Turns the event loop's clock."""
        loop = asyncio.get_running_loop()
        loop.time = lambda time=loop.time: time() + seconds

    async def until(self, done):
        while not done():
            await asyncio.sleep(0.01)

    async def next(self, *stages):
        while True:
            self.states.append(state := await self._unread.get())
            if state.stage in (*stages, "failed"):
                return state

    async def open(self, *services, **order):
        """The state in which the first try ends."""
        listed = tuple(getattr(one, "service", one) for one in services)
        self.switch.turn(TunnelOrder(listed, **order))
        return await self.next("open", "down")

    async def guest(self, link=None, name="Гость", headers=None, **hello):
        """With no link, one who is at home."""
        url = (link or f"{self.url}/") + "ws"
        guest = Stranger(await self.session.ws_connect(url, headers=headers))
        guest.welcome = await guest.ask("hello", "welcome", protocol=1, name=name, **hello)
        self.guests.append(guest)  # or one that a test has no use for would hang up
        guest.token = guest.welcome.get("token")
        return guest

    async def room(self, **options):
        """Its owner, who is at home, and its code."""
        owner = await self.guest(name="Север")
        room = await owner.ask("create", "room", **{"seats": 2, "letters": 3} | options)
        return owner, room["code"]

    async def status(self, url, **headers):
        async with self.session.get(url, headers=headers) as answer:
            await answer.read()
            return answer.status


@asynccontextmanager
async def laptop_in(folder, **options):
    clock, tls = TurnedClock(running=True), truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    connector = aiohttp.TCPConnector(ssl=tls, limit=0)
    async with (
        asyncio.timeout(4 * PATIENCE),
        serving(folder, clock=clock, **options) as (_, url),
        aiohttp.ClientSession(connector=connector) as session,
    ):
        laptop = Laptop(session, url, clock.driver, folder)
        try:
            yield laptop
        finally:
            await laptop.switch.close()


def run(folder, scenario, **options):
    async def main():
        async with laptop_in(folder, **options) as laptop:
            await scenario(laptop)

    asyncio.run(main())
