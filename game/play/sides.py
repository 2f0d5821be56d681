"""Who the two sides are, to the one being spoken to."""

from dataclasses import dataclass, field
from typing import Self

from game.database.people import Person
from game.play.game import Game, Place
from game.play.seats import Seats, is_unnamed, seat_name, you
from game.rules.position import Colour


@dataclass(frozen=True)
class Sides:
    """With neither `seats` nor the name of an `opponent`, the colours name themselves."""

    you: Colour | None = None
    opponent: str = ""
    seats: Seats | None = field(default=None, compare=False)

    @classmethod
    def of(cls, game: Game) -> Self:
        """Two people at this screen are called by their names. One alone is "you"."""
        if game.place is not Place.HERE:
            return cls(game.host_colour, seat_name(game.other_seat), game.seats)
        if game.computer is None or not game.seats.people:
            return cls(seats=game.seats)
        return cls(game.host_colour, game.computer.title, game.seats)

    def name(self, colour: Colour) -> str:
        if colour is self.you:
            return you()
        return seat_name(self.seats.of(colour)) if self.seats else self.opponent or colour.title

    def label(self, colour: Colour) -> str:
        """Beside a disc. In a family, "You" would not say whose game this is."""
        seat = self.seats.of(colour) if self.seats else None
        if isinstance(seat, Person) and not is_unnamed(seat):
            return seat_name(seat)
        return self.name(colour)
