"""A bad network, on loopback: it delays every byte, and cuts its connections when told to."""

import asyncio
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port, delay=0.0):
        """`delay` is each way."""
        self._target, self.delay, self._writers = port, delay, set()
        self.connections = self.delayed = 0  # so far; the second counts pieces of data
        self._to_clients, self._muted, self._opened = set(), set(), set()
        self._started = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=(self._serve(),), daemon=True)

    def __enter__(self):
        self._thread.start()
        self._started.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def cut(self):
        """What is on its way is lost."""
        self._loop.call_soon_threadsafe(self._cut)

    def swallow(self):
        """The present connections stay open and carry nothing, as when the Wi-Fi goes."""
        self._loop.call_soon_threadsafe(self._writers.clear)

    def silence(self):
        """Nothing passes, on any connection, and nobody is told: a router is restarting."""
        self._loop.call_soon_threadsafe(self._carrying.clear)

    def restore(self):
        """What was held up arrives, as TCP sends it again."""
        self._loop.call_soon_threadsafe(self._carrying.set)

    def mute(self):
        """The present connections carry nothing more to their clients."""
        self._muted = set(self._to_clients)

    def _cut(self):
        while self._writers:
            self._writers.pop().transport.abort()

    async def _serve(self):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        self._carrying = asyncio.Event()
        self._carrying.set()
        server = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.port = server.sockets[0].getsockname()[1]
        self._started.set()
        await self._stop.wait()
        server.close()
        self._writers |= self._opened  # Wine spends a whole core on a socket that is left half-open
        self._cut()

    async def _join(self, near_reader, near_writer):
        reached = False
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
            reached = True
            self._writers |= {near_writer, far_writer}
            self._opened |= {near_writer, far_writer}
            self._to_clients.add(near_writer)
            self.connections += 1
            await asyncio.gather(
                self._carry(near_reader, far_writer), self._carry(far_reader, near_writer)
            )
        if not reached:  # a server that is down refuses, and does not keep silent
            near_writer.close()

    async def _carry(self, reader, writer):
        def arrive(data):
            if writer in self._writers - self._muted and not writer.is_closing():
                writer.write(data) if data else writer.close()

        while data := await reader.read(65536):
            await self._carrying.wait()
            self._loop.call_later(self.delay, arrive, data) if self.delay else arrive(data)
            self.delayed += bool(self.delay)
        await self._carrying.wait()
        self._loop.call_later(self.delay, arrive, b"")
