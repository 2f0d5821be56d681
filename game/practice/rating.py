"""How hard a puzzle someone can solve, on the scale of Rival's levels."""

from math import exp
from typing import NamedTuple

from game.players.rival.skill import STRENGTHS

SOLVED_AT_OWN_LEVEL = 0.72
PLACING_TRIES = 5  # After these, the level is a first guess of which Rival suits them.
FIRST_LEVEL = 12.0
# The most that each try can move it. The last is for all later tries.
_STEPS = (12, 9, 7, 5, 4, 3.5, 3, 2.5, 2.5, 2, 2, 2, 1.5, 1.5, 1.5, 1.5, 1.2, 1.2, 1.2, 1.2, 1)
_ODDS_AT_OWN_LEVEL = SOLVED_AT_OWN_LEVEL / (1 - SOLVED_AT_OWN_LEVEL)
_SPREAD = 2  # So many levels harder, the odds of solving are e times worse.


class Rating(NamedTuple):
    level: float = FIRST_LEVEL
    tries: int = 0

    @property
    def points(self) -> int:
        return round(100 * self.level)

    def after(self, puzzle_level: float, score: float) -> "Rating":
        """`score` is 1 for solved, 0.5 for solved after a nudge, and 0 for failed."""
        step = _STEPS[min(self.tries, len(_STEPS) - 1)]
        level = self.level + step * (score - self._chance(puzzle_level))
        return Rating(float(min(max(level, STRENGTHS[0]), STRENGTHS[-1])), self.tries + 1)

    def _chance(self, puzzle_level: float) -> float:
        odds = _ODDS_AT_OWN_LEVEL * exp((self.level - puzzle_level) / _SPREAD)
        return odds / (1 + odds)
