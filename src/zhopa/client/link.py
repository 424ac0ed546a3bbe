"""The table's one way to a host, whether it is in this process or across the world."""

from typing import NamedTuple, Protocol

from zhopa.protocol.notices import Notice, Welcome
from zhopa.protocol.requests import Request, Say
from zhopa.text.catalogue import Problem


class Failure(NamedTuple):
    """Of a connection."""

    problem: Problem
    final: bool


class UnsentChat(NamedTuple):
    """Chat for one connection only. On a later one it would overtake the lines that were lost."""

    say: Say
    welcome: Welcome


class Link(Protocol):
    def send(self, request: Request) -> None:
        """Never blocks."""

    def poll(self, dt: float) -> list[Notice]:
        """What the host has said since the last call, `dt` seconds ago. Never blocks."""

    def close(self) -> None: ...
