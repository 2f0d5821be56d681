"""The places where four in a row fit."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from game.rules.bitboard import DIRECTIONS, cell_at, line_cells, line_starts
from game.rules.position import Colour, Position, cells_of
from game.rules.size import LARGEST, Size


@cache
def all_lines(size: Size) -> tuple[int, ...]:
    return tuple(
        line_cells(cell_at(*start), direction)
        for direction in DIRECTIONS
        for start in cells_of(line_starts(size.holes, direction))
    )


@cache
def lines_through(cell: int, size: Size) -> tuple[int, ...]:
    return tuple(line for line in all_lines(size) if line & cell)


class ScoredLine(NamedTuple):
    """A place where `owner` can still make four, and has that many `discs`."""

    cells: int
    owner: Colour
    discs: int
    value: int


def open_lines(
    position: Position, lines: Iterable[int], values: Sequence[int]
) -> Iterator[ScoredLine]:
    """Those that are worth something. `values` has the worth of 0, 1, 2 and 3 discs in a line.

    An empty line is open to both sides, and so comes twice.
    """
    for line in lines:
        for owner in Colour:
            discs = (line & position.discs(owner)).bit_count()
            if not line & position.discs(owner.other) and values[discs]:
                yield ScoredLine(line, owner, discs, values[discs])


def lines_completed_by(cell: int, discs: int) -> list[int]:
    """The fours that `discs` would make by taking the empty `cell`."""
    return [line for line in lines_through(cell, LARGEST) if line & ~discs == cell]
