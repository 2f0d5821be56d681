"""The Learner's proof that a state is lost, trying only the moves that its lessons suggest.

The teacher is the side to move. Lessons only say where to look: every move is played on the
real board, so a proof is never wrong.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from game.engine.hashing import slot_index
from game.engine.jit import inlined, kernel
from game.engine.lanes import bit_length
from game.engine.unsafe import WORD_BYTES, load, store
from game.rules.bitboard import (
    BOARD,
    COLUMN_BITS,
    playable_cells,
    position_key,
    threat_cells,
    without_lowest,
)
from game.rules.position import Position

# Patterns and proofs are one word each: | column | distance | discs |. Zero means none.
_DISTANCE_SHIFT, _COLUMN_SHIFT = 56, 60
_DISTANCE_MASK = 0xF
# The table starts with an index: for each cell's bit, where its winning patterns start; then,
# for each again, where its deeper ones start. Each list is deepest first and ends in a zero.
_WINS, _TRAPS, _LISTS = 0, 64, 128
# Many orders of moves lead to one state, so the memo keeps pairs of a question and its answer.
_MEMO_BITS = 16


class Pattern(NamedTuple):
    """With `discs` on the board, playing `cell` may win within `distance` moves."""

    cell: int
    discs: int
    distance: int


class Proof(NamedTuple):
    distance: int
    discs: int
    first_column: int


@inlined
def _distance(word: int) -> int:
    return (word >> _DISTANCE_SHIFT) & _DISTANCE_MASK


@inlined
def _with_column(word: int, cell: int) -> int:
    return word | ((bit_length(cell) - 1) // COLUMN_BITS) << _COLUMN_SHIFT


@inlined
def _deepest_match(teacher: int, cell: int, kind: int, table: int) -> int:
    at = table + load(table + (kind + bit_length(cell) - 1) * WORD_BYTES) * WORD_BYTES
    while load(at) & BOARD & ~teacher:
        at += WORD_BYTES
    return load(at)


@kernel
def prove_lost(teacher: int, occupied: int, budget: int, table: int, memo: int) -> int:
    """A proof that the teacher wins within `budget` of its own moves, or zero."""
    wins = threat_cells(teacher, occupied) & playable_cells(occupied)
    untried = wins
    while untried:
        cell, untried = untried & -untried, without_lowest(untried)
        pattern = _deepest_match(teacher, cell, _WINS, table)
        if pattern:
            return _with_column(pattern, cell)

    if budget == 1:
        return 0
    question = budget << _DISTANCE_SHIFT | position_key(teacher, occupied)
    slot = memo + slot_index(question, _MEMO_BITS) * 2 * WORD_BYTES
    if load(slot) == question:
        return load(slot + WORD_BYTES)

    answer, untried = 0, playable_cells(occupied) & ~wins
    while untried and not answer:
        cell, untried = untried & -untried, without_lowest(untried)
        reach = min(budget, _distance(_deepest_match(teacher, cell, _TRAPS, table)))
        filled = occupied | cell
        replies = playable_cells(filled)
        if not reach or not replies or threat_cells(teacher ^ occupied, filled) & replies:
            continue
        # A block is the reply most likely to spoil the proof, so it goes first.
        blocks = threat_cells(teacher | cell, filled)
        distance, discs, proof = 0, 0, 1
        while replies and proof:
            likely = replies & blocks or replies
            reply = likely & -likely
            replies ^= reply
            proof = prove_lost(teacher | cell, filled | reply, reach - 1, table, memo)
            distance, discs = max(distance, _distance(proof)), discs | proof
        if proof:
            answer = _with_column((distance + 1) << _DISTANCE_SHIFT | discs & teacher, cell)
    store(slot, question)
    store(slot + WORD_BYTES, answer)
    return answer


class Prover:
    def __init__(self, patterns: Iterable[Pattern]) -> None:
        lists: list[list[int]] = [[] for _ in range(_LISTS)]
        self._deepest = 0
        for cell, discs, distance in patterns:
            kind = _WINS if distance == 1 else _TRAPS
            lists[kind + cell.bit_length() - 1].append(distance << _DISTANCE_SHIFT | discs)
            self._deepest = max(self._deepest, distance)
        words = [0] * _LISTS
        for index, entries in enumerate(lists):
            words[index] = len(words)
            words += [*sorted(entries, reverse=True), 0]
        self._table = np.array(words, np.int64)
        self._memo = np.zeros(2 << _MEMO_BITS, np.int64)

    def prove(self, position: Position) -> Proof | None:
        """The shortest proof that the lessons lead to."""
        memory = self._table.ctypes.data, self._memo.ctypes.data
        for budget in range(1, self._deepest + 1):
            if word := prove_lost(position.mover_discs, position.occupied, budget, *memory):
                return Proof(_distance(word), word & BOARD, word >> _COLUMN_SHIFT)
        return None
