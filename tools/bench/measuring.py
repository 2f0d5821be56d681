"""Timing, and the line that reports it."""

import math
import time
from collections.abc import Callable, Sequence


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
