"""How long the lab takes: to find an order of moves for a board, and to lay out Hard's search.

The peer for the first is the plain method: take back one disc at a time, remembering dead ends.
"""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from random import Random

from game.engine.stop import StopSignal
from game.lab.tracing import summary, tree
from game.rules.bitboard import UP, any_line_starts, cell_at
from game.rules.position import single_cells
from game.rules.retracing import Board, UnreachableBoardError, retrace_either
from game.rules.size import STANDARD, Size
from tools.bench.measuring import report, seconds_for
from tools.harness.openings import random_opening


def boards_of(
    random: Random, discs: int, size: Size, *, buries_first: bool = False
) -> Iterator[Board]:
    """Stacked at random, with no four. If the side that moved last is buried, there is no order."""
    while True:
        columns = random.sample(range(size.width), discs, counts=[size.height] * size.width)
        cells = [cell_at(column, columns[:n].count(column)) for n, column in enumerate(columns)]
        allowed = [cell for cell in cells if not buries_first or cell << UP in cells]
        first = sum(random.sample(allowed, (discs + 1) // 2))
        board = Board(first, sum(cells) - first)
        if not any(map(any_line_starts, board)):
            yield board


def has_an_order(size: Size, board: Board) -> bool:
    with suppress(UnreachableBoardError):
        return bool(retrace_either(board, size))
    return False


def has_an_order_plainly(board: Board) -> bool:
    @cache
    def can_reach(last: int, other: int) -> bool:
        tops = last & ~((last | other) >> UP)
        return not last or any(can_reach(other, last ^ top) for top in single_cells(tops))

    if board.occupied.bit_count() % 2:
        return can_reach(*board)
    return can_reach(*board) or can_reach(*board.swapped)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=200)
    parser.add_argument("--board", type=Size.parse, default=STANDARD, dest="size")
    options = parser.parse_args()
    size, ours = options.size, partial(has_an_order, options.size)
    discs = size.area * 4 // 5 - 1 | 1  # Odd, so that the first side moved last.
    random, stop = Random(1), StopSignal()
    full = list(islice(boards_of(random, size.area, size), options.boards))
    dead_ends = list(islice(boards_of(random, discs, size, buries_first=True), 20))
    for name, boards in (("Full boards", full), (f"{discs} discs, with no order", dead_ends)):
        assert [*map(ours, boards)] == [*map(has_an_order_plainly, boards)]
        for label, method in (("ours", ours), ("plainly", has_an_order_plainly)):
            report(f"{name}: {label}", [seconds_for(method, board) for board in boards])
    positions = [random_opening(random, random.randrange(20)) for _ in range(100)]
    for depth in (8, 12):
        report(
            f"Hard's tree, depth {depth}",
            [seconds_for(tree, x, depth, (), stop) for x in positions],
        )
        report("Its line and the counts", [seconds_for(summary, x, depth, stop) for x in positions])


if __name__ == "__main__":
    main()
