"""Asking before something is lost for good."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import ROW_HEIGHT, Layout, band, side_by_side
from game.ui.figures.panels import draw_message

TEXT_HEIGHT = 132


@dataclass(frozen=True)
class Question:
    """It takes the panel's place. Enter and Esc both answer no."""

    heading: str
    text: str
    no: str
    yes: str
    on_answer: Callable[[bool], object]

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        area = band(layout.info, 0, TEXT_HEIGHT)
        draw_message(canvas, area, self.heading, self.text, canvas.theme.bad)

    def controls(self, layout: Layout) -> list[Control]:
        left, right = side_by_side(band(layout.info, TEXT_HEIGHT + 8, ROW_HEIGHT), 2)
        refuse, agree = (partial(self.on_answer, answer) for answer in (False, True))
        return [
            Button(do.BACK, left, refuse, label=self.no, primary=True, shows_key=False),
            Button(do.CONFIRM, right, agree, label=self.yes),
        ]
