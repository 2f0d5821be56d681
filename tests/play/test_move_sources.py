"""Which thinking comes first, and what becomes of it at closing."""

from random import Random

import pytest

from game.engine import loading
from game.engine.loading import Kernel
from game.play.computer import Computer, is_warming_up
from game.players.equipment import Equipment
from game.players.roster import LEVELS, Opponent
from game.rules.notation import parse_moves


@pytest.fixture
def computer():
    return Computer(Equipment(Random(1), pytest.fail), pytest.fail)


@pytest.mark.parametrize("name", ["hard:2", "perfect"])
def test_an_engines_move_goes_before_analysis_that_was_waiting(computer, name):
    heard = []
    computer.searching.submit(lambda _stop: "analysis", heard.append)
    computer.ask(
        Opponent.named(name), parse_moves("121212"), lambda x: heard.append(x.column), pytest.fail
    )
    computer.searching.run_pending()
    computer.searching.deliver()
    assert heard == [0, "analysis"]


def test_the_learners_move_waits_for_what_it_is_learning(computer):
    heard = []
    computer.quick.submit(lambda _stop: "lesson", heard.append)
    computer.ask(
        Opponent.named("learner"), parse_moves("-"), lambda x: heard.append(x.column), pytest.fail
    )
    computer.quick.run_pending()
    computer.quick.deliver()
    assert heard == ["lesson", 3]


def test_closing_drops_the_searches_and_finishes_the_rest(computer):
    done = []
    computer.searching.submit(lambda _stop: done.append("search"))
    computer.quick.submit(lambda _stop: done.append("lesson"))
    computer.close(20)
    computer.searching.run_pending()
    assert done == ["lesson"]


def test_warming_up_loads_every_kernel_away_from_the_caller(computer, monkeypatch):
    loaded = []
    monkeypatch.setattr(loading, "load", loaded.append)
    monkeypatch.setattr(loading, "is_loaded", loaded.__contains__)

    def waiting():
        return {level.name for level in LEVELS if is_warming_up(Opponent(level))}

    computer.warm_up()
    assert waiting() == {"learner", "rival", "hard", "perfect"}
    computer.searching.run_pending()
    assert (waiting(), set(loaded)) == (set(), set(Kernel))
