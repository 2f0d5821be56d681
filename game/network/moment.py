"""The move that decided a game, for a friend whose page has no coach of its own."""

from collections.abc import Callable

from game.coach.coach import Coach
from game.coach.grades import GradedMove
from game.coach.moments import deciding_error
from game.coach.review import Review
from game.network.messages import Moment
from game.play.game import Game


def find_moment(game: Game, coach: Coach, then: Callable[[Moment], object]) -> None:
    review = Review.of(game, coach)

    def choose() -> None:
        if not review.unanswered:
            then(_moment_in(review))

    coach.study_later(review.unanswered, choose)


def _moment_in(review: Review) -> Moment:
    """What brought a four within reach for good, or else the last move to change the result."""
    winner = review.game.winner
    turns = (move for move in reversed(review.moves_by(None)) if not move.keeps_outcome)
    move = (winner and deciding_error(review.moves_by(winner.other))) or next(turns, None)
    if move:
        return Moment(_kind_of(move), move.ply, tuple(move.best_columns))
    return Moment("none" if len(review.moves_by(None)) == review.game.ply else "unsure")


def _kind_of(move: GradedMove) -> str:
    if move.misses_four:
        return "missed-four"
    if move.misses_block:
        return "missed-block"
    if move.score < 0:
        return "lost-sooner" if move.best_score < 0 else "lost"
    return "missed-win"
