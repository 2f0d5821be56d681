"""Asking before something is lost for good."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import Layout
from game.ui.figures.speech import draw_speaker


@dataclass(frozen=True)
class Question:
    """It takes the panel's place. Enter and Esc both answer no."""

    heading: str
    text: str
    no: str
    yes: str
    on_answer: Callable[[bool], object]

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        area, heading, ink = layout.above(layout.tools), canvas.say(self.heading), canvas.theme.bad
        draw_speaker(canvas, area, "coach", heading, self.text, Mood.WORRIED, ink=ink)

    def controls(self, layout: Layout) -> list[Control]:
        refuse, agree = (partial(self.on_answer, answer) for answer in (False, True))
        return [
            Button(do.BACK, layout.tools, refuse, label=self.no, primary=True, shows_key=False),
            Button(do.CONFIRM, layout.exits, agree, label=self.yes),
        ]
