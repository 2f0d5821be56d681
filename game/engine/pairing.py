"""A score that the side which has just moved, the defender, is sure of without any search.

The defender answers each move in the same column, and so gets the top cell of each, and every
second cell below it that is not yet playable. Call these the upper cells of their pairs: on a board
of even height they are the even rows, and this is Allis's claim-even. A playable upper cell has no
partner in its column; such cells are paired with each other, and the attacker is granted them all.

The side that has the last disc of the game always has an even number of them to pair. The other
has one over, and needs a threat on a lower cell that is not yet playable. In that column it takes
the lower cells instead, up to its win, which adds or removes one unpaired cell.

If the cells left to the attacker hold no four that it can finish first, it cannot win.
"""

from game.engine.jit import inlined
from game.engine.lanes import byte_swap, count, where
from game.rules.bitboard import (
    ACROSS,
    BOTTOM_ROW,
    COLUMN_BITS,
    EVEN_ROWS,
    FALLING,
    FIRST_COLUMN,
    ODD_ROWS,
    RISING,
    UP,
    Bits,
    line_starts,
    playable_cells,
    up_to_first,
    without_lowest,
)

NO_FLOOR = -31


@inlined
def upper_cells(holes: int) -> int:
    """The top row, and every second row below it."""
    return holes & (ODD_ROWS if count(holes & FIRST_COLUMN) % 2 else EVEN_ROWS)


@inlined
def packed_lines(across: Bits, rising: Bits, falling: Bits) -> Bits:
    """Line starts in one word, for counting. On the largest boards, a few share a bit."""
    return byte_swap(across) | rising | falling


@inlined
def _column_up_to(threat: Bits) -> Bits:
    """The cells from the bottom up to a single threat, if there is one."""
    # Only in the threat's column does this sum carry into the spare bit.
    bottom = ((threat + BOTTOM_ROW * FIRST_COLUMN) >> COLUMN_BITS - 1) & BOTTOM_ROW
    return (threat << UP) - bottom


@inlined
def _unanswered(attacker: Bits, defender: Bits, direction: int, holes: int) -> Bits:
    """A four straight above one of the defender's does not count: the lower is finished first."""
    return line_starts(attacker, direction) & up_to_first(line_starts(defender, direction), holes)


@inlined
def claimed_cells(occupied: Bits, threats: Bits, has_last: bool, holes: int) -> tuple[Bits, Bits]:
    """The cells that the defender gets by answering in the same column; where pairing applies."""
    upper = upper_cells(holes)
    not_yet_playable = occupied ^ holes ^ playable_cells(occupied, holes)
    lower_threats = where(has_last, 0, threats & not_yet_playable & ~upper)
    threat = lower_threats ^ without_lowest(lower_threats)
    return not_yet_playable & (_column_up_to(threat) ^ upper), threat | int(has_last)


@inlined
def pairing_floor(
    defender: Bits, attacker: int, occupied: Bits, threats: Bits, has_last: bool, holes: int
) -> tuple[Bits, Bits, Bits]:
    """The defender's least score or NO_FLOOR; where pairing applies; the fours that spoil it."""
    empty = occupied ^ holes
    claimed, applies = claimed_cells(occupied, threats, has_last, holes)
    # The game is over before any cell above a claimed threat is filled.
    reachable = up_to_first(threats & claimed, holes)
    ours = defender | claimed
    theirs = (empty & reachable & ~claimed) | attacker
    their_fours = packed_lines(
        _unanswered(theirs, ours, ACROSS, holes),
        _unanswered(theirs, ours, RISING, holes),
        _unanswered(theirs, ours, FALLING, holes),
    )
    has_four = line_starts(ours, ACROSS) | line_starts(ours, RISING) | line_starts(ours, FALLING)
    # A win with the last disc scores 1, and each two cells left empty add 1.
    floor = where(has_four, (count(empty & ~reachable) >> 1) + 1, 0)
    floor = where(their_fours | line_starts(theirs, UP), NO_FLOOR, floor)
    return where(applies, floor, NO_FLOOR), applies, their_fours
