import threading
import time
from pathlib import Path

import oracle
import pytest
from samples import DRAW, RED_WINS_WITH_THE_LAST_DISC, mirror, quiet_positions

from game.engine.ordering import Weights
from game.engine.solver import Solver
from game.engine.stop import PAINTING, OverBudgetError, StoppedError, StopSignal
from game.engine.table import SMALLEST_BYTES
from game.rules.columns import best_score
from game.rules.notation import parse_moves
from game.rules.position import Position
from tools.harness.xvfb import wait_for

PUBLISHED = Path(__file__).resolve().parents[3] / "shared" / "positions"
QUICKER_SETS = ["end-easy", "middle-easy", "middle-medium", "begin-easy"]


def wrong_answers(solver, name):
    """Against one in twenty of Pascal Pons's test positions. tools.bench.solver does them all."""
    if not PUBLISHED.is_dir():
        pytest.skip("the published positions are not in ../shared/positions")
    rows = [line.split() for line in (PUBLISHED / f"{name}.txt").read_text().splitlines()]
    assert len(rows) >= 500
    return [moves for moves, score in rows[::20] if solver.score(parse_moves(moves)) != int(score)]


@pytest.mark.parametrize("name", [*QUICKER_SETS, "begin-medium", "begin-hard"])
def test_published_scores_with_the_book(solver, name):
    assert wrong_answers(solver, name) == []


@pytest.mark.parametrize("name", QUICKER_SETS)
def test_published_scores_without_the_book(name):
    assert wrong_answers(Solver(), name) == []


def test_the_first_moves_have_their_published_scores(solver):
    assert solver.column_scores(Position()) == (-2, -1, 0, 1, 0, -1, -2)


def test_late_positions_agree_with_plain_minimax():
    solver = Solver()
    for position in quiet_positions(1, 120, 29, 41):
        exact = oracle.exact_score(oracle.grid_after(position.moves))
        assert solver.score(position) == exact, position
        # Every bound, the pairing one included, has to hold at every target.
        for target in range(-position.holes_left // 2, position.holes_left // 2 + 2):
            fresh = Solver(table_bytes=SMALLEST_BYTES)
            assert fresh.scores_at_least(position, target) == (exact >= target), position


def test_a_score_is_its_mirror_images_and_the_best_of_its_childrens():
    first, second = Solver(), Solver()
    for position in quiet_positions(2, 40, 14, 28):
        assert first.score(position) == best_score(second.column_scores(mirror(position))), position


def test_neither_a_tiny_table_nor_bad_ordering_changes_an_answer():
    usual, tiny = Solver(), Solver(table_bytes=SMALLEST_BYTES)
    unordered = Solver(table_bytes=3_000_000, weights=Weights(*[0] * len(Weights._fields)))
    for position in quiet_positions(3, 40, 17, 26):
        assert usual.score(position) == tiny.score(position) == unordered.score(position), position


def test_the_node_count_is_pinned():
    """A refactoring must keep it. A better search may change it, on purpose."""
    solver = Solver()
    for position in quiet_positions(4, 20, 10, 14):
        solver.score(position)
    assert solver.nodes == 1_311_683


def test_finished_games_have_scores(solver):
    games = ["1212121", RED_WINS_WITH_THE_LAST_DISC, DRAW]
    assert [solver.score(parse_moves(moves)) for moves in games] == [-18, -1, 0]


def test_a_search_stopped_from_another_thread_leaves_the_table_right(solver):
    interrupted, stop = Solver(), StopSignal()
    threading.Thread(target=lambda: (wait_for(lambda: interrupted.nodes > 1e6), stop.set())).start()
    with pytest.raises(StoppedError):
        interrupted.score(Position.after([0]), stop)
    for position in quiet_positions(5, 2, 9, 9):
        assert interrupted.score(position) == solver.score(position)


def test_a_search_cut_short_again_and_again_still_ends_right(solver):
    interrupted, cuts = Solver(), 0
    for position in quiet_positions(6, 12, 10, 14):
        for nodes in range(50, 20_000, 997):
            try:
                with interrupted.budget(nodes):
                    interrupted.score(position)
            except OverBudgetError:
                cuts += 1
        assert interrupted.score(position) == solver.score(position)
    assert cuts > 50


def test_a_table_too_small_to_be_exact_is_refused():
    with pytest.raises(ValueError, match="at least"):
        Solver(table_bytes=SMALLEST_BYTES - 1)


def test_a_helper_changes_no_score_and_takes_a_share_of_the_work():
    helper, alone = Solver(), Solver()
    helped = Solver(helper=helper)
    for position in quiet_positions(11, 12, 12, 17):
        assert helped.column_scores(position) == alone.column_scores(position)
    assert 0.3 < helper.nodes / helped.nodes < 0.7


def test_the_work_is_shared_alike_however_slow_the_helper_is():
    class Dawdling(Solver):
        def score(self, position, stop=None):
            time.sleep(0.01)
            return super().score(position, stop)

    def shares(helper):
        solver = Solver(helper=helper)
        for position in quiet_positions(12, 8, 13, 17):
            solver.column_scores(position)
            yield solver.nodes, helper.nodes

    assert list(shares(Solver())) == list(shares(Dawdling()))


def test_a_helped_search_can_be_stopped_and_keeps_to_a_budget():
    helper, stop, slow = Solver(), StopSignal(), parse_moves("1")
    solver = Solver(helper=helper)
    with pytest.raises(OverBudgetError), solver.budget(1000):
        solver.column_scores(slow)
    threading.Thread(target=lambda: (wait_for(lambda: helper.nodes), stop.set())).start()
    with pytest.raises(StoppedError):
        solver.column_scores(slow, stop)
    late = parse_moves("445322113377")
    assert solver.column_scores(late) == Solver().column_scores(late)


def test_a_question_waits_for_the_window_but_the_window_never_waits_for_itself(solver, monkeypatch):
    events, asked = [], threading.Event()

    class Announcing:
        def __enter__(self):
            asked.set()
            PAINTING.acquire()

        def __exit__(self, *_error):
            PAINTING.release()

    won = Position.after([0, 1, 0, 1, 0, 1, 0])
    thread = threading.Thread(target=lambda: events.append(solver.score(won)))
    with PAINTING:
        assert solver.score(won) == -18
        monkeypatch.setattr("game.engine.stop.PAINTING", Announcing())
        thread.start()
        assert asked.wait(60)
        events.append("painted")
    thread.join()
    assert events == ["painted", -18]
