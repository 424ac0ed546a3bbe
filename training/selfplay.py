"""Plays many rounds at once, the policy in every seat, and judges each choice."""

from random import Random
from typing import NamedTuple

import numpy as np

from training.critic import describe_openly
from training.nets import (
    MOVES,
    OPEN_TABLES,
    POSITIONS,
    Arrays,
    Critic,
    Floats,
    Indices,
    Policy,
    Rows,
)
from training.tables import random_round, rewards
from zhopa.bots.features import describe
from zhopa.bots.memory import Memory
from zhopa.bots.network import Name
from zhopa.rules.game import Game
from zhopa.rules.ruleset import MOST_SEATS
from zhopa.rules.view import view_of

TRACE = 0.8  # how far a choice is judged by what came later, and not by the critic's next word
# A choice that the policy is sure of teaches little, so most are made and left at that.
SURE, SURE_STUDIED = 0.985, 0.15


class Choices(NamedTuple):
    """An entry for each choice, but `moves` has a row for each of its `counts` moves."""

    positions: Rows
    tables: Rows
    moves: Rows
    counts: Indices
    picked: Indices  # among its own moves
    logs: Floats  # of the chance of the picked move
    gains: Floats  # over what the critic expected
    returns: Floats  # for each seat, clockwise from the chooser


def play(weights: Arrays, course: Name, rounds: int, random: np.random.Generator) -> Choices:
    chance = Random(int(random.integers(1 << 62)))
    games = [random_round(chance, course) for _ in range(rounds)]
    memories = [Memory(game.rules, game.round.after) for game in games]
    steps, playing = [], list(range(rounds))
    while playing := [index for index in playing if _reach_a_choice(games[index])]:
        views = [view_of(games[index], games[index].round.turn or 0) for index in playing]
        described = [
            describe(view, memories[index].watch(view.events))
            for index, view in zip(playing, views, strict=True)
        ]
        positions = POSITIONS.rows(b"".join([position for position, _ in described]))
        moves = MOVES.rows(b"".join([row for _, rows in described for row in rows]))
        counts = np.array([len(rows) for _, rows in described])
        policy = Policy(weights, positions, moves, counts)
        in_doubt = np.maximum.reduceat(policy.logs, policy.starts) < np.log(SURE)
        studied = in_doubt | (random.random(len(playing)) < SURE_STUDIED)
        sampled = policy.sample(random, studied)
        picked = sampled - policy.starts

        seats, tables = [], []
        for at in np.flatnonzero(studied).tolist():
            clockwise = [views[at].seat, *views[at].others]
            seats += [*clockwise, *range(len(clockwise), MOST_SEATS)]
            tables.append(describe_openly(games[playing[at]], clockwise, described[at][0]))
        if tables:
            where = np.array(playing)[studied, None], np.array(seats).reshape(-1, MOST_SEATS)
            asked = positions[studied], moves[studied[policy.owner]], counts[studied]
            opened = OPEN_TABLES.rows(b"".join(tables))
            steps.append((where, opened, asked, picked[studied], policy.logs[sampled[studied]]))
        for index, pick in zip(playing, picked.tolist(), strict=True):
            games[index].play(games[index].round.legal[pick])

    ahead = np.array(
        [(rewards(game) + [0] * MOST_SEATS)[:MOST_SEATS] for game in games], np.float32
    )
    judged = []
    for where, opened, (position_rows, move_rows, sizes), picked, logs in reversed(steps):
        values, returns = Critic(weights, opened).values, ahead[where]
        ahead[where] = TRACE * returns + (1 - TRACE) * values
        gains = returns[:, 0] - values[:, 0]
        judged.append((position_rows, opened, move_rows, sizes, picked, logs, gains, returns))
    return Choices(*map(np.concatenate, zip(*judged, strict=True)))


def _reach_a_choice(game: Game) -> bool:
    """Makes the forced moves. False if the round is over."""
    now = game.round
    while len(now.legal) == 1:
        game.play(now.legal[0])
    return now.turn is not None
