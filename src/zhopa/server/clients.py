"""A client as the server sees it, whatever carries its frames."""

import logging
from abc import ABC, abstractmethod
from dataclasses import dataclass

import msgspec

from zhopa.host.lobby import Client
from zhopa.protocol.notices import Notice, RoomInfo, State
from zhopa.protocol.requests import PROTOCOL, Hello, Request
from zhopa.wording.narrator import Narrator, RoomWords, StateWords

FRAME = 8192  # bytes; the longest line of chat fits even with every character escaped
BACKLOG = 1 << 20  # bytes that a reader may be behind
GREETING = 30.0  # seconds for saying `hello`

_UNREADABLE = (ValueError, RecursionError, msgspec.MsgspecError)
_encode = msgspec.json.Encoder().encode
_decoder: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)

log = logging.getLogger(__name__)


@dataclass(slots=True, eq=False, kw_only=True)
class RemoteClient(Client, ABC):
    heard: float  # until its `hello`, when it connected
    narrator: Narrator | None = None

    @abstractmethod
    async def send(self, frame: bytes) -> None:
        """Never waits: a reader that has stalled is dropped instead."""

    @abstractmethod
    async def close(self, code: int) -> None: ...

    def with_words(self, notice: Notice, frame: bytes) -> bytes:
        """`frame` is the notice, encoded. A fault in the wording must not stop the server."""
        words: RoomWords | StateWords
        try:
            if isinstance(notice, State) and self.narrator:
                words = self.narrator.state(notice)
            elif isinstance(notice, RoomInfo) and self.language:
                self.narrator = self.narrator or Narrator(self.language, notice)
                self.narrator.follow(self.language, notice)
                words = self.narrator.room()
            else:
                return frame
        except Exception:
            log.exception("a frame cannot be worded")
            return frame
        return b"".join((frame[:-1], b',"words":', _encode(words), b"}"))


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
