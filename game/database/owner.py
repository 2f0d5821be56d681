"""The named players, and which of them a store belongs to."""

import json
import sqlite3
from collections.abc import Callable, Hashable
from typing import TypeVar

from game.database.database import Database
from game.database.faults import Kept
from game.database.schema import OWNED_TABLES
from game.play.seats import FIRST, GUEST, LAST_CHOSEN, Person

Answer = TypeVar("Answer")


class Owner:
    """Whose rows a store reads and writes.

    The file may be unreadable at launch, and replaced afterwards. So who `person` is in it is
    settled as each query or change runs, and a change adds them if they are not there.
    """

    def __init__(self, database: Database, person: Person = LAST_CHOSEN) -> None:
        self.person = person
        self.is_removed = False
        self._database = database

    def read(self, query: Callable[[sqlite3.Connection, str], Answer]) -> Answer:
        """`query` is also given their key."""

        def with_key(connection: sqlite3.Connection) -> Answer:
            self.person = find(connection, self.person) or self.person
            return query(connection, self.person.key)

        return self._database.read(with_key, lambda empty: query(empty, self.person.key))

    def rows(self, kind: Kept, query: str, decode: Callable[..., Answer]) -> list[Answer]:
        """Those that can be read, from a query in which `:me` is their key."""
        rows = self.read(lambda file, me: file.execute(query, {"me": me}).fetchall())
        return self._database.readable(kind, rows, decode)

    def write(
        self,
        change: Callable[[sqlite3.Connection, str], object],
        subject: Hashable = None,
        on_saved: Callable[[], object] | None = None,
    ) -> None:
        def with_key(connection: sqlite3.Connection) -> None:
            if not self.is_removed:  # A late answer from a worker must not bring them back.
                self.person = enrol(connection, self.person)
                change(connection, self.person.key)

        self._database.write(with_key, subject, on_saved)


class PeopleStore:
    def __init__(self, database: Database, owner: Owner) -> None:
        self._database = database
        self._owner = owner

    def everyone(self) -> list[Person]:
        """In the order in which they came."""
        return self._database.read(everyone)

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


def everyone(connection: sqlite3.Connection) -> list[Person]:
    query = "SELECT CAST(key AS TEXT), CAST(name AS TEXT) FROM players ORDER BY rowid"
    return [Person(key, name) for key, name in connection.execute(query)]


def find(connection: sqlite3.Connection, person: Person) -> Person | None:
    """By key, or else by name: two copies of the game may each have added them."""
    people = everyone(connection)
    if person == LAST_CHOSEN:
        chosen = connection.execute("SELECT value FROM settings WHERE name = 'player'").fetchone()
        matches = [each for each in people if (json.dumps(each.key),) == chosen]
        return next(iter(matches or people), None)
    matches = [each for each in people if each == person]
    return next(iter(matches or (each for each in people if each.is_called(person.name))), None)


def enrol(connection: sqlite3.Connection, person: Person) -> Person:
    if found := find(connection, person):
        return found
    added = FIRST if person == LAST_CHOSEN else person
    connection.execute("INSERT INTO players VALUES (?, ?)", (added.key, added.name))
    return added


def guest_key(connection: sqlite3.Connection, guest: Person) -> str | None:
    return None if guest == GUEST else enrol(connection, guest).key
