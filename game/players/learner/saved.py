"""One person's Learner, as the window sees it."""

from collections.abc import Callable
from functools import partial

from game.database.save_queue import SaveQueue
from game.engine.stop import StopSignal
from game.players.equipment import Equipment
from game.players.learner.learning import Learned
from game.players.learner.lesson import Lesson
from game.players.learner.memory import Knowledge
from game.players.learner.store import LearnerStore, Source
from game.players.learner.walkthrough import Refutation, refutations
from game.rules.position import Outcome, Position
from game.rules.size import STANDARD, Size
from game.workers import Job, Worker


class SavedLearner:
    """Its memory is in `equipment`, and is touched only by `worker`. `knowledge` sums that up, and
    is None until it has been read."""

    def __init__(
        self, store: LearnerStore, queue: SaveQueue, worker: Worker, shared: Equipment
    ) -> None:
        self.knowledge: Knowledge | None = None
        self.equipment = shared.with_own_memory(
            partial(store.recall, self._keep), self._after_a_loss
        )
        self._last_learned: Learned | None = None
        self._sources: dict[Position, Source | None] = {}
        self._store = store
        self._queue = queue
        self._worker = worker

    def recall(self) -> None:
        self._worker.submit(lambda _stop: self.equipment.memory.knowledge(), self._set_knowledge)

    def refresh(self) -> None:
        """Takes in a memory that could not be read before, or that has since been replaced."""
        if self._store.is_outdated:
            self._worker.submit(lambda _: self._store.refresh(self.equipment.memory, self._keep))
            self.recall()

    def learned_from(self, game: Position) -> Learned | None:
        """What the latest loss taught, if that was `game` and the learning is done."""
        learned = self._last_learned
        return learned if learned and learned.game == game else None

    def forget(self) -> None:
        def work(_stop: StopSignal) -> None:
            self.equipment.memory.forget()
            self._queue.write(self._store.forget)  # Again, for a loss that it was studying.

        self._last_learned, self._sources = None, {}
        self._queue.write(self._store.forget)  # At once: closing does not wait for its thread.
        self._worker.submit(work)
        self.recall()

    def fetch_results(
        self, on_results: Callable[[list[Outcome]], object], size: Size = STANDARD
    ) -> None:
        self._queue.read(partial(self._store.results, size), on_results)

    def source_of(self, lesson: Lesson) -> Source | None:
        """None until it has been looked up, which this begins."""
        game = lesson.game
        if game not in self._sources:
            self._sources[game] = None
            take = partial(self._sources.__setitem__, game)
            self._queue.read(partial(self._store.source_of, game), take)
        return self._sources[game]

    def fetch_refutations(self, lesson: Lesson, take: Callable[[list[Refutation]], object]) -> Job:
        return self._worker.submit(lambda _stop: refutations(lesson, self.equipment.memory), take)

    def _after_a_loss(self, learned: Learned) -> None:
        """From the Learner's own thread."""
        self._keep(learned)
        if learned.trainer is None:
            self._worker.submit(lambda _stop: learned, self._set_last_learned)
        self.recall()

    def _keep(self, learned: Learned) -> None:
        self._queue.write(self._store.add, learned)

    def _set_last_learned(self, learned: Learned) -> None:
        self._last_learned = learned

    def _set_knowledge(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
