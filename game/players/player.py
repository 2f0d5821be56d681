"""What every opponent does, and what it can show of its thinking."""

from dataclasses import dataclass
from enum import Enum
from typing import Protocol

from game.engine.stop import StopSignal
from game.rules.position import Position
from game.rules.scores import moves_to_end


class Tone(Enum):
    GOOD = "good"
    NEUTRAL = "neutral"
    BAD = "bad"


@dataclass(frozen=True)
class Thought:
    """A column's label. `weight`, from 0 to 1, says how it compares with the other columns."""

    headline: str
    detail: str = ""
    tone: Tone = Tone.NEUTRAL
    weight: float | None = None

    @classmethod
    def of_score(cls, score: int, discs_played: int) -> "Thought":
        if score == 0:
            return cls("draw")
        moves = f"in {moves_to_end(score, discs_played)}"
        return cls("wins", moves, Tone.GOOD) if score > 0 else cls("loses", moves, Tone.BAD)


@dataclass(frozen=True)
class Decision:
    column: int
    thoughts: dict[int, Thought]
    remark: str = ""


class Player(Protocol):
    def decide(self, position: Position, stop: StopSignal) -> Decision:
        """A move in an unfinished game. May raise StoppedError once `stop` is set."""
        ...


def weighed(values: dict[int, int], text: str = "{}") -> dict[int, Thought]:
    """Plain numbers as thoughts, from the lowest, weighing 0, to the highest, weighing 1."""
    low, high = min(values.values(), default=0), max(values.values(), default=0)
    return {
        column: Thought(
            text.format(value), weight=(value - low) / (high - low) if high > low else 1
        )
        for column, value in values.items()
    }
