"""Times our solver beside BitBully and any other: no book, one thread, a 64 MB table.

Times are CPU seconds. Each solver starts a set with an empty table and keeps it between positions.
"""

import argparse
import os
import shlex
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from game import paths
from game.engine.book import BOOK_FILE, Book
from game.engine.solver import Solver
from game.rules.notation import parse_moves
from game.rules.position import Position
from game.rules.retracing import Board, retrace
from game.rules.size import Size
from tools import ROOT
from tools.harness.openings import random_opening
from tools.make.book import scores_in

DEFAULT_SETS = ("middle-medium", "begin-medium:200", "begin-hard:30", "close-fought:30")
CLOSE_SCORE = 2
# On 8x7 that is 14 to 24 discs, and on the smaller boards 6 to 16.
MOST_HOLES, FEWEST_DISCS, SPREAD = 42, 6, 10

Timed = tuple[list[int], float]


def read_set(name: str, folder: Path) -> Sequence[tuple[Position, int | None]]:
    """NAME or NAME:LINES. The close-fought set is made here: random openings of 5 to 7 discs.
    So are those that are named after a board, which come with no scores."""
    name, _, lines = name.partition(":")
    if name[0].isdigit():
        size, random = Size.parse(name), Random(1)
        fewest = max(size.area - MOST_HOLES, FEWEST_DISCS)
        counts = (random.randint(fewest, fewest + SPREAD) for _ in range(int(lines or 500)))
        return [(random_opening(random, discs, size), None) for discs in counts]
    if name != "close-fought":
        rows = [line.split() for line in (folder / f"{name}.txt").read_text().splitlines()]
        return [(parse_moves(m), int(score)) for m, score in rows[: int(lines or len(rows))]]
    book, random, found = Book.read(paths.asset(BOOK_FILE)), Random(1), {}
    while len(found) < int(lines or 30):
        position = random_opening(random, random.randint(5, 7))
        score = book.score(position)
        if score is not None and abs(score) <= CLOSE_SCORE:
            found[position.key] = position, score
    return list(found.values())


def in_process(score: Callable[[Position], int], positions: list[Position]) -> Timed:
    start = time.process_time()
    return list(map(score, positions)), time.process_time() - start


def bitbully_scorer(**settings: object) -> Callable[[Position], int]:
    import bitbully

    peer = bitbully.BitBully(**settings)
    return lambda position: peer.mtdf(bitbully.Board.from_moves(list(position.moves)))


def by_command(command: str, positions: list[Position]) -> Timed:
    """Its start-up, timed on empty input, is not counted."""

    def run(text: str) -> Timed:
        before = os.times()
        done = subprocess.run(
            shlex.split(command.format(board=positions[0].size)),
            input=text,
            capture_output=True,
            text=True,
            check=True,
        )
        after = os.times()
        spent = sum(after[2:4]) - sum(before[2:4])
        return [int(line.split()[-1]) for line in done.stdout.splitlines()], spent

    scores, seconds = run("".join(f"{position}\n" for position in positions))
    return scores, seconds - run("")[1]


def check_book(samples: int) -> int:
    """How many of a random sample of the book's entries BitBully disagrees with."""
    book, random, peer = Book.read(paths.asset(BOOK_FILE)), Random(1), bitbully_scorer()
    wrong = 0
    for key in random.sample(list(scores_in(book)), samples):
        position = position_for(key)
        wrong += peer(position) != book.score(position)
    print(f"book: {wrong} of {samples} random entries differ from BitBully")
    return wrong


def position_for(key: int) -> Position:
    """Finds an order of moves that builds the board which a key describes."""
    columns = key.to_bytes(7, "little")
    occupied = int.from_bytes(bytes((1 << c.bit_length() - 1) - 1 for c in columns), "little")
    mover = key & occupied
    yellow = mover if occupied.bit_count() % 2 == 0 else mover ^ occupied
    return retrace(Board(yellow, yellow ^ occupied))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=DEFAULT_SETS, metavar="SET[:LINES]")
    parser.add_argument("--positions", type=Path, default=ROOT.parent / "shared" / "positions")
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        metavar="NAME=COMMAND",
        help="a program that reads MOVES lines and prints scores; {board} stands for the size",
    )
    parser.add_argument(
        "--alone", action="store_true", help="leave out BitBully, which has only 7x6"
    )
    parser.add_argument("--rounds", type=int, default=1, help="they take turns; the median counts")
    parser.add_argument("--check-book", type=int, metavar="N", help="only check N book entries")
    options = parser.parse_args()
    if options.check_book:
        sys.exit(check_book(options.check_book) > 0)

    solvers = {"ours": lambda positions: in_process(Solver().score, positions)}
    if not options.alone:
        bookless = partial(bitbully_scorer, opening_book=None)
        solvers["BitBully"] = lambda positions: in_process(bookless(), positions)
    for name, _, command in (peer.partition("=") for peer in options.peer):
        solvers[name] = partial(by_command, command)
    all_wrong = 0
    for set_name in options.sets:
        positions, expected = zip(*read_set(set_name, options.positions), strict=True)
        times, wrong = defaultdict(list), dict.fromkeys(solvers, 0)
        for name, solve in [*solvers.items()] * options.rounds:
            scores, seconds = solve(list(positions))
            if expected[0] is None:  # Then a peer is wrong if it differs from ours.
                expected = scores
            times[name].append(seconds)
            wrong[name] += sum(got != right for got, right in zip(scores, expected, strict=True))
        all_wrong += sum(wrong.values())
        for name, each in times.items():
            label, ratio = f"{set_name} ({len(positions)})", median(each) / median(times["ours"])
            figures = f"{median(each):8.2f} s {ratio:5.1f}x  {wrong[name]} wrong"
            print(f"{label:26} {name:9} {figures}", flush=True)
    sys.exit(all_wrong > 0)


if __name__ == "__main__":
    main()
