"""Checks the rules and the solver on every board against published figures and other programs."""

import argparse
import sys
import time
from collections.abc import Iterator
from random import Random

import numpy as np

from game.engine.solver import Solver
from game.rules.bitboard import any_line_starts, playable_cells, position_key
from game.rules.position import Position
from game.rules.size import SIZES, Size

# John Tromp's, by height, for widths from 4. The rest have more than 42 holes.
EMPTY_BOARDS = {4: (0, 0, -1, 0, -1), 5: (0, 0, 0, 0, 1), 6: (0, 0, -1, 1), 7: (0, 0, 1)}
BY_DISCS = {
    Size(7, 6): [1, 7, 49, 238, 1120, 4263, 16422, 54859],
    Size(8, 7): [1, 8, 64, 344, 1800, 7456, 31368],
}
IN_ALL = {Size(4, 4): 161_029, Size(5, 4): 3_945_711}


def position_counts(size: Size) -> Iterator[int]:
    """After each number of discs, with mirror images counted apart."""
    mover = occupied = np.zeros(1, np.int64)
    columns = np.array([size.column_cells(column) for column in range(size.width)])
    while len(mover):
        yield len(mover)
        is_on = any_line_starts(mover ^ occupied) == 0
        moves = playable_cells(occupied, size.holes)[:, None] & columns
        parent, column = np.nonzero((moves != 0) & is_on[:, None])
        mover, occupied = (mover ^ occupied)[parent], occupied[parent] | moves[parent, column]
        first = np.unique(position_key(mover, occupied, size.holes), return_index=True)[1]
        mover, occupied = mover[first], occupied[first]


def agrees(label: str, found: object, published: object) -> bool:
    print(f"{label}: {found}" + f", NOT {published}" * (found != published), flush=True)
    return found == published


def counts() -> Iterator[bool]:
    for size, published in BY_DISCS.items():
        found = [count for _due, count in zip(published, position_counts(size), strict=False)]
        yield agrees(f"{size} by discs", found, published)
    for size, total in IN_ALL.items():
        yield agrees(f"{size} in all", sum(position_counts(size)), total)


def scores() -> Iterator[bool]:
    """With no book."""
    for height, row in EMPTY_BOARDS.items():
        for width, published in enumerate(row, start=4):
            size, start = Size(width, height), time.process_time()
            score = Solver().score(Position(size=size))
            yield agrees(f"empty {size}, in {time.process_time() - start:.2f} s", score, published)


def rules() -> Iterator[bool]:
    """Needs `pip install open_spiel`."""
    import pyspiel

    random = Random(1)
    for size in SIZES:
        peer, differing = (
            pyspiel.load_game(f"connect_four(rows={size.height},columns={size.width})"),
            0,
        )
        for _ in range(500):
            position, state = Position(size=size), peer.new_initial_state()
            while (columns := position.legal_columns()) == state.legal_actions() and columns:
                column = random.choice(columns)
                position = position.play(column)
                state.apply_action(column)
            result = ("draw", "yellow", "red")[round(state.returns()[0])]
            differing += not state.is_terminal() or position.result.value != result
        yield agrees(f"{size}, games of 500 that differ from OpenSpiel's", differing, 0)


def main() -> None:
    parts = {part.__name__: part for part in (counts, rules, scores)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    results = [each for name in parser.parse_args().parts for each in parts[name]()]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
