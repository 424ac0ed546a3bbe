"""Locks that keep two running copies of the game from using one file."""

from pathlib import Path
from typing import TYPE_CHECKING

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
