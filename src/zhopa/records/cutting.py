"""Parts of a record, which replay by themselves."""

from typing import NamedTuple

from msgspec.structs import replace

from zhopa.records.record import Record, RoundRecord, Start
from zhopa.records.replay import steps
from zhopa.rules.game import Game


class Moment(NamedTuple):
    """Just before a move. Both count from 0."""

    round: int
    move: int


def moment_of(game: Game) -> Moment:
    return Moment(game.round_number - 1, len(game.round.moves))


def end_of(record: Record) -> Moment:
    return Moment(len(record.rounds) - 1, len(record.rounds[-1].moves.split()))


def up_to(record: Record, moment: Moment) -> Record:
    return _cut(record, moment)[0]


def round_up_to(record: Record, moment: Moment) -> Record:
    """That round alone, starting from the scores that it had. A seat may start as out."""
    cut, game = _cut(record, moment)
    scores = tuple(standing.score for standing in game.standings)
    letters = tuple(standing.letters for standing in game.standings)
    start = Start(scores, letters)
    return replace(cut, dealer=game.round.dealer, start=start, rounds=cut.rounds[-1:])


def _cut(record: Record, moment: Moment) -> tuple[Record, Game]:
    game = next(game for game in steps(record) if moment_of(game) == moment)
    whole = record.rounds[moment.round]
    last = RoundRecord(
        whole.deck,
        " ".join(whole.moves.split()[: moment.move]),
        whole.shuffles[: len(game.round.shuffles)],
        tuple(index for index in whole.timed_out if index < moment.move),
    )
    rounds = (*record.rounds[: moment.round], last)
    return replace(record, rounds=rounds, stopped=False), game
