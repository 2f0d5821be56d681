"""Runs slow jobs away from the window, and hands their answers back between frames."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from game.engine.giving_way import RIGHT_OF_WAY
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
    is_essential: bool = False

    def cancel(self) -> None:
        """Stops the work, and drops its answer even if that is already on its way."""
        self.is_cancelled = True
        self.stop.set()


class Worker:
    """One job at a time: on a thread after `start`, or else when `run_pending` is called.

    An urgent job interrupts an ordinary one, which starts again afterwards. An essential one
    outlasts `cancel_all`.
    """

    def __init__(self, name: str, on_error: Callable[[Exception], None]) -> None:
        self._name = name
        self._is_started = False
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
        self._is_started = True
        threading.Thread(target=self._serve, name=self._name, daemon=True).start()

    def submit(
        self,
        work: Callable[[StopSignal], Answer],
        on_answer: Callable[[Answer], object] | None = None,
        on_failure: Callable[[], object] | None = None,
        *,
        urgent: bool = False,
        essential: bool = False,
    ) -> Job:
        job = Job(work, on_answer, on_failure, urgent, is_essential=essential)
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
                if not job.is_essential:
                    job.cancel()

    def wait_until_done(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not (self._waiting or self._running), seconds)

    def finish(self, seconds: float) -> None:
        """Lets what has been submitted run, with a thread or without."""
        if not self._is_started:
            self.run_pending()
        self.wait_until_done(seconds)

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting)
            Worker.run_pending(self)  # This lane alone.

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


class YieldingWorker(Worker):
    """For jobs of plain Python, which would otherwise stall each frame that is being painted."""

    def _run(self, job: Job) -> None:
        with RIGHT_OF_WAY.given():
            super()._run(job)


class TwoLaneWorker(Worker):
    """A job submitted to `side` has a thread of its own, and is otherwise run and delivered along
    with the rest."""

    def __init__(self, name: str, on_error: Callable[[Exception], None]) -> None:
        super().__init__(name, on_error)
        self.side = Worker(f"{name}, side lane", on_error)

    @property
    def is_idle(self) -> bool:
        return super().is_idle and self.side.is_idle

    def start(self) -> None:
        super().start()
        self.side.start()

    def deliver(self) -> bool:
        return super().deliver() | self.side.deliver()

    def run_pending(self) -> None:
        super().run_pending()
        self.side.run_pending()

    def cancel_all(self) -> None:
        super().cancel_all()
        self.side.cancel_all()

    def wait_until_done(self, seconds: float) -> None:
        self.side.wait_until_done(seconds)
        super().wait_until_done(seconds)


def _nothing(_answer: object = None) -> None:
    """For a job whose end nobody waits on."""
