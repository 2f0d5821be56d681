"""Normal: scores each move by the lines through its cell, and looks no further."""

from random import Random

from game.engine.stop import StopSignal
from game.players.equipment import Equipment
from game.players.player import Decision, Thought, Tone, weighed
from game.rules.bitboard import UP, WIDTH
from game.rules.columns import ColumnScores, best_columns, playable_scores
from game.rules.lines import LINES_THROUGH
from game.rules.position import Position

# For a line that can still become four, by the discs already in it.
LINE_VALUES = (1, 5, 20, 0)
# Each of these outweighs everything after it, and any sum of line values.
WIN, BLOCK, GIFT = 1_000_000, 100_000, -10_000


def influence_map(position: Position) -> ColumnScores:
    legal = position.legal_columns()
    return tuple(
        _influence(position, position.landing(column)) if column in legal else None
        for column in range(WIDTH)
    )


def _influence(position: Position, cell: int) -> int:
    own, enemy = position.mover_discs, position.waiter_discs
    if cell & position.threats(position.mover):
        return WIN
    value = 0
    for line in LINES_THROUGH[cell]:
        if not line & enemy:
            value += LINE_VALUES[(line & own).bit_count()]
        if not line & own:
            value += LINE_VALUES[(line & enemy).bit_count()]
    enemy_threats = position.threats(position.mover.other)
    return value + BLOCK * bool(cell & enemy_threats) + GIFT * bool(cell << UP & enemy_threats)


class Normal:
    def __init__(self, random: Random) -> None:
        self._random = random

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        influence = influence_map(position)
        return Decision(self._random.choice(best_columns(influence)), _thoughts(influence))


def _thoughts(influence: ColumnScores) -> dict[int, Thought]:
    thoughts, quiet = {}, {}
    for column, value in playable_scores(influence).items():
        if value == WIN:
            thoughts[column] = Thought("wins", "now", Tone.GOOD)
        elif value >= BLOCK + GIFT:
            thoughts[column] = Thought("blocks", "a four", Tone.GOOD)
        elif value < 0:
            thoughts[column] = Thought("gives", "a win", Tone.BAD)
        else:
            quiet[column] = value
    return thoughts | weighed(quiet)


def make(equipment: Equipment, depth: int) -> Normal:
    return Normal(equipment.random)
