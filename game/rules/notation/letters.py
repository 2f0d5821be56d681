"""Moves as letters (DDEC) or as cells (d1 d2 e1 c1)."""

import re
from collections.abc import Sequence

from game.rules.notation.digits import after_digits, after_sign
from game.rules.notation.readings import MalformedMovesError
from game.rules.position import Position
from game.text.catalogue import phrase

COLUMN_LETTERS = "abcdefg"
CELL = re.compile("[a-z][0-9]", re.ASCII | re.IGNORECASE)

_CELLS = re.compile(f"(?:{CELL.pattern})+", CELL.flags)
# One run, or letters set apart. A line of words is neither.
_LETTERS = re.compile("[a-g]{2}[a-z]*|[a-g](?: [a-z])*", CELL.flags)


def after_words(words: Sequence[str], columns_from: int) -> Position:
    """Whether they are digits, letters or cells."""
    return after_letters(words) or after_digits(words, columns_from)


def after_letters(words: Sequence[str]) -> Position | None:
    """None if they are neither letters nor cells."""
    position = Position()
    if words and all(map(_CELLS.fullmatch, words)):
        for letter, row in CELL.findall("".join(words).lower()):
            position = after_sign(position, letter, COLUMN_LETTERS)
            _check_landing(position, letter, int(row))
    elif _LETTERS.fullmatch(" ".join(words)):
        for letter in "".join(words).lower():
            position = after_sign(position, letter, COLUMN_LETTERS)
    return position if position.moves else None


def _check_landing(position: Position, letter: str, row: int) -> None:
    landed = position.height(position.moves[-1])
    if landed != row:
        cause = phrase(
            "that disc lands on {cell}, not {written}; rows count from 1 at the bottom",
            cell=f"{letter}{landed}",
            written=f"{letter}{row}",
        )
        raise MalformedMovesError.at_move(position.ply, cause)
