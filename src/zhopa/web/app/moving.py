"""Files that leave the app or come into it: all of a player's games, or a single one."""

from base64 import b64decode
from typing import Literal

from msgspec import Struct

from zhopa.records.record import encode
from zhopa.solo import moving
from zhopa.solo.history.report import report
from zhopa.solo.history.summary import export_stem
from zhopa.solo.importing import Importer
from zhopa.solo.slices import Slices
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase
from zhopa.text.plain import plain
from zhopa.web.app.context import Context

MOST_TOLD = 5  # problems


class Download(Struct):
    name: str
    media: str
    data: bytes
    notes: list[Phrase] = []


class Taken(Struct):
    lines: list[Phrase]
    whole: bool = True
    game: str | None = None  # a single finished one
    question: Phrase | None = None  # whether they are the player's own. Nothing is taken yet.


def pack(context: Context) -> Slices[Download]:
    data, left_out = yield from moving.pack(context.profile)
    notes = [Phrase("move-left-out"), *left_out[:MOST_TOLD]] if left_out else []
    return Download(moving.file_name(), "application/octet-stream", data, notes)


def export(context: Context, game: str, kind: Literal["page", "record"]) -> Download:
    record = context.record(game)
    if kind == "record":
        return Download(f"{export_stem(record)}.json", "application/json", encode(record))
    page = report(context.tr, record).encode("utf-8", "replace")
    return Download(f"{export_stem(record)}.html", "text/html", page)


def check_size(context: Context, name: str, size: int) -> None:
    """Asked first, so that a huge file is never read."""
    if size > moving.MOST_PACKED:
        raise Problem("file-about", file=plain(name), cause=moving.too_large())


def take(context: Context, name: str, data: str, own: bool | None = None) -> Slices[Taken]:
    """`data` is in base64, and `own` answers the question."""
    profile, contents, file = context.profile, b64decode(data), plain(name)
    try:
        if not moving.is_games_file(contents):
            importer = Importer(profile.store, profile.settings.name)
            yield from importer.archive.catch_up()
            result, record = importer.add(contents)
            told = Phrase(f"file-import-{result}", file=file)
            return Taken([told], game=context.hold(record) if record else None)
        games = moving.GamesFile(contents)
    except Problem as cause:
        raise Problem("file-about", file=file, cause=cause) from None
    if own is None and (question := games.question(profile)):
        return Taken([], question=question)
    merged = yield from games.merge(profile, own is not False)
    return Taken([*merged.lines(), *merged.problems[:MOST_TOLD]], not merged.problems)
