"""Reading and writing the saves away from the window."""

import operator
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from game.database.database import BUSY_SECONDS, Database
from game.database.faults import UnusableError
from game.database.schema import version_of
from game.engine.stop import StopSignal
from game.workers import Worker

Answer = TypeVar("Answer")


class SaveQueue:
    """Reading has a worker of its own, so that no move waits for it. Whatever cannot be read or
    written yet waits for `retry`."""

    def __init__(self, database: Database, saving: Worker, reading: Worker) -> None:
        self._database = database
        self._saving = saving
        self._reading = reading
        self._unread: list[Callable[[], None]] = []

    def read(
        self, query: Callable[[], Answer], then: Callable[[Answer], object] = lambda _answer: None
    ) -> None:
        """It finds every change that was queued before it, and perhaps some later ones."""

        def attempt(_stop: StopSignal) -> Callable[[], object]:
            try:
                return partial(then, query())
            except UnusableError:
                return partial(self._unread.append, partial(self.read, query, then))

        self.write(self._reading.submit, attempt, operator.call)

    def write(self, change: Callable[..., object], *arguments: object) -> None:
        self._saving.submit(lambda _stop: change(*arguments))

    def retry(self) -> None:
        is_idle = self._saving.is_idle and self._reading.is_idle
        if is_idle and (self._unread or self._database.fault):
            self.write(self._database.flush)
            self.write(self._probe)
            for read_again in self._unread:
                read_again()
            self._unread.clear()

    def close(self) -> None:
        """Waits for every change, however long the disk takes."""
        self.write(self._database.flush, BUSY_SECONDS)
        self._saving.finish()

    def _probe(self) -> None:
        """Finds out whether a fault has passed."""
        with suppress(UnusableError):
            self._database.read(version_of)


class Fetched(Generic[Answer]):
    """What a query last found in the saves. `answer` is None until it has first been read."""

    def __init__(self, queue: SaveQueue, query: Callable[[], Answer]) -> None:
        self.answer: Answer | None = None
        self._queue = queue
        self._query = query
        self._is_reading = self._is_outdated = False

    def refresh(self) -> None:
        """However often it is called during one reading, only one more follows."""
        self._is_outdated = self._is_reading
        if not self._is_reading:
            self._is_reading = True
            self._queue.read(self._query, self._take)

    def _take(self, answer: Answer) -> None:
        self.answer, self._is_reading = answer, False
        if self._is_outdated:
            self.refresh()
