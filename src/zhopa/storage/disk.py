"""Reads a file of bounded size, and puts the disk's refusals into words."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from zhopa.records.json_text import LARGEST
from zhopa.records.reading import parse_record
from zhopa.records.record import Record
from zhopa.text.catalogue import Problem
from zhopa.text.plain import plain

_REFUSALS = {
    **dict.fromkeys((errno.ENOENT, errno.ENOTDIR, errno.EEXIST), "file-no-folder"),
    errno.EISDIR: "file-folder",
    errno.EACCES: "file-forbidden",
    errno.EPERM: "file-forbidden",
    errno.EROFS: "file-read-only",
    errno.ENOSPC: "file-disk-full",
    errno.EDQUOT: "file-disk-full",
}


def refusal(error: OSError) -> Problem:
    if key := _REFUSALS.get(error.errno or 0):
        return Problem(key)
    return Problem("file-system-error", text=plain(error.strerror or str(error)))


@contextmanager
def refusal_as(key: str = "", **values: str) -> Iterator[None]:
    """Turns an `OSError` into the problem `key`, with the refusal as its `cause` or alone."""
    try:
        yield
    except OSError as error:
        raise Problem(key, cause=refusal(error), **values) if key else refusal(error) from error


def read_limited(path: Path, most: int = LARGEST) -> bytes:
    """Just enough of a file to tell that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):  # the last: a NUL in the name
        raise Problem("file-missing") from None
    except OSError as error:
        # Windows reports a folder as forbidden.
        raise Problem("file-folder") if os.path.isdir(path) else refusal(error) from error


def read_record(path: Path) -> Record:
    """Raises a `Problem` that names the file and the cause."""
    try:
        return parse_record(read_limited(path))
    except Problem as cause:
        raise about_file(path, cause) from None


def about_file(path: Path, cause: Problem) -> Problem:
    return Problem("file-about", file=plain(path.name or str(path)), cause=cause)
