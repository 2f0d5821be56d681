"""Runs slow jobs away from the window, and hands their answers back between frames."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from game.engine.stop import StoppedError, StopSignal

Answer = TypeVar("Answer")


@dataclass(eq=False)
class Job:
    work: Callable[[StopSignal], Any]
    on_answer: Callable[[Any], object] | None
    on_failure: Callable[[], object] | None
    is_urgent: bool
    is_cancelled: bool = False
    stop: StopSignal = field(default_factory=StopSignal)

    def cancel(self) -> None:
        """Stops the work, and drops its answer even if that is already on its way."""
        self.is_cancelled = True
        self.stop.set()


class Worker:
    """One job at a time: on a thread after `start`, or else when `run_pending` is called.

    An urgent job interrupts an ordinary one, which starts again afterwards.
    """

    def __init__(self, name: str, on_error: Callable[[Exception], None]) -> None:
        self._name = name
        self._on_error = on_error
        self._changed = threading.Condition()
        self._waiting: deque[Job] = deque()
        self._running: Job | None = None
        self._finished: deque[tuple[Job, Callable[[], object]]] = deque()

    @property
    def is_idle(self) -> bool:
        with self._changed:
            return not (self._waiting or self._running or self._finished)

    def start(self) -> None:
        threading.Thread(target=self._serve, name=self._name, daemon=True).start()

    def submit(
        self,
        work: Callable[[StopSignal], Answer],
        on_answer: Callable[[Answer], object] | None = None,
        on_failure: Callable[[], object] | None = None,
        *,
        urgent: bool = False,
    ) -> Job:
        job = Job(work, on_answer, on_failure, urgent)
        with self._changed:
            self._waiting.append(job)
            if urgent and self._running and not self._running.is_urgent:
                self._running.stop.set()
            self._changed.notify_all()
        return job

    def deliver(self) -> bool:
        """Calls back, on this thread, for each finished job. Says whether there was any."""
        ready = len(self._finished)
        for _ in range(ready):
            job, call_back = self._finished.popleft()
            if not job.is_cancelled:
                call_back()
        return ready > 0

    def run_pending(self) -> None:
        while job := self._take_next():
            self._run(job)

    def cancel_all(self) -> None:
        with self._changed:
            for job in filter(None, (*self._waiting, self._running)):
                job.cancel()

    def wait_until_done(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not (self._waiting or self._running), seconds)

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting)
            self.run_pending()

    def _take_next(self) -> Job | None:
        with self._changed:
            self._waiting = deque(job for job in self._waiting if not job.is_cancelled)
            self._running = min(self._waiting, key=lambda job: not job.is_urgent, default=None)
            if self._running:
                self._waiting.remove(self._running)
            self._changed.notify_all()
            return self._running

    def _run(self, job: Job) -> None:
        try:
            answer = job.work(job.stop)
        except StoppedError:
            with self._changed:
                job.stop = StopSignal()
                self._waiting.appendleft(job)
        except Exception as error:
            self._on_error(error)
            self._finished.append((job, job.on_failure or _nothing))
        else:
            self._finished.append((job, partial(job.on_answer or _nothing, answer)))


def _nothing(_answer: object = None) -> None:
    """For a job whose end nobody waits on."""
