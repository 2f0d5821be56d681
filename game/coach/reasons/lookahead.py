"""The questions that explanations put to the solver."""

from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from game.coach.reasons.forcing import forcing_win
from game.engine.stop import OverBudgetError, StopSignal
from game.rules.position import Position
from game.rules.scores import moves_to_end
from game.rules.threats import is_under, safe_columns

if TYPE_CHECKING:
    from game.engine.solver import Solver


class Lookahead:
    def __init__(self, solver: "Solver", stop: StopSignal | None) -> None:
        self.solver = solver
        self._stop = stop
        self._lines: dict[tuple[Position, bool], Position | None] = {}

    def best_line(
        self, position: Position, score: int, *, other_defence: bool = False
    ) -> Position | None:
        """The game played out with best moves, given the mover's score; None if that is too deep.

        Among equals the loser takes the most central, or with `other_defence` the least.
        """
        key = position, other_defence
        if key not in self._lines:
            try:
                self._lines[key] = self._played_out(position, score, other_defence)
            except OverBudgetError:
                self._lines[key] = None
        return self._lines[key]

    def only_win(self, position: Position) -> int | None:
        """The mover's winning column, if it has just one and that is quick to tell."""
        wins = (
            column
            for column in safe_columns(position)
            if not self.solver.scores_at_least(position.play(column), 0, self._stop)
        )
        with suppress(OverBudgetError):
            found = list(islice(wins, 2))
            return found[0] if len(found) == 1 else None
        return None

    def _played_out(self, position: Position, score: int, other_defence: bool) -> Position:
        while not position.is_over:
            if score > 0 and (
                won := forcing_win(position, moves_to_end(score, position.holes_left))
            ):
                return won
            *doubtful, last = _natural_order(position, is_reversed=other_defence and score < 0)
            keeping = (column for column in doubtful if self._keeps(position.play(column), score))
            position, score = position.play(next(keeping, last)), -score
        return position

    def _keeps(self, after: Position, score: int) -> bool:
        return not self.solver.scores_at_least(after, 1 - score, self._stop)


def _natural_order(position: Position, *, is_reversed: bool) -> list[int]:
    """A side with no safe move at least blocks. Nobody spends a threat that could wait."""
    mover = position.mover
    columns = (
        safe_columns(position) or position.winning_columns(mover.other) or position.legal_columns()
    )
    central = sorted(columns, key=position.size.centre_first.index, reverse=is_reversed)
    return sorted(central, key=lambda column: is_under(position, column, mover))
