"""Writes that run beside the frame loop, and are tried again until the disk takes them."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from threading import Condition, Thread

import msgspec

from zhopa.records.record import Record
from zhopa.system.files import user_folder
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase

RETRY_SECONDS = 2.0
# The problems that may pass, and what to say when one has.
PASSING = {
    "file-save-unsaved": "file-save-saved",
    "file-archive-unsaved": "file-archive-saved",
    "file-settings-unsaved": "file-settings-saved",
    "file-kept-unsaved": "file-kept-saved",
}


@dataclass
class Write:
    run: Callable[[], object]
    game: Record | None  # what would be lost without it
    problem: Problem | None = None  # why the last try failed
    due: float = 0  # of the next try. 0 is at once.
    warned: bool = False  # the player has seen that it is unsaved
    copied: bool = False  # the player has saved the game elsewhere


class WriteQueue:
    def __init__(self) -> None:
        self.home = user_folder()
        self._writes: dict[Hashable, Write] = {}
        self._news: list[Phrase | Exception] = []
        self._changed = Condition()
        self._working = False

    def add(self, key: Hashable, run: Callable[[], object], game: Record | None = None) -> None:
        """It takes the place of the write with the same key. `run` raises a `Problem`."""
        write = Write(run, game)
        with self._changed:
            if old := self._writes.get(key):
                write.problem = old.problem
                if old.game == game:
                    write.warned, write.copied = old.warned, old.copied
            self._writes[key] = write
            self._changed.notify_all()
            if not self._working:
                self._working = True
                Thread(target=self._work, name="write queue", daemon=True).start()

    def archive(self, record: Record) -> None:
        key = msgspec.json.encode(record)  # house rules make a record unhashable
        self.add(key, lambda: self.archive_now(record), record)

    def archive_now(self, record: Record) -> None:
        """For a write to call."""
        from zhopa.storage.archive import Archive  # late, so that the menu doesn't wait for SQLite

        Archive(self.home).add(record)

    def cancel(self, key: Hashable) -> None:
        with self._changed:
            self._writes.pop(key, None)
            self._changed.notify_all()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._writes

    def unwritten(self) -> list[Write]:
        with self._changed:
            return list(self._writes.values())

    def news(self) -> list[Phrase]:
        """Each failure and recovery, once. Raises what a write raised that was no `Problem`."""
        with self._changed:
            news, self._news = self._news, []
        for one in news:
            if not isinstance(one, Phrase):
                raise one
        return [one for one in news if isinstance(one, Phrase)]

    def flush(self, seconds: float | None = None) -> None:
        """Tries each write now, and waits at most so long for the outcome."""
        with self._changed:
            for write in self._writes.values():
                write.due = 0
            self._changed.notify_all()
            self._changed.wait_for(lambda: all(one.due for one in self._writes.values()), seconds)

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

    def _next(self) -> tuple[Hashable, Write] | None:
        with self._changed:
            while self._writes:
                key, write = min(self._writes.items(), key=lambda item: item[1].due)
                if write.due <= time.monotonic():
                    return key, write
                self._changed.wait(write.due - time.monotonic())
            self._working = False
            return None

    def _settle(self, key: Hashable, write: Write, error: Exception | None) -> None:
        with self._changed:
            if self._writes.get(key) is not write:  # a newer one speaks for it
                return
            if isinstance(error, Problem) and error.key in PASSING:
                if error != write.problem:
                    self._news.append(error)
                write.problem, write.due = error, time.monotonic() + RETRY_SECONDS
            else:
                del self._writes[key]
                if error is not None:
                    self._news.append(error)
                elif write.problem is not None:
                    self._news.append(Phrase(PASSING[write.problem.key]))
            self._changed.notify_all()
