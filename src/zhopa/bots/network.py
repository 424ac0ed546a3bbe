"""The expert's network, in plain Python: columns → two layers → a score for each move.

A row of weights is packed into one long integer, 32 bits to a weight, so that one addition or
multiplication works on the whole row. Whole numbers also give the same move on every machine.
"""

import struct
from collections.abc import Sequence
from functools import cache
from operator import getitem
from pathlib import Path
from typing import Literal

import msgspec

from zhopa.bots.columns import MOVE, POSITION

Name = Literal["standard", "house"]

FILES: dict[Name, Path] = {
    "standard": Path(__file__).with_name("expert.msgpack"),
    "house": Path(__file__).with_name("expert-house.msgpack"),
}
VERSION = 1
COLUMNS = [(column.name, column.size) for column in (*POSITION, *MOVE)]
SCALE = 512  # a weight of 1.0


class Weights(msgspec.Struct, frozen=True):
    """Each `bytes` is a row of 16-bit little-endian weights."""

    version: int
    columns: list[tuple[str, int]]
    first: list[list[bytes]]  # for each value of each column
    second: list[bytes]  # for each unit of the first layer
    second_bias: bytes
    last: bytes


def _numbers(row: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(row) // 2}h", row)


class _Lanes:
    """Packs so many signed numbers into one integer."""

    def __init__(self, count: int) -> None:
        self.layout = struct.Struct(f"<{count}i")
        self.signs = int.from_bytes(b"\0\0\0\x80" * count, "little")

    def pack(self, row: bytes) -> int:
        return (
            int.from_bytes(self.layout.pack(*_numbers(row)), "little") ^ self.signs
        ) - self.signs

    def unpack(self, packed: int) -> tuple[int, ...]:
        raw = ((packed + self.signs) ^ self.signs).to_bytes(self.layout.size, "little")
        return self.layout.unpack(raw)


class Network:
    def __init__(self, data: bytes) -> None:
        weights = msgspec.msgpack.decode(data, type=Weights)
        if weights.version != VERSION or not set(weights.columns) <= set(COLUMNS):
            raise ValueError("these weights were trained for other features")
        self._last = _numbers(weights.last)
        self._wide, self._narrow = _Lanes(len(weights.second)), _Lanes(len(self._last))
        known = dict(zip(weights.columns, weights.first, strict=True))
        first = [  # a column that is newer than the weights counts for nothing
            list(map(self._wide.pack, known[column])) if column in known else [0] * column[1]
            for column in COLUMNS
        ]
        self._position, self._move = first[: len(POSITION)], first[len(POSITION) :]
        self._second = list(map(self._narrow.pack, weights.second))
        self._bias = self._narrow.pack(weights.second_bias) * SCALE

    def scores(self, position: bytes, moves: Sequence[bytes]) -> list[float]:
        """The logarithms of the odds with which the moves were played in training."""
        shared = sum(map(getitem, self._position, position))
        scores = []
        for move in moves:
            first = self._wide.unpack(sum(map(getitem, self._move, move), shared))
            mixed = [unit * row for unit, row in zip(first, self._second, strict=True) if unit > 0]
            second = self._narrow.unpack(sum(mixed, self._bias))
            score = sum([unit * w for unit, w in zip(second, self._last, strict=True) if unit > 0])
            scores.append(score / SCALE**3)
        return scores


@cache
def trained(name: Name) -> Network:
    return Network(FILES[name].read_bytes())
