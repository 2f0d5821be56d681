"""A person as the saves know them, and whose rows a store reads and writes."""

import json
import sqlite3
import unicodedata
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import Enum
from typing import Self, TypeVar
from uuid import uuid4

from game.database.database import Database
from game.text.catalogue import N_, Plural, phrase

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Person:
    """The same person under any name."""

    key: str
    name: str = field(compare=False)

    @classmethod
    def new(cls, name: str) -> Self:
        return cls(uuid4().hex, checked_name(name))

    def is_called(self, name: str) -> bool:
        return _folded(self.name) == _folded(name)


FIRST = Person("first", "Player 1")
# Whoever plays against a named player without being one. Nothing is kept for a guest.
GUEST = Person("guest", "Guest")
# Stands for the player last chosen in the window, until the saves say who that is.
LAST_CHOSEN = Person("last chosen", FIRST.name)


class NameFault(Enum):
    EMPTY = N_("A name needs at least one letter or sign.")
    NOT_ONE_LINE = N_("A name cannot hold a line break or a control character.")
    NOT_TEXT = N_("That name has bytes in it that are not text.")
    TAKEN = N_("Another player has that name.")


class BadNameError(ValueError):
    """The message is fit to show to a person."""

    def __init__(self, fault: NameFault) -> None:
        super().__init__(phrase(fault.value))
        self.fault = fault


def checked_name(text: str) -> str:
    """Any text that can be listed on a line of its own, without the spaces round it."""
    name = text.strip()
    kinds = {unicodedata.category(character) for character in name}
    if kinds <= {"Cf", "Zs"}:
        raise BadNameError(NameFault.EMPTY)
    if kinds & {"Cc", "Zl", "Zp"}:
        raise BadNameError(NameFault.NOT_ONE_LINE)
    if "Cs" in kinds:
        raise BadNameError(NameFault.NOT_TEXT)
    return name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name.strip()).casefold())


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
