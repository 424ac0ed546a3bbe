"""Waits for any number of sockets on Windows, where `select` fails if it is given over 512.

No limit on connections can promise fewer: a burst is accepted whole before any is turned away.
"""

import select
import time
from collections.abc import Iterator
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey, SelectSelector

BATCH = 512
NAP = 0.005  # seconds between looks, since only one batch could be waited for


class BatchingSelector(SelectSelector):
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
