"""The time that each of two people has for a whole game."""

from math import ceil
from typing import NamedTuple

from game.rules.position import Colour
from game.text.catalogue import _, ngettext

MINUTES = (0, 1, 3, 5, 10)


class Clock(NamedTuple):
    """Each began with `minutes`, and has these seconds left."""

    minutes: int
    yellow: float
    red: float

    @classmethod
    def of(cls, minutes: int) -> "Clock | None":
        return cls(minutes, 60 * minutes, 60 * minutes) if minutes else None

    @classmethod
    def parse(cls, text: str) -> "Clock":
        minutes, yellow, red = str(text).split()
        clock = cls(int(minutes), float(yellow), float(red))
        if not clock.is_possible:
            raise ValueError(f"no clock shows {text}")
        return clock

    def __str__(self) -> str:
        return f"{self.minutes} {self.yellow:.2f} {self.red:.2f}"

    @property
    def is_possible(self) -> bool:
        has_no_more = all(0 <= self.left(colour) <= 60 * self.minutes for colour in Colour)
        return self.minutes in MINUTES[1:] and has_no_more

    def left(self, colour: Colour) -> float:
        return self.yellow if colour is Colour.YELLOW else self.red

    def after(self, seconds: float, mover: Colour) -> "Clock":
        left = max(0, self.left(mover) - seconds)
        return self._replace(yellow=left) if mover is Colour.YELLOW else self._replace(red=left)

    def shown(self, colour: Colour) -> str:
        minutes, seconds = divmod(ceil(self.left(colour)), 60)
        return f"{minutes}:{seconds:02}"


def allowance(minutes: int) -> str:
    each = ngettext("{n} minute each", "{n} minutes each", minutes).format(n=minutes)
    return each if minutes else _("No clock")
