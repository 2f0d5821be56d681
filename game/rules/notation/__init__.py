"""The one reader of games: from arguments, input lines, files and the clipboard."""

from game.rules.notation.moves import read_digits, words_without_gaps
from game.rules.position import Position


def parse_moves(text: str) -> Position:
    """The position after one line of digits. `documents.read_document` takes every form."""
    return read_digits(words_without_gaps(text)).position
