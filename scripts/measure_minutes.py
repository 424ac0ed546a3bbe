"""Measure the minutes of zhopa/wording/lengths.py: python -m scripts.measure_minutes [GAMES]

The real table plays on a turned clock, which gives the seconds that a move takes. A game's number
of moves varies far more than that, so it comes from many games that are played with no table.
"""

import os
import sys
import tempfile
from random import Random

from scripts.measure_lengths import TABLES, bot_games
from zhopa.bots.levels import choose
from zhopa.client.new_game import new_game
from zhopa.client.solo import SoloLink
from zhopa.protocol.requests import Ready
from zhopa.rules.cards import MOVE_NAMES
from zhopa.rules.options import USUAL_SEATS, GameOptions
from zhopa.rules.presets import PRESETS
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.language import tr
from zhopa.ui.loop import start
from zhopa.ui.table.bot_table import BotTable
from zhopa.wording.lengths import LENGTHS

CHOOSING = 3.0  # seconds that a person is allowed for each move that is not automatic
READING = 4.0  # and for a round's results
TICK = 1 / 20
TABLE_GAMES = 4


def play(app: App, options: GameOptions, seed: int) -> tuple[float, int]:
    """A game's seconds and its moves. Nothing is drawn."""
    heading = new_game(tr, "", options, ["normal"] * (options.seats - 1), seed)
    table, random = BotTable(app, SoloLink(heading, seed=seed)), Random(seed)
    table.board.spread.prepare = lambda ui: None  # type: ignore[method-assign]
    app.open(table)
    began = app.input.now
    while not (table.finished and table.ending):
        if table.ending:
            app.input.now += READING
            table.link.send(Ready())
        elif table.turn.legal and not table.turn.automatic:
            app.input.now += CHOOSING
            table.turn.attempt(MOVE_NAMES[choose("normal", table.link.view(), random)])
        app.input.now += TICK
        table.update(TICK)
    app.screens.remove(table)
    return app.input.now - began, sum(len(one.moves.split()) for one in table.link.record().rounds)


def seconds_a_move(app: App, options: GameOptions) -> float:
    seconds, moves = zip(*(play(app, options, seed) for seed in range(TABLE_GAMES)), strict=True)
    return sum(seconds) / sum(moves)


def main(games: int) -> None:
    app, paces = start(), {}
    for speed in theme.SPEEDS:
        app.change(auto_move=True, animation=speed)
        paces[speed] = seconds_a_move(app, GameOptions("classic", USUAL_SEATS, LENGTHS[-1]))
    print({speed: round(pace / paces["normal"], 2) for speed, pace in paces.items()}, flush=True)
    app.change(animation="normal")
    for name, rules in PRESETS.items():
        for mode, seats in TABLES:
            pace = seconds_a_move(app, GameOptions(mode, seats, LENGTHS[-1], rules=rules))
            moves = (bot_games(rules, mode, seats, one, games)[1] for one in LENGTHS)
            print(name, mode, seats, tuple(round(pace * one / 60) for one in moves), flush=True)
    app.shut()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ZHOPA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main(int(sys.argv[1]) if sys.argv[1:] else 100)
