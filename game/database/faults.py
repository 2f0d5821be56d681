"""What can go wrong with the saves, as facts for the text layer to word."""

import sqlite3
from dataclasses import dataclass
from enum import Enum, auto

from game.database.schema import DamagedFileError, NewerFileError


class Obstacle(Enum):
    NEWER_FILE = auto()
    FOLDER = auto()
    DISK_FULL = auto()
    READ_ONLY = auto()
    CANNOT_OPEN = auto()
    HELD = auto()
    DISK_ERROR = auto()
    STUCK_DAMAGED = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Unusable:
    """The file cannot be used for now. `detail` is the system's own message."""

    obstacle: Obstacle
    detail: str = ""


@dataclass(frozen=True)
class NotSaving:
    cause: Unusable


@dataclass(frozen=True)
class SetAside:
    """A damaged file was kept under `name`, and so much of it could still be read."""

    name: str
    games: int
    lessons: int


@dataclass(frozen=True)
class FoundEmpty:
    """The file had been cut to nothing."""


class Kept(Enum):
    """A kind of row, by its table."""

    GAME = "games"
    LOST_STATE = "lost_states"
    LESSON = "lessons"
    LOSS = "losses"
    PUZZLE = "own_puzzles"
    ATTEMPT = "puzzle_attempts"
    EXERCISE = "solved_exercises"


@dataclass(frozen=True)
class RowsSkipped:
    kind: Kept
    count: int


@dataclass(frozen=True)
class ChangeRefused:
    """A write that would fail however often it was tried."""

    detail: str


Fault = NotSaving | SetAside | FoundEmpty | RowsSkipped | ChangeRefused

_OBSTACLES = {
    sqlite3.SQLITE_FULL: Obstacle.DISK_FULL,
    sqlite3.SQLITE_READONLY: Obstacle.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Obstacle.CANNOT_OPEN,
    sqlite3.SQLITE_BUSY: Obstacle.HELD,
    sqlite3.SQLITE_IOERR: Obstacle.DISK_ERROR,
}
_OTHER_OBSTACLES = (sqlite3.SQLITE_PERM, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_NOLFS)


def obstacle_behind(error: Exception) -> Unusable | None:
    """For an error that the machine or another program caused, and that may therefore pass."""
    if isinstance(error, NewerFileError):
        return Unusable(Obstacle.NEWER_FILE)
    if isinstance(error, OSError):
        return Unusable(Obstacle.FOLDER, error.strerror or str(error))
    if _code(error) in _OTHER_OBSTACLES:
        return Unusable(Obstacle.OTHER, str(error))
    return Unusable(_OBSTACLES[_code(error)]) if _code(error) in _OBSTACLES else None


def is_corruption(error: Exception) -> bool:
    # Python fails to decode SQLite's complaint when that quotes garbage from the schema.
    is_ours = isinstance(error, DamagedFileError | UnicodeDecodeError)
    return is_ours or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
