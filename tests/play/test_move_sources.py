"""Which thinking comes first, and what becomes of it at closing."""

from random import Random

import pytest

from game.engine import loading
from game.engine.loading import Kernel
from game.play.move_sources import ComputerSource, Replies
from game.players.equipment import Equipment
from game.players.roster import LEVELS, Opponent
from game.rules.notation import parse_moves
from game.workers import Worker, Workers


@pytest.fixture
def workers():
    return Workers.separate(pytest.fail)


def ask(workers, name, moves, heard):
    source = ComputerSource(Opponent.named(name), Equipment(Random(1), pytest.fail), workers)
    source.ask(
        parse_moves(moves), Replies(lambda x: heard.append(x.column), pytest.fail, pytest.fail)
    )


@pytest.mark.parametrize("name", ["hard:2", "perfect"])
def test_an_engines_move_goes_before_analysis_that_was_waiting(workers, name):
    heard = []
    workers.solver.submit(lambda _stop: "analysis", heard.append)
    ask(workers, name, "121212", heard)
    workers.solver.run_pending()
    workers.solver.deliver()
    assert heard == [0, "analysis"]


def test_the_learners_move_waits_for_what_it_is_learning(workers):
    heard = []
    workers.learner.submit(lambda _stop: "lesson", heard.append)
    ask(workers, "learner", "-", heard)
    workers.learner.run_pending()
    workers.learner.deliver()
    assert heard == ["lesson", 3]


def test_closing_drops_the_searches_and_finishes_the_rest(workers):
    done = []
    workers.solver.submit(lambda _stop: done.append("search"))
    workers.learner.submit(lambda _stop: done.append("lesson"))
    workers.stop_thinking(20)
    workers.solver.run_pending()
    assert done == ["lesson"]


def test_warming_up_loads_every_kernel_away_from_the_caller(session, monkeypatch):
    loaded = []
    monkeypatch.setattr(loading, "load", loaded.append)
    monkeypatch.setattr(loading, "is_loaded", loaded.__contains__)

    def waiting():
        return {level.name for level in LEVELS if Opponent(level).is_warming_up}

    monkeypatch.setattr(Worker, "start", lambda _worker: None)
    session.start_threads()
    assert waiting() == {"learner", "rival", "hard", "perfect"}
    session.workers.solver.run_pending()
    assert (waiting(), set(loaded)) == (set(), set(Kernel))
