"""The saves file. When it cannot be used, the player is told, and changes wait until it can."""

import os
import sqlite3
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast
from urllib.parse import quote

from game.database import files
from game.database.faults import (
    HELD,
    NEWER,
    STUCK_DAMAGED,
    DamagedFileError,
    RefusedError,
    UnusableError,
    is_corruption,
    temporary_cause,
)
from game.database.rows import BAD_ROW, lenient_text
from game.database.schema import (
    MIGRATIONS,
    blank,
    bring_up_to_date,
    is_sound,
    version_of,
    without_player_rules,
)
from game.text.catalogue import N_, Plural, joined, phrase
from game.text.formats import number

SAVES_FILE = "connect-four.sqlite3"
BUSY_SECONDS = 5
HELD_SECONDS = 0.1  # Once the file is known to be held, waiting long again would only stall.
MOST_BYTES_CHECKED = 8_000_000  # About 25,000 games. Nothing can be saved during a check.

Answer = TypeVar("Answer")
Change = Callable[[sqlite3.Connection], object]

_SKIPPED = Plural(
    "It is skipped, and stays in the file.", "They are skipped, and stay in the file."
)


class Database:
    """Any thread may read; one thread writes. `warn` is told of each fault once.

    `fault` says why nothing is being saved. Each operation opens the file afresh, so nothing is
    held while another copy of the game, or the player, moves or replaces it. A change waits for
    any query that is under way, so each must be short: see `rows.scan`.
    """

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.path = folder / SAVES_FILE
        self.fault: str | None = None
        self.fault_warning: str | None = None  # What `warn` was last told about a fault.
        self.warn = warn
        self.refusals: list[str] = []  # Why each change that was dropped could never be saved.
        self._is_left_alone = False
        self._unsaved: dict[Hashable, tuple[Change, Callable[[], object] | None]] = {}
        self._skipped: set[tuple[Plural, int]] = set()

    @property
    def is_saving(self) -> bool:
        return not (self.fault or self._is_left_alone)

    @property
    def has_changes_waiting(self) -> bool:
        return bool(self._unsaved)

    @property
    def has_saved_all(self) -> bool:
        return not (self._unsaved or self.refusals)

    def leave_alone(self) -> None:
        """For playing without saving: from now on the saves read as empty, and take no changes."""
        self._is_left_alone, self._unsaved, self.fault = True, {}, None
        self.fault_warning = phrase("Nothing is being saved. Your earlier saves are untouched.")
        self.warn(self.fault_warning)

    def read(
        self, query: Callable[[sqlite3.Connection], Answer], seconds: float | None = None
    ) -> Answer:
        """Raises UnusableError. Saves that cannot be made, or are too new, just read as empty."""
        try:
            if not self._is_left_alone:
                return self._use(partial(_ask, query, self.path), seconds)
        except UnusableError as error:
            if str(error) != NEWER and os.path.exists(self.path):  # noqa: PTH110
                raise
        with closing(blank()) as empty, without_player_rules(empty):
            empty.execute("DELETE FROM players")  # Who is playing is left for the file to say.
            return query(empty)

    def write(
        self, change: Change, subject: Hashable = None, on_saved: Callable[[], object] | None = None
    ) -> None:
        """A change that fails is tried again at the next write, unless that has the same `subject`
        and so replaces it."""
        if not self._is_left_alone:
            self._unsaved[subject or object()] = change, on_saved
            self.flush()

    def flush(self, seconds: float | None = None) -> None:
        """In order, until the file cannot be used. A change that can never succeed is dropped."""
        for subject, (change, on_saved) in tuple(self._unsaved.items()):
            try:
                self._use(partial(_commit, change, self.path), seconds)
            except UnusableError:
                return
            except Exception as error:
                self.refusals.append(_reason_for(error))
                self.warn(self.refusals[-1])
            else:
                if on_saved:
                    on_saved()
            self._unsaved.pop(subject, None)
            self._clear_fault()

    def check(self) -> None:
        """Looks for damage that no query has come across yet. In a large file, only in the
        list of tables."""
        self.read(_check)

    def readable(
        self, unreadable: Plural, rows: Iterable[Sequence[Any]], decode: Callable[..., Answer]
    ) -> list[Answer]:
        """Each row starts with its rowid. One that makes no sense is skipped, and told of once."""
        good, bad = [], set()
        for rowid, *values in rows:
            try:
                good.append(decode(*values))
            except BAD_ROW:
                bad.add((unreadable, rowid))
        if count := len(bad - self._skipped):
            self._skipped |= bad
            self.warn(joined(unreadable.phrase(count, n=number(count)), _SKIPPED.phrase(count)))
        return good

    def _use(self, action: Callable[[sqlite3.Connection], Answer], seconds: float | None) -> Answer:
        """Raises UnusableError for a fault that may pass. Any other error is the action's own."""
        seconds = seconds or (HELD_SECONDS if self.fault == HELD else BUSY_SECONDS)
        try:
            answer = self._use_or_salvage(action, seconds)
        except Exception as error:
            if not (cause := temporary_cause(error)):
                raise
            if cause != self.fault:
                self.fault = cause
                self.fault_warning = phrase("Not saving: {reason}.", reason=cause)
                self.warn(self.fault_warning)
            raise UnusableError(cause) from error
        self._clear_fault()
        return answer

    def _use_or_salvage(
        self, action: Callable[[sqlite3.Connection], Answer], seconds: float
    ) -> Answer:
        for _attempt in range(2):
            opened = files.create_if_missing(self.path)
            with suppress(DamagedFileError), _connected(self.path, seconds) as file:
                return action(file)
            if news := files.replace_damaged(self.path, opened):
                self.warn(news)
        raise UnusableError(phrase(STUCK_DAMAGED))

    def _clear_fault(self) -> None:
        if not self._unsaved:
            self.fault = None


