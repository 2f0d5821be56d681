"""Turning stored text back into the game's own types."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.rules.position import Position
from game.storage.schema import DamagedFileError


@contextmanager
def decoding() -> Iterator[None]:
    """A row that makes no sense means that the file is damaged."""
    try:
        yield
    except (ValueError, TypeError, AttributeError) as error:
        raise DamagedFileError from error


def columns_of(moves: str) -> tuple[int, ...]:
    return tuple(int(digit) - 1 for digit in moves.removeprefix("-"))


def position_of(moves: str) -> Position:
    return Position.after(columns_of(moves))
