"""Normal: scores each move by the lines through its cell, and looks no further."""

from random import Random

from game.engine.stop import StopSignal
from game.players.equipment import Equipment
from game.players.player import ComputerPlayer, Decision, Judgement, Rating, ranked
from game.rules.bitboard import UP
from game.rules.columns import ColumnScores, best_columns, playable_scores
from game.rules.lines import ScoredLine, lines_through, open_lines
from game.rules.position import Position

# For a line that can still become four, by the discs already in it.
LINE_VALUES = (1, 5, 20, 0)
# Each of these outweighs everything after it, and any sum of line values.
WIN, BLOCK, GIFT = 1_000_000, 100_000, -10_000


def influence_map(position: Position) -> ColumnScores:
    legal = position.legal_columns()
    return tuple(
        influence_of(position, position.landing(column)) if column in legal else None
        for column in range(position.size.width)
    )


def line_influence(position: Position, cell: int) -> int:
    """What the lines through `cell` are worth to both sides, leaving fours aside.

    It equals the sum of `lines_behind`, which is many times slower to work out.
    """
    own, enemy = position.mover_discs, position.waiter_discs
    value = 0
    for line in lines_through(cell, position.size):
        if not line & enemy:
            value += LINE_VALUES[(line & own).bit_count()]
        if not line & own:
            value += LINE_VALUES[(line & enemy).bit_count()]
    return value


def lines_behind(position: Position, cell: int) -> list[ScoredLine]:
    """Those that `line_influence` adds up."""
    return list(open_lines(position, lines_through(cell, position.size), LINE_VALUES))


def extras(position: Position, cell: int) -> list[int]:
    """What playing `cell` adds to its lines. A `WIN` stands in their place."""
    if cell & position.threats(position.mover):
        return [WIN]
    threats = position.threats(position.mover.other)
    return [extra for extra, at in ((BLOCK, cell), (GIFT, cell << UP)) if at & threats]


def influence_of(position: Position, cell: int) -> int:
    added = extras(position, cell)
    return WIN if WIN in added else line_influence(position, cell) + sum(added)


class Normal(ComputerPlayer):
    def __init__(self, random: Random) -> None:
        self._random = random

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        influence = influence_map(position)
        return Decision.of(self._random.choice(best_columns(influence)), ratings_of(influence))


def ratings_of(influence: ColumnScores) -> dict[int, Rating]:
    ratings, quiet = {}, {}
    for column, value in playable_scores(influence).items():
        if value == WIN:
            ratings[column] = Rating(Judgement.WINS_NOW)
        elif value >= BLOCK + GIFT:
            ratings[column] = Rating(Judgement.BLOCKS)
        elif value < 0:
            ratings[column] = Rating(Judgement.GIVES_A_WIN)
        else:
            quiet[column] = value
    return ratings | ranked(quiet, Judgement.INFLUENCE)


def make(equipment: Equipment, depth: int) -> Normal:
    return Normal(equipment.random)
