"""Hard: looks a fixed number of plies ahead."""

from random import Random

from game.engine.depth_search import DECIDED, column_values
from game.engine.stop import StopSignal
from game.players.equipment import Equipment
from game.players.player import ComputerPlayer, Decision, Judgement, Rating, ranked
from game.rules.columns import (
    ColumnScores,
    best_columns,
    best_score,
    blocks_among,
    playable_scores,
    with_fewest,
)
from game.rules.position import Position
from game.rules.scores import moves_to_end


class Hard(ComputerPlayer):
    def __init__(self, random: Random, depth: int) -> None:
        self._random = random
        self._depth = depth

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        values = column_values(position, self._depth, stop)
        column = self._random.choice(choices(position, values, stop))
        return Decision.of(column, ratings_of(values, position))


def choices(position: Position, values: ColumnScores, stop: StopSignal) -> list[int]:
    """The columns that it likes equally, and best."""
    columns, best = best_columns(values), best_score(values)
    return _hardest_to_beat(position, columns, best, stop) if best <= -DECIDED else columns


def ratings_of(values: ColumnScores, position: Position) -> dict[int, Rating]:
    """For the values that the depth search gives."""
    ratings, undecided = {}, {}
    for column, value in playable_scores(values).items():
        if abs(value) >= DECIDED:
            ratings[column] = Rating.of_score(value // DECIDED, position.holes_left)
        else:
            undecided[column] = value
    return ratings | ranked(undecided, Judgement.BALANCE)


def _hardest_to_beat(
    position: Position, columns: list[int], value: int, stop: StopSignal
) -> list[int]:
    """Of columns that lose equally soon, those that leave the fewest ways to win that soon."""
    plies_to_the_win = 2 * moves_to_end(value // DECIDED, position.holes_left) - 1

    def wins_left(column: int) -> int:
        return column_values(position.play(column), max(plies_to_the_win, 2), stop).count(-value)

    return with_fewest(wins_left, blocks_among(columns, position))


def make(equipment: Equipment, depth: int) -> Hard:
    return Hard(equipment.random, depth)
