"""An order of moves that reaches a given board, or the reason that there is none."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from game.rules.bitboard import (
    BOTTOM_ROW,
    CENTRE_FIRST,
    COLUMN_BITS,
    FIRST_COLUMN,
    UP,
    WIDTH,
    any_line_starts,
    cell_at,
)
from game.rules.position import Cell, Colour, MoveError, Position, cells_of, single_cells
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
    def floating(self) -> int:
        return self.occupied & ~(self.occupied << UP | BOTTOM_ROW)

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


def retrace(board: Board) -> Position:
    """One game that ends on `board`, with the discs of `board.first` as yellow."""
    lead = board.first.bit_count() - board.second.bit_count()
    if board.floating:
        raise UnreachableBoardError(BoardFlaw.FLOATING, board)
    if abs(lead) > 1:
        raise UnreachableBoardError(BoardFlaw.COUNTS, board)
    if all(map(any_line_starts, board)):
        raise UnreachableBoardError(BoardFlaw.TWO_WINNERS, board)
    last_discs = _possible_last_discs(board)
    if board.occupied and not last_discs and any(map(any_line_starts, board)):
        raise UnreachableBoardError(BoardFlaw.PLAYED_ON, board)
    moves = _OrderSearch(board).order(last_discs)
    if moves is None:
        raise UnreachableBoardError(BoardFlaw.NO_ORDER, board)
    return Position.after(moves)


def retrace_either(board: Board) -> list[tuple[Board, Position]]:
    """With each side as the starter that can have been, `board.first` before the other."""
    found, errors = [], []
    for each in dict.fromkeys((board, board.swapped)):
        try:
            if each.first.bit_count() >= each.second.bit_count():
                found.append((each, retrace(each)))
        except UnreachableBoardError as error:
            errors.append(error)
    if not found:
        # "Already won" is the cause only if it is so whoever started.
        raise min(errors, key=lambda error: error.flaw is BoardFlaw.PLAYED_ON)
    return found


def with_each_last_move(position: Position) -> Iterator[Position]:
    """A game that ends on the same board, for each disc that can have been its last."""
    board = Board(*map(position.discs, Colour))
    for cell in cells_of(_possible_last_discs(board)):
        with suppress(UnreachableBoardError):
            yield retrace(Board(*(discs & ~cell_at(*cell) for discs in board))).play(cell.column)


def _possible_last_discs(board: Board) -> int:
    """Top discs of the side that moved last, without which nobody has won."""
    tops = board.occupied & ~(board.occupied >> UP)
    return sum(
        cell
        for cell in single_cells(tops & board[1 - board.occupied.bit_count() % 2])
        if not any(any_line_starts(discs & ~cell) for discs in board)
    )


class _OrderSearch:
    """A board part-way to the given one is a height for each column, read as a mixed-radix number.

    A set of them is one integer with a bit for each, 7**7 bits at most. So a ply costs seven
    shifts, however many orders of moves there are.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        self._heights = [board.height(column) for column in range(WIDTH)]
        radices = (height + 1 for height in self._heights)
        *self._strides, self._total = accumulate(radices, mul, initial=1)

    def order(self, last_discs: int) -> list[int] | None:
        board, heights, moves = self._board, list(self._heights), []
        state, allowed = self._total - 1, last_discs
        for ply, reached in reversed(list(enumerate(self._reached_before_each_move()))):
            # Outer columns are taken off first, so the game begins in the centre, as games do.
            for column in reversed(CENTRE_FIRST):
                top = cell_at(column, heights[column] - 1) if heights[column] else 0
                if top & allowed & board[ply % 2] and reached >> state - self._strides[column] & 1:
                    break
            else:
                return None
            moves.append(column)
            heights[column] -= 1
            state, allowed = state - self._strides[column], board.occupied
        return moves[::-1]

    def _reached_before_each_move(self) -> list[int]:
        board = self._board
        openings = [[self._open_to(discs, column) for column in range(WIDTH)] for discs in board]
        layers, reached = [], 1
        for ply in range(board.occupied.bit_count()):
            layers.append(reached)
            reached = 0
            for states, stride in zip(openings[ply % 2], self._strides, strict=True):
                reached |= (layers[-1] & states) << stride
        return layers

    def _open_to(self, discs: int, column: int) -> int:
        """The states in which the next disc of `column` is one of `discs`."""
        period = "".join(
            ("1" if discs & cell_at(column, row) else "0") * self._strides[column]
            for row in range(self._heights[column], -1, -1)
        )
        return int(period * (self._total // len(period)), 2)
