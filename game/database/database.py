"""The saves file, and what to do when it cannot be used: say so, lose nothing, and go on."""

import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.database.connection import Change, Connector, ObstacleError
from game.database.faults import (
    ChangeRefused,
    Fault,
    Kept,
    NotSaving,
    Obstacle,
    RowsSkipped,
    Unusable,
)
from game.database.rows import BAD_ROW
from game.database.schema import DamagedFileError, blank, is_sound
from game.wording import in_words

SAVES_FILE = "connect-four.sqlite3"
BUSY_SECONDS = 5
READ_SECONDS = 1  # A worker waits this long for another program, and then tries again later.
HELD_SECONDS = 0.1  # Once the file is known to be held, waiting long again would only stall.

Answer = TypeVar("Answer")


class UnusableError(Exception):
    """The reason, fit to show to a person."""


class _Pending(NamedTuple):
    change: Change
    on_saved: Callable[[], object] | None


class _Strictness(threading.local):
    is_on = False
    is_quiet = False
    patience: float | None = None


class Database:
    """Any thread may read; one thread writes. `warn` is told of each fault once."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.path = folder / SAVES_FILE
        self.fault: str | None = None
        self.fault_warning: str | None = None  # What `warn` was last told of a `fault`.
        self.has_dropped_a_change = False
        self._warn = warn
        self._obstacle: Obstacle | None = None
        self._unsaved: dict[Hashable, _Pending] = {}
        self._skipped: set[tuple[Kept, int]] = set()
        self._strictness = _Strictness()
        self._connector = Connector(self.path, self._tell)

    @property
    def has_saved_all(self) -> bool:
        return not (self._unsaved or self.has_dropped_a_change)

    def read(
        self,
        query: Callable[[sqlite3.Connection], Answer],
        if_unusable: Callable[[sqlite3.Connection], Answer] | None = None,
    ) -> Answer:
        """With no usable file, the answer is that of an empty one, to `if_unusable` if given."""
        strictness = self._strictness
        pending = tuple(self._unsaved.values()) if strictness.is_on else ()
        seconds = min(strictness.patience or BUSY_SECONDS, self._usual_patience)
        try:
            answer = self._connector.ask(query, [each.change for each in pending], seconds)
        except ObstacleError as error:
            if not strictness.is_quiet:
                self._report(error.cause)
            if strictness.is_on:
                raise UnusableError(in_words(error.cause)) from error
            with closing(blank()) as empty:
                return (if_unusable or query)(empty)
        self._note_success()
        return answer

    @contextmanager
    def strictly(self, patience: float | None = None, *, quietly: bool = False) -> Iterator[None]:
        """This thread's reads raise UnusableError rather than answer for an empty file, and they
        include the changes that are still waiting to be saved."""
        strictness = self._strictness
        before = strictness.is_on, strictness.is_quiet, strictness.patience
        strictness.is_on, strictness.is_quiet = True, quietly
        strictness.patience = patience or strictness.patience
        try:
            yield
        finally:
            strictness.is_on, strictness.is_quiet, strictness.patience = before

    def if_usable(self, read: Callable[[], Answer]) -> Answer | None:
        """For a worker that can try again later: `read`, strictly, or else None."""
        try:
            with self.strictly(READ_SECONDS):
                return read()
        except UnusableError:
            return None

    def write(
        self, change: Change, subject: Hashable = None, on_saved: Callable[[], object] | None = None
    ) -> None:
        """A change that fails is tried again with the next; one on its `subject` replaces it.

        It may therefore run more than once, and on a copy of the file.
        """
        self._unsaved[subject or object()] = _Pending(change, on_saved)
        self.flush()

    def flush(self, patience: float | None = None) -> None:
        """In order, up to the first obstacle. A change that can never succeed is dropped."""
        for subject, pending in tuple(self._unsaved.items()):
            try:
                self._connector.commit(pending.change, patience or self._usual_patience)
            except ObstacleError as error:
                self._report(error.cause)
                return
            except Exception as error:
                self.has_dropped_a_change = True
                self._tell(ChangeRefused(f"{type(error).__name__}: {error}"))
            else:
                if pending.on_saved:
                    pending.on_saved()
            del self._unsaved[subject]
            self._note_success()

    def check(self) -> None:
        """Reads the whole file, to find damage that no query has come across yet."""

        def quick_check(connection: sqlite3.Connection) -> None:
            if not is_sound(connection):
                raise DamagedFileError

        self.read(quick_check)

    def readable(
        self, kind: Kept, rows: Iterable[Sequence[Any]], decode: Callable[..., Answer]
    ) -> list[Answer]:
        """Each row starts with its rowid. One that makes no sense is skipped, and told of once."""
        good, bad = [], set()
        for rowid, *values in rows:
            try:
                good.append(decode(*values))
            except BAD_ROW:
                bad.add((kind, rowid))
        if news := bad - self._skipped:
            self._skipped |= news
            self._tell(RowsSkipped(kind, len(news)))
        return good

    @property
    def _usual_patience(self) -> float:
        return HELD_SECONDS if self._obstacle is Obstacle.HELD else BUSY_SECONDS

    def _note_success(self) -> None:
        if not self._unsaved:
            self.fault = self._obstacle = None

    def _report(self, cause: Unusable) -> None:
        if (reason := in_words(cause)) != self.fault:
            self.fault, self._obstacle = reason, cause.obstacle
            self.fault_warning = in_words(NotSaving(cause))
            self._warn(self.fault_warning)

    def _tell(self, fault: Fault) -> None:
        self._warn(in_words(fault))
