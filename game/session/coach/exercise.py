"""Looking for the right move: a puzzle, or a second try at a move from a review."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from game.rules.position import Position
from game.session.coach.analyst import Analyst
from game.session.coach.grades import Grade, GradedMove
from game.session.coach.hints import Hint, hint_for
from game.wording import in_words


class Stage(Enum):
    LOOKING = auto()
    NOT_BEST = auto()  # Not wrong, but worth another try.
    SOLVED = auto()
    FAILED = auto()


class Remark(Enum):
    WRONG = auto()
    FINISHED = auto()
    RIGHT_SO_FAR = auto()
    BEST = auto()
    LOSES_SOONER = auto()
    SLOWER_WIN = auto()
    KEEPS_THE_WIN = auto()


_STAGES = {
    Remark.WRONG: Stage.FAILED,
    Remark.FINISHED: Stage.SOLVED,
    Remark.RIGHT_SO_FAR: Stage.LOOKING,
    Remark.BEST: Stage.SOLVED,
    Remark.LOSES_SOONER: Stage.NOT_BEST,
    Remark.SLOWER_WIN: Stage.NOT_BEST,
    Remark.KEEPS_THE_WIN: Stage.SOLVED,
}


@dataclass(frozen=True)
class Try:
    move: GradedMove
    remark: Remark


class Exercise:
    """With `to_the_end`, every move must be a fastest win, against the best defence. Otherwise
    one move that keeps the outcome is enough. A wrong move is played out to show why it fails.

    Between `resume` and `pause` it gets its own scores, judges and replies; otherwise that waits
    for `advance`. `on_verdict` hears only of the first success or failure.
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
        self.last_try: Try | None = None
        self.is_answer_shown = False
        self._analyst = analyst
        self._to_the_end = to_the_end
        self._on_verdict = on_verdict
        self._asked_at = start
        self._chosen: int | None = None
        self._is_running = False

    @property
    def verdict(self) -> str:
        return in_words(self.last_try.remark) if self.last_try else ""

    @property
    def feedback(self) -> str:
        return in_words(self.last_try) if self.last_try else ""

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
    def place_to_play_on(self) -> Position:
        """A good move is kept, unless it ended the game."""
        keeps_move = self.stage is Stage.SOLVED and not self.position.is_over
        return self.position if keeps_move else self.start

    @property
    def _has_scores(self) -> bool:
        return self.position.is_over or self._analyst.scores(self.position) is not None

    def resume(self) -> None:
        self._is_running = True
        self._proceed()

    def pause(self) -> None:
        self._is_running = False

    def play(self, column: int) -> bool:
        if not self.is_players_turn or column not in self.position.legal_columns():
            return False
        self._chosen = column
        self.advance(may_reply=False)
        self._proceed()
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
        self.stage, self.last_try, self.is_answer_shown = Stage.LOOKING, None, False
        self._proceed()

    def show_answer(self) -> None:
        if self.stage is not Stage.LOOKING:
            self.retry()
        self.is_answer_shown = True
        self._conclude(is_solved=False)

    def _proceed(self) -> None:
        """As far as the scores that are in allow, and then again when more arrive."""
        if not self._is_running:
            return
        reached = None
        while reached != self.position:
            reached = self.position
            self.advance(may_reply=True)
        self._analyst.study([self.position], then=self._proceed)

    def _judge(self, move: GradedMove) -> None:
        self._asked_at, self.position = move.before, move.after
        self.last_try = Try(move, self._remark_on(move))
        self.stage, self.is_answer_shown = _STAGES[self.last_try.remark], False
        if self.stage in (Stage.SOLVED, Stage.FAILED):
            self._conclude(is_solved=self.stage is Stage.SOLVED)

    def _remark_on(self, move: GradedMove) -> Remark:
        if not move.keeps_outcome:
            return Remark.WRONG
        if move.grade is Grade.BEST:
            if move.after.is_over:
                return Remark.FINISHED
            return Remark.RIGHT_SO_FAR if self._to_the_end else Remark.BEST
        if move.score < 0:
            return Remark.LOSES_SOONER
        return Remark.SLOWER_WIN if self._to_the_end else Remark.KEEPS_THE_WIN

    def _conclude(self, *, is_solved: bool) -> None:
        on_verdict, self._on_verdict = self._on_verdict, None
        if on_verdict:
            on_verdict(is_solved)
