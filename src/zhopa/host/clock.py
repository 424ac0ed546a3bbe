"""The turn clock: since when the table has been waiting, and how long a blitz turn may last."""

from dataclasses import dataclass

from zhopa.host.timing import CHOICE, NEVER


@dataclass(slots=True)
class TurnClock:
    seen_at: float = NEVER  # when the last events have been shown; NEVER until a solo table says
    limit: float | None = None  # None where no blitz turn is running
    stopped_at: float = NEVER  # in a pause it reads as it did at that moment

    @property
    def start(self) -> float:
        return self.seen_at if self.stopped_at == NEVER else NEVER

    def until_start(self, now: float) -> float:
        return 0 if self.seen_at == NEVER else self.seen_at - min(now, self.stopped_at)

    def left(self, now: float) -> float | None:
        if self.limit is None:
            return None
        return round(max(0, self.limit + min(0, self.until_start(now))), 3)

    def see(self, now: float) -> None:
        if self.seen_at == NEVER:
            self.seen_at = min(now, self.stopped_at)

    def stop(self, now: float) -> None:
        self.stopped_at = min(now, self.stopped_at)

    def resume(self, now: float) -> None:
        self.seen_at += now - min(now, self.stopped_at)
        self.stopped_at = NEVER

    def renew(self, now: float) -> None:
        """The time that has been waited is forgotten. A blitz goes on from what it had left."""
        self.limit = time_to_choose(self.left(now))
        self.seen_at = max(self.seen_at, min(now, self.stopped_at))


def time_to_choose(left: float | None) -> float | None:
    return None if left is None else max(left, CHOICE)
