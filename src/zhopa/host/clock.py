"""Since when the table has been waiting, how long a blitz turn may last, and who has paused it."""

from dataclasses import dataclass

from zhopa.host import timing
from zhopa.host.limits import Refused
from zhopa.host.roster import Member
from zhopa.host.snapshot import PauseSnapshot
from zhopa.host.timing import CHOICE, NEVER, Waits, countdown
from zhopa.protocol.notices import Paused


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


class Pauses:
    """A break is a pause without an end."""

    __slots__ = ("_began", "_waits", "current", "due", "takers")

    def __init__(self, waits: Waits) -> None:
        self._waits = waits
        self._began = 0.0
        self.takers: list[int | None] = []  # an id for each pause that has been used
        self.current: PauseSnapshot | None = None
        self.due = NEVER  # when it ends by itself

    @property
    def is_break(self) -> bool:
        return self.current is not None and self.current.is_break

    def begin(self, member: Member, finished: bool, alone: bool, now: float) -> None:
        """Asking again adds nothing. One who is alone holds nobody up, and so has no limits."""
        if self.current:
            return
        if finished and not self._waits.pause_after_game:
            raise Refused("not_now")
        if not alone:
            if self.takers.count(member.id) >= self._waits.pauses:
                raise Refused("no_pauses_left")
            self.takers.append(member.id)
        self.hold(PauseSnapshot(member.id, member.name, False), alone, now)

    def hold(self, pause: PauseSnapshot, alone: bool, now: float) -> None:
        self.current, self._began = pause, now
        self.due = now + (NEVER if pause.is_break or alone else self._waits.pause)

    def end(self, by: Member | None, now: float) -> None:
        pause, at_once = self.current, now - self._began < timing.PAUSE_SPOILED
        spoiled = pause and by and at_once and by.id != pause.id and not pause.is_break
        if pause and spoiled and pause.id in self.takers:
            self.takers.remove(pause.id)
        self.current, self.due = None, NEVER

    def notice(self, now: float) -> Paused:
        assert self.current
        return Paused(self.current.name, countdown(self.due - now), self.is_break)
