"""Seats a player and some bots for a solo game."""

from collections.abc import Iterable
from random import Random

from zhopa.bots.cast import bot_name
from zhopa.records.record import Level, Player, Record, new_record
from zhopa.rules.game import Mode
from zhopa.text.catalogue import tr
from zhopa.text.plain import plain


def new_game(
    name: str,
    mode: Mode,
    levels: Iterable[Level],
    letters: int,
    turn_seconds: float,
    seed: int | None = None,
) -> Record:
    """The game's heading, with the player in the first seat."""
    players = [Player(plain(name) or tr("common-player"))]
    for level in levels:
        players.append(Player(bot_name(level, [player.name for player in players]), level))
    dealer = Random(seed).randrange(len(players))
    return new_record(
        mode, players, dealer, letters=letters, turn_seconds=turn_seconds, local_seat=0
    )
