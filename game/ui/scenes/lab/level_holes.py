"""Computer players to choose from, each in a hole of the solid board."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.players.roster import Level
from game.ui.controls import actions as do
from game.ui.controls.holes import Hole
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood, character_called
from game.ui.figures.characters import draw_face


def level_holes(
    levels: Sequence[Level], places: Sequence[FRect], chosen: Level, pick: Callable[[Level], object]
) -> list[Hole]:
    def paint(level: Level, canvas: Canvas, hole: FRect) -> None:
        mood = Mood.PLEASED if level is chosen else Mood.RESTING
        draw_face(canvas, character_called(level.name), hole.center, 1.08 * hole.width, mood)

    return [
        Hole(
            do.CHOOSE_OPPONENT,
            place,
            partial(pick, level),
            partial(paint, level),
            item=level.name,
            label=level.title,
            is_chosen=level is chosen,
        )
        for level, place in zip(levels, places, strict=False)
    ]
