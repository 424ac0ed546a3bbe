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
from zhopa.protocol.requests import Ready
from zhopa.records.record import Record
from zhopa.records.replay import replay
from zhopa.rules.cards import MOVE_NAMES
from zhopa.rules.options import LEVELS, USUAL_SEATS, GameOptions, Level
from zhopa.rules.presets import PRESETS
from zhopa.solo.game import new_game, with_head_start
from zhopa.solo.link import SoloLink
from zhopa.solo.session import BotSession
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.language import tr
from zhopa.ui.loop import start
from zhopa.ui.table.solo import SoloTable
from zhopa.wording.lengths import LENGTHS

CHOOSING = 3.0  # seconds that a person is allowed for each move that is not automatic
READING = 4.0  # and for a round's results
TICK = 1 / 20
TABLE_GAMES = 4


def play(app: App, heading: Record, seed: int, level: Level = "normal") -> tuple[float, Record]:
    """A game's seconds and its record, with the player as good as `level`. Nothing is drawn."""
    link = SoloLink(heading, seed=seed)
    table, random = SoloTable(app, BotSession(app.profile, link)), Random(seed)
    table.board.spread.prepare = lambda ui: None  # type: ignore[method-assign]
    app.open(table)
    began = app.input.now
    while not (table.finished and table.ending):
        if table.ending:
            app.input.now += READING
            table.link.send(Ready())
        elif table.turn.legal and not table.turn.automatic:
            app.input.now += CHOOSING
            table.turn.attempt(MOVE_NAMES[choose(level, link.view(), random)])
        app.input.now += TICK
        table.update(TICK)
    app.screens.remove(table)
    return app.input.now - began, link.record()


def seconds_a_move(app: App, options: GameOptions) -> float:
    bots: list[Level] = ["normal"] * (options.seats - 1)
    games = [play(app, new_game(tr, "", options, bots, seed), seed) for seed in range(TABLE_GAMES)]
    moves = sum(len(one.moves.split()) for _, record in games for one in record.rounds)
    return sum(seconds for seconds, _ in games) / moves


def first_game(app: App, level: Level, seeds: range) -> tuple[float, float]:
    """The mean minutes of a new player's quick game, and the share that is won."""
    duel, seconds, wins = GameOptions("classic", 2, LENGTHS[-1]), 0.0, 0
    for seed in seeds:
        heading = with_head_start(new_game(tr, "", duel, ["easy"], seed))
        taken, record = play(app, heading, seed, level)
        seconds, wins = seconds + taken, wins + replay(record).standings[1].out
    return seconds / 60 / len(seeds), wins / len(seeds)


def main(games: int) -> None:
    app, paces = start(), {}
    for speed in theme.SPEEDS:
        app.change(auto_move=True, animation=speed)
        paces[speed] = seconds_a_move(app, GameOptions("classic", USUAL_SEATS, LENGTHS[-1]))
    print({speed: round(pace / paces["normal"], 2) for speed, pace in paces.items()}, flush=True)
    app.change(animation="normal")
    for level in LEVELS[1:3]:
        print(
            f"the first game, played as {level}:", first_game(app, level, range(games)), flush=True
        )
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
