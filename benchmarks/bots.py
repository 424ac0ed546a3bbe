"""How long the bots think, or with --strength or --house how well they play."""

import multiprocessing
import os
import time
from functools import partial
from random import Random
from statistics import median, quantiles

import click

from benchmarks.server_load import memory_kb
from training.rule_sets import random_rules
from zhopa.bots.arena import interval, play_game
from zhopa.bots.levels import choose
from zhopa.cli.arena import play_games
from zhopa.records.replay import steps
from zhopa.rules.game import Game
from zhopa.rules.options import Level, Mode
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of

DECISION_MS = 2
# The least share of games won: in a duel, alone against three, and as a team.
TARGETS: dict[tuple[Level, Level], tuple[int, int, int]] = {
    ("easy", "random"): (80, 55, 80),
    ("normal", "easy"): (90, 60, 78),
    ("hard", "normal"): (72, 37, 59),
    ("expert", "hard"): (75, 36, 60),
}
HOUSE_TABLES: dict[str, list[Level]] = {
    "hard over normal": ["hard", "normal"],
    "expert over hard": ["expert", "hard"],
    "expert against five hard": ["expert", "hard", "hard", "hard", "hard", "hard"],
}
HOUSE_TARGETS = {
    "zhopa": (72, 75, 23),
    "101": (62, 65, 21),
    "108": (62, 65, 21),
    "random": (58, 60, 19),
}


def verdict(met: bool) -> str:
    return "met" if met else "missed"


def rules_for(name: str, seats: int, number: int) -> Rules:
    """A preset, or for each game a new random set, of those that no bot was trained on."""
    return PRESETS.get(name) or random_rules(Random(number), seats, to_measure=True)


def time_decisions(level: Level, name: str) -> None:
    """Only real choices count: a forced move takes no thought."""
    random, times = Random(0), []
    for number in range(5):
        bots = [level] * (2 + number)
        record = play_game(bots, "classic", 0, number, rules_for(name, len(bots), number)).record
        for game in steps(record):
            if game.round.turn is not None and len(game.round.legal) > 1:
                view = view_of(game, game.round.turn)
                began = time.process_time()
                choose(level, view, random)
                times.append((time.process_time() - began) * 1000)
    print(
        f"{level}, {name} rules: a decision takes {median(times):.3f} ms at the median, "
        f"{quantiles(times, n=100)[-1]:.3f} at the 99th percentile; "
        f"target {DECISION_MS}, {verdict(median(times) <= DECISION_MS)}"
    )


def kept_by_tables(own_rules: bool) -> int:
    """The kB that a process grows by, as bots make a dozen moves at each of 1,000 tables."""
    random, games = Random(0), []
    before = memory_kb(os.getpid())
    for number in range(1000):
        game = Game(rules_for("random", 2, number * own_rules), "classic", [Standing()] * 2, 0)
        game.deal_at_random(random)
        games.append(game)
    for _ in range(12):
        for game in games:
            if (seat := game.round.turn) is not None:
                game.play(choose("hard" if seat else "expert", view_of(game, seat), random))
    return memory_kb(os.getpid()) - before


def measure_memory() -> None:
    with multiprocessing.Pool(1, maxtasksperchild=1) as pool:  # each starts with empty caches
        same, own = pool.map(kept_by_tables, (False, True), chunksize=1)
    print(
        f"1,000 tables of bots keep {own / 1e3:.1f} MB with rules of their own, and "
        f"{same / 1e3:.1f} MB with the same in all; target twice, {verdict(own <= 2 * same)}"
    )


def share(wins: int, games: int, target: int) -> str:
    low, high = interval(wins, games)
    met = verdict(wins * 100 >= target * games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%}); target {target}%, {met}"


def first_wins(bots: list[Level], name: str, number: int) -> bool:
    return 0 in play_game(bots, "classic", 0, number, rules_for(name, len(bots), number)).winners


def measure_house_strength(games: int) -> None:
    with multiprocessing.Pool() as pool:
        for name, targets in HOUSE_TARGETS.items():
            for (table, bots), target in zip(HOUSE_TABLES.items(), targets, strict=True):
                wins = sum(pool.imap(partial(first_wins, bots, name), range(games), 10))
                print(f"{name} rules, {table}: {share(wins, games, target)}", flush=True)


def measure_strength(games: int) -> None:
    for (level, rival), targets in TARGETS.items():
        tables: dict[str, tuple[Mode, list[Level]]] = {
            "duel": ("classic", [level, rival]),
            "one against three": ("classic", [level, rival, rival, rival]),
            "team": ("team", [level, rival, level, rival]),
        }
        for (name, (mode, bots)), target in zip(tables.items(), targets, strict=True):
            wins = sum(0 in outcome.winners for outcome in play_games(bots, mode, 0, games))
            print(f"{level} against {rival}, {name}: {share(wins, games, target)}", flush=True)


@click.command(help=__doc__)
@click.option("--strength", is_flag=True, help="Under the standard rules, at up to four seats.")
@click.option("--house", is_flag=True, help="Under each preset and random rules, and at six seats.")
@click.option("--games", default=2000, show_default=True, help="For each share of wins.")
def main(strength: bool, house: bool, games: int) -> None:
    if strength:
        measure_strength(games)
    if house:
        measure_house_strength(games)
    if strength or house:
        return
    for name in ("zhopa", "random"):
        time_decisions("hard", name)
        time_decisions("expert", name)
    measure_memory()


if __name__ == "__main__":
    main()
