"""The record of a game: its decks and moves, from which everything else is worked out."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from zhopa.rules.cards import MOVE_NAMES
from zhopa.rules.game import Game, Result
from zhopa.rules.options import TURN_SECONDS, GameOptions, Level, Mode
from zhopa.rules.round import Round
from zhopa.rules.rules_json import rules_of, write_rules
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.rules.scoring import WORD, Standing

FORMAT = "zhopa-game"
STANDARD_VERSION = 1  # with the standard rules, and up to four seats
VERSION = 2  # with house rules, or more than four seats
PAGE_MARK = '<meta name="generator" content="zhopa">'  # of an exported report
RECORD_MARK = '<meta name="zhopa-record" content="'  # in that report, before the record in Base64


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    bot: Level | None = None
    rung: int | None = None  # of a bot on the ladder, from 1
    substituted: bool = False  # others made most of this person's decisions, unasked


class Start(Struct, frozen=True):
    scores: tuple[int, ...]
    letters: tuple[int, ...]


class RoundRecord(Struct, frozen=True, omit_defaults=True):
    deck: str
    moves: str
    shuffles: tuple[str, ...] = ()
    timed_out: tuple[int, ...] = ()  # which moves, from 0, the clock made


class Part(Struct, frozen=True, omit_defaults=True):
    """Who made a seat's decisions: its moves that had an alternative."""

    own: int
    others: int  # a bot's, the blitz clock's, or an earlier player's
    joined: int | None = None  # the round, from 1, in which a latecomer sat down


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: str
    version: int
    id: str | None = None
    started: str | None = None
    evening: str | None = None  # the same for all the games of one room
    mode: Mode
    rules: dict[str, Any] | None = None  # those that are not standard
    word: str = WORD
    first_out: bool = False  # the game ends when a side spells the word
    stopped: bool = False  # the players ended it after its last round
    players: tuple[Player, ...]
    dealer: int
    start: Start | None = None
    turn_seconds: float | None = None
    local_seat: int | None = None  # where the owner of this copy sat
    local_part: Part | None = None  # if they did not play that seat alone from the start
    hinted: bool = False  # they took a hint
    rounds: tuple[RoundRecord, ...]

    @property
    def mostly_own(self) -> bool:
        """Whether the owner of this copy made most of their seat's decisions."""
        return self.local_part is None or self.local_part.own > self.local_part.others

    @property
    def options(self) -> GameOptions:
        letters = min(self.start.letters) if self.start else 0
        seats, seconds = len(self.players), self.turn_seconds or TURN_SECONDS
        return GameOptions(
            self.mode, seats, letters, seconds, rules_of(self.rules), self.word, self.first_out
        )

    def new_game(self) -> Game:
        """As it stood before the first deal."""
        start = [Standing()] * len(self.players)
        if self.start:
            start = list(map(Standing, self.start.scores, self.start.letters))
        return Game(rules_of(self.rules), self.mode, start, self.dealer, self.first_out)


def version_for(options: GameOptions) -> int:
    """The lowest that can hold such a game, so that an older copy opens all that it can play."""
    return STANDARD_VERSION if options.is_standard else VERSION


def new_record(
    mode: Mode,
    players: Iterable[Player],
    dealer: int,
    *,
    letters: int = 0,
    turn_seconds: float | None = None,
    rules: Rules = STANDARD,
    word: str = WORD,
    first_out: bool = False,
    local_seat: int | None = None,
    started: float | None = None,
) -> Record:
    """The heading of a game with no rounds yet. `started` is a Unix time."""
    seats = tuple(players)
    date = None if started is None else f"{datetime.fromtimestamp(started, UTC):%Y-%m-%dT%H:%M:%SZ}"
    return Record(
        format=FORMAT,
        version=version_for(GameOptions(seats=len(seats), rules=rules)),
        id=str(uuid4()),
        started=date,
        mode=mode,
        rules=write_rules(rules) or None,
        word=word,
        first_out=first_out,
        players=seats,
        dealer=dealer,
        start=Start((0,) * len(seats), (letters,) * len(seats)) if letters else None,
        turn_seconds=turn_seconds if mode == "blitz" else None,
        local_seat=local_seat,
        rounds=(),
    )


def spell(moves: Iterable[int]) -> str:
    return " ".join([MOVE_NAMES[move] for move in moves])


def with_rounds(heading: Record, game: Game) -> Record:
    """The heading with all that was played."""
    played: list[Result | Round] = list(game.results)
    if game.round.turn is not None:
        played.append(game.round)
    rounds = tuple(
        RoundRecord(spell(one.deck), spell(one.moves), tuple(map(spell, one.shuffles)))
        for one in played
    )
    return replace(heading, rounds=rounds)


def encode(record: Record) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record), indent=2) + b"\n"
