"""Keeps the game that is being played: in its save, and at the end in the archive."""

from contextlib import suppress
from functools import partial

from zhopa.records.record import Record
from zhopa.solo.history.abandoned import AbandonedFile
from zhopa.storage.save_file import SaveFile
from zhopa.storage.saves import Save, Saves
from zhopa.storage.write_queue import WriteQueue
from zhopa.text.catalogue import Problem


class SaveWriter:
    """Saves one game after another. What the disk refuses goes to the queue, which outlives it.

    Raises a `Problem` if another copy has taken `save`, or played on, since it was listed.
    """

    def __init__(self, queue: WriteQueue, save: Save | None = None) -> None:
        self._queue = queue
        self._saves = Saves()
        self._file = self._saves.claim(save) if save else SaveFile(self._saves.folder)
        self._record = save.record if save else None
        self._finished: Record | None = None

    def store(self, record: Record, finished: bool) -> None:
        """Call it after every move. A record with another id starts another save."""
        if record == self._finished:
            return
        if self._record and record.id != self._record.id:
            self.close()
        self._record, file = record, self._file
        # If it is written and was in the queue, the queue tells that all is well.
        if not file.try_write(record) or file in self._queue:
            self._queue.add(file, file.write, record)
        if finished:
            self._queue.add(file, partial(_archive, self._queue, file, record), record)
            self._finished = record
            self._start_afresh()

    def abandon(self) -> None:
        """Counts the loss, if it is one, and deletes the save.

        Raises a `Problem` if the disk refuses. A save whose loss could not be written stays.
        """
        file = self._file
        if self._record:
            AbandonedFile().add(self._record, file.path)
        self._queue.cancel(file)
        self._start_afresh()
        file.delete()

    def close(self) -> None:
        if self._file in self._queue:
            self._queue.add(self._file, partial(_write_and_close, self._file), self._record)
        else:
            self._file.close()
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._file, self._record = SaveFile(self._saves.folder), None


def _write_and_close(file: SaveFile) -> None:
    file.write()
    file.close()


def _archive(queue: WriteQueue, file: SaveFile, record: Record) -> None:
    with suppress(Problem):  # a finished save is enough for the next start to archive it
        file.write()
    queue.archive_now(record)
    file.delete(hurry=None)
