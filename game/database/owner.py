"""Which player a store reads and writes for."""

import json
import sqlite3
from collections.abc import Callable, Hashable
from typing import TypeVar

from game.database.database import Database
from game.database.person import FIRST, LAST_CHOSEN, Person
from game.text.catalogue import Plural

Answer = TypeVar("Answer")


class Owner:
    """Whose rows a store reads and writes.

    The file may be unreadable at launch, and replaced afterwards. So who `person` is in it is
    settled as each query or change runs, and a change adds them if they are not there.
    """

    def __init__(self, database: Database, person: Person = LAST_CHOSEN) -> None:
        self.person = person
        self.is_removed = False
        self.database = database

    def read(self, query: Callable[[sqlite3.Connection, str], Answer]) -> Answer:
        """`query` is also given their key."""

        def with_key(connection: sqlite3.Connection) -> Answer:
            self.person = find(connection, self.person) or self.person
            return query(connection, self.person.key)

        return self.database.read(with_key)

    def rows(self, unreadable: Plural, query: str, decode: Callable[..., Answer]) -> list[Answer]:
        """Those that can be read, from a query in which `:me` is their key."""
        rows = self.read(lambda file, me: file.execute(query, {"me": me}).fetchall())
        return self.database.readable(unreadable, rows, decode)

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

        self.database.write(with_key, subject, on_saved)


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
