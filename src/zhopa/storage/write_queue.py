"""The one writer: it works beside the frame loop, and tries again until the disk takes a write."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from threading import Condition, Thread

from zhopa.records.record import Record
from zhopa.solo.store import Write, Writer
from zhopa.system.files import HELD_PAUSE, HELD_SECONDS, is_held
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase

RETRY_SECONDS = 2.0
# The problems that may pass, and what to say when one has.
PASSING = {
    "file-save-unsaved": "file-save-saved",
    "file-archive-unsaved": "file-archive-saved",
    "file-kept-unsaved": "file-kept-saved",
}


@dataclass
class _Queued(Write):
    due: float = 0  # of the next try
    since: float = field(default_factory=time.monotonic)
    refused: bool = False  # by the disk, since it was added or flushed


class WriteQueue(Writer):
    def __init__(self) -> None:
        super().__init__()
        self.written = 0  # how many writes have ended
        self._writes: dict[Hashable, _Queued] = {}
        self._changed = Condition()
        self._working = False

    def add(
        self, key: Hashable, run: Callable[[], object], game: Record | None = None, delay: float = 0
    ) -> None:
        """One with a `delay` keeps the time of the write whose place it takes."""
        write = _Queued(run, game, due=delay and time.monotonic() + delay)
        with self._changed:
            if old := self._writes.get(key):
                write.problem, write.since = old.problem, old.since
                write.due = min(write.due, old.due)
                if old.game == game:
                    write.warned, write.copied = old.warned, old.copied
            self._writes[key] = write
            self._changed.notify_all()
            if not self._working:
                self._working = True
                Thread(target=self._work, name="write queue", daemon=True).start()

    def cancel(self, key: Hashable) -> None:
        with self._changed:
            self._writes.pop(key, None)
            self._changed.notify_all()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._writes

    def unwritten(self) -> list[Write]:
        with self._changed:
            return list(self._writes.values())

    def flush(self, seconds: float | None = None) -> None:
        """Tries each write now, and waits at most so long for the outcome."""
        with self._changed:
            writes = self._writes.values()
            for write in writes:
                write.due, write.refused = 0, False
            self._changed.notify_all()
            self._changed.wait_for(lambda: all(one.refused for one in writes), seconds)

    def close(self) -> None:
        """Gives each write a last try."""
        self.flush()
        with self._changed:
            self._writes.clear()
            self._changed.notify_all()

    def _work(self) -> None:
        while turn := self._next():
            key, write = turn
            try:
                write.run()
            except Exception as error:
                self._settle(key, write, error)
            else:
                self._settle(key, write, None)

    def _next(self) -> tuple[Hashable, _Queued] | None:
        with self._changed:
            while self._writes:
                key, write = min(self._writes.items(), key=lambda item: item[1].due)
                if write.due <= time.monotonic():
                    return key, write
                self._changed.wait(write.due - time.monotonic())
            self._working = False
            return None

    def _settle(self, key: Hashable, write: _Queued, error: Exception | None) -> None:
        now = time.monotonic()
        with self._changed:
            if self._writes.get(key) is not write:  # a newer one speaks for it
                return
            if is_held(error) and now < write.since + HELD_SECONDS:  # nothing to tell of yet
                write.due = now + HELD_PAUSE
            elif isinstance(error, Problem) and error.key in PASSING:
                if error != write.problem:
                    self.tell(error)
                write.problem, write.due, write.refused = error, now + RETRY_SECONDS, True
            else:
                del self._writes[key]
                self.written += 1
                if error is not None:
                    self._news.append(error)
                elif write.problem is not None:
                    self.tell(Phrase(PASSING[write.problem.key]))
            self._changed.notify_all()
