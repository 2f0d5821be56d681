"""Which positions beyond the book's full layers are worth a place in it: the slow and likely."""

import heapq
import os
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import NamedTuple

from game.engine.book import Book
from game.engine.solver import Solver
from game.engine.table import SMALLEST_BYTES
from game.rules.position import Position

LAYERS = 2
COLUMN_LIKING = (1, 1.2, 1.4, 1.7, 1.4, 1.2, 1)  # Between random play and people's.
CHANCE_POWER = 0.6  # Less than 1, since the aim is the longest waits and not the mean.
# Ruling out a score this far from a draw takes 1% of the full search, and predicts its size.
PROBE_SCORE = 9
PROBE_BATCH = 2000


class Reached(NamedTuple):
    position: Position
    chance: float


def most_worth_keeping(book: Book, discs: int, count: int) -> list[Position]:
    """Most worthwhile first. `book` has every position of up to `discs` discs."""
    layer = [Reached(Position(), 1)]
    for _ in range(discs):
        layer = _next_layer(layer)
    best: list[tuple[float, Position]] = []
    for _ in range(LAYERS):
        layer = _next_layer(layer)
        worths = _worths(layer)
        ranked = heapq.nlargest(count, zip(worths, layer, strict=True), key=lambda pair: pair[0])
        layer = [reached for _worth, reached in ranked]
        best += [(worth, at.position) for worth, at in ranked if book.score(at.position) is None]
    return [position for _, position in heapq.nlargest(count, best, key=lambda pair: pair[0])]


def _next_layer(layer: list[Reached]) -> list[Reached]:
    """Only positions that need a search: from the others, play seldom goes on."""
    found: dict[int, Reached] = {}
    for position, chance in layer:
        for column in position.legal_columns():
            child = position.play(column)
            key, share = child.key, COLUMN_LIKING[column] / sum(COLUMN_LIKING)
            first = found.get(key, Reached(child, 0))
            found[key] = Reached(first.position, first.chance + chance * share)
    bookless = Solver()
    return [each for each in found.values() if bookless.known_score(each.position) is None]


def _worths(layer: list[Reached]) -> list[float]:
    def probe(batch: list[Reached]) -> list[float]:
        solver, worths = Solver(table_bytes=SMALLEST_BYTES), []
        for position, chance in batch:
            nodes_before = solver.nodes
            solver.scores_at_least(position, PROBE_SCORE)
            solver.scores_at_least(position, 1 - PROBE_SCORE)
            worths.append((solver.nodes - nodes_before) * chance**CHANCE_POWER)
        return worths

    batches = (layer[start : start + PROBE_BATCH] for start in range(0, len(layer), PROBE_BATCH))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(chain.from_iterable(pool.map(probe, batches)))
