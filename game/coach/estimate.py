"""What the coach has while the exact scores are out of reach, as early on a large board."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from game.coach.grades import GradedMove
from game.coach.reasons.errors import allowed_tactic, given_four
from game.coach.reasons.facts import Explanation, Role, about
from game.coach.reasons.plans import forced_plan
from game.engine.loading import Kernel, load
from game.engine.stop import StopSignal
from game.players.player import Judgement, Rating, exact_ratings
from game.rules.columns import ColumnScores, best_columns, playable_scores
from game.rules.position import Position

if TYPE_CHECKING:
    from game.engine.solver import Solver

MOVES_AHEAD = 5  # By each side.


@dataclass(frozen=True)
class Estimate:
    """`proved` has the exact score of each column that wins or loses within MOVES_AHEAD, and None
    for the rest. `column` is one that the search rates highest."""

    position: Position
    column: int
    proved: ColumnScores

    @property
    def losing(self) -> tuple[int, ...]:
        return tuple(column for column, score in playable_scores(self.proved).items() if score < 0)

    @cached_property
    def win(self) -> GradedMove | None:
        """The move, if `column` is proved to win. No unproved column could win sooner."""
        is_won = playable_scores(self.proved).get(self.column, 0) > 0
        return GradedMove(self.position, self.column, self.proved) if is_won else None

    @property
    def ratings(self) -> dict[int, Rating]:
        unknown = dict.fromkeys(self.position.legal_columns(), Rating(Judgement.UNKNOWN))
        return unknown | exact_ratings(self.proved, self.position)

    def slip(self, column: int) -> Explanation | None:
        """Why that move is an error, if it misses or allows a win by threats alone."""
        return _slip(self, column)


@lru_cache(maxsize=64)  # It is asked for at every frame, and may search.
def _slip(estimate: Estimate, column: int) -> Explanation | None:
    move, score = GradedMove(estimate.position, column, estimate.proved), estimate.proved[column]
    if (win := estimate.win) and (score is None or score < 0):
        missed = forced_plan(win.before, win.score)
        return about(missed, move, Role.MISSES) if missed else None
    if score is None or score > 0:
        return None
    return given_four(move, None) or allowed_tactic(move, None)


def analysed(
    position: Position, solver: "Solver", stop: StopSignal | None = None
) -> ColumnScores | Estimate:
    """The exact scores, if they take no longer than a player will wait."""
    if scores := solver.scores_in_time(position, stop):
        return scores
    load(Kernel.DEPTH_SEARCH)
    from game.engine.depth_search import DECIDED, column_values

    values = column_values(position, 2 * MOVES_AHEAD, stop)
    proved = tuple(x // DECIDED if x and abs(x) >= DECIDED else None for x in values)
    if playable_scores(proved).keys() == playable_scores(values).keys():
        return proved
    return Estimate(position, best_columns(values)[0], proved)
