"""Reads JSON as people really have it, and puts the disk's refusals into words."""

import errno
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from zhopa.text.catalogue import Problem
from zhopa.text.plain import plain

MEGABYTES = 10
LARGEST = MEGABYTES * 2**20
DEEPEST = 64

_ODD_SPACE = re.compile("[\u00a0\u2000-\u200f\u2028\u2029\u202f\u2060\ufeff]")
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
def refusal_as(key: str, **values: str) -> Iterator[None]:
    """Turns an `OSError` into the problem `key`, with the refusal as its `cause`."""
    try:
        yield
    except OSError as error:
        raise Problem(key, cause=refusal(error), **values) from error


def read_limited(path: Path) -> bytes:
    """Just enough of a file to tell that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):  # the last: a NUL in the name
        raise Problem("file-missing") from None
    except OSError as error:
        # Windows reports a folder as forbidden.
        raise Problem("file-folder") if os.path.isdir(path) else refusal(error) from error


def parse_object(data: bytes) -> dict[str, Any]:
    """A JSON object in any encoding that Notepad writes."""
    if len(data) > LARGEST:
        raise Problem("file-too-large", megabytes=MEGABYTES)
    text = _decode(data).strip("\ufeff\x00\x1a \t\r\n")
    text = text.removeprefix("```json").strip("`").strip()  # copied from a messenger's code block
    if not text:
        raise Problem("file-empty")
    try:
        found = _load(text)
    except RecursionError:
        raise Problem("file-too-deep") from None
    except json.JSONDecodeError as error:
        if not text.startswith("{"):
            raise Problem("file-foreign") from None
        if error.pos >= len(text) or text.count("{") > text.count("}"):
            raise Problem("file-cut-short") from None
        raise Problem("file-broken", line=str(error.lineno), column=str(error.colno)) from None
    except ValueError:  # a number of thousands of digits
        raise Problem("file-foreign") from None
    _check_depth(found)
    if not isinstance(found, dict):
        raise Problem("file-foreign")
    return found


def storable(text: str) -> str:
    """Half an emoji can be written in JSON, but not in UTF-8."""
    return text.encode("utf-8", "replace").decode()


def _load(text: str) -> object:
    # Not strict, because a messenger may wrap a long line in the middle of a string.
    load = partial(json.loads, strict=False, parse_float=_number)
    try:
        return load(text)
    except json.JSONDecodeError:  # it may also indent with no-break spaces
        return load(_ODD_SPACE.sub(" ", text))


def _number(text: str) -> float:
    """JSON has one kind of number, so another program may write 2.0 for 2."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode("cp1251" if encoding == "utf-8" else encoding, "replace")


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(DEEPEST):
        level = [
            inner
            for outer in level
            if isinstance(outer, (dict, list))
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
        if not level:
            return
    raise Problem("file-too-deep")
