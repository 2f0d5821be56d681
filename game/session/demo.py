"""The game that plays itself behind the menu."""

from random import Random

from game.players.easy import Easy
from game.players.normal import Normal
from game.players.player import Decision
from game.rules.position import Position
from game.session.worker import Worker

RANDOM_OPENING_MOVES = 4


class Demo:
    def __init__(self, opening: Position, worker: Worker, random: Random) -> None:
        self.position = opening
        self._worker = worker
        self._random = random
        self._is_thinking = False

    def advance(self) -> None:
        """Asks for one more move, or starts again once the game is over."""
        position = self.position
        if position.is_over:
            self.position = Position()
        elif not self._is_thinking:
            self._is_thinking = True
            player = (Easy if position.ply < RANDOM_OPENING_MOVES else Normal)(self._random)
            self._worker.submit(lambda stop: player.decide(position, stop), self._play)

    def _play(self, decision: Decision) -> None:
        self._is_thinking = False
        self.position = self.position.play(decision.column)
