"""Unfinished games: the list of them, and the one that is being played."""

from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import cached_property, partial
from re import fullmatch
from uuid import uuid4

from msgspec import Struct
from msgspec.structs import replace

from zhopa.records.reading import FROM_A_NEWER_VERSION, parse_game
from zhopa.records.record import Part, Player, Record, encode
from zhopa.records.replay import steps
from zhopa.rules.game import Game
from zhopa.rules.options import LONGEST_TURN, SHORTEST_TURN
from zhopa.solo.history import abandoned
from zhopa.solo.history.abandoned import cost_of_abandoning
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.results import ABANDONED
from zhopa.solo.history.summary import fingerprint
from zhopa.solo.store import SaveFile, Store
from zhopa.text.catalogue import Problem
from zhopa.text.names import is_unnamed, shown_name, told_apart
from zhopa.text.phrase import Phrase
from zhopa.text.plain import plain


class Save(Struct, frozen=True):
    name: str  # of its file in `saves/`
    record: Record  # it has a `local_seat`, and a bot in every other seat
    modified: datetime  # in local time
    round_number: int
    scores: tuple[int, ...]
    letters: tuple[int, ...]
    in_use: bool  # usually by another running copy
    unwritten: bool  # this copy has yet to write its last moves

    @property
    def names(self) -> list[Phrase]:
        players = self.record.players
        names = [
            shown_name(one.name, one.bot)
            if one.bot or not is_unnamed(one.name)
            else Phrase("common-you")
            for one in players
        ]
        return told_apart(names, [self.record.local_seat or 0])


