"""Which move lost a game, as a beginner sees it: the last at which another would have held."""

from game.coach.reasons.forcing import forcing_win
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
    chances = (at for at in turns if {*holding_columns(at)} - {lost.moves[at.ply]})
    return next(chances, turns[-1]).ply


def holding_columns(position: Position) -> list[int]:
    """Those after which the other side cannot force a four by one threat after another."""
    results = ((column, position.play(column)) for column in safe_columns(position))
    return [column for column, after in results if after.is_over or not forcing_win(after)]
