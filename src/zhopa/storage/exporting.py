"""Writes a game out: as a record, or as a page to send to a friend."""

from pathlib import Path

from zhopa.records.record import Record, encode
from zhopa.solo.history.report import report
from zhopa.storage.disk import refusal_as
from zhopa.system.files import numbered, write_atomically
from zhopa.text.catalogue import Translator
from zhopa.text.plain import plain


def export(tr: Translator, record: Record, path: Path) -> Path:
    """Writes the page if `path` ends in .html, and otherwise the record. Returns where.

    A different file that is in the way stays, and the new one gets a number. Raises a `Problem` if
    the disk refuses.
    """
    data = (
        report(tr, record).encode() if path.suffix.lower() in (".html", ".htm") else encode(record)
    )
    with refusal_as("file-unwritten", file=plain(str(path))):
        path = next(one for one in numbered(path) if not one.exists() or _holds(one, data))
        write_atomically(path, data, private=False)
    return path


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
