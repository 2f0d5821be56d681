"""The stores that share the one file."""

from game.database.database import Database
from game.database.owner import Owner
from game.database.people import Person
from game.play.game_store import GameStore
from game.players.learner.store import LearnerStore
from game.practice.course import CourseStore
from game.practice.puzzles import PuzzleStore
from game.profiles.people_store import PeopleStore
from game.profiles.settings import SettingsStore


class Saves:
    """All but the settings are those of `who`, as `Owner` takes it."""

    def __init__(self, database: Database, who: Person | str | None = None) -> None:
        owner = Owner(database, who)
        self.database = database
        self.settings = SettingsStore(database)
        self.people = PeopleStore(owner)
        self.games = GameStore(owner)
        self.learner = LearnerStore(owner)
        self.puzzles = PuzzleStore(owner)
        self.course = CourseStore(owner)
