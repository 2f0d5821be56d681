"""A person as the saves know them. Only their key says who they are."""

import json
import sqlite3
import unicodedata
from collections.abc import Sequence
from dataclasses import astuple, dataclass, field
from enum import Enum
from itertools import chain, count
from typing import Self
from uuid import uuid4

from game.database.faults import RefusedError
from game.text.catalogue import N_, phrase

FACES = {
    "cat": N_("Cat"),
    "dog": N_("Dog"),
    "bunny": N_("Bunny"),
    "frog": N_("Frog"),
    "panda": N_("Panda"),
    "fox": N_("Fox"),
    "owl": N_("Owl"),
    "pig": N_("Pig"),
    "lion": N_("Lion"),
    "unicorn": N_("Unicorn"),
    "bear": N_("Bear"),
    "cow": N_("Cow"),
}


@dataclass(frozen=True)
class Person:
    """The same person under any name, and with any face. One that is not in `FACES` is plain."""

    key: str
    name: str = field(compare=False)
    face: str = field(default="", compare=False)

    @classmethod
    def new(cls, name: str, face: str = "") -> Self:
        return cls(uuid4().hex, checked_name(name), face)

    def is_called(self, name: str) -> bool:
        return _folded(self.name) == _folded(name)


FIRST = Person("first", "Player 1", "cat")
# Whoever plays against a named player without being one. Nothing is kept for a guest.
GUEST = Person("guest", "Guest")


class NameFault(Enum):
    EMPTY = N_("A name needs at least one letter or sign.")
    NOT_ONE_LINE = N_("A name cannot hold a line break or a control character.")
    NOT_TEXT = N_("That name has bytes in it that are not text.")
    TAKEN = N_("Another player has that name.")
    LEAVING = N_("A removed player keeps that name until the game closes.")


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


def everyone(connection: sqlite3.Connection) -> list[Person]:
    query = """SELECT CAST(key AS TEXT), CAST(name AS TEXT), CAST(face AS TEXT)
        FROM players ORDER BY rowid"""
    return [Person(*row) for row in connection.execute(query)]


def free_face(people: Sequence[Person]) -> str:
    """The first that nobody has, or else that the fewest have."""
    return min(FACES, key=[person.face for person in people].count)


def last_chosen(connection: sqlite3.Connection) -> Person | None:
    people = everyone(connection)
    chosen = connection.execute("SELECT value FROM settings WHERE name = 'player'").fetchone()
    matches = [each for each in people if (json.dumps(each.key),) == chosen]
    return next(iter(matches or people), None)


def called(name: str, people: Sequence[Person]) -> list[Person]:
    """Saves of version 2 can have "Sam" and "sam", so the exact spelling goes first."""
    matches = [each for each in people if each.is_called(name)]
    return [each for each in matches if each.name == name] or matches


def enrol(connection: sqlite3.Connection, person: Person) -> Person:
    """Adds them if the file lacks them, with a number after a name that is taken. Raises
    RefusedError for someone who has been removed."""
    people = everyone(connection)
    if person in people:
        return person
    names = chain([person.name], (f"{person.name} {number}" for number in count(2)))
    name = next(name for name in names if not called(name, people))
    new = Person(person.key, name, person.face or free_face(people))
    try:
        connection.execute("INSERT INTO players VALUES (?, ?, ?)", astuple(new))
    except sqlite3.IntegrityError:
        raise RefusedError(removal_of(person)) from None
    return new


def removal_of(person: Person) -> str:
    return phrase("{name} has been removed, so nothing more is saved for them.", name=person.name)
