"""The best column, with a reason that can be seen on the board."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.columns import ColumnScores, best_columns, best_score, playable_scores
from game.rules.position import Position
from game.rules.scores import moves_to_end
from game.rules.threats import fours_through
from game.wording import in_words


class Reason(Enum):
    WINS_NOW = auto()
    BLOCKS = auto()
    TWO_THREATS = auto()
    ONLY_MOVE = auto()
    WINS_LATER = auto()
    DRAWS = auto()
    HOLDS_OUT = auto()


@dataclass(frozen=True)
class Hint:
    """`cells` are those that the reason refers to; `moves` is how many the winner still needs."""

    column: int
    reason: Reason
    cells: int
    score: int
    moves: int

    @property
    def text(self) -> str:
        return in_words(self)


def hint_for(position: Position, scores: ColumnScores) -> Hint:
    explained = [(column, *_reason(position, column, scores)) for column in best_columns(scores)]
    column, reason, cells = min(explained, key=lambda each: each[1].value)
    score = best_score(scores)
    return Hint(column, reason, cells, score, moves_to_end(score, position.ply))


def _reason(position: Position, column: int, scores: ColumnScores) -> tuple[Reason, int]:
    cell, after = position.landing(column), position.play(column)
    score = best_score(scores)
    if after.winner:
        return Reason.WINS_NOW, fours_through(cell, position.mover_discs)
    if blocked := fours_through(cell, position.waiter_discs):
        return Reason.BLOCKS, blocked
    threats = after.urgent_threats(position.mover)
    if score > 0 and threats.bit_count() > 1:
        return Reason.TWO_THREATS, fours_through(threats, after.waiter_discs) | cell
    options = playable_scores(scores).values()
    if len(options) > 1 and sum(each >= 0 for each in options) == 1:
        return Reason.ONLY_MOVE, cell
    return Reason.WINS_LATER if score > 0 else Reason.HOLDS_OUT if score else Reason.DRAWS, cell
