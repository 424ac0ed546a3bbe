"""Carries a player's chat lines across a cut: each arrives once, and in order."""

from collections import deque
from secrets import token_urlsafe

from zhopa.protocol.notices import Said
from zhopa.protocol.requests import CHAT_LENGTH, Say
from zhopa.text.plain import cut, plain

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

    def reconnect(self) -> None:
        self._resent = {line.ref for line in self._sent}
        self._waiting, self._sent = self._sent + self._waiting, []

    def refused(self) -> None:
        """A host answers in order, so it was the oldest."""
        del self._sent[:1]

    def clear(self) -> None:
        self._waiting, self._sent = [], []

    def hear(self, said: Said) -> bool:
        """Whether it is to be shown."""
        for index, line in enumerate(self._sent):
            if line.ref == said.ref:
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
