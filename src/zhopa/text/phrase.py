"""Something to say, before it is known in which language."""

from collections.abc import Sequence
from functools import reduce


class Phrase:
    """A key of the catalogues with its values, which may be phrases too."""

    def __init__(self, key: str, /, **values: "Value") -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash((self.key, *self.values.values()))

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, {self.values!r})"


Value = str | int | float | Phrase


def verbatim(text: str) -> Phrase:
    """Text that is the same in every language."""
    return Phrase("common-verbatim", text=text)


def listed(items: Sequence[Phrase]) -> Phrase:
    return reduce(lambda start, last: Phrase("common-list", start=start, last=last), items)


def all_of(items: Sequence[Phrase]) -> Phrase:
    """As a list that ends with "and"."""
    *start, last = items
    return Phrase("common-and", start=listed(start), last=last) if start else last


def any_of(items: Sequence[Phrase]) -> Phrase:
    *start, last = items
    return Phrase("common-or", start=listed(start), last=last) if start else last


def sentences(items: Sequence[Phrase]) -> Phrase:
    return reduce(lambda start, last: Phrase("common-sentences", start=start, last=last), items)
