"""The archive's folder on the disk, and the file of its index.

The index is in step while the folder's time is the one that it remembers. That time is taken before
the folder is listed, so no change can be missed, and two copies of the game need no lock.
"""

import os
import time
from contextlib import suppress
from pathlib import Path

from zhopa.records.json_text import storable
from zhopa.solo.store import Status
from zhopa.system.files import sweep_drafts, write_atomically

CLOCK_GRAIN = 4 * 10**9  # nanoseconds: more than the coarsest file system's


class DiskArchive:
    def __init__(self, home: Path) -> None:
        self.folder, self.index_path = home / "archive", home / "archive.index"
        self.index: object = None

    def stamp(self) -> int:
        try:
            return self.folder.stat().st_mtime_ns
        except OSError:
            return 0

    def list(self) -> tuple[int, dict[str, Status]]:
        sweep_drafts(self.folder)
        with suppress(OSError):  # set back, or a change in the same tick would leave it as it is
            past = time.time_ns() - CLOCK_GRAIN
            os.utime(self.folder, ns=(past, past))
        stamp, files = self.stamp(), {}
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                name = entry.name
                if name.lower().endswith(".json") and name[0] != "." and storable(name) == name:
                    with suppress(OSError):
                        files[name] = Status(entry.stat().st_size, entry.stat().st_mtime)
        return stamp, files

    def read_index(self) -> bytes:
        try:
            return self.index_path.read_bytes()
        except OSError:
            return b""

    def write_index(self, data: bytes) -> None:
        with suppress(OSError):
            write_atomically(self.index_path, data, sync=False, wait=0)
            self.index_path.with_suffix(".sqlite").unlink(missing_ok=True)  # the index of 1.1.0
