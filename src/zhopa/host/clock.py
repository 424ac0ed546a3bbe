"""The turn clock: since when the table has been waiting, and how long a blitz turn may last.

It is in one of three states, each a value. `limit` is None where no blitz turn is running.
"""

from msgspec import Struct

from zhopa.host.timing import CHOICE, NEVER


class Unseen(Struct, frozen=True):
    """The last events are being shown, for as long as that takes."""

    limit: float | None = None

    @property
    def start(self) -> float:
        return NEVER

    def left(self, now: float) -> float | None:
        return self.limit

    def until_start(self, now: float) -> float:
        return 0


class Running(Struct, frozen=True):
    start: float  # when the players have seen the last events; it may lie ahead
    limit: float | None = None

    def left(self, now: float) -> float | None:
        if self.limit is None:
            return None
        return round(max(0, self.limit - max(0, now - self.start)), 3)

    def until_start(self, now: float) -> float:
        return self.start - now


class Stopped(Struct, frozen=True):
    """For a pause. It reads as the clock did at that moment."""

    clock: Unseen | Running
    at: float

    @property
    def start(self) -> float:
        return NEVER

    @property
    def limit(self) -> float | None:
        return self.clock.limit

    def left(self, now: float) -> float | None:
        return self.clock.left(self.at)

    def until_start(self, now: float) -> float:
        return self.clock.until_start(self.at)


TurnClock = Unseen | Running | Stopped


def started(now: float, showing: float, limit: float | None) -> Unseen | Running:
    return Unseen(limit) if showing == NEVER else Running(now + showing, limit)


def stopped(clock: TurnClock, now: float) -> Stopped:
    return clock if isinstance(clock, Stopped) else Stopped(clock, now)


def resumed(clock: TurnClock, now: float) -> TurnClock:
    match clock:
        case Stopped(Running(start, limit), at):
            return Running(start + (now - at), limit)
        case Stopped(unseen):
            return unseen
    return clock


def seen(clock: TurnClock, now: float) -> TurnClock:
    match clock:
        case Unseen(limit):
            return Running(now, limit)
        case Stopped(Unseen(limit), at):
            return Stopped(Running(at, limit), at)
    return clock


def renewed(clock: TurnClock, now: float) -> TurnClock:
    """The time that has been waited is forgotten. A blitz keeps what it had left."""
    match clock:
        case Running(start):
            return Running(max(start, now), time_to_choose(clock.left(now)))
        case Stopped(Running(start), at):
            return Stopped(Running(max(start, at), time_to_choose(clock.left(at))), at)
    return clock


def time_to_choose(left: float | None) -> float | None:
    return None if left is None else max(left, CHOICE)
