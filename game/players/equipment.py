"""What the opponents and the coach share. The costly parts are made on first use."""

from collections.abc import Callable
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

from game import paths
from game.engine.loading import Kernel, load
from game.players.learner.learning import Learned
from game.players.learner.memory import Memory
from game.text.catalogue import phrase

if TYPE_CHECKING:
    from game.engine.solver import Solver


class Equipment:
    """`recall` gives the Learner's memory, and `keep` is handed whatever a loss adds to it.
    The solver takes up to `cores` cores."""

    def __init__(
        self,
        random: Random,
        warn: Callable[[str], None],
        recall: Callable[[], Memory] = Memory,
        keep: Callable[[Learned], object] | None = None,
        cores: int = 2,
    ) -> None:
        self.random = random
        self.keep = keep
        self._warn = warn
        self._recall = recall
        self._get_solver: Callable[[], Solver] = partial(load_solver, warn, cores=cores)

    @cached_property
    def memory(self) -> Memory:
        return self._recall()

    @cached_property
    def solver(self) -> "Solver":
        return self._get_solver()

    def with_own_memory(
        self, recall: Callable[[], Memory], keep: Callable[[Learned], object] | None
    ) -> "Equipment":
        """For another person's Learner. The solver and its table stay shared."""
        other = Equipment(self.random, self._warn, recall, keep)
        other._get_solver = lambda: self.solver
        return other

    def with_scratch_memory(self) -> "Equipment":
        """Its Learner begins with a copy of this one's memory, and nothing of that is kept."""
        return self.with_own_memory(lambda: Memory().become(self.memory), None)


def load_solver(warn: Callable[[str], None], *, cores: int = 2) -> "Solver":
    """Given two cores or more, it scores a position's columns on two."""
    make = solver_maker(warn)
    return make(helper=make() if cores > 1 else None)


def solver_maker(warn: Callable[[str], None], *, with_book: bool = True) -> "partial[Solver]":
    """The solvers that it makes share one book."""
    load(Kernel.SOLVER)
    from game.engine.book import BOOK_FILE, Book, BookError
    from game.engine.solver import TABLE_BYTES_WITH_BOOK, Solver

    if with_book:
        try:
            return partial(Solver, Book.read(paths.asset(BOOK_FILE)), TABLE_BYTES_WITH_BOOK)
        except BookError as error:
            warn(phrase("Opening moves will be slow, though still exact: {cause}.", cause=error))
    return partial(Solver)
