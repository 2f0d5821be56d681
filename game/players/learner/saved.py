"""The Learner's education, as the window sees it."""

from collections.abc import Callable
from functools import partial

from game.engine.stop import StopSignal
from game.lab.training import Training
from game.play.computer import Computer
from game.play.game import Outcome
from game.play.trends import running_means
from game.players.equipment import Equipment
from game.players.learner.learning import Learned, learn_from
from game.players.learner.lesson import Lesson
from game.players.learner.memory import Knowledge
from game.players.learner.store import LearnerStore, Source
from game.players.learner.walkthrough import Refutation, refutations
from game.players.roster import Opponent
from game.rules.position import Position
from game.workers import Job, Worker


class Schooling:
    """`knowledge` is None until the memory has been read."""

    def __init__(
        self,
        computer: Computer,
        store: LearnerStore,
        saving: Worker,
        equipment: Equipment | None = None,
    ) -> None:
        self.knowledge: Knowledge | None = None
        self._last_learned: Learned | None = None
        self._sources: dict[Position, Source | None] = {}
        self._computer = computer
        self._quick = computer.quick
        self._equipment = equipment or computer.equipment
        self._store = store
        self._saving = saving

    def recall(self) -> None:
        self._quick.submit(lambda _stop: self._equipment.memory.knowledge(), self._know)

    def refresh(self) -> None:
        """Takes in a memory that could not be read before, or that has since been replaced."""
        if self._store.is_outdated:
            self._quick.submit(lambda _stop: self._store.refresh(self._equipment.memory, self.keep))
            self.recall()

    def learn(self, game: Position) -> None:
        """A loss from elsewhere. In a match, the Learner is told of its own."""

        def work(_stop: StopSignal) -> None:
            self.take_in(learn_from(game, self._equipment.memory))

        self._last_learned = None
        self._quick.submit(work, on_failure=lambda: self._show(Learned(game)))

    def take_in(self, learned: Learned) -> None:
        """From the Learner's own thread."""
        self.keep(learned)
        if learned.trainer is None:
            self._quick.submit(lambda _stop: learned, self._show)
        self.recall()

    def learned_from(self, game: Position) -> Learned | None:
        """What the latest loss taught, if that was `game` and the learning is done."""
        learned = self._last_learned
        return learned if learned and learned.game == game else None

    def keep(self, learned: Learned) -> None:
        self._saving.submit(lambda _stop: self._store.add(learned))

    def forget(self) -> None:
        def work(_stop: StopSignal) -> None:
            self._equipment.memory.forget()
            self._saving.submit(lambda _stop: self._store.forget())

        self._last_learned, self._sources = None, {}
        self._quick.submit(work)
        self.recall()

    def fetch_results(self, on_results: Callable[[list[Outcome]], object]) -> None:
        """By way of the Learner's thread, as a reset goes, so as not to overtake one."""
        self._quick.submit(
            lambda _stop: self._saving.submit(lambda _stop: self._store.results(), on_results)
        )

    def source_of(self, lesson: Lesson) -> Source | None:
        """None until it has been looked up, which this begins."""
        game = lesson.game
        if game not in self._sources:
            self._sources[game] = None
            take = partial(self._sources.__setitem__, game)
            self._saving.submit(lambda _stop: self._store.source_of(game), take)
        return self._sources[game]

    def fetch_refutations(self, lesson: Lesson, take: Callable[[list[Refutation]], object]) -> Job:
        return self._quick.submit(lambda _stop: refutations(lesson, self._equipment.memory), take)

    def training(self, trainer: Opponent) -> Training:
        return Training(trainer, self._computer, self._equipment)

    def _show(self, learned: Learned) -> None:
        self._last_learned = learned

    def _know(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge


def averaging_window(games: int) -> int:
    """Wider for a long record, which would otherwise be all noise."""
    return 10 * max(1, games // 100)


def running_score(results: list[Outcome]) -> list[float]:
    """After each game, the share of points over the last few; a draw is half."""
    points = {Outcome.WON: 1.0, Outcome.DRAWN: 0.5, Outcome.LOST: 0.0}
    return running_means((points[each] for each in results), averaging_window(len(results)))
