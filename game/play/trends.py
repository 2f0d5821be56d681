"""Figures smoothed from game to game."""

from collections.abc import Iterable
from itertools import accumulate

from game.rules.position import Outcome


def running_means(values: Iterable[float], window: int) -> list[float]:
    """After each value, the mean of the last `window` of them, or of as many as there are."""
    totals = [0.0, *accumulate(values)]
    ends = range(1, len(totals))
    return [(totals[end] - totals[max(0, end - window)]) / min(end, window) for end in ends]


def averaging_window(games: int) -> int:
    """Wider for a long record, which would otherwise be all noise."""
    return 10 * max(1, games // 100)


def running_score(results: list[Outcome]) -> list[float]:
    """After each game, the share of points over the last few; a draw is half."""
    points = {Outcome.WON: 1.0, Outcome.DRAWN: 0.5, Outcome.LOST: 0.0}
    return running_means((points[each] for each in results), averaging_window(len(results)))
