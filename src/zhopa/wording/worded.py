"""Puts a whole structure of phrases into one language, for a client that has no catalogue."""

from typing import Any

from zhopa.rules.rules_json import write_rules
from zhopa.rules.ruleset import Rules
from zhopa.text.catalogue import Translator
from zhopa.text.phrase import Phrase


def worded(tr: Translator, value: Any) -> Any:
    """Plain data for JSON, in which a named tuple is an object."""
    match value:
        case Phrase():
            return tr(value)
        case Rules():
            return write_rules(value)
        case tuple(_fields=names):  # type: ignore[misc]
            return {name: worded(tr, one) for name, one in zip(names, value, strict=True)}
        case tuple() | list():
            return [worded(tr, one) for one in value]
    return value
