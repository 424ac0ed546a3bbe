"""Unfinished games: lists them, mends them from their spares, and takes in imported ones."""

import os
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import cached_property, partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from zhopa.records.reading import FROM_A_NEWER_VERSION, parse_game
from zhopa.records.record import Record
from zhopa.rules.game import Game
from zhopa.rules.options import LONGEST_TURN, SHORTEST_TURN
from zhopa.solo.history.summary import fingerprint
from zhopa.storage.disk import about_file, read_limited, refusal_as
from zhopa.storage.save_file import SaveFile, spare_of
from zhopa.storage.write_queue import WriteQueue
from zhopa.system.files import set_aside, sweep_drafts, user_folder
from zhopa.text.catalogue import Problem
from zhopa.text.plain import plain

LOCK_SECONDS = 0.5  # another copy holds a lock for a moment when it lists the saves


class Save(Struct, frozen=True):
    path: Path
    record: Record  # it has a `local_seat`, and a bot in every other seat
    modified: datetime  # in local time
    round_number: int
    scores: tuple[int, ...]
    letters: tuple[int, ...]
    in_use: bool  # a writer has it, usually in another running copy
    is_own: bool = True  # False for an imported record that names no seat as its owner's


class Saves:
    def __init__(self) -> None:
        self.folder = user_folder() / "saves"
        self.problems: list[Problem] = []  # those that the last listing met for the first time
        self._told: set[str] = set()
        self._finished: dict[Path, Record] = {}
        self._queued: set[Path] = set()

    def any(self) -> bool:
        return self.count() > 0

    def count(self) -> int:
        """It opens no file, so a damaged one counts."""
        return len(self._paths())

    def unfinished(self) -> list[Save]:
        """Newest first. Sets damaged files aside."""
        self.problems = []
        sweep_drafts(self.folder)
        found, abandoned = [], self._abandoned()
        for path in self._paths():
            file = SaveFile.claim(path)
            try:
                with refusal_as("file-about", file=plain(path.name)):
                    save = self._look_at(path, free=file is not None)
                    if save and abandoned(save.record) != path.name:
                        found.append(save)
                    elif save and file:
                        file.delete()  # its loss is counted, and a kill has left it behind
            except Problem as problem:
                if os.path.exists(path):
                    self._tell(problem)
            finally:
                if file:
                    file.close()
        return sorted(found, key=lambda save: save.modified, reverse=True)

    def archive_finished(self, queue: WriteQueue) -> None:
        """The listed games that were killed between their last move and the archive."""
        for path, record in self._finished.items():
            if path not in self._queued:
                self._queued.add(path)
                queue.add(path, partial(self._archive, queue, path, record), record)

    def add(self, record: Record) -> bool:
        """Makes a save of a game from outside, unless there is one at that very move."""
        if self._lost(record) is not None:
            raise Problem("file-abandoned")
        if (play := fingerprint(record)) in self._plays:
            return False
        with closing(SaveFile(self.folder)) as file:
            file.write(record)
        self._plays.add(play)
        return True

    def delete(self, save: Save) -> None:
        """Abandons the game. Raises a `Problem` if it is being played, or the disk refuses."""
        from zhopa.solo.history.abandoned import AbandonedFile, place_on_leaving

        with closing(_claim(save.path, 0)) as file:
            if save.is_own and (record := _peek(save.path)):
                if place_on_leaving(record) != place_on_leaving(save.record):
                    raise Problem("file-save-changed")  # the player was told of another cost
                AbandonedFile().add(record, save.path)
            file.delete()

    def claim(self, save: Save) -> SaveFile:
        """Raises a `Problem` if another copy has taken it, or played on, since it was listed."""
        file = _claim(save.path, LOCK_SECONDS)
        if (record := _peek(save.path)) and record.rounds == save.record.rounds:
            return file
        file.close()
        raise Problem("file-save-changed")

    def _abandoned(self) -> Callable[[Record], str | None]:
        """Tells in which file a game was when it was abandoned, if it was."""
        from zhopa.solo.history.abandoned import AbandonedFile, key_of  # late, for the menu's sake

        file = AbandonedFile()
        names = {loss.game.key: loss.save for loss in file.load().games}
        if file.problem:
            self._tell(file.problem)
        return lambda record: names.get(key_of(record))

    @cached_property
    def _lost(self) -> Callable[[Record], str | None]:
        """Read once for a whole import."""
        return self._abandoned()

    @cached_property
    def _plays(self) -> set[str]:
        """Read once, or an import would read every save for every file."""
        return {fingerprint(record) for path in self._paths() if (record := _peek(path))}

    def _paths(self) -> list[Path]:
        """A spare that has lost its save stands for it."""
        try:
            files = [*self.folder.glob("[!.]*.json"), *self.folder.glob("[!.]*.spare")]
        except OSError:
            return []
        return sorted({path.with_suffix(".json") for path in files})

    def _tell(self, problem: Problem) -> None:
        if str(problem) not in self._told:
            self._told.add(str(problem))
            self.problems.append(problem)

    def _archive(self, queue: WriteQueue, path: Path, record: Record) -> None:
        queue.archive_now(record)
        if file := SaveFile.claim(path):
            file.delete()

    def _look_at(self, path: Path, free: bool) -> Save | None:
        try:
            found = self._read(path, mend=free)
        except Problem as cause:
            raise about_file(path, cause) from None
        if found is None:
            return None
        record, game = found
        if game.finished:
            if free:
                self._finished[path] = record
            return None
        modified = (path if path.exists() else spare_of(path)).stat().st_mtime
        return Save(
            path,
            _solo(record),
            datetime.fromtimestamp(modified, UTC).astimezone(),
            game.round_number,
            tuple(standing.score for standing in game.standings),
            tuple(standing.letters for standing in game.standings),
            in_use=not free,
            is_own=record.local_seat is not None,
        )

    def _read(self, path: Path, mend: bool) -> tuple[Record, Game] | None:
        """Mending only renames, so it needs no room. If even that fails, the spare is read."""
        spare = spare_of(path)
        if not os.path.exists(path) and mend:
            with suppress(OSError):
                spare.rename(path)
        source = path if os.path.exists(path) else spare
        data = read_limited(source)
        try:
            return parse_game(data)
        except Problem as problem:
            if problem.key in FROM_A_NEWER_VERSION or not mend:
                raise
            cause = problem
        try:
            found = parse_game(read_limited(spare))
        except Problem:
            found = None
        try:
            kept = plain(set_aside(source).name)
        except OSError:
            if found is None:
                raise cause from None
            self._tell(Problem("file-save-from-spare"))
            return found
        if found is None:
            self._tell(Problem("file-save-damaged", cause=cause, kept=kept))
        else:
            with suppress(OSError):
                spare.rename(path)
            self._tell(Problem("file-save-restored", kept=kept))
        return found


def _claim(path: Path, wait: float) -> SaveFile:
    if file := SaveFile.claim(path, wait):
        return file
    raise Problem("file-save-in-use")


def _peek(path: Path) -> Record | None:
    for source in (path, spare_of(path)):
        with suppress(Problem):
            return parse_game(read_limited(source))[0]
    return None


def _solo(record: Record) -> Record:
    """An imported game may have any number of people in it, and any clock."""
    people = [seat for seat, player in enumerate(record.players) if player.bot is None]
    own = record.local_seat if record.local_seat is not None else min(people, default=0)
    players = tuple(
        replace(player, bot=None if seat == own else player.bot or "normal")
        for seat, player in enumerate(record.players)
    )
    clock = record.turn_seconds and min(max(record.turn_seconds, SHORTEST_TURN), LONGEST_TURN)
    return replace(record, players=players, local_seat=own, turn_seconds=clock)
