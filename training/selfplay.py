"""Plays many rounds at once, the policy in every seat, and judges each choice."""

from random import Random
from typing import NamedTuple

import numpy as np

from training.critic import describe_openly
from training.nets import (
    MOVES,
    OPEN_TABLES,
    POSITIONS,
    SEATS,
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
from zhopa.rules.view import view_of

TRACE = 0.8  # how far a choice is judged by what came later, and not by the critic's next word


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


def play(weights: Arrays, rounds: int, random: np.random.Generator) -> Choices:
    chance = Random(int(random.integers(1 << 62)))
    games = [random_round(chance) for _ in range(rounds)]
    memories = [Memory(game.rules, game.round.after) for game in games]
    steps, playing = [], list(range(rounds))
    while True:
        waiting, seats, positions, tables, moves, counts = [], [], [], [], [], []
        for index in playing:
            game = games[index]
            now = game.round
            while len(now.legal) == 1:
                game.play(now.legal[0])
            if now.turn is None:
                continue
            view = view_of(game, now.turn)
            position, rows = describe(view, memories[index].watch(view.events))
            clockwise = [now.turn, *view.others]
            waiting.append(index)
            seats += [*clockwise, *range(len(clockwise), SEATS)]
            positions.append(position)
            tables.append(describe_openly(game, clockwise, position))
            moves += rows
            counts.append(len(rows))
        if not (playing := waiting):
            break

        asked = POSITIONS.rows(b"".join(positions)), MOVES.rows(b"".join(moves)), np.array(counts)
        policy = Policy(weights, *asked)
        sampled = policy.sample(random)
        picked = sampled - policy.starts
        for index, pick in zip(playing, picked.tolist(), strict=True):
            games[index].play(games[index].round.legal[pick])
        where = np.array(playing)[:, None], np.array(seats).reshape(-1, SEATS)
        opened = OPEN_TABLES.rows(b"".join(tables))
        steps.append((where, opened, asked, picked, policy.logs[sampled]))

    ahead = np.array([[*rewards(game), 0, 0][:SEATS] for game in games], np.float32)
    judged = []
    for where, opened, (position_rows, move_rows, sizes), picked, logs in reversed(steps):
        values, returns = Critic(weights, opened).values, ahead[where]
        ahead[where] = TRACE * returns + (1 - TRACE) * values
        gains = returns[:, 0] - values[:, 0]
        judged.append((position_rows, opened, move_rows, sizes, picked, logs, gains, returns))
    return Choices(*map(np.concatenate, zip(*judged, strict=True)))
