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
from game.rules.bitboard import BOARD

# A pattern is one word: | distance | discs |.
DISTANCE_SHIFT = 56
_DISTANCE_MASK = 0xF
# Each cell's bit has a list of winning patterns and one of deeper ones. A list is deepest first,
# and ends in a zero. The table holds where each list starts, then recent matches, then the lists.
WINS, TRAPS, _LISTS = 0, 64, 128
_RECENT_BITS = 14
_FIRST_LIST = _LISTS + (2 << _RECENT_BITS)


class Pattern(NamedTuple):
    """With `discs` on the board, playing `cell` may win within `distance` moves."""

    cell: int
    discs: int
    distance: int


@inlined
def distance_of(word: int) -> int:
    return (word >> DISTANCE_SHIFT) & _DISTANCE_MASK


@inlined
def deepest_match(teacher: int, cell: int, kind: int, table: int) -> int:
    """The other side's replies do not change a match, so a search asks for each many times."""
    which = kind + bit_length(cell) - 1
    question = which << DISTANCE_SHIFT | teacher | cell
    recent = table + (_LISTS + 2 * slot_index(question, _RECENT_BITS)) * WORD_BYTES
    if load(recent) != question:
        at = table + load(table + which * WORD_BYTES) * WORD_BYTES
        while load(at) & BOARD & ~teacher:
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
            kind = WINS if distance == 1 else TRAPS
            news[kind + cell.bit_length() - 1].append(distance << DISTANCE_SHIFT | discs)
            self.deepest = max(self.deepest, distance)
        for which, words in news.items():
            self._lists[which] = np.sort(np.append(self._lists[which], words))[::-1]
        self._lay_out()

    def traps_at(self, teacher: int, cell: int, distance: int) -> list[int]:
        """The discs of each pattern, at least that deep, that suggests playing `cell`."""
        words = self._lists[TRAPS + cell.bit_length() - 1]
        fits = (words & BOARD & ~teacher == 0) & (words >> DISTANCE_SHIFT >= distance)
        return [word & BOARD for word in words[fits].tolist()]

    def _lay_out(self) -> None:
        starts = list(accumulate(map(len, self._lists[:-1]), initial=_FIRST_LIST))
        no_matches_yet = np.zeros(_FIRST_LIST - _LISTS, np.int64)
        self._words = np.concatenate([np.array(starts, np.int64), no_matches_yet, *self._lists])
        self.address = self._words.ctypes.data
