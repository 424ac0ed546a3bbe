"""What a list shows of a finished game, and what tells one game from another."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from zhopa.records.record import Part, Player, Record
from zhopa.rules.game import Game, last_place
from zhopa.rules.options import GameOptions, Mode
from zhopa.rules.rules_json import rules_of
from zhopa.rules.scoring import WORD
from zhopa.text.phrase import Phrase

Outcome = Literal["won", "lost", "watched"]  # watched: the player did not sit in the game
OUTCOMES: tuple[Outcome, ...] = ("won", "lost", "watched")

YEARS = range(1971, 3000)  # outside them, Windows cannot tell the local time


class Identity(NamedTuple):
    """The same play is the same game, unless two ids say otherwise."""

    play: str
    id: str

    @classmethod
    def of(cls, record: Record) -> "Identity":
        return cls(fingerprint(record), digest(record.id) if record.id else "")


class Identities:
    def __init__(self, games: Iterable[Identity] = ()) -> None:
        self._ids: dict[str, set[str]] = {}
        for game in games:
            self.add(game)

    def add(self, game: Identity) -> None:
        self._ids.setdefault(game.play, set()).add(game.id)

    def __contains__(self, game: Identity) -> bool:
        ids = self._ids.get(game.play)
        return ids is not None and (not game.id or game.id in ids or "" in ids)


class Summary(Struct, frozen=True):
    """The tuples have an entry for each seat."""

    key: str  # names the game to the archive
    time: datetime  # of the start, or else of the archiving. Show `time.astimezone()`.
    mode: Mode
    players: tuple[Player, ...]
    local_seat: int | None
    rounds: int
    places: tuple[int, ...]  # from 1
    scores: tuple[int, ...]
    letters: tuple[int, ...]
    local_part: Part | None
    counted: bool  # in the statistics
    rules: dict[str, Any] | None = None  # those that are not standard
    word: str = WORD
    given: int = 0  # the letters that everyone started with
    stopped: bool = False
    hinted: bool = False
    evening: str | None = None  # the same for all the games of a room
    play: str = ""  # an abandoned game has none
    id: str = ""

    @property
    def identity(self) -> Identity:
        return Identity(self.play, self.id) if self.play else Identity(self.key, "")

    @property
    def rated(self) -> bool:
        return self.counted and not (self.stopped or self.hinted)

    def came_last(self, seat: int) -> bool:
        """Whether the ceremony named that seat."""
        return seat in last_place(self.places)

    @property
    def options(self) -> GameOptions:
        """As far as a list tells them."""
        return GameOptions(self.mode, len(self.players), rules=rules_of(self.rules), word=self.word)

    @property
    def kind(self) -> Phrase:
        on_ladder = any(player.rung for player in self.players)
        return Phrase("ladder-title" if on_ladder else f"common-mode-{self.mode}")

    @property
    def title(self) -> Phrase:
        """How it went for the player. A shared table's game is nobody's, but no stranger's."""
        if self.local_seat is None:
            return Phrase("archive-in-a-room" if self.evening else "archive-watched")
        place = self.places[self.local_seat]
        if place == 1 or len(self.players) == 2 or self.mode == "team":
            return Phrase("archive-won" if place == 1 else "archive-lost")
        return Phrase("common-place", place=place)

    @property
    def outcome(self) -> Outcome:
        if self.local_seat is None:
            return "watched"
        return "won" if self.places[self.local_seat] == 1 else "lost"


def summarise(key: str, record: Record, game: Game, archived: datetime) -> Summary:
    return Summary(
        key,
        start_time(record) or archived,
        record.mode,
        record.players,
        record.local_seat,
        len(game.results),
        tuple(game.places()),
        tuple(standing.score for standing in game.standings),
        tuple(standing.letters for standing in game.standings),
        record.local_part,
        record.local_seat is not None and record.mostly_own,
        record.rules,
        record.word,
        min(standing.letters for standing in game.start),
        record.stopped,
        record.hinted,
        record.evening,
        *Identity.of(record),
    )


def marks(game: Summary | Record, figures: bool = True) -> list[Phrase]:
    """What sets a game apart from one that the player played out alone."""
    found = [Phrase("archive-stopped")] * game.stopped + [Phrase("archive-hinted")] * game.hinted
    if part := game.local_part:
        joined = Phrase("archive-part-joined", round=part.joined or 0)
        found.append(joined if part.joined else Phrase("archive-part-bot"))
        if figures:
            found.append(Phrase("archive-part-decisions", own=part.own, all=part.own + part.others))
    if part and part.own <= part.others:
        found.append(Phrase("archive-part-uncounted"))
    elif (game.stopped or game.hinted) and game.local_seat is not None:
        found.append(Phrase("archive-unrated"))
    return found


def start_time(record: Record) -> datetime | None:
    """None if the record has no usable time. One without a zone is taken as UTC."""
    try:
        time = datetime.fromisoformat((record.started or "").strip().upper())
    except ValueError:
        return None
    if time.year not in YEARS:
        return None
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


def export_stem(record: Record) -> str:
    """A file name without its suffix, such as "zhopa-2026-12-25-3fa94c1e"."""
    time = start_time(record)
    day = f"{time.astimezone():%Y-%m-%d}-" if time else ""
    return f"zhopa-{day}{digest(fingerprint(record) + (record.id or ''))[:8]}"


def fingerprint(record: Record) -> str:
    """Of the rules and the play: names and times may not survive another program."""
    start = " ".join(f"{one.score}/{one.letters}" for one in record.new_game().start)
    rounds = ["|".join((one.deck, one.moves, *one.shuffles)) for one in record.rounds]
    rules = [json.dumps(record.rules, sort_keys=True)] if record.rules else []
    return digest("\n".join([record.mode, *rules, str(record.dealer), start, *rounds]))


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:20]
