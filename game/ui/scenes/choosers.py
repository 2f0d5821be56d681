"""Choosing an opponent and its depth or level, wherever that can be done."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pygame import FRect

from game.players.rival.skill import STRENGTHS
from game.players.rival.standing import FIRST_STRENGTH
from game.players.roster import DEPTHS, LEVELS, Level, Opponent
from game.text.catalogue import ngettext
from game.text.names import level_title
from game.text.progress import level_choice
from game.ui.controls import actions as do
from game.ui.controls.widgets import Dial, Stepper, stepped
from game.ui.drawing.layout import Layout

Choose = Callable[[Opponent], None]


def opponent_steppers(
    layout: Layout,
    row: int,
    opponent: Opponent,
    choose: Choose,
    levels: Sequence[Level] | None = None,
) -> list[Stepper]:
    """The level in `row`, and its dial under it."""

    def step_level(way: int) -> None:
        choose(replace(opponent, level=stepped(levels or LEVELS, opponent.level, way)))

    level = Stepper(do.OPPONENT, layout.row(row), level_title(opponent.level), step_level)
    return [level, *dial_for(opponent, layout.row(row + 1), choose)]


def dial_for(
    opponent: Opponent, area: FRect, choose: Choose, own_strength: int = FIRST_STRENGTH
) -> list[Dial]:
    """None for a level with nothing to set. Among Rival's levels, the choice that adapts comes
    just before `own_strength`."""

    def step_depth(way: int) -> None:
        choose(replace(opponent, depth=stepped(DEPTHS, opponent.depth, way)))

    def step_strength(way: int) -> None:
        choices: list[int | None] = [*STRENGTHS]
        choices.insert(STRENGTHS.index(own_strength), None)
        choose(replace(opponent, picked=stepped(choices, opponent.picked, way), matched=None))

    if opponent.level.has_strengths:
        return [Dial(do.DEPTH, area, level_choice(opponent), step_strength)]
    if opponent.level.has_depth:
        ahead = ngettext("Looks {n} disc ahead", "Looks {n} discs ahead", opponent.depth)
        return [Dial(do.DEPTH, area, ahead.format(n=opponent.depth), step_depth)]
    return []
