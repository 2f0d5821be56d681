"""A question that is asked again and again, of which only the latest answer matters."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.engine.stop import StopSignal
from game.workers import Job, Worker

Answer = TypeVar("Answer")


class Inquiry(Generic[Answer]):
    """The last `answer` stays until the next has come."""

    def __init__(self, worker: Worker) -> None:
        self.answer: Answer | None = None
        self.has_failed = False
        self._worker = worker
        self._job: Job | None = None

    @property
    def is_waiting(self) -> bool:
        return self._job is not None

    def ask(self, work: Callable[[StopSignal], Answer]) -> None:
        self.drop()
        self._job = self._worker.submit(work, self._take, self._fail, urgent=True)

    def drop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self.has_failed = None, False

    def _take(self, answer: Answer) -> None:
        self._job, self.answer = None, answer

    def _fail(self) -> None:
        self._job, self.answer, self.has_failed = None, None, True
