"""Who has paused a game, and how often each has. A break is a pause without an end."""

from zhopa.host import timing
from zhopa.host.refusal import Refused
from zhopa.host.roster import Member
from zhopa.host.snapshot import PauseSnapshot
from zhopa.host.timing import NEVER, Waits, countdown
from zhopa.protocol.notices import Paused


class Pauses:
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

    def begin(self, member: Member, finished: bool, now: float) -> None:
        """Asking again adds nothing."""
        if self.current:
            return
        if finished and not self._waits.pause_after_game:
            raise Refused("not_now")
        if self.takers.count(member.id) >= self._waits.pauses:
            raise Refused("no_pauses_left")
        self.takers.append(member.id)
        self.hold(PauseSnapshot(member.id, member.name, False), now)

    def restore(self, pause: PauseSnapshot | None, takers: list[int | None], now: float) -> None:
        self.takers = takers
        if pause:
            self.hold(pause, now)

    def hold(self, pause: PauseSnapshot, now: float) -> None:
        self.current, self._began = pause, now
        self.due = now + (NEVER if pause.is_break else self._waits.pause)

    def end(self, by: Member | None, now: float) -> None:
        pause, at_once = self.current, now - self._began < timing.PAUSE_SPOILED
        if pause and by and at_once and by.id != pause.id and not pause.is_break:
            self.takers.remove(pause.id)
        self.current, self.due = None, NEVER

    def notice(self, now: float) -> Paused:
        assert self.current
        return Paused(self.current.name, countdown(self.due - now), self.is_break)
