"""What the opponents and the coach share. The costly parts are made on first use."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from game import paths
from game.engine.loading import Kernel, load
from game.players.learner.memory import Memory

if TYPE_CHECKING:
    from game.engine.solver import Solver


class Equipment:
    def __init__(
        self, random: Random, warn: Callable[[str], None], recall: Callable[[], Memory] = Memory
    ) -> None:
        self.random = random
        self._warn = warn
        self._recall = recall

    @cached_property
    def memory(self) -> Memory:
        return self._recall()

    @cached_property
    def solver(self) -> "Solver":
        return load_solver(self._warn)


def load_solver(warn: Callable[[str], None], *, with_book: bool = True) -> "Solver":
    load(Kernel.SOLVER)
    from game.engine.book import BOOK_FILE, Book, BookError
    from game.engine.solver import Solver

    try:
        return Solver(Book.read(paths.asset(BOOK_FILE)) if with_book else None)
    except BookError as error:
        warn(f"Opening moves will be slow, though still exact: {error}.")
        return Solver()
