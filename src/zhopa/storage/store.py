"""The store of the window and the commands: the player's data folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from zhopa.solo.store import Files, SmallFile, Status, Store
from zhopa.storage.archive import DiskArchive
from zhopa.storage.disk import read_limited, refusal_as
from zhopa.storage.saves import DiskSaves
from zhopa.storage.write_queue import WriteQueue
from zhopa.system.files import Lock, set_aside, try_lock, user_folder, when_free, write_atomically

LOCK_SECONDS = 2
CLICK_SECONDS = 0.25  # the wait for a held file, since the frame loop may be the one that writes


class DiskStore(Store):
    writer: WriteQueue
    saves: DiskSaves
    archive: DiskArchive

    def __init__(self, home: Path | None = None) -> None:
        self.home = home or user_folder()
        files, writer = DiskFiles(self.home), WriteQueue()
        saves, archive = DiskSaves(files, self.home, writer), DiskArchive(files, self.home)
        super().__init__(files, writer, saves, archive)

    def claim(self, file: SmallFile[Any], lock: Path) -> Lock | None:
        """A file for this running copy alone. None if it is taken, or must be left as it is."""
        if held := try_lock(lock):
            _, problem = self.load(file)
            if problem and problem.key == "file-kept-unread":
                held.release()
                return None
            if problem:
                self.writer.tell(problem)
        return held


def user_store() -> DiskStore:
    """One for the whole process, so that it has one writer."""
    return _store_in(user_folder())


_store_in = cache(DiskStore)


class DiskFiles(Files):
    def __init__(self, home: Path) -> None:
        self._home = home

    def read(self, name: str) -> bytes | None:
        path = self._home / name
        return read_limited(path) if os.path.exists(path) else None

    def status(self, name: str) -> Status | None:
        try:
            found = (self._home / name).stat()
        except OSError:
            return None
        return Status(found.st_size, found.st_mtime)

    def write(self, name: str, data: bytes) -> None:
        with refusal_as():
            write_atomically(self._home / name, data, wait=CLICK_SECONDS)

    def delete(self, name: str) -> None:
        with refusal_as():
            when_free(lambda: (self._home / name).unlink(missing_ok=True), CLICK_SECONDS)

    def names(self, folder: str = "") -> list[str]:
        try:
            return sorted(f"{folder}/{one}".lstrip("/") for one in os.listdir(self._home / folder))
        except OSError:
            return []

    def set_aside(self, name: str) -> str:
        with refusal_as():
            return set_aside(self._home / name).name

    @contextmanager
    def lock(self, name: str) -> Iterator[None]:
        """The files of a folder share one lock."""
        path = (self._home / name.partition("/")[0]).with_suffix(".lock")
        with refusal_as(), Lock(path, LOCK_SECONDS):
            yield
