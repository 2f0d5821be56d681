"""Turning stored text back into the game's own types."""

from game.rules.position import Position
from game.text.catalogue import Plural

# What decoding a row that makes no sense can raise.
BAD_ROW = (ValueError, TypeError, AttributeError, OverflowError, RecursionError)
BAD_GAMES = Plural("{n} saved game cannot be read.", "{n} saved games cannot be read.")


def lenient_text(stored: bytes) -> str:
    """Bytes that are not text then spoil their own row, rather than the whole query."""
    return stored.decode(errors="replace")


def whole_number(value: object, lowest: int, highest: int) -> int:
    if not (isinstance(value, int) and lowest <= value <= highest):
        raise ValueError(f"{value!r} is not a whole number from {lowest} to {highest}")
    return value


def columns_of(moves: str) -> tuple[int, ...]:
    return tuple(int(digit) - 1 for digit in moves.removeprefix("-"))


def position_of(moves: str) -> Position:
    return Position.after(columns_of(moves))
