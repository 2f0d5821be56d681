"""How many positions plain minimax would visit: every move to a depth, except past a four."""

from typing import NamedTuple

import numpy as np

from game.engine.stop import StopSignal
from game.rules.bitboard import any_line_starts, playable_cells, position_key
from game.rules.position import Position

# Enough for every different board seven moves on, so that a depth of eight is counted exactly.
_MOST_BOARDS = 60_000


class PositionCount(NamedTuple):
    positions: int
    is_exact: bool


def minimax_census(position: Position, depth: int, stop: StopSignal | None = None) -> PositionCount:
    """A board is kept once, with the number of ways to reach it. Of too many, a sample is kept."""
    mover, occupied = np.array([position.mover_discs]), np.array([position.occupied])
    ways, total, is_exact = np.ones(1), 0.0, True
    size = position.size
    columns = np.array([size.column_cells(column) for column in range(size.width)])
    for plies_left in reversed(range(depth)):
        if stop:
            stop.check()
        if len(ways) > _MOST_BOARDS:
            kept = np.random.default_rng(0).choice(len(ways), _MOST_BOARDS, p=ways / ways.sum())
            mover, occupied, is_exact = mover[kept], occupied[kept], False
            ways = np.full(_MOST_BOARDS, ways.sum() / _MOST_BOARDS)
        moves = playable_cells(occupied, size.holes)[:, None] & columns
        total += ways @ np.count_nonzero(moves, axis=1)
        if plies_left:
            parent, column = np.nonzero(
                (moves != 0) & (any_line_starts(moves | mover[:, None]) == 0)
            )
            mover, occupied = (mover ^ occupied)[parent], occupied[parent] | moves[parent, column]
            keys = position_key(mover, occupied, size.holes)
            _, first, same = np.unique(keys, return_index=True, return_inverse=True)
            mover, occupied = mover[first], occupied[first]
            ways = np.bincount(same, ways[parent]).astype(float)
    return PositionCount(round(total), is_exact)
