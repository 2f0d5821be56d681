"""The 69 places where four in a row fit."""

from game.rules.bitboard import BOARD, DIRECTIONS, cell_at, line_cells, line_starts
from game.rules.position import cells_of

LINES = tuple(
    line_cells(cell_at(*start), direction)
    for direction in DIRECTIONS
    for start in cells_of(line_starts(BOARD, direction))
)

LINES_THROUGH = {
    cell_at(*cell): tuple(line for line in LINES if line & cell_at(*cell))
    for cell in cells_of(BOARD)
}


def lines_completed_by(cell: int, discs: int) -> list[int]:
    """The fours that `discs` would make by taking the empty `cell`."""
    return [line for line in LINES_THROUGH[cell] if line & ~discs == cell]
