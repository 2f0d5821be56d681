"""Steppers for choosing an opponent, wherever that can be done beside a board."""

from collections.abc import Callable
from dataclasses import replace

from game.players.roster import DEPTHS, LEVELS, Opponent
from game.ui.controls import Stepper, stepped
from game.ui.layout import Layout


def opponent_steppers(
    layout: Layout, row: int, opponent: Opponent, choose: Callable[[Opponent], None]
) -> list[Stepper]:
    """The level in `row`, and under it the depth, for a level that has one."""

    def step_level(way: int) -> None:
        choose(replace(opponent, level=stepped(LEVELS, opponent.level, way)))

    def step_depth(way: int) -> None:
        choose(replace(opponent, depth=stepped(DEPTHS, opponent.depth, way)))

    level = Stepper("Opponent", layout.row(row), opponent.level.title, step_level, keys=("o",))
    ahead = f"{opponent.depth} discs ahead"
    depth = Stepper("Depth", layout.row(row + 1), ahead, step_depth, keys=("d",))
    return [level, depth] if opponent.level.has_depth else [level]
