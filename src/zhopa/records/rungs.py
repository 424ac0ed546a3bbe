"""What makes a record a duel on the ladder."""

from msgspec.structs import replace

from zhopa.records.record import Record, Start
from zhopa.rules.options import LEVELS, START_LETTERS, GameOptions, Level

RUNGS = range(1, 13)
RUNGS_IN_A_LEVEL = 3
DUEL = GameOptions("classic", 2, START_LETTERS[-1])


def level_of(rung: int) -> Level:
    return LEVELS[1 + (rung - 1) // RUNGS_IN_A_LEVEL]


def rung_of(record: Record) -> int | None:
    return next((player.rung for player in record.players if player.rung), None)


def without_stray_rungs(record: Record) -> Record:
    """A rung holds only in the ladder's own kind of duel, for a person's rival of its level."""
    is_duel = (
        record.mode == DUEL.mode
        and not (record.rules or record.stopped)
        and record.start == Start((0,) * DUEL.seats, (DUEL.letters,) * DUEL.seats)
        and any(player.bot is None for player in record.players)
    )
    players = (
        player
        if is_duel
        and seat != record.local_seat
        and player.rung
        and player.rung in RUNGS
        and player.bot == level_of(player.rung)
        else replace(player, rung=None)
        for seat, player in enumerate(record.players)
    )
    return replace(record, players=tuple(players))
