"""Trains the judge's prices: `python -m training.judge COURSE`."""

import multiprocessing
from functools import partial
from pathlib import Path
from random import Random

import click
import numpy as np

from training.learning import Learner, adam
from training.nets import Arrays, Policy, export, imported, move_rows
from training.playouts import Trials, try_moves
from zhopa.bots.coach import judge
from zhopa.bots.network import FILES, Name
from zhopa.system.processes import end_with_parent, holding_ctrl_c

ROUNDS: dict[Name, int] = {"standard": 300_000, "house": 60_000}
STINT = 100
PASSES = 2
BATCH = 512
RATE = 1e-3
POINTS_PER_SCORE = 0.5  # about what a step of the expert's score is worth, as a start


def play_stint(course: Name, folder: Path, number: int) -> Path:
    """A stint that is already in the folder is not played again."""
    path = folder / f"{number}.npz"
    if not path.exists():
        expert = imported(FILES[course].read_bytes())
        trials = try_moves(expert, course, STINT, Random(f"{course} {number}"))
        with (partial_file := path.with_suffix(".partial")).open("wb") as file:
            np.savez(file, allow_pickle=False, **trials._asdict())
        partial_file.replace(path)
    return path


def read_stints(paths: list[Path]) -> Trials:
    stints = []
    for path in paths:
        with np.load(path) as saved:
            stints.append([saved[field] for field in Trials._fields])
    return Trials(*map(np.concatenate, zip(*stints, strict=True)))


def fit(course: Name, trials: Trials) -> Arrays:
    """Least squares on the differences between a decision's moves, from the expert's weights."""
    weights = imported(FILES[course].read_bytes())
    weights["policy.last"] *= POINTS_PER_SCORE
    means = {name: np.zeros_like(array) for name, array in weights.items()}
    learner = Learner(weights, means, {name: array + 1e-3 for name, array in means.items()})
    random, firsts = np.random.default_rng(0), np.cumsum(trials.counts) - trials.counts
    shuffled = np.concatenate([random.permutation(len(firsts)) for _ in range(PASSES)])
    batches = np.array_split(shuffled, max(len(shuffled) // BATCH, 1))
    for done, batch in enumerate(batches):
        counts = trials.counts[batch]
        rows = move_rows(firsts[batch], counts)
        net = Policy(weights, trials.positions[batch], trials.moves[rows], counts)
        errors = trials.points[rows] - net.layers.output[:, 0]
        errors -= (net.totals(errors) / counts)[net.owner]
        slopes: Arrays = {}
        net.back(errors / len(batch), slopes)
        adam(learner, slopes, {"policy": RATE * (1 - done / len(batches))})
    return weights


@click.command()
@click.argument("course", type=click.Choice(list(ROUNDS)))
@click.option("--rounds", type=click.IntRange(STINT), help=f"Unless given: {ROUNDS}.")
@click.option(
    "--checkpoint",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder of the rounds played so far. Unless given: build/judge-COURSE.",
)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path))
def main(course: Name, rounds: int | None, checkpoint: Path | None, out: Path | None) -> None:
    """Plays moves out on every core, and then replaces the judge's weights (or writes --out)."""
    stints, out = (rounds or ROUNDS[course]) // STINT, out or judge.FILES[course]
    folder = checkpoint or Path("build", f"judge-{course}")
    folder.mkdir(parents=True, exist_ok=True)
    with holding_ctrl_c():
        pool = multiprocessing.get_context("spawn").Pool(initializer=end_with_parent)
    with pool:
        playing = pool.imap(partial(play_stint, course, folder), range(stints))
        with click.progressbar(playing, stints, label=course) as played:
            trials = read_stints(list(played))
    out.write_bytes(export(fit(course, trials)))
    click.echo(f"wrote {out}, from {len(trials.counts):,} decisions")


if __name__ == "__main__":
    main()
