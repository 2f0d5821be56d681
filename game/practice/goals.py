"""What an exercise asks for."""

from enum import Enum

from game.coach.grades import Grade, GradedMove


class Goal(Enum):
    """The first two are played to the end of the game. The others take one move."""

    FASTEST_WIN = "fastest-win"
    WIN = "win"
    KEEP_THE_RESULT = "keep"
    AVOID_LOSS = "avoid-loss"
    BEST_MOVE = "best"

    @classmethod
    def for_second_try(cls, move: GradedMove) -> "Goal":
        """One that the move itself did not meet."""
        return cls.BEST_MOVE if move.keeps_outcome else cls.KEEP_THE_RESULT

    @property
    def is_to_the_end(self) -> bool:
        return self in (Goal.FASTEST_WIN, Goal.WIN)

    def is_met_by(self, move: GradedMove) -> bool:
        """Where every move loses, only the longest defence will do."""
        if self in (Goal.FASTEST_WIN, Goal.BEST_MOVE) or move.best_score < 0:
            return move.grade is Grade.BEST
        return move.score >= 0 if self is Goal.AVOID_LOSS else move.keeps_outcome
