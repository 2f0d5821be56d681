"""The Lab's front page."""

from collections.abc import Mapping

from game.text.catalogue import N_, _
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Layout, grid
from game.ui.figures.panels import draw_heading
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.sections import Destination, DestinationTiles


class LabScene(Scene):
    title = N_("Lab")

    def __init__(self, app: Shell, destinations: Mapping[str, Destination]) -> None:
        super().__init__(app)
        self._destinations = DestinationTiles(self, destinations)
        self._rows = 2 if len(destinations) <= 4 else 4

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        draw_heading(canvas, layout.stage, _(self.title))

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        words = _(
            "Here you can see how a computer plays. Look into its head, or ask me who wins any "
            "board. None of it goes on your record."
        )
        draw_speaker(canvas, layout.above(layout.exits), "coach", _("Coach"), words)

    def controls(self, layout: Layout) -> list[Control]:
        tiles = self._destinations.controls(grid(layout.page, 2, self._rows, gap=14))
        return [*tiles, self.back_button(layout.exits, N_("Menu"))]
