"""The searches on each of the twenty boards."""

import oracle
import pytest
from samples import quiet_positions

from game.engine.depth_search import DECIDED, column_values
from game.engine.solver import Solver
from game.engine.table import SMALLEST_BYTES
from game.rules.position import Position
from game.rules.size import LARGEST, SIZES, Size

# From John Tromp's table, by height, for widths from 4. tools.check.boards does the slower ones.
EMPTY_BOARDS = {4: (0, 0, -1, 0, -1), 5: (0, 0, 0), 6: (0, 0), 7: (0,)}


def test_one_solver_gives_each_empty_board_its_published_score(solver):
    for height, scores in EMPTY_BOARDS.items():
        sizes = (Size(width, height) for width in range(4, 4 + len(scores)))
        assert tuple(solver.score(Position(size=size)) for size in sizes) == scores


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_late_positions_agree_with_plain_minimax(size):
    solver = Solver(table_bytes=SMALLEST_BYTES)
    for position in quiet_positions(1, 7, size.area - 11, size.area - 1, size):
        grid = oracle.grid_of(position)
        exact = oracle.exact_score(grid)
        assert solver.score(position) == exact, position
        if pairing := solver.pairing(position):
            assert pairing[0] <= -exact, position
        values = column_values(position, 12)
        for column in position.legal_columns():
            assert values[column] == DECIDED * oracle.column_score(grid, column), position


def test_the_same_discs_on_two_boards_are_two_positions(solver):
    low, high = (Position(size=Size(6, height)) for height in (4, 5))
    assert low.key == high.key
    assert [*map(solver.score, (low, high, low))] == [-1, 0, -1]


def test_scores_come_in_time_or_not_at_all(solver):
    assert solver.scores_in_time(Position(size=LARGEST)) is None
    assert solver.scores_in_time(Position(size=Size(6, 5))) == (0,) * 6
    for position in quiet_positions(3, 5, 30, 36, LARGEST):
        assert solver.scores_in_time(position) == Solver().column_scores(position)
