"""One score for each column."""

from game.rules.bitboard import CENTRE_FIRST

# None stands for a column that cannot be played.
ColumnScores = tuple[int | None, ...]


def best_score(scores: ColumnScores) -> int:
    return max(score for score in scores if score is not None)


def best_columns(scores: ColumnScores) -> list[int]:
    """The columns that share the highest score, from the centre outwards."""
    best = best_score(scores)
    return [column for column in CENTRE_FIRST if scores[column] == best]


def playable_scores(scores: ColumnScores) -> dict[int, int]:
    return {column: score for column, score in enumerate(scores) if score is not None}
