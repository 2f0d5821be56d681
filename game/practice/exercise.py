"""Looking for the right move: in a puzzle, in the course, or as a second try from a review."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from game.coach.coach import Coach
from game.coach.grades import Grade, GradedMove
from game.coach.nudges import Nudge, nudge_for
from game.coach.reasons.facts import Explanation, Idea, Role, Showing
from game.coach.reasons.plans import idea_of_win
from game.rules.columns import best_columns, blocks_among
from game.rules.position import Position
from game.text.catalogue import N_, _

LONGEST_PLAYED_OUT = 5  # Discs after a wrong try. Of a longer line, only the reply is played.


class Goal(Enum):
    """The first two are played to the end of the game. The others take one move."""

    FASTEST_WIN = "fastest-win"
    WIN = "win"
    KEEP_THE_RESULT = "keep"
    AVOID_LOSS = "avoid-loss"
    BEST_MOVE = "best"

    @classmethod
    def for_second_try(cls, move: GradedMove) -> "Goal":
        """A goal that the move which was played did not meet."""
        return cls.BEST_MOVE if move.keeps_outcome else cls.KEEP_THE_RESULT

    @property
    def is_to_the_end(self) -> bool:
        return self in (Goal.FASTEST_WIN, Goal.WIN)

    def is_met_by(self, move: GradedMove) -> bool:
        """Where every move loses, only the longest defence will do."""
        if self in (Goal.FASTEST_WIN, Goal.BEST_MOVE) or move.best_score < 0:
            return move.grade is Grade.BEST
        return move.score >= 0 if self is Goal.AVOID_LOSS else move.keeps_outcome


class Verdict(Enum):
    """Each value is its score for the rating."""

    FAILED = 0.0
    NUDGED = 0.5
    SOLVED = 1.0


class Stage(Enum):
    LOOKING = auto()
    NOT_BEST = auto()  # Not wrong, but worth another try.
    SOLVED = auto()
    FAILED = auto()


class Remark(Enum):
    """Each with a number to tell it apart, the stage that it leads to, and its heading."""

    WRONG = 1, Stage.FAILED, N_("Not that one")
    FINISHED = 2, Stage.SOLVED, N_("Well done")
    RIGHT_SO_FAR = 3, Stage.LOOKING, ""
    BEST = 4, Stage.SOLVED, N_("Well done")
    LOSES_SOONER = 5, Stage.NOT_BEST, N_("You can last longer")
    SLOWER_WIN = 6, Stage.NOT_BEST, N_("A slower win")
    KEEPS_THE_WIN = 7, Stage.SOLVED, N_("That keeps the win")
    DOES_NOT_LOSE = 8, Stage.SOLVED, N_("Well done")

    def __init__(self, _number: int, stage: Stage, heading: str) -> None:
        self.stage, self._heading = stage, heading

    @property
    def heading(self) -> str:
        return self._heading and _(self._heading)


@dataclass(frozen=True)
class Try:
    """`won_by` is the idea of the whole win, once there is one."""

    move: GradedMove
    remark: Remark
    goal: Goal = Goal.KEEP_THE_RESULT
    won_by: Idea | None = None


class Exercise:
    """The other side makes the best defence. A wrong move is played on just far enough to show
    why it fails.

    It asks for scores and replies only between `resume` and `pause`. `on_verdict` hears only of
    the first success or failure, and `on_solved` of every success without the answer. A slower win
    or a shorter defence is a failure only if it `is_strict`.
    """

    def __init__(
        self,
        start: Position,
        coach: Coach,
        goal: Goal = Goal.KEEP_THE_RESULT,
        *,
        on_verdict: Callable[[Verdict], object] | None = None,
        on_solved: Callable[[], object] | None = None,
        is_strict: bool = False,
    ) -> None:
        self.start = self.position = start
        self.goal = goal
        self.stage = Stage.LOOKING
        self.last_try: Try | None = None
        self.is_answer_shown = self.has_had_help = False
        self._coach = coach
        self._on_solved = on_solved
        self._is_strict = is_strict
        self._on_verdict = on_verdict
        self._asked_at = start
        self._first_move: GradedMove | None = None
        self._chosen: int | None = None
        self._nudged_at: Position | None = None
        self._is_running = False

    @property
    def is_players_turn(self) -> bool:
        return self.stage is Stage.LOOKING and self.position.mover is self.start.mover

    @property
    def is_asking(self) -> bool:
        """Whether it has nothing to say yet but its task."""
        return not (self.last_try or self.is_answer_shown)

    @property
    def is_waiting(self) -> bool:
        """Whether the player has asked for something that needs scores which are not in yet."""
        has_asked = self._chosen is not None or self.is_answer_shown or self.is_nudged
        return has_asked and not self._has_scores

    @property
    def can_be_helped(self) -> bool:
        return self.stage is not Stage.SOLVED

    @property
    def is_nudged(self) -> bool:
        """Whether a nudge was given for the move being looked for, or the one just failed."""
        return self._nudged_at == (self.position if self.stage is Stage.LOOKING else self._asked_at)

    def nudge(self) -> Nudge | None:
        is_wanted = self.is_players_turn and self.is_nudged and not self.is_answer_shown
        hint = self._coach.hint(self.position) if is_wanted else None
        return nudge_for(hint) if hint else None

    @property
    def advised_columns(self) -> tuple[int, ...]:
        why = self.why() if self.is_answer_shown else None
        return (why.move.column,) if why else ()

    def why(self) -> Explanation | None:
        """The reason for the answer if that was asked for, or else for the verdict on a try."""
        tried = self.last_try
        if self.is_answer_shown and self.is_players_turn:
            return self._coach.hint(self.position)
        if tried is None or self.stage is Stage.LOOKING:
            return None
        if self.stage is Stage.SOLVED:
            return self._coach.approval(self._first_move or tried.move)
        return self._coach.refutation(tried.move, only_the_defence=self.goal is Goal.FASTEST_WIN)

    @property
    def place_to_play_on(self) -> Position:
        """A good move is kept, unless it ended the game."""
        keeps_move = self.stage is Stage.SOLVED and not self.position.is_over
        return self.position if keeps_move else self.start

    @property
    def _has_scores(self) -> bool:
        return self.position.is_over or self._coach.scores(self.position) is not None

    def resume(self) -> None:
        self._is_running = True
        self._proceed()

    def pause(self) -> None:
        self._is_running = False

    def play(self, column: int) -> bool:
        if not self.is_players_turn or column not in self.position.legal_columns():
            return False
        self._chosen = column
        self._judge_chosen()
        self._proceed()
        return True

    def retry(self) -> None:
        """Back to just before the last move tried; after a success, to the start."""
        self.position = self.start if self.stage is Stage.SOLVED else self._asked_at
        if self.stage is Stage.SOLVED:
            self.has_had_help, self._nudged_at = False, None
        self._asked_at, self._chosen = self.position, None
        self.stage, self.last_try, self.is_answer_shown = Stage.LOOKING, None, False
        self._proceed()

    def ask_for_help(self) -> None:
        """First a nudge, and then the answer."""
        if self.is_nudged:
            self.show_answer()
            return
        if self.stage is not Stage.LOOKING:
            self.retry()
        self._nudged_at = self.position
        self._proceed()

    def show_answer(self) -> None:
        if self.stage is not Stage.LOOKING:
            self.retry()
        self.is_answer_shown = self.has_had_help = True
        self._conclude(is_solved=False)
        self._proceed()

    def _proceed(self) -> None:
        """Judges and replies as far as the scores allow, and again whenever more arrive."""
        if not self._is_running:
            return
        reached = None
        while reached != self.position:
            reached = self.position
            self._judge_chosen()
            self._reply()
        self._coach.study([self.position], then=self._proceed)
        # Asked for now, so that they are there when they are wanted.
        self.why()
        self.nudge()

    def _judge_chosen(self) -> None:
        """The player's column waits until the scores are in."""
        if self._chosen is not None and (scores := self._coach.scores(self.position)):
            move, self._chosen = GradedMove(self.position, self._chosen, scores), None
            self._judge(move)

    def _reply(self) -> None:
        scores = self._coach.scores(self.position)
        if self.stage is Stage.FAILED:
            self._show_failure()
        elif scores and self.stage is Stage.LOOKING and not self.is_players_turn:
            self.position = self.position.play(blocks_among(best_columns(scores), self.position)[0])

    def _show_failure(self) -> None:
        position = self.position
        if position.ply != self._asked_at.ply + 1 or position.is_over:
            return
        if fours := position.winning_columns(position.mover):
            self.position = position.play(fours[0])
        elif (why := self.why()) and why.move.before == position:
            self.position = why.move.after
        elif why and why.role is not Role.MISSES:
            is_short = why.line.ply - position.ply <= LONGEST_PLAYED_OUT
            is_whole = is_short and why.showing is Showing.FORCED
            self.position = why.line if is_whole else why.line.rewound(position.ply + 1)

    def _judge(self, move: GradedMove) -> None:
        self._asked_at, self.position = move.before, move.after
        if move.before == self.start:
            self._first_move = move
        won_by = idea_of_win(self.start, move.after) if move.after.winner else None
        self.last_try = Try(move, self._remark_on(move), self.goal, won_by)
        self.stage, self.is_answer_shown = self.last_try.remark.stage, False
        is_too_slow = self._is_strict and self.stage is Stage.NOT_BEST
        if is_too_slow or self.stage in (Stage.SOLVED, Stage.FAILED):
            self._conclude(is_solved=self.stage is Stage.SOLVED)
        if self.stage is Stage.SOLVED and self._on_solved and not self.has_had_help:
            self._on_solved()

    def _remark_on(self, move: GradedMove) -> Remark:
        if not self.goal.is_met_by(move):
            if not move.keeps_outcome:
                return Remark.WRONG
            return Remark.LOSES_SOONER if move.score < 0 else Remark.SLOWER_WIN
        if move.after.is_over:
            return Remark.FINISHED
        if self.goal.is_to_the_end:
            return Remark.RIGHT_SO_FAR
        if move.grade is Grade.BEST:
            return Remark.BEST
        return Remark.KEEPS_THE_WIN if move.score > 0 else Remark.DOES_NOT_LOSE

    def _conclude(self, *, is_solved: bool) -> None:
        on_verdict, self._on_verdict = self._on_verdict, None
        if on_verdict:
            success = Verdict.NUDGED if self._nudged_at else Verdict.SOLVED
            on_verdict(success if is_solved else Verdict.FAILED)
