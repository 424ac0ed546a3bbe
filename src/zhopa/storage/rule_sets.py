"""The sets of house rules that the player has named and kept."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from zhopa.records.disk import read_limited, refusal_as
from zhopa.records.house_rules import parse_rules
from zhopa.records.json_text import parse_object
from zhopa.rules.rules_json import write_rules
from zhopa.rules.ruleset import Rules
from zhopa.system.files import briefly, set_aside, user_folder, write_atomically
from zhopa.system.locks import Lock
from zhopa.text.catalogue import Problem
from zhopa.text.plain import clean_name

VERSION = 1
NAME_LENGTH = 30
MOST_SETS = 50
LOCK_SECONDS = 2

Written = dict[str, Any]  # each set as JSON, by its name


class RuleSets:
    """Each call reads the file anew, because another copy of the game may have changed it."""

    def __init__(self) -> None:
        self.path = user_folder() / "rules.json"
        self.problem: Problem | None = None  # of the last call

    def load(self) -> dict[str, Rules]:
        """By name, the oldest first. Never raises. A set that is refused stays in the file."""
        self.problem, sets = None, {}
        try:
            stored = self._stored()
        except Problem as cause:
            self.problem, stored = Problem("file-sets-unread", cause=cause), {}
        for name, written in stored.items():
            try:
                sets[_tidy(name)] = parse_rules(written)
            except Problem as cause:
                self.problem = Problem("file-set-refused", name=_tidy(name), cause=cause)
        return sets

    def keep(self, name: str, rules: Rules) -> str:
        """In place of any set of that name. Returns the tidy name, or raises a `Problem`."""
        if not (name := clean_name(name, NAME_LENGTH)):
            raise Problem("file-set-nameless")
        with self._changing() as sets:
            _forget(sets, name)
            if len(sets) >= MOST_SETS:
                raise Problem("file-sets-full", most=MOST_SETS)
            sets[name] = write_rules(rules)
        return name

    def remove(self, name: str) -> None:
        """Raises a `Problem` if the file cannot be written."""
        with self._changing() as sets:
            _forget(sets, name)

    @contextmanager
    def _changing(self) -> Iterator[Written]:
        self.problem = None
        with refusal_as("file-sets-unsaved"), Lock(self.path.with_suffix(".lock"), LOCK_SECONDS):
            try:
                sets = self._stored()
            except Problem as cause:
                raise Problem("file-sets-unsaved", cause=cause) from None
            yield sets
            text = json.dumps({"version": VERSION, "sets": sets}, ensure_ascii=False, indent=2)
            write_atomically(self.path, f"{text}\n".encode("utf-8", "replace"), hurry=briefly())

    def _stored(self) -> Written:
        """Raises a `Problem` for a file that must be left as it is."""
        if not os.path.exists(self.path):
            return {}
        data, fields = read_limited(self.path), {}
        with suppress(Problem):
            fields = parse_object(data)
        version, sets = fields.get("version"), fields.get("sets")
        if isinstance(version, int) and version > VERSION:
            raise Problem("file-sets-newer")
        if isinstance(sets, dict):
            return sets
        with suppress(OSError):
            self.problem = Problem("file-sets-damaged", kept=set_aside(self.path).name)
            return {}
        raise Problem("file-damaged")


def _tidy(name: str) -> str:
    """For a name that was typed into the file."""
    return clean_name(name, NAME_LENGTH) or "?"


def _forget(sets: Written, name: str) -> None:
    for other in [one for one in sets if _tidy(one).casefold() == _tidy(name).casefold()]:
        del sets[other]
