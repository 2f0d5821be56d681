"""Who sits at the board, a person or a computer player, and what they are called."""

from typing import NamedTuple

from game.database.people import FIRST, GUEST, Person
from game.players.roster import LEVELS, Opponent
from game.rules.position import Colour
from game.text.bidi import isolated
from game.text.catalogue import _, pgettext

LONGEST_SHOWN = 24
LONGEST_IN_A_SENTENCE = 12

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


def guest_called(name: str | None) -> Person:
    """Someone who is no player here, and so has a name only in the games against them."""
    return Person(GUEST.key, name) if name else GUEST


def guests_name(seat: Seat) -> str | None:
    """As it was given to `guest_called`."""
    if isinstance(seat, Person) and seat == GUEST and seat.name != GUEST.name:
        return seat.name
    return None


def person_name(person: Person, longest: int = LONGEST_SHOWN) -> str:
    """In quotes if it could be taken for one of the game's own names."""
    if person == GUEST and not guests_name(person):
        return _("Guest")
    if is_unnamed(person):
        return _("Player 1")
    name = person.name
    if name in (_("Guest"), _("Player 1"), you(), *(level.title for level in LEVELS)):
        return _("“{name}”").format(name=name)
    return isolated(name if len(name) <= longest else f"{name[: longest - 1].rstrip()}…")


def is_unnamed(person: Person) -> bool:
    return person.name == FIRST.name and person != GUEST


def seat_name(seat: Seat) -> str:
    """Cut short if it would crowd out the words round it."""
    if isinstance(seat, Person):
        return person_name(seat, LONGEST_IN_A_SENTENCE)
    return seat.title


def you() -> str:
    return pgettext("in place of a name", "You")
