"""A small JSON file with a version, which two running copies of the game may share."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from zhopa.records.json_text import parse_object
from zhopa.storage.disk import read_limited, refusal
from zhopa.system.files import set_aside, user_folder, write_atomically
from zhopa.system.locks import Lock
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase

LOCK_SECONDS = 2

Contents = TypeVar("Contents", bound=msgspec.Struct)


class KeptFile(Generic[Contents]):
    """Each call reads it anew. A newer version's file is left alone, a damaged one set aside.

    `empty` makes the contents of a missing file. One that doesn't fit their type is damaged, and so
    is one for which `__post_init__` or `check` raises a `ValueError` or a `Problem`.
    `what` ends "the file with…" in messages.
    """

    def __init__(
        self,
        name: str,
        empty: Callable[[], Contents],
        what: Phrase,
        version: int = 1,
        check: Callable[[Contents], object] | None = None,
        home: Path | None = None,
    ) -> None:
        home = home or user_folder()
        self.path = home / name
        # The files of a folder share one lock.
        self._lock = (home / name.partition("/")[0]).with_suffix(".lock")
        self.problem: Problem | None = None  # of the last call, to tell the player
        self._empty, self._what, self._version, self._check = empty, what, version, check

    def load(self) -> Contents:
        """Never raises."""
        try:
            return self._stored()
        except Problem as cause:
            self.problem = Problem("file-kept-unread", what=self._what, cause=cause)
            return self._empty()

    def peek(self) -> Contents:
        """For one who cannot tell the player: a damaged file stays, for `load` to find."""
        with suppress(Problem):
            return self._stored(mend=False)
        return self._empty()

    @contextmanager
    def changing(self, in_background: bool = False) -> Iterator[Contents]:
        """Writes what the block has made of the contents, unless it raises. May raise a `Problem`.

        Only in the background does it wait long for a file that another program holds.
        """
        try:
            with Lock(self._lock, LOCK_SECONDS):
                try:
                    contents = self._stored()
                except Problem as cause:
                    raise self._unsaved(cause) from None
                yield contents
                write_atomically(
                    self.path, self._encode(contents), wait=5 if in_background else 0.25
                )
        except OSError as error:
            raise self._unsaved(refusal(error)) from error

    def _unsaved(self, cause: Problem) -> Problem:
        return Problem("file-kept-unsaved", what=self._what, cause=cause)

    def _encode(self, contents: Contents) -> bytes:
        fields = {"version": self._version, **msgspec.to_builtins(contents)}
        return f"{json.dumps(fields, ensure_ascii=False, indent=2)}\n".encode("utf-8", "replace")

    def _stored(self, mend: bool = True) -> Contents:
        """Raises a `Problem` for a file that must be left as it is."""
        self.problem, empty = None, self._empty()
        if not os.path.exists(self.path):
            return empty
        data, fields = read_limited(self.path), {}
        with suppress(Problem):
            fields = parse_object(data)
        version = fields.get("version")
        if isinstance(version, int) and version > self._version:
            raise Problem("file-kept-newer")
        if fields:
            with suppress(msgspec.ValidationError, ValueError, Problem):
                contents = msgspec.convert(fields, type(empty))
                if self._check:
                    self._check(contents)
                return contents
        if mend:
            with suppress(OSError):
                kept = set_aside(self.path).name
                self.problem = Problem("file-kept-damaged", what=self._what, kept=kept)
                return empty
        raise Problem("file-damaged")
