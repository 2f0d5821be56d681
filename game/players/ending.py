"""How a game ended."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from game.rules.position import Colour, Position


class Cause(Enum):
    FOUR = auto()
    FULL_BOARD = auto()
    LEFT = auto()  # The game was put away, or went on without this player.


@dataclass(frozen=True)
class Ending:
    position: Position
    cause: Cause

    @classmethod
    def at(cls, position: Position) -> Self:
        """The ending of a game that goes no further than `position`."""
        if not position.is_over:
            return cls(position, Cause.LEFT)
        return cls(position, Cause.FOUR if position.winner else Cause.FULL_BOARD)

    @property
    def winner(self) -> Colour | None:
        return self.position.winner if self.cause is Cause.FOUR else None

    @property
    def loser(self) -> Colour | None:
        return self.winner.other if self.winner else None
