"""The one reader of games: from arguments, input lines, files and the clipboard."""

import io
from collections.abc import Iterator

from game.rules.notation.characters import words_of
from game.rules.notation.decoding import MAX_LINE_BYTES, TextLines
from game.rules.notation.digits import read_digits
from game.rules.notation.documents import read_document
from game.rules.notation.games import single_line
from game.rules.notation.readings import Line, MalformedMovesError
from game.rules.position import Position

__all__ = [
    "MAX_LINE_BYTES",
    "Line",
    "MalformedMovesError",
    "parse_moves",
    "read_lines",
    "read_one_game",
]


def parse_moves(text: str) -> Position:
    """The position after one line of digits. `documents.read_argument` takes every form."""
    return read_digits(words_of(text)).position


def read_lines(stream: io.BufferedIOBase, columns_from: int = 1) -> Iterator[Line]:
    """Each line of `stream` that is not blank or a comment, as soon as it has arrived."""
    lines = TextLines(stream, is_live=True)
    while (text := lines.ahead(0, wait=True)) is not None:
        if line := single_line(lines.take(1), text, columns_from):
            yield line


def read_one_game(stream: io.BufferedIOBase) -> Position:
    """The only game in a pasted text or a dropped file."""
    return read_document(stream.read()).only_game().position