@contextmanager
def _connected(path: Path, seconds: float) -> Iterator[sqlite3.Connection]:
    """An error such as "no such table" is a DamagedFileError only if the file is to blame."""
    if path.is_file() and not path.stat().st_size:
        raise DamagedFileError
    address = f"file:{quote(os.fsencode(path), safe='')}?mode=rw"  # It must not create one.
    with closing(sqlite3.connect(address, timeout=seconds, isolation_level=None, uri=True)) as file:
        file.text_factory = lenient_text
        try:
            file.execute("PRAGMA secure_delete = ON")  # Only some builds have it by default.
            file.execute("PRAGMA recursive_triggers = ON")  # Or REPLACE would upset the totals.
            yield file
        except (sqlite3.Error, MemoryError, UnicodeDecodeError) as error:
            if is_corruption(error) or not (temporary_cause(error) or is_sound(file)):
                raise DamagedFileError from error
            raise


def _ask(
    query: Callable[[sqlite3.Connection], Answer], path: Path, file: sqlite3.Connection
) -> Answer:
    """An old file that cannot be written to is upgraded in memory."""
    with suppress(OSError, sqlite3.OperationalError):
        files.upgrade(path, file)
    if version_of(file) == len(MIGRATIONS):
        return query(file)
    with closing(blank(version=0)) as copy:
        with file:
            file.execute("BEGIN")
            version_of(file)  # Takes the lock, for which a backup would wait for ever.
            file.backup(copy)
        bring_up_to_date(copy)
        copy.text_factory = lenient_text
        return query(copy)


def _commit(change: Change, path: Path, file: sqlite3.Connection) -> None:
    files.upgrade(path, file)
    with file:
        file.execute("BEGIN IMMEDIATE")
        change(file)


def _check(file: sqlite3.Connection) -> None:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    (size,) = file.execute(query).fetchone()
    if not is_sound(file, in_every_page=size <= MOST_BYTES_CHECKED):
        raise DamagedFileError


def _reason_for(error: Exception) -> str:
    if isinstance(error, RefusedError):
        return cast(str, error.args[0])
    dropped = N_("One change could not be saved ({detail}). Saving goes on without it.")
    return phrase(dropped, detail=f"{type(error).__name__}: {error}")
