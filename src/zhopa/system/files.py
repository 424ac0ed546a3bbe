"""Where the player's files are, and how one is written safely."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from uuid import uuid4

from platformdirs import user_data_path

RENAME_TRIES = 5
DRAFT_LIFE = 3600  # seconds


def user_folder() -> Path:
    """It may not exist yet."""
    if home := os.environ.get("ZHOPA_HOME"):
        return Path(home).expanduser().absolute()
    return user_data_path("zhopa", appauthor=False)


def write_atomically(path: Path, data: bytes, *, sync: bool = True, private: bool = True) -> None:
    """Leaves either the old file or the new one, whole, whenever it is interrupted.

    Without `sync` it doesn't wait for the disk: that survives a crash, but not a power cut.
    Without `private` the file gets the usual permissions, as one to hand on should.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}.tmp")
    opener = partial(os.open, mode=0o600 if private else 0o666)
    try:
        with open(draft, "xb", opener=opener) as file:
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        _replace(draft, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise


def sweep_drafts(folder: Path) -> None:
    """Removes what `write_atomically` left when it was killed."""
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            if time.time() - draft.stat().st_mtime > DRAFT_LIFE:
                draft.unlink()


def numbered(path: Path) -> Iterator[Path]:
    """a.json, a-2.json, a-3.json and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def set_aside(path: Path) -> Path:
    """Renames a damaged file, so that it is neither read again nor overwritten."""
    names = numbered(path.with_name(f"{path.name}.damaged"))
    return path.rename(next(name for name in names if not name.exists()))


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses for a moment while an antivirus or another copy of the game reads the file.
    for _ in range(RENAME_TRIES - 1):
        with suppress(PermissionError):
            return os.replace(draft, path)
        time.sleep(0.02)
    return os.replace(draft, path)
