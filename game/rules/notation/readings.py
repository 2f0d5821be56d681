"""What the reader makes of a text: a position and any notes on it, or the cause of a refusal."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.bitboard import WIDTH
from game.rules.position import MoveError, Position
from game.text.catalogue import Phrase, sentences, translated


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
    def needs_a_seven(self) -> bool:
        game = self.content
        return isinstance(game, Position) and not self.is_invented and WIDTH - 1 in game.moves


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
    """Whether they seem to: some games need a column 0, and hardly any a column 7."""
    zeros = sum(isinstance(line.content, ColumnZeroError) for line in lines)
    return zeros > 3 * sum(line.needs_a_seven for line in lines)
