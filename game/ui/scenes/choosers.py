"""Choosing an opponent and its depth or level, wherever that can be done."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.players.rival.skill import STRENGTHS
from game.players.rival.standing import FIRST_STRENGTH
from game.players.roster import DEPTHS, LEVELS, Level, Opponent
from game.text.catalogue import ngettext
from game.text.names import level_title
from game.text.progress import level_choice
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, Dial, Stepper, stepped
from game.ui.drawing.layout import GAP, Layout, inset

Choose = Callable[[Opponent], None]
AUTO_WIDTH = 92


def opponent_steppers(
    layout: Layout,
    row: int,
    opponent: Opponent,
    choose: Choose,
    levels: Sequence[Level] | None = None,
) -> list[Control]:
    """The level in `row`, and its dial under it."""

    def step_level(way: int) -> None:
        choose(replace(opponent, level=stepped(levels or LEVELS, opponent.level, way)))

    level = Stepper(do.OPPONENT, layout.row(row), level_title(opponent.level), step_level)
    return [level, *dial_for(opponent, layout.row(row + 1), choose)]


def dial_for(
    opponent: Opponent, area: FRect, choose: Choose, own_strength: int = FIRST_STRENGTH
) -> list[Control]:
    """None for a level with nothing to set. Among Rival's levels, the choice that adapts comes
    just before `own_strength`."""

    def step_depth(way: int) -> None:
        choose(replace(opponent, depth=stepped(DEPTHS, opponent.depth, way)))

    def step_strength(way: int) -> None:
        choices: list[int | None] = [*STRENGTHS]
        choices.insert(STRENGTHS.index(own_strength), None)
        choose(replace(opponent, picked=stepped(choices, opponent.picked, way), matched=None))

    if opponent.adapts:
        return [Dial(do.DEPTH, area, level_choice(opponent), step_strength)]
    if opponent.level.has_strengths:
        dial, button = inset(area, 0, AUTO_WIDTH + GAP), inset(area, area.width - AUTO_WIDTH)
        adapt = partial(choose, replace(opponent, picked=None, matched=None))
        fixed = Dial(do.DEPTH, dial, level_choice(opponent), step_strength)
        return [fixed, Button(do.OWN_LEVEL, button, adapt)]
    if opponent.level.has_depth:
        ahead = ngettext("Looks {n} disc ahead", "Looks {n} discs ahead", opponent.depth)
        return [Dial(do.DEPTH, area, ahead.format(n=opponent.depth), step_depth)]
    return []
