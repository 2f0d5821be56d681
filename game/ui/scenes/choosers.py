"""Steppers for choosing an opponent, wherever that can be done beside a board."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.players.roster import DEPTHS, LEVELS, Level, Opponent
from game.text.catalogue import ngettext
from game.text.names import level_title
from game.ui.controls import actions as do
from game.ui.controls.widgets import Stepper, stepped
from game.ui.drawing.layout import Layout


def opponent_steppers(
    layout: Layout,
    row: int,
    opponent: Opponent,
    choose: Callable[[Opponent], None],
    levels: Sequence[Level] | None = None,
) -> list[Stepper]:
    """The level in `row`, and under it the depth, for a level that has one."""

    def step_level(way: int) -> None:
        choose(replace(opponent, level=stepped(levels or LEVELS, opponent.level, way)))

    def step_depth(way: int) -> None:
        choose(replace(opponent, depth=stepped(DEPTHS, opponent.depth, way)))

    level = Stepper(do.OPPONENT, layout.row(row), level_title(opponent.level), step_level)
    ahead = ngettext("{n} disc ahead", "{n} discs ahead", opponent.depth).format(n=opponent.depth)
    depth = Stepper(do.DEPTH, layout.row(row + 1), ahead, step_depth)
    return [level, depth] if opponent.level.has_depth else [level]
