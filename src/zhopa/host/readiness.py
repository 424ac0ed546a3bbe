"""Who is ready for the next deal or, after the game, for a rematch."""

from collections import Counter
from collections.abc import Iterable

from zhopa.host.refusal import Refused


class Readiness:
    def __init__(self) -> None:
        self.seats: set[int] = set()
        self._unanswered: Counter[int] = Counter()  # deals that did not wait for the seat

    def add(self, seat: int) -> bool:
        """Returns whether that is news."""
        news = seat not in self.seats
        self.seats.add(seat)
        return news

    def close(self, present: Iterable[int]) -> None:
        """The deal has come, whoever was ready."""
        self._unanswered.update(set(present) - self.seats)
        self.seats.clear()

    def excuse(self, seat: int) -> None:
        """A `ready` that crossed the deal on its way is no fault."""
        if not self._unanswered[seat]:
            raise Refused("not_now")
        self._unanswered[seat] -= 1
