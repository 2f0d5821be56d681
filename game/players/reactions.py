"""What an opponent makes of its own last move."""

from enum import Enum, auto

from game.engine.loading import Kernel
from game.players.player import Decision
from game.players.ratings import Judgement
from game.players.roster import Level
from game.rules.position import Position


class Reaction(Enum):
    BLOCKED = auto()
    SEES_A_WIN = auto()
    SEES_A_LOSS = auto()


_BY_JUDGEMENT = {
    Judgement.WINS: Reaction.SEES_A_WIN,
    Judgement.LOSES: Reaction.SEES_A_LOSS,
    Judgement.KNOWN_LOST: Reaction.SEES_A_LOSS,
    Judgement.GIVES_A_WIN: Reaction.SEES_A_LOSS,
}
# A move with one of these blocks a four only by luck.
_UNSEEING = (Judgement.CHANCE, Judgement.INFLUENCE, Judgement.LIKING)


def reaction_to(decision: Decision, after: Position, level: Level) -> Reaction | None:
    """From its own ratings. Those that came from the solver would be a free hint, so Perfect
    reacts only when it has had to block a four."""
    rating = decision.ratings.get(decision.column)
    if rating is None:
        return None
    if level.kernel is not Kernel.SOLVER and rating.judgement in _BY_JUDGEMENT:
        return _BY_JUDGEMENT[rating.judgement]
    fours = after.rewound(after.ply - 1).winning_columns(after.mover)
    if decision.column not in fours or rating.judgement in _UNSEEING:
        return None
    return Reaction.SEES_A_LOSS if after.urgent_threats(after.mover) else Reaction.BLOCKED
