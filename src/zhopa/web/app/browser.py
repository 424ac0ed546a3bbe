"""What page/engine/worker.js calls: the engine, over the files of the browser's database."""

import json
import time
from collections.abc import Callable
from typing import Any

from zhopa.solo.store import Files, MemoryStore, Status
from zhopa.web.app.engine import Engine


class BrowserFiles(Files):
    """The bytes stay with page/engine/database.js, so a long history costs Python nothing."""

    def __init__(self, database: Any) -> None:
        self._database = database
        self._statuses = {name: Status(*one) for name, one in json.loads(database.list()).items()}

    def read(self, name: str) -> bytes | None:
        return self._database.read(name).to_bytes() if name in self._statuses else None

    def write(self, name: str, data: bytes) -> None:
        self._statuses[name] = status = Status(len(data), time.time())
        self._database.write(name, data, status.time)

    def delete(self, name: str) -> None:
        if self._statuses.pop(name, None):
            self._database.delete(name)


def start(database: Any) -> Callable[[str | None, float], str]:
    engine = Engine(MemoryStore(BrowserFiles(database)))

    def step(request: str | None, now: float) -> str:
        """The wait and the frames in one text, since JavaScript would have to free an object."""
        frames, wait = engine.step(request, now)
        return f"{json.dumps(wait)} {frames}"

    return step
