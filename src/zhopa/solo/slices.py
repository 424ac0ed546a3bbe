"""Long work comes as a generator, so that a window or a page can take it a slice at a time."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Slices = Generator[tuple[int, int], None, T]
"""Yields how many steps are done and how many there are, and returns its result."""


def completed(work: Slices[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
