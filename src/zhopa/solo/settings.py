"""The player's choices, and the file in which they last."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from zhopa.records.house_rules import parse_rules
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
from zhopa.solo.store import SmallFile, Store
from zhopa.text.catalogue import LANGUAGES, Problem
from zhopa.text.phrase import Phrase

SETTINGS: SmallFile[dict[str, Any]] = SmallFile("settings.json", dict, Phrase("file-with-settings"))
_TRACES = (SETTINGS.name, "saves", "archive", "seats", "hosted")  # of one who has played

Pixels = Annotated[int, Meta(ge=200, le=16384)]
Language = Annotated[str, Meta(pattern=rf"\A({'|'.join(LANGUAGES)})\Z")]
OneLine = Annotated[str, Meta(max_length=1000, pattern=r"\A[^\x00\ud800-\udfff]*\Z")]


class Settings(Struct):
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
    first_out: bool = False
    turn_seconds: Annotated[int, Meta(ge=SHORTEST_TURN, le=LONGEST_TURN)] = TURN_SECONDS
    lesson_offered: bool = False
    server: OneLine = ""
    tunnel: OneLine = ""  # one's own service for inviting from afar, and perhaps its link
    tunnel_agreed: tuple[OneLine, ...] = ()  # the services that the player has been told of
    face: OneLine = ""  # one that this version lacks counts as none
    word: str = WORD
    rivals_chosen: bool = True  # not until a new player has set up a game
    has_won: bool = True  # not until a new player has won against bots
    seats: Annotated[int, Meta(ge=SEATS[0], le=SEATS[-1])] = USUAL_SEATS
    levels: Annotated[tuple[Level, ...], Meta(min_length=5, max_length=5)] = ("normal",) * 5
    rules: Rules = STANDARD  # the last that were chosen

    @property
    def table_seats(self) -> int:
        return TEAM_SEATS if self.mode == "team" else self.seats

    @property
    def offers_first_out(self) -> bool:
        """With two sides the game ends then anyway."""
        return self.mode != "team" and self.seats > SEATS[0]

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


class Profile:
    """The player: their store and their settings. `problem` says what was wrong with the file."""

    def __init__(self, store: Store, system_language: str = "en") -> None:
        self.store, self.settings, self.system_language = store, Settings(), system_language
        self.new_player = set(_TRACES).isdisjoint(store.files.names())
        fields, self.problem = store.load(SETTINGS)
        _upgrade(fields)
        bad, problem = [], None
        self._refused: dict[str, Any] = {}  # unsound rules, to be kept when others replace them
        for field in msgspec.structs.fields(Settings):
            try:
                if field.name in fields:
                    setattr(self.settings, field.name, _parse(field, fields[field.name]))
            except (msgspec.ValidationError, ValueError):
                bad.append(field.name)
            except Problem as cause:
                bad.append(field.name)
                problem = Problem("file-settings-rules", cause=cause)
                self._refused = {"refused_rules": fields["rules"]}
        self._saved = _to_file(self.settings)
        version = fields.get("version")
        # What a newer version wrote is not wrong, only unknown, so it is left for that version.
        if bad and not (isinstance(version, int) and version > SETTINGS.version):
            self.problem = problem or Problem("file-settings-reset", names=", ".join(bad))
            for name in bad:
                del self._saved[name]  # the next save mends it

    @property
    def language(self) -> str:
        return self.settings.language or self.system_language

    def welcome(self) -> None:
        """A new player's settings are stored as changes: a key that is absent keeps its meaning."""
        if self.new_player:
            self.change(auto_move=True, rivals_chosen=False, has_won=False)

    def change(self, **values: object) -> None:
        for name, value in values.items():
            setattr(self.settings, name, value)
        self.save()

    def save(self) -> None:
        """Writes only what this copy of the game has changed."""
        now = _to_file(self.settings)
        changed = {key: value for key, value in now.items() if value != self._saved.get(key, ...)}
        if "rules" in changed:
            changed |= self._refused

        def write(fields: dict[str, Any]) -> None:
            _upgrade(fields)
            fields.update(changed)

        if changed:
            self._saved = now
            self.store.change(SETTINGS, write, key=tuple(changed))


def _to_file(settings: Settings) -> dict[str, Any]:
    return msgspec.structs.asdict(settings) | {"rules": write_rules(settings.rules)}


def parse_settings(written: dict[str, Any]) -> dict[str, object]:
    """Some of them, as JSON has them. Raises a `ValueError` or a `Problem`."""
    fields = {field.name: field for field in msgspec.structs.fields(Settings)}
    return {name: _parse(fields[name], value) for name, value in written.items()}


def _parse(field: msgspec.structs.FieldInfo, value: Any) -> object:
    if field.name == "rules":
        return STANDARD if value is None else parse_rules(value)
    if field.name == "word" and not (value := read_word(value)):
        raise ValueError("word")
    return msgspec.convert(value, field.type)


def _upgrade(fields: dict[str, Any]) -> None:
    """Older files have four seats at most, and version 1.1.0 wrote the rest apart."""
    more_seats, more_levels = fields.pop("more_seats", 0), fields.pop("more_levels", None)
    if more_seats in (1, 2) and fields.get("seats", USUAL_SEATS) == USUAL_SEATS:
        fields["seats"] = USUAL_SEATS + more_seats
    match fields.get("levels", ["normal"] * 3), more_levels:
        case [_, _, _] as levels, [_, _]:
            fields["levels"] = [*levels, *more_levels]
        case [_, _, _] as levels, _ if "levels" in fields:
            fields["levels"] = [*levels, "normal", "normal"]
