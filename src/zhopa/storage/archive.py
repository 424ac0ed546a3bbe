"""The archive's folder on the disk, and the file of its index.

The index is in step while the folder's time is the one that it remembers. That time is taken before
the folder is listed, so no change can be missed, and two copies of the game need no lock.
"""

import os
import time
from contextlib import suppress
from pathlib import Path

from zhopa.solo.store import INDEX, ArchiveFolder, Files, Status
from zhopa.system.files import sweep_drafts

CLOCK_GRAIN = 4 * 10**9  # nanoseconds: more than the coarsest file system's


class DiskArchive(ArchiveFolder):
    def __init__(self, files: Files, home: Path) -> None:
        super().__init__(files)
        self.folder = home / "archive"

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
        with suppress(OSError):
            self.folder.with_suffix(".sqlite").unlink()  # the index of 1.1.0
        return super().list()

    def read_index(self) -> bytes:
        """It may be larger than any other file."""
        with suppress(OSError):
            return self.folder.with_name(INDEX).read_bytes()
        return b""
