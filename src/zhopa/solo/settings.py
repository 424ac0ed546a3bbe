"""The player's choices, and the file in which they last."""

import json
import os
from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from zhopa.records.disk import read_limited, refusal_as
from zhopa.records.house_rules import parse_rules
from zhopa.records.json_text import parse_object
from zhopa.rules.options import (
    LONGEST_TURN,
    SEATS,
    SHORTEST_TURN,
    START_LETTERS,
    TEAM_SEATS,
    TURN_SECONDS,
    USUAL_SEATS,
    Level,
    Mode,
)
from zhopa.rules.rules_json import write_rules
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.rules.scoring import WORD
from zhopa.rules.word import read_word
from zhopa.system.files import set_aside, user_folder, write_atomically
from zhopa.system.locks import Lock
from zhopa.text.catalogue import LANGUAGES, Problem

VERSION = 1
LOCK_SECONDS = 2
_TRACES = ("settings.json", "saves", "archive", "seats", "hosted")  # of one who has played

Pixels = Annotated[int, Meta(ge=200, le=16384)]
Language = Annotated[str, Meta(pattern=rf"\A({'|'.join(LANGUAGES)})\Z")]
OneLine = Annotated[str, Meta(max_length=1000, pattern=r"\A[^\x00\ud800-\udfff]*\Z")]


class _Shared(Struct):
    """What is the same in the file and in memory."""

    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    mute: bool = False
    animation: Literal["slow", "normal", "fast", "none"] = "normal"
    card_size: Literal["small", "normal", "large"] = "normal"
    fullscreen: bool = False
    language: Language | None = None  # None follows the system
    hints: bool = True
    banter: bool = True
    four_colours: bool = False
    hand_order: Literal["suit", "rank"] = "suit"
    auto_move: bool = False
    window: tuple[Pixels, Pixels] = (1280, 800)  # when it is neither maximised nor fullscreen
    maximised: bool = False
    name: OneLine = ""
    mode: Mode = "classic"
    letters: Annotated[int, Meta(ge=0, le=START_LETTERS[-1])] = 0  # at the start
    turn_seconds: Annotated[int, Meta(ge=SHORTEST_TURN, le=LONGEST_TURN)] = TURN_SECONDS
    lesson_offered: bool = False
    server: OneLine = ""
    face: OneLine = ""  # one that this version lacks counts as none
    word: str = WORD
    rivals_chosen: bool = True  # not until a new player has set up a game
    has_won: bool = True  # not until a new player has won against bots


class Settings(_Shared):
    seats: int = USUAL_SEATS
    levels: tuple[Level, ...] = ("normal", "normal", "normal", "normal", "normal")
    rules: Rules = STANDARD  # the last that were chosen

    @property
    def table_seats(self) -> int:
        return TEAM_SEATS if self.mode == "team" else self.seats

    @property
    def head_start(self) -> bool:
        """Whether the quick game gives one."""
        return not (self.rivals_chosen or self.has_won)

    def for_quick_game(self) -> "Settings":
        """A copy with one letter to go. A new player's is a duel with an easy bot."""
        quick = msgspec.structs.replace(self, letters=START_LETTERS[-1])
        if not self.rivals_chosen:
            quick.mode, quick.seats, quick.levels = "classic", SEATS[0], ("easy",)
        return quick


class _Stored(_Shared):
    """The first release resets `seats` and `levels` beyond its four seats, so the rest is apart."""

    seats: Annotated[int, Meta(ge=SEATS[0], le=USUAL_SEATS)] = USUAL_SEATS
    more_seats: Annotated[int, Meta(ge=0, le=SEATS[-1] - USUAL_SEATS)] = 0
    levels: tuple[Level, Level, Level] = ("normal", "normal", "normal")
    more_levels: tuple[Level, Level] = ("normal", "normal")
    rules: Any = None


