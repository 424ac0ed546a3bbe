"""The sets of house rules that the player has named and kept."""

from typing import Any

from msgspec import Struct

from zhopa.records.house_rules import parse_rules
from zhopa.rules.rules_json import write_rules
from zhopa.rules.ruleset import Rules
from zhopa.solo.store import SmallFile, Store
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase
from zhopa.text.plain import clean_name

NAME_LENGTH = 30
MOST_SETS = 50

Written = dict[str, Any]  # each set as JSON, by its name


class _Contents(Struct):
    sets: Written


SETS = SmallFile("rules.json", lambda: _Contents({}), Phrase("file-with-sets"))


class RuleSets:
    """Each call reads the file anew, because another copy of the game may have changed it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.problem: Problem | None = None  # of the last `load`

    def load(self) -> dict[str, Rules]:
        """By name, the oldest first. Never raises. A set that is refused stays in the file."""
        sets = {}
        kept, self.problem = self._store.load(SETS)
        for name, written in kept.sets.items():
            try:
                sets[_tidy(name)] = parse_rules(written)
            except Problem as cause:
                self.problem = Problem("file-set-refused", name=_tidy(name), cause=cause)
        return sets

    def keep(self, name: str, rules: Rules) -> str:
        """In place of any set of that name. Returns the tidy name, or raises a `Problem`."""
        if not (name := clean_name(name, NAME_LENGTH)):
            raise Problem("file-set-nameless")
        with self._store.changing(SETS) as kept:
            _forget(kept.sets, name)
            if len(kept.sets) >= MOST_SETS:
                raise Problem("file-sets-full", most=MOST_SETS)
            kept.sets[name] = write_rules(rules)
        return name

    def remove(self, name: str) -> None:
        """Raises a `Problem` if the file cannot be written."""
        with self._store.changing(SETS) as kept:
            _forget(kept.sets, name)


def _tidy(name: str) -> str:
    """For a name that was typed into the file."""
    return clean_name(name, NAME_LENGTH) or "?"


def _forget(sets: Written, name: str) -> None:
    for other in [one for one in sets if _tidy(one).casefold() == _tidy(name).casefold()]:
        del sets[other]
