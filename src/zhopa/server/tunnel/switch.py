"""Turns a server's tunnel on and off."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from zhopa.server.driver import Driver
from zhopa.server.tunnel.services import TunnelOrder, TunnelState
from zhopa.text.phrase import Phrase

if TYPE_CHECKING:
    from zhopa.server.tunnel.tunnel import Tunnel

log = logging.getLogger(__name__)


class TunnelSwitch:
    def __init__(self, driver: Driver, folder: Path, tell: Callable[[TunnelState], object]) -> None:
        self._driver, self._folder, self._tell = driver, folder, tell
        self._running: set[asyncio.Task[None]] = set()  # all but the latest are closing

    def turn(self, order: TunnelOrder | None) -> None:
        earlier = set(self._running)
        for task in earlier:
            if not task.cancelling():
                task.cancel()
        if order:
            self._running.add(task := asyncio.create_task(self._run(order, earlier)))
            task.add_done_callback(self._running.discard)

    async def close(self) -> None:
        self.turn(None)
        if self._running:
            await asyncio.wait(self._running)

    async def _run(self, order: TunnelOrder, earlier: set[asyncio.Task[None]]) -> None:
        """The games at home go on whatever becomes of it."""
        try:
            if earlier:
                await asyncio.wait(earlier)
            tunnel = await asyncio.to_thread(_import_tunnel)
            await tunnel(self._driver, self._folder, order, self._tell).run()
        except Exception:
            log.exception("the tunnel has broken")
            self._tell(TunnelState("failed", problem=Phrase("tunnel-broken")))


def _import_tunnel() -> "type[Tunnel]":
    """SSH takes half a second to import, and most servers never need it."""
    from zhopa.server.tunnel.tunnel import Tunnel

    return Tunnel
