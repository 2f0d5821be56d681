"""Reading and writing the saves away from the window."""

import operator
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from game.database.database import BUSY_SECONDS, Database
from game.database.faults import UnusableError
from game.database.schema import version_of
from game.engine.stop import StopSignal
from game.workers import Worker

SAVE_WAIT_SECONDS = 10

Answer = TypeVar("Answer")


class SaveQueue:
    """Whatever cannot be read or written yet waits for `retry`."""

    def __init__(self, database: Database, worker: Worker) -> None:
        self._database = database
        self._worker = worker
        self._unread: deque[Callable[[], None]] = deque()

    def read(
        self, query: Callable[[], Answer], then: Callable[[Answer], object] = lambda _answer: None
    ) -> None:
        def attempt(_stop: StopSignal) -> Callable[[], object]:
            try:
                return partial(then, query())
            except UnusableError:
                return partial(self._unread.append, partial(self.read, query, then))

        self._worker.submit(attempt, operator.call)

    def write(self, change: Callable[..., object], *arguments: object) -> None:
        self._read_again()  # Reads that were asked for earlier must not find this change.
        self._worker.submit(lambda _stop: change(*arguments))

    def retry(self) -> None:
        if (self._unread or self._database.fault) and self._worker.is_idle:
            self.write(self._database.flush)
            self.write(self._probe)

    def close(self) -> None:
        self.write(self._database.flush, BUSY_SECONDS)
        self._worker.finish(SAVE_WAIT_SECONDS)

    def _read_again(self) -> None:
        with suppress(IndexError):  # The Learner's thread writes too.
            while True:
                self._unread.popleft()()

    def _probe(self) -> None:
        """Finds out whether a fault has passed."""
        with suppress(UnusableError):
            self._database.read(version_of)
