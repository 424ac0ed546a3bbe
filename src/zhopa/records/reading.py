"""Reads a record from outside: checks all of it, and spells it our way."""

import re
from base64 import b64decode
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from zhopa.records.house_rules import parse_rules
from zhopa.records.json_text import LARGEST, MEGABYTES, parse_object, storable
from zhopa.records.record import (
    FORMAT,
    PAGE_MARK,
    RECORD_MARK,
    STANDARD_VERSION,
    VERSION,
    Part,
    Record,
    RoundRecord,
    version_for,
)
from zhopa.records.replay import replay
from zhopa.records.rungs import without_stray_rungs
from zhopa.rules.cards import MOVE_NAMES
from zhopa.rules.game import Game, side_of
from zhopa.rules.options import SEATS, START_LETTERS, USUAL_SEATS, seats_in
from zhopa.rules.rules_json import rules_of, write_rules
from zhopa.rules.scoring import WORD
from zhopa.rules.word import read_word
from zhopa.text.catalogue import Problem
from zhopa.text.plain import INVISIBLE, plain

LONGEST_NAME = 200
LOWEST_SCORE = -1_000_000
MOST_DECISIONS = 10_000_000
FROM_A_NEWER_VERSION = ("file-newer", "file-rule-unknown")  # such a file is not damaged

_SPELLING = {name.lower(): name for name in MOVE_NAMES}
_LOOKALIKES = str.maketrans("АКНСакнс", "AKHCakhc")  # Cyrillic, typed for Latin
_SPLIT_MOVE = re.compile(r"(?<!\S)(10|[6-9jqka]|order ?:) ?([shdc])(?!\S)", re.IGNORECASE)


def parse_record(data: bytes) -> Record:
    """Raises a `Problem` that names the cause."""
    return parse_game(data)[0]


def parse_game(data: bytes) -> tuple[Record, Game]:
    """The record, and the game as it leaves it."""
    if PAGE_MARK.encode() in data[:500]:
        data = _carried_by(data)
    fields = parse_object(data)
    if fields.get("format") != FORMAT:
        raise Problem("file-foreign")
    version = fields.get("version")
    if isinstance(version, (int, float)) and version > VERSION:
        raise Problem("file-newer")
    rules, word = fields.pop("rules", None), fields.pop("word", None)
    record = replace(_convert(fields), word=read_word(word) or WORD)
    _check_heading(record)
    if record.version > STANDARD_VERSION and rules is not None:
        rules = write_rules(parse_rules(rules, len(record.players)))
        record = replace(record, rules=rules or None)
    _check_start(record)
    record = without_stray_rungs(_tidy(record))
    return record, replay(record)


def _carried_by(page: bytes) -> bytes:
    """The record in a report's page. The pages of versions 1.0.0 and 1.1.0 have none."""
    if len(page) > LARGEST:
        raise Problem("file-too-large", megabytes=MEGABYTES)
    encoded, end, _ = page.partition(RECORD_MARK.encode())[2].partition(b'"')
    if not encoded:
        raise Problem("file-page")
    if not end:
        raise Problem("file-cut-short")
    try:
        return b64decode(encoded)
    except ValueError:
        raise Problem("file-damaged") from None


def _convert(fields: dict[str, Any]) -> Record:
    _drop_unless(fields, "turn_seconds", Annotated[float, Meta(gt=0, le=3600)])
    _drop_unless(fields, "local_seat", int)
    _drop_unless(fields, "local_part", Part)
    _drop_unless(fields, "hinted", bool)
    _drop_unless(fields, "started", str)
    _drop_unless(fields, "evening", str)
    _drop_unless(fields, "stopped", bool)
    _drop_unless(fields, "first_out", bool)
    if isinstance(players := fields.get("players"), list):
        for one in players:
            if isinstance(one, dict):
                _drop_unless(one, "rung", int)
                _drop_unless(one, "substituted", bool)
    if isinstance(rounds := fields.get("rounds"), list):
        for one in rounds:
            if isinstance(one, dict):
                _drop_unless(one, "timed_out", list[int])
                if one.get("shuffles") is None:
                    one.pop("shuffles", None)
    try:
        return msgspec.convert(fields, Record)
    except msgspec.ValidationError as error:
        what, _, place = str(error).rpartition(" - at `$.")
        if not what:
            what, place = place, ""
        place = place.rstrip("`")
        if missing := re.fullmatch(r"Object missing required field `(\w+)`", what):
            raise Problem("file-no-field", field=f"{place}.{missing[1]}".lstrip(".")) from None
        raise Problem("file-bad-field", field=place) from None
    except UnicodeError:  # half an emoji where a key or a fixed word should be
        raise Problem("file-foreign") from None


