"""Reading rows, and turning their text back into the game's own types."""

import math
import sqlite3
from collections.abc import Iterator
from typing import Any

from game.rules.position import Position
from game.rules.size import STANDARD, Size
from game.text.catalogue import Plural

# What decoding a row that makes no sense can raise.
BAD_ROW = (ValueError, TypeError, AttributeError, OverflowError, RecursionError)
BAD_GAMES = Plural("{n} saved game cannot be read.", "{n} saved games cannot be read.")
ROWS_AT_A_TIME = 200


def lenient_text(stored: bytes) -> str:
    """Bytes that are not text then spoil their own row, rather than the whole query."""
    return stored.decode(errors="replace")


def whole_number(value: object, lowest: int, highest: int) -> int:
    if not (isinstance(value, int) and lowest <= value <= highest):
        raise ValueError(f"{value!r} is not a whole number from {lowest} to {highest}")
    return value


def columns_of(moves: str) -> tuple[int, ...]:
    return tuple(int(digit) - 1 for digit in moves.removeprefix("-"))


def position_of(moves: str, size: Size = STANDARD) -> Position:
    return Position.after(columns_of(moves), size)


def scan(
    connection: sqlite3.Connection, table: str, columns: str, condition: str, me: str
) -> Iterator[Any]:
    """The rowid and `columns` of each row that meets the condition, in which `:me` is a player's
    key. They are read a few at a time, so that a move can be saved in between."""
    query = f"""SELECT rowid, {columns} FROM {table} NOT INDEXED
        WHERE ({condition}) AND rowid > :last ORDER BY rowid LIMIT {ROWS_AT_A_TIME}"""
    last = -math.inf
    while rows := connection.execute(query, {"me": me, "last": last}).fetchall():
        yield from rows
        last = rows[-1][0]
