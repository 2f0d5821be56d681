"""Hard: looks a fixed number of plies ahead."""

from random import Random

from game.engine.depth_search import DECIDED, column_values
from game.engine.stop import StopSignal
from game.players.equipment import Equipment
from game.players.player import Decision, Thought, weighed
from game.rules.columns import best_columns, playable_scores
from game.rules.position import Position


class Hard:
    def __init__(self, random: Random, depth: int) -> None:
        self._random = random
        self._depth = depth

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        values = column_values(position, self._depth, stop)
        thoughts, undecided = {}, {}
        for column, value in playable_scores(values).items():
            if abs(value) >= DECIDED:
                thoughts[column] = Thought.of_score(value // DECIDED, position.ply)
            else:
                undecided[column] = value
        column = self._random.choice(best_columns(values))
        return Decision(column, thoughts | weighed(undecided, "{:+}"))


def make(equipment: Equipment, depth: int) -> Hard:
    return Hard(equipment.random, depth)
