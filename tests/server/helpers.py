"""A real server in a process, and a stranger's client that knows only the protocol's core."""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import AsyncExitStack, asynccontextmanager, closing
from ipaddress import ip_network

import aiohttp

from zhopa.host.limits import Limits
from zhopa.host.loop import AwakeClock
from zhopa.server.driver import Driver
from zhopa.server.entrance import own_entrance
from zhopa.server.peers import DirectPeers, Links
from zhopa.server.store import SqliteStore

PATIENCE = 60


class TurnedClock(AwakeClock):
    """It is `ahead` of the real one or, unless it is `running`, of a clock that stands still."""

    def __init__(self, running=False):
        super().__init__(*((time.monotonic, time.time) if running else [lambda: 1000.0] * 2))
        self.ahead = 0

    def now(self):
        return super().now() + self.ahead


class Server:
    def __init__(self, folder, *flags, source=None):
        self.env = os.environ | ({"PYTHONPATH": str(source)} if source else {})
        self.folder, self.flags, self.port = folder, flags, 0
        self.data, self.log = folder / "данные сервера", folder / "server.log"
        self.start()

    def start(self):
        """On the port that it had before."""
        command = [sys.executable, "-m", "zhopa", "server", "--host", "127.0.0.1"]
        command += ["--port", str(self.port), "--data", self.data, "--pace", "0", *self.flags]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, env=self.env
            )
        ready = re.search(rb"\b\d{4,5}\b", self.process.stdout.readline())
        assert ready, self.log.read_text("utf-8")
        self.port = int(ready[0])

    def tunnel_link(self):
        """The next link that it prints, other than its own."""
        for line in self.process.stdout:
            link = re.search(r"https?://\S+", line.decode(errors="replace"))
            if link and f":{self.port}/" not in link[0]:
                return link[0]
        raise AssertionError(self.log.read_text("utf-8"))

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def get(self, path):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{self.port}{path}", timeout=PATIENCE) as answer:
            return answer.read().decode()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


class Stranger:
    def __init__(self, ws):
        self.ws, self.heard, self.token = ws, [], None

    async def send(self, type, **fields):
        await self.ws.send_json({"type": type, **fields})

    async def receive(self):
        message = await self.ws.receive(PATIENCE)
        return json.loads(message.data) if message.type is aiohttp.WSMsgType.TEXT else None

    async def next(self, *types):
        """The next frame of one of these types, or {"type": "closed"}."""
        while True:
            if not (frame := await self.receive()):
                return {"type": "closed"}
            self.heard.append(frame)
            if frame["type"] in (*types, "error"):
                return frame

    async def ask(self, type, answer, **fields):
        await self.send(type, **fields)
        return await self.next(answer)

    async def answer(self, state):
        if state["legal"]:
            await self.send("move", number=state["number"], move=state["legal"][0])
        elif state["turn"] is None and not state["finished"]:
            await self.send("ready")

    async def play(self):
        """Until the record, or until the connection closes."""
        while (frame := await self.next("state", "record"))["type"] not in ("record", "closed"):
            if frame["type"] == "state":
                await self.answer(frame)
        return frame.get("record")


class Poller(Stranger):
    """The same over plain HTTP."""

    def __init__(self, session, url, headers=None):
        super().__init__(None)
        self.session, self.url, self.headers, self.fetched = session, url, dict(headers or {}), []

    async def post(self, verb, body=None):
        """The answer, or the status of a refusal."""
        url = f"{self.url}/http/{verb}"
        async with self.session.post(url, data=body, headers=self.headers) as answer:
            return await answer.json() if answer.ok else answer.status

    async def open(self, name=None, **hello):
        self.headers["Zhopa-Connection"] = self.secret = (await self.post("open"))["connection"]
        if name:
            self.welcome = await self.ask("hello", "welcome", protocol=1, name=name, **hello)
            self.token = self.welcome["token"]
        return self

    async def send(self, type, **fields):
        assert await self.post("send", json.dumps({"type": type, **fields})) == {}

    async def receive(self):
        async with asyncio.timeout(PATIENCE):
            while not self.fetched:
                if (frames := await self.post("receive")) == 410:
                    return None
                self.fetched = frames
        return self.fetched.pop(0)


@asynccontextmanager
async def serving(
    folder, *, requests=100, at_home=False, public=None, hosts=(), clock=None, **limits
):
    """The routes in this process, for a test that turns their clock. Gives a session and a URL.

    They listen on loopback, but make their links as if they listened on `hosts` too.
    """
    with socket.create_server(("127.0.0.1", 0)) as listener, closing(SqliteStore(folder)) as store:
        port = listener.getsockname()[1]
        driver = Driver(store, Limits(**limits), 0, clock)
        if clock:
            clock.driver = driver
        links = Links("::", port, public, lambda: hosts)
        peers = DirectPeers([ip_network("127.0.0.1")], links)
        entrance = own_entrance(driver, peers, requests, at_home=at_home)
        await entrance.start(listener)
        tasks = [asyncio.create_task(one) for one in (driver.run(), entrance.watch())]
        try:
            async with aiohttp.ClientSession() as session:
                yield session, f"http://127.0.0.1:{port}"
        finally:
            assert all(task.cancel() for task in tasks), "one of the server's tasks has ended"
            driver.finish()
            await entrance.close()


@asynccontextmanager
async def strangers(server):
    """Gives `await connect(name, token=…)`. With no name, there is no hello."""
    async with AsyncExitStack() as stack:
        connector = aiohttp.TCPConnector(limit=0)
        session = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))

        async def connect(name="Север", token=None, forwarded=None):
            headers = {"X-Forwarded-For": forwarded} if forwarded else {}
            ws = await session.ws_connect(f"ws://127.0.0.1:{server.port}/ws", headers=headers)
            stack.push_async_callback(ws.close)
            stranger = Stranger(ws)
            if name:
                welcome = await stranger.ask("hello", "welcome", protocol=1, name=name, token=token)
                stranger.token = welcome.get("token")
            return stranger

        yield connect


async def start_game(connect, people=2, **terms):
    players = [await connect(f"Игрок {seat}") for seat in range(people)]
    terms = {"name": "Кухня", "mode": "classic", "seats": people, "letters": 3} | terms
    room = await players[0].ask("create", "room", **terms)
    for player in players[1:]:
        await player.ask("join", "room", code=room["code"])
    await players[0].send("start")
    return players
