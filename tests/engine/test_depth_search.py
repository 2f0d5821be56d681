import oracle
import pytest
from samples import quiet_positions, unfinished_positions

from game.engine.depth_search import DECIDED, column_values
from game.engine.stop import StoppedError, StopSignal
from game.rules.position import Position


def in_our_units(value):
    if abs(value) < oracle.WIN - 42:
        return value
    winners_discs = (oracle.WIN - abs(value) + 1) // 2
    return (22 - winners_discs) * DECIDED * (1 if value > 0 else -1)


@pytest.mark.parametrize(
    ("depth", "positions"),
    [
        (2, unfinished_positions(1, 2)),
        (3, unfinished_positions(2, 1)),
        (4, quiet_positions(3, 3, 0, 24)),
        (6, quiet_positions(4, 4, 25, 30)),
        (8, quiet_positions(5, 8, 30, 36)),
        (12, quiet_positions(6, 12, 32, 41)),
    ],
    ids=lambda each: each if isinstance(each, int) else "",
)
def test_every_columns_value_is_that_of_plain_minimax(depth, positions):
    for position in positions:
        grid = oracle.grid_after(position.moves)
        expected = tuple(
            in_our_units(oracle.column_value(grid, column, depth))
            if len(grid[column]) < 6
            else None
            for column in range(7)
        )
        assert column_values(position, depth) == expected, position


def test_a_stopped_search_gives_no_answer():
    stop = StopSignal()
    stop.set()
    with pytest.raises(StoppedError):
        column_values(Position(), 12, stop)
