"""The Learner's lessons as a table in which a kernel can look up a move."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from game.engine.hashing import slot_index
from game.engine.jit import inlined
from game.engine.lanes import bit_length
from game.engine.unsafe import WORD_BYTES, load, store
from game.rules.bitboard import COLUMN_BITS, Bits
from game.rules.size import LARGEST

# A pattern is one word: its discs, tagged with its distance.
_ANY_CELL = LARGEST.holes
# Each cell's bit has a list of winning patterns and one of deeper ones. A list is deepest first,
# and ends in a zero. The table holds where each list starts, then recent matches, then the lists.
WINS, TRAPS, _LISTS = 0, 1, 128
_RECENT_BITS = 14
_FIRST_LIST = _LISTS + (2 << _RECENT_BITS)


class Pattern(NamedTuple):
    """With `discs` on the board, playing `cell` may win within `distance` moves."""

    cell: int
    discs: int
    distance: int


@inlined
def tagged(cells: int, tag: int) -> int:
    """A tag is below 16. It goes in the spare bit above each of the first four columns."""
    return cells | (tag & 1) << 7 | (tag & 2) << 14 | (tag & 4) << 21 | (tag & 8) << 28


@inlined
def tag_of(word: Bits) -> Bits:
    return word >> 7 & 1 | word >> 14 & 2 | word >> 21 & 4 | word >> 28 & 8


@inlined
def deepest_match(teacher: int, cell: int, kind: int, table: int) -> int:
    """The deepest pattern of that `kind` that suggests playing `cell`, or zero.

    The other side's discs do not matter, so a search asks the same many times, and it is cached.
    """
    bit = bit_length(cell) - 1
    question = tagged(teacher | cell, 2 * (bit // COLUMN_BITS) + kind)  # The cell tops its column.
    recent = table + (_LISTS + 2 * slot_index(question, _RECENT_BITS)) * WORD_BYTES
    if load(recent) != question:
        at = table + load(table + (2 * bit + kind) * WORD_BYTES) * WORD_BYTES
        while load(at) & _ANY_CELL & ~teacher:
            at += WORD_BYTES
        store(recent, question)
        store(recent + WORD_BYTES, load(at))
    return load(recent + WORD_BYTES)


class PatternTable:
    def __init__(self) -> None:
        self.deepest = 0
        self._lists = [np.zeros(1, np.int64)] * _LISTS
        self._lay_out()

    def add(self, patterns: Iterable[Pattern]) -> None:
        news = defaultdict(list)
        for cell, discs, distance in patterns:
            news[_list_of(cell, WINS if distance == 1 else TRAPS)].append(tagged(discs, distance))
            self.deepest = max(self.deepest, distance)
        for which, added in news.items():
            words = np.append(self._lists[which], added)
            self._lists[which] = words[np.lexsort((words, tag_of(words)))][::-1]
        self._lay_out()

    def traps_at(self, teacher: int, cell: int, distance: int) -> list[int]:
        """The discs of each pattern, at least that deep, that suggests playing `cell`."""
        words = self._lists[_list_of(cell, TRAPS)]
        fits = (words & _ANY_CELL & ~teacher == 0) & (tag_of(words) >= distance)
        return [word & _ANY_CELL for word in words[fits].tolist()]

    def _lay_out(self) -> None:
        starts = list(accumulate(map(len, self._lists[:-1]), initial=_FIRST_LIST))
        no_matches_yet = np.zeros(_FIRST_LIST - _LISTS, np.int64)
        self._words = np.concatenate([np.array(starts, np.int64), no_matches_yet, *self._lists])
        self.address = self._words.ctypes.data


def _list_of(cell: int, kind: int) -> int:
    return 2 * (cell.bit_length() - 1) + kind
