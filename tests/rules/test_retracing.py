import tracemalloc
from random import Random

import oracle
import pytest
from forms import random_game

from game.rules.bitboard import cell_at
from game.rules.retracing import Board, UnreachableBoardError, retrace
from game.rules.size import LARGEST, SIZES

FULL = "66128865768277451344765624677235147253814285188524311333"  # A draw on 8x7.


def board_of(grid):
    cells = oracle.cells(grid)
    return Board(*(sum(cell_at(*c) for c in cells if oracle.at(grid, c) == side) for side in "yr"))


@oracle.remembered
def is_reachable(grid):
    """By taking back every possible last move."""
    earlier = [
        type(grid)((*grid[:column], stack[:-1], *grid[column + 1 :]))
        for column, stack in enumerate(grid)
        if stack.endswith(oracle.waiter(grid))
    ]
    return not any(grid) or any(
        is_reachable(each) and not (oracle.fours(each, "y") or oracle.fours(each, "r"))
        for each in earlier
    )


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_game_is_retraced_to_its_own_board(size):
    random = Random(1)
    for _ in range(5):
        moves = random_game(random, grid=oracle.empty(size.width, size.height))
        grid = oracle.grid_after(moves, size.width, size.height)
        game = retrace(board_of(grid), size)
        assert (game.size, oracle.grid_of(game)) == (size, grid)


def test_the_largest_board_is_retraced_in_modest_memory_when_it_is_full():
    grid = oracle.grid_after([int(column) - 1 for column in FULL], 8, 7)
    tracemalloc.start()
    game = retrace(board_of(grid), LARGEST)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert oracle.grid_of(game) == grid
    assert peak < 40 << 20


def test_shuffled_discs_have_an_order_exactly_when_a_plain_search_finds_one():
    random, flaws = Random(2), set()
    for _ in range(600):
        discs, size = list("yr" * 10)[: random.randint(0, 16)], random.choice(SIZES)
        grid = oracle.empty(size.width, size.height)
        random.shuffle(discs)
        for disc in discs:
            grid = oracle.drop(grid, random.choice(oracle.open_columns(grid)[:4]), disc)
        try:
            assert oracle.grid_of(retrace(board_of(grid), size)) == grid
        except UnreachableBoardError as error:
            flaws.add(error.flaw.name)
            assert not is_reachable(grid)
    assert {"NO_ORDER", "PLAYED_ON"} <= flaws
