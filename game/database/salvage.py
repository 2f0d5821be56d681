"""Reading what can still be read of a corrupt file."""

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from game.database.people import everyone, free_face
from game.database.rows import lenient_text
from game.database.schema import (
    APPLICATION_ID,
    blank,
    bring_up_to_date,
    columns_by_table,
    owned_tables,
    without_player_rules,
)

_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES, _PAGE_BYTES = 100, 4096
_OWNER = slice(68, 72)
_MARKS_OF_LATER_VERSIONS = (b"player TEXT NOT NULL", b"TABLE removed_players")
_LAST_ROWID = (1 << 63) - 1
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)

Row = tuple[Any, ...]


def salvage(content: bytes, scratch: Path) -> sqlite3.Connection:
    """Up-to-date saves in memory, with each row of `content` that can be reached."""
    is_foreign = content.startswith(_MAGIC) and content[_OWNER] != APPLICATION_ID.to_bytes(4)
    if is_foreign or len(content) <= _HEADER_BYTES:
        return blank()
    scratch.write_bytes(_with_sound_header(content))
    # By its tables, since the header that states the version may be what is damaged.
    rescued = blank(version=1 + sum(mark in content for mark in _MARKS_OF_LATER_VERSIONS))
    with suppress(*_UNREADABLE), closing(_open(scratch)) as damaged:
        _restate_tables(damaged, rescued)
    with without_player_rules(rescued), suppress(*_UNREADABLE), closing(_open(scratch)) as damaged:
        tables = columns_by_table(damaged)
        tables.pop("totals", None)  # The rescued games are counted anew.
        for table, columns in columns_by_table(rescued).items():
            if shared := [column for column in columns if column in tables.get(table, ())]:
                _copy(damaged, rescued, table, shared)
    bring_up_to_date(rescued)
    _name_the_nameless(rescued)
    return rescued


def _open(scratch: Path) -> sqlite3.Connection:
    damaged = sqlite3.connect(scratch, isolation_level=None)
    damaged.text_factory = lenient_text
    damaged.execute("PRAGMA writable_schema = ON")  # Also passes over a garbled definition.
    return damaged


def _restate_tables(damaged: sqlite3.Connection, sound: sqlite3.Connection) -> None:
    """Rows do not depend on the text that defines their table, so a garbled one can be replaced.

    One with fewer columns stays: it is not garbled, and its rows would be misread.
    """
    found, expected = columns_by_table(damaged), columns_by_table(sound)
    for name, sql in sound.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"):
        if not (name in found and {*found[name]} <= {*expected.get(name, ())}):
            damaged.execute("UPDATE sqlite_master SET sql = ? WHERE name = ?", (sql, name))


def _with_sound_header(content: bytes) -> bytes:
    """SQLite refuses a whole file whose header is wrong, or counts more pages than there are."""
    stated = content[16:18]
    page_size = stated if int.from_bytes(stated).bit_count() == 1 else _PAGE_BYTES.to_bytes(2)
    formats_and_fractions = bytes((1, 1, 0, 64, 32, 32))
    schema_format_and_utf8 = struct.pack(">20xI8xI", 4, 1)
    header = _MAGIC + page_size + formats_and_fractions + schema_format_and_utf8
    return header.ljust(_HEADER_BYTES, b"\0") + content[_HEADER_BYTES:]


def _copy(
    damaged: sqlite3.Connection, rescued: sqlite3.Connection, table: str, columns: list[str]
) -> None:
    names, marks = ", ".join(columns), ", ".join("?" * len(columns))
    rows = list(_reachable(damaged, f"SELECT rowid, {names} FROM {table}"))
    if rows:
        rescued.execute(f"DELETE FROM {table}")  # New saves come with a first player.
    for row in rows:
        with suppress(sqlite3.IntegrityError):
            rescued.execute(f"INSERT INTO {table} ({names}) VALUES ({marks})", row[1:])


def _reachable(damaged: sqlite3.Connection, select: str) -> Iterator[Row]:
    """In order. Past a bad page it tries ever longer strides, then goes back for any it skipped."""
    last, stride = 0, 1
    while last + stride <= _LAST_ROWID:
        row = _first(damaged, f"{select} WHERE rowid >= ? ORDER BY rowid", last + stride)
        if row is None or row[0] <= last:
            stride += 1 + stride // 8
            continue
        found = [row]
        while stride > 1:
            earlier = _first(damaged, f"{select} WHERE rowid < ? ORDER BY rowid DESC", found[-1][0])
            if earlier is None or not last < earlier[0] < found[-1][0]:
                break
            found.append(earlier)
        yield from reversed(found)
        last, stride = row[0], 1


def _first(damaged: sqlite3.Connection, query: str, rowid: int) -> Row | None:
    try:
        row: Row | None = damaged.execute(f"{query} LIMIT 1", (rowid,)).fetchone()
    except _UNREADABLE:
        return None
    return row


def _name_the_nameless(rescued: sqlite3.Connection) -> None:
    """Rows whose player has been lost get a new one, so that they can still be reached."""
    owners = " UNION ".join(f"SELECT player FROM {table}" for table in owned_tables(rescued))
    query = f"SELECT player FROM ({owners}) WHERE player NOT IN (SELECT key FROM players)"
    taken = {name for (name,) in rescued.execute("SELECT lower(name) FROM players")}
    names = (f"Player {number}" for number in count(1) if f"player {number}" not in taken)
    nameless = [key for (key,) in rescued.execute(query)]
    with without_player_rules(rescued):
        for key, name in zip(nameless, names, strict=False):
            face = free_face(everyone(rescued))
            rescued.execute("INSERT INTO players VALUES (?, ?, ?)", (key, name, face))
    # New saves come with a first player, who may have been removed from these.
    rescued.execute("DELETE FROM removed_players WHERE key IN (SELECT key FROM players)")
