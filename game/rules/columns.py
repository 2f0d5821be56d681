"""One score for each column, and choosing among columns that score the same."""

from collections.abc import Callable

from game.rules.position import Position
from game.rules.size import centre_first

# None stands for a column that cannot be played.
ColumnScores = tuple[int | None, ...]


def best_score(scores: ColumnScores) -> int:
    return max(score for score in scores if score is not None)


def best_columns(scores: ColumnScores) -> list[int]:
    """The columns that share the highest score, from the centre outwards."""
    best = best_score(scores)
    return [column for column in centre_first(len(scores)) if scores[column] == best]


def playable_scores(scores: ColumnScores) -> dict[int, int]:
    return {column: score for column, score in enumerate(scores) if score is not None}


def blocks_among(columns: list[int], position: Position) -> list[int]:
    """Those that block a four, or else all. Not to block would look like not having seen it."""
    fours = position.winning_columns(position.mover.other)
    return [column for column in columns if column in fours] or columns


def with_fewest(count: Callable[[int], int], columns: list[int]) -> list[int]:
    if len(columns) == 1:
        return columns
    counts = {column: count(column) for column in columns}
    fewest = min(counts.values())
    return [column for column in columns if counts[column] == fewest]
