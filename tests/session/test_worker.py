import threading

import pytest
from xvfb import wait_for

from game.session.worker import Worker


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
