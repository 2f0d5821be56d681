"""Who can sit at the board: a named person, or a computer player."""

import unicodedata
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, Self
from uuid import uuid4

from game.players.roster import Opponent
from game.rules.position import Colour
from game.wording import in_words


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

Seat = Person | Opponent


class Seats(NamedTuple):
    yellow: Seat
    red: Seat

    @classmethod
    def with_first_as(cls, colour: Colour, first: Seat, second: Seat) -> "Seats":
        return cls(first, second) if colour is Colour.YELLOW else cls(second, first)

    def of(self, colour: Colour) -> Seat:
        return self.yellow if colour is Colour.YELLOW else self.red

    def computer(self, colour: Colour) -> Opponent | None:
        seat = self.of(colour)
        return seat if isinstance(seat, Opponent) else None

    @property
    def people(self) -> dict[Colour, Person]:
        return {c: seat for c in Colour if isinstance(seat := self.of(c), Person)}

    @property
    def are_both_people(self) -> bool:
        return len(self.people) == len(self)


class NameFault(Enum):
    EMPTY = auto()
    NOT_ONE_LINE = auto()
    NOT_TEXT = auto()
    TAKEN = auto()


class BadNameError(ValueError):
    """The message is fit to show to a person."""

    def __init__(self, fault: NameFault) -> None:
        super().__init__(in_words(fault))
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
