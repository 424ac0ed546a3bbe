"""A client as the server sees it, whatever carries its frames."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import msgspec

from zhopa.host.lobby import Client
from zhopa.host.timing import LAG_CREDIT
from zhopa.protocol.notices import Notice
from zhopa.protocol.requests import PROTOCOL, Hello, Request
from zhopa.wording.narrator import Narrator

FRAME = 8192  # bytes; the longest line of chat fits even with every character escaped
MOST_UNSENT = 1 << 20  # bytes that a reader may be behind

_UNREADABLE = (ValueError, RecursionError, msgspec.MsgspecError)
_decoder: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


@dataclass(slots=True, eq=False, kw_only=True)
class RemoteClient(Client, ABC):
    narrator: Narrator | None = None

    @abstractmethod
    def send(self, frame: bytes) -> None:
        """Never waits: a reader that has stalled is dropped instead."""

    @abstractmethod
    def close(self) -> None:
        """Once what was sent has gone. It doesn't wait either."""

    def note_lag(self, seconds: float) -> None:
        """A bad moment counts at once, and is forgotten slowly."""
        lag = min(seconds, LAG_CREDIT)
        self.lag = max(lag, (self.lag + lag) / 2)

    def with_words(self, notice: Notice, frame: bytes) -> bytes:
        assert self.language
        self.narrator = self.narrator or Narrator(self.language)
        self.narrator.language = self.language
        return self.narrator.add_words(notice, frame)


def read_request(frame: str | bytes) -> Request | None:
    try:
        return _decoder.decode(frame)
    except _UNREADABLE:
        pass
    try:
        fields = msgspec.json.decode(frame, type=dict[str, object])
        match fields:
            case {"type": "hello", "protocol": int(version)} if version != PROTOCOL:
                return Hello(version)  # its other fields may have any form
        # Many JSON libraries write null for a field that is not set.
        given = {name: value for name, value in fields.items() if value is not None}
        request: Request = msgspec.convert(given, Request)
    except _UNREADABLE:
        return None
    return request
