"""Whose rows a store reads and writes."""

import sqlite3
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from game.database.database import Database
from game.database.people import FIRST, GUEST, Person, called, enrol, everyone, last_chosen
from game.database.rows import scan
from game.text.catalogue import N_, Plural, phrase

Answer = TypeVar("Answer")

_NAME_TAKEN = N_("Another window has just taken the name {name}. This player is now {other}.")


class Owner:
    """`who` is a person; or a name; or None, for the player last chosen in the window.

    The last two are looked up once, when the file can first be read. From then on only the key
    counts. A change adds them if they are not there, since the file may have been replaced.
    """

    def __init__(self, database: Database, who: Person | str | None) -> None:
        self.database = database
        self.who = who
        self.has_left = False  # Removed in this window, so a late change is dropped in silence.

    def look_up(self, connection: sqlite3.Connection) -> Person | None:
        if self.who is None:
            self.who = last_chosen(connection)
        elif isinstance(self.who, str):
            self.who = next(iter(called(self.who, everyone(connection))), self.who)
        return self.who if isinstance(self.who, Person) else None

    def read(self, query: Callable[[sqlite3.Connection, str], Answer]) -> Answer:
        """`query` is also given their key: a guest's, who has no rows, if the file lacks them."""

        def with_key(connection: sqlite3.Connection) -> Answer:
            return query(connection, (self.look_up(connection) or GUEST).key)

        return self.database.read(with_key)

    def rows(self, unreadable: Plural, query: str, decode: Callable[..., Answer]) -> list[Answer]:
        """Those that can be read, from a query in which `:me` is their key."""
        rows = self.read(lambda file, me: file.execute(query, {"me": me}).fetchall())
        return self.database.readable(unreadable, rows, decode)

    def scan(self, table: str, columns: str, condition: str) -> list[Any]:
        """As `rows.scan`, for a table that grows with every game."""
        return self.read(lambda file, me: [*scan(file, table, columns, condition, me)])

    def write(
        self,
        change: Callable[[sqlite3.Connection, str], object],
        subject: Hashable = None,
        on_saved: Callable[[], object] | None = None,
    ) -> None:
        def with_key(connection: sqlite3.Connection) -> None:
            if not self.has_left:
                change(connection, self._enrol(connection).key)

        self.database.write(with_key, subject, on_saved)

    def _enrol(self, connection: sqlite3.Connection) -> Person:
        person = self.look_up(connection)
        if person is None:
            person = Person.new(self.who) if isinstance(self.who, str) else FIRST
        self.who = enrolled = enrol(connection, person)
        if enrolled.name != person.name:
            self.database.warn(phrase(_NAME_TAKEN, name=person.name, other=enrolled.name))
        return enrolled
