import threading
import time

import pytest

from game.engine import giving_way
from game.workers import TwoLaneWorker, Worker, YieldingWorker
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


def test_cancelling_all_spares_only_essential_jobs_in_either_lane():
    worker, answers = TwoLaneWorker("test", pytest.fail), []
    for lane in (worker, worker.side):
        lane.submit(lambda _stop: "ordinary", answers.append)
        lane.submit(lambda _stop: "essential", answers.append, essential=True)
    worker.cancel_all()
    worker.finish(20)
    assert (worker.deliver(), worker.deliver(), worker.is_idle) == (True, False, True)
    assert answers == ["essential"] * 2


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


def test_a_yielding_worker_stands_still_while_a_frame_is_painted(monkeypatch):
    monkeypatch.setattr(giving_way, "_LONGEST_CLAIM_SECONDS", 60)
    monkeypatch.setattr("game.workers.RIGHT_OF_WAY", right := giving_way.RightOfWay())
    worker, steps = YieldingWorker("test", pytest.fail), []
    worker.start()
    with right.claimed():
        worker.submit(lambda _stop: steps.append(1))
        time.sleep(0.05)
        assert not steps
    wait_for(lambda: steps)
