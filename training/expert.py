"""Trains the expert by self-play: `python -m training.expert COURSE`."""

import multiprocessing
import time
from pathlib import Path
from random import Random

import click
import numpy as np

from training.learning import Learner, average, fresh_learner, practise
from training.nets import export
from training.tables import random_round, rewards
from zhopa.bots.expert import favourite
from zhopa.bots.levels import choose
from zhopa.bots.network import FILES, Name, Network
from zhopa.rules.game import side_of
from zhopa.rules.view import view_of
from zhopa.system.processes import end_with_parent, holding_ctrl_c

ROUNDS: dict[Name, int] = {"standard": 3_200_000, "house": 280_000}
STINT = 4000
STINTS_PER_TRIAL = 25
TRIAL_ROUNDS = 2000


def save(path: Path, learner: Learner, done: int) -> None:
    arrays = {
        f"{part}/{name}": array
        for part, named in learner._asdict().items()
        for name, array in named.items()
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        np.savez(file, allow_pickle=False, done=done, **arrays)
    partial.replace(path)


def load(path: Path, learner: Learner) -> tuple[Learner, int]:
    """The saved learner and how many rounds it has played, or else the new one."""
    if not path.exists():
        return learner, 0
    with np.load(path) as saved:
        for part, named in learner._asdict().items():
            for name, array in named.items():
                array[:] = saved[f"{part}/{name}"]
        return learner, int(saved["done"])


def trial(weights: bytes, course: Name, rounds: int) -> float:
    """The mean reward against the normal level, always on the same deals."""
    net, total = Network(weights), 0.0
    for number in range(rounds):
        random = Random(number // 2)
        game = random_round(random, course)
        ours = side_of(game.mode, number % 2)
        while (seat := game.round.turn) is not None:
            view = view_of(game, seat)
            game.play(favourite(view, net) if seat in ours else choose("normal", view, random))
        total += rewards(game)[ours[0]]
    return total / rounds


@click.command()
@click.argument("course", type=click.Choice(list(ROUNDS)))
@click.option("--rounds", type=click.IntRange(1), help=f"Unless given: {ROUNDS}.")
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
@click.option(
    "--copies",
    type=click.IntRange(1),
    default=2,
    show_default=True,
    help="So many learn apart, each on a core, and are averaged after every stint.",
)
@click.option(
    "--checkpoint",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Training goes on from this file if it is there. Unless given: build/COURSE.npz.",
)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path))
def main(
    course: Name,
    rounds: int | None,
    seed: int,
    copies: int,
    checkpoint: Path | None,
    out: Path | None,
) -> None:
    """Trains one of the expert's networks, and at the end replaces its weights (or writes --out).

    The house network starts from the standard one.
    """
    rounds, out = rounds or ROUNDS[course], out or FILES[course]
    checkpoint = checkpoint or Path("build", f"{course}.npz")
    learner, done = load(checkpoint, fresh_learner(course, seed))
    click.echo(f"{done:,} of {rounds:,} rounds played so far")
    began, at_start = time.monotonic(), done
    with holding_ctrl_c():
        pool = multiprocessing.get_context("spawn").Pool(copies, end_with_parent)
    with pool:
        while done < rounds:
            each = -(-min(STINT, rounds - done) // copies)
            jobs = [
                (learner, course, each, 1 - done / rounds, (seed, done, n)) for n in range(copies)
            ]
            learner = average(pool.starmap(practise, jobs))
            done += each * copies
            save(checkpoint, learner, done)
            to_go = (time.monotonic() - began) * (rounds - done) / (done - at_start)
            line = f"{done:>9,} rounds, {done / rounds:4.0%}, {to_go / 60:3.0f} min to go"
            if done % (STINT * STINTS_PER_TRIAL) == 0 or done >= rounds:
                lead = trial(export(learner.weights), course, min(TRIAL_ROUNDS, rounds))
                line += f", reward against normal {lead:+.3f}"
            click.echo(line)
    out.write_bytes(export(learner.weights))
    click.echo(f"wrote {out}")


if __name__ == "__main__":
    main()
