"""Lists of integers: ragged in two flat arrays, packed, or hashed. Also the array types."""

import struct
import zlib
from array import array
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import accumulate, chain
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]
Keys = NDArray[np.uint64]
Bytes = NDArray[np.uint8]


def offsets(lengths: Ints | Sequence[int]) -> Ints:
    """Where consecutive runs of these lengths start, and where the last one ends."""
    starts = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=starts[1:])
    return starts


def batched(numbers: Ints, size: int) -> list[Ints]:
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]


@dataclass(frozen=True, eq=False)
class Rows:
    """The structure of a CSR matrix: row `i` is `values[starts[i]:starts[i + 1]]`."""

    starts: Ints  # int64
    values: Ints  # int32

    @classmethod
    def of(cls, lists: Sequence[Collection[int]]) -> Self:
        return cls(offsets([len(row) for row in lists]), np.fromiter(chain(*lists), np.int32))

    @classmethod
    def from_pairs(cls, owners: Ints, values: Ints, count: int) -> Self:
        """Group `values` into `count` rows by `owners`, keeping their order within a row."""
        if (owners[1:] < owners[:-1]).any():
            order = np.argsort(owners, kind="stable")
            owners, values = owners[order], values[order]
        starts = np.searchsorted(owners, np.arange(count + 1, dtype=owners.dtype))
        return cls(starts, values.astype(np.int32, copy=False))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, row: int) -> Ints:
        return self.values[self.starts[row] : self.starts[row + 1]]

    def __iter__(self) -> Iterator[Ints]:
        return map(self.__getitem__, range(len(self)))

    def __add__(self, other: Rows) -> Rows:
        starts = np.concatenate([self.starts, other.starts[1:] + self.starts[-1]])
        return Rows(starts, np.concatenate([self.values, other.values]))

    @property
    def lengths(self) -> Ints:
        return np.diff(self.starts)

    @property
    def owners(self) -> Ints:
        """The row of each value."""
        return np.repeat(np.arange(len(self), dtype=np.int32), self.lengths)

    def take(self, rows: Ints) -> Rows:
        lengths = self.starts[rows + 1] - self.starts[rows]
        starts = offsets(lengths)
        shift = np.repeat(self.starts[rows] - starts[:-1], lengths)
        return Rows(starts, self.values[shift + np.arange(starts[-1])])


def pack(numbers: Sequence[int]) -> bytes:
    """Zlib over little-endian int32 differences. A run of consecutive numbers takes no room."""
    return zlib.compress(np.diff(np.array([0, *numbers], "<i4")).tobytes(), 1)


def unpack(packed: bytes) -> list[int]:
    differences = zlib.decompress(packed)
    return list(accumulate(struct.unpack(f"<{len(differences) // 4}i", differences)))


def unpack_array(packed: bytes) -> Ints:
    return np.frombuffer(zlib.decompress(packed), "<i4").cumsum()


def digest(theorem: int, premises: Iterable[int]) -> int:
    """A hash of a theorem and its premises, in their order."""
    content = array("i", [theorem, *premises])
    return int.from_bytes(blake2b(content, digest_size=8).digest())
