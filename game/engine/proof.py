"""The Learner's proof that a state is lost, trying only the moves that its lessons suggest.

The teacher is the side to move. Lessons only say where to look: every move is played on the
real board, so a proof is never wrong.
"""

import sys
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from game.engine.hashing import slot_index
from game.engine.jit import inlined, kernel
from game.engine.lanes import bit_length
from game.engine.patterns import (
    DISTANCE_SHIFT,
    TRAPS,
    WINS,
    Pattern,
    PatternTable,
    deepest_match,
    distance_of,
)
from game.engine.unsafe import WORD_BYTES, load, store
from game.rules.bitboard import (
    BOARD,
    COLUMN_BITS,
    UP,
    WIDTH,
    playable_cells,
    position_key,
    threat_cells,
    without_lowest,
)
from game.rules.position import Position
from game.rules.size import STANDARD

# A proof is one word: | column | distance | discs |. Zero means none.
_COLUMN_SHIFT = 60
# Many orders of moves lead to one state, so the memo pairs a state's key with a proof, or with
# minus the budget that was not enough. After the pairs comes how many more may be tried.
_MEMO_BITS = 14
_STATES_LEFT = 2 << _MEMO_BITS

_CENTRE, _MIDDLE_THREE, _MIDDLE_FIVE = map(STANDARD.middle_cells, range(3))


class Proof(NamedTuple):
    distance: int
    discs: int
    first_column: int


@inlined
def _with_column(word: int, cell: int) -> int:
    return word | ((bit_length(cell) - 1) // COLUMN_BITS) << _COLUMN_SHIFT


@inlined
def _likeliest_refutation(replies: int, blocks: int, played: int) -> int:
    likely = (
        replies & blocks
        or replies & _CENTRE
        or replies & _MIDDLE_THREE
        or replies & _MIDDLE_FIVE
        or replies
    )
    return likely & played << UP or likely & -likely


@kernel
def prove_lost(teacher: int, occupied: int, budget: int, table: int, memo: int) -> int:
    """A proof that the teacher wins within `budget` of its own moves, or zero."""
    wins = threat_cells(teacher, occupied, BOARD) & playable_cells(occupied, BOARD)
    untried = wins
    while untried:
        cell, untried = untried & -untried, without_lowest(untried)
        pattern = deepest_match(teacher, cell, WINS, table)
        if pattern:
            return _with_column(pattern, cell)

    if budget == 1:
        return 0
    key = position_key(teacher, occupied, BOARD)
    slot = memo + slot_index(key, _MEMO_BITS) * 2 * WORD_BYTES
    if load(slot) == key:
        known = load(slot + WORD_BYTES)
        if known <= -budget:
            return 0
        if known > 0 and distance_of(known) <= budget:
            return known
    counter = memo + _STATES_LEFT * WORD_BYTES
    if load(counter) <= 0:
        return 0
    store(counter, load(counter) - 1)

    answer, untried = 0, playable_cells(occupied, BOARD) & ~wins
    while untried and not answer:
        cell, untried = untried & -untried, without_lowest(untried)
        filled = occupied | cell
        replies = playable_cells(filled, BOARD)
        if not replies or threat_cells(teacher ^ occupied, filled, BOARD) & replies:
            continue
        blocks = threat_cells(teacher | cell, filled, BOARD)
        if budget == 2 and not blocks & (replies | replies << UP):
            continue
        reach = min(budget, distance_of(deepest_match(teacher, cell, TRAPS, table)))
        distance, discs, proof = 0, 0, reach
        while replies and proof:
            reply = _likeliest_refutation(replies, blocks, cell)
            replies ^= reply
            proof = prove_lost(teacher | cell, filled | reply, reach - 1, table, memo)
            distance, discs = max(distance, distance_of(proof)), discs | proof
        if proof:
            answer = _with_column((distance + 1) << DISTANCE_SHIFT | discs & teacher, cell)
    store(slot, key)
    store(slot + WORD_BYTES, answer or -budget)
    return answer


class Prover:
    """An answer depends on the patterns and the state alone, and is the same in the mirror."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self.patterns = PatternTable()
        self.patterns.add(patterns)
        self._memo = np.zeros(_STATES_LEFT + 1, np.int64)
        self._memo_address = self._memo.ctypes.data

    def prove(self, position: Position, most_states: int = sys.maxsize) -> Proof | None:
        """The shortest proof that the lessons lead to, before it has tried `most_states`."""
        teacher, occupied = position.mover_discs, position.occupied
        is_mirrored = position.key != position_key(teacher, occupied, BOARD)
        if is_mirrored:
            teacher, occupied = STANDARD.mirrored(teacher), STANDARD.mirrored(occupied)
        self._memo.fill(0)
        self._memo[_STATES_LEFT] = most_states
        for budget in range(1, self.patterns.deepest + 1):
            if word := prove_lost(
                teacher, occupied, budget, self.patterns.address, self._memo_address
            ):
                discs, column = word & BOARD, word >> _COLUMN_SHIFT
                if is_mirrored:
                    discs, column = STANDARD.mirrored(discs), WIDTH - 1 - column
                return Proof(distance_of(word), discs, column)
        return None
