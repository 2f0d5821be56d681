"""An order of moves that reaches a given board, or the reason that there is none."""

from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from game.rules.bitboard import BOTTOM_ROW, COLUMN_BITS, FIRST_COLUMN, UP, any_line_starts, cell_at
from game.rules.position import Cell, Colour, MoveError, Position, cells_of, single_cells
from game.rules.size import STANDARD, Size
from game.text.catalogue import N_, phrase


class Board(NamedTuple):
    """The discs of the side that started, and of the other."""

    first: int = 0
    second: int = 0

    @property
    def occupied(self) -> int:
        return self.first | self.second

    @property
    def swapped(self) -> "Board":
        return Board(self.second, self.first)

    @property
    def lead(self) -> int:
        return self.first.bit_count() - self.second.bit_count()

    @property
    def floating(self) -> int:
        return self.occupied & ~(self.occupied << UP | BOTTOM_ROW)

    def without(self, cell: int) -> "Board":
        return Board(self.first & ~cell, self.second & ~cell)

    def height(self, column: int) -> int:
        return (self.occupied & FIRST_COLUMN << COLUMN_BITS * column).bit_count()


class BoardFlaw(Enum):
    """Each value is its message."""

    FLOATING = N_("the disc in column {column}, row {row} from the bottom, has nothing under it")
    COUNTS = N_("one side has {most} discs and the other {fewest}, but they take turns")
    TWO_WINNERS = N_("both sides have four in a row, but the game ends at the first")
    PLAYED_ON = N_("the game was already won before the last disc was played")
    NO_ORDER = N_("no order of moves reaches this board: the sides cannot have taken turns")


class UnreachableBoardError(MoveError):
    def __init__(self, flaw: BoardFlaw, board: Board) -> None:
        column, row = next(cells_of(board.floating), Cell(0, 0))
        fewest, most = sorted(discs.bit_count() for discs in board)
        super().__init__(
            phrase(flaw.value, column=column + 1, row=row + 1, most=most, fewest=fewest)
        )
        self.flaw = flaw


def retrace(board: Board, size: Size = STANDARD) -> Position:
    """One game that ends on `board`, with the discs of `board.first` as yellow."""
    if board.floating:
        raise UnreachableBoardError(BoardFlaw.FLOATING, board)
    if abs(board.lead) > 1:
        raise UnreachableBoardError(BoardFlaw.COUNTS, board)
    if all(map(any_line_starts, board)):
        raise UnreachableBoardError(BoardFlaw.TWO_WINNERS, board)
    if any(map(any_line_starts, board)) and not _possible_last_discs(board):
        raise UnreachableBoardError(BoardFlaw.PLAYED_ON, board)
    moves = _OrderSearch(board, size).order(board)
    if moves is None:
        raise UnreachableBoardError(BoardFlaw.NO_ORDER, board)
    return Position.after(moves, size)


def retrace_either(board: Board, size: Size) -> list[tuple[Board, Position]]:
    """A game for each side that can have started, `board.first` before the other."""
    found, errors = [], []
    for each in dict.fromkeys((board, board.swapped)):
        if each.lead < 0:
            continue
        try:
            found.append((each, retrace(each, size)))
        except UnreachableBoardError as error:
            errors.append(error)
    if not found:
        # "Already won" is the cause only if it is so whoever started.
        raise min(errors, key=lambda error: error.flaw is BoardFlaw.PLAYED_ON)
    return found


def with_each_ending(position: Position, plies: int) -> Iterator[Position]:
    """A game that ends on the same board, for each way that its last `plies` can have gone."""
    board = Board(*map(position.discs, Colour))
    for moves in _OrderSearch(board, position.size).orders(board, plies):
        yield Position.after(moves, position.size)


def _possible_last_discs(board: Board) -> int:
    """Top discs of the side that moved last, without which nobody has won."""
    tops = board.occupied & ~(board.occupied >> UP)
    last_mover = board.first if board.occupied.bit_count() % 2 else board.second
    return sum(
        cell
        for cell in single_cells(tops & last_mover)
        if not any(map(any_line_starts, board.without(cell)))
    )


class _OrderSearch:
    """A board part-way to the given one is a height for each column, read as a mixed-radix number.

    A set of them is one integer with a bit for each, 2 MiB at most. So one shift plays a column
    on all of them, however many orders of moves there are.
    """

    def __init__(self, board: Board, size: Size) -> None:
        self._board, self._size = board, size
        radices = (board.height(column) + 1 for column in range(size.width))
        *self._strides, total = accumulate(radices, mul, initial=1)
        self._reached = self._reachable().to_bytes(total // 8 + 1, "little")

    def order(self, part: Board) -> list[int] | None:
        moves: list[int] = []
        while part.occupied:
            if not (steps := self._steps_back(part)):
                return None
            # Outer columns are taken off first, so the game begins in the centre, as games do.
            moves.append(max(steps, key=self._size.centre_first.index))
            part = steps[moves[-1]]
        return moves[::-1]

    def orders(self, part: Board, plies: int) -> Iterator[list[int]]:
        """One for each way of playing the last `plies`."""
        if not plies:
            yield self.order(part) or []
            return
        for column, before in self._steps_back(part).items():
            yield from ([*moves, column] for moves in self.orders(before, plies - 1))

    def _steps_back(self, part: Board) -> dict[int, Board]:
        """The board before, for each column that can have been played last."""
        state = sum(part.height(column) * stride for column, stride in enumerate(self._strides))
        steps = {}
        for cell in cells_of(_possible_last_discs(part)):
            byte, bit = divmod(state - self._strides[cell.column], 8)
            if self._reached[byte] >> bit & 1:
                steps[cell.column] = part.without(cell_at(*cell))
        return steps

    def _reachable(self) -> int:
        openings = [self._open_at(column) for column in range(self._size.width)]
        before, reached = 0, 1
        while reached != before:
            before = reached
            for states, stride in zip(openings, self._strides, strict=True):
                reached |= (reached & states) << stride
        return reached

    def _open_at(self, column: int) -> int:
        """The states in which the next disc of `column` is the mover's.

        Those have an even number of discs, if a next disc of the second side counts as one more.
        """
        even, odd = 1, 0
        for each, stride in enumerate(self._strides):
            counts: Sequence[int] = range(self._board.height(each) + 1)
            if each == column:
                counts = [n + bool(self._board.second & cell_at(each, n)) for n in counts[:-1]]
            even, odd = (
                sum(sets[count % 2] << row * stride for row, count in enumerate(counts))
                for sets in ((even, odd), (odd, even))
            )
        return even