class Saves:
    def __init__(self, store: Store) -> None:
        self.problems: list[Problem] = []  # those that the last listing met for the first time
        self._store = store
        self._told: set[str] = set()

    def unfinished(self) -> list[Save]:
        """Newest first. Sets damaged files aside, and clears up after a kill."""
        self.problems, found = [], []
        losses, problem = self._store.load(ABANDONED)
        self._tell(problem)
        counted = {(loss.game.key, loss.save) for loss in losses.games}
        waiting = {write.game.id for write in self._store.writer.unwritten() if write.game}
        for name in self._store.saves.names():
            file = self._store.saves.claim(name)
            try:
                if not (read := self._read(name, mend=file is not None)):
                    continue
                record, game, modified = read
                if game.finished:
                    if file:
                        self._store.writer.add(
                            file, partial(_archive, self._store, file, record), record
                        )
                        file = None
                elif (abandoned.key_of(record), name) not in counted:
                    scores = tuple(standing.score for standing in game.standings)
                    letters = tuple(standing.letters for standing in game.standings)
                    state = game.round_number, scores, letters, not file
                    unwritten = not file and record.id in waiting
                    found.append(Save(name, _for_one_player(record), modified, *state, unwritten))
                elif file:
                    file.delete()
            except Problem as problem:
                self._tell(problem)
            finally:
                if file:
                    file.close()
        return sorted(found, key=lambda save: save.modified, reverse=True)

    def add(self, record: Record) -> bool:
        """Makes a save of a game from outside, unless there is one at that very move.

        The player's own copy takes the place of one that they would only have taken over.
        """
        if abandoned.key_of(record) in self._abandoned:
            raise Problem("file-abandoned")
        name, is_own = self._by_play.get(play := fingerprint(record), ("", False))
        if name and (is_own or not record.mostly_own):
            return False
        file = _claim(self._store, name) if name else _new_file(self._store, record)
        with closing(file):
            file.write(encode(record))
        self._by_play[play] = file.name, record.mostly_own
        return True

    def merge(self, record: Record) -> bool:
        """As `add`, but of two copies of a game only the one that has gone further stays."""
        key = abandoned.key_of(record)
        for name, known in self._by_game.get(key, {}).items():
            if (is_behind := _leads_to(record, known)) or _leads_to(known, record):
                later = known if is_behind else record
                later = replace(later, hinted=record.hinted or known.hinted)
                if later != known:
                    with closing(_claim(self._store, name)) as file:
                        file.write(encode(later))
                    self._by_game[key][name] = later
                return later != known
        return key not in self._abandoned and self.add(record)

    def drop_earlier(self, finished: Record) -> None:
        """Deletes the saves of a game that has been played to its end elsewhere."""
        for name, known in self._by_game.get(abandoned.key_of(finished), {}).items():
            if _leads_to(known, finished):
                _claim(self._store, name).delete()

    def delete(self, save: Save) -> None:
        """Abandons the game. Raises a `Problem` if it is being played, or the disk refuses."""
        with closing(_claim(self._store, save.name)) as file:
            if record := _peek(self._store, save.name):
                if cost_of_abandoning(record) != cost_of_abandoning(save.record):
                    raise Problem("file-save-changed")  # the player was told of another cost
                abandoned.count_loss(self._store, record, save.name)
            file.delete()

    @cached_property
    def _abandoned(self) -> set[str]:
        return {loss.game.key for loss in self._store.peek(ABANDONED).games}

    @cached_property
    def _records(self) -> dict[str, Record]:
        """Read once, or an import would read every save for every file."""
        records = ((name, _peek(self._store, name)) for name in self._store.saves.names())
        return {name: record for name, record in records if record}

    @cached_property
    def _by_play(self) -> dict[str, tuple[str, bool]]:
        return {fingerprint(one): (name, one.mostly_own) for name, one in self._records.items()}

    @cached_property
    def _by_game(self) -> dict[str, dict[str, Record]]:
        games: dict[str, dict[str, Record]] = {}
        for name, record in self._records.items():
            games.setdefault(abandoned.key_of(record), {})[name] = record
        return games

    def _tell(self, problem: Problem | None) -> None:
        if problem and str(problem) not in self._told:
            self._told.add(str(problem))
            self.problems.append(problem)

    def _read(self, name: str, mend: bool) -> tuple[Record, Game, datetime] | None:
        """From the first sound copy. Mending only renames, so it needs no room on the disk."""
        files, cause, kept = self._store.files, None, None
        about = partial(Problem, "file-about", file=plain(name))
        for copy in self._store.saves.copies(name):
            try:
                status, data = files.status(copy), files.read(copy)
            except Problem as refusal:
                raise about(cause=refusal) from None
            if status is None or data is None:
                continue
            try:
                record, game = parse_game(data)
            except Problem as damage:
                if damage.key in FROM_A_NEWER_VERSION or not mend:
                    raise about(cause=damage) from None
                cause = cause or damage
                with suppress(Problem):
                    kept = plain(files.set_aside(copy))
                continue
            if kept:
                self._tell(Problem("file-save-restored", kept=kept))
            elif cause:
                self._tell(Problem("file-save-from-spare"))
            return record, game, datetime.fromtimestamp(status.time, UTC).astimezone()
        if cause and kept:
            raise Problem("file-save-damaged", cause=cause, kept=kept)
        if cause:
            raise about(cause=cause)
        return None


