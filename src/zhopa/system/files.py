"""Where the player's files are, and how one is written safely or locked against another copy."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from platformdirs import user_data_path

DRAFT_LIFE = 3600  # seconds
HELD_SECONDS, HELD_PAUSE = 5.0, 0.05  # an antivirus, an indexer or a backup may be reading a file
_HELD = (5, 32, 33)  # Windows' errors for that: access denied, sharing violation, lock violation


def user_folder() -> Path:
    """It may not exist yet."""
    if home := os.environ.get("ZHOPA_HOME"):
        return Path(home).expanduser().absolute()
    return user_data_path("zhopa", appauthor=False)


def write_atomically(
    path: Path, data: bytes, *, sync: bool = True, private: bool = True, wait: float = HELD_SECONDS
) -> None:
    """Leaves either the old file or the new one, whole, whenever it is interrupted.

    Without `sync` it doesn't wait for the disk: that survives a crash, but not a power cut.
    Without `private` the file gets the usual permissions, as one to hand on should.
    It waits for a file that another program holds, as `when_free` does.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}.tmp")
    opener = partial(os.open, mode=0o600 if private else 0o666)
    try:
        with open(draft, "xb", opener=opener) as file:
            file.write(data)
            if sync:
                file.flush()
                sync_file(file.fileno())
        when_free(partial(os.replace, draft, path), wait)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise
    if sync:
        sync_folder(path.parent)


def when_free(change: Callable[[], object], wait: float = HELD_SECONDS) -> None:
    """Windows won't rename or delete a file that is open elsewhere, so this tries for so long."""
    deadline = time.monotonic() + wait
    while True:
        try:
            change()
            return
        except OSError as error:
            if not is_held(error) or time.monotonic() >= deadline:
                raise
        time.sleep(HELD_PAUSE)


def is_held(error: BaseException | None) -> bool:
    """Whether it came of a file that another program has open."""
    if error is None:
        return False
    return getattr(error, "winerror", None) in _HELD or is_held(error.__cause__)


def sync_file(descriptor: int) -> None:
    """Waits until the drive has stored it."""
    if sys.platform == "darwin":  # there `fsync` leaves it in the drive's cache
        import fcntl

        with suppress(OSError):  # a network drive may not know how
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    """A new name is stored with its folder, not with its file. Windows can't open one to sync."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync_file(descriptor)
        finally:
            os.close(descriptor)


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


def set_aside(path: Path, wait: float = 0) -> Path:
    """Renames a damaged file, so that it is neither read again nor overwritten."""
    names = numbered(path.with_name(f"{path.name}.damaged"))
    aside = next(name for name in names if not name.exists())
    when_free(partial(path.rename, aside), wait)
    return aside


if TYPE_CHECKING:
    from filelock import BaseFileLock


class Lock:
    """Held from its making until `release()`, the end of its `with`, or the end of the process.

    Raises `TimeoutError` if another holds it for more than `wait` seconds, and any other
    `OSError` if the disk allows no lock there. Any thread may release it.
    """

    def __init__(self, path: Path, wait: float = 0) -> None:
        from filelock import FileLock  # late, because it is slow to import

        self.path = path
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock: BaseFileLock = FileLock(path, timeout=wait, thread_local=False)
        try:
            self._lock.acquire()
        except NotImplementedError as error:  # a file system without locks
            raise OSError(str(error)) from None

    def release(self) -> None:
        self._lock.release()

    def __enter__(self) -> "Lock":
        return self

    def __exit__(self, *raised: object) -> None:
        self.release()


def try_lock(path: Path) -> Lock | None:
    """None if another holds it, or if the disk allows no lock there."""
    try:
        return Lock(path)
    except OSError:
        return None
