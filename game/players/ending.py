"""How a game ended."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from game.rules.position import Colour, Position, Result


class Cause(Enum):
    """The board shows only the first two. The values of the last two are saved."""

    FOUR = "four"
    FULL_BOARD = "full board"
    LEFT = "left"  # The game was put away, or went on without this player.
    FORFEIT = "forfeit"
    RESIGNATION = "resignation"


class Fault(Enum):
    NOT_STARTED = auto()
    EXITED = auto()
    NONSENSE = auto()
    COLUMN_ZERO = auto()
    FULL_COLUMN = auto()
    TALKED = auto()
    FLOODED = auto()
    TOO_SLOW = auto()


@dataclass(frozen=True)
class Forfeit:
    """Why an outside program lost without a four. `status` is that of its exit, if it has one."""

    fault: Fault
    detail: str = ""
    status: int | None = None


class ForfeitError(Exception):
    """Raised by a player in place of a move."""

    def __init__(self, forfeit: Forfeit) -> None:
        super().__init__(forfeit)
        self.forfeit = forfeit


@dataclass(frozen=True)
class Ending:
    position: Position
    cause: Cause
    winner: Colour | None = None
    forfeit: Forfeit | None = None

    @classmethod
    def at(cls, position: Position) -> Self:
        """The ending of a game that goes no further than `position`."""
        if not position.is_over:
            return cls(position, Cause.LEFT)
        return cls(position, Cause.FOUR if position.winner else Cause.FULL_BOARD, position.winner)

    @property
    def loser(self) -> Colour | None:
        return self.winner.other if self.winner else None

    @property
    def result(self) -> Result:
        if self.cause is Cause.LEFT:
            return Result.UNFINISHED
        return Result(self.winner.value) if self.winner else Result.DRAW
