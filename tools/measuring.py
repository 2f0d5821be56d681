"""What the benchmarks share."""

import math
import time
from collections.abc import Callable, Sequence
from random import Random

import checkout  # noqa: F401

from game.rules.position import Position, cells_of


def seconds_for(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def report(label: str, seconds: Sequence[float]) -> None:
    median, p99, worst = (1000 * percentile(seconds, share) for share in (0.5, 0.99, 1))
    figures = f"median {median:7.1f}  p99 {p99:7.1f}  worst {worst:7.1f} ms"
    print(f"{label:46} {figures}  (n={len(seconds)})", flush=True)


def random_opening(random: Random, discs: int) -> Position:
    """Random moves that do not lose at once, ending where nobody can win at once either."""
    from game.engine.moves import safe_moves  # Not at the top: bench_frames times numba's import.

    position = Position()
    while position.ply < discs:
        moves = safe_moves(position.occupied, position.threats(position.mover.other))
        columns = [cell.column for cell in cells_of(moves)]
        position = position.play(random.choice(columns)) if columns else Position()
    return position
