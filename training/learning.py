"""Improves the weights from self-play: proximal policy optimisation, with Adam."""

from typing import NamedTuple

import numpy as np

from training.nets import Arrays, Critic, Indices, Policy, fresh_weights, imported
from training.selfplay import Choices, play

ROUNDS_AT_ONCE = 500
PASSES = 2
BATCH = 1024
CLIP = 0.2
RATES = {"policy": 6e-4, "critic": 1.2e-3}
HEAD_START = 0.03  # of the training, in which the policy waits for a new critic to catch up
CURIOSITY = 0.015  # the reward for keeping the policy undecided


class Learner(NamedTuple):
    weights: Arrays
    means: Arrays  # of the recent gradients
    squares: Arrays


def fresh_learner(seed: int, start: bytes | None = None) -> Learner:
    """`start` is a file of the game's weights, to go on from."""
    weights = fresh_weights(np.random.default_rng(seed)) | (imported(start) if start else {})
    means = {name: np.zeros_like(array) for name, array in weights.items()}
    return Learner(weights, means, {name: array + 1e-5 for name, array in means.items()})


def average(learners: list[Learner]) -> Learner:
    return Learner(
        *(
            {name: np.mean([part[name] for part in parts], axis=0) for name in parts[0]}
            for parts in zip(*learners, strict=True)
        )
    )


def practise(learner: Learner, rounds: int, left: float, seed: tuple[int, ...]) -> Learner:
    """Learns from so many new rounds. `left` is the share of the whole training still to come."""
    random = np.random.default_rng(seed)
    rates = {net: rate * (0.02 + 0.98 * left) for net, rate in RATES.items()}
    rates["policy"] *= min((1 - left) / HEAD_START, 1) ** 2
    for done in range(0, rounds, ROUNDS_AT_ONCE):
        choices = play(learner.weights, min(ROUNDS_AT_ONCE, rounds - done), random)
        shuffled = np.concatenate([random.permutation(len(choices.counts)) for _ in range(PASSES)])
        for batch in np.array_split(shuffled, max(len(shuffled) // BATCH, 1)):
            slopes = gradients(learner.weights, choices, batch, CURIOSITY * (0.15 + 0.85 * left))
            _adam(learner, slopes, rates)
    return learner


def gradients(weights: Arrays, choices: Choices, batch: Indices, curiosity: float) -> Arrays:
    """The way uphill for every weight."""
    counts = choices.counts[batch]
    firsts = (np.cumsum(choices.counts) - choices.counts)[batch]
    rows = np.repeat(firsts - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())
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


def _adam(learner: Learner, slopes: Arrays, rates: dict[str, float]) -> None:
    for name, slope in slopes.items():
        mean, square = learner.means[name], learner.squares[name]
        mean += 0.1 * (slope + 1e-15 - mean)
        square += 0.005 * (slope * slope + 1e-14 - square)
        learner.weights[name] += rates[name.partition(".")[0]] * mean / np.sqrt(square)
