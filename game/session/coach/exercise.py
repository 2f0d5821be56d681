"""Looking for the right move: a puzzle, or a second try at a move from a review."""

from collections.abc import Callable
from enum import Enum, auto

from game.rules.position import Position
from game.session.coach.analyst import Analyst
from game.session.coach.grades import Grade, GradedMove
from game.session.coach.hints import Hint, hint_for
from game.session.coach.words import Sides, counted


class Stage(Enum):
    LOOKING = auto()
    NOT_BEST = auto()  # Not wrong, but worth another try.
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
        self.verdict = self.feedback = ""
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
        self.is_answer_shown = False
        self._say(Stage.LOOKING, "", "")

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
            why = f"After column {move.column + 1}, {now}. Watch how."
            self._say(Stage.FAILED, "Not that one", why)
        elif move.grade is Grade.BEST and self.position.is_over:
            self._say(Stage.SOLVED, "Well done", "Four in a row." if move.score else "A draw.")
        elif move.grade is Grade.BEST and self._to_the_end:
            self._say(Stage.LOOKING, "", f"Right. Now {now}.")
        elif move.grade is Grade.BEST:
            self._say(Stage.SOLVED, "Well done", f"Nothing is better. With best play, {now}.")
        elif move.score < 0:
            longest = f"Every move loses here, and now {now}. Another move holds out for {at_best}."
            self._say(Stage.NOT_BEST, "You can last longer", longest)
        else:
            faster = f"That wins in {move.moves_left} moves, but there is a win in {at_best}."
            if self._to_the_end:
                self._say(Stage.NOT_BEST, "A slower win", faster)
            else:
                self._say(Stage.SOLVED, "That keeps the win", faster)

    def _say(self, stage: Stage, verdict: str, feedback: str) -> None:
        self.stage, self.verdict, self.feedback = stage, verdict, feedback
        if stage in (Stage.SOLVED, Stage.FAILED):
            self._conclude(is_solved=stage is Stage.SOLVED)

    def _conclude(self, *, is_solved: bool) -> None:
        on_verdict, self._on_verdict = self._on_verdict, None
        if on_verdict:
            on_verdict(is_solved)