def _drop_unless(fields: dict[str, Any], name: str, kind: Any) -> None:
    """Another program may use the name of one of our own fields for something else."""
    if name in fields:
        try:
            msgspec.convert(fields[name], kind)
        except (msgspec.ValidationError, UnicodeError):
            del fields[name]


def _check_heading(record: Record) -> None:
    seats = range(len(record.players))
    if record.version not in range(1, VERSION + 1):
        raise Problem("file-bad-field", field="version")
    if len(seats) not in SEATS:
        raise Problem("file-players", least=SEATS[0], most=SEATS[-1])
    if len(seats) > USUAL_SEATS and record.version == STANDARD_VERSION:
        raise Problem("file-players-version", most=USUAL_SEATS, version=VERSION)
    if len(seats) not in seats_in(record.mode):
        raise Problem("file-team-players")
    if record.dealer not in seats:
        raise Problem("file-dealer", last=seats[-1])
    if not record.rounds:
        raise Problem("file-no-rounds")


def _check_start(record: Record) -> None:
    seats, rules = range(len(record.players)), rules_of(record.rules)
    if (start := record.start) is None:
        return
    if not len(start.scores) == len(start.letters) == len(seats):
        raise Problem("file-start-seats")
    highest = next(filter(rules.can_start_at, range(rules.limit, 0, -1)))
    for score in start.scores:
        if not LOWEST_SCORE <= score <= highest:
            raise Problem("file-start-score", lowest=LOWEST_SCORE, highest=highest)
        if not rules.can_start_at(score):
            raise Problem("file-start-halved", score=score)
    if any(letters not in START_LETTERS for letters in start.letters):
        raise Problem("file-start-letters", most=START_LETTERS[-1])
    standings = record.new_game().start
    if any(standings[seat] != standings[side_of(record.mode, seat)[0]] for seat in seats):
        raise Problem("file-start-partners")


def _tidy(record: Record) -> Record:
    seated = record.local_seat in range(len(record.players))
    return replace(
        record,
        version=version_for(record.options),
        id=record.id and storable(record.id),
        started=record.started and storable(record.started),
        evening=record.evening and storable(record.evening[:LONGEST_NAME]),
        players=tuple(
            replace(player, name=storable(player.name[:LONGEST_NAME])) for player in record.players
        ),
        local_seat=record.local_seat if seated else None,
        local_part=record.local_part if seated and _has_sound_part(record) else None,
        rounds=tuple(map(_tidy_round, record.rounds)),
    )


def _has_sound_part(record: Record) -> bool:
    part = record.local_part
    return (
        part is not None
        and all(0 <= count <= MOST_DECISIONS for count in (part.own, part.others))
        and part.joined in (None, *range(1, len(record.rounds) + 1))
    )


def _tidy_round(written: RoundRecord) -> RoundRecord:
    moves = _respell(written.moves)
    return RoundRecord(
        " ".join(_respell(written.deck)),
        " ".join(moves),
        tuple(" ".join(_respell(shuffle)) for shuffle in written.shuffles),
        tuple(sorted({index for index in written.timed_out if 0 <= index < len(moves)})),
    )


def _respell(text: str) -> list[str]:
    """A word that is no move stays, for the replay to tell where it stands."""
    try:
        return [_SPELLING[word] for word in text.lower().split()]
    except KeyError:
        spaced = plain(INVISIBLE.sub(" ", text))
        joined = _SPLIT_MOVE.sub(lambda move: move[0].replace(" ", ""), spaced)
        return [_SPELLING.get(word.translate(_LOOKALIKES).lower(), word) for word in joined.split()]
