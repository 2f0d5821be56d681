"""An immutable position, in the game's own words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import reduce
from itertools import accumulate
from typing import NamedTuple, Self

from game.rules import bitboard
from game.rules.bitboard import COLUMN_BITS, DIRECTIONS
from game.rules.size import STANDARD, Size
from game.text.catalogue import _, phrase


class Colour(Enum):
    YELLOW = "yellow"
    RED = "red"

    @classmethod
    def moving_after(cls, ply: int) -> "Colour":
        return cls.RED if ply % 2 else cls.YELLOW

    @property
    def title(self) -> str:
        return _("Yellow") if self is Colour.YELLOW else _("Red")

    @property
    def other(self) -> "Colour":
        return Colour.RED if self is Colour.YELLOW else Colour.YELLOW


class Result(Enum):
    YELLOW = "yellow"
    RED = "red"
    DRAW = "draw"
    UNFINISHED = "unfinished"


class Outcome(Enum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"

    @classmethod
    def for_side(cls, colour: Colour, result: Result) -> "Outcome":
        if result is Result.DRAW:
            return cls.DRAWN
        return cls.WON if result.value == colour.value else cls.LOST


class Cell(NamedTuple):
    """A hole in the board, counted from 0 at the bottom left."""

    column: int
    row: int


class MoveError(ValueError):
    """Moves that cannot be used; the message is fit to show to a person.

    `move` counts from 1, and is None unless one move is to blame.
    """

    move: int | None = None

    @classmethod
    def at_move(cls, number: int, cause: "str | MoveError") -> Self:
        error = cls(phrase("move {number}: {cause}", number=number, cause=cause))
        error.move = number
        return error


class IllegalMoveError(MoveError):
    """A well-formed move that the rules forbid."""


def single_cells(bits: int) -> Iterator[int]:
    while bits:
        yield bits & -bits
        bits = bitboard.without_lowest(bits)


def cells_of(bits: int) -> Iterator[Cell]:
    return (Cell(*divmod(bit.bit_length() - 1, COLUMN_BITS)) for bit in single_cells(bits))


def folded_key(mover_discs: int, occupied: int, size: Size) -> int:
    """One key for a position and its mirror image."""
    key = bitboard.position_key(mover_discs, occupied, size.holes)
    return min(key, size.mirrored(key))


@dataclass(frozen=True, slots=True)
class Position:
    """A board and the moves that reached it. Columns count from 0; yellow moves first."""

    moves: tuple[int, ...] = ()
    mover_discs: int = 0
    occupied: int = 0
    size: Size = STANDARD

    @classmethod
    def after(cls, moves: Iterable[int], size: Size = STANDARD) -> "Position":
        return cls(size=size).after_more(moves)

    def __str__(self) -> str:
        return "".join(str(column + 1) for column in self.moves) or "-"

    @property
    def ply(self) -> int:
        return len(self.moves)

    @property
    def holes_left(self) -> int:
        return self.size.area - len(self.moves)

    @property
    def empty(self) -> int:
        return self.occupied ^ self.size.holes

    @property
    def playable(self) -> int:
        return bitboard.playable_cells(self.occupied, self.size.holes)

    @property
    def mover(self) -> Colour:
        return Colour.moving_after(self.ply)

    @property
    def waiter_discs(self) -> int:
        """The discs of the side that has just moved."""
        return self.mover_discs ^ self.occupied

    @property
    def board(self) -> tuple[int, int, Size]:
        """The same for every order of moves that reaches it, but not for its mirror image."""
        return self.mover_discs, self.occupied, self.size

    @property
    def key(self) -> int:
        return folded_key(self.mover_discs, self.occupied, self.size)

    @property
    def winner(self) -> Colour | None:
        return self.mover.other if bitboard.any_line_starts(self.waiter_discs) else None

    @property
    def result(self) -> Result:
        if winner := self.winner:
            return Result(winner.value)
        return Result.UNFINISHED if self.holes_left else Result.DRAW

    @property
    def is_over(self) -> bool:
        return not self.holes_left or self.winner is not None

    @property
    def last_cell(self) -> Cell | None:
        return Cell(self.moves[-1], self.height(self.moves[-1]) - 1) if self.moves else None

    def discs(self, colour: Colour) -> int:
        return self.mover_discs if colour is self.mover else self.waiter_discs

    def height(self, column: int) -> int:
        return (self.occupied & self.size.column_cells(column)).bit_count()

    def landing(self, column: int) -> int:
        """The bit of the cell that a disc dropped in `column` takes; 0 if it is full."""
        return self.playable & self.size.column_cells(column)

    def legal_columns(self) -> list[int]:
        if self.is_over:
            return []
        return [(cell.bit_length() - 1) // COLUMN_BITS for cell in single_cells(self.playable)]

    def threats(self, colour: Colour) -> int:
        return bitboard.threat_cells(self.discs(colour), self.occupied, self.size.holes)

    def urgent_threats(self, colour: Colour) -> int:
        """Those of its threats that can be played now."""
        return self.threats(colour) & self.playable

    def winning_columns(self, colour: Colour) -> list[int]:
        """Where `colour` would make four if it moved now."""
        return [cell.column for cell in cells_of(self.urgent_threats(colour))]

    def winning_lines(self) -> list[tuple[Cell, ...]]:
        """Every four in a row on the board; five in a row is two of them."""
        return [
            tuple(cells_of(bitboard.line_cells(bitboard.cell_at(*start), direction)))
            for direction in DIRECTIONS
            for start in cells_of(bitboard.line_starts(self.waiter_discs, direction))
        ]

    def play(self, column: int) -> "Position":
        if self.is_over:
            raise IllegalMoveError(phrase("the game ended at move {number}", number=self.ply))
        if not 0 <= column < self.size.width:
            raise IllegalMoveError(phrase("columns run from 1 to {last}", last=self.size.width))
        cell = self.landing(column)
        if not cell:
            raise IllegalMoveError(phrase("column {column} is full", column=column + 1))
        return Position((*self.moves, column), self.waiter_discs, self.occupied | cell, self.size)

    def after_more(self, moves: Iterable[int]) -> "Position":
        return reduce(Position.play, moves, self)

    def rewound(self, ply: int) -> "Position":
        """This game as it stood after `ply` moves."""
        return Position.after(self.moves[:ply], self.size)

    def history(self) -> list["Position"]:
        """Every position of this game, from the empty board to this one."""
        return list(accumulate(self.moves, Position.play, initial=Position(size=self.size)))
