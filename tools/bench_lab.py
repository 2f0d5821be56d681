"""How long the lab takes: to find an order of moves for a board, and to lay out Hard's search.

The peer for the first is the plain method: take back one disc at a time, remembering dead ends.
"""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from random import Random

import checkout  # noqa: F401
from measuring import random_opening, report, seconds_for

from game.engine.stop import StopSignal
from game.players.insight.tracing import summary, tree
from game.rules.bitboard import HEIGHT, UP, WIDTH, any_line_starts, cell_at
from game.rules.position import single_cells
from game.rules.retracing import Board, UnreachableBoardError, retrace_either

KNOTTING_TRIES = 150


def full_boards(random: Random) -> Iterator[Board]:
    """The largest search that there is: 21 discs each and no four, so either may have started."""
    cells = [cell_at(column, row) for column in range(WIDTH) for row in range(HEIGHT)]
    while True:
        first = sum(random.sample(cells, len(cells) // 2))
        board = Board(first, sum(cells) - first)
        if not any(map(any_line_starts, board)):
            yield board


def knotted(board: Board, random: Random) -> Board:
    """With discs exchanged for as long as that gives the plain method more dead ends."""
    most = plain_search(board)[1]
    for _ in range(KNOTTING_TRIES):
        pair = sum(random.choice([*single_cells(discs)]) for discs in board)
        other = Board(*(discs ^ pair for discs in board))
        if not any(map(any_line_starts, other)) and (states := plain_search(other)[1]) >= most:
            board, most = other, states
    return board


def has_an_order(board: Board) -> bool:
    with suppress(UnreachableBoardError):
        return bool(retrace_either(board))
    return False


def plain_search(board: Board) -> tuple[bool, int]:
    """Also gives how many boards it tried."""

    @cache
    def can_reach(last: int, other: int) -> bool:
        tops = last & ~((last | other) >> UP)
        return not last or any(can_reach(other, last ^ top) for top in single_cells(tops))

    return can_reach(*board) or can_reach(*board.swapped), can_reach.cache_info().currsize


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=500)
    options = parser.parse_args()
    random, stop = Random(1), StopSignal()
    boards = list(islice(full_boards(random), options.boards))
    knots = [knotted(board, random) for board in boards[: options.boards // 25]]
    for name, group in (("Random full boards", boards), ("Knotted ones", knots)):
        answers = list(map(has_an_order, group))
        assert answers == [plain_search(board)[0] for board in group]
        print(f"{name}: {answers.count(False)} of {len(group)} have no order of moves")
        for label, method in (("  Ours", has_an_order), ("  The plain method", plain_search)):
            report(label, [seconds_for(method, board) for board in group])
    positions = [random_opening(random, random.randrange(20)) for _ in range(100)]
    for depth in (8, 12):
        report(
            f"Hard's tree, depth {depth}",
            [seconds_for(tree, x, depth, (), stop) for x in positions],
        )
        report("Its line and the counts", [seconds_for(summary, x, depth, stop) for x in positions])


if __name__ == "__main__":
    main()
