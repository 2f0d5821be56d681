"""A score that carries its viewpoint."""

from dataclasses import dataclass
from typing import Self

from game.coach.grades import GradedMove
from game.rules.position import Colour, Position
from game.rules.scores import moves_to_end


@dataclass(frozen=True)
class Outlook:
    """With best play, `winner` wins with the last of `moves` more discs; None is a draw."""

    winner: Colour | None
    moves: int

    @classmethod
    def of(cls, position: Position, movers_score: int) -> Self:
        if movers_score == 0:
            return cls(None, 0)
        winner = position.mover if movers_score > 0 else position.mover.other
        return cls(winner, moves_to_end(movers_score, position.ply))

    @classmethod
    def after(cls, move: GradedMove) -> Self:
        return cls.of(move.after, -move.score)
