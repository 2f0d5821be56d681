"""The panel as it last was, shown for the few frames that its new pictures take to make.

The board goes on moving meanwhile.
"""

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.painter import Stroke

MOST_FRAMES = 8


class StandIn:
    def __init__(self) -> None:
        self._strokes: list[Stroke] = []
        self._look: object = None
        self._frames = 0

    def can_serve(self, look: object) -> bool:
        """`look` is whatever the old strokes must share with the new: the size and the theme."""
        return look == self._look and self._frames < MOST_FRAMES

    def remember(self, strokes: list[Stroke], look: object) -> None:
        self._strokes, self._look, self._frames = strokes, look, 0

    def serve(self, canvas: Canvas, first_stroke: int) -> None:
        canvas.strokes[first_stroke:] = self._strokes
        self._frames += 1
