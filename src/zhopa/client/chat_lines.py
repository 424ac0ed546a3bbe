"""Carries a player's chat lines across a cut: each arrives once, and in order."""

from collections import deque
from secrets import token_urlsafe

from zhopa.protocol.notices import RoomInfo, Said
from zhopa.protocol.requests import CHAT_LENGTH, Say
from zhopa.text.plain import clean_name, cut, plain

MOST_UNHEARD = 30  # a host knows no more of a sender's refs than that
REMEMBERED = 200


class ChatLines:
    """A line is kept from `add` until its echo is heard."""

    def __init__(self) -> None:
        self._waiting: list[Say] = []  # for a connection
        self._sent: list[Say] = []
        self._resent: set[str | None] = set()
        self._shown: deque[tuple[int | None, str]] = deque(maxlen=REMEMBERED)

    def add(self, text: str) -> bool:
        """False if too many are unheard."""
        if len(self._waiting) + len(self._sent) >= MOST_UNHEARD:
            return False
        self._waiting.append(Say(cut(plain(text), CHAT_LENGTH), token_urlsafe(9)))
        return True

    def take(self) -> list[Say]:
        """Those that are to be sent now."""
        lines, self._waiting = self._waiting, []
        self._sent += lines
        return lines

    def reconnect(self, knows_refs: bool) -> bool:
        """Whether any line was given up: a host that knows no refs might show it twice."""
        unheard, self._sent = self._sent, []
        if knows_refs:
            self._waiting[:0] = unheard
            self._resent = {line.ref for line in unheard}
        return bool(unheard) and not knows_refs

    def refused(self) -> None:
        """A host answers in order, so it was the oldest."""
        del self._sent[:1]

    def clear(self) -> None:
        self._waiting, self._sent = [], []

    def hear(self, said: Said, room: RoomInfo | None) -> bool:
        """Whether it is to be shown."""
        for index, line in enumerate(self._sent):
            if room and _echoes(said, line, room.seat):
                del self._sent[index]
                break
        else:
            if said.old and said.ref in self._resent:  # the recent chat has just had it
                self._resent.remove(said.ref)
                return False
        if said.ref is None:
            return True
        if (said.id, said.ref) in self._shown:
            return said.old  # or else a restarted host has taken it for a new line
        self._shown.append((said.id, said.ref))
        return True


def _echoes(said: Said, line: Say, own_seat: int | None) -> bool:
    if said.ref is not None:
        return said.ref == line.ref
    same = clean_name(said.text, CHAT_LENGTH) == clean_name(line.text, CHAT_LENGTH)
    return same and said.seat == own_seat and not said.old
