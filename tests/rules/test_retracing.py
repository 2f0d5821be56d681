from functools import cache
from random import Random

import oracle
from forms import random_game

from game.rules.bitboard import cell_at
from game.rules.retracing import Board, UnreachableBoardError, retrace


def board_of(grid):
    return Board(
        *(sum(cell_at(*c) for c in oracle.THROUGH if oracle.at(grid, c) == side) for side in "yr")
    )


@cache
def is_reachable(grid):
    """By taking back every possible last move."""
    earlier = [
        (*grid[:column], stack[:-1], *grid[column + 1 :])
        for column, stack in enumerate(grid)
        if stack.endswith(oracle.waiter(grid))
    ]
    return grid == oracle.EMPTY or any(
        is_reachable(each) and not (oracle.fours(each, "y") or oracle.fours(each, "r"))
        for each in earlier
    )


def test_every_game_is_retraced_to_its_own_board():
    random = Random(1)
    for _ in range(100):
        grid = oracle.grid_after(random_game(random))
        assert oracle.grid_after(retrace(board_of(grid)).moves) == grid


def test_shuffled_discs_have_an_order_exactly_when_a_plain_search_finds_one():
    random, flaws = Random(2), set()
    for _ in range(600):
        discs, grid = list("yr" * 10)[: random.randint(0, 16)], oracle.EMPTY
        random.shuffle(discs)
        for disc in discs:
            grid = oracle.drop(grid, random.choice(oracle.open_columns(grid)[:4]), disc)
        try:
            assert oracle.grid_after(retrace(board_of(grid)).moves) == grid
        except UnreachableBoardError as error:
            flaws.add(error.flaw.name)
            assert not is_reachable(grid)
    assert {"NO_ORDER", "PLAYED_ON"} <= flaws
