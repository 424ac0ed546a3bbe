"""Runs a review in a child process, so that the window never waits for it."""

import multiprocessing
from contextlib import suppress
from typing import Protocol

import msgspec

from zhopa.bots.coach.review import Review, review
from zhopa.records.record import Record
from zhopa.system.processes import end_with_parent, give_way, holding_ctrl_c, news_from


class _Sender(Protocol):
    def send(self, news: float | Review, /) -> None: ...


class Reviewer:
    """Starts at once. Call `poll` each frame, until `review` or `failed` is set."""

    def __init__(self, record: Record, seat: int, only_round: int | None = None) -> None:
        self.progress = 0.0
        self.review: Review | None = None
        self.failed = False
        context = multiprocessing.get_context("spawn")
        self._news, sender = context.Pipe(duplex=False)
        # In shared memory: a long record would fill the pipe, and `start` would wait for the child.
        encoded = context.RawArray("B", msgspec.msgpack.encode(record))
        self._child = context.Process(
            target=_work, args=(sender, encoded, seat, only_round), daemon=True
        )
        with sender:
            try:
                with holding_ctrl_c():
                    self._child.start()
            except OSError:
                self.failed = True
                self.cancel()

    def give_way(self) -> None:
        """For a review that nobody is waiting for."""
        if not self.failed:
            give_way(self._child)

    def poll(self) -> None:
        try:
            for news in news_from(self._child, self._news):
                if isinstance(news, Review):
                    self.progress, self.review = 1.0, news
                    self.cancel()
                else:
                    self.progress = news
        except (EOFError, OSError):
            self.failed = True
            self.cancel()

    def cancel(self) -> None:
        """Harmless at any time."""
        if self._child.is_alive():
            self._child.kill()
        self._news.close()


def _work(sender: _Sender, encoded: memoryview, seat: int, only_round: int | None) -> None:
    end_with_parent()
    record = msgspec.msgpack.decode(bytes(encoded), type=Record)
    with suppress(BrokenPipeError):
        sender.send(review(record, seat, only_round, sender.send))
