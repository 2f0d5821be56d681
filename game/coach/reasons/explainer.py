"""The reason for a hint, for a move that was played, and for a wrong try at an exercise."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from game.coach.grades import Grade, GradedMove
from game.coach.reasons import errors, good_moves
from game.coach.reasons.facts import Explanation, Idea, Role
from game.coach.reasons.good_moves import Finder
from game.coach.reasons.lookahead import Lookahead
from game.coach.reasons.spoiling import wasted_threat
from game.engine.stop import StopSignal
from game.rules.columns import ColumnScores, best_columns, blocks_among
from game.rules.position import Position

if TYPE_CHECKING:
    from game.engine.solver import Solver

# About 50 ms of search for one explanation. What takes more is too deep to show a person anyway.
MOST_NODES = 600_000
SHORT_LOSS = 2  # When the task is a quick win, a loss in more moves than this is not mentioned.


class Explainer:
    """For the solver's thread. It always answers, if need be that it sees no reason."""

    def __init__(self, solver: "Solver", stop: StopSignal | None = None) -> None:
        self._solver = solver
        self._stop = stop

    def hint(self, position: Position, scores: ColumnScores) -> Explanation:
        """Of the best columns, the one with the plainest reason."""
        columns = blocks_among(best_columns(scores), position)
        moves = [GradedMove(position, column, scores) for column in columns]
        return self._first(good_moves.FINDERS, moves) or without_reason(moves[0])

    def proved_win(self, move: GradedMove) -> Explanation:
        """For a quickest win, which needs no other column's score."""
        return self._first(good_moves.WINS, [move]) or without_reason(move)

    def remark(self, move: GradedMove) -> Explanation:
        if move.grade is Grade.BEST:
            return self.approval(move)
        return self._first(errors.FINDERS, [move]) or without_reason(move)

    def near_remark(self, error: GradedMove) -> Explanation:
        """For a near error: its usual reason, or the quick win if that reason looks too far."""
        why = self.remark(error)
        return why if why.is_near else self._first([errors.quick_plan], [error]) or why

    def approval(self, move: GradedMove) -> Explanation:
        """What is good about a move, though another may be better still."""
        return self._first(good_moves.FINDERS, [move]) or without_reason(move)

    def refutation(self, move: GradedMove, *, only_the_defence: bool) -> Explanation:
        """Explains a wrong try, or else the reply to it, without naming the right column."""
        finders: list[Finder] = [errors.missed_four, errors.given_four, wasted_threat]
        if not only_the_defence or move.moves_left <= SHORT_LOSS:
            finders += [errors.allowed_tactic, errors.allowed_follow_up, errors.allowed_plan]
        found = self._first(finders, [move])
        if found or move.after.is_over:
            return found or without_reason(move)
        if not (scores := self._solver.scores_in_time(move.after, self._stop)):
            return self.remark(move)
        columns = (c for c in move.after.size.centre_first if scores[c] is not None)
        replies = [GradedMove(move.after, column, scores) for column in columns]
        good = [x for x in replies if x.grade is Grade.BEST or (x.keeps_outcome and x.score > 0)]
        good.sort(key=lambda reply: -reply.score)
        found = self._first(good_moves.DEFENCES, good)
        if not (found or only_the_defence):
            found = self._first(errors.FINDERS, [move])
        return found or without_reason(good[0])

    def _first(self, finders: Iterable[Finder], moves: Sequence[GradedMove]) -> Explanation | None:
        look = Lookahead(self._solver, self._stop)
        with self._solver.budget(MOST_NODES):
            found = (find(move, look) for find in finders for move in moves)
            return next(filter(None, found), None)


def without_reason(move: GradedMove) -> Explanation:
    return Explanation(move, Role.MAKES, Idea.NONE, move.after, move.before.landing(move.column))
