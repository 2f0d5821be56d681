"""One operation on the saves file, which is first made, migrated or mended as it needs."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from game.database import files
from game.database.faults import Fault, Obstacle, Unusable, is_corruption, obstacle_behind
from game.database.rows import lenient_text
from game.database.schema import (
    MIGRATIONS,
    DamagedFileError,
    bring_up_to_date,
    is_sound,
    version_of,
)

Answer = TypeVar("Answer")
Change = Callable[[sqlite3.Connection], object]


class ObstacleError(Exception):
    def __init__(self, cause: Unusable) -> None:
        self.cause = cause


class _CorruptError(Exception):
    def __init__(self, file: os.stat_result) -> None:
        self.file = file


class Connector:
    """Each operation opens the file afresh, so nothing is held while another copy of the game, or
    the player, moves or replaces it. Any error but ObstacleError is the operation's own mistake.
    """

    def __init__(self, path: Path, tell: Callable[[Fault], None]) -> None:
        self._path = path
        self._tell = tell
        self._replacing = threading.Lock()

    def ask(
        self, query: Callable[[sqlite3.Connection], Answer], after: Sequence[Change], seconds: float
    ) -> Answer:
        """The changes in `after` are made to a copy, as is a migration that the file refuses."""

        def operation(file: sqlite3.Connection) -> Answer:
            if self._could_migrate(file) and not after:
                return query(file)
            with closing(_connect(":memory:", seconds)) as copy:
                with _one_view(file):
                    file.backup(copy)
                bring_up_to_date(copy)
                for change in after:
                    with suppress(Exception):  # It is reported when its turn comes to be saved.
                        _apply(change, copy)
                return query(copy)

        return self._run(operation, seconds)

    def commit(self, change: Change, seconds: float) -> None:
        def operation(file: sqlite3.Connection) -> None:
            self._migrate(file)
            _apply(change, file)

        self._run(operation, seconds)

    def _could_migrate(self, file: sqlite3.Connection) -> bool:
        try:
            self._migrate(file)
        except (OSError, sqlite3.Error) as error:
            if obstacle_behind(error) is None:
                raise
            return False
        return True

    def _migrate(self, file: sqlite3.Connection) -> None:
        if version_of(file) == len(MIGRATIONS):
            return
        with self._replacing:
            with _one_view(file) as version:
                content = self._path.read_bytes()
            if 0 < version < len(MIGRATIONS):
                files.keep_copy(self._path, version, content)
            bring_up_to_date(file)

    def _run(self, operation: Callable[[sqlite3.Connection], Answer], seconds: float) -> Answer:
        try:
            try:
                return self._attempt(operation, seconds)
            except _CorruptError as corrupt:
                self._replace(corrupt.file)
                return self._attempt(operation, seconds)
        except _CorruptError as error:
            raise ObstacleError(Unusable(Obstacle.STUCK_DAMAGED)) from error
        except Exception as error:
            if cause := obstacle_behind(error):
                raise ObstacleError(cause) from error
            raise

    def _attempt(self, operation: Callable[[sqlite3.Connection], Answer], seconds: float) -> Answer:
        if not self._path.exists():
            files.create(self._path)
        opened = self._path.stat()
        if not opened.st_size and self._path.is_file():
            raise _CorruptError(opened)
        without_creating = f"file:{quote(os.fsencode(self._path), safe='')}?mode=rw"
        try:
            with closing(_connect(without_creating, seconds)) as file, _finding_the_culprit(file):
                return operation(file)
        except Exception as error:
            if is_corruption(error):
                raise _CorruptError(opened) from error
            raise

    def _replace(self, damaged: os.stat_result) -> None:
        try:
            with self._replacing:
                outcome = files.replace_damaged(self._path, damaged)
        except (OSError, sqlite3.Error) as error:
            raise _CorruptError(damaged) from error
        if outcome:
            self._tell(outcome)


def _connect(address: str, seconds: float) -> sqlite3.Connection:
    connection = sqlite3.connect(address, timeout=seconds, isolation_level=None, uri=True)
    connection.text_factory = lenient_text
    return connection


def _apply(change: Change, connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        change(connection)


@contextmanager
def _finding_the_culprit(file: sqlite3.Connection) -> Iterator[None]:
    """An error such as "no such table" can come from a damaged file or from our own SQL."""
    try:
        yield
    except (sqlite3.Error, MemoryError) as error:
        if obstacle_behind(error) is None and _is_damaged(file):
            raise DamagedFileError from error
        raise


def _is_damaged(file: sqlite3.Connection) -> bool:
    try:
        return not is_sound(file)
    except (sqlite3.Error, MemoryError) as error:
        return obstacle_behind(error) is None


@contextmanager
def _one_view(file: sqlite3.Connection) -> Iterator[int]:
    """Keeps writers out, and gives the file's version."""
    with file:
        file.execute("BEGIN")
        yield version_of(file)
