"""The stores that share the one file."""

from collections.abc import Callable
from copy import copy
from pathlib import Path

from game.database.database import Database
from game.database.owner import Owner, PeopleStore
from game.play.game_store import GameStore
from game.play.seats import LAST_CHOSEN, Person
from game.players.learner.store import LearnerStore
from game.practice.course_store import CourseStore
from game.practice.puzzle_store import PuzzleStore
from game.profiles.settings import SettingsStore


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
