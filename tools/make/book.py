"""Computes assets/opening.book with our own solver, on every core. Run it again to resume.

It solves every position with --discs discs, then every reply to the --slowest of those, and
works out all the earlier positions from their children. Last come the --chosen positions beyond
those that would most often keep a player waiting.
"""

import argparse
import os
import signal
import threading
import zlib
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from game.engine.book import (
    BOOK_FILE,
    ENTRY,
    FORMAT_VERSION,
    HEADER,
    MAGIC,
    SCORE_BITS,
    SCORE_OFFSET,
    Book,
)
from game.engine.solver import Solver
from game.rules.columns import best_score
from game.rules.position import Position
from tools import ROOT
from tools.make.book_choice import most_worth_keeping

BATCH = 200  # Neighbours share most of their search, so one thread takes a run of them.


class Solved(NamedTuple):
    score: int
    nodes: int


class Progress:
    """The positions solved so far, kept in a file of `KEY SCORE NODES` lines."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.solved: dict[int, Solved] = {}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        whole_lines = path.read_bytes().rpartition(b"\n")[0].splitlines(keepends=False)
        os.truncate(path, sum(len(line) + 1 for line in whole_lines))  # A kill can cut the last.
        for line in whole_lines:
            key, score, nodes = map(int, line.split())
            self.solved[key] = Solved(score, nodes)

    def add(self, batch: dict[int, Solved]) -> None:
        self.solved.update(batch)
        with self._path.open("a", newline="\n") as file:
            file.writelines(f"{key} {score} {nodes}\n" for key, (score, nodes) in batch.items())


def book_of(scores_by_key: Mapping[int, int]) -> Book:
    entries = (key << SCORE_BITS | score + SCORE_OFFSET for key, score in scores_by_key.items())
    return Book(np.array(sorted(entries), dtype=ENTRY))


def scores_in(book: Book) -> dict[int, int]:
    """By each position's key."""
    entries = (divmod(entry, 1 << SCORE_BITS) for entry in book.entries.tolist())
    return {key: score - SCORE_OFFSET for key, score in entries}


def file_bytes(book: Book) -> bytes:
    body = book.entries.tobytes()
    return HEADER.pack(MAGIC, FORMAT_VERSION, len(book.entries), zlib.crc32(body)) + body


def children(positions: Iterable[Position]) -> list[Position]:
    """Unfinished games one move on, those after a missed win included, without mirror images."""
    found: dict[int, Position] = {}
    for position in positions:
        for child in map(position.play, position.legal_columns()):
            if not child.is_over:
                found.setdefault(child.key, child)
    return list(found.values())


def needing_search(positions: Iterable[Position]) -> list[Position]:
    bookless = Solver()
    return [position for position in positions if bookless.known_score(position) is None]


def solve_all(
    positions: list[Position], progress: Progress, table_bytes: int, book: Book | None = None
) -> None:
    per_thread = threading.local()

    def solve(batch: list[Position]) -> dict[int, Solved]:
        if not hasattr(per_thread, "solver"):
            per_thread.solver = Solver(book, table_bytes)
        solver, solved = per_thread.solver, {}
        for position in batch:
            nodes_before = solver.nodes
            solved[position.key] = Solved(solver.score(position), solver.nodes - nodes_before)
        return solved

    left = [position for position in positions if position.key not in progress.solved]
    batches = [left[start : start + BATCH] for start in range(0, len(left), BATCH)]
    bar = tqdm(total=len(positions), initial=len(positions) - len(left), smoothing=0.02)
    with bar, ThreadPoolExecutor(os.cpu_count()) as pool:
        for solved in pool.map(solve, batches):
            progress.add(solved)
            bar.update(len(solved))


def build(discs: int, slowest: int, progress: Progress, table_bytes: int) -> Book:
    layers = [[Position()]]
    for _ in range(discs):
        layers.append(children(layers[-1]))
    deepest = needing_search(layers.pop())
    solve_all(deepest, progress, table_bytes)
    by_cost = sorted(deepest, key=lambda position: -progress.solved[position.key].nodes)
    beyond = needing_search(children(by_cost[:slowest]))
    solve_all(beyond, progress, table_bytes)

    scores = {position.key: progress.solved[position.key].score for position in deepest + beyond}
    for layer in reversed(layers):
        solver = Solver(book_of(scores))
        for position in needing_search(layer):
            scores[position.key] = best_score(solver.column_scores(position))
    return book_of(scores)


def extended(book: Book, discs: int, chosen: int, progress: Progress, table_bytes: int) -> Book:
    """`book` has every position of up to `discs` discs."""
    positions = most_worth_keeping(book, discs, chosen)
    solve_all(positions, progress, table_bytes, book)
    added = {position.key: progress.solved[position.key].score for position in positions}
    return book_of(scores_in(book) | added)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--discs", type=int, default=9)
    parser.add_argument("--slowest", type=int, default=2000)
    parser.add_argument("--chosen", type=int, default=200_000)
    parser.add_argument("--extend", type=Path, metavar="BOOK", help="only add --chosen to this")
    parser.add_argument("--table-mb", type=int, default=16, help="for each core")
    parser.add_argument("--progress", type=Path, default=ROOT / "build" / "book-progress.txt")
    parser.add_argument("--output", type=Path, default=ROOT / "assets" / BOOK_FILE)
    options = parser.parse_args()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    progress, table_bytes = Progress(options.progress), options.table_mb << 20
    if options.extend:
        book = Book.read(options.extend)
    else:
        book = build(options.discs, options.slowest, progress, table_bytes)
    book = extended(book, options.discs, options.chosen, progress, table_bytes)
    options.output.write_bytes(file_bytes(book))
    print(f"{len(book.entries):,} positions, {options.output.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
