"""Sets of cells as integers: bit `8 * column + row`, with row 0 at the bottom.

A spare bit above each column keeps lines from wrapping round, and a byte per column makes the
mirror image a byte swap. `holes` is the set of all the board's cells. The engine compiles these
same functions, for one position or for eight at once, so they use nothing but arithmetic.
"""

from typing import Protocol, Self, TypeVar

COLUMN_BITS = 8

# These cover the largest board. Rows are counted from 1 here, as in the literature.
FIRST_COLUMN = 0b1111111
BOTTOM_ROW = 0x0101010101010101
ODD_ROWS = BOTTOM_ROW * 0b1010101
EVEN_ROWS = BOTTOM_ROW * 0b0101010

UP = 1
ACROSS = COLUMN_BITS
RISING = ACROSS + UP
FALLING = ACROSS - UP
DIRECTIONS = (UP, ACROSS, RISING, FALLING)


class SupportsBits(Protocol):
    """An integer, or the engine's vector of integers."""

    def __and__(self, other: Self | int, /) -> Self: ...
    def __or__(self, other: Self | int, /) -> Self: ...
    def __xor__(self, other: Self | int, /) -> Self: ...
    def __add__(self, other: Self | int, /) -> Self: ...
    def __sub__(self, other: Self | int, /) -> Self: ...
    def __mul__(self, other: Self | int, /) -> Self: ...
    def __lshift__(self, other: int, /) -> Self: ...
    def __rshift__(self, other: int, /) -> Self: ...
    def __invert__(self) -> Self: ...


Bits = TypeVar("Bits", bound=SupportsBits)


def cell_at(column: int, row: int) -> int:
    return 1 << (COLUMN_BITS * column + row)


def playable_cells(occupied: Bits, holes: int) -> Bits:
    """The lowest free cell of each column: adding 1 to a stack of discs carries into it."""
    return (occupied + BOTTOM_ROW) & holes


def without_lowest(cells: Bits) -> Bits:
    return cells & (cells - 1)


def up_to_first(cells: Bits, holes: int) -> Bits:
    """Each column from the bottom up to its lowest member of `cells`; all of it if it has none."""
    stops = cells | ~holes
    return (stops ^ (stops - BOTTOM_ROW)) & holes


def line_starts(cells: Bits, direction: int) -> Bits:
    """The first cell of every four in a row that lies wholly within `cells`."""
    pairs = cells & (cells >> direction)
    return pairs & (pairs >> 2 * direction)


def starts_with_one(discs: Bits, direction: int) -> Bits:
    """The first cell of every four cells in a row that hold one or more of `discs`."""
    either = discs | (discs >> direction)
    return either | (either >> 2 * direction)


def starts_with_two(discs: Bits, direction: int) -> Bits:
    """The first cell of every four cells in a row that hold two or more of `discs`."""
    both, either = discs & (discs >> direction), discs | (discs >> direction)
    return both | (both >> 2 * direction) | (either & (either >> 2 * direction))


def starts_with_three(discs: Bits, direction: int) -> Bits:
    """The first cell of every four cells in a row that hold three or more of `discs`."""
    both, either = discs & (discs >> direction), discs | (discs >> direction)
    return (both & (either >> 2 * direction)) | (either & (both >> 2 * direction))


def line_cells(starts: Bits, direction: int) -> Bits:
    pairs = starts | (starts << direction)
    return pairs | (pairs << 2 * direction)


def any_line_starts(cells: Bits) -> Bits:
    """Not zero exactly when `cells` holds four in a row."""
    return (
        line_starts(cells, UP)
        | line_starts(cells, ACROSS)
        | line_starts(cells, RISING)
        | line_starts(cells, FALLING)
    )


def completing_cells(discs: Bits, direction: int) -> Bits:
    """Cells with three discs before them, three after them, or two on one side and one opposite."""
    before, after = discs << direction, discs >> direction
    two_before = before & (discs << 2 * direction)
    two_after = after & (discs >> 2 * direction)
    return (two_before & (after | (discs << 3 * direction))) | (
        two_after & (before | (discs >> 3 * direction))
    )


def threat_cells(discs: Bits, occupied: Bits, holes: int) -> Bits:
    """The empty cells, playable yet or not, that would give `discs` four in a row."""
    on_top_of_three = (discs << UP) & (discs << 2 * UP) & (discs << 3 * UP)
    return (occupied ^ holes) & (
        on_top_of_three
        | completing_cells(discs, ACROSS)
        | completing_cells(discs, RISING)
        | completing_cells(discs, FALLING)
    )


def position_key(discs: Bits, occupied: Bits, holes: int) -> Bits:
    """`discs` with a marker on top of each column: no two positions of a size share a key."""
    return discs | (occupied + (BOTTOM_ROW & holes))
