"""The saves on the disk.

Whoever uses `NAME.json` holds `NAME.lock`. A move replaces the file without waiting for the disk,
which a power cut may leave empty, so the writer follows with `NAME.spare`.
"""

import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

from zhopa.solo.store import Files, SaveFile, SaveFolder
from zhopa.storage.disk import refusal_as
from zhopa.storage.write_queue import WriteQueue
from zhopa.system.files import Lock, sweep_drafts, sync_file, sync_folder, write_atomically

LOCK_SECONDS = 0.5  # another copy holds a lock for a moment when it lists the saves
SPARE_SECONDS = 2.0


class DiskSaves(SaveFolder):
    def __init__(self, files: Files, home: Path, writer: WriteQueue) -> None:
        super().__init__(files)
        self.folder, self._writer = home / "saves", writer

    def names(self) -> list[str]:
        """A spare that has lost its save stands for it."""
        sweep_drafts(self.folder)
        names = (Path(name) for name in self.files.names("saves"))
        files = (one for one in names if one.suffix in (".json", ".spare") and one.name[0] != ".")
        return sorted({f"{one.stem}.json" for one in files})

    def copies(self, name: str) -> list[str]:
        return [f"saves/{name}", f"saves/{name.removesuffix('.json')}.spare"]

    def claim(self, name: str, wait: bool = False) -> "DiskSave | None":
        path = self.folder / name
        try:
            lock = Lock(path.with_suffix(".lock"), LOCK_SECONDS * wait)
        except TimeoutError:
            return None
        except OSError:  # a disk that allows no lock doesn't keep anyone from playing
            lock = None
        return DiskSave(path, lock, self._writer)


class DiskSave(SaveFile):
    """Any thread may call it."""

    def __init__(self, path: Path, lock: Lock | None, writer: WriteQueue) -> None:
        self.name = path.name
        self._path, self._spare = path, path.with_suffix(".spare")
        self._lock, self._writer = lock, writer
        self._writing, self._writing_spare = threading.Lock(), threading.Lock()
        self._written = self._closed = False

    def write(self, data: bytes) -> None:
        with self._writing, refusal_as("file-save-unsaved"):
            if not self._closed:
                write_atomically(self._path, data, sync=False, wait=0)
                delay, self._written = SPARE_SECONDS * self._written, True
                self._writer.add(self._spare, partial(self._write_spare, data), delay=delay)

    def delete(self) -> None:
        with self._writing, self._writing_spare, refusal_as("file-save-undeleted"):
            try:
                self._spare.unlink(missing_ok=True)  # first, since alone it stands for the save
                self._path.unlink(missing_ok=True)
            finally:
                self._let_go()

    def close(self) -> None:
        """Waits until what was written is on the disk."""
        with self._writing, self._writing_spare:
            if self._written and not self._closed:
                with suppress(OSError):  # then the spare stays
                    with self._path.open("r+b") as file:
                        sync_file(file.fileno())
                    sync_folder(self._path.parent)
                    self._spare.unlink(missing_ok=True)
            self._let_go()

    def _write_spare(self, data: bytes) -> None:
        # The save itself meets the same trouble, and tells of it.
        with self._writing_spare, suppress(OSError):
            if not self._closed:
                write_atomically(self._spare, data, wait=0)

    def _let_go(self) -> None:
        if self._written and not self._closed:
            self._writer.cancel(self._spare)
        lock, self._lock, self._closed = self._lock, None, True
        if lock:
            with suppress(OSError):
                lock.release()
                if not self._path.exists():
                    lock.path.unlink()