def _to_file(settings: Settings) -> dict[str, Any]:
    seats, bots = settings.seats, USUAL_SEATS - 1
    return msgspec.structs.asdict(settings) | {
        "seats": min(seats, USUAL_SEATS),
        "more_seats": max(seats - USUAL_SEATS, 0),
        "levels": settings.levels[:bots],
        "more_levels": settings.levels[bots:],
        "rules": write_rules(settings.rules),
    }


def _from_file(stored: _Stored, rules: Rules) -> Settings:
    shared = {name: getattr(stored, name) for name in _Shared.__struct_fields__}
    # With fewer seats, the first release has changed them since.
    seats = stored.seats + (stored.more_seats if stored.seats == USUAL_SEATS else 0)
    return Settings(**shared, seats=seats, levels=stored.levels + stored.more_levels, rules=rules)


class SettingsFile:
    """Loading never raises: `problem` says what went wrong. Change `settings`, then `save()`."""

    def __init__(self) -> None:
        self.path = user_folder() / "settings.json"
        self.settings = Settings()
        self.new_player = not any(os.path.exists(user_folder() / name) for name in _TRACES)
        self.problem: Problem | None = None
        self._saved = _to_file(self.settings)
        self._refused: dict[str, Any] = {}  # unsound rules, to be kept when others replace them
        try:
            self._load(self._stored())
        except Problem as cause:
            self.problem = Problem("file-settings-unread", cause=cause)

    def save(self) -> None:
        """Writes only what this copy of the game has changed. Raises a `Problem` if it cannot."""
        now = _to_file(self.settings)
        changed = {key: value for key, value in now.items() if value != self._saved.get(key, ...)}
        if not changed:
            return
        lock = self.path.with_suffix(".lock")
        with refusal_as("file-settings-unsaved"), Lock(lock, LOCK_SECONDS):
            try:
                stored = self._stored()
            except Problem as cause:
                raise Problem("file-settings-unsaved", cause=cause) from None
            if "rules" in changed:
                changed |= self._refused
            fields = {"version": VERSION, **stored, **changed}
            text = json.dumps(fields, ensure_ascii=False, indent=2) + "\n"
            write_atomically(self.path, text.encode("utf-8", "replace"))
        self._saved = now

    def _stored(self) -> dict[str, Any]:
        """Raises a `Problem` if there is a file which can neither be read nor set aside."""
        if not os.path.exists(self.path):
            return {}
        data = read_limited(self.path)
        try:
            return parse_object(data)
        except Problem:
            damaged = Problem("file-damaged")
        with suppress(OSError):
            self.problem = Problem("file-settings-damaged", kept=set_aside(self.path).name)
            return {}
        raise damaged

    def _load(self, fields: dict[str, Any]) -> None:
        stored, bad = _sound_fields(fields)
        rules, problem = STANDARD, Problem("file-settings-reset", names=", ".join(bad))
        try:
            rules = STANDARD if stored.rules is None else parse_rules(stored.rules)
        except Problem as cause:
            bad.append("rules")
            problem = Problem("file-settings-rules", cause=cause)
            self._refused = {"refused_rules": stored.rules}
        self.settings = _from_file(stored, rules)
        self._saved = _to_file(self.settings) | {"more_seats": stored.more_seats}
        version = fields.get("version")
        # What a newer version wrote is not wrong, only unknown, so it is left for that version.
        if bad and not (isinstance(version, int) and version > VERSION):
            self.problem = problem
            for name in bad:
                del self._saved[name]  # the next save mends it


def _sound_fields(fields: dict[str, Any]) -> tuple[_Stored, list[str]]:
    """And the names of the others."""
    stored, bad = _Stored(), []
    for field in msgspec.structs.fields(_Stored):
        if field.name in fields:
            try:
                setattr(stored, field.name, msgspec.convert(fields[field.name], field.type))
            except (msgspec.ValidationError, UnicodeError):
                bad.append(field.name)
    if not (word := read_word(stored.word)):
        bad.append("word")
    stored.word = word or WORD
    return stored, bad
