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
from game.engine.patterns import (
    TRAPS,
    WINS,
    Pattern,
    PatternTable,
    deepest_match,
    tag_of,
    tagged,
)
from game.engine.unsafe import WORD_BYTES, load, store
from game.rules.bitboard import (
    ACROSS,
    UP,
    playable_cells,
    position_key,
    threat_cells,
    without_lowest,
)
from game.rules.position import Position, cells_of
from game.rules.size import Size

# A proof is one word: the discs that it needs and the cell to play, tagged with its distance.
# Zero means none.

# Many orders of moves lead to one state, so the memo pairs a state's key with a proof, or with
# minus the budget that was not enough. After the pairs comes how many more may be tried.
_MEMO_BITS = 14
_STATES_LEFT = 2 << _MEMO_BITS


class Proof(NamedTuple):
    distance: int
    discs: int
    first_column: int


@inlined
def _likeliest_refutation(replies: int, blocks: int, played: int, centre: int) -> int:
    while not replies & centre:
        centre |= centre << ACROSS | centre >> ACROSS
    likely = replies & blocks or replies & centre
    return likely & played << UP or likely & -likely


@kernel
def prove_lost(
    teacher: int, occupied: int, holes: int, centre: int, budget: int, table: int, memo: int
) -> int:
    """A proof that the teacher wins within `budget` of its own moves, or zero."""
    wins = threat_cells(teacher, occupied, holes) & playable_cells(occupied, holes)
    untried = wins
    while untried:
        cell, untried = untried & -untried, without_lowest(untried)
        pattern = deepest_match(teacher, cell, WINS, table)
        if pattern:
            return pattern | cell

    if budget == 1:
        return 0
    key = position_key(teacher, occupied, holes)
    slot = memo + slot_index(key, _MEMO_BITS) * 2 * WORD_BYTES
    if load(slot) == key:
        known = load(slot + WORD_BYTES)
        if known <= -budget:
            return 0
        if known > 0 and tag_of(known) <= budget:
            return known
    counter = memo + _STATES_LEFT * WORD_BYTES
    if load(counter) <= 0:
        return 0
    store(counter, load(counter) - 1)

    answer, untried = 0, playable_cells(occupied, holes) & ~wins
    while untried and not answer:
        cell, untried = untried & -untried, without_lowest(untried)
        filled = occupied | cell
        replies = playable_cells(filled, holes)
        if not replies or threat_cells(teacher ^ occupied, filled, holes) & replies:
            continue
        blocks = threat_cells(teacher | cell, filled, holes)
        if budget == 2 and not blocks & (replies | replies << UP):
            continue
        reach = min(budget, tag_of(deepest_match(teacher, cell, TRAPS, table)))
        distance, discs, proof = 0, 0, reach
        while replies and proof:
            reply = _likeliest_refutation(replies, blocks, cell, centre)
            replies ^= reply
            proof = prove_lost(
                teacher | cell, filled | reply, holes, centre, reach - 1, table, memo
            )
            distance, discs = max(distance, tag_of(proof)), discs | proof
        if proof:
            answer = tagged(discs & teacher | cell, distance + 1)
    store(slot, key)
    store(slot + WORD_BYTES, answer or -budget)
    return answer


class Prover:
    """For one size of board. An answer depends on the patterns and the state alone, and is the
    same in the mirror."""

    def __init__(self, size: Size, patterns: Iterable[Pattern]) -> None:
        self._size, self._centre = size, size.middle_cells(0)
        self.patterns = PatternTable()
        self.patterns.add(patterns)
        self._memo = np.zeros(_STATES_LEFT + 1, np.int64)
        self._memo_address = self._memo.ctypes.data

    def prove(self, position: Position, most_states: int = sys.maxsize) -> Proof | None:
        """The shortest proof that the lessons lead to, before it has tried `most_states`."""
        size, teacher, occupied = self._size, position.mover_discs, position.occupied
        is_mirrored = position.key != position_key(teacher, occupied, size.holes)
        if is_mirrored:
            teacher, occupied = size.mirrored(teacher), size.mirrored(occupied)
        self._memo.fill(0)
        self._memo[_STATES_LEFT] = most_states
        state = teacher, occupied, size.holes, self._centre
        for budget in range(1, self.patterns.deepest + 1):
            if word := prove_lost(*state, budget, self.patterns.address, self._memo_address):
                cells = size.mirrored(word & size.holes) if is_mirrored else word & size.holes
                (first,) = cells_of(cells & position.empty)
                return Proof(tag_of(word), cells & position.occupied, first.column)
        return None
