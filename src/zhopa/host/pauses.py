"""Who has paused a game, and how often each has."""

from collections import Counter

from zhopa.host.refusal import Refused
from zhopa.host.timing import NEVER, Waits, countdown
from zhopa.protocol.notices import Paused


class Pauses:
    def __init__(self, waits: Waits) -> None:
        self._waits = waits
        self._taken: Counter[int | None] = Counter()
        self._name: str | None = None  # of who asked for the one that holds
        self.ends = NEVER

    @property
    def active(self) -> bool:
        return self._name is not None

    def begin(self, seat: int | None, name: str, finished: bool, now: float) -> None:
        """Asking again adds nothing."""
        if self.active:
            return
        if finished and not self._waits.pause_after_game:
            raise Refused("not_now")
        if self._taken[seat] >= self._waits.pauses:
            raise Refused("no_pauses_left")
        self._taken[seat] += 1
        self._name, self.ends = name, now + self._waits.pause

    def end(self) -> None:
        self._name, self.ends = None, NEVER

    def notice(self, now: float) -> Paused:
        return Paused(self._name or "", countdown(self.ends - now))
