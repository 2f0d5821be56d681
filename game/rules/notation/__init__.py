"""The one reader of games: from arguments, input lines, files and the clipboard."""

import io
from collections.abc import Iterator

from game.rules.notation.characters import words_of
from game.rules.notation.decoding import TextLines
from game.rules.notation.digits import read_digits
from game.rules.notation.games import single_line
from game.rules.notation.readings import Line
from game.rules.position import Position


def parse_moves(text: str) -> Position:
    """The position after one line of digits. `documents.read_argument` takes every form."""
    return read_digits(words_of(text)).position


def read_lines(stream: io.BufferedIOBase, columns_from: int = 1) -> Iterator[Line]:
    """Each line of `stream` that is not blank or a comment, as soon as it has arrived."""
    lines = TextLines(stream, is_live=True)
    while (text := lines.ahead(0, wait=True)) is not None:
        if line := single_line(lines.take(1), text, columns_from):
            yield line
