"""The coach's scores and reasons: each worked out once, on the solver's thread."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import TypeVar

from game.coach.estimate import Estimate, analysed
from game.coach.grades import GradedMove
from game.coach.reasons.explainer import Explainer, without_reason
from game.coach.reasons.facts import Explanation
from game.engine.loading import Kernel, is_loaded
from game.engine.stop import StopSignal
from game.players.equipment import Equipment
from game.players.player import Rating, exact_ratings
from game.rules.columns import ColumnScores, best_columns
from game.rules.position import Position
from game.text.catalogue import N_, _
from game.workers import Job, Worker

MOST_SCORES, MOST_REASONS = 2000, 500

Answer = TypeVar("Answer")


class Wait(Enum):
    """Why a position has no scores."""

    WARMING_UP = N_("The engine is warming up. On the very first launch, this takes a few seconds.")
    ANALYSING = N_("Analysing...")
    TOO_EARLY = N_("It is too early to be sure who wins.")
    FAILED = N_("The coach could not analyse this position.")

    @property
    def words(self) -> str:
        return _(self.value)


class Coach:
    """Each question gives None until its answer is in; asking again costs nothing. Answers are
    filed under what was asked, so none can be shown for another position."""

    def __init__(self, worker: Worker, equipment: Equipment) -> None:
        self._worker = worker
        self._equipment = equipment
        self._analyses: dict[Hashable, ColumnScores | Estimate] = {}
        self._reasons: dict[Hashable, Explanation | None] = {}
        self._failed: set[Position] = set()
        self._studying: dict[Position, Job] = {}
        self._on_answer: Callable[[], object] = lambda: None

    def scores(self, position: Position) -> ColumnScores | None:
        """None until `study` has worked them out."""
        found = self._analyses.get(position.board)
        return None if isinstance(found, Estimate) else found

    def estimate(self, position: Position) -> Estimate | None:
        """What `study` finds when the exact scores would take too long."""
        found = self._analyses.get(position.board)
        return replace(found, position=position) if isinstance(found, Estimate) else None

    def hint(self, position: Position) -> Explanation | None:
        """It always names a best move, so with only an estimate it needs a proved win."""
        if (estimate := self.estimate(position)) and (win := estimate.win):
            return self._ask(position, win, partial(Explainer.proved_win, move=win))
        if not (scores := self.scores(position)):
            return None
        fallback = GradedMove(position, best_columns(scores)[0], scores)
        return self._ask(position, fallback, lambda explainer: explainer.hint(position, scores))

    def remark(self, move: GradedMove) -> Explanation | None:
        return self._ask(move, move, lambda explainer: explainer.remark(move))

    def near_remark(self, error: GradedMove) -> Explanation | None:
        return self._ask(("near", error), error, lambda explainer: explainer.near_remark(error))

    def approval(self, move: GradedMove) -> Explanation | None:
        return self._ask(("approval", move), move, lambda explainer: explainer.approval(move))

    def refutation(self, move: GradedMove, *, only_the_defence: bool) -> Explanation | None:
        question = partial(Explainer.refutation, move=move, only_the_defence=only_the_defence)
        return self._ask(("refutation", move, only_the_defence), move, question)

    def has_failed(self, position: Position) -> bool:
        return position in self._failed

    def ratings(self, position: Position) -> dict[int, Rating]:
        """Empty until the scores are in."""
        if estimate := self.estimate(position):
            return estimate.ratings
        return exact_ratings(self.scores(position) or (), position)

    def wait_for(self, position: Position) -> Wait:
        if self.has_failed(position):
            return Wait.FAILED
        if (estimate := self.estimate(position)) and not estimate.win:
            return Wait.TOO_EARLY
        return Wait.ANALYSING if is_loaded(Kernel.SOLVER) else Wait.WARMING_UP

    def study(
        self,
        positions: Iterable[Position],
        then: Callable[[], object] = lambda: None,
        *,
        in_spare_time: Iterable[Position] = (),
    ) -> None:
        """Works on just these, in this order; anything else that was under way is dropped.

        Those `in_spare_time` follow, and give way to any other work for the solver.
        Until the next `study`, `then` is called whenever scores or a reason come in.
        """
        self._on_answer = then
        # Until the solver is compiled, wait in line: the opponents' kernels are needed sooner.
        urgency = dict.fromkeys(filter(self._lacks, positions), is_loaded(Kernel.SOLVER))
        for position in filter(self._lacks, in_spare_time):
            urgency.setdefault(position, False)
        if [*urgency.items()] == [(at, job.is_urgent) for at, job in self._studying.items()]:
            return
        for job in self._studying.values():
            job.cancel()
        self._studying = {at: self._submit(at, urgent=urgent) for at, urgent in urgency.items()}

    def study_later(self, positions: Iterable[Position], then: Callable[[], object]) -> None:
        """Analyses these whenever nothing else needs the solver."""
        for position in positions:
            if not (position.is_over or position.board in self._analyses):
                self._submit(position, urgent=False)
        self._worker.submit(lambda _stop: None, lambda _answer: then())  # It runs after them.

    def remark_later(self, moves: Sequence[GradedMove], then: Callable[[], object]) -> None:
        """Explains these whenever nothing else needs the solver."""
        unknown = [move for move in moves if not self._reasons.get(move)]

        def work(stop: StopSignal) -> list[Explanation]:
            return [Explainer(self._equipment.solver, stop).remark(move) for move in unknown]

        def keep(remarks: list[Explanation]) -> None:
            for remark in remarks:
                self._keep_reason(remark.move, remark)
            then()

        self._worker.submit(work, keep)

    def _ask(
        self, key: Hashable, move: GradedMove, question: Callable[[Explainer], Explanation]
    ) -> Explanation | None:
        if key not in self._reasons:
            self._reasons[key], keep = None, partial(self._keep_reason, key)
            self._worker.submit(
                lambda stop: question(Explainer(self._equipment.solver, stop)),
                keep,
                lambda: keep(without_reason(move)),
                urgent=True,
            )
        return self._reasons[key]

    def _keep_reason(self, key: Hashable, reason: Explanation) -> None:
        _remember(self._reasons, key, reason, MOST_REASONS)
        self._on_answer()

    def _lacks(self, position: Position) -> bool:
        return not (
            position.board in self._analyses or position.is_over or self.has_failed(position)
        )

    def _submit(self, position: Position, *, urgent: bool) -> Job:
        def work(stop: StopSignal) -> ColumnScores | Estimate:
            known = self._analyses.get(position.board)
            return known or analysed(position, self._equipment.solver, stop)

        keep, fail = partial(self._keep, position), partial(self._fail, position)
        return self._worker.submit(work, keep, fail, urgent=urgent)

    def _keep(self, position: Position, analysis: ColumnScores | Estimate) -> None:
        self._finish(position)
        _remember(self._analyses, position.board, analysis, MOST_SCORES)
        self._on_answer()

    def _fail(self, position: Position) -> None:
        self._finish(position)
        self._failed.add(position)

    def _finish(self, position: Position) -> None:
        if job := self._studying.pop(position, None):
            job.cancel()


def _remember(answers: dict[Hashable, Answer], key: Hashable, answer: Answer, most: int) -> None:
    """The oldest make way."""
    answers.pop(key, None)
    while len(answers) >= most:
        del answers[next(iter(answers))]
    answers[key] = answer
