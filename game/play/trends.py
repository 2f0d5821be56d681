"""Figures smoothed from game to game."""

from collections.abc import Iterable
from itertools import accumulate


def running_means(values: Iterable[float], window: int) -> list[float]:
    """After each value, the mean of the last `window` of them, or of as many as there are."""
    totals = [0.0, *accumulate(values)]
    ends = range(1, len(totals))
    return [(totals[end] - totals[max(0, end - window)]) / min(end, window) for end in ends]
