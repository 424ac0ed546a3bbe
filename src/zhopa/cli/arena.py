"""`zhopa arena`: bots play whole games against each other."""

import json
import multiprocessing
import os
import sys
import time
from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from zhopa.bots.arena import ArenaGame, interval, play_game
from zhopa.cli.language import read_settings
from zhopa.cli.rules import check_seats, rules_option
from zhopa.records.record import Record, encode
from zhopa.rules.options import LEVELS, MODES, Level, Mode, seats_in
from zhopa.rules.ruleset import Rules
from zhopa.storage.disk import refusal
from zhopa.system.files import write_atomically
from zhopa.system.processes import end_with_parent, holding_ctrl_c
from zhopa.text.catalogue import Translator
from zhopa.text.plain import plain

GAMES_PER_JOB = 5
MOST_WORKERS = 61  # the limit on Windows


@click.command(epilog=f"A BOT is one of: {', '.join(LEVELS)}.")
@click.argument("bots", metavar="BOT BOT [BOT]...", nargs=-1, type=click.Choice(LEVELS))
@click.option("--mode", type=click.Choice(MODES), default="classic", show_default=True)
@rules_option
@click.option("--games", type=click.IntRange(1), default=400, show_default=True)
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same games.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save each game's record in this folder.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def arena(
    bots: tuple[Level, ...],
    mode: Mode,
    rules: Rules,
    games: int,
    seed: int,
    out: Path | None,
    as_json: bool,
) -> None:
    """Let two to six bots play each other, and count their wins.

    In team mode the first and third bots are partners.
    """
    _, tr = read_settings()
    if len(bots) not in seats_in(mode):
        raise click.UsageError(tr("arena-team-bots" if mode == "team" else "arena-bots"))
    check_seats(rules, len(bots))

    began = time.perf_counter()
    wins, moves = [0] * len(bots), 0
    with (
        closing(play_games(bots, mode, seed, games, rules)) as outcomes,
        click.progressbar(outcomes, games, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar,
    ):
        try:
            for number, outcome in enumerate(bar, 1):
                moves += outcome.moves
                for winner in outcome.winners:
                    wins[winner] += 1
                if out:
                    name = f"{'-'.join(bots)}-{mode}-seed{seed}-{number:05}.json"
                    _save(tr, out / name, outcome.record)
        except BrokenExecutor:
            raise click.ClickException(tr("arena-worker-lost")) from None
    seconds = round(time.perf_counter() - began, 2)

    if as_json:
        result = {"games": games, "bots": bots, "wins": wins, "moves": moves, "seconds": seconds}
        click.echo(json.dumps(result))
    else:
        _print_shares(tr, bots, wins, games)
        click.echo(tr("arena-totals", games=games, moves=moves, seconds=round(seconds, 1)))


def play_games(
    bots: Sequence[Level], mode: Mode, seed: int, games: int, rules: Rules | None = None
) -> Generator[ArenaGame, None, None]:
    """On all cores, and in order. Closing the generator ends the workers."""
    workers = min(os.cpu_count() or 1, -(-games // GAMES_PER_JOB), MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), end_with_parent)
    at_once = workers * GAMES_PER_JOB * 200  # a pool takes in all that it is given
    try:
        for first in range(0, games, at_once):
            numbers = range(first, min(first + at_once, games))
            play = partial(play_game, bots, mode, seed, rules=rules)
            with holding_ctrl_c():
                outcomes = pool.map(play, numbers, chunksize=GAMES_PER_JOB)
            yield from outcomes
    finally:
        pool.shutdown(cancel_futures=True)


def _save(tr: Translator, path: Path, record: Record) -> None:
    try:
        write_atomically(path, encode(record), sync=False, private=False)
    except OSError as error:
        folder, cause = plain(str(path.parent)), refusal(error)
        raise click.ClickException(tr("arena-cannot-write", folder=folder, cause=cause)) from None


def _percent(tr: Translator, share: float) -> str:
    return tr("arena-percent", value=round(100 * share, 1))


def _print_shares(tr: Translator, bots: tuple[Level, ...], wins: list[int], games: int) -> None:
    rows = [(tr("arena-bot"), tr("arena-wins"), tr("arena-share"), tr("arena-interval"))]
    for bot, won in zip(bots, wins, strict=True):
        low, high = interval(won, games)
        rows.append(
            (
                bot,
                str(won),
                _percent(tr, won / games),
                f"{_percent(tr, low)} – {_percent(tr, high)}",
            )
        )
    for row in rows:
        click.echo("{:<7}{:>8}{:>8}{:>17}".format(*row))
