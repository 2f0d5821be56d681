"""One game between two players, from the point of view of the first."""

from game.players.player import Player
from game.players.series import play_out
from game.rules.position import Colour, Position


def play_as(
    player: Player, other: Player, colour: Colour, opening: Position | None = None
) -> Position:
    seats = (player, other) if colour is Colour.YELLOW else (other, player)
    return play_out(*seats, opening)


def points(game: Position, colour: Colour) -> float:
    return 0.5 if game.winner is None else float(game.winner is colour)
