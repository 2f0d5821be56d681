from collections import Counter

import oracle
import pytest
from samples import unfinished_positions

from game.rules.notation import parse_moves
from game.rules.position import cells_of
from game.rules.threats import Danger, three_between


def test_danger_agrees_with_a_plain_grid():
    seen = Counter()
    for position in unfinished_positions(1, 150):
        grid, danger = oracle.grid_after(position.moves), Danger.at(position)
        attacker = oracle.waiter(grid)
        urgent = oracle.winning_columns(grid, attacker)
        overhead = [
            column
            for column in oracle.open_columns(grid)
            if len(grid[column]) < 5 and makes_four_on_top(grid, column, attacker)
        ]
        assert [cell.column for cell in cells_of(danger.urgent)] == urgent
        assert [cell.column for cell in cells_of(danger.overhead)] == overhead
        assert {cell.column for cell in cells_of(danger.stacked)} == {*urgent} & {*overhead}
        assert danger.is_double == (len(urgent) > 1)
        seen.update(double=danger.is_double, stacked=bool(danger.stacked))
    assert min(seen.values()) > 3


def makes_four_on_top(grid, column, attacker):
    before = oracle.drop(grid, column, oracle.mover(grid))
    return bool(oracle.fours(oracle.drop(before, column, attacker), attacker))


@pytest.mark.parametrize(
    ("moves", "three"),
    [("44553", [(2, 0), (3, 0), (4, 0)]), ("227755661", []), ("121212", []), ("-", [])],
)
def test_only_the_two_ends_of_one_line_make_an_open_three(moves, three):
    position = parse_moves(moves)
    found = three_between(Danger.at(position).urgent, position.waiter_discs)
    assert [*cells_of(found)] == three
