"""Which move lost a game, as a beginner sees it: the last at which another would have held."""

from functools import lru_cache

from game.coach.reasons.forcing import has_forcing_win
from game.play.match import Match
from game.rules.position import Position
from game.rules.threats import safe_columns


def take_back(match: Match) -> None:
    match.take_back(losing_ply(match.position, match.game.invented_moves))


def losing_ply(lost: Position, earliest: int) -> int:
    """The loser's last turn at which another column holds, or else their first from `earliest`.

    Going back one turn is not enough after a double threat, or after a block that was forced.
    """
    turns = lost.history()[earliest:-2][::-1][::2]
    chances = (
        at for at in turns if any(holds(at, c) for c in safe_columns(at) if c != lost.moves[at.ply])
    )
    return next(chances, turns[-1]).ply


@lru_cache(maxsize=1)  # After a take-back, it is asked at every frame.
def holds(position: Position, column: int) -> bool:
    """Whether the other side cannot then force a four by one threat after another."""
    after = position.play(column)
    return after.is_over or not has_forcing_win(after)
