"""Easy: any legal column."""

from random import Random

from game.engine.stop import StopSignal
from game.players.equipment import Equipment
from game.players.player import ComputerPlayer, Decision, Judgement, Rating
from game.rules.position import Position


class Easy(ComputerPlayer):
    def __init__(self, random: Random) -> None:
        self._random = random

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        columns = position.legal_columns()
        chance = Rating(Judgement.CHANCE, len(columns))
        return Decision.of(self._random.choice(columns), dict.fromkeys(columns, chance))


def make(equipment: Equipment, depth: int) -> Easy:
    return Easy(equipment.random)
