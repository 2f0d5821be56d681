"""What the reader makes of a text: a position and any notes on it, or the cause of a refusal."""

from collections.abc import Sequence
from string import ascii_lowercase, digits
from typing import NamedTuple

from game.rules.position import MoveError, Position
from game.rules.size import Size
from game.text.catalogue import Phrase, sentences, translated


class Notation(NamedTuple):
    """What a text is taken to be about: the board, and the digit of its first column."""

    size: Size
    columns_from: int = 1

    @property
    def digits(self) -> str:
        return digits[self.columns_from :][: self.size.width]

    @property
    def letters(self) -> str:
        return ascii_lowercase[: self.size.width]


class Reading(NamedTuple):
    """If the text gave only a board, the order of the moves `is_invented`."""

    position: Position
    is_invented: bool = False
    notes: tuple[Phrase, ...] = ()

    @property
    def invented_moves(self) -> int:
        return self.position.ply if self.is_invented else 0

    @property
    def notice(self) -> str:
        return sentences(*map(translated, self.notes))


class Line(NamedTuple):
    """A position, or what was wrong with it, and the number of the line on which it began."""

    number: int
    content: Position | MoveError
    is_invented: bool = False
    notes: tuple[Phrase, ...] = ()

    @property
    def needs_the_last_column(self) -> bool:
        if self.is_invented or not isinstance(game := self.content, Position):
            return False
        return game.size.width - 1 in game.moves


class ColumnZeroError(MoveError):
    """A game with a column 0, where they were taken to count from 1."""


class WordsError(MoveError):
    """A sentence or a heading, which was never meant as a game."""


class UnknownMoverError(MoveError):
    """Either side could be to move. `readings` has the game for each, by that side's name."""

    def __init__(self, cause: str, readings: dict[str, Reading]) -> None:
        super().__init__(cause)
        self.readings = readings


def counts_from_zero(lines: Sequence[Line]) -> bool:
    """A guess: some games need a column 0, and hardly any need the last column."""
    zeros = sum(isinstance(line.content, ColumnZeroError) for line in lines)
    return zeros > 3 * sum(line.needs_the_last_column for line in lines)
