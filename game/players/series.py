"""Computer against computer."""

from game.engine.stop import StopSignal
from game.players.player import Player
from game.rules.position import Colour, Position


def play_out(yellow: Player, red: Player, opening: Position | None = None) -> Position:
    position, stop = opening or Position(), StopSignal()
    while not position.is_over:
        player = yellow if position.mover is Colour.YELLOW else red
        position = position.play(player.decide(position, stop).column)
    return position
