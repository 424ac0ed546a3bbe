"""The policy and the critic in numpy, with their gradients."""

from collections.abc import Sequence

import msgspec
import numpy as np
from numpy.typing import NDArray

from training.critic import OPEN_TABLE
from zhopa.bots import network
from zhopa.bots.columns import MOVE, POSITION, Column
from zhopa.rules.ruleset import MOST_SEATS

Floats = NDArray[np.float32]
Rows = NDArray[np.uint8]
Indices = NDArray[np.intp]
Arrays = dict[str, Floats]

WIDE, NARROW = 128, 48


class Inputs:
    """Spreads columns into ones and zeros. An amount lights every level up to its own."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self.columns = columns
        levels = [
            (index, level, 255 - level if column.ordered else 0)
            for index, column in enumerate(columns)
            for level in range(column.ordered, column.size)
        ]
        self.source = np.array([index for index, _, _ in levels])
        _, self.level, self.span = np.array(levels, np.uint8).T[:, :, None]

    def __len__(self) -> int:
        return len(self.source)

    def rows(self, joined: bytes) -> Rows:
        return np.frombuffer(joined, np.uint8).reshape(-1, len(self.columns))

    def spread(self, rows: Rows) -> Floats:
        lit = np.ascontiguousarray(rows.T)[self.source] - self.level <= self.span
        return np.asarray(lit, np.float32).T

    def tables(self, weights: Floats) -> list[Floats]:
        """For each column, what each of its values adds to the first layer."""
        tables = []
        for index, column in enumerate(self.columns):
            rows = np.zeros((column.size, len(self.columns)), np.uint8)
            rows[:, index] = range(column.size)
            own = self.source == index
            tables.append(self.spread(rows)[:, own] @ weights[own])
        return tables

    def weights(self, tables: dict[tuple[str, int], Floats]) -> Floats:
        """Undoes `tables`. A column that has none gets zeros."""
        found = []
        for name, size, ordered in self.columns:
            table = tables.get((name, size), np.zeros((size, WIDE), np.float32))
            found.append(np.diff(table, axis=0) if ordered else table)
        return np.concatenate(found)


POSITIONS, MOVES, OPEN_TABLES = Inputs(POSITION), Inputs(MOVE), Inputs(OPEN_TABLE)


def fresh_weights(random: np.random.Generator) -> Arrays:
    shapes: dict[str, tuple[tuple[int, ...], float]] = {
        "policy.position": ((len(POSITIONS), WIDE), 0.05),
        "policy.move": ((len(MOVES), WIDE), 0.08),
        "critic.table": ((len(OPEN_TABLES), WIDE), 0.05),
    }
    for net, outputs in (("policy", 1), ("critic", MOST_SEATS)):
        shapes[f"{net}.first_bias"] = (WIDE,), 0.0
        shapes[f"{net}.second"] = (WIDE, NARROW), 0.12
        shapes[f"{net}.second_bias"] = (NARROW,), 0.0
        shapes[f"{net}.last"] = (NARROW, outputs), 0.05
    return {
        name: random.normal(0, sd, size).astype(np.float32) for name, (size, sd) in shapes.items()
    }


class Pass:
    """One pass through the layers that both nets have, kept for the way back."""

    def __init__(self, weights: Arrays, net: str, inflow: Floats) -> None:
        self.weights, self.net = weights, net
        inflow += weights[f"{net}.first_bias"]
        self.first = np.maximum(inflow, 0, out=inflow)
        self.second = np.maximum(
            self.first @ weights[f"{net}.second"] + weights[f"{net}.second_bias"], 0
        )
        self.output: Floats = self.second @ weights[f"{net}.last"]

    def back(self, slope: Floats, gradients: Arrays) -> Floats:
        """Fills in these layers' gradients, and returns the inflow's."""
        net = self.net
        gradients[f"{net}.last"] = self.second.T @ slope
        slope = np.dot(slope, self.weights[f"{net}.last"].T) * (self.second > 0)
        gradients[f"{net}.second"] = self.first.T @ slope
        gradients[f"{net}.second_bias"] = slope.sum(0)
        slope = slope @ self.weights[f"{net}.second"].T
        slope *= self.first > 0
        gradients[f"{net}.first_bias"] = slope.sum(0)
        return np.asarray(slope)


def move_rows(firsts: Indices, counts: Indices) -> Indices:
    """The rows of some positions' moves, given where each position's begin and how many."""
    rows: Indices = np.repeat(firsts - (np.cumsum(counts) - counts), counts)
    return rows + np.arange(len(rows))


class Policy:
    """The chances of the moves in many positions. `counts` says how many moves each has."""

    def __init__(self, weights: Arrays, positions: Rows, moves: Rows, counts: Indices) -> None:
        self.starts = np.cumsum(counts) - counts
        self.owner = np.repeat(np.arange(len(counts)), counts)
        self.positions, self.moves = POSITIONS.spread(positions), MOVES.spread(moves)
        inflow = self.moves @ weights["policy.move"]
        inflow += (self.positions @ weights["policy.position"])[self.owner]
        self.layers = Pass(weights, "policy", inflow)
        scores = self.layers.output[:, 0]
        scores = scores - np.maximum.reduceat(scores, self.starts)[self.owner]
        self.logs: Floats = scores - np.log(self.totals(np.exp(scores)))[self.owner]

    def totals(self, values: Floats) -> Floats:
        return np.add.reduceat(values, self.starts)

    def sample(self, random: np.random.Generator, by_chance: NDArray[np.bool_]) -> Indices:
        """The row of one move for each position: by the chances, or else the likeliest."""
        noisy = self.logs + random.gumbel(size=len(self.logs)) * by_chance[self.owner]
        best_first: Indices = np.lexsort((-noisy, self.owner))
        return best_first[self.starts]

    def back(self, slope: Floats, gradients: Arrays) -> None:
        inflow = self.layers.back(slope[:, None], gradients)
        gradients["policy.move"] = self.moves.T @ inflow
        gradients["policy.position"] = self.positions.T @ np.add.reduceat(inflow, self.starts)


class Critic:
    """What each seat may expect of the round, clockwise from the one to move."""

    def __init__(self, weights: Arrays, tables: Rows) -> None:
        self.tables = OPEN_TABLES.spread(tables)
        self.layers = Pass(weights, "critic", self.tables @ weights["critic.table"])
        self.values = self.layers.output

    def back(self, slope: Floats, gradients: Arrays) -> None:
        gradients["critic.table"] = self.tables.T @ self.layers.back(slope, gradients)


def export(weights: Arrays) -> bytes:
    """The policy, as the game reads it."""

    def row(values: Floats) -> bytes:
        return np.round(values * network.SCALE).astype("<i2").tobytes()

    first = POSITIONS.tables(weights["policy.position"]) + MOVES.tables(weights["policy.move"])
    first[0] = first[0] + weights["policy.first_bias"]
    return msgspec.msgpack.encode(
        network.Weights(
            network.VERSION,
            network.COLUMNS,
            [list(map(row, table)) for table in first],
            list(map(row, weights["policy.second"])),
            row(weights["policy.second_bias"]),
            row(weights["policy.last"][:, 0]),
        )
    )


def imported(data: bytes) -> Arrays:
    """Undoes `export`."""

    def rows(*stored: bytes) -> Floats:
        whole = np.array([np.frombuffer(row, "<i2") for row in stored])
        return (whole / network.SCALE).astype(np.float32)

    stored = msgspec.msgpack.decode(data, type=network.Weights)
    first = {c: rows(*table) for c, table in zip(stored.columns, stored.first, strict=True)}
    return {
        "policy.position": POSITIONS.weights(first),
        "policy.move": MOVES.weights(first),
        "policy.first_bias": np.zeros(WIDE, np.float32),  # it is in the first column's table
        "policy.second": rows(*stored.second),
        "policy.second_bias": rows(stored.second_bias)[0],
        "policy.last": rows(stored.last).T.copy(),
    }
