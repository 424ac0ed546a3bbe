"""`zhopa play`: deals at once."""

from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from zhopa.cli.language import read_settings
from zhopa.cli.rules import check_seats, rules_option
from zhopa.cli.window import open_window
from zhopa.rules.options import (
    LEVELS,
    LONGEST_TURN,
    MODES,
    SEATS,
    SHORTEST_TURN,
    TURN_SECONDS,
    GameOptions,
    Level,
    Mode,
)
from zhopa.rules.ruleset import Rules

if TYPE_CHECKING:
    from zhopa.ui.app import App
    from zhopa.ui.layer import Layer


@click.command(context_settings={"show_default": True})
@click.option(
    "--players", type=click.IntRange(SEATS[0], SEATS[-1]), default=4, help="Seats, yours included."
)
@click.option("--level", type=click.Choice(LEVELS), default="normal", help="The bots' level.")
@click.option("--mode", type=click.Choice(MODES), default="classic", help="Team needs 4 players.")
@click.option(
    "--turn-seconds",
    type=click.FloatRange(SHORTEST_TURN, LONGEST_TURN),
    default=TURN_SECONDS,
    help="The time for a turn in blitz.",
)
@rules_option
@click.option("--seed", type=int, help="The same seed deals the same cards.")
def play(
    players: int, level: Level, mode: Mode, turn_seconds: float, rules: Rules, seed: int | None
) -> None:
    """Deal a game against bots at once."""
    options = GameOptions(mode, players, 0, turn_seconds, rules)
    if options.unsound_field() == "seats":
        _, tr = read_settings()
        raise click.UsageError(tr("app-team-of-four"))
    check_seats(rules, players)
    if options.unsound_field():  # click lets "nan" through
        raise click.BadParameter(str(turn_seconds), param_hint="--turn-seconds")

    def table(app: "App") -> "Layer":
        from zhopa.solo.game import GameSession, new_game
        from zhopa.ui.language import tr

        worded = replace(options, word=app.settings.word)
        heading = new_game(tr, app.settings.name, worded, [level] * (players - 1), seed)
        return app.router.table(GameSession(app.profile, heading, seed))

    open_window(table)
