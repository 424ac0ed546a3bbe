"""Whether the players can be heard. A cut may be silent, and leave every connection open."""

from zhopa.host.roster import Member, Roster
from zhopa.host.timing import NEVER, UNANSWERED


class Hearing:
    """Only players count: a shared table is often on the server's own machine."""

    __slots__ = ("_probed", "_roster", "silent")

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._probed = NEVER  # when the players were asked for a sign of life, until one comes
        self.silent = False

    def probe(self, now: float) -> None:
        if not self._is_unanswered():  # or asking again and again would never find a silence
            self._probed = now
        for one in self._roster.seats:
            if one and one.connection:
                one.connection.probe(now)

    def listen(self, now: float) -> bool:
        """Brings `silent` up to date. Returns whether a silence has just ended."""
        if self._probed + UNANSWERED > now and not self.silent:
            return False
        was, self.silent = self.silent, self._is_unanswered()
        if not self.silent:
            self._probed = NEVER
        return was and not self.silent

    def _is_unanswered(self) -> bool:
        """By everyone, or by all of those who share the network or the tunnel.

        One alone is no sign of a cut: a phone that has locked is just as silent.
        """
        players = [one for one in self._roster.players() if one.connection or not one.stand_in]
        remote = [one for one in players if not (one.connection and one.connection.is_local)]
        routes = [[one for one in remote if one.outside == outside] for outside in (False, True)]
        return any(map(self._none_answers, [players, *[one for one in routes if len(one) > 1]]))

    def _none_answers(self, players: list[Member]) -> bool:
        heard = [one.connection.heard for one in players if one.connection]
        return max(heard, default=NEVER) <= self._probed < NEVER
