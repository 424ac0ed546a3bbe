"""Starts a server, and stops it cleanly."""

import asyncio
import errno
import gc
import logging
import select
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import dataclass, field, replace
from ipaddress import ip_address
from pathlib import Path
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey, SelectSelector

from zhopa.host.limits import Limits
from zhopa.protocol.lan import LOOPBACK, loopback_only
from zhopa.server.admin import taking_commands
from zhopa.server.beacon import beacon
from zhopa.server.driver import Driver
from zhopa.server.entrance import own_entrance
from zhopa.server.peers import AddressRange, DirectPeers, Links
from zhopa.server.polling import LAST_POLL
from zhopa.server.store import Repair, SqliteStore
from zhopa.server.tunnel.services import TunnelOrder, TunnelState
from zhopa.server.tunnel.switch import TunnelSwitch
from zhopa.text.catalogue import Problem

BATCH = 512
NAP = 0.005  # seconds between looks, since only one batch could be waited for
SPARE_FILES = 1024
# Connections on Windows. With these, steady play fits one batch of the selector.
SELECTABLE, SELECTABLE_HTTP = 400, 64
# A full collection stops a busy server for over 100 ms. With these, steady play starts none.
COLLECTIONS = (10_000, 1, 30)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ServerOptions:
    data: Path
    announce: bool = False
    proxies: Sequence[AddressRange] = ()
    limits: Limits = field(default_factory=Limits)
    pace: float = 1.0
    http_connections: int = 500  # at once
    public_url: str | None = None
    own_hosts: Callable[[], Sequence[str]] = tuple  # this machine's addresses on the LAN
    at_home: bool = False  # a browser is let in only from the room's own page
    expects_browsers: bool = False  # the page is made at the start, and not when first asked for
    last_poll: float = LAST_POLL  # seconds for a page on plain HTTP to hear of the stop
    tunnel: TunnelOrder | None = None  # from the start; its link becomes the public one
    on_tunnel: Callable[[TunnelState], object] = lambda _: None
    # A window's, each waited for in a thread; None closes the tunnel. The server stops when they
    # end, since Windows has no SIGTERM to send.
    orders: Iterable[TunnelOrder | None] | None = None


def listen(host: str | None, port: int) -> socket.socket:
    """A host of None is every address of this machine. Raises a `Problem`."""
    if host is None and loopback_only():
        host = LOOPBACK
    try:
        if host is None and socket.has_dualstack_ipv6():
            return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
        family = socket.AF_INET6 if host and ":" in host else socket.AF_INET
        return socket.create_server((host or "", port), family=family)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise Problem("server-port-in-use", port=str(port)) from None
        raise Problem("server-cannot-listen", port=str(port), cause=str(error)) from None


def serve(
    listener: socket.socket,
    options: ServerOptions,
    ready: Callable[[Links], object],
    repaired: Callable[[Repair], object],
) -> None:
    """Until SIGTERM or Ctrl+C. Raises a `Problem` if it cannot start."""
    _allow_files(options.limits.connections + options.http_connections + SPARE_FILES)
    with listener, closing(SqliteStore(options.data, repaired)) as store:
        with asyncio.Runner(loop_factory=event_loop) as runner:
            runner.run(_serve(listener, store, options, ready))
        store.verify()
    log.info("stopped")


class BatchingSelector(SelectSelector):
    """Waits for any number of sockets on Windows, where `select` fails if it is given over 512.

    No limit on connections can promise fewer: a burst is accepted whole before any is turned away.
    """

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        """It may return early with nothing, which an event loop allows."""
        if len(self.get_map()) <= BATCH:
            return super().select(timeout)
        keys = list(self.get_map().values())
        ready = [one for at in range(0, len(keys), BATCH) for one in _ready(keys[at : at + BATCH])]
        if not ready:
            time.sleep(NAP if timeout is None else max(0, min(NAP, timeout)))
        return ready


def _ready(keys: list[SelectorKey]) -> Iterator[tuple[SelectorKey, int]]:
    readers = [key.fd for key in keys if key.events & EVENT_READ]
    writers = [key.fd for key in keys if key.events & EVENT_WRITE]
    readable, writable, failed = map(set, select.select(readers, writers, writers, 0))
    writable |= failed
    for key in keys:
        if events := EVENT_READ * (key.fd in readable) | EVENT_WRITE * (key.fd in writable):
            yield key, events


def event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":  # the default loop there stops accepting after a client's error
        return asyncio.SelectorEventLoop(BatchingSelector())
    import uvloop

    loop: asyncio.AbstractEventLoop = uvloop.new_event_loop()
    return loop


def _allow_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OverflowError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
        if (allowed := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) < wanted:
            log.warning("the system allows only %d open files, and so connections", allowed)


def _follow(
    orders: Iterable[TunnelOrder | None], switch: TunnelSwitch, stop: Callable[[], object]
) -> None:
    loop = asyncio.get_running_loop()

    def watch() -> None:
        with suppress(RuntimeError):  # a signal came first, and the loop is closed
            for order in orders:
                loop.call_soon_threadsafe(switch.turn, order)
            loop.call_soon_threadsafe(stop)

    threading.Thread(target=watch, name="orders", daemon=True).start()


def _on_signal(stop: Callable[[], object]) -> None:
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        if signal.getsignal(number) is signal.SIG_IGN:
            continue
        if sys.platform == "win32":
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
        else:
            loop.add_signal_handler(number, stop)


async def _serve(
    listener: socket.socket,
    store: SqliteStore,
    options: ServerOptions,
    ready: Callable[[Links], object],
) -> None:
    host, port = listener.getsockname()[:2]
    limits, http_connections = options.limits, options.http_connections
    if sys.platform == "win32":
        limits = replace(limits, connections=min(limits.connections, SELECTABLE))
        http_connections = min(http_connections, SELECTABLE_HTTP)
    driver = Driver(store, limits, options.pace)
    links = Links(host, port, options.public_url, options.own_hosts)
    peers = DirectPeers(options.proxies, links)
    entrance = own_entrance(driver, peers, http_connections, at_home=options.at_home)
    await entrance.start(listener)
    gc.freeze()
    gc.set_threshold(*COLLECTIONS)

    def on_tunnel(state: TunnelState) -> None:
        if options.tunnel and state.link:
            links.public = state.link
        options.on_tunnel(state)

    stop, tunnel = asyncio.Event(), TunnelSwitch(driver, options.data, on_tunnel)
    _on_signal(stop.set)
    if options.orders is not None:
        _follow(options.orders, tunnel, stop.set)
    rooms, local = driver.lobby.rooms, loopback_only() or ip_address(host).is_loopback
    async with AsyncExitStack() as extras:
        if options.announce:
            extras.enter_context(beacon(port, rooms.listings, loopback=local))
        if not options.at_home:
            await extras.enter_async_context(taking_commands(driver, options.data))
        log.info("listening on port %d; rooms restored: %d", port, len(rooms.by_code))
        ready(links)
        if options.tunnel:
            tunnel.turn(options.tunnel)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(one) for one in (driver.run(), entrance.watch())]
            if options.expects_browsers:
                tasks.append(group.create_task(driver.prepare_page()))
            await stop.wait()
            for task in tasks:
                task.cancel()
    if options.at_home:  # a public server is expected back at once
        rooms.tell_closing()
    driver.finish()
    await asyncio.gather(entrance.close(options.last_poll), tunnel.close())
