"""What the depth search did along one line of play, written down by the search itself."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from game.engine.jit import inlined
from game.engine.lanes import LANE_COUNT, bit_length
from game.engine.unsafe import WORD_BYTES, load, store

# How a position got its value.
FULL, WINS_NEXT, NO_SAFE_MOVE, REMEMBERED, COUNTED, SEARCHED = range(6)
# A path is a one bit, and then three bits for each column played.
ROOT, _PATH_BITS = 1, 3
# A log is three words, and then its visits, each a path and the fields of a `Visit`.
_POSITIONS, _LENGTH, _WATCHED, _VISITS = range(4)
_VISIT_WORDS = 5


class Visit(NamedTuple):
    """The value and the window are those of the side to move there."""

    value: int
    how: int
    alpha: int
    beta: int


@inlined
def extended(path: int, column: int) -> int:
    return path << _PATH_BITS | column


@inlined
def logged(value: int, how: int, alpha: int, beta: int, log: int, path: int) -> int:
    """Gives `value` back. Counts every position, and keeps those one move off the watched line."""
    if not log:
        return value
    store(log + _POSITIONS * WORD_BYTES, load(log + _POSITIONS * WORD_BYTES) + 1)
    watched, parent = load(log + _WATCHED * WORD_BYTES), path >> _PATH_BITS
    surplus = bit_length(watched) - bit_length(parent)
    if surplus >= 0 and watched >> surplus == parent:
        length = load(log + _LENGTH * WORD_BYTES)
        store(log + _LENGTH * WORD_BYTES, length + 1)
        visit = log + (_VISITS + length * _VISIT_WORDS) * WORD_BYTES
        store(visit, path)
        store(visit + WORD_BYTES, value)
        store(visit + 2 * WORD_BYTES, how)
        store(visit + 3 * WORD_BYTES, alpha)
        store(visit + 4 * WORD_BYTES, beta)
    return value


class SearchLog:
    """For one search, in which it watches the `line` of columns from the root."""

    def __init__(self, line: Sequence[int]) -> None:
        self._line = line
        self._words = np.zeros(_VISITS + LANE_COUNT * (len(line) + 1) * _VISIT_WORDS, np.int64)
        self._words[_WATCHED] = reduce(extended, line, ROOT)

    @property
    def address(self) -> int:
        return int(self._words.ctypes.data)

    @property
    def positions(self) -> int:
        return int(self._words[_POSITIONS])

    def visits_after(self, moves: int) -> dict[int, Visit]:
        """By column, in the order in which they were tried, after that many moves of the line."""
        parent = reduce(extended, self._line[:moves], ROOT)
        visits = self._words[_VISITS:].reshape(-1, _VISIT_WORDS)[: self._words[_LENGTH]].tolist()
        return {
            path - extended(parent, 0): Visit(*rest)
            for path, *rest in visits
            if path >> _PATH_BITS == parent
        }
