"""Seats a player and some bots for a solo game."""

from collections.abc import Iterable
from random import Random
from time import time

from msgspec.structs import replace

from zhopa.bots.ladder import NAMES
from zhopa.host.roster import free_bot_name
from zhopa.protocol.requests import NAME_LENGTH
from zhopa.records.record import Player, Record, Start, new_record
from zhopa.records.rungs import DUEL, level_of
from zhopa.rules.options import GameOptions, Level
from zhopa.text.catalogue import Translator
from zhopa.text.plain import clean_name


def new_game(
    tr: Translator,
    name: str,
    options: GameOptions,
    levels: Iterable[Level],
    seed: int | None = None,
) -> Record:
    """The game's heading, with the player in the first seat."""
    players = [Player(clean_name(name, NAME_LENGTH) or tr("common-player"))]
    for level in levels:
        players.append(Player(free_bot_name(level, players), level))
    dealer = Random(seed).randrange(len(players))
    return new_record(
        options.mode,
        players,
        dealer,
        letters=options.letters,
        turn_seconds=options.turn_seconds,
        rules=options.rules,
        word=options.word,
        local_seat=0,
        started=time(),
    )


def new_duel(tr: Translator, name: str, rung: int, word: str, seed: int | None = None) -> Record:
    """The heading of a duel on the ladder."""
    rival = Player(NAMES[rung], level_of(rung), rung)
    heading = new_game(tr, name, replace(DUEL, word=word), [level_of(rung)], seed)
    return replace(heading, players=(heading.players[0], rival))


def with_head_start(duel: Record) -> Record:
    """The rival begins a third of the way to a letter, which makes one letter last five minutes."""
    options = duel.options
    return replace(duel, start=Start((0, options.rules.limit // 3), (options.letters,) * 2))
