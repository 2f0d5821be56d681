"""A person, as the saves know them."""

import unicodedata
from dataclasses import dataclass, field
from enum import Enum
from typing import Self
from uuid import uuid4

from game.text.catalogue import N_, phrase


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
