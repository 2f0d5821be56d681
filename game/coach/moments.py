"""The moves that a person can learn most from."""

from collections.abc import Sequence
from itertools import takewhile

from game.coach.grades import Grade, GradedMove

OPENING_PLIES = 6
WITHIN_SIGHT = 3  # Moves ahead that a person can be asked to see.
WITHIN_REACH = 4  # Moves ahead that a person can follow, once they are shown.
CARD_PLIES = 8  # The discs that are learned by heart.


def is_near(error: GradedMove) -> bool:
    """The win that it missed, or the loss that it let in, takes WITHIN_REACH moves at most."""
    missed_win = error.best_score > 0 and error.moves_left_at_best <= WITHIN_REACH
    return error.grade is not Grade.BEST and (missed_win or _loses_soon(error))


def _loses_soon(move: GradedMove) -> bool:
    return move.score < 0 and move.moves_left <= WITHIN_REACH


def importance(move: GradedMove) -> float:
    """The nearer the win that was missed or the loss that was let in, the more it matters."""
    missed_win = move.moves_left_at_best if move.best_score > 0 else None
    if move.keeps_outcome:
        if move.grade is Grade.GOOD and missed_win and missed_win <= WITHIN_SIGHT:
            return 0.4 / missed_win
        return 0
    loss = move.moves_left if move.score < 0 else None
    depth = min(each for each in (missed_win, loss) if each)
    is_subtle_opening = move.ply <= OPENING_PLIES and depth > WITHIN_SIGHT
    return (1 if move.grade is Grade.BLUNDER else 0.8) * (0.5 if is_subtle_opening else 1) / depth


def was_always_lost(moves: Sequence[GradedMove]) -> bool:
    """Whether every one of a side's moves was made in a lost position."""
    return bool(moves) and all(move.best_score < 0 for move in moves)


def key_moment(moves: Sequence[GradedMove]) -> GradedMove | None:
    """The weightiest of the errors that are near. Hurrying a loss counts too."""
    errors = [move for move in moves if is_near(move) and _weight(move)]
    return max(errors, key=lambda move: (_weight(move), move.ply), default=None)


def deciding_error(losers_moves: Sequence[GradedMove]) -> GradedMove | None:
    """The move from which the loss was always near; if that was unavoidable, a later error."""
    last_moves = [*takewhile(_loses_soon, reversed(losers_moves))]
    avoidable = (x for x in last_moves if x.best_score >= 0 or x.moves_left_at_best > WITHIN_REACH)
    return next(avoidable, None) or key_moment(last_moves)


def opening_error(moves: Sequence[GradedMove]) -> GradedMove | None:
    return next((x for x in moves if x.ply <= CARD_PLIES and not x.keeps_outcome), None)


def _weight(move: GradedMove) -> float:
    is_hopeless = move.moves_left_at_best <= WITHIN_SIGHT and move.moves_left > 1
    if move.best_score >= 0 or is_hopeless:
        return importance(move)
    # Hurrying a loss is never above a real error within a few moves of its consequence.
    return 0.2 * (1 - move.moves_left / move.moves_left_at_best) / move.moves_left


def is_subtle(move: GradedMove) -> bool:
    """An error in the opening that no person could be expected to see."""
    is_early_error = move.ply <= OPENING_PLIES and not move.keeps_outcome
    return is_early_error and importance(move) < 0.5 / WITHIN_SIGHT


def teachable_errors(moves: Sequence[GradedMove]) -> list[GradedMove]:
    """Those that cost the result, or overlooked an end that was in sight."""
    return [x for x in moves if (importance(x) or x.overlooks_an_end) and not is_subtle(x)]
