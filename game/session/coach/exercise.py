"""Looking for the right move: a puzzle, or a second try at a move from a review."""

from collections.abc import Callable
from enum import Enum, auto

from game.rules.columns import best_columns
from game.rules.position import Position
from game.session.coach.analyst import Analyst
from game.session.coach.grades import Grade, GradedMove
from game.session.coach.hints import Hint, hint_for
from game.session.coach.words import Sides, counted


class Stage(Enum):
    LOOKING = auto()
    SLOWER = auto()
    SOLVED = auto()
    FAILED = auto()


class Exercise:
    """With `to_the_end`, every move must be a fastest win, against the best defence. Otherwise
    one move that keeps the outcome is enough. A wrong move is played out to show why it fails.

    `on_verdict` hears only of the first success or failure.
    """

    def __init__(
        self,
        start: Position,
        analyst: Analyst,
        *,
        to_the_end: bool,
        on_verdict: Callable[[bool], object] | None = None,
    ) -> None:
        self.start = self.position = start
        self.stage = Stage.LOOKING
        self.feedback = ""
        self.is_answer_shown = False
        self._analyst = analyst
        self._to_the_end = to_the_end
        self._on_verdict = on_verdict
        self._sides = Sides(start.mover)
        self._asked_at = start
        self._chosen: int | None = None

    @property
    def is_players_turn(self) -> bool:
        return self.stage is Stage.LOOKING and self.position.mover is self.start.mover

    @property
    def is_waiting(self) -> bool:
        """Whether the player has asked for something that needs scores which are not in yet."""
        return (self._chosen is not None or self.is_answer_shown) and not self._has_scores

    @property
    def answer(self) -> Hint | None:
        scores = self._analyst.scores(self.position)
        is_due = self.is_answer_shown and self.is_players_turn
        return hint_for(self.position, scores) if scores and is_due else None

    @property
    def _has_scores(self) -> bool:
        return self.position.is_over or self._analyst.scores(self.position) is not None

    def play(self, column: int) -> bool:
        if not self.is_players_turn or column not in self.position.legal_columns():
            return False
        self._chosen = column
        self.advance(may_reply=False)
        return True

    def advance(self, *, may_reply: bool) -> None:
        """Judges a waiting move, or makes the computer's next, if the scores are in."""
        scores = self._analyst.scores(self.position)
        is_computers_turn = self.stage in (Stage.LOOKING, Stage.FAILED) and not self.is_players_turn
        if scores and self._chosen is not None:
            move, self._chosen = GradedMove(self.position, self._chosen, scores), None
            self._judge(move)
        elif scores and may_reply and is_computers_turn:
            self.position = self.position.play(hint_for(self.position, scores).column)

    def retry(self) -> None:
        """Back to just before the last move tried; after a success, to the start."""
        self.position = self.start if self.stage is Stage.SOLVED else self._asked_at
        self._asked_at, self._chosen = self.position, None
        self.stage, self.feedback, self.is_answer_shown = Stage.LOOKING, "", False

    def show_answer(self) -> None:
        if self.stage is not Stage.LOOKING:
            self.retry()
        self.is_answer_shown = True
        self._conclude(is_solved=False)

    def _judge(self, move: GradedMove) -> None:
        self._asked_at, self.position = move.before, move.before.play(move.column)
        self.is_answer_shown = False
        now = self._sides.outlook_after(move.before, move.column, move.score)
        at_best = counted(move.moves_left_at_best, "move")
        if not move.keeps_outcome:
            self.stage = Stage.FAILED
            self.feedback = f"After column {move.column + 1}, {now}. Watch how."
            self._conclude(is_solved=False)
        elif self._to_the_end and move.grade is not Grade.BEST:
            self.stage = Stage.SLOWER
            self.feedback = f"That wins too, in {move.moves_left}, but there is a win in {at_best}."
        elif self._to_the_end and not self.position.winner:
            self.feedback = f"Right. Now {now}."
        else:
            self.stage = Stage.SOLVED
            self.feedback = self._praise(move, now)
            self._conclude(is_solved=True)

    def _praise(self, move: GradedMove, now: str) -> str:
        if self.position.winner:
            return "Four in a row."
        if move.grade is Grade.BEST:
            return f"Nothing is better. With best play, {now}."
        better = "wins sooner" if move.score > 0 else "holds out longer"
        return f"With best play, {now}. Column {best_columns(move.scores)[0] + 1} {better}."

    def _conclude(self, *, is_solved: bool) -> None:
        on_verdict, self._on_verdict = self._on_verdict, None
        if on_verdict:
            on_verdict(is_solved)
