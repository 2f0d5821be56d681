"""The one reader of games: from arguments, input lines, files and the clipboard."""

from game.rules.notation.moves import read_digits, words_without_gaps
from game.rules.notation.readings import Notation
from game.rules.position import Position
from game.rules.size import STANDARD, Size


def parse_moves(text: str, size: Size = STANDARD) -> Position:
    """The position after one line of digits. `documents.read_document` takes every form."""
    return read_digits(words_without_gaps(text), Notation(size)).position
