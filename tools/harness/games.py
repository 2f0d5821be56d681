"""One game between two players that are made already, and can be used again."""

from datetime import datetime

from game.database.people import FIRST, GUEST
from game.engine.stop import StopSignal
from game.play.game import Game
from game.play.match import Match
from game.play.move_sources import MoveSource, Replies
from game.players.player import ComputerPlayer
from game.rules.position import Colour, Position


class ReadyPlayer(MoveSource):
    """It answers at once, and is neither told the ending nor closed."""

    def __init__(self, player: ComputerPlayer) -> None:
        self._player = player

    def ask(self, position: Position, replies: Replies) -> None:
        replies.move(self._player.decide(position, StopSignal()))


def play_out(
    yellow: ComputerPlayer, red: ComputerPlayer, opening: Position | None = None
) -> Position:
    sources = {Colour.YELLOW: ReadyPlayer(yellow), Colour.RED: ReadyPlayer(red)}
    game = Game.between(FIRST, Colour.YELLOW, GUEST, datetime.min, opening)
    match = Match(game, lambda colour, _seat: sources[colour], lambda _before, _after: None)
    match.resume()
    return match.position


def play_as(
    player: ComputerPlayer, other: ComputerPlayer, colour: Colour, opening: Position | None = None
) -> Position:
    seats = (player, other) if colour is Colour.YELLOW else (other, player)
    return play_out(*seats, opening)


def points(game: Position, colour: Colour) -> float:
    return 0.5 if game.winner is None else float(game.winner is colour)
