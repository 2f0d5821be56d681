"""Choosing among moves that a search finds equal, so that the other side has to find its win."""

from collections.abc import Callable

from game.rules.position import Position


def blocks_among(columns: list[int], position: Position) -> list[int]:
    """Those that stop a four, if any do. Leaving it alone looks like not having seen it."""
    fours = position.winning_columns(position.mover.other)
    return [column for column in columns if column in fours] or columns


def with_fewest(count: Callable[[int], int], columns: list[int]) -> list[int]:
    if len(columns) == 1:
        return columns
    counts = {column: count(column) for column in columns}
    return [column for column in columns if counts[column] == min(counts.values())]
