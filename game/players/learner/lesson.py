"""A lesson: the shape of a trap, which the Learner can then recognise anywhere on any board."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from game.rules.bitboard import cell_at
from game.rules.position import Cell, Position, cells_of, single_cells
from game.rules.size import LARGEST, Size

# Deep lessons are what beats a searching opponent in the endgame; deeper still, proofs get slow.
DEEPEST_LESSON = 9

# The teacher's discs that mattered, as sorted (across, up) steps from the cell it played.
Shape = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Lesson:
    """`game` taught it, by the move that brought that game to `ply` discs."""

    shape: Shape
    distance: int
    game: Position
    ply: int

    @property
    def example(self) -> Position:
        """The board just after the teacher's move."""
        return self.game.rewound(self.ply)

    @property
    def simplicity(self) -> tuple[int, int, Shape]:
        """Sorts the simplest first."""
        return self.distance, len(self.shape), self.shape

    def carried_from(self, size: Size) -> Size | None:
        """The board that it was learned on, unless that is this one."""
        return None if self.game.size == size else self.game.size

    def placements(self, size: Size) -> tuple[tuple[int, int], ...]:
        """Each (cell played, discs) that it covers. A four is learned whole, wherever its gap."""
        return (_whole_four if self.distance == 1 else placements)(self.shape, size)

    def example_discs(self) -> int:
        """The shape's discs on the example's board."""
        example = self.example
        played = cell_at(*example.last_cell) if example.last_cell else 0
        return self.discs_matched(played, example.waiter_discs) or 0

    def discs_matched(self, cell: int, teacher: int) -> int | None:
        """The teacher's discs that make this shape round `cell`, if they do."""
        fits = (discs for at, discs in self.placements(LARGEST) if at == cell)
        return next((discs for discs in fits if discs & teacher == discs), None)


def shape_of(discs: int, played: Cell) -> Shape:
    """One shape for a trap and its mirror image."""
    steps = tuple((c.column - played.column, c.row - played.row) for c in cells_of(discs))
    return min(steps, _mirrored(steps))


def _mirrored(shape: Shape) -> Shape:
    return tuple(sorted((-across, up) for across, up in shape))


@cache
def placements(shape: Shape, size: Size) -> tuple[tuple[int, int], ...]:
    """Each (cell played, discs) at which the shape or its mirror image fits on the board."""
    ways = sorted({shape, _mirrored(shape)})
    return tuple(place for way in ways for place in _shifted(way, size))


@cache
def _whole_four(shape: Shape, size: Size) -> tuple[tuple[int, int], ...]:
    lines = sorted({cell | discs for cell, discs in placements(shape, size)})
    return tuple((gap, line ^ gap) for line in lines for gap in single_cells(line))


def _shifted(shape: Shape, size: Size) -> Iterator[tuple[int, int]]:
    across, up = zip((0, 0), *shape, strict=True)
    left, bottom = min(across), min(up)
    cell, discs = cell_at(-left, -bottom), sum(cell_at(x - left, y - bottom) for x, y in shape)
    for column in range(size.width - max(across) + left):
        for row in range(size.height - max(up) + bottom):
            step = cell_at(column, row)
            yield cell * step, discs * step
