"""The game against bots that the settings describe."""

from zhopa.bots.cast import CAST
from zhopa.records.record import Record
from zhopa.rules.options import GameOptions, Level
from zhopa.solo.new_game import new_game, with_head_start
from zhopa.solo.settings import Settings
from zhopa.ui.language import tr
from zhopa.wording.lengths import LENGTHS
from zhopa.wording.rules_form import fitted


def usual_levels(usual: Settings) -> list[Level]:
    return [level if level in CAST else "easy" for level in usual.levels[: usual.table_seats - 1]]


def usual_options(usual: Settings) -> GameOptions:
    """The settings keep a hand that is too large for this table, for a smaller one."""
    letters, seats = usual.letters if usual.letters in LENGTHS else 0, usual.table_seats
    rules = fitted(usual.rules, seats)
    return GameOptions(usual.mode, seats, letters, usual.turn_seconds, rules, usual.word)


def usual_game(usual: Settings) -> Record:
    return new_game(tr, usual.name, usual_options(usual), usual_levels(usual))


def quick_game(usual: Settings) -> Record:
    heading = usual_game(usual.for_quick_game())
    return with_head_start(heading) if usual.head_start else heading


def about_head_start(quick: Record) -> str:
    """Why a new player's game begins with letters and points. Empty if it begins level."""
    points = max(quick.start.scores) if quick.start else 0
    return tr("table-head-start", limit=quick.options.rules.limit, points=points) if points else ""
