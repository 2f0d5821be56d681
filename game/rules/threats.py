"""The holes where a side would make four: what they add up to, and which favour their owner."""

from typing import NamedTuple

from game.rules.bitboard import (
    DIRECTIONS,
    EVEN_ROWS,
    ODD_ROWS,
    UP,
    cell_at,
    line_cells,
    up_to_first,
)
from game.rules.lines import lines_completed_by
from game.rules.position import Cell, Colour, Position, cells_of, single_cells
from game.rules.size import Size


def own_rows(colour: Colour, size: Size) -> int:
    """As the board fills, Yellow tends to get the odd rows and Red the even ones.

    That rests on every column holding an even number of discs. Otherwise no row is anyone's.
    """
    if size.height % 2:
        return 0
    return size.holes & (ODD_ROWS if colour is Colour.YELLOW else EVEN_ROWS)


class Threat(NamedTuple):
    colour: Colour
    cell: Cell
    is_favourable: bool = False


class Danger(NamedTuple):
    """The holes in which the side to move is threatened with four.

    The `urgent` ones can be played now. The `overhead` ones are right above a hole that can.
    """

    urgent: int
    overhead: int

    @classmethod
    def at(cls, position: Position) -> "Danger":
        threats = position.threats(position.mover.other)
        playable = position.playable
        return cls(threats & playable, threats & playable << UP)

    @property
    def is_double(self) -> bool:
        return self.urgent.bit_count() > 1

    @property
    def stacked(self) -> int:
        """Each urgent one that has another right on top of it, and that other."""
        upper = self.urgent << UP & self.overhead
        return upper | upper >> UP


def three_between(holes: int, discs: int) -> int:
    """The three of `discs` in a line whose two ends are just these holes; 0 if there are none."""
    first = holes & -holes
    for step in DIRECTIONS:
        three = line_cells(first, step) ^ first
        if holes == first | first << 4 * step and three & discs == three:
            return three
    return 0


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
        return position.threats(side) & own_rows(side, position.size) & ~position.playable

    return waiting(colour) & up_to_first(waiting(colour.other), position.size.holes)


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
