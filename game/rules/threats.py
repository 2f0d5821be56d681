"""The holes where a side would make four, and which of them favour their owner."""

from typing import NamedTuple

from game.rules.bitboard import EVEN_ROWS, ODD_ROWS, UP, cell_at, playable_cells, up_to_first
from game.rules.lines import lines_completed_by
from game.rules.position import Cell, Colour, Position, cells_of, single_cells

# As the board fills, Yellow tends to get the odd rows and Red the even ones.
OWN_ROWS = {Colour.YELLOW: ODD_ROWS, Colour.RED: EVEN_ROWS}


class Threat(NamedTuple):
    colour: Colour
    cell: Cell
    is_favourable: bool = False


def threats_on(position: Position) -> list[Threat]:
    if position.is_over:
        return []
    favourable = {colour: _favourable(position, colour) for colour in Colour}
    return [
        Threat(colour, cell, bool(cell_at(*cell) & favourable[colour]))
        for colour in Colour
        for cell in cells_of(position.threats(colour))
    ]


def _favourable(position: Position, colour: Colour) -> int:
    """Those that wait on the owner's own rows, with no such threat of the other side's below."""

    def waiting(side: Colour) -> int:
        return position.threats(side) & OWN_ROWS[side] & ~playable_cells(position.occupied)

    return waiting(colour) & up_to_first(waiting(colour.other))


def safe_columns(position: Position) -> list[int]:
    """Where the mover can play without losing to the very next disc."""
    results = ((column, position.play(column)) for column in position.legal_columns())
    return [c for c, after in results if after.winner or not after.urgent_threats(after.mover)]


def is_under(position: Position, column: int, colour: Colour) -> bool:
    """Whether a disc in this column would land right under a threat of `colour`."""
    return bool((position.landing(column) << UP) & position.threats(colour))


def fours_through(threats: int, discs: int) -> int:
    """The cells of the fours that `discs` would make in these holes."""
    cells = 0
    for threat in single_cells(threats):
        for line in lines_completed_by(threat, discs):
            cells |= line
    return cells
