"""Finding moves and taking them in order, for both searches."""

from game.engine.jit import inlined
from game.engine.lanes import LANE_COUNT, Lanes, bit_length, lane_numbers, largest, where
from game.rules.bitboard import (
    COLUMN_BITS,
    FIRST_COLUMN,
    UP,
    Bits,
    playable_cells,
    threat_cells,
    without_lowest,
)

NO_MOVE = -1
_ABOVE_ANY_PENALTY = 1 << 24


@inlined
def safe_moves(occupied: Bits, enemy_threats: Bits, holes: int) -> Bits:
    """The moves after which the enemy cannot win at once. One disc cannot block two threats."""
    playable = playable_cells(occupied, holes)
    blocks = playable & enemy_threats
    candidates = where(blocks, where(without_lowest(blocks), 0, blocks), playable)
    return candidates & ~(enemy_threats >> UP)


@inlined
def wins_in_two(discs: Lanes, occupied: Lanes, holes: int, tops: int) -> Lanes:
    """The moves of `discs` that leave the enemy no safe move. It cannot win at once itself.

    `tops` has a cell in each column that may have room.
    """
    moves = safe_moves(occupied, threat_cells(discs ^ occupied, occupied, holes), holes)
    wins = moves & 0
    while tops:
        move = moves & (FIRST_COLUMN << (bit_length(tops & -tops) - 1 & -COLUMN_BITS))
        tops = without_lowest(tops)
        threats = threat_cells(discs | move, occupied | move, holes)
        wins = wins | where(safe_moves(occupied | move, threats, holes), 0, move)
    return wins


@inlined
def by_column(cells: int) -> Lanes:
    return (FIRST_COLUMN << lane_numbers() * COLUMN_BITS) & cells


@inlined
def queued(wanted: Lanes, promise: Lanes) -> Lanes:
    """Each wanted column's promise, with its number in the low bits: one maximum gives both."""
    return where(wanted, (promise + _ABOVE_ANY_PENALTY) * LANE_COUNT + lane_numbers(), NO_MOVE)


@inlined
def take_best(queue: Lanes) -> tuple[int, Lanes]:
    """The most promising column, or NO_MOVE, and the queue without it."""
    best = largest(queue)
    return (NO_MOVE if best < 0 else best % LANE_COUNT), where(queue ^ best, queue, NO_MOVE)
