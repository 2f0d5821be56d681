"""The stores that share the one file."""

from collections.abc import Callable
from datetime import datetime

from game.database.database import Database
from game.database.owner import Owner
from game.database.people import Person
from game.database.save_queue import SaveQueue
from game.play.game_store import GameStore
from game.players.learner.store import LearnerStore
from game.players.rival.player_level import PlayerLevel
from game.practice.cards import CardStore
from game.practice.chapters import Chapter
from game.practice.course import Course, CourseStore
from game.practice.days import DayStore
from game.practice.openings import Openings
from game.practice.puzzle_selector import PuzzleSelector
from game.practice.puzzles import PuzzleStore
from game.practice.recall import Recall, RecallStore
from game.practice.run import Practice
from game.practice.today import Today
from game.profiles.people_store import PeopleStore
from game.profiles.progress import commonest_mistake_in
from game.profiles.settings import SettingsStore


class Saves:
    """All but the settings are one person's. `who` is a person, a name, or the last chosen."""

    def __init__(self, database: Database, who: Person | str | None = None) -> None:
        owner = Owner(database, who)
        self.database = database
        self.settings = SettingsStore(database)
        self.people = PeopleStore(owner)
        self.games = GameStore(owner)
        self.learner = LearnerStore(owner)
        self.puzzles = PuzzleStore(owner)
        self.course = CourseStore(owner)
        self.cards = CardStore(owner)
        self.card_timings = RecallStore(owner, "openings")
        self.mistake_timings = RecallStore(owner, "mistakes")
        self.days = DayStore(owner)


def today_of(
    saves: Saves,
    queue: SaveQueue,
    level: PlayerLevel,
    warn: Callable[[str], None],
    now: Callable[[], datetime],
) -> Today:
    """Builds their Today, with all the practice that it draws on."""

    def weak_spot() -> Chapter | None:
        """One game is too little to leave the course's order for."""
        mistake = commonest_mistake_in(saves.games)
        return mistake.chapter if mistake and mistake.games > 1 else None

    mistakes = Recall(saves.mistake_timings, queue, now)
    cards = Recall(saves.card_timings, queue, now)
    practice = Practice(
        PuzzleSelector(saves.puzzles, mistakes, queue, warn),
        Course(saves.course, queue, warn),
        Openings(saves.cards, cards, queue, warn),
    )
    return Today(saves.days, queue, practice, level, weak_spot, now)
