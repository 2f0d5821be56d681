"""Hard's search: negamax with alpha-beta, to a fixed depth."""

import numpy as np

from game.engine.evaluation import lines_value
from game.engine.hashing import slot_index
from game.engine.jit import kernel
from game.engine.lanes import LANE_COUNT, count, largest, where
from game.engine.moves import NO_MOVE, by_column, queued, safe_moves, take_best
from game.engine.search_log import (
    COUNTED,
    FULL,
    NO_SAFE_MOVE,
    REMEMBERED,
    ROOT,
    SEARCHED,
    WINS_NEXT,
    SearchLog,
    extended,
    logged,
)
from game.engine.stop import StopSignal
from game.engine.unsafe import WORD_BYTES, load, load_atomic, store
from game.rules.bitboard import playable_cells, position_key, threat_cells
from game.rules.columns import ColumnScores
from game.rules.position import Position
from game.rules.scores import loss_score, win_score

# A forced result is worth its exact score times this, which no count of lines can reach.
DECIDED = 10_000
_INFINITY = 100 * DECIDED

# A slot is three words: the whole key, a lower bound and an upper bound. Within one search a
# position always has the same depth left, so each search starts with an empty table.
_SLOT_WORDS = 3
_SLOT_BITS = 16


@kernel
def negamax(
    mover: int,
    occupied: int,
    holes: int,
    depth: int,
    alpha: int,
    beta: int,
    table: int,
    stop_address: int,
    log: int,
    path: int,
) -> int:
    """The mover's value, looking `depth` plies ahead (at least 1) in a game that nobody has won.

    Exact between `alpha` and `beta`; an upper bound at or below that range, a lower one above.
    `log` is the address of a `SearchLog` or 0, and `path` the way here from its root.
    """
    left = count(occupied ^ holes)
    enemy = mover ^ occupied
    if not left or load_atomic(stop_address):
        return logged(0, FULL, alpha, beta, log, path)
    moves = playable_cells(occupied, holes)
    if threat_cells(mover, occupied, holes) & moves:
        return logged(win_score(left, 1) * DECIDED, WINS_NEXT, alpha, beta, log, path)
    if depth > 1:
        moves = safe_moves(occupied, threat_cells(enemy, occupied, holes), holes)
        if not moves:
            return logged(loss_score(left, 1) * DECIDED, NO_SAFE_MOVE, alpha, beta, log, path)

    key = position_key(mover, occupied, holes)
    slot = table + slot_index(key, _SLOT_BITS) * _SLOT_WORDS * WORD_BYTES
    lower, upper = -_INFINITY, _INFINITY
    if depth > 1 and load(slot) == key:
        lower, upper = load(slot + WORD_BYTES), load(slot + 2 * WORD_BYTES)
        if lower >= beta or lower == upper:
            return logged(lower, REMEMBERED, alpha, beta, log, path)
        if upper <= alpha:
            return logged(upper, REMEMBERED, alpha, beta, log, path)

    move = by_column(moves)
    discs, filled = move | mover, move | occupied
    values = lines_value(discs, filled ^ discs, holes) - lines_value(filled ^ discs, discs, holes)
    if depth == 1:
        # All the leaves are counted at once, so none is cut, and the best of them is exact.
        for column in range(LANE_COUNT if log else 0):
            if move[column]:
                logged(-values[column], COUNTED, -beta, -alpha, log, extended(path, column))
        best = largest(where(move, values, -_INFINITY))
        return logged(best, SEARCHED, -_INFINITY, _INFINITY, log, path)

    best = -_INFINITY
    column, queue = take_best(queued(move, values))
    while column != NO_MOVE and best < beta:
        floor, onward = max(alpha, best), extended(path, column)
        value = -negamax(
            enemy, filled[column], holes, depth - 1, -beta, -floor, table, stop_address, log, onward
        )
        best = max(best, value)
        column, queue = take_best(queue)
    store(slot, key)
    store(slot + WORD_BYTES, best if best > alpha else lower)
    store(slot + 2 * WORD_BYTES, best if best < beta else upper)
    return logged(best, SEARCHED, alpha, beta, log, path)


def column_values(
    position: Position, depth: int, stop: StopSignal | None = None, log: SearchLog | None = None
) -> ColumnScores:
    """The mover's exact value for each column, looking `depth` plies ahead (at least 2)."""
    if depth < 2:
        raise ValueError("the depth must be at least 2")
    signal = stop or StopSignal()
    table = np.zeros(_SLOT_WORDS << _SLOT_BITS, np.int64)
    addresses = table.ctypes.data, signal.address, log.address if log else 0

    def value_of(column: int) -> int:
        child = position.play(column)
        if child.winner:
            return win_score(position.holes_left, 1) * DECIDED
        window = -_INFINITY, _INFINITY
        board = child.mover_discs, child.occupied, child.size.holes
        return -negamax(*board, depth - 1, *window, *addresses, extended(ROOT, column))

    legal = position.legal_columns()
    values = tuple(
        value_of(column) if column in legal else None for column in range(position.size.width)
    )
    signal.check()
    return values
