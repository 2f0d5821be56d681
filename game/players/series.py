"""Moves alone, for benchmarks and tests. A game with seats and an ending is a `Match`."""

from game.engine.stop import StopSignal
from game.players.player import Player
from game.rules.position import Colour, Position


def play_out(yellow: Player, red: Player, opening: Position | None = None) -> Position:
    """The players are neither told the ending nor closed, so they can be used again."""
    position, stop = opening or Position(), StopSignal()
    while not position.is_over:
        player = yellow if position.mover is Colour.YELLOW else red
        position = position.play(player.decide(position, stop).column)
    return position
