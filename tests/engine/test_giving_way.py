import sys
import threading
import time

import pytest

from game.engine import giving_way, solver
from game.engine.giving_way import RightOfWay
from game.rules.position import Position
from tools.harness.xvfb import wait_for


@pytest.fixture
def busy():
    """A thread that gives way, and its count of steps."""
    right, steps, is_over = RightOfWay(), [0], threading.Event()

    def work():
        with right.given():
            while not is_over.is_set():
                steps[0] += 1

    with right.claimed():
        thread = threading.Thread(target=work)
    thread.start()
    wait_for(lambda: steps[0])
    yield right, steps
    is_over.set()
    thread.join()


def test_it_stands_still_during_a_claim_and_then_goes_on(busy, monkeypatch):
    monkeypatch.setattr(giving_way, "_LONGEST_CLAIM_SECONDS", 60)
    right, steps = busy
    with right.claimed():
        before = steps[0]
        time.sleep(0.05)
        assert steps[0] <= before + 1
    wait_for(lambda: steps[0] > before + 100)


def test_a_claimant_that_waits_for_the_other_thread_is_not_stuck(busy):
    right, steps = busy
    with right.claimed():
        before = steps[0]
        assert wait_for(lambda: steps[0] > before + 100, seconds=10)


def test_with_no_window_nothing_is_slowed():
    hook = sys.gettrace()
    with RightOfWay().given():
        assert sys.gettrace() is hook


def test_a_solver_waits_for_the_window_but_the_window_never_waits_for_itself(monkeypatch):
    monkeypatch.setattr(giving_way, "_LONGEST_CLAIM_SECONDS", 60)
    monkeypatch.setattr(solver, "RIGHT_OF_WAY", right := RightOfWay())
    ask, answers = solver.Solver().known_score, []
    won = Position.after([0, 1, 0, 1, 0, 1, 0])
    thread = threading.Thread(target=lambda: answers.append(ask(won)))
    with right.claimed():
        thread.start()
        assert ask(won) == -18
        time.sleep(0.05)
        assert not answers
    thread.join()
    assert answers == [-18]
