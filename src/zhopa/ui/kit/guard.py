"""The one guard against clicks and keys that were meant for something else."""

import math
from collections.abc import Hashable, Iterable

from zhopa.ui.kit.painter import Point
from zhopa.ui.kit.spots import Spot

DOUBLE = 0.42  # seconds within which a second click on a place is a part of the first
NEAR = 12  # the same place, for an unsteady hand
FRESH = 0.3  # nobody answers sooner what has just appeared
UNASKED = 0.6  # or stops sooner what they were doing, if they did not expect it


class Guard:
    """An age is None until the next tick, so that a slow action or frame uses none of it up."""

    def __init__(self) -> None:
        self._ages: dict[tuple[str, Hashable], float | None] = {}  # of the spots on screen
        self._last: tuple[str, Point | str] | None = None  # the spot that was used, and by what
        self._since_last: float | None = None

    def advance(self, dt: float) -> None:
        self._since_last = _older(self._since_last, dt)
        self._ages = {spot: _older(age, dt) for spot, age in self._ages.items()}

    def see(self, spots: Iterable[Spot]) -> None:
        """Those of a new frame."""
        self._ages = {key: self._ages.get(key) for key in map(_key, spots)}

    def aimed_at(self, spot: Spot) -> None:
        """Whoever has moved the focus means it, unless the arrow too was for something else."""
        self._last = None
        if spot.unasked is None:
            self._ages[_key(spot)] = FRESH

    def used(self, spot: Spot, by: Point | str) -> None:
        self._last, self._since_last = (spot.id, by), None

    def allows(self, spot: Spot | None, by: Point | str) -> bool:
        """`by` is where the click was, or the name of the key."""
        if self._last and (self._since_last or 0) < DOUBLE and _same(by, self._last[1]):
            return spot is not None and spot.repeats and spot.id == self._last[0]
        if spot is None or spot.typed:
            return True
        age = self._ages.get(_key(spot)) or 0
        return age >= (FRESH if spot.unasked is None else UNASKED)


def _key(spot: Spot) -> tuple[str, Hashable]:
    return spot.id, spot.unasked


def _older(age: float | None, dt: float) -> float:
    return 0 if age is None else age + dt


def _same(one: Point | str, other: Point | str) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return one == other
    return math.dist(one, other) < NEAR
