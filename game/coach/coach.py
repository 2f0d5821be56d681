"""Column scores on request, kept so that no position is analysed twice."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import partial

from game.coach.reasons.facts import Explanation
from game.coach.tutor import Tutor
from game.engine.loading import Kernel, is_loaded
from game.engine.stop import StopSignal
from game.play.computer import Computer
from game.players.ratings import Rating
from game.rules.columns import ColumnScores, playable_scores
from game.rules.position import Position
from game.workers import Job

MOST_KEPT = 2000


class Wait(Enum):
    """Why a position has no scores."""

    WARMING_UP = auto()
    ANALYSING = auto()
    FAILED = auto()


class Analyst:
    """Answers are filed under the position asked about, so none can be shown for another."""

    def __init__(self, computer: Computer) -> None:
        self.tutor = Tutor(computer, self._tell_of_answer)
        self._computer = computer
        self._scores: dict[tuple[int, int], ColumnScores] = {}
        self._failed: set[Position] = set()
        self._studying: dict[Position, Job] = {}
        self._on_answer: Callable[[], object] | None = None

    def scores(self, position: Position) -> ColumnScores | None:
        return self._scores.get(_board(position))

    def hint(self, position: Position) -> Explanation | None:
        """None until the scores, and then the reason, are in."""
        scores = self.scores(position)
        return self.tutor.hint(position, scores) if scores else None

    def has_failed(self, position: Position) -> bool:
        return position in self._failed

    def ratings(self, position: Position) -> dict[int, Rating]:
        """Empty until the scores are in."""
        scores = playable_scores(self.scores(position) or ())
        return {column: Rating.of_score(score, position.ply) for column, score in scores.items()}

    def wait_for(self, position: Position) -> Wait:
        if self.has_failed(position):
            return Wait.FAILED
        return Wait.ANALYSING if is_loaded(Kernel.SOLVER) else Wait.WARMING_UP

    def study(
        self,
        positions: Iterable[Position],
        then: Callable[[], object] | None = None,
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
            if not (position.is_over or self.scores(position)):
                self._submit(position, urgent=False)
        self._computer.searching.submit(lambda _stop: None, lambda _answer: then())

    def _lacks(self, position: Position) -> bool:
        return not (self.scores(position) or position.is_over or self.has_failed(position))

    def _submit(self, position: Position, *, urgent: bool) -> Job:
        def work(stop: StopSignal) -> ColumnScores:
            solver = self._computer.equipment.solver
            return self.scores(position) or solver.column_scores(position, stop)

        keep, fail = partial(self._keep, position), partial(self._fail, position)
        return self._computer.searching.submit(work, keep, fail, urgent=urgent)

    def _keep(self, position: Position, scores: ColumnScores) -> None:
        self._finish(position)
        if len(self._scores) >= MOST_KEPT:
            del self._scores[next(iter(self._scores))]
        self._scores[_board(position)] = scores
        self._tell_of_answer()

    def _tell_of_answer(self) -> None:
        if self._on_answer:
            self._on_answer()

    def _fail(self, position: Position) -> None:
        self._finish(position)
        self._failed.add(position)

    def _finish(self, position: Position) -> None:
        if job := self._studying.pop(position, None):
            job.cancel()


def _board(position: Position) -> tuple[int, int]:
    return position.mover_discs, position.occupied
