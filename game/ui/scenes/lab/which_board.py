"""A paste or a file whose board is not the chosen one, and is not certain."""

from collections.abc import Callable

from pygame import FRect

from game.lab.imports import ImportedGames, UnsureSize, as_written
from game.play.spoken_board import size_in_words
from game.rules.size import Size
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import (
    Control,
)
from game.ui.drawing.canvas import TITLE, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import (
    Layout,
    band,
    below,
    bottom_band,
    grid,
)
from game.ui.figures.diagrams import draw_position
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.scene import Scene, Shell

BANNER_HEIGHT, NAME_HEIGHT, TILE_GAP = 88, 48, 16


class WhichBoardScene(Scene):
    title = N_("Which board?")

    def __init__(
        self, app: Shell, unsure: UnsureSize, on_choice: Callable[[ImportedGames], object]
    ) -> None:
        super().__init__(app)
        self._unsure, self._on_choice = unsure, on_choice

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        draw_banner(canvas, band(layout.stage, 0, BANNER_HEIGHT - TILE_GAP), _("Which board?"), [])

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        (heading, words), area = self._unsure.question, layout.above(layout.exits)
        draw_speaker(canvas, area, "coach", canvas.say(heading), words, Mood.THINKING)

    def controls(self, layout: Layout) -> list[Control]:
        sizes, area = [*self._unsure.candidates], below(layout.stage, BANNER_HEIGHT)
        across = min(len(sizes), 2)
        down = -(-len(sizes) // across)
        area = area.inflate(0, min(0, down * (area.width / across + NAME_HEIGHT) - area.height))
        boards = TileGroup(do.CHOOSE_BOARD, self._choose, self._paint, radius=16)
        places = grid(area, across, down, TILE_GAP)[: len(sizes)]
        if len(sizes) % across:
            places[-1].centerx = area.centerx
        tiles = zip(sizes, places, strict=True)
        return [
            *(boards.tile(size, place, str(size), size_in_words(size)) for size, place in tiles),
            self.back_button(layout.exits, N_("Cancel")),
        ]

    def _paint(self, size: Size, canvas: Canvas, area: FRect) -> None:
        inside = area.inflate(-28, -20)
        picture = band(inside, 4, inside.height - NAME_HEIGHT - 4)
        draw_position(canvas, picture, as_written(self._unsure.candidates[size].games[0]))
        canvas.label(str(size), bottom_band(inside, NAME_HEIGHT), TITLE)

    def _choose(self, size: Size) -> None:
        self.app.back()
        self._on_choice(self._unsure.candidates[size])
