"""The saves file, and what to do when it cannot be used: say so, lose nothing, and go on."""

import os
import sqlite3
import threading
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from game.storage.schema import DamagedFileError, NewerFileError, bring_up_to_date

SAVES_FILE = "connect-four.sqlite3"
BUSY_SECONDS = 5

Answer = TypeVar("Answer")
Change = Callable[[sqlite3.Connection], object]


class UnusableError(Exception):
    """The reason, fit to show to a person."""


class Database:
    """Any thread may read; one thread writes. `warn` is told of each fault once.

    Each operation opens the file afresh, so nothing is held while another copy of the game, or
    the player, moves or replaces it.
    """

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.path = folder / SAVES_FILE
        self.fault: str | None = None
        self._warn = warn
        self._unsaved: dict[Hashable, Change] = {}
        self._moving_aside = threading.Lock()

    def read(self, query: Callable[[sqlite3.Connection], Answer]) -> Answer:
        """With no usable file, the answer is that of an empty one."""
        try:
            return self._run(query)
        except UnusableError as error:
            self._report(str(error))
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as empty:
            bring_up_to_date(empty)
            return query(empty)

    def write(self, change: Change, subject: Hashable = None) -> None:
        """A change that fails is tried again with the next; one on its `subject` replaces it."""
        self._unsaved[subject or object()] = change
        self.flush()

    def flush(self) -> None:
        def apply(connection: sqlite3.Connection) -> None:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                for change in self._unsaved.values():
                    change(connection)

        if not self._unsaved:
            return
        try:
            self._run(apply)
        except UnusableError as error:
            self._report(str(error))
        else:
            self._unsaved.clear()
            self.fault = None

    def check(self) -> None:
        """Reads the whole file, to find damage that no query has come across yet."""

        def quick_check(connection: sqlite3.Connection) -> None:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DamagedFileError

        self.read(quick_check)

    def _report(self, fault: str) -> None:
        if fault != self.fault:
            self.fault = fault
            self._warn(f"Not saving: {fault}.")

    def _run(
        self, operation: Callable[[sqlite3.Connection], Answer], *, may_retry: bool = True
    ) -> Answer:
        opened = None
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            file = sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
            with closing(file):
                opened = self.path.stat()
                bring_up_to_date(file)
                return operation(file)
        except NewerFileError:
            raise UnusableError("the saves are from a newer version of the game") from None
        except (OSError, sqlite3.Error, DamagedFileError, UnicodeDecodeError) as error:
            if not (_is_damage(error) and may_retry and opened):
                raise UnusableError(_explain(error)) from error
        self._move_aside(opened)
        return self._run(operation, may_retry=False)

    def _move_aside(self, damaged: os.stat_result) -> None:
        name = f"{SAVES_FILE}.damaged-{datetime.now():%Y%m%d-%H%M%S-%f}"
        try:
            with self._moving_aside, suppress(FileNotFoundError):
                if os.path.samestat(damaged, self.path.stat()):  # Or it has been replaced already.
                    self.path.rename(self.path.with_name(name))
                    self._warn(f"Your saves were damaged, so new ones begin. The old file: {name}")
        except OSError as error:
            raise UnusableError("the saves are damaged and cannot be moved aside") from error


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    signs = (
        "no such table",
        "no such column",
        "has no column",
        "decode",
        "unsupported file format",
    )
    return (
        isinstance(error, DamagedFileError | UnicodeDecodeError)
        or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or (isinstance(error, sqlite3.Error) and any(sign in str(error) for sign in signs))
    )


def _explain(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"the saves folder cannot be used ({error.strerror})"
    return {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_READONLY: "the saves are read-only",
        sqlite3.SQLITE_CANTOPEN: "the saves file cannot be opened or created; is it read-only?",
        sqlite3.SQLITE_BUSY: "another program is holding the saves",
        sqlite3.SQLITE_IOERR: "the disk refused the data, and may be full",
    }.get(_code(error), f"the saves cannot be used ({error})")
