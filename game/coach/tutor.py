"""Explanations on request. Each is worked out once, on the solver's thread."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.coach.grades import GradedMove
from game.coach.reasons.explainer import Explainer, without_reason
from game.coach.reasons.facts import Explanation
from game.engine.stop import StopSignal
from game.play.computer import Computer
from game.rules.columns import ColumnScores, best_columns
from game.rules.position import Position

MOST_KEPT = 500


class Tutor:
    """Each question gives None until its answer is in; asking again costs nothing."""

    def __init__(self, computer: Computer, on_answer: Callable[[], object]) -> None:
        self._computer = computer
        self._on_answer = on_answer
        self._answers: dict[Hashable, Explanation | None] = {}

    def hint(self, position: Position, scores: ColumnScores) -> Explanation | None:
        fallback = GradedMove(position, best_columns(scores)[0], scores)
        return self._ask(position, fallback, lambda explainer: explainer.hint(position, scores))

    def remark(self, move: GradedMove) -> Explanation | None:
        return self._ask(move, move, lambda explainer: explainer.remark(move))

    def approval(self, move: GradedMove) -> Explanation | None:
        return self._ask(("approval", move), move, lambda explainer: explainer.approval(move))

    def refutation(self, move: GradedMove, *, only_the_defence: bool) -> Explanation | None:
        question = partial(Explainer.refutation, move=move, only_the_defence=only_the_defence)
        return self._ask(("refutation", move, only_the_defence), move, question)

    def remark_later(self, moves: Sequence[GradedMove], then: Callable[[], object]) -> None:
        """Explains these whenever nothing else needs the solver."""
        unknown = [move for move in moves if not self._answers.get(move)]

        def work(stop: StopSignal) -> list[Explanation]:
            return [self._explainer(stop).remark(move) for move in unknown]

        def keep(remarks: list[Explanation]) -> None:
            for remark in remarks:
                self._keep(remark.move, remark)
            then()

        self._computer.searching.submit(work, keep)

    def _ask(
        self, key: Hashable, move: GradedMove, question: Callable[[Explainer], Explanation]
    ) -> Explanation | None:
        if key not in self._answers:
            self._answers[key] = None
            keep = partial(self._keep, key)
            self._computer.searching.submit(
                lambda stop: question(self._explainer(stop)),
                keep,
                lambda: keep(without_reason(move)),
                urgent=True,
            )
        return self._answers[key]

    def _explainer(self, stop: StopSignal) -> Explainer:
        return Explainer(self._computer.equipment.solver, stop)

    def _keep(self, key: Hashable, answer: Explanation) -> None:
        self._answers.pop(key, None)
        while len(self._answers) >= MOST_KEPT:
            del self._answers[next(iter(self._answers))]
        self._answers[key] = answer
        self._on_answer()
