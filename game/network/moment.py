"""The move that decided a game, for a friend whose page has no coach of its own."""

from collections.abc import Callable

from game.coach.coach import Coach
from game.coach.grades import GradedMove
from game.coach.moments import deciding_error
from game.coach.review import Review
from game.network.messages import Moment
from game.play.game import Game
from game.rules.position import Position


def find_moment(game: Game, coach: Coach, then: Callable[[Moment], object]) -> None:
    review = Review.of(game, coach)

    def choose() -> None:
        if not review.unanswered:
            then(_moment_in(review))

    coach.study_later(review.unanswered, choose)


def _moment_in(review: Review) -> Moment:
    """The loser's deciding error, or else the last move that changed the result."""
    winner = review.game.winner
    turns = (move for move in reversed(review.moves_by(None)) if not move.keeps_outcome)
    move = (winner and deciding_error(review.moves_by(winner.other))) or next(turns, None)
    if move:
        return Moment(_kind_of(move), move.ply, tuple(move.best_columns))
    early = (_oversight(review.positions[ply]) for ply in reversed(review.ungraded))
    return next(filter(None, early), Moment("unsure" if review.ungraded else "none"))


def _oversight(after: Position) -> Moment | None:
    """A four or a block that the last move missed. It needs no scores."""
    if after.is_over:
        return None
    before, other = after.rewound(after.ply - 1), after.mover
    if fours := before.winning_columns(before.mover):
        return Moment("missed-four", after.ply, tuple(fours))
    blocks = [x for x in before.winning_columns(other) if not before.play(x).winning_columns(other)]
    is_missed = blocks and after.winning_columns(other)
    return Moment("missed-block", after.ply, tuple(blocks)) if is_missed else None


def _kind_of(move: GradedMove) -> str:
    if move.misses_four:
        return "missed-four"
    if move.misses_block:
        return "missed-block"
    if move.score < 0:
        return "lost-sooner" if move.best_score < 0 else "lost"
    return "missed-win"
