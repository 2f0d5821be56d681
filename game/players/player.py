"""What every opponent does, and what it can show of its thinking."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Protocol

from game.engine.stop import StopSignal
from game.players.ending import Ending
from game.players.ratings import Judgement, Rating, ranked
from game.rules.position import Colour, Position
from game.wording import in_words


class Tone(Enum):
    GOOD = "good"
    NEUTRAL = "neutral"
    BAD = "bad"


_TONES = {
    **dict.fromkeys((Judgement.WINS_NOW, Judgement.WINS, Judgement.BLOCKS), Tone.GOOD),
    **dict.fromkeys((Judgement.LOSES, Judgement.GIVES_A_WIN, Judgement.KNOWN_LOST), Tone.BAD),
}


@dataclass(frozen=True)
class Thought:
    """A column's label. `weight`, from 0 to 1, says how it compares with the other columns."""

    headline: str
    detail: str = ""
    tone: Tone = Tone.NEUTRAL
    weight: float | None = None

    @classmethod
    def of(cls, rating: Rating) -> "Thought":
        headline, _, detail = in_words(rating).partition("\n")
        return cls(headline, detail, _TONES.get(rating.judgement, Tone.NEUTRAL), rating.weight)

    @classmethod
    def of_score(cls, score: int, discs_played: int) -> "Thought":
        return cls.of(Rating.of_score(score, discs_played))


class Grounds:
    """A fact that explains a move. Each kind has its sentence in the text layer."""


@dataclass(frozen=True)
class Decision:
    """`ratings` and `grounds` are the facts; `thoughts` and `remark` are the same in words."""

    column: int
    thoughts: dict[int, Thought]
    remark: str = ""
    ratings: Mapping[int, Rating] = field(default_factory=dict, compare=False, repr=False)
    grounds: Grounds | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of(
        cls, column: int, ratings: Mapping[int, Rating], grounds: Grounds | None = None
    ) -> "Decision":
        worded = {rating: Thought.of(rating) for rating in {*ratings.values()}}
        thoughts = {each: worded[rating] for each, rating in ratings.items()}
        return cls(column, thoughts, in_words(grounds) if grounds else "", ratings, grounds)


class Player(Protocol):
    def decide(self, position: Position, stop: StopSignal) -> Decision:
        """A move in an unfinished game. May raise StoppedError once `stop` is set."""
        ...


class ComputerPlayer(ABC):
    """A player that lives for one game: it decides, is told how the game ended, and is closed."""

    @abstractmethod
    def decide(self, position: Position, stop: StopSignal) -> Decision: ...

    def finish(self, ending: Ending, colour: Colour) -> None:
        """It played `colour`, and will be asked for no more moves."""

    def close(self) -> None:
        """Lets go of whatever it holds."""


def weighed(values: dict[int, int], text: str = "{}") -> dict[int, Thought]:
    """Plain numbers as thoughts, for a player that words its own labels."""
    return {
        column: Thought(text.format(rating.number), weight=rating.weight)
        for column, rating in ranked(values, Judgement.INFLUENCE).items()
    }
