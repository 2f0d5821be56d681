"""Why the saves file cannot be used."""

import sqlite3
from typing import cast

from game.text.catalogue import N_, phrase

HELD = N_("another program is holding the saves")
NEWER = N_("the saves are from a newer version of the game")
STUCK_DAMAGED = N_("the saves are damaged and cannot be moved aside")
_REASONS = {
    sqlite3.SQLITE_BUSY: HELD,
    sqlite3.SQLITE_FULL: N_("the disk is full"),
    sqlite3.SQLITE_READONLY: N_("the saves are read-only"),
    sqlite3.SQLITE_CANTOPEN: N_("the saves file cannot be opened or created; is it read-only?"),
    sqlite3.SQLITE_IOERR: N_("the disk refused the data, and may be full"),
    **dict.fromkeys(
        (sqlite3.SQLITE_PERM, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_NOLFS),
        N_("the saves cannot be used ({detail})"),
    ),
}


class UnusableError(Exception):
    """The file cannot be used for now. The message is the reason, fit to show to a person."""


class RefusedError(Exception):
    """A change that the saves will never take. The message says why, fit to show to a person."""


class DamagedFileError(Exception):
    """The file does not hold what the game wrote."""


def temporary_cause(error: Exception) -> str | None:
    """The reason to show, if the machine or another program caused the error. Else None."""
    if isinstance(error, UnusableError):
        return cast(str, error.args[0])
    if isinstance(error, OSError):
        return phrase("the saves folder cannot be used ({detail})", detail=error.strerror or error)
    return phrase(_REASONS[_code(error)], detail=error) if _code(error) in _REASONS else None


def is_corruption(error: Exception) -> bool:
    # Python fails to decode SQLite's complaint when that quotes garbage from the schema.
    is_ours = isinstance(error, DamagedFileError | UnicodeDecodeError)
    return is_ours or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
