"""Runs slow jobs away from the window, and hands their answers back between frames."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.stop import StoppedError, StopSignal

Answer = TypeVar("Answer")


@dataclass(eq=False)
class Job:
    work: Callable[[StopSignal], Any]
    on_answer: Callable[[Any], object] | None
    on_failure: Callable[[], object] | None
    is_urgent: bool
    is_essential: bool
    is_cancelled: bool = False
    stop: StopSignal = field(default_factory=StopSignal)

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
        job = Job(work, on_answer, on_failure, urgent, essential)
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
            for job in self._wanted_jobs():
                if not job.is_essential:
                    job.cancel()

    def finish(self, seconds: float | None = None) -> None:
        """Lets what has been submitted run, with a thread or without."""
        if not self._is_started:
            self.run_pending()
        with self._changed:
            self._changed.wait_for(lambda: not self._wanted_jobs(), seconds)

    def _wanted_jobs(self) -> list[Job]:
        return [job for job in (*self._waiting, self._running) if job and not job.is_cancelled]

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


class Workers(NamedTuple):
    """The game's threads. Only `saving` writes the saves, and `reading` reads them for the screens.
    Only `solver` touches the solver, and only `learner` a Learner's memory. Easy and Normal have
    `instant`, so that they never wait for the compiler. `bots` waits for other programs,
    `imports` for pasted text and dropped files, and `speech` for the voice."""

    saving: Worker
    reading: Worker
    solver: Worker
    learner: Worker
    instant: Worker
    bots: Worker
    imports: Worker
    speech: Worker

    @classmethod
    def separate(cls, on_error: Callable[[Exception], None]) -> "Workers":
        return cls(*(Worker(name, on_error) for name in cls._fields))

    @classmethod
    def all_in_one(cls, worker: Worker | None = None) -> "Workers":
        """With no `worker`, jobs run only in `settle`, and their errors are raised there."""
        return cls(*[worker or Worker("unattended", _raise)] * len(cls._fields))

    @property
    def are_idle(self) -> bool:
        return all(worker.is_idle for worker in self)

    def deliver(self) -> bool:
        return sum(worker.deliver() for worker in self) > 0

    def settle(self) -> None:
        """For workers that have no threads: runs every job, and those that follow from them."""
        while not self.are_idle:
            for worker in self:
                worker.run_pending()
            self.deliver()

    def stop_thinking(self, seconds: float) -> None:
        """Stops every search, and gives each player that is leaving this long to do so."""
        for worker in (self.solver, self.bots):
            worker.cancel_all()
        for worker in (self.learner, self.instant, self.solver, self.bots):
            worker.finish(seconds)


class LatestJob(Generic[Answer]):
    """For a question that is asked again and again. The last `answer` stays until the next."""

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


def _raise(error: Exception) -> None:
    raise error


def _nothing(_answer: object = None) -> None:
    """For a job whose end nobody waits on."""
