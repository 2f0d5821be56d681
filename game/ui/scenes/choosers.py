"""Steppers for choosing an opponent, wherever that can be done."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from game.players.roster import DEPTHS, LEVELS, Opponent
from game.ui.controls import Stepper, stepped


def level_stepper(area: FRect, opponent: Opponent, choose: Callable[[Opponent], None]) -> Stepper:
    def step(way: int) -> None:
        choose(replace(opponent, level=stepped(LEVELS, opponent.level, way)))

    return Stepper("Opponent", area, opponent.level.title, step, keys=("o",))


def depth_stepper(area: FRect, opponent: Opponent, choose: Callable[[Opponent], None]) -> Stepper:
    def step(way: int) -> None:
        choose(replace(opponent, depth=stepped(DEPTHS, opponent.depth, way)))

    return Stepper("Depth", area, f"{opponent.depth} plies", step, keys=("d",))
