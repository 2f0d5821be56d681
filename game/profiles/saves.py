"""The stores that share the one file."""

import sqlite3

from game.database.database import Database
from game.database.people import LAST_CHOSEN, Owner, Person, everyone, find
from game.database.schema import OWNED_TABLES
from game.play.game_store import GameStore
from game.players.learner.store import LearnerStore
from game.practice.course import CourseStore
from game.practice.puzzles import PuzzleStore
from game.profiles.settings import SettingsStore


class Saves:
    """All but the settings are those of `person`."""

    def __init__(self, database: Database, person: Person = LAST_CHOSEN) -> None:
        owner = Owner(database, person)
        self.database = database
        self.settings = SettingsStore(database)
        self.people = PeopleStore(owner)
        self.games = GameStore(owner)
        self.learner = LearnerStore(owner)
        self.puzzles = PuzzleStore(owner)
        self.course = CourseStore(owner)


class PeopleStore:
    def __init__(self, owner: Owner) -> None:
        self._owner = owner

    def everyone(self) -> list[Person]:
        """In the order in which they came."""
        return self._owner.database.read(everyone)

    def me(self) -> Person | None:
        """The owner, if the file has them."""
        return self._owner.read(lambda connection, _key: find(connection, self._owner.person))

    def add_me(self) -> None:
        self._owner.write(lambda _connection, _key: None)

    def rename_me(self, name: str) -> None:
        def change(connection: sqlite3.Connection, key: str) -> None:
            connection.execute("UPDATE players SET name = ? WHERE key = ?", (name, key))
            self._owner.person = Person(key, name)

        self._owner.write(change)

    def remove_me(self) -> None:
        """A game with another named player stays theirs. It keeps the key of the one who has
        gone, so it shows a guest in that seat but is not in the score against guests."""

        def change(connection: sqlite3.Connection, key: str) -> None:
            connection.execute(
                """UPDATE games SET player = guest, guest = player, is_resumable = 0,
                player_colour = CASE player_colour WHEN 'red' THEN 'yellow' ELSE 'red' END
                WHERE player = ? AND guest IN (SELECT key FROM players)""",
                (key,),
            )
            for table in OWNED_TABLES:
                connection.execute(f"DELETE FROM {table} WHERE player = ?", (key,))
            connection.execute("DELETE FROM players WHERE key = ?", (key,))

        self._owner.write(change, on_saved=lambda: setattr(self._owner, "is_removed", True))
