"""What the reader makes of a text: a position, and anything about it that was a judgement."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.position import MoveError, Position


class MalformedMovesError(MoveError):
    """Text that is not a list of columns."""


class ColumnZeroError(MalformedMovesError):
    """A column 0, where they were taken to count from 1."""


class MalformedBoardError(MalformedMovesError):
    """Text that is meant as a board, and is not one."""


class Note:
    """Something that a person should know of how a text was read. The text layer words it."""


@dataclass(frozen=True)
class TakenAsScore(Note):
    """What follows the moves could be more of them, which would make the game `other`."""

    taken: Position
    other: Position


@dataclass(frozen=True)
class NumbersTakenAsMoves(Note):
    """Some of the columns could be move numbers, which would make the game `other`."""

    taken: Position
    other: Position


@dataclass(frozen=True)
class RowsTakenAsGames(Note):
    """The lines could be the numbered rows of one game."""


@dataclass(frozen=True)
class RowsTakenAsOneGame(Note):
    """The lines could each be a game."""


@dataclass(frozen=True)
class LabelsTakenAsMoves(Note):
    """The line before a board was answered before the board arrived, and may be its heading."""


@dataclass(frozen=True)
class Starter(Note):
    """The side, by its name in the text, that started on a board, and so is yellow."""

    name: str
    other: str
    is_guess: bool


@dataclass(frozen=True)
class LinesIgnored(Note):
    """They stood round the game or the board."""

    count: int


@dataclass(frozen=True)
class FoundInText(Note):
    """The game was a number in the middle of a sentence."""

    taken: Position


class Reading(NamedTuple):
    """If the text gave only a board, the order of the moves `is_invented`."""

    position: Position
    is_invented: bool = False
    notes: tuple[Note, ...] = ()

    @property
    def invented_moves(self) -> int:
        return self.position.ply if self.is_invented else 0


@dataclass(frozen=True)
class Line:
    """A position, or what was wrong with it, and the number of the line on which it began."""

    number: int
    content: Position | MoveError
    is_invented: bool = False
    notes: tuple[Note, ...] = ()