class Autosave:
    """Stores one game after another. What the disk refuses goes to the writer, which outlives it.

    Raises a `Problem` if another copy has taken `save`, or played on, since it was listed.
    """

    def __init__(self, store: Store, save: Save | None = None) -> None:
        self.record = save.record if save else None  # as it was last stored
        self._store = store
        self._file = _claim(store, save.name, wait=True) if save else None
        if save and not ((now := _peek(store, save.name)) and now.rounds == save.record.rounds):
            self.close()
            raise Problem("file-save-changed")

    def store(self, record: Record, finished: bool) -> None:
        """Call it after every move. A record with another id starts another save."""
        if self.record and self.record.hinted and record.id == self.record.id:
            record = replace(record, hinted=True)
        if part := record.local_part:
            own = max(_decisions(record, record.local_seat or 0) - part.others, 0)
            record = replace(record, local_part=replace(part, own=own))
        if finished and record == self.record:
            return
        if self.record and record.id != self.record.id:
            self.close()
        self.record, writer = record, self._store.writer
        self._file = file = self._file or _new_file(self._store, record)
        write, written = partial(file.write, encode(record)), False
        if file not in writer:
            with suppress(Problem):
                write()
                written = True
        if not written:
            writer.add(file, write, record)
        if finished:
            self._file = None
            writer.add(file, partial(_archive, self._store, file, record), record)

    def note_hint(self) -> None:
        """Call it before the hint is shown."""
        if self.record and not self.record.hinted:
            self.store(replace(self.record, hinted=True), False)

    def abandon(self) -> None:
        """Counts the loss, if it is one, and deletes the save.

        Raises a `Problem` if the disk refuses. A save whose loss could not be written stays.
        """
        if (file := self._file) and self.record:
            abandoned.count_loss(self._store, self.record, file.name)
            self._store.writer.cancel(file)
            self._file = None
            file.delete()

    def close(self) -> None:
        file, record, self._file = self._file, self.record, None
        if file and record and file in self._store.writer:
            self._store.writer.add(file, partial(_write_and_close, file, record), record)
        elif file:
            file.close()


def taken_over(record: Record, name: str | None = None) -> Record:
    """Somebody else's unfinished game, which the player joins in that one's seat.

    The decisions made so far are not the player's, and a duel is off the ladder.
    """
    people = [seat for seat, player in enumerate(record.players) if player.bot is None]
    own = record.local_seat if record.local_seat is not None else min(people, default=0)
    players = [replace(player, rung=None) for player in record.players]
    players[own] = Player(players[own].name if name is None else name)
    part = Part(0, _decisions(record, own), joined=len(record.rounds))
    return replace(record, players=tuple(players), local_seat=own, local_part=part, hinted=False)


def _leads_to(earlier: Record, later: Record) -> bool:
    """Whether `later` is that very game of the same player's, perhaps played further."""
    one, other = (
        [word for each in record.rounds for word in (each.deck, *each.moves.split())]
        for record in (earlier, later)
    )
    seats = [(each.local_seat, bool(each.local_part)) for each in (earlier, later)]
    return seats[0] == seats[1] and other[: len(one)] == one


def _decisions(record: Record, seat: int) -> int:
    """How many of the seat's moves had an alternative."""
    turns = [game.round.turn == seat and len(game.round.legal) > 1 for game in steps(record)]
    return sum(turns[:-1])


def _for_one_player(record: Record) -> Record:
    """An imported game may have any number of people in it, and any clock."""
    if record.local_seat is None:
        record = taken_over(record)
    players = tuple(
        replace(player, bot=None if seat == record.local_seat else player.bot or "normal")
        for seat, player in enumerate(record.players)
    )
    clock = record.turn_seconds and min(max(record.turn_seconds, SHORTEST_TURN), LONGEST_TURN)
    return replace(record, players=players, turn_seconds=clock)


def _claim(store: Store, name: str, wait: bool = False) -> SaveFile:
    if file := store.saves.claim(name, wait):
        return file
    raise Problem("file-save-in-use")


def _new_file(store: Store, record: Record) -> SaveFile:
    stem = record.id if fullmatch("[0-9a-f-]{36}", record.id or "") else uuid4()
    while True:
        if file := store.saves.claim(f"{stem}.json"):
            if not any(map(store.files.status, store.saves.copies(file.name))):
                return file
            file.close()
        stem = uuid4()


def _peek(store: Store, name: str) -> Record | None:
    for copy in store.saves.copies(name):
        with suppress(Problem):
            return _for_one_player(parse_game(store.files.read(copy) or b"")[0])
    return None


def _write_and_close(file: SaveFile, record: Record) -> None:
    file.write(encode(record))
    file.close()


def _archive(store: Store, file: SaveFile, record: Record) -> None:
    try:
        Archive(store).add(record)
    except Problem:
        with suppress(Problem):  # a finished save is enough for the next start to archive it
            file.write(encode(record))
        raise
    file.delete()
