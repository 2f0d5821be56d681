"""What every computer player does, and what it can show of its thinking."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from game.engine.stop import StopSignal
from game.players.ending import Ending
from game.rules.columns import ColumnScores, playable_scores
from game.rules.position import Colour, Position
from game.rules.scores import moves_to_end


class Judgement(Enum):
    WINS_NOW = auto()
    WINS = auto()
    DRAWS = auto()
    LOSES = auto()
    BLOCKS = auto()
    GIVES_A_WIN = auto()
    KNOWN_LOST = auto()
    UNKNOWN = auto()
    CHANCE = auto()
    INFLUENCE = auto()
    BALANCE = auto()
    LIKING = auto()


@dataclass(frozen=True)
class Rating:
    """`number` is the moves to a win or loss, the columns that share a chance, a percentage of
    liking, or a plain value.

    `weight`, from 0 to 1, says how a plain value compares with the other columns'.
    """

    judgement: Judgement
    number: int = 0
    weight: float | None = None

    @classmethod
    def of_score(cls, score: int, holes_left: int) -> Self:
        if score == 0:
            return cls(Judgement.DRAWS)
        judgement = Judgement.WINS if score > 0 else Judgement.LOSES
        return cls(judgement, moves_to_end(score, holes_left))


def exact_ratings(scores: ColumnScores, position: Position) -> dict[int, Rating]:
    playable = playable_scores(scores)
    return {
        column: Rating.of_score(score, position.holes_left) for column, score in playable.items()
    }


def ranked(values: dict[int, int], judgement: Judgement) -> dict[int, Rating]:
    """Plain values, from the lowest, weighing 0, to the highest, weighing 1."""
    low, high = min(values.values(), default=0), max(values.values(), default=0)
    return {
        column: Rating(judgement, value, (value - low) / (high - low) if high > low else 1)
        for column, value in values.items()
    }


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
