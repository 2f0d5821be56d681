"""What every computer player does, and what it can show of its thinking."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from game.engine.stop import StopSignal
from game.players.ending import Ending
from game.players.ratings import Rating
from game.rules.position import Colour, Position


class Grounds(ABC):
    """A fact that explains a move."""

    @abstractmethod
    def remark(self) -> str:
        """In the player's own voice."""


@dataclass(frozen=True)
class Decision:
    column: int
    ratings: Mapping[int, Rating]
    grounds: Grounds | None = None

    @classmethod
    def of(cls, column: int, ratings: Mapping[int, Rating], grounds: Grounds | None = None) -> Self:
        return cls(column, ratings, grounds)

    @property
    def remark(self) -> str:
        return self.grounds.remark() if self.grounds else ""


class ComputerPlayer(ABC):
    """A player that lives for one game: it decides, is told how the game ended, and is closed."""

    @abstractmethod
    def decide(self, position: Position, stop: StopSignal) -> Decision:
        """A move in an unfinished game. May raise StoppedError once `stop` is set."""

    def finish(self, ending: Ending, colour: Colour) -> None:
        """It played `colour`, and will be asked for no more moves."""

    def close(self) -> None:
        """Lets go of whatever it holds."""
