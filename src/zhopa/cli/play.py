"""`zhopa play`: deals at once."""

from typing import TYPE_CHECKING

import click

from zhopa.cli.language import settings_with_language
from zhopa.cli.window import open_window
from zhopa.protocol.requests import LONGEST_TURN, SHORTEST_TURN, TURN_SECONDS
from zhopa.records.record import LEVELS, Level
from zhopa.rules.game import MODES, Mode
from zhopa.text.catalogue import tr

if TYPE_CHECKING:
    from zhopa.ui.app import App
    from zhopa.ui.scene import Scene


@click.command(context_settings={"show_default": True})
@click.option("--players", type=click.IntRange(2, 4), default=4, help="Seats, yours included.")
@click.option("--level", type=click.Choice(LEVELS), default="normal", help="The bots' level.")
@click.option("--mode", type=click.Choice(MODES), default="classic", help="Team needs 4 players.")
@click.option(
    "--turn-seconds",
    type=click.FloatRange(SHORTEST_TURN, LONGEST_TURN),
    default=TURN_SECONDS,
    help="The time for a turn in blitz.",
)
@click.option("--seed", type=int, help="The same seed deals the same cards.")
def play(players: int, level: Level, mode: Mode, turn_seconds: float, seed: int | None) -> None:
    """Deal a game against bots at once."""
    if mode == "team" and players != 4:
        settings_with_language()
        raise click.UsageError(tr("app-team-of-four"))
    if not SHORTEST_TURN <= turn_seconds <= LONGEST_TURN:  # click lets "nan" through
        raise click.BadParameter(str(turn_seconds), param_hint="--turn-seconds")

    def table(app: "App") -> "Scene":
        from zhopa.client.new_game import new_game
        from zhopa.ui.table.solo import SoloTable

        heading = new_game(app.settings.name, mode, [level] * (players - 1), 0, turn_seconds, seed)
        return SoloTable(app, heading, seed=seed)

    open_window(table)
