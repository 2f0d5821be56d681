from random import Random

import oracle
import pytest

from game.play.demo import Demo
from game.rules.notation import parse_moves
from game.rules.position import Position
from game.workers import Worker


@pytest.fixture
def worker():
    return Worker("test", pytest.fail)


def advanced(demo, worker):
    demo.advance()
    while not worker.is_idle:
        worker.run_pending()
        worker.deliver()
    return demo.position


def test_it_plays_a_move_at_a_time_and_starts_again_after_the_end(worker):
    demo = Demo(parse_moves("44"), worker, Random(1))
    assert str(demo.position) == "44"
    while not (before := demo.position).is_over:
        assert advanced(demo, worker).moves[:-1] == before.moves
    assert advanced(demo, worker) == Position()


def test_asking_again_while_it_thinks_brings_only_one_move(worker):
    demo = Demo(parse_moves("4455"), worker, Random(1))
    demo.advance()
    worker.run_pending()
    demo.advance()
    worker.deliver()
    assert demo.position.ply == 5
    worker.run_pending()
    worker.deliver()
    assert demo.position.ply == 5


def test_it_opens_at_random_and_then_never_misses_a_four(worker):
    demo, first_moves, chances = Demo(Position(), worker, Random(1)), set(), 0
    for _ in range(300):
        before, after = demo.position, advanced(demo, worker)
        first_moves.update(after.moves[:1])
        if before.ply >= 4 and not before.is_over:
            grid = oracle.grid_after(before.moves)
            wins = oracle.winning_columns(grid, oracle.mover(grid))
            if duty := wins or oracle.winning_columns(grid, oracle.waiter(grid)):
                assert after.moves[-1] in duty, before
                chances += 1
    assert len(first_moves) > 3
    assert chances > 20
