import sys
import threading

import pytest

from game.workers import Worker, Workers
from tools.harness.xvfb import wait_for


def test_a_cancelled_job_gives_no_answer_even_if_it_had_finished():
    worker, answers = Worker("test", pytest.fail), []
    jobs = [worker.submit(lambda _stop, n=n: n, answers.append) for n in range(3)]
    jobs[0].cancel()
    worker.run_pending()
    jobs[1].cancel()
    worker.deliver()
    assert answers == [2]


def test_an_error_is_reported_and_the_next_job_still_runs():
    errors, heard = [], []
    worker = Worker("test", errors.append)
    worker.submit(lambda _stop: 1 / 0, heard.append, on_failure=lambda: heard.append("failed"))
    worker.submit(lambda _stop: "fine", heard.append)
    worker.run_pending()
    worker.deliver()
    assert [type(error) for error in errors] == [ZeroDivisionError]
    assert heard == ["failed", "fine"]


def test_an_urgent_job_interrupts_an_ordinary_one_which_then_runs_again():
    worker, answers, started = Worker("test", pytest.fail), [], threading.Event()

    def long_job(stop):
        if not started.is_set():
            started.set()
            wait_for(lambda: stop.is_set)
        stop.check()
        return threading.current_thread().name

    worker.start()
    worker.submit(long_job, answers.append)
    started.wait()
    worker.submit(lambda _stop: "urgent", answers.append, urgent=True)
    wait_for(lambda: worker.deliver() and len(answers) == 2)
    assert answers == ["urgent", "test"]


def test_cancelling_all_spares_only_essential_jobs():
    worker, answers = Worker("test", pytest.fail), []
    worker.submit(lambda _stop: "ordinary", answers.append)
    worker.submit(lambda _stop: "essential", answers.append, essential=True)
    worker.cancel_all()
    worker.finish(20)
    assert (worker.deliver(), worker.deliver(), worker.is_idle) == (True, False, True)
    assert answers == ["essential"]


def test_finishing_does_not_wait_for_a_job_that_was_cancelled():
    worker, started, released = Worker("test", pytest.fail), threading.Event(), threading.Event()
    worker.submit(lambda _stop: started.set() or released.wait())
    worker.start()
    started.wait()
    worker.cancel_all()
    worker.finish(threading.TIMEOUT_MAX)
    assert not worker.is_idle
    released.set()


def test_no_worker_waits_for_another_or_is_slowed_by_a_trace_hook():
    workers, hooks = Workers.separate(pytest.fail), []
    meeting = threading.Barrier(len(workers), timeout=60)
    for worker in workers:
        worker.start()
        worker.submit(lambda _stop: (meeting.wait(), sys.gettrace())[1], hooks.append)
    wait_for(lambda: workers.deliver() and workers.are_idle)
    assert hooks == [threading.gettrace()] * len(workers)


@pytest.mark.parametrize(
    ("is_urgent", "newcomer_is_urgent"), [(False, False), (True, False), (True, True)]
)
def test_a_job_is_not_interrupted_by_one_that_is_no_more_urgent(is_urgent, newcomer_is_urgent):
    worker, answers = Worker("test", pytest.fail), []

    def work(stop):
        worker.submit(lambda _stop: "newcomer", answers.append, urgent=newcomer_is_urgent)
        return stop.is_set

    worker.submit(work, answers.append, urgent=is_urgent)
    worker.run_pending()
    worker.deliver()
    assert answers == [False, "newcomer"]
