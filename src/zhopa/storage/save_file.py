"""One save on the disk.

It is `saves/NAME.json`, and whoever uses it holds `NAME.lock`. A move replaces the file without
waiting for the disk, which a power cut may leave empty, so a thread follows with `NAME.spare`.
"""

import os
import re
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from uuid import uuid4

from zhopa.records.record import Record, encode
from zhopa.storage.disk import refusal_as
from zhopa.system.files import AT_ONCE, sync_file, sync_folder, when_free, write_atomically
from zhopa.system.locks import Lock

SPARE_SECONDS = 2.0


def spare_of(path: Path) -> Path:
    return path.with_suffix(".spare")


class SaveFile:
    """It is ours from `claim`, or else from the first write, until `close`. Any thread may call."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path: Path | None = None
        self._lock: Lock | None = None
        self._spare: _SpareWriter | None = None
        self._latest: Record | None = None
        self._written: Record | None = None
        self._writing = threading.Lock()
        self._unwanted = threading.Event()  # a write that waits for a held file gives up

    @property
    def path(self) -> Path | None:
        """None before the first write."""
        return self._path

    @classmethod
    def claim(cls, path: Path, wait: float = 0) -> "SaveFile | None":
        """None if someone else has it."""
        file = cls(path.parent)
        return file if file._take(path, wait) else None

    def write(self, record: Record | None = None) -> None:
        """Raises a `Problem` if the disk refuses. With no record, it tries the refused one."""
        with self._writing, refusal_as("file-save-unsaved"):
            if record:
                self._latest = record
            self._write(self._unwanted)

    def try_write(self, record: Record) -> bool:
        """Waits neither for a held file nor for a thread that does. If False, call `write()`."""
        self._latest = record
        if not self._writing.acquire(blocking=False):
            return False
        try:
            self._write(AT_ONCE)
        except OSError:
            return False
        finally:
            self._writing.release()
        return True

    def _write(self, hurry: threading.Event) -> None:
        record = self._latest
        if record is None or record is self._written:
            return
        path, data = self._path or self._take_new(record), encode(record)
        write_atomically(path, data, sync=False, hurry=hurry)
        self._written = record
        self._spare = self._spare or _SpareWriter(spare_of(path), data)
        self._spare.data = data

    def delete(self, hurry: threading.Event | None = AT_ONCE) -> None:
        """Closes it too. Raises a `Problem` if the disk refuses."""
        self._unwanted.set()
        with self._writing, refusal_as("file-save-undeleted"):
            self._stop_spare()
            self._latest = self._written = None
            try:
                if self._path is not None:
                    for path in (spare_of(self._path), self._path):  # a spare alone is restored
                        when_free(partial(path.unlink, missing_ok=True), hurry)
            finally:
                self._let_go()

    def close(self) -> None:
        """Waits until what was written is on the disk."""
        with self._writing:
            if self._stop_spare() and self._path is not None:
                with suppress(OSError):  # then the spare stays
                    with self._path.open("r+b") as file:
                        sync_file(file.fileno())
                    sync_folder(self._folder)
                    spare_of(self._path).unlink(missing_ok=True)
            self._latest = self._written = None
            self._let_go()

    def _take(self, path: Path, wait: float) -> bool:
        try:
            self._lock = Lock(path.with_suffix(".lock"), wait)
        except TimeoutError:
            return False
        except OSError:  # a disk that allows no lock doesn't keep anyone from playing
            self._lock = None
        self._path = path
        return True

    def _take_new(self, record: Record) -> Path:
        self._folder.mkdir(parents=True, exist_ok=True)
        stem = record.id if re.fullmatch(r"[0-9a-f-]{36}", record.id or "") else uuid4()
        while True:
            path = self._folder / f"{stem}.json"
            if self._take(path, 0) and not os.path.exists(path) and not spare_of(path).exists():
                return path
            self._let_go()
            stem = uuid4()

    def _stop_spare(self) -> bool:
        """Whether anything was written."""
        spare, self._spare = self._spare, None
        if spare is not None:
            spare.stop()
        return spare is not None

    def _let_go(self) -> None:
        if self._lock is not None and self._path is not None:
            with suppress(OSError):
                self._lock.release()
                if not self._path.exists():
                    self._lock.path.unlink()
        self._path = self._lock = None


class _SpareWriter:
    """Keeps a copy of `data` that has reached the disk, at most a few seconds old."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.data = data
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(path,), name="spare", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _run(self, path: Path) -> None:
        written = None
        while True:
            if (data := self.data) is not written:
                with suppress(OSError):  # the save itself meets the same trouble, and tells of it
                    write_atomically(path, data, hurry=self._stopped)
                    written = data
            if self._stopped.wait(SPARE_SECONDS):
                return
