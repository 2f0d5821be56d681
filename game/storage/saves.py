"""The stores that share the one file."""

from collections.abc import Callable
from pathlib import Path

from game.storage.database import Database
from game.storage.games import GameStore
from game.storage.learner import LearnerStore
from game.storage.puzzles import PuzzleStore
from game.storage.settings import SettingsStore


class Saves:
    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.database = Database(folder, warn)
        self.games = GameStore(self.database)
        self.learner = LearnerStore(self.database)
        self.puzzles = PuzzleStore(self.database)
        self.settings = SettingsStore(self.database)
