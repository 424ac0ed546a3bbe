"""Reads JSON as people really have it: from Notepad, or copied out of a messenger."""

import json
import math
import re
from functools import partial
from typing import Any

from charset_normalizer import from_bytes

from zhopa.text.catalogue import Problem

MEGABYTES = 10
LARGEST = MEGABYTES * 2**20
DEEPEST = 64
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_be", "cp1251"]

_ODD_SPACE = re.compile("[\u00a0\u2000-\u200f\u2028\u2029\u202f\u2060\ufeff]")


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
    # A name may look like any mess, so only the opening is judged. All the rest must still decode.
    found = from_bytes(data, steps=1, chunk_size=12, threshold=math.inf, cp_isolation=ENCODINGS)
    if not found or "\0" in (text := str(found.best())).strip("\0"):
        raise Problem("file-not-text")
    return text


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
