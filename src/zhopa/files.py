"""Where the player's files are, and how one is written safely."""

import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

RENAME_TRIES = 5


def user_folder() -> Path:
    """It may not exist yet."""
    if home := os.environ.get("ZHOPA_HOME"):
        return Path(home).expanduser().absolute()
    return user_data_path("zhopa", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    """Leaves either the old file or the new one, whole, whenever it is interrupted."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".tmp")
    try:
        with open(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise


def _replace(draft: str, path: Path) -> None:
    # Windows refuses for a moment while an antivirus or another copy of the game reads the file.
    for _ in range(RENAME_TRIES - 1):
        with suppress(PermissionError):
            return os.replace(draft, path)
        time.sleep(0.02)
    return os.replace(draft, path)
