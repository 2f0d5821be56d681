"""The stores that share the one file."""

from collections.abc import Callable
from copy import copy
from pathlib import Path

from game.storage.course import CourseStore
from game.storage.database import Database
from game.storage.games import GameStore
from game.storage.learner import LearnerStore
from game.storage.people import Owner, PeopleStore
from game.storage.puzzles import PuzzleStore
from game.storage.seats import LAST_CHOSEN, Person
from game.storage.settings import SettingsStore


class Saves:
    """The games, Learner, puzzles and course are those of `person`."""

    people: PeopleStore
    games: GameStore
    learner: LearnerStore
    puzzles: PuzzleStore
    course: CourseStore

    def __init__(
        self, folder: Path, warn: Callable[[str], None], person: Person = LAST_CHOSEN
    ) -> None:
        self.database = Database(folder, warn)
        self.settings = SettingsStore(self.database)
        self._open_for(person)

    def of(self, person: Person) -> "Saves":
        """Another person's, in the same file."""
        theirs = copy(self)
        theirs._open_for(person)
        return theirs

    def _open_for(self, person: Person) -> None:
        owner = Owner(self.database, person)
        self.people = PeopleStore(self.database, owner)
        self.games = GameStore(self.database, owner)
        self.learner = LearnerStore(self.database, owner)
        self.puzzles = PuzzleStore(self.database, owner)
        self.course = CourseStore(owner)
