"""Finds what moves are worth: the expert plays the same deal out after each of them."""

from random import Random
from typing import NamedTuple

import numpy as np

from training.nets import MOVES, POSITIONS, Arrays, Floats, Indices, Policy, Rows
from training.tables import TYPICAL_LOSS, random_round, rewards
from zhopa.bots.coach.playouts import game_in
from zhopa.bots.features import describe
from zhopa.bots.memory import Memory
from zhopa.bots.network import Name
from zhopa.rules.game import Game
from zhopa.rules.view import View, view_of

CARELESSNESS = (0.0, 0.0, 0.15, 0.4, 0.8)  # a seat's share of random moves, since people err
STUDIED, EARLY_MOVES = 0.5, 30  # the share of early decisions. It falls in a long round.
LONGEST = 200  # moves. A longer round counts as void.
MOST_TRIED = 4  # the expert's two favourites, and others by lot


class Trials(NamedTuple):
    """An entry for each decision, but `moves` and `points` have one for each move tried."""

    positions: Rows
    counts: Indices
    moves: Rows
    points: Floats


class Table(NamedTuple):
    game: Game
    memory: Memory


def _ask(expert: Arrays, tables: list[Table]) -> tuple[list[View], Rows, Rows, Policy]:
    views = [view_of(game, game.round.turn or 0) for game, _ in tables]
    described = [
        describe(view, table.memory.watch(view.events))
        for table, view in zip(tables, views, strict=True)
    ]
    positions = POSITIONS.rows(b"".join([position for position, _ in described]))
    moves = MOVES.rows(b"".join([row for _, rows in described for row in rows]))
    counts = np.array([len(rows) for _, rows in described])
    return views, positions, moves, Policy(expert, positions, moves, counts)


def _at_a_choice(tables: list[Table]) -> list[Table]:
    """Makes the forced moves, and leaves out the rounds that are over."""
    for game, _ in tables:
        while len(game.round.legal) == 1:
            game.play(game.round.legal[0])
    return [one for one in tables if one.game.round.legal and len(one.game.round.moves) < LONGEST]


def _fork(table: Table, view: View, seed: int) -> Table:
    """The real hands will do: over many deals they are just what the seat should expect."""
    now = table.game.round
    game = game_in(view.filled_in(now.hands, now.stock[::-1]), view, Random(seed))
    return Table(game, Memory(view.rules, view.after))


def _play_out(expert: Arrays, tables: list[Table]) -> None:
    while tables := _at_a_choice(tables):
        policy = _ask(expert, tables)[-1]
        picked = np.lexsort((-policy.logs, policy.owner))[policy.starts] - policy.starts
        for (game, _), pick in zip(tables, picked.tolist(), strict=True):
            game.play(game.round.legal[pick])


def try_moves(expert: Arrays, course: Name, rounds: int, random: Random) -> Trials:
    games = [random_round(random, course) for _ in range(rounds)]
    tables = [Table(game, Memory(game.rules, game.round.after)) for game in games]
    careless = {game: [random.choice(CARELESSNESS) for _ in game.seats] for game in games}
    asked, forks = [], []
    while tables := _at_a_choice(tables):
        views, positions, moves, policy = _ask(expert, tables)
        best_first = np.lexsort((-policy.logs, policy.owner)).tolist()
        for table, view, position, start in zip(
            tables, views, positions, policy.starts.tolist(), strict=True
        ):
            rows = best_first[start : start + len(view.legal)]
            if random.random() < STUDIED * min(1, EARLY_MOVES / (len(table.game.round.moves) + 1)):
                tried = rows[:2] + random.sample(rows[2:], min(len(rows), MOST_TRIED) - 2)
                asked.append((position, len(tried), moves[tried]))
                seed = random.getrandbits(32)
                for row in tried:
                    fork = _fork(table, view, seed)
                    fork.game.play(view.legal[row - start])
                    forks.append((fork, view.seat))
            errs = random.random() < careless[table.game][view.seat]
            table.game.play(view.legal[(random.choice(rows) if errs else rows[0]) - start])
    _play_out(expert, [fork for fork, _ in forks])
    points = [TYPICAL_LOSS * rewards(fork.game)[seat] for fork, seat in forks]
    seen, counts, described = zip(*asked, strict=True)
    return Trials(
        np.array(seen),
        np.array(counts),
        np.concatenate(described),
        np.array(points, np.float32),
    )
