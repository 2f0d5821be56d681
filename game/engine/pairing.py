"""A score that the side which has just moved, the defender, is sure of without any search.

The defender answers each move in the same column, and so gets every even-row cell that is not
yet playable (Allis's claim-even). A playable cell on an even row has no partner in its column;
such cells are paired with each other, and the attacker is granted them all.

The second player always has an even number of them to pair. The first player has one over, and
needs a threat on an odd row that is not yet playable. In that column it takes the odd rows
instead, up to its win, which adds or removes one unpaired cell.

If the cells left to the attacker hold no four that it can finish first, it cannot win.
"""

from game.engine.jit import inlined
from game.engine.lanes import count, where
from game.rules.bitboard import (
    ACROSS,
    BOTTOM_ROW,
    EVEN_ROWS,
    FALLING,
    ODD_ROWS,
    RISING,
    UP,
    Bits,
    empty_cells,
    line_starts,
    playable_cells,
    up_to_first,
    without_lowest,
)

NO_FLOOR = -31


@inlined
def packed_lines(across: Bits, rising: Bits, falling: Bits) -> Bits:
    """Line starts in one word, for counting: they fill four columns, and diagonals share no row."""
    return (across << 4 * ACROSS) | rising | falling


@inlined
def _column_up_to(odd_threat: Bits) -> Bits:
    """The cells from the bottom up to a threat, which is on the third or the fifth row."""
    return (odd_threat << UP) - (((odd_threat >> 2) | (odd_threat >> 4)) & BOTTOM_ROW)


@inlined
def _unanswered(attacker: Bits, defender: Bits, direction: int) -> Bits:
    """A four straight above one of the defender's does not count: the lower is finished first."""
    return line_starts(attacker, direction) & up_to_first(line_starts(defender, direction))


@inlined
def claimed_cells(occupied: Bits, threats: Bits, defender_is_first: bool) -> tuple[Bits, Bits]:
    """The cells that the defender gets by answering in the same column; where pairing applies."""
    not_yet_playable = empty_cells(occupied) ^ playable_cells(occupied)
    odd_threats = where(defender_is_first, threats & not_yet_playable & ODD_ROWS, 0)
    odd_threat = odd_threats ^ without_lowest(odd_threats)
    applies = odd_threat | int(not defender_is_first)
    return not_yet_playable & (_column_up_to(odd_threat) ^ EVEN_ROWS), applies


@inlined
def pairing_floor(
    defender: Bits, attacker: int, occupied: Bits, threats: Bits, defender_is_first: bool
) -> tuple[Bits, Bits, Bits]:
    """The defender's least score or NO_FLOOR; where pairing applies; the fours that spoil it."""
    empty = empty_cells(occupied)
    claimed, applies = claimed_cells(occupied, threats, defender_is_first)
    # The game is over before any cell above a claimed threat is filled.
    reachable = up_to_first(threats & claimed)
    ours = defender | claimed
    theirs = (empty & reachable & ~claimed) | attacker
    their_fours = packed_lines(
        _unanswered(theirs, ours, ACROSS),
        _unanswered(theirs, ours, RISING),
        _unanswered(theirs, ours, FALLING),
    )
    has_four = line_starts(ours, ACROSS) | line_starts(ours, RISING) | line_starts(ours, FALLING)
    # A win with the last disc scores 1, and each two cells left empty add 1.
    floor = where(has_four, (count(empty & ~reachable) >> 1) + 1, 0)
    floor = where(their_fours | line_starts(theirs, UP), NO_FLOOR, floor)
    return where(applies, floor, NO_FLOOR), applies, their_fours
