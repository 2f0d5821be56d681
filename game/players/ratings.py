"""What a computer player made of each column."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from game.rules.scores import moves_to_end


class Judgement(Enum):
    WINS_NOW = auto()
    WINS = auto()
    DRAWS = auto()
    LOSES = auto()
    BLOCKS = auto()
    GIVES_A_WIN = auto()
    KNOWN_LOST = auto()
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
    def of_score(cls, score: int, discs_played: int) -> Self:
        if score == 0:
            return cls(Judgement.DRAWS)
        judgement = Judgement.WINS if score > 0 else Judgement.LOSES
        return cls(judgement, moves_to_end(score, discs_played))


def ranked(values: dict[int, int], judgement: Judgement) -> dict[int, Rating]:
    """Plain values, from the lowest, weighing 0, to the highest, weighing 1."""
    low, high = min(values.values(), default=0), max(values.values(), default=0)
    return {
        column: Rating(judgement, value, (value - low) / (high - low) if high > low else 1)
        for column, value in values.items()
    }
