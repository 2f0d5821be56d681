"""An opening card on the big board: shown along its line, or asked."""

from collections.abc import Callable

from game.coach.coach import Coach
from game.coach.grades import GradedMove
from game.coach.moments import WITHIN_REACH
from game.coach.reasons.facts import Explanation, Idea, Role
from game.practice.cards import Card
from game.practice.exercise import Exercise, Remark, Stage, Verdict
from game.rules.columns import best_columns
from game.rules.position import Position


class CardExercise(Exercise):
    """With `shown_from`, it starts at that earlier position and points out each move to play."""

    def __init__(
        self,
        card: Card,
        coach: Coach,
        on_verdict: Callable[[Verdict], object],
        shown_from: Position | None = None,
    ) -> None:
        super().__init__(card.position, coach, on_verdict=on_verdict)
        self.card = card
        self.is_shown = shown_from is not None
        self.position = shown_from or card.position

    @property
    def is_leading_in(self) -> bool:
        return self.position.ply < self.start.ply

    @property
    def can_be_helped(self) -> bool:
        return super().can_be_helped and not self.is_shown

    @property
    def advised_columns(self) -> tuple[int, ...]:
        if self.is_leading_in:
            return (self.start.moves[self.position.ply],)
        is_pointed_out = self.is_players_turn and (self.is_shown or self.is_answer_shown)
        return (self.card.taught,) if is_pointed_out else ()

    def why(self) -> Explanation | None:
        """None also if the reason is too long for a person to follow."""
        why = self._any_reason()
        return why if why and _can_be_followed(why) else None

    @property
    def is_explaining(self) -> bool:
        """Whether a reason may yet come."""
        has_a_point = self.last_try or (self.advised_columns and not self.is_leading_in)
        return bool(has_a_point) and self._any_reason() is None

    def play(self, column: int) -> bool:
        if not self.is_leading_in:
            return super().play(column)
        if column in self.advised_columns:
            self.position = self.start.rewound(self.position.ply + 2)
            self._proceed()
        return True

    def retry(self) -> None:
        """A card cannot be worked out, so after a wrong column the right one is pointed out."""
        self.is_shown |= self.stage is Stage.FAILED
        super().retry()

    def _any_reason(self) -> Explanation | None:
        if self.is_leading_in:
            return None
        if not self.advised_columns:
            return super().why()
        if scores := self._coach.scores(self.start):
            return self._coach.approval(GradedMove(self.start, self.card.taught, scores))
        return None

    def _remark_on(self, move: GradedMove) -> Remark:
        remark = super()._remark_on(move)
        return remark if remark.stage is Stage.SOLVED else Remark.WRONG

    def _show_failure(self) -> None:
        if self.why():
            super()._show_failure()
        elif self.position.ply == self.start.ply + 1 and not self.is_explaining:
            scores = self._coach.scores(self.position)
            if scores:
                self.position = self.position.play(best_columns(scores)[0])


def _can_be_followed(why: Explanation) -> bool:
    """The centre explains the first move. Later it is as often wrong as right."""
    if why.idea is Idea.CENTRE:
        return why.role is Role.MAKES and not why.move.before.moves
    line = why.plan.line if why.plan else why.line
    is_short = line.ply - why.move.before.ply <= 2 * WITHIN_REACH
    return is_short and line.winner is not None and why.role is not Role.MISSES
