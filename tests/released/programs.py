"""The commands and the server as a stranger meets them: by processes and sockets alone.

Nothing here imports the package, so these tests hold whatever becomes of its modules.
"""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import aiohttp

ROOT = Path(__file__).parents[2]
TODAY = ROOT / "src"
V1, V2 = ROOT / "tests/samples/v1", ROOT / "tests/samples/v2"  # of 1.0.0, and of 1.1.0
PATIENCE = 30
LOOPBACK = "127.0.0.1"
SEARCH_PORTS = range(10101, 10109)
QUERY = b"zhopa?".ljust(1200)


def environment(home, source=TODAY, **more):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("ZHOPA_")}
    return inherited | {
        "PYTHONPATH": str(source),
        "PYTHONUTF8": "1",
        "LANGUAGE": "en",
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "ZHOPA_HOME": str(home),
        "ZHOPA_LAN": "loopback",
        **more,
    }


def python(folder, *arguments):
    """Runs in `folder`, as the player whose files are in its `home`."""
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=environment(folder / "home"),
        capture_output=True,
        encoding="utf-8",
        timeout=4 * PATIENCE,
    )


def zhopa(folder, *arguments):
    return python(folder, "-m", "zhopa", *arguments)


def read_json(path):
    return json.loads(path.read_bytes())


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


class Server:
    """With no `--data`, its rooms are in `home/server`. Its bots move at once."""

    def __init__(self, home, *flags, source=TODAY, **variables):
        home.mkdir(parents=True, exist_ok=True)
        self.log = home / "server.log"
        variables = {"ZHOPA_HOST": LOOPBACK, "ZHOPA_PORT": "0", "ZHOPA_PACE": "0"} | variables
        with ExitStack() as stack:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "zhopa", "server", *flags],
                env=environment(home, source, **variables),
                stdout=subprocess.PIPE,
                stderr=stack.enter_context(self.log.open("ab")),
                encoding="utf-8",
            )
            stack.enter_context(self.process)
            stack.callback(self.process.kill)
            self.first_line = self.process.stdout.readline()
            port = re.search(r"\d+", self.first_line)
            assert port, self.log.read_text("utf-8")
            self.port = int(port[0])
            self.address = f"{LOOPBACK}:{self.port}"
            self.clients = []  # or one that a test has let go of would be disconnected
            self.run = stack.enter_context(asyncio.Runner()).run
            self.session = self.run(self._session())
            stack.callback(lambda: self.run(self.session.close()))
            self.close = stack.pop_all().close

    async def _session(self):
        return aiohttp.ClientSession(f"http://{self.address}")

    def get(self, path):
        async def get():
            async with self.session.get(path) as answer:
                return answer.status, answer.content_type, await answer.text()

        return self.run(get())

    def stop(self):
        """As an operator does. Returns the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Client:
    """One WebSocket. With a name, it says hello."""

    def __init__(self, server, name=None, token=None, url="/ws", **hello):
        async def connect():
            return await server.session.ws_connect(url)

        self._run, self._socket = server.run, server.run(connect())
        self.heard = []
        server.clients.append(self)
        if name:
            self.send("hello", protocol=1, name=name, token=token, can=["rules"], **hello)
            self.token = self.next("welcome")["token"]

    def send(self, type, **fields):
        self._run(self._socket.send_json({"type": type, **fields}))

    def poll(self, seconds):
        """The next frame, or None if none comes in that time."""
        try:
            message = self._run(self._socket.receive(seconds))
        except TimeoutError:
            return None
        if message.type is not aiohttp.WSMsgType.TEXT:
            return None
        self.heard.append(json.loads(message.data))
        return self.heard[-1]

    def next(self, *types):
        """Passes over frames of other types, but not over an error."""
        while True:
            frame = self.poll(PATIENCE)
            assert frame, f"no {types} came after {self.heard[-3:]}"
            if frame["type"] in types:
                return frame
            assert frame["type"] != "error", frame

    def answer(self, state):
        if state["legal"]:
            self.send("move", number=state["number"], move=state["legal"][0])
        elif state["turn"] is None and not state["finished"] and state["seat"] is not None:
            self.send("ready")

    def close(self):
        self._run(self._socket.close())


def open_room(owner, *guests, **options):
    owner.send("create", **options)
    code = owner.next("room")["code"]
    for guest in guests:
        guest.send("join", code=code)
        guest.next("room")
    return code


def play(clients, until=lambda state: state["finished"]):
    """Returns each client's view of the state at which they stopped."""
    while True:
        states = [client.next("state") for client in clients]
        if until(states[0]):
            return states
        for client, state in zip(clients, states, strict=True):
            client.answer(state)


def _free_search_ports():
    def free(port):
        with socket.socket(type=socket.SOCK_DGRAM) as udp:
            try:
                udp.bind((LOOPBACK, port))
            except OSError:
                return False
        return True

    return set(filter(free, SEARCH_PORTS))


@contextmanager
def announcing(home):
    """A server, and a function that asks it, and no other on this machine, for its rooms."""
    for _ in range(5):  # another server may start or stop at the same moment
        before = _free_search_ports()
        with Server(home, "--announce") as server, socket.socket(type=socket.SOCK_DGRAM) as udp:
            taken = before - _free_search_ports()
            if len(taken) == 1:
                udp.settimeout(PATIENCE)
                udp.connect((LOOPBACK, *taken))
                yield server, lambda: udp.send(QUERY) and json.loads(udp.recv(len(QUERY)))
                return
    raise AssertionError("the server takes none of the ports of the LAN search")
