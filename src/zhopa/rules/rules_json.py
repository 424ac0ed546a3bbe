"""Rules as a JSON object, in which an absent field is standard."""

from dataclasses import fields
from functools import lru_cache
from typing import Any

import msgspec

from zhopa.rules.ruleset import STANDARD, Rules, UnsoundRules

FIELDS = tuple(field.name for field in fields(Rules))


class UnknownRule(UnsoundRules):
    """A newer version of the game may know it. To ignore it would be to play another game."""


def read_rules(given: object, seats: int) -> Rules:
    """For a table of so many seats. Raises `UnsoundRules`, which names the field."""
    if not isinstance(given, dict):
        raise UnsoundRules("rules")
    for name in given:
        if name not in FIELDS:
            raise UnknownRule(name)
    rules = Rules(**{name: _read(name, value) for name, value in given.items()})
    rules.check_seats(seats)
    return rules


def rules_of(written: dict[str, Any] | None) -> Rules:
    """For rules that have been checked before. Cheap enough to ask for in each frame."""
    return _parsed(msgspec.json.encode(written)) if written else STANDARD


@lru_cache(maxsize=1024)
def _parsed(text: bytes) -> Rules:
    return read_rules(msgspec.json.decode(text), seats=0)


def write_rules(rules: Rules) -> dict[str, Any]:
    """Only what differs from the standard."""
    return {
        name: _written(name, value)
        for name in FIELDS
        if (value := getattr(rules, name)) != getattr(STANDARD, name)
    }


def _read(name: str, value: Any) -> Any:
    """Only changes the form: it is `Rules` that checks a value."""
    match name, value:
        case "cover", _:
            return _respell(value)
        case "debts", dict():
            return tuple((_respell(key), count) for key, count in value.items())
        case "blanks", list():
            return tuple(map(_respell, value))
    return value


def _written(name: str, value: Any) -> Any:
    return dict(value) if name == "debts" else list(value) if name == "blanks" else value


def _respell(word: object) -> object:
    """A card or a rank as people type it: in any case, spaced, with a Cyrillic К, as a number."""
    if type(word) is int and word in range(10):
        return str(word)
    if not isinstance(word, str):
        return word
    visible = "".join(letter for letter in word if letter.isprintable() and letter != " ")
    return visible.upper().replace("\N{CYRILLIC CAPITAL LETTER KA}", "K")
