"""Improves the weights from self-play: proximal policy optimisation, with Adam."""

from typing import NamedTuple

import numpy as np

from training.nets import Arrays, Critic, Indices, Policy, fresh_weights, imported, move_rows
from training.selfplay import Choices, play
from zhopa.bots.network import FILES, Name

ROUNDS_AT_ONCE = 500
PASSES = 2
BATCH = 1024
CLIP = 0.2
RATE = 1.2e-3
CURIOSITY = 0.03  # the reward for keeping the policy undecided
# The house policy starts from the standard one. It waits for its new critic for this share of the
# training, and then moves gently, so as not to lose what it knows.
HEAD_START, GENTLY = 0.03, 0.5


class Learner(NamedTuple):
    weights: Arrays
    means: Arrays  # of the recent gradients
    squares: Arrays


def fresh_learner(course: Name, seed: int) -> Learner:
    weights = fresh_weights(np.random.default_rng(seed))
    if course == "house":
        weights |= imported(FILES["standard"].read_bytes())
    means = {name: np.zeros_like(array) for name, array in weights.items()}
    return Learner(weights, means, {name: array + 1e-5 for name, array in means.items()})


def average(learners: list[Learner]) -> Learner:
    return Learner(
        *(
            {name: np.mean([part[name] for part in parts], axis=0) for name in parts[0]}
            for parts in zip(*learners, strict=True)
        )
    )


def practise(
    learner: Learner, course: Name, rounds: int, left: float, seed: tuple[int, ...]
) -> Learner:
    """Learns from so many new rounds. `left` is the share of the whole training still to come."""
    random = np.random.default_rng(seed)
    rates = dict.fromkeys(("policy", "critic"), RATE * (0.02 + 0.98 * left))
    curiosity = CURIOSITY * (0.15 + 0.85 * left)
    if course == "house":
        rates["policy"] *= GENTLY * min((1 - left) / HEAD_START, 1) ** 2
        curiosity *= GENTLY
    for done in range(0, rounds, ROUNDS_AT_ONCE):
        choices = play(learner.weights, course, min(ROUNDS_AT_ONCE, rounds - done), random)
        shuffled = np.concatenate([random.permutation(len(choices.counts)) for _ in range(PASSES)])
        for batch in np.array_split(shuffled, max(len(shuffled) // BATCH, 1)):
            slopes = gradients(learner.weights, choices, batch, curiosity)
            adam(learner, slopes, rates)
    return learner


def gradients(weights: Arrays, choices: Choices, batch: Indices, curiosity: float) -> Arrays:
    """The way uphill for every weight."""
    counts = choices.counts[batch]
    rows = move_rows((np.cumsum(choices.counts) - choices.counts)[batch], counts)
    policy = Policy(weights, choices.positions[batch], choices.moves[rows], counts)
    picked = policy.starts + choices.picked[batch]
    chances, gains = np.exp(policy.logs), choices.gains[batch]
    ratio = np.exp(policy.logs[picked] - choices.logs[batch])
    push = gains * ratio * np.where(gains > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
    slope = -chances * push[policy.owner]
    slope[picked] += push
    entropy = -policy.totals(chances * policy.logs)
    slope -= curiosity * chances * (policy.logs + entropy[policy.owner])
    slope[np.abs(slope) < 1e-9] = 0  # subnormal numbers are slow to multiply

    found: Arrays = {}
    policy.back(slope / len(batch), found)
    critic = Critic(weights, choices.tables[batch])
    critic.back((choices.returns[batch] - critic.values) / len(batch), found)
    return found


def adam(learner: Learner, slopes: Arrays, rates: dict[str, float]) -> None:
    for name, slope in slopes.items():
        mean, square = learner.means[name], learner.squares[name]
        mean += 0.1 * (slope + 1e-15 - mean)
        square += 0.005 * (slope * slope + 1e-14 - square)
        learner.weights[name] += rates[name.partition(".")[0]] * mean / np.sqrt(square)
